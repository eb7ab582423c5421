import pytest

from heiancli.play.corrections import replacement, wants_undo
from heiancli.play.keyboards import typed_line
from heiancli.play.readings import Guess
from tests.play.test_reading import reader


@pytest.mark.parametrize(
    "line",
    [
        "No one knew what she meant",
        "No lady would make that mistake",
    ],
)
def test_a_denial_is_no_correction(line):
    assert not wants_undo(line)


@pytest.mark.parametrize(
    "line",
    ["no, wrong lady", "no I meant Aoi", "no that's wrong", "no Goro rolled 12", "no undo that"],
)
def test_a_correction_may_begin_with_no(line):
    assert wants_undo(line)


def test_a_poem_is_no_correction(heian):
    heian("party record -c court.yaml")
    poem = typed_line("Wait for me, cuckoo / I meant to follow your song / over the mountain")
    assert not isinstance(reader("court.yaml").read(poem), Guess)


@pytest.mark.parametrize(
    "line",
    [
        "change Jubei to Jinbei",
        "replace jubei with Jinbei",
        "oops, that should be Jinbei not Jubei",
    ],
)
def test_a_word_is_mended_in_the_last_text_that_has_it(heian, line):
    for text in ("Jubei waits.", "Jubei's boat is Jubeiko's, says Jubei.", "It rains."):
        heian(["say", text, "-c", "clan.yaml"])
    offer = replacement(typed_line(line), reversed(heian("log -c clan.yaml --json").lines))
    heian([*offer.reading.words, "-c", "clan.yaml"])
    told = " ".join(heian("log --tale -c clan.yaml").out.split())
    assert "Jubei waits. Jinbei's boat is Jubeiko's, says Jinbei. It rains." in told


def test_a_change_to_words_that_nobody_typed_is_no_story(heian):
    heian("party record -c court.yaml")
    assert (
        "No story has 'hail'" in reader("court.yaml").read(typed_line("change hail to rain")).reason
    )
    assert replacement(typed_line("Change comes to the valley"), []) is None


def test_an_entry_is_reworded_after_a_colon(heian):
    heian("say Snow falls -c clan.yaml")
    number = heian("log -c clan.yaml --json").lines[-1]["n"]
    heian("play -c clan.yaml", stdin=f"edit {number}: Goro's roof leaks\n")
    assert "Goro's roof leaks" in heian("log --tale -c clan.yaml").out
