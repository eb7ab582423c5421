"""What a new player types at the prompt does what she meant, or says that it did nothing."""

import re
from pathlib import Path

import pytest
import yaml

from heiancli.core.manifest import manifests
from heiancli.core.prompter import prompter_of
from heiancli.play.wording import keys_help
from heiancli.render.text import lay_out
from tests.games.mizuage.test_play import play, solo
from tests.games.mizuage.test_several import mat, table


def last_screen(shown):
    return shown.rpartition("\n> ")[2]


def test_undo_at_the_carry_question_keeps_the_roll(heian):
    game = solo()
    play(game, "r = mmmde", "m", "undo")
    assert (game["sumi.age"], game["sumi.rolls"]) == (50, 1)


@pytest.mark.parametrize("line", ["12", "1 2", "2,1"])
def test_a_line_of_numbers_holds_those_dice_and_rerolls_the_rest(heian, line):
    game = solo()
    play(game, "r = mmdse", line)
    assert game("log --last 1")["given"]["reroll"] == ["dance", "service"]


@pytest.mark.parametrize(
    "line",
    ["keep music = ds", "k12 = ds", "r34 = ds", "mizuage reroll --keep m,m --rolled d,s"],
)
def test_kept_dice_stay_held(heian, line):
    game = solo()
    assert last_screen(play(game, "r = mmdse", line)).count("HELD") == 2
    play(game, "")
    assert game("log --last 1")["given"]["reroll"] == ["dance", "service"]


def test_carried_dice_begin_the_turn_held(heian):
    game = solo()
    play(game, "r = ddeee", "s dd", "r = mse", "")
    assert game("log --last 1")["given"]["reroll"] == ["music", "service"]


def test_a_held_die_still_says_what_it_earns(heian):
    assert "HELD earns 2" in play(solo(music=10), "r = mdsse", "k m = dss")


@pytest.mark.parametrize(
    "lines",
    [
        ["train music", ""],
        ["Train.", "yes"],
        ["music", "y"],
        ["m", "keep dance"],
        ["m", "carry d"],
        ["stop and train music, carry dance"],
    ],
)
def test_plain_words_train_and_carry(heian, lines):
    game = solo(age=8, music=0)
    play(game, "r = mmmde", *lines)
    assert (game["sumi.skills.music"], game["sumi.carried"]) == (2, ["dance"])


@pytest.mark.parametrize("line", ["s", "stop", "sumi stop", "train nothing"])
def test_every_way_to_stop_asks_what_she_carries(heian, line):
    game = solo(age=8)
    play(game, "r = deeee", line, "")
    assert game["sumi.carried"] == ["dance"]


@pytest.mark.parametrize("lines", [["stop music"], ["s", "c"], ["s", "keep conversation"]])
def test_a_line_that_could_mean_two_things_does_neither(heian, lines):
    game = solo(age=8)
    play(game, "r = mmmde", *lines)
    assert (game["sumi.age"], game["sumi.rolls"]) == (8, 1)


@pytest.mark.parametrize(("dice", "line"), [("dddde", ""), ("dddde", "4"), ("mdcee", "")])
def test_enter_never_breaks_up_a_set_but_r_does(heian, dice, line):
    game = solo()
    assert "Nothing was done" in play(game, f"r = {dice}", line)
    assert game["sumi.rolls"] == 1
    play(game, "r")
    assert game["sumi.rolls"] == 2


def test_enter_rerolls_beside_a_set_that_is_held(heian):
    game = solo()
    play(game, "r = dddse", "123")
    assert game("log --last 1")["given"]["reroll"] == ["service"]


def test_enter_does_not_choose_at_her_graduation(heian):
    game = solo(age=15)
    play(game, "r = eeeee", "s", "", "")
    assert game["sumi.stage"] == "ceremony"


def test_a_stray_enter_does_not_play_for_the_next_player(heian):
    game = table(sumi={}, kiku={})
    shown = play(game, "r = eeeee", "kiku r = mmdse", "s", "", "")
    assert "It is now Kiku's turn." in shown
    assert game["kiku.rolls"] == 1


def test_undo_and_redo_say_and_restore_the_computer_s_turn(heian):
    game = table(sumi=mat(50, 9), kiku=mat(50, 9, computer=True))
    assert "Kiku rolls at 50: " in play(game, "r = eeeee", "s")
    played = game.state, game.answer("log --json").lines
    for line, did in (("u", "Took back"), ("redo", "Put back")):
        said = [row for row in play(game, line).splitlines() if row.startswith(did)]
        assert all(any(name in row for row in said) for name in ("Sumi", "Kiku"))
    assert (game.state, game.answer("log --json").lines) == played


def test_a_die_is_borrowed_and_lent_in_plain_words(heian):
    game = table(aki={}, mei={})
    shown = play(game, "r = mmdse", "mei r = cccde", "borrow conversation", "lend d to mei")
    assert "Aki borrows conversation from Mei" in shown
    assert "Aki lends dance to Mei" in shown


@pytest.mark.parametrize(
    ("coins", "words"), [(-7, "debt 7 → 8"), (0, "debt 0 → 1"), (3, "coins 3 → 2")]
)
def test_debt_is_never_shown_as_coins_below_zero(heian, coins, words):
    shown = play(solo(coins=coins), "r = ddcce")
    assert words in shown
    assert "Reroll as often as you like" in shown
    assert "0 coins is a draw" in shown


