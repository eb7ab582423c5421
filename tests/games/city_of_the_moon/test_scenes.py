from pathlib import Path

import pytest

SCENE = "--active aoi --virtue miyabi --supporting-virtue aware --supporting"


@pytest.mark.parametrize(
    ("partner", "won", "aoi", "hers"),
    [
        ("kaede", True, (3, 2), (2, 3)),
        ("kaede", False, (2, 2), (2, 2)),
        ("nami", True, (4, 2), (2, 2)),
        ("nami", False, (2, 2), (2, 3)),
        ("ume", True, (5, 2), (2, 2)),
        ("ume", False, (1, 2), (2, 3)),
    ],
)
@pytest.mark.parametrize("special", [False, True])
def test_each_type_in_each_outcome(court, partner, won, aoi, hers, special):
    play = court()
    play(f"deal open {SCENE} {partner}")
    play.deal(won, special)
    assert play("resolve-scene")["winner"] == ("player" if won else "opposition")
    assert play.virtues("aoi", partner) == [(aoi[0], aoi[1] + special), hers]
    assert play.findings("--audit") == []


@pytest.mark.parametrize(
    ("start", "choices", "aoi", "ume"),
    [
        ((2, 2), "--lower aware --special leave", (2, 1), (2, 3)),
        ((2, 2), "--lower none --special lower", (2, 1), (2, 3)),
        ((2, 2), "--decline ume", (1, 3), (2, 2)),
        # The special success comes last, so the floor swallows the nemesis's step and not it.
        ((2, 0), "--lower aware", (2, 1), (2, 3)),
        ((2, 10), "--lower aware", (2, 10), (2, 3)),
        ((2, 0), "--special lower", (1, 0), (2, 3)),
    ],
)
def test_choices_after_the_cards(court, start, choices, aoi, ume):
    play = court(aoi={"miyabi": start[0], "aware": start[1]})
    play(f"deal open {SCENE} ume")
    play.deal(won=False, special=True)
    play(f"resolve-scene {choices}")
    assert play.virtues("aoi", "ume") == [aoi, ume]


def test_a_virtue_stops_at_ten_and_then_the_other_is_played(court):
    play = court(aoi={"miyabi": 9}, house_rules={"turn_order": "free"})
    assert play("deal open --active aoi --supporting ume")["virtue"] == "miyabi"
    play.deal(won=True)
    play("resolve-scene")
    assert play.virtues("aoi") == [(10, 2)]
    assert play("deal open --active ume --supporting aoi")["supporting_virtue"] == "aware"


@pytest.mark.parametrize(
    ("more", "rule", "pools"),
    [
        ("ume", "all", (3, 4)),
        ("ume --hold-back", "all", (3, 0)),
        ("kaede", "all", (3 + 6, 3 + 1 + 5 + 6)),
        ("kaede", "unused", (3 + 6, 1 + 5)),
        ("ume --all-connections --wine 2 --wine nami --wine-against 4", "all", (9, 11)),
    ],
)
def test_pools_come_from_the_sheets(court, more, rule, pools):
    play = court(
        aoi={"miyabi": 3, "aware": 1},
        ume={"aware": 4},
        kaede={"miyabi": 5, "aware": 6},
        house_rules={"companion_opposition": rule},
    )
    dealt = play(f"deal {SCENE} {more}")
    assert (len(dealt["player"]), len(dealt["opposition"])) == pools


def test_cards_go_to_whoever_played_the_counters(court):
    play = court()
    play(f"deal open {SCENE} ume")
    play("deal add --wine-against kaede=1")
    play("deal add --connection nami=patron")
    play("deal add --wine 1 --stake 'He sees her'")
    dealt = play("deal --cards '3H 4H 5H 6H 7H 8H 9S 10S 2C'")
    assert [(hand["by"], hand["side"], hand["cards"]) for hand in dealt["hands"]] == [
        ("aoi", "player", ["3H", "4H", "5H"]),
        ("nami", "player", ["6H", "7H", "8H"]),
        ("ume", "opposition", ["9S", "10S"]),
        ("kaede", "opposition", ["2C"]),
    ]
    assert play("resolve-scene")["narrator"] == "kaede"
    assert [play.lady(id)["wine"] for id in ("aoi", "ume", "nami", "kaede")] == [4, 5, 5, 4]
    assert "At stake: He sees her." in play.text("log --tale")


