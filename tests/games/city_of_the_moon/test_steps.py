"""The facilitator: the steps that are open, the hints, and the prompt that is made of them."""

import os
import random
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from benchmarks.bench_keys import keys
from tests.driver import Driver
from tests.walker import walk, words_for

EXAMPLES = Path(__file__).parents[3] / "examples"
SCENE = "deal open --active aoi --supporting"


def played(heian, file, *answers):
    """What the prompt shows, on one line."""
    return " ".join(heian(f"play -c {file}", stdin="\n".join([*answers, ""])).out.split())


def test_following_the_hints_plays_each_scene_and_spends_the_wine(heian):
    game = Driver("court.yaml")
    game.set("seed", 4)
    stakes, line = [], game("status")["next"]
    while line is not None:
        result = heian([*shlex.split(line)[1:], "--json"]).data
        if result["move"] == "resolve-scene" and not result["change"]:
            sources = [share["source"] for share in result["counters"]]
            assert {"wine", *game[f"{result['active']}.connections"]} <= set(sources)
            stakes.append(result["stake"])
        line = result["next"]
    assert len(stakes) == 12 and not any(stakes)
    # Four parties pay each lady about 80 wine.
    assert max(lady["wine"] for lady in game["characters"].values()) < 20
    assert game.findings("--strict --audit") == []


@pytest.mark.parametrize("new", ["--empty", "--random", "--player A --player B --player C"])
def test_enter_alone_finishes_a_game(heian, new):
    heian(f"new city-of-the-moon {new} --seed 2 -c g.yaml")
    assert "The game is over" in played(heian, "g.yaml", *[""] * 1200)
    game = Driver("g.yaml")
    assert game["festivals"] == ["goto", "shinko", "chushu-kangetsu"]
    wine = [
        c
        for e in game.answer("log --json").lines
        for c in e.get("changes", ())
        if c["at"][-1] == "wine"
    ]
    assert wine and all(change["to"] > change["from"] for change in wine)
    assert Driver("g.yaml").findings("--strict --audit") == []


def test_the_steps_hold_whatever_the_names(heian):
    people = {"-x": "creative", "a=b, c": "destructive", "$(touch x)": "creative"}
    ladies = {id: {"connections": people} for id in ("-x", "a=b,c", "it's 葵")}
    Driver("g.yaml", {"game": "city-of-the-moon", "seed": 1, "turn": 2, "characters": ladies})
    assert walk(heian, "g.yaml", random.Random(1), 600)


def test_the_example_answers_play_the_scripts_game_in_a_quarter_of_the_keys(heian):
    answers = (EXAMPLES / "moon-three.txt").read_text("utf-8")
    subprocess.run(["sh", EXAMPLES / "moon-three.sh", "sh.yaml"], check=True, capture_output=True)
    heian("new city-of-the-moon --title 'The Wisteria Wing' --seed 1001 --empty -c txt.yaml")
    heian("play -c txt.yaml", stdin=answers)
    assert Driver("txt.yaml").state == Driver("sh.yaml").state
    assert Driver("txt.yaml").findings("--strict --audit") == []
    prompt, script = keys("moon-three")
    assert 4 * prompt <= script and prompt <= 461


def test_a_court_is_made_from_menus_with_a_destiny_of_its_own(heian):
    heian("new city-of-the-moon --empty -c g.yaml")
    ladies = ["?", "Usagi", "Sam", "music", "emprss", "Abbess", "aware", "", "", "music", "belov"]
    shown = played(heian, "g.yaml", *ladies, "", "", "seimei", "", "", "")
    assert "Sam, what is Usagi's Art?" in shown and "Sam, who at court hinders Ai?" in shown
    assert "You may also" not in shown
    assert "Usagi (moon)" in shown and "Empress: needs 10 in Miyabi" in shown
    game = Driver("g.yaml")
    assert (game["usagi.destiny"], game["ai.destiny"]) == ("abbess", "beloved-lover")
    assert game["destinies"] == {"abbess": {"name": "Abbess", "virtue": "aware"}}
    assert game["usagi.connections"]["Abe no Seimei"] == "creative"
    assert game["relationships"] == [{"between": ["usagi", "ai"], "kind": "rival"}]
    assert (game("status")["due"], game.findings("--strict")) == ("party", [])


@pytest.mark.parametrize(
    ("partner", "about"),
    [("ume", "about Patron"), ("nami", "about their Art, Dance"), ("kaede", "a private matter")],
)
def test_a_scene_is_told_what_it_should_be_about(court, partner, about):
    assert about in court().text(f"{SCENE} {partner}")


def test_the_epilogues_are_asked_for_and_kept_on_the_sheets(heian, feast):
    game = feast(turn=17, festivals=["jomi", "goto"], aoi={"miyabi": 10, "aware": 1})
    shown = played(heian, "c.yaml", "e", "She falls.", "", "", "She sings.")
    assert "victory is hollow. Tell how quickly the glory turns" in shown
    assert game("status")["over"]
    assert [game[f"{id}.epilogue"] for id in ("aoi", "ume")] == ["She falls.", None]
    assert "She sings." in game.text("sheet show kaede")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_scene_on_a_terminal(court):
    from tests.play.terminal import CTRL_D, TAB, Terminal

    game = court()
    game(f"{SCENE} ume --stake 'He sees her'")
    with Terminal("play -c c.yaml") as table:
        table.answer("> ", "nami +2 a warbler sings")
        table.wait(lambda: table.screen.display[-1].startswith("Pools 4 v 2 | aoi M2 A2 W5"))
        table.asks("> ")
        table.child.send("kaede +pa" + TAB)
        table.answer("> kaede +patron", "")
        table.sees("kaede brings in Patron for aoi")
        table.asks("> ")
        table.child.send(CTRL_D)
        assert table.ends() == 0
    assert game("status")["scene"]["pools"] == {"player": 7, "opposition": 2}


def test_a_rival_is_offered_only_the_art_that_they_share(heian):
    heian("new city-of-the-moon --empty -c two.yaml")
    heian("sheet add Aoi --art dance --destiny empress -c two.yaml")
    heian("sheet add Ume --destiny empress --rival aoi -c two.yaml")
    [ask] = heian("next -c two.yaml --json").data["steps"][0]["asks"]
    assert [choice["value"] for choice in ask["choices"]] == ["dance"]


def test_no_foe_is_offered_while_a_scene_could_be_unmade_by_one(feast):
    game = feast(relationships=[])
    assert ["party", "prepare"] in [step["argv"] for step in game("next")["steps"]]
    game("festival attempt commendation Enemy --active aoi --supporting ume --open")
    assert all(step["argv"][0] != "party" for step in game("next")["steps"])


@pytest.mark.parametrize("seed", range(2))
def test_no_question_mentions_a_key_and_no_two_choices_read_alike(heian, seed):
    heian(f"new city-of-the-moon --player A --player B --player C --seed {seed} -c g.yaml")
    rng = random.Random(seed)
    for _ in range(70):
        steps = heian("next -c g.yaml --json").data["steps"]
        asks = [ask for step in steps for ask in step["asks"]]
        for listed in (steps, *(ask.get("choices", ()) for ask in asks)):
            assert len({each["label"] for each in listed}) == len(listed)
        texts = [*(step["label"] for step in steps), *(ask["question"] for ask in asks)]
        assert not [text for text in texts if re.search(r"\b(enter|type)\b", text, re.IGNORECASE)]
        heian([*words_for(rng.choice(steps[:3]), rng), "-c", "g.yaml"])
