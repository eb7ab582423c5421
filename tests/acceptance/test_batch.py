from pathlib import Path

import pytest

CALLS = [
    'risk hayate --virtue beauty --wagers 1 --against "goro --virtue cunning" --seed 1',
    "sheet set hashiba koku 9 --note 'a good year'",
    "roll 4d6kh3 --seed 2",
    "season end --seed 3",
]
FILE = Path("clan.yaml")


def test_a_batch_saves_what_the_single_calls_would(heian):
    piped = FILE.read_bytes()
    for line in CALLS:
        piped = heian(f"{line} -c -", stdin=piped).raw
    Path("script").write_text("# An evening.\r\n\r\n" + "\r\n".join(CALLS))
    answers = heian("batch -c clan.yaml script --json").lines
    assert [answer["entry"] for answer in answers] == [1, 2, 3, 4]
    assert heian("sheet show -c - --json", stdin=piped).data == (
        heian("sheet show -c clan.yaml --json").data
    )
    assert FILE.read_bytes().partition(b"journal:")[2] == piped.partition(b"journal:")[2]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("roll 2d", 2, "2d"),
        ("rol 2d6", 2, "Did you mean 'roll'?"),
        ("sheet set hayate beauty W", 3, "weakness"),
        ("roll 'd6", 2, "quote"),
        ("roll d6 -c court.yaml", 2, "-c"),
        ("mizuage roll", 2, "Mizuage"),
        ("mizuage play", 2, "can't run in a batch"),
        ("new mizuage", 2, "can't run in a batch"),
        ("batch script", 2, "can't run in a batch"),
    ],
)
def test_a_failing_line_is_named_and_nothing_is_saved_or_shown(heian, line, status, cause):
    before = FILE.read_bytes()
    script = f"sheet set oda koku 1\n\n{line}\nsheet set oda koku 2\n"
    answer = heian("batch -c clan.yaml -", stdin=script, status=status)
    assert "<stdin>:3:" in answer.err
    assert cause in answer.err
    assert (answer.out, FILE.read_bytes()) == ("", before)


def test_later_lines_see_earlier_ones(heian):
    script = """
        heian sheet set oda \\
            koku 5  # continued
        sheet set oda koku 6
        undo
        sheet show oda --field koku
    """
    assert heian("batch -c clan.yaml -", stdin=script).out.endswith("\n5\n")
    assert len(heian("log -c clan.yaml --json").lines) == 1


def test_a_dry_batch_saves_nothing(heian):
    before = FILE.read_bytes()
    assert heian("batch -c clan.yaml - --dry-run --json", stdin=CALLS[1]).data["dry_run"]
    assert FILE.read_bytes() == before
