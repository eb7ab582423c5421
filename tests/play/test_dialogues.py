"""Menus and dialogues, on steps that the tests make up. Each step says a line for the journal."""

import re

import pytest

from heiancli.core.manifest import load_game
from heiancli.core.steps import Ask, Choice, Step
from tests.driver import Driver

FRAME = Step(
    "Frame the scene",
    "say",
    asks=[Ask("place", "Where"), Ask("time", "When"), Ask("who", "Who", required=False)],
    key="f",
)


def saying(text, **fields):
    return Step(f"Tell of {text}", "say", arguments=[text], **fields)


@pytest.fixture
def play(heian, monkeypatch):
    """Plays lines, and gives what was shown. `steps` is a list, or a function of the Honor."""

    def play(steps, *lines):
        def open_steps(game, state):
            return steps(state.clans["hashiba"].honor) if callable(steps) else steps

        monkeypatch.setattr(type(load_game("blood-and-honor")), "steps", open_steps)
        typed = b"".join((each if type(each) is bytes else each.encode()) + b"\n" for each in lines)
        return heian("play clan.yaml", stdin=typed).out

    return play


def said():
    entries = Driver("clan.yaml").answer("log --kind say --json").lines
    return [entry["story"][0] for entry in entries]


def test_a_dialogue_goes_on_after_a_command_with_its_answers(play):
    shown = play([FRAME], "f", "A ferry", "status", "honor gain hay", "/log", "at dusk", "")
    assert said() == ["A ferry at dusk"]
    assert (shown.count("Where:"), shown.count("When:")) == (1, 4)
    assert Driver("clan.yaml")["hashiba.honor"] == 5


def test_a_dialogue_waits_while_another_step_is_taken(play):
    other = Step("Tell of the sky", "say", asks=[Ask("sky", "The sky")], key="k")
    play([FRAME, other], "f", "A ferry", "k", "Rain", "at dusk", "")
    assert said() == ["Rain", "A ferry at dusk"]


def test_undo_takes_back_the_last_answer_and_no_move(play):
    play([FRAME], "say Snow", "f", "A ferry", "at noon", "Undo", "at dusk", "")
    assert said() == ["Snow", "A ferry at dusk"]


def test_enter_never_throws_answers_away(play):
    assert "needs an answer" in play([FRAME], "f", "A ferry", "", "at dusk", "")
    assert said() == ["A ferry at dusk"]


def test_a_cancelled_question_is_not_put_again_after_a_move(play):
    shown = play([FRAME._replace(direct=True)], "A ferry", "cancel", "honor gain hay", "say Snow")
    assert shown.count("Where") == 1
    assert said() == ["Snow"]


def test_enter_and_a_number_ask_the_same_questions(play):
    shown = play([FRAME], "", "Here", "now", "", "1", "Here", "now", "")
    assert shown.count("Who:") == 2


def test_a_step_that_closes_under_a_dialogue_is_not_taken(play):
    def steps(honor):
        return [FRAME] if honor == 4 else [saying("peace")]

    assert "no longer open" in play(steps, "f", "A ferry", "honor gain hay")
    assert said() == []


def test_a_step_keeps_its_number_while_it_is_open(play):
    def steps(honor):
        return [
            saying(word) for word in (["rain", "snow"] if honor == 4 else ["fog", "sun", "snow"])
        ]

    shown = play(steps, "honor gain hay", "2")
    assert said() == ["snow"]
    assert set(re.findall(r"(\d)  Tell of snow", shown)) == {"2"}


def test_a_number_never_takes_a_step_that_was_not_shown(play):
    play([saying(f"day {n}") for n in range(1, 13)], "11", "more", "12")
    assert said() == ["day 12"]


def test_a_group_is_one_line_of_the_menu(play):
    prayers = [saying(name, group="Pray") for name in ("Aki", "Jin", "Ren")]
    shown = play([saying("rain"), *prayers], "2", "jin")
    assert "Aki" not in shown.partition("> 2")[0]
    assert said() == ["Jin"]


def test_enter_never_takes_a_deliberate_step(play):
    blessing = saying("a Blessing", deliberate=True, due=True, direct=True)
    play([blessing, saying("rain", due=True)], "", "")
    assert "doesn't choose" in play([blessing, saying("snow")], "")
    spends = Ask("cups", "How much", kind="number", default=2)
    play([saying("wine", deliberate=True, direct=True, asks=[spends])], "", "")
    assert said() == ["rain", "rain"]


def test_a_blessing_on_offer_is_named_above_a_question_and_its_key_works_there(play):
    blessing = saying("a Blessing", deliberate=True, due=True, key="b")
    shown = play([FRAME._replace(direct=True), blessing], "A ferry", "b", "at dusk", "")
    assert " b  Tell of a Blessing\nWhere" in shown
    assert said() == ["a Blessing", "A ferry at dusk"]


@pytest.mark.parametrize(
    ("lines", "poem"),
    [
        (["Dew / on the step / at dawn"], "Dew\non the step\nat dawn"),
        (["Dew", "on the step", "at dawn"], "Dew\non the step\nat dawn"),
        (["Dew", "status", "on teh", "undo", "and/or frost", ""], "Dew\nand/or frost"),
    ],
)
def test_it_is_plain_where_a_poem_ends(play, lines, poem):
    ask = Ask("text", "Her poem", lines=True, line_count=3)
    play([Step("Speak", "say", asks=[ask])], "1", *lines, "say Next")
    assert said() == [poem, "Next"]