def test_past_52_cards_the_first_of_two_lowest_narrates(court):
    play = court(aoi={"wine": 25}, ume={"wine": 25})
    half = " ".join(f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "CS")
    play(f"deal {SCENE} ume --wine 25 --wine-against 25 --cards '{half} 9D {half} 9H'")
    result = play("resolve-scene")
    assert (result["winner"], result["lowest_card"]) == ("opposition", "2C")
    assert result["narrator"] == "aoi"
    assert play.findings("--audit") == []


def test_refusals_leave_the_file_alone(court):
    play = court()
    assert play.refused("resolve-scene") == "no-scene"
    assert play.refused("deal add --wine 1") == "no-scene"
    assert play.refused(f"deal {SCENE} aoi") == "own-scene"
    assert play.refused("deal --active aoi", 2) == "wrong-call"
    assert play.refused(f"deal {SCENE} ume --wine 3 --wine-against aoi=3") == "no-wine"
    assert play.refused(f"deal {SCENE} ume --wine -1", 2) == "wrong-call"
    assert play.refused(f"deal {SCENE} ume --wine 499 --force", 2) == "over-limit"
    assert play.refused(f"deal {SCENE} ume --connection Stranger", 2) == "unknown-name"
    play(f"deal open {SCENE} ume --connection Enemy")
    assert play.refused("deal add --connection enemy") == "connection-played"
    assert play.refused("resolve-scene") == "not-dealt"
    assert play.refused(f"deal {SCENE} nami") == "scene-open"
    play.deal(won=True)
    assert play.refused("deal") == play.refused("deal add --wine 1") == "scene-open"
    assert play.refused("resolve-scene --follow-up 'She sighs'") == "no-follow-up"
    assert play.refused("resolve-scene --type rival") == "wrong-relationship"


def test_forced_wine_never_goes_negative(court):
    play = court()
    assert play(f"deal {SCENE} ume --wine 9 --force")["pools"]["player"] == 11
    assert (play.lady("aoi")["wine"], play.findings("--audit")) == (0, [])


def test_lots_may_fall_to_either_and_only_once(court):
    play = court()
    line = f"deal open {SCENE} ume --lots --dry-run --seed"
    assert {play(f"{line} {seed}")["names_stake"] for seed in range(8)} == {"aoi", "ume"}
    play(f"deal open {SCENE} ume --lots")
    assert play.refused("deal add --lots") == "lots-drawn"


def test_a_real_deck_is_typed_straight_into_the_ruling(court):
    play = court()
    play(f"deal open {SCENE} nami")
    assert play.refused("resolve-scene --player-cards 2H --opposition-cards '3S 4S 5S'", 2)
    play("resolve-scene --player-cards '2H 3S' --opposition-cards '4S KS' --follow-up 'She sighs'")
    assert (play.virtues("aoi"), play.findings("--audit")) == ([(4, 3)], [])
    assert "aoi sighs" in play.text("log --tale")


def test_a_campaigns_deal_pipes_into_its_own_scene(heian, court):
    play = court()
    dealt = heian(f"deal {SCENE} nami --cards '2H 3S 4S 5S' -c c.yaml --json").out
    heian("resolve-scene --from - -c c.yaml", stdin=dealt)
    assert play.virtues("aoi") == [(4, 2)]
    heian("resolve-scene --from - -c c.yaml", stdin=dealt, status=3)


