"""Setting up a table at the prompt, and changing who rules it."""

import runpy
from pathlib import Path

import pytest

from heiancli.core.prompter import Doubt, Question, TypedLine
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.creation.charter import Charter
from heiancli.games.blood_and_honor.creation.recruit import Recruit
from heiancli.games.blood_and_honor.creation.short_forms import set_up_line
from heiancli.games.blood_and_honor.model import World
from tests.driver import Driver

BENCH = runpy.run_path(str(Path(__file__).parents[4] / "benchmarks" / "bench_setup.py"))
STORY = Question(Step("Buy a fact", "spend fact"), Ask("text", "What is true?"))


@pytest.fixture
def empty(heian):
    heian("new blood-and-honor --empty --seed 1 -c new.yaml")
    return Driver("new.yaml")


def test_eight_lines_set_up_a_table(empty):
    empty.answer("play", stdin=BENCH["typed"]())
    assert BENCH["keys"]() <= 400 and empty.findings("--strict") == []
    assert (empty["hashiba.daimyo"], empty["hashiba.virtue"]) == ("clever", "cunning")
    assert empty["hashiba.truths"] == ["Our ferry is haunted"]
    ranks = {"beauty": 4, "courage": 2, "cunning": 4, "prowess": "W", "strength": 2, "wisdom": 3}
    assert (empty["hayate.virtues"], empty["hayate.giri"]) == (ranks, "takumi")
    assert empty["hayate.aspects"] == ["none-of-us", "fog", "one-word"]
    assert (empty["kuroda.narrator"], empty["kuroda.notes"]) == (True, ["They want the ferry"])
    assert (empty["lady-shiko.secret"], empty["lady-shiko.clan"]) == (True, "kuroda")


def test_a_person_takes_one_line_and_the_note_is_private(play):
    play.answer("play", stdin="Npc Rokuro pro4 cun2 bea=W: owes the abbot's niece: 3 koku\n")
    assert play["rokuro.virtues"] == {"prowess": 4, "cunning": 2, "beauty": "W"}
    assert (play["rokuro.role"], play["rokuro.notes"]) == ("npc", "owes the abbot's niece: 3 koku")
    for line in ("sheet show rokuro", "log", "log --json", "status", "note"):
        assert "abbot" not in play.text(f"{line} --players")


def test_cunning_beside_another_virtue_is_the_daimyo_and_a_rival_may_be_historical(play):
    play.answer("play", stdin="clan Mori cunning wisdom random\nrival takeda\n")
    assert (play["mori.daimyo"], play["mori.virtue"]) == ("cunning", "wisdom")
    assert play["takeda.daimyo_name"] == "Takeda Shingen"


@pytest.mark.parametrize(
    "sentence",
    [
        "Samurai gather at the gate",
        "Samurai are quick",
        "Samurai grow large",
        "Samurai Goro",
        "Rival clans",
        "Clan Oda is cruel",
        "Clan elders meet tonight",
    ],
)
def test_a_sentence_never_makes_anyone(sentence):
    line = TypedLine(sentence, sentence, STORY)
    assert isinstance(set_up_line(World(game="blood-and-honor"), line), Doubt | None)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("npc Rokuro prx4", "'prx4'"),
        ("npc Rokuro pro cun", "pro4"),
        ("samurai Aki karro", "'karo'"),
    ],
)
def test_a_slip_is_refused(play, line, reason):
    before = play.state
    assert reason in play.answer("play", stdin=f"{line}\n", status=None).out
    assert play.state == before


def test_the_menus_can_set_what_the_commands_can(empty):
    offered = {"sheet": set(), "clan": set()}
    lines = ["status", "clan add Mori", "clan finish mori --virtue cunning --random"]
    lines += ["sheet add Aki", "sheet finish aki --ranking cun,bea,wis,cou,str,pro"]
    for advantage in ("outsider", "blessed-virtue", "blood-oath", "personal-ancestor"):
        lines.append(f"sheet finish aki --advantage {advantage}")
    for line in [*lines, "sheet finish aki --random", "sheet set aki dead true"]:
        empty(line)
        for step in empty("next")["steps"]:
            options = [*step["argv"], *(ask["option"] or "" for ask in step["asks"])]
            names = {word[2:].replace("-", "_").rstrip("s") for word in options if word[:2] == "--"}
            offered.get(step["argv"][0], set()).update(names)
    for command, fields in (("sheet", Recruit.field_defaults), ("clan", Charter._fields)):
        wanted = {name.rstrip("s") for name in (*fields, "id", "random")}
        assert wanted - offered[command] <= {"extra", "unrevealed", "said"}


def test_options_are_abbreviated_repeated_and_in_any_order(play):
    made = play("sheet add --npc Jin --giri oni --truth 'Tall, and thin' --truth Limps")
    assert (made["id"], made["giri"]) == ("jin", "oniwaban")
    assert made["truths"] == ["Tall, and thin", "Limps"]


def test_an_officer_becomes_daimyo_and_leaves_the_office_empty(play):
    play("clan daimyo hashiba ambitious --officer tsu")
    assert (play["hashiba.daimyo"], play["hashiba.daimyo_name"]) == ("ambitious", "Tsubaki 椿")
    assert (play["tsubaki.giri"], play["tsubaki.daimyo"]) == (None, True)
    assert play.findings() == [] and "Daimyo" in play.text("sheet list")
    assert play.refused("clan cast-out tsubaki") == "is-daimyo"
    assert play.refused("clan daimyo hashiba kind --officer goro") == "other-clan"
    play("clan daimyo hashiba kind --officer hayate")
    assert not play["tsubaki.daimyo"] and play.findings() == ["unfinished-samurai"]


def test_a_name_that_the_catalogue_knows_is_asked_the_same_questions(play):
    for name in ("Kasumi", "Zenzaburo"):
        play(f"sheet add {name} --giri karo --ranking bea,cou,cun,pro,str,wis --advantage lucky")
    known, unknown = (
        [ask["name"] for ask in step["asks"]]
        for step in play("next")["steps"]
        if step["argv"][:2] == ["sheet", "finish"] and step["asks"]
    )
    assert known == unknown and "meaning" in known
