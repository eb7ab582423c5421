"""A risk in stages: pools, sealed wagers and throws, and the prompt's dialogue."""

from pathlib import Path

import pytest

from tests.driver import Driver
from tests.play.terminal import Terminal

OPEN = "risk hayate beauty fog honor vs goro cunning --open"
SAVED = ("entry", "changes")


def own(result):
    return {key: value for key, value in result.items() if key not in SAVED}


def piped(play, *lines):
    shown = play.answer("play", stdin="".join(f"{line}\n" for line in lines))
    return shown.out.partition("gives the keys.\n")[2] + shown.err


@pytest.mark.parametrize(
    ("move", "first", "second"),
    [
        ("risk", "hayate beauty fog honor", "goro cunning giri"),
        ("strike", "tsubaki bow", "goro"),
        ("strike --no-surprise --stake revenge", "tsubaki injuries", "goro mountain"),
        ("duel --friendly --title Dawn", "goro", "tsubaki"),
        ("mass-murder", "goro at=tsubaki", "tsubaki honor"),
    ],
)
def test_the_last_throw_gives_what_one_line_gives(play, move, first, second):
    Path("twin.yaml").write_bytes(play.file.read_bytes())
    twin, one, other = Driver("twin.yaml"), first.split()[0], second.split()[0]
    whole = twin(f"{move} {first} w1 t12 vs {second} w1 t11")
    play(f"{move} {first} vs {second} --open")
    play(f"wager {one} 1")
    play(f"wager {other} 1")
    play(f"throw {other} 11")
    assert own(play(f"throw {one} --total 12")) == own(whole)
    assert play.state == twin.state


def test_opening_shows_the_pools_and_neither_rolls_nor_pays(play):
    result = play(OPEN)
    assert [(side["who"], side["dice"]) for side in result["sides"]] == [
        ("hayate", 11),
        ("goro", 2),
    ]
    assert (play["hashiba.honor"], play["risk"]) == (4, None)
    assert "chance" not in play("log --last 1")


def test_nothing_that_is_shown_depends_on_a_sealed_wager_or_throw(play):
    play.set("seed", 1)
    start, shown = play.file.read_bytes(), []
    for wagers, dice in ((2, "--total 40"), (9, "--rolled 1,2"), (11, "")):
        play.file.write_bytes(start)
        play(OPEN)
        seen = [own(play.peek(f"wager hayate {wagers}")), play.text(f"wager hayate {wagers}")]
        seen.append(own(play(f"throw hayate {dice}")))
        for line in ("status", "spend", "next", "odds staged goro"):
            seen += [play.text(line), play.answer(f"{line} --players --json").lines]
        seen += [
            play.text("log"),
            play("spend"),
            play("next"),
            play("status"),
            play("wager goro 1")["changes"],
        ]
        entries = play.answer("log --players --json").lines
        shown.append([*seen, *({**entry, "id": None, "time": None} for entry in entries)])
    assert shown[0] == shown[1] == shown[2]


def test_the_tool_s_sealed_throw_is_the_one_revealed(play):
    play(OPEN)
    play("throw hayate -w 6 --seed 4")
    drew = play("log --last 1")["chance"]["drew"]
    result = play("throw goro -w 0 --seed 4")
    assert (result["rolled"], len(drew), len(result["others"][0]["rolled"])) == (drew, 5, 2)
    assert play.findings("--strict") == []


def test_each_stage_is_undone_and_the_whole_abandoned_at_no_cost(play):
    before = play.state
    play(OPEN)
    play("wager hayate 2")
    play("wager goro 0")
    play("throw hayate 14")
    play("throw goro")
    assert play["hashiba.honor"] == 3
    play("undo")
    assert [side["thrown"] for side in play("spend")["staged"]["sides"]] == [True, False]
    play("abandon")
    assert play.state == before


@pytest.mark.parametrize(
    ("lines", "status", "code"),
    [
        (["abandon", "wager hayate 1"], 3, "no-staged-risk"),
        (["abandon", "throw"], 3, "no-staged-risk"),
        (["throw hayate"], 3, "no-wager"),
        (["wager goro 3"], 3, "too-many-wagers"),
        (["wager tsubaki 1"], 2, "unknown-name"),
        (["throw goro -w 1 7"], 2, "wrong-dice"),
        (["throw goro -w 1 3,4"], 2, "wrong-dice"),
        (["throw goro -w 1 many"], 2, "wrong-dice"),
        (["throw goro -w 1 3 --total 3"], 2, "wrong-dice"),
        (["throw goro -w 1", "throw goro"], 3, "already-thrown"),
        (["throw goro -w 1", "wager goro 0"], 3, "too-late"),
        (["wager goro 1", "risk 3 --open"], 3, "risk-pending"),
        (["sheet remove goro", "wager hayate 1"], 3, "risk-changed"),
        (["sheet set goro virtues.cunning 3", "wager hayate 1"], 3, "risk-changed"),
        (["honor lose hashiba 4", "wager hayate 1"], 3, "no-honor"),
    ],
)
def test_refusals(play, lines, status, code):
    play(OPEN)
    for line in lines[:-1]:
        play(line)
    assert play.refused(lines[-1], status) == code
    if code in ("risk-changed", "no-honor"):
        assert play("next")["steps"][0]["argv"] == ["abandon"]


def test_a_sealed_throw_that_a_hand_edit_spoiled_is_an_error_in_the_file(play):
    play(OPEN)
    play("throw goro -w 0 3,4")
    play.set("staged.sides.1.wagers", 1)
    assert "impossible-staged-risk" in play.findings()
    play.set("staged.sides.1.wagers", 0)