def test_a_default_is_shown_by_its_name(play):
    ladies = [Choice("ume-no-kata", "Ume, her rival", name="Ume"), Choice("aoi", "Aoi")]
    ask = Ask("who", "With whom", kind="choice", choices=ladies, default="ume-no-kata")
    shown = play([Step("Cast", "say", asks=[ask])], "1", "")
    assert "With whom [Ume]:" in shown
    assert said() == ["ume-no-kata"]


def test_a_lesson_is_taught_once(play):
    shown = play([saying("rain", teach="Rain makes things wet.")], "", "")
    assert shown.count("Rain makes things wet.") == 1


def test_the_computer_moves_unasked_and_undo_takes_back_the_player_s_move_too(play):
    def steps(honor):
        return (
            [Step("Its turn", "honor gain", ["hayate"], automatic=True)] if honor == 5 else [FRAME]
        )

    play(steps, "honor gain hay")
    assert Driver("clan.yaml")["hashiba.honor"] == 6
    play(steps, "undo")
    assert Driver("clan.yaml")["hashiba.honor"] == 4


def test_a_doubtful_line_is_refused_from_a_pipe_and_the_question_stands(play):
    doubtful = ["night falls", "Honor compell hayate to flee", "hay cuo", "2"]
    shown = play([FRAME], "f", *doubtful, '"Night falls', "early", "")
    assert shown.count("Nothing was saved") == len(doubtful)
    assert said() == ["Night falls early"]


def test_bytes_that_are_not_text_are_refused_and_the_prompt_goes_on(play):
    shown = play([FRAME], "f", b"Gor\xf4", b"a\x00b", "Gorō\r", "waits", "")
    assert shown.count("not text") == 2
    assert said() == ["Gorō waits"]


def test_words_find_a_step_but_never_take_one_that_asks_nothing(play):
    shown = play([FRAME, saying("rain")], "of rain", "the scene", "Here", "now", "")
    assert "No step was taken. To take this one, type its number:\n 2  Tell of rain" in shown
    assert said() == ["Here now"]


@pytest.mark.parametrize("line", ["of rain", "?"])
def test_enter_after_a_search_or_the_help_only_brings_the_menu_back(play, line):
    steps = [saying("snow"), saying("rain")]
    assert play(steps, line, "").count("Tell of snow") == 2
    assert said() == []
    play(steps, line, "", "")
    assert said() == ["snow"]


def test_undo_at_the_first_question_of_a_chosen_step_only_leaves_it(play):
    shown = play([FRAME], "say Snow", "f", "A ferry", "undo", "undo")
    assert "its step was not taken" in shown
    assert said() == ["Snow"]


def test_a_direct_step_with_no_question_follows_a_move_but_not_an_undo(play):
    def steps(honor):
        return [Step("Gain", "honor gain", ["hayate"], direct=True)] if honor == 5 else [FRAME]

    play(steps, "honor gain hay")
    assert Driver("clan.yaml")["hashiba.honor"] == 6
    play(steps, "undo")
    assert Driver("clan.yaml")["hashiba.honor"] == 5


def test_steps_that_make_the_same_call_have_numbers_of_their_own(play):
    def asking(label, word):
        ask = Ask("word", "Which", kind="choice", choices=[Choice(word, word), Choice("no", "no")])
        return Step(label, "say", asks=[ask])

    play([asking("Build", "wall"), asking("Train", "bow")], "2", "1")
    assert said() == ["bow"]


def test_after_a_refusal_enter_keeps_the_answers_that_were_right(play):
    asks = [Ask("who", "Who gains"), Ask("points", "How much", kind="number")]
    shown = play([Step("Gain Honor", "honor gain", asks=asks)], "1", "nobody", "2", "hay", "")
    assert "How much (a number) [2]:" in shown
    assert Driver("clan.yaml")["hashiba.honor"] == 6


def test_a_question_that_comes_back_names_its_step(play):
    assert "Back to: Frame the scene\nWhen" in play([FRAME], "f", "Gate", "roll 2d6", "Dusk")


def test_an_unanswered_question_is_left_when_a_move_brings_its_own(play):
    urgent = Step("Explain", "say", asks=[Ask("why", "Why")], direct=True)
    shown = play(
        lambda honor: [FRAME] if honor == 4 else [urgent, FRAME],
        "f",
        "sheet set hashiba honor 5",
        "cancel",
    )
    assert "Left 'Frame the scene'" in shown
    assert shown.count("Where") == 1


def test_a_step_s_words_take_it_in_a_question_that_wants_a_number(play):
    count = Step("Count", "say", asks=[Ask("n", "How many", kind="number")], key="c")
    assert "= Frame the scene" in play([count, FRAME], "c", "Frame scene")


def test_a_command_that_can_t_run_here_gives_way_to_a_step(play):
    step = Step("Check the horses", "say", asks=[Ask("what", "What is found")])
    assert "What is found" in play([step], "check horses", "A burr")


def test_an_unchanged_menu_does_not_push_a_long_result_off_the_screen(play):
    steps = [saying(f"the long and winding matter of number {n}") for n in range(9)]
    shown = play(steps, "say " + "snow falls " * 100)
    assert shown.count("number 8") == 1
    assert "The menu is the same" in shown