@pytest.mark.parametrize("forced", [False, True])
def test_the_sample_takes_a_scene_after_a_party_or_by_force(heian, forced):
    line = "deal -c court.yaml --active aoi --supporting ume --virtue miyabi"
    line += " --supporting-virtue aware --stake 'The Emperor sees her dance'"
    assert heian(f"{line} --json", status=3).code == "party-due"
    if not forced:
        heian("party record --first aoi -c court.yaml")
    heian(f"{line} --cards '2H 3S 4S 5S'" + " --force" * forced)
    heian("resolve-scene -c court.yaml")
    assert "    miyabi: 5\n" in Path("court.yaml").read_text()
    assert "  # she never spends it\n" in Path("court.yaml").read_text()
    heian("check court.yaml --strict --audit")


@pytest.mark.parametrize("move", [0, 1])
def test_check_catches_a_doctored_ruling(court, move):
    play = court()
    play(f"deal {SCENE} nami --cards '2H 3S 4S 5S'")
    play("resolve-scene")
    lines = Path("c.yaml").read_text().splitlines(keepends=True)
    lines[move - 2] = lines[move - 2].replace('"winner": "player"', '"winner": "opposition"')
    Path("c.yaml").write_text("".join(lines))
    assert play.findings("--audit") == ["journal-result"]


def test_a_nemesis_is_told_when_her_usual_target_cannot_fall(heian, court):
    court(aoi={"miyabi": 0})
    shown = heian("deal --active aoi --supporting ume --cards '2H 3S' -c c.yaml").out
    assert "can't fall below 0" in shown
    assert "--lower aware" in shown


@pytest.mark.parametrize(
    ("line", "plays", "by", "narration"),
    [
        ("ume +2 a warbler sings", [("player", "ume", "wine", 2)], "ume", "a warbler sings"),
        ("ka -1", [("opposition", "kaede", "wine", 1)], "kaede", None),
        (
            "-3 +pat rain",
            [("opposition", "ume", "wine", 3), ("player", "aoi", "Patron", 3)],
            "ume",
            "rain",
        ),
        (
            "nami +all",
            [("player", "nami", "Patron", 3), ("opposition", "nami", "Enemy", 3)],
            "nami",
            None,
        ),
        (
            "+1 nami +2 the drums quicken",
            [("player", "aoi", "wine", 1), ("player", "nami", "wine", 2)],
            "aoi",
            "the drums quicken",
        ),
        ("k +p", [("player", "kaede", "Patron", 3)], "kaede", None),
        ("nami: it is late", [], "nami", "it is late"),
        ("A warbler sings", [], None, "A warbler sings"),
        ("Suddenly: thunder", [], None, "Suddenly: thunder"),
    ],
)
def test_a_line_brings_its_counters_and_its_words(court, line, plays, by, narration):
    play = court()
    play(f"deal open {SCENE} ume")
    assert [tuple(share.values()) for share in play(f"deal tell {line}")["counters"][2:]] == plays
    given = play.journal()[-1]["given"]
    assert (given.get("by"), given.get("narration")) == (by, narration)


def test_a_wrong_line_plays_nothing(court):
    play = court()
    assert play.refused("deal tell ume +1") == "no-scene"
    play(f"deal open {SCENE} ume")
    assert play.refused("deal tell +1 ume +6") == "no-wine"
    assert (
        play.refused("deal tell genji +1", 2)
        == play.refused("deal tell +genji", 2)
        == "unknown-name"
    )
    play("deal")
    assert play.refused("deal tell +1") == "scene-open"
    assert play("deal tell The cards lie still")["dealt"]


@pytest.mark.parametrize(
    ("outcome", "aoi", "ume"),
    [
        ("won", (5, 2), (2, 2)),
        ("lost", (1, 2), (2, 3)),
        ("won-special", (5, 3), (2, 2)),
        ("lost-special", (1, 3), (2, 3)),
    ],
)
def test_a_table_with_real_cards_gives_only_the_outcome(court, outcome, aoi, ume):
    play = court()
    assert play(f"deal {SCENE} ume --outcome {outcome}")["due"] == "resolve"
    play("resolve-scene")
    assert (play.virtues("aoi", "ume"), play.findings("--audit")) == ([aoi, ume], [])
