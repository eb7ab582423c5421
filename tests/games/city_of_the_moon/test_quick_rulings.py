from collections import Counter
from pathlib import Path

import pytest


def rule(heian, player, opposition, more="", status=0):
    line = f"resolve-scene --player-cards '{player}' --opposition-cards '{opposition}' {more}"
    return heian(f"{line} --json", status=status)


@pytest.mark.parametrize(
    ("player", "opposition", "more", "winner", "lowest"),
    [
        ("2H 3D", "AH KS", "", "player", "2H"),
        ("AH KS", "2H 3D", "", "opposition", "2H"),
        ("10H 2S", "9H AS", "", "player", "2S"),
        ("9H", "10D", "", "opposition", "9H"),
        ("7H", "7D", "", "player", "7D"),
        ("7D", "7H", "", "opposition", "7D"),
        ("AD", "KH", "", "player", "KH"),
        ("AD", "KH", "--ace low", "opposition", "AD"),
        ("AS KS", "2C", "", "opposition", "2C"),
        ("4S 4H", "4D 4C", "", "player", "4C"),
        ("2D", "", "", "player", "2D"),
        ("", "", "", "opposition", None),
    ],
)
def test_reds_then_the_highest_red_decide(heian, player, opposition, more, winner, lowest):
    data = rule(heian, player, opposition, f"--type rival {more}").data
    assert (data["winner"], data["lowest_card"]) == (winner, lowest)


def test_the_same_highest_red_on_both_sides_goes_to_the_opposition(heian):
    blacks = " ".join(f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "CS")
    data = rule(heian, f"AH KH {blacks}", f"AH 2D {blacks}").data
    assert (data["winner"], data["tie_break"]) == ("opposition", True)


@pytest.mark.parametrize(
    ("player", "opposition", "special"),
    [("2H", "JS", True), ("2S", "QH", True), ("KH", "JS", False), ("2H", "AS 10S", False)],
)
def test_special_success_needs_more_faces_against_her(heian, player, opposition, special):
    assert rule(heian, player, opposition).data["special_success"] is special


@pytest.mark.parametrize(
    ("player", "opposition", "copies"), [(26, 26, 1), (52, 52, 2), (78, 78, 3)]
)
def test_as_few_decks_as_will_do(heian, player, opposition, copies):
    data = heian(f"deal --player {player} --opposition {opposition} --json").data
    assert (len(data["player"]), len(data["opposition"])) == (player, opposition)
    assert set(Counter(data["player"] + data["opposition"]).values()) == {copies}


def test_a_deal_pipes_into_its_ruling(heian):
    dealt = heian("deal --player 2 --opposition 1 --cards 'AH 3S KD' --ace low --json").out
    data = heian("resolve-scene --type nemesis --from - --json", stdin=dealt).data
    assert (data["winner"], data["special_success"]) == ("opposition", True)
    assert data["prize"] == {"active": 0, "supporting": 1, "lowered": 1}


@pytest.mark.parametrize(
    "text", ["", "[]", "7", '{"player": "KH", "opposition": []}', '{"player":[1],"opposition":[]}']
)
def test_from_refuses_what_is_no_deal(heian, text):
    assert heian("resolve-scene --from - --json", stdin=text, status=2).code == "wrong-cards"


@pytest.mark.parametrize(
    "line",
    [
        "deal",
        "deal --player 5",
        "deal --player -1 --opposition 2",
        "deal --player 501 --opposition 2",
        "deal --player 1 --opposition 1 --cards KH",
        "deal --player 1 --opposition 1 --wine 2",
        "resolve-scene",
        "resolve-scene --player-cards KH",
        "resolve-scene --player-cards KH --opposition-cards KH",
        "resolve-scene --player-cards KH --opposition-cards 1S",
        "resolve-scene --player-cards KH --opposition-cards 2S --type friend",
        "resolve-scene --player-cards KH --opposition-cards 2S --special lower",
        "resolve-scene --from - -c -",
    ],
)
def test_wrong_calls(heian, line):
    assert heian(line, status=2).out == ""


def test_a_quick_ruling_is_journaled_only_with_c(heian, monkeypatch):
    monkeypatch.setenv("HEIAN_CAMPAIGN", "court.yaml")
    before = Path("court.yaml").read_text()
    dealt = heian("deal --player 5 --opposition 4 --json").out
    heian("resolve-scene --type rival --from -", stdin=dealt)
    assert Path("court.yaml").read_text() == before
    heian("sheet set . house_rules.ace low")
    assert rule(heian, "AH", "2H", "--type rival -c court.yaml").data["winner"] == "opposition"
    assert heian("deal --player 3 --opposition 3 -c court.yaml --json").data["entry"] == 3
    heian("check court.yaml --strict")
