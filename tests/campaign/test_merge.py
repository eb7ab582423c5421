import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

SPEND = "risk hayate --virtue beauty --honor"
MERGE = "merge clan.yaml ours.yaml theirs.yaml"


@pytest.fixture
def branches(heian):
    """Plays on two copies of clan.yaml. A pair is a hand edit, and a text is a call."""

    def play(ours, theirs):
        for name, steps in (("ours.yaml", ours), ("theirs.yaml", theirs)):
            path = Path(shutil.copy("clan.yaml", name))
            for step in steps:
                if isinstance(step, str):
                    heian(f"{step} -c {name}")
                else:
                    assert step[0] in path.read_text("utf-8")
                    path.write_text(path.read_text("utf-8").replace(*step, 1), "utf-8")

    return play


def read(name="ours.yaml"):
    return yaml.safe_load(Path(name).read_text("utf-8"))


def rules(heian, name="ours.yaml"):
    return [found["rule"] for found in heian(f"check {name} --audit --json").data["findings"]]


@pytest.mark.parametrize("move", [SPEND, f"{SPEND} --seed 1", "sheet set hashiba honor 3"])
def test_two_branches_that_each_spend_one_honor_of_four_leave_two(heian, branches, move):
    branches([move], [move])
    assert heian(f"{MERGE} --field replayed").out == "1\n"
    assert read()["clans"]["hashiba"]["honor"] == 2
    assert [entry["n"] for entry in read()["journal"]] == [1, 1]
    assert rules(heian) == ["journal-number"]
    heian("undo 2 -c ours.yaml")
    assert read() == read("clan.yaml")


def test_a_tally_that_the_file_left_out_adds_up_from_its_default(heian, branches):
    branches(["sheet set oda koku 2"], ["sheet set oda koku 3"])
    heian(MERGE)
    assert read()["clans"]["oda"]["koku"] == 5


def test_both_sides_additions_to_a_list_are_kept(heian, branches):
    branches(["sheet set hayate injuries 1"], ["sheet set hayate injuries 1"])
    heian(MERGE)
    assert read()["samurai"]["hayate"]["injuries"] == [1, 1]


def test_hand_edits_and_comments_of_both_sides_are_kept(heian, branches):
    branches(
        [SPEND, ("meaning: smooth", "meaning: smooth  # ours"), ("koku: 3", "koku: 3  # rice")],
        [
            ("green tea", "pears"),
            ("koku: 3", "koku: 3  # millet"),
            ("  oda:", "  # The neighbours.\n  oda:"),
            SPEND,
        ],
    )
    heian(MERGE)
    text = Path("ours.yaml").read_text("utf-8")
    for kept in ("smooth  # ours", "# rice", "# millet", "pears", "  # The neighbours.\n  oda:"):
        assert kept in text
    assert "honor: 2  # the bowl on the table" in text


def test_the_same_hand_edit_on_both_sides_counts_once(heian, branches):
    branches([("honor: 4", "honor: 3")], [("honor: 4", "honor: 3")])
    heian(MERGE)
    assert read()["clans"]["hashiba"]["honor"] == 3


@pytest.mark.parametrize(
    ("ours", "theirs", "named"),
    [
        ("sheet set hayate meaning swift", "sheet set hayate meaning calm", "hayate's meaning"),
        ("sheet remove goro", "sheet set goro injuries 3", "goro"),
        ("season end", "season end", "calendar"),
        ("sheet set hashiba honor 1", "sheet set hashiba honor 0", "hashiba's honor must be"),
        ("sheet set hashiba honor 3", ("honor: 4", "honor: 9"), "hashiba's honor"),
    ],
)
def test_a_true_conflict_is_named_and_ours_is_untouched(heian, branches, ours, theirs, named):
    branches([ours], [theirs])
    before = Path("ours.yaml").read_bytes()
    assert named in heian(MERGE, status=1).err
    assert Path("ours.yaml").read_bytes() == before


@pytest.mark.parametrize(("side", "meaning"), [("ours", "swift"), ("theirs", "calm")])
def test_prefer_settles_a_conflict(heian, branches, side, meaning):
    branches(["sheet set hayate meaning swift"], ["sheet set hayate meaning calm"])
    heian(f"{MERGE} --prefer {side}")
    assert read()["samurai"]["hayate"]["meaning"] == meaning


def test_what_theirs_undid_goes_from_ours_too(heian, branches):
    heian("sheet set oda koku 5 -c clan.yaml")
    branches(["sheet set hashiba koku 1"], ["undo"])
    heian(MERGE)
    assert "koku" not in read()["clans"]["oda"]
    assert [entry["given"]["who"] for entry in read()["journal"]] == ["hashiba"]


def test_as_gits_merge_driver_back_and_forth(heian):
    def git(line):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        driver = ["-c", "merge.heian.driver=heian merge %O %A %B", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *identity, *driver, *line.split()], check=True, capture_output=True)

    def spend(branch, seed):
        git(f"checkout {branch}")
        heian(f"{SPEND} --seed {seed} -c clan.yaml")
        git(f"commit -am {seed}")

    Path(".gitattributes").write_text("clan.yaml merge=heian\n")
    for line in ("init -b one", "add .", "commit -m start", "branch two"):
        git(line)
    spend("two", "b")
    spend("one", "a")
    git("merge two --no-edit")
    assert read("clan.yaml")["clans"]["hashiba"]["honor"] == 2
    spend("two", "c")
    git("merge one --no-edit")
    assert read("clan.yaml")["clans"]["hashiba"]["honor"] == 1
    assert sorted(entry["chance"]["seed"] for entry in read("clan.yaml")["journal"]) == [*"abc"]
    assert [path.name for path in Path().glob(".*.lock")] == [".clan.yaml.lock"]
