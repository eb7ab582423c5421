"""A choice or a number may be given in a few more words than it needs."""

import pytest

from heiancli.core.errors import WrongCall
from heiancli.core.steps import Ask, Choice, Step
from heiancli.play.answers import read_answer
from heiancli.play.hidden_numbers import masked
from heiancli.play.keyboards import typed_line
from heiancli.play.menu import Menu

LABELS = ["Ronin Gonzo", "Boatman 1", "Boatman 2", "Aoi: I dreamed of a flute"]
WHO = Ask("who", "Who is struck?", kind="choice", choices=[Choice(x[::-1], x) for x in LABELS])
WAGERS = Ask("wagers", "Goro wagers", kind="number", min=0, max=5)


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("the first boatman", "Boatman 1"),
        ("the fourth one", LABELS[3]),
        ("I'll take boatman 2 please", "Boatman 2"),
        ("the flute one", LABELS[3]),
        ("no, I meant Gonzo", "Ronin Gonzo"),
    ],
)
def test_a_phrase_picks_the_one_choice_that_it_names(line, label):
    assert read_answer(WHO, typed_line(line)) == label[::-1]


@pytest.mark.parametrize(
    "line",
    [
        "the boatman",
        "not Gonzo",
        "anyone but Gonzo",
        "Gonzo runs off",
        "Gonzo or Aoi",
        "9",
        "the second one",
    ],
)
def test_a_phrase_that_leaves_doubt_picks_nothing(line):
    with pytest.raises(WrongCall):
        read_answer(WHO, typed_line(line))


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("two wagers", "2"),
        ("w3", "3"),
        ("he wagers 2 dice", "2"),
        ("Goro wagers 1", "1"),
        ("no wagers", "0"),
        ("all", "5"),
    ],
)
def test_a_number_may_have_the_question_s_words_around_it(line, number):
    assert read_answer(WAGERS, typed_line(line)) == number


@pytest.mark.parametrize(
    "line",
    [
        "t3",
        "2 or 3",
        "Hana wagers 1",
        "3 ninja",
        "not 2",
        "Goro uses none of us",
        "use one word",
        "-1",
    ],
)
def test_other_words_make_it_no_number(line):
    with pytest.raises(WrongCall):
        read_answer(WAGERS, typed_line(line))


def test_a_menu_that_is_all_new_begins_at_one():
    menu = Menu()
    for names in ("abc", "xy"):
        menu.update([Step(n, "say", arguments=[n], key=n) for n in names], by_letter=False)
        rows = menu.blocks()[0].rows
    assert [row[0].text for row in rows] == [" 1", " 2"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("3", "*"),
        ("tw", "**"),
        ("Goro wagers two, w３", "Goro wagers ***, **"),
        ("claims fog", "claims fog"),
    ],
)
def test_a_hidden_answer_shows_its_words_but_no_number(typed, shown):
    assert masked(typed) == shown