def test_the_ending_is_told_once_and_a_stray_enter_leaves_it_on_the_screen(heian):
    shown = " ".join(play(solo(age=60, coins=9), "r = eeeee", "s", "").split())
    assert shown.count("ends her life") == 1
    assert "Sumi wins. Sumi has 4 coins" in shown
    assert "Nothing was done. The game is over." in shown


@pytest.mark.parametrize("game", manifests())
def test_the_help_fits_a_screen_with_the_prompt_and_the_bottom_line(game):
    report = keys_help(prompter_of(game).phrases, on_board=game == "mizuage")
    assert len(list(lay_out(report, 80))) <= 22


def test_enter_never_rerolls_a_game_that_stopping_wins(heian):
    game = solo(age=60, coins=-1, music=10, dance=0, conversation=0)
    shown = play(game, "r = mdcse", "", "1")
    assert "earns 2, debt 1 → 1 coin, and she wins" in shown
    assert "She can win the game by stopping now." in shown
    assert game["sumi.rolls"] == 1


def test_enter_does_not_train_when_only_earning_wins(heian):
    game = solo(age=60, coins=-1, music=10, dance=0)
    shown = play(game, "r = mmmee", "123")
    assert "and she loses" in shown
    assert game["sumi.rolls"] == 1
    assert "Sumi wins." in (shown := play(game, "earn"))
    assert "`story` shows the whole story" in shown


@pytest.mark.parametrize(("coins", "result"), [(3, "loses"), (9, "wins")])
def test_the_last_competitor_is_told_whether_she_wins(heian, coins, result):
    game = table(sumi=mat(60, 5, stage="ended"), kiku=mat(60, coins))
    assert f"and she {result}" in play(game, "r = sssse")


@pytest.mark.parametrize(
    ("line", "computers"),
    [
        ("Aiko and Beth", {"aiko": False, "beth": False}),
        ("Aiko, Beth, and the computer.", {"aiko": False, "beth": False, "sumi": True}),
        ("Sumi vs computer", {"sumi": False, "kiku": True}),
        ("Sandy Anderson", {"sandy-anderson": False}),
    ],
)
def test_several_players_are_seated_by_one_answer(heian, line, computers):
    heian("new mizuage --empty -c empty.yaml")
    heian("play empty.yaml", stdin=f"{line}\n")
    players = yaml.safe_load(Path("empty.yaml").read_text())["players"]
    assert {id: bool((each or {}).get("computer")) for id, each in players.items()} == computers


@pytest.mark.parametrize(
    "line", ["trade music for service", "trade music for Mei's service", "t m s", "t 1 mei s"]
)
def test_a_trade_needs_no_name_when_one_partner_is_possible(heian, line):
    shown = play(table(aki={}, mei={}, ume={}), "r = mmdde", "mei r = cccse", line)
    assert "Aki gives music to Mei for service" in shown


def test_the_word_hint_gives_the_hint(heian):
    game = solo(age=60)
    play(game, "r = mmdse")
    assert play(game, "hint").replace("> hint", "> h") == play(game, "h")


@pytest.mark.parametrize("markers", [{"age": 8}, {"age": 30, "music": 10}])
def test_the_carry_list_keeps_its_order(heian, markers):
    shown = last_screen(play(solo(**markers), "r = dmeee", "s"))
    assert re.findall(r"^ +\d +(\w+)", shown, re.MULTILINE) == [
        "nothing",
        "music",
        "dance",
        "music",
    ]


def test_a_line_never_plays_the_computer_s_seat(heian):
    game = table(kiku={}, sumi={"computer": True})
    assert "The computer plays Sumi." in play(game, "sumi r")
    assert not game["sumi.rolls"]


def test_enter_teaches_how_to_keep_a_pair_and_does_not_split_it(heian):
    game = solo()
    assert "Nothing was done. `k m` keeps her music pair" in play(game, "r = mmsse", "")
    assert game["sumi.rolls"] == 1


@pytest.mark.parametrize("age", [6, 14, 15])
def test_she_is_told_beforehand_what_graduation_forgives(heian, age):
    assert "forgives up to 5 of her debt" in play(solo(age=age))


@pytest.mark.parametrize("lines", [["stop and carry both dance"], ["s", "two dance"]])
def test_dice_are_counted_in_words(heian, lines):
    game = solo(age=8)
    play(game, "r = mddse", *lines)
    assert game["sumi.carried"] == ["dance", "dance"]


def test_one_of_a_pair_is_rerolled(heian):
    shown = play(solo(age=8), "r = mmdse", "reroll one music = c")
    assert "rerolls music, and gets conversation" in shown


def test_a_move_is_told_as_a_sentence(heian):
    shown = play(
        table(aki={}, mei={}),
        "r = mmdde",
        "mei r = cccse",
        "swap my dance for Mei's service",
        "Mei trains conversation",
        "",
    )
    assert "Aki gives dance to Mei for service" in shown and "raises conversation to 2" in shown


@pytest.mark.parametrize(
    ("mei", "reason"),
    [({"computer": True}, "it never trades"), ({"age": 7}, "has settled this year")],
)
def test_a_trade_that_can_never_be_made_says_so_at_once(heian, mei, reason):
    assert reason in " ".join(
        play(table(aki={}, mei=mei), "r = mmdde", "trade music for dance").split()
    )
