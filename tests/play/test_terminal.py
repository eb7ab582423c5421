"""What only a terminal shows: keys, completion, history, the bottom line."""

import os
import re
import signal
from pathlib import Path

import pytest

from heiancli.campaign.storage import LockedFile
from tests.driver import Driver

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

from tests.play.terminal import CTRL_C, CTRL_D, ENTER, TAB, UP, Terminal  # noqa: E402


def test_mizuage_is_made_and_begun_from_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Terminal("play") as table:
        table.answer("Which will you play?", "miz")
        table.answer("A title", "First Snow")
        table.asks("[Sumi]")
        table.child.send(ENTER)
        table.asks("> ")
        table.child.send("r = mmmde" + ENTER)
        table.sees("Stop, and train with")
        table.asks("> ")
        table.child.send("4")
        table.sees("HELD")
        table.asks("> ")
        table.child.send("m d" + ENTER)
        table.wait(lambda: table.screen.display[-1].startswith("Age 7"))
        table.child.send(CTRL_D)
        assert table.ends() == 0
    assert Driver("first-snow.yaml")["sumi.carried"] == ["dance"]


@pytest.mark.parametrize("keys", ["12", "1 2", "1, 2", "１　２", "\x1b[200~1 2\x1b[201~"])
def test_numbers_and_enter_hold_and_reroll_however_they_are_typed(heian, keys):
    heian("mizuage roll --rolled m,m,d,s,e -c geisha.yaml")
    with Terminal("play geisha.yaml") as table:
        table.asks("> ")
        table.child.send(keys + ENTER)
        table.sees("rerolls dance, service, and gets")


def test_completion_explains_and_history_recalls(heian):
    with Terminal("play clan.yaml") as table:
        table.asks("> ")
        table.child.send("honor g" + TAB)
        table.sees("glory")
        table.child.send(CTRL_C)
        table.wait(lambda: table.line == "> ")
        table.answer("> ", "roll 2d1+5")
        table.sees("7 = 2d1")
        table.asks("> ")
        table.child.send(UP)
        table.asks("> roll 2d1+5")


def test_ctrl_c_leaves_a_question_even_when_it_is_held_and_no_lock_is_held(heian, monkeypatch):
    before = Path("clan.yaml").read_bytes()
    with Terminal("play -c clan.yaml") as table:
        table.answer("> ", "r")
        table.asks("Who risks")
        monkeypatch.setenv("HEIAN_LOCK_TIMEOUT", "0")
        LockedFile("clan.yaml").release()
        table.child.delaybeforesend = 0.01
        for _ in range(30):
            table.child.send(CTRL_C)
            table.child.kill(signal.SIGINT)
            table.read()
        table.wait(lambda: table.line == "> ")
        assert Path("clan.yaml").read_bytes() == before
        table.answer("> ", "roll 2d1+5")
        table.sees("7 = 2d1")
        assert "Traceback" not in table.raw


def test_a_move_made_elsewhere_is_shown_with_no_key_pressed(heian):
    with Terminal("play -c clan.yaml") as table:
        table.answer("> ", "hay bea vs goro cun")
        table.asks("Hayate wagers")
        heian("wager hayate 2 -c clan.yaml")
        table.sees("Played elsewhere")
        table.asks("Gorō wagers")


def test_a_half_typed_answer_never_goes_to_another_question(heian):
    with Terminal("play -c clan.yaml") as table:
        table.answer("> ", "hay bea vs goro cun")
        table.asks("Hayate wagers")
        table.child.send("1")
        table.asks("*")
        heian("wager hayate 2 -c clan.yaml")
        table.sees("Played elsewhere")
        table.answer("Hayate wagers", "")
        table.sees("no longer open")
        table.asks("Gorō wagers")