def test_a_risk_opened_in_secret_stays_secret_to_its_last_wager(play):
    play(f"{OPEN} --secret --stake Marker")
    play("throw hayate -w 2 30")
    play("throw goro -w 0")
    play("spend fact Marker")
    assert play.answer("log --players --json").lines == []
    assert "Marker" not in play.text("status --players") + play.text("adventure facts --players")


def test_what_was_forced_at_the_opening_stays_forced(play):
    play.edit("hashiba", honor=0)
    play(f"{OPEN} --force")
    play("throw hayate -w 0")
    assert play("throw goro -w 0")["forced"]


def test_a_duel_has_one_open_bid_which_the_other_matches_as_far_as_it_can(play):
    play("duel tsubaki vs 9 --open")
    step = play("next")["steps"][0]
    assert (step["argv"], step["asks"][0]["max"]) == (["wager", "2"], 9)
    assert "Tsubaki 椿 sets aside 4 and Side 2 sets aside 5" in play.text("wager 2 5")
    assert play.refused("wager tsubaki 1") == "unmatched-wagers"


def test_no_designs_wagers_last_and_sees_the_other_s(play):
    play.edit("hayate", blessings=["no-designs"])
    play("risk hayate beauty designs vs goro prowess --open")
    shown = piped(play, "3", "1")
    assert shown.index("Gorō wagers (unseen") < shown.index("Hayate wagers (unseen; Gorō wagers 3")


def test_a_side_that_the_tool_plays_is_not_asked(play):
    play("risk hayate beauty vs 5 w1 auto --open")
    assert len(play("throw hayate -w 0 12")["others"][0]["rolled"]) == 4


DIALOGUE = """\
> hay bea fog vs goro cun
Pools: Hayate 7 dice, Gorō 2 dice.
Hayate: Beauty 4 + Fog Cannot Be Dispelled by a Fan 3
Gorō: Cunning 2
Hayate wagers (unseen; 0-7; ? to see the odds) [0]: *
Gorō wagers (unseen; 0-2; ? to see the odds) [0]: *
Hayate's roll (Enter to roll): 14
Gorō's roll (Enter to roll): 7
Hayate has privilege, 14 to 7, and keeps 2 wagers.
"""
KEYS = ["hay bea fog vs goro cun", "2", "0", "14", "7"]


def test_the_dialogue_of_a_contested_risk_takes_under_forty_keys(play):
    assert sum(len(line) + 1 for line in KEYS) <= 40
    shown = piped(play, *KEYS, "Goro believes the ferry is unguarded").splitlines()
    assert [line for line in shown if line in DIALOGUE.splitlines()] == DIALOGUE.splitlines()
    assert play["facts.0.text"] == "Goro believes the ferry is unguarded"


def test_the_same_on_a_terminal_with_completion_and_the_odds(play):
    with Terminal("play -c clan.yaml") as table:
        table.asks(">")
        table.child.send("hay bea fo\t")
        table.asks("fog")
        table.answer("fog", " vs goro cun")
        table.answer("Hayate wagers", "?")
        table.sees("Hayate, 7 dice: the average effect is highest")
        for question, keys in zip(
            ["Hayate wag", "Gorō wag", "roll", "Gorō's"], KEYS[1:], strict=True
        ):
            table.answer(question, keys)
        table.asks("What happens?")
        table.sees("Wagers: Hayate 2")
        assert "(unseen; 0-7; ? to see the odds) [0]: *\n" in table.text


def test_wagers_are_spent_in_turn_with_no_keys_but_the_facts(play):
    piped(play, "hay bea fog w3 t20 vs goro pro w2 t12", "Won", "One", "Two", "", "g")
    told = [(fact["text"], fact["by"]) for fact in play["facts"]]
    assert told == [("Won", "Hayate"), ("One", "Hayate"), ("Two", "Gorō")]
    assert play["hayate.glory"] == 1


def test_the_next_risk_or_one_key_ends_the_asking(play):
    shown = piped(play, "hay bea w1 t12", "tsu cun w0 t20", "Goro is first", "", "d", "honor")
    assert [(fact["text"], fact["by"]) for fact in play["facts"]] == [
        ("Goro is first", "Tsubaki 椿")
    ]
    assert shown.count("fact (") == 1
    assert not any(step["argv"][0] == "spend" for step in play("next")["steps"])


def test_a_line_takes_a_stake_options_and_other_kinds_of_roll(play):
    piped(play, "hay bea --tag 'deep mud' w0 t9: to cross the ford")
    assert (play["risk.stake"], play["risk.sides.0.untold"]) == ("to cross the ford", 6)
    piped(play, "", "goro duels tsu", "1", "20", "9")
    assert play["risk.kind"] == "duel"


@pytest.mark.parametrize(
    ("faces", "answers", "asked", "total"),
    [
        ("4 4 1", ["l", "5"], 1, 13),
        ("4 4 1", ["l", "1"], 2, 9),
        ("9", ["l", "5"], 1, 13),
        ("4 3 2", [], 0, 9),
        ("6 6 1", [], 0, 13),
        ("2 1 1", ["l", "2", "l", "2"], 2, 6),
    ],
)
def test_a_reroll_is_offered_only_where_it_could_help(play, faces, answers, asked, total):
    play.edit("goro", advantage="lucky")
    shown = piped(play, "goro cou", "0", faces, *answers, "Told")
    questions = shown.partition("Told")[0]
    assert (questions.count(" l  Gorō rerolls"), play["facts.0.text"]) == (asked, "Told")
    assert play("spend")["risk"]["sides"][0]["total"] == total


def test_a_name_alone_asks_for_the_rest_and_no_empty_pool_is_rolled_unasked(play):
    assert "With what, and vs whom? bea\nPools: Hayate 4 dice" in piped(play, "hay", "bea")
    play("risk hayate vs goro --open")
    assert play["risk"] is None
