import random
from pathlib import Path

import yaml

FILE = Path("clan.yaml")


def by_hand(old, new):
    text = FILE.read_text("utf-8")
    assert old in text
    FILE.write_text(text.replace(old, new, 1), "utf-8")


def state():
    return yaml.safe_load(FILE.read_text("utf-8"))


def test_undo_gives_back_the_very_bytes(heian):
    before = FILE.read_bytes()
    heian("risk hayate -c clan.yaml --virtue beauty --honor --wagers 2")
    heian("sheet set goro injuries 1,2,3 -c clan.yaml")
    heian("season end -c clan.yaml")
    assert heian("undo 3 -c clan.yaml --field undone").out == "[3, 2, 1]\n"
    assert FILE.read_bytes() == before


def test_trying_again_gives_the_same_dice(heian):
    by_hand("format: 1", "format: 1\nseed: 1582")
    heian("roll 1d6 -c clan.yaml")
    first = heian("roll 20d100 -c clan.yaml --json").data
    heian("undo -c clan.yaml")
    assert heian("roll 20d100 -c clan.yaml --json").data == first


def test_a_hand_edit_beside_the_move_stays(heian):
    heian("sheet set hashiba honor 3 -c clan.yaml")
    by_hand("koku: 3", "koku: 30")
    heian("undo -c clan.yaml")
    assert [state()["clans"]["hashiba"][key] for key in ("honor", "koku")] == [4, 30]


def test_a_hand_edit_inside_what_the_move_created_stays(heian):
    heian("sheet set hayate injuries 2 -c clan.yaml")
    by_hand("injuries: [2]", "injuries: [2, 4]")
    heian("undo -c clan.yaml")
    assert state()["samurai"]["hayate"]["injuries"] == [4]


def test_a_hand_edit_of_the_same_value_is_named_and_nothing_is_undone(heian):
    heian("sheet set hashiba honor 3 -c clan.yaml")
    heian("sheet set hashiba koku 0 -c clan.yaml")
    by_hand("honor: 3", "honor: 9")
    before = FILE.read_bytes()
    message = heian("undo 2 -c clan.yaml", status=3).err
    assert "hashiba's honor as 3" in message
    assert "is 9" in message
    assert FILE.read_bytes() == before


def test_a_list_item_is_found_after_its_neighbours_move(heian):
    heian("sheet set hashiba provinces.mikawa.holdings.1.rank 2 -c clan.yaml")
    by_hand("- {kind: rice-farm", "- {kind: stables, rank: 2}\n          - {kind: rice-farm")
    heian("undo -c clan.yaml")
    holdings = state()["clans"]["hashiba"]["provinces"]["mikawa"]["holdings"]
    assert [holding["rank"] for holding in holdings] == [2, 1, 1, 1]


def test_a_removed_person_comes_back_whole(heian):
    by_hand("    advantage: large\n", "    advantage: large\n    x-player: Kei  # on Thursdays\n")
    before = state()
    heian("sheet remove goro -c clan.yaml")
    assert "# on Thursdays" in FILE.read_text("utf-8")
    heian("undo -c clan.yaml")
    assert state() == before


def test_a_default_that_was_written_out_comes_back(heian):
    before = state()
    heian("sheet set . calendar.year --unset -c clan.yaml")
    heian("undo -c clan.yaml")
    assert state() == before


def test_undoing_more_than_there_is(heian):
    assert heian("undo -c clan.yaml --json", status=3).code == "nothing-to-undo"
    heian("undo 0 -c clan.yaml", status=2)


MOVES = {
    "clan.yaml": [
        "risk hayate --virtue cunning --wagers 1 --against 'goro --virtue prowess'",
        "risk tsubaki --virtue cunning --honor",
        "season end",
        "season build stables --clan hashiba",
        "sheet add --random --clan oda",
        "sheet set goro injuries 5,1",
        "sheet set hayate reputations.Bold 2",
        "sheet remove tsubaki",
        "roll 3d6",
    ],
    "court.yaml": [
        "deal --active aoi --supporting ume --virtue miyabi --supporting-virtue aware --force",
        "resolve-scene",
        "sheet set nami wine 0",
        "sheet add --random",
        "sheet remove kaede",
    ],
    "geisha.yaml": ["mizuage roll", "mizuage stop", "mizuage auto --policy random", "roll d6"],
}


def test_any_moves_and_then_undo_restore_the_values(heian):
    rng = random.Random(1185)
    total = 0
    for name, moves in [*MOVES.items()] * 6:
        before = yaml.safe_load(Path(name).read_text("utf-8"))
        for move in rng.choices(moves, k=8):
            seeded = f" --seed {rng.random()}" * (not move.startswith(("sheet set", "sheet rem")))
            heian(f"{move}{seeded} -c {name}", status=None)
        assert "audit-" not in heian(f"check {name} --audit").out
        if made := len(yaml.safe_load(Path(name).read_text("utf-8")).get("journal", [])):
            heian(f"undo {made} -c {name}")
        assert yaml.safe_load(Path(name).read_text("utf-8")) == before
        total += made
    assert total > 70