@pytest.mark.parametrize("term", ["xterm", "dumb"])
@pytest.mark.parametrize("pasted", [False, True])
def test_a_hidden_wager_stays_hidden_when_it_is_typed_ahead(heian, term, pasted):
    with Terminal("play -c clan.yaml", TERM=term) as table:
        table.asks("> ")
        if pasted:
            table.child.send("\x1b[200~99 vs 99\n73\r\n74\n\x1b[201~")
        else:
            table.child.delaybeforesend = 0.01
            for keys in ("99 vs 99\r", "73\r", "74\r"):
                table.child.send(keys)
        table.asks("roll")
        assert not re.search("7[34]", re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", table.raw))
    assert [side["wagers"] for side in Driver("clan.yaml")["staged.sides"]] == [73, 74]


def test_a_doubtful_line_is_kept_as_story_only_on_a_yes(heian):
    heian("risk hay bea w2 t12 -c clan.yaml")
    with Terminal("play -c clan.yaml") as table:
        table.answer("What happens?", "hay cuo")
        table.answer("s for story", "n")
        table.answer("What happens?", "honor compel")
        table.answer("Keep the line as story", "roll 2d1+5")
        table.sees("7 = 2d1")
        table.answer("What happens?", "honor compel")
        table.answer("Keep the line as story", "y")
        table.asks("fact")
    saved = Path("clan.yaml").read_text("utf-8")
    assert "honor compel" in saved and "hay cuo" not in saved


def test_a_doubtful_sentence_is_not_lost_to_a_line_typed_ahead(heian):
    heian("risk hay bea w2 t12 -c clan.yaml")
    with Terminal("play -c clan.yaml") as table:
        table.answer("What happens?", "He has rolled 3 dice.")
        table.answer("Keep the line as story", "scene The ferry")
        table.sees("Answer this first")
        table.answer("Keep the line as story", "y")
        table.sees("A new scene begins")
    assert "He has rolled 3 dice." in Path("clan.yaml").read_text("utf-8")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_the_terminal_as_it_was_found(heian, name):
    with Terminal("play -c clan.yaml", shell="stty -g; {}; echo; stty -g; read x") as table:
        table.asks("> ")
        os.kill(table.prompt_id(), getattr(signal, name))
        table.wait(lambda: len(re.findall(r"^\w+:\w+:\S+", table.raw, re.MULTILINE)) == 2)
        assert len(set(re.findall(r"^\w+:\w+:\S+", table.raw, re.MULTILINE))) == 1


def test_ctrl_z_suspends(heian):
    with Terminal("play -c clan.yaml", shell="set -m; {}; echo Away; read x; fg") as table:
        table.asks("> ")
        table.child.send("\x1a")
        table.sees("Away")
        table.child.send(ENTER)
        table.wait(lambda: table.line == "> ")
        table.answer("> ", "roll 2d1+5")
        table.sees("7 = 2d1")


def test_a_long_answer_wraps_between_words_and_is_saved_as_typed(heian):
    story = "Tsubaki slips past the guard while he is looking at the unextinguishable stables afar"
    with Terminal("play -c clan.yaml") as table:
        table.asks("> ")
        table.child.send(f"say {story}")
        table.asks("afar")
        assert table.line == "stables afar"
        table.child.send(ENTER)
        table.sees("| Tsubaki")
    assert story in Path("clan.yaml").read_text("utf-8")


def test_a_long_question_wraps_between_words(heian):
    name = "Hayate " + "of the Long Winding River " * 3
    Driver("clan.yaml").edit("hayate", name=name.strip())
    with Terminal("play -c clan.yaml") as table:
        table.answer("> ", "hayate cou")
        table.asks("[0]")
        row = table.screen.cursor.y
        asked = " ".join(table.screen.display[row - 1 : row + 1]).split()
    assert " ".join(asked).startswith(f"{name}wagers")


def test_a_file_spoilt_by_hand_waits_to_be_mended(heian):
    file = Path("geisha.yaml")
    good = file.read_text()
    with Terminal("play -c geisha.yaml") as table:
        table.asks("> ")
        file.write_text(good.replace("coins: -8", "coins: lots"))
        table.answer("> ", "")
        table.asks("Mend the file")
        file.write_text(good.replace("coins: -8", "coins: -7"))
        table.answer("Mend the file", "")
        table.sees("debt 7")


def test_no_colour_is_sent_when_none_is_wanted(heian):
    with Terminal("play -c geisha.yaml", NO_COLOR="1") as table:
        table.answer("> ", "nonsense")
        table.sees("no step and no command")
        codes = {
            code for run in re.findall(r"\x1b\[([\d;]*)m", table.raw) for code in run.split(";")
        }
    assert not {code for code in codes if code and int(code) >= 30}


def test_the_bottom_line_never_cuts_a_number_short(heian):
    game = Driver("court.yaml")
    for id in game["characters"]:
        game.edit(id, name=f"{id.title()}-no-kata", wine=100)
    with Terminal("play court.yaml") as table:
        table.wait(lambda: "Aoi-no-kata M2 A2 W100" in table.screen.display[-1])
        assert table.screen.display[-1].rstrip().endswith("Nami-no-kata M2 A2 W100")


def test_oops_offers_undo_and_then_story(heian):
    heian("risk hay bea w2 t12 -c clan.yaml")
    with Terminal("play -c clan.yaml") as table:
        table.answer("What happens?", "oops, he slips")
        table.answer("s for story)", "s")
        table.answer("fact", "no wait, undo that")
        table.sees("take back Hayate's outcome (entry")
        table.answer("", "y")
        table.sees("Took back")


def test_a_risk_that_has_a_wager_is_replaced_on_a_yes(heian):
    heian("risk hay bea with goro cun --open -c clan.yaml")
    heian("wager hay 1 -c clan.yaml")
    with Terminal("play -c clan.yaml") as table:
        table.answer("wagers", "tsu cun")
        table.answer("(y/n)", "y")
        table.asks("Tsubaki 椿 wagers")


def test_a_risk_comes_back_if_its_replacement_is_refused(heian):
    heian("risk hay bea --open -c clan.yaml")
    with Terminal("play -c clan.yaml") as table:
        table.answer("wagers", "hay bea fgo w1")
        table.answer("(y/n)", "y")
        table.sees("nothing to claim called 'fgo'")
        table.sees("s for story")
        table.answer("", "n")
        table.asks("Hayate wagers")


def test_numbers_typed_ahead_for_a_declined_move_pick_no_step(heian):
    with Terminal("play -c clan.yaml") as table:
        table.answer("> ", "Goro is drunk now")
        table.sees("put the Tag")
        table.answer("", "2")
        table.sees("will be read next")
        table.answer("", "n")
        table.sees("were dropped")


def test_lines_typed_ahead_of_a_declined_offer_answer_nothing(heian):
    with Terminal("play -c clan.yaml") as table:
        table.answer("> ", "Goro is drunk now")
        table.sees("put the Tag")
        table.child.send(ENTER.join(["The moon rises.", "The tide turns.", "", ""]))
        table.sees("were dropped")
        table.answer("> ", "Dawn comes at last.")
        table.sees("Kept as story")
    assert [entry["move"] for entry in heian("log -c clan.yaml --json").lines] == ["say"]


def test_a_line_typed_ahead_waits_for_the_answer_to_an_offer(heian):
    with Terminal("play -c clan.yaml") as table:
        table.answer("> ", "Goro is drunk now")
        table.sees("put the Tag")
        table.answer("", "The moon rises.")
        table.sees("will be read next")
        table.answer("", "y")
        table.sees("Kept as story")
    assert [entry["move"] for entry in heian("log -c clan.yaml --json").lines] == ["tag add", "say"]
