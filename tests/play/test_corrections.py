import pytest

from heiancli.play.table_talk import wants_undo


@pytest.mark.parametrize(
    "line",
    [
        "No word from Suma / only smoke from the salt fires / leaning the wrong way",
        "Oh, the autumn wind / it should have come for me / and not for the leaves",
        "Wait for me, cuckoo / I meant to follow your song / over the mountain",
        "No one knew what she meant",
        "No lady would make that mistake",
    ],
)
def test_a_poem_or_a_denial_is_no_correction(line):
    assert not wants_undo(line)


@pytest.mark.parametrize(
    "line",
    ["no, wrong lady", "no I meant Aoi", "no that's wrong", "no Goro rolled 12", "no undo that"],
)
def test_a_correction_may_begin_with_no(line):
    assert wants_undo(line)
