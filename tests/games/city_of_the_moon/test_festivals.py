import pytest

PARTNERS = {"companion": "kaede", "rival": "nami", "nemesis": "ume"}
START = {"Patron": "creative", "Enemy": "destructive"}
ANY = ("companion", "rival", "nemesis")

# From the book: the relationships allowed, whether it is for herself, and what a win leaves.
CHANGES = [
    ("accomplishment New", ANY, True, {"New": "creative"}),
    ("accomplishment enemy", ANY, True, {"Enemy": "creative"}),
    ("accusation New", ("nemesis",), False, {"New": "destructive"}),
    ("accusation Patron", ("nemesis",), False, {"Patron": "destructive"}),
    ("commendation Enemy", ("companion", "rival"), False, {"Enemy": "creative"}),
    ("humiliation New", ("nemesis", "rival"), False, {"New": "destructive"}),
    ("introduction New", ("companion",), False, {"New": "creative"}),
    ("seduction New", ANY, True, {"New": "creative"}),
    ("possession", ("nemesis",), False, {"Patron": "destructive"}),
]


@pytest.mark.parametrize(("change", "allowed", "own", "after"), CHANGES)
@pytest.mark.parametrize("kind", ANY)
def test_each_change_with_each_relationship(feast, change, allowed, own, after, kind):
    partner = PARTNERS[kind]
    line = f"festival attempt {change} --active aoi --supporting {partner} --open"
    if kind not in allowed:
        assert feast().refused(f"{line} --force") == "wrong-relationship"
        return
    for won in (True, False):
        play = feast()
        play(line)
        play.deal(won, special=True)
        play("resolve-scene")
        expected = {"aoi": START, partner: START}
        if won:
            expected["aoi" if own else partner] = START | after
        elif change == "possession":
            expected["aoi"] = START | after
        ladies = play("sheet show")["characters"]
        assert {id: ladies[id]["connections"] for id in expected} == expected
        assert {(lady["miyabi"], lady["aware"]) for lady in ladies.values()} == {(2, 2)}


def test_possession_turns_every_creative_connection(feast):
    play = feast(ume={"connections": {"A": "creative", "B": "destructive", "C": "creative"}})
    play("festival attempt possession --active aoi --cards '2H 3S 4S 5S'")
    play("resolve-scene")
    assert play.lady("ume")["connections"] == dict.fromkeys("ABC", "destructive")


@pytest.mark.parametrize(
    "change",
    [
        "seduction Enemy",
        "accomplishment Patron",
        "accusation Enemy",
        "humiliation Patron --supporting ume",
        "introduction Enemy",
        "commendation New --supporting nami",
    ],
)
def test_a_change_must_fit_the_connection(feast, change):
    assert feast().refused(f"festival attempt {change} --active aoi") == "wrong-connection"


def test_one_change_a_player_and_no_turn_passes(feast):
    play = feast()
    play("festival attempt seduction New --active ume")
    assert play.refused("festival end") == "scene-open"
    play("resolve-scene")
    assert play.refused("festival attempt possession --active ume") == "change-attempted"
    assert play.refused("deal --active aoi --supporting ume") == "festival-open"
    assert play.findings("--audit") == []
    assert sorted(play("festival end")["order"]) == ["aoi", "kaede", "nami", "ume"]
    assert play("status")["turn"] == 7
    assert play.refused("festival end") == "no-festival"
    assert play.refused("festival begin") == "scene-due"


def test_the_year_runs_in_order_and_wraps(heian, feast):
    year = (
        "o-kusuri toka-no-sechie jomi goto koromogae kamo-no-matsuri tango shinko tanabata urabon "
        "iwashimizu-hojoe chushu-kangetsu choyo-no-en gosechi-no-mai on-butsumyo tsuina"
    )
    listed = heian("festival --json").data["festivals"]
    assert " ".join(festival["id"] for festival in listed) == year
    for held, word, expected in [
        ([], "", "o-kusuri"),
        (["goto"], "", "koromogae"),
        (["tsuina"], "", "o-kusuri"),
        ([], "Urobone", "urabon"),
    ]:
        play = feast(festivals=held, festival={"name": "jomi"})
        play("sheet set . festival --unset")
        assert play(f"festival begin {word}")["festival"] == expected


@pytest.mark.parametrize(
    ("needed", "other", "grade"),
    [
        (10, 10, "unsurpassed"),
        (10, 9, "complete"),
        (10, 5, "complete"),
        (10, 4, "mixed"),
        (10, 2, "mixed"),
        (10, 1, "hollow"),
        (10, 0, "hollow"),
        (9, 10, "unfulfilled"),
        (9, 9, "unfulfilled"),
    ],
)
def test_the_edges_of_each_grade(feast, needed, other, grade):
    chooser = {"destiny": "chosen-marriage", "destiny_virtue": "aware"}
    play = feast(
        turn=17,
        festivals=["jomi", "goto"],
        aoi={"miyabi": needed, "aware": other},
        ume={"miyabi": other, "aware": needed, **chooser},
    )
    assert play.refused("festival epilogue aoi Soon") == "festival-open"
    ended = play("festival end")
    for id, needs in (("aoi", "miyabi"), ("ume", "aware")):
        assert ended["standings"][id] == {"needs": needs, "distance": 10 - needed, "grade": grade}
    assert (ended["over"], play("status")["next"]) == (True, None)
    assert play.refused("party round") == "game-over"
    assert play("festival epilogue aoi 'She is remembered.'")["grade"] == grade


def test_part_of_a_name_turns_that_connection(feast):
    known = {"The Old Nurse": "destructive", "Old Abbot": "destructive", "Nurse Ai": "creative"}
    play = feast(aoi={"connections": known})
    assert play.refused("festival attempt accomplishment old --active aoi", 2) == "ambiguous-name"
    play("festival attempt accomplishment nurse --active aoi --cards '2H 3S 4S 5S'")
    play("resolve-scene")
    assert play.lady("aoi")["connections"] == known | {"The Old Nurse": "creative"}


def test_odds_at_a_festival_are_those_of_the_attempt(feast):
    play = feast(
        ume={"miyabi": 7}, aoi={"aware": 4}, festival={"name": "jomi", "attempted": ["aoi"]}
    )
    odds = play("odds scene --supporting aoi")
    assert (odds["active"], odds["player"], odds["opposition"]) == ("ume", 7, 4)
    assert play("festival attempt possession --open")["pools"] == {"player": 7, "opposition": 4}


def test_the_end_of_a_festival_tells_the_order_that_it_drew(heian, feast):
    play = feast()
    shown = heian("festival end -c c.yaml").out
    assert f"The order of scenes: {', '.join(play('status')['waiting'])}." in shown


@pytest.fixture
def due(court):
    """Every lady has had her turn."""
    return lambda **values: court(**{"turn": 7, "had_turn": [*PARTNERS.values(), "aoi"]} | values)


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("Iris Festival", "tango"),
        ("the devil chase", "tsuina"),
        ("Festival of the Dead", "urabon"),
        ("weaver star", "tanabata"),
        ("chrysanthemum", "choyo-no-en"),
        ("Tooth Hardening", "o-kusuri"),
        ("kamo", "kamo-no-matsuri"),
    ],
)
def test_a_festival_by_its_english_name(due, words, id):
    assert due()(f"festival begin '{words}'")["festival"] == id


@pytest.mark.parametrize(
    ("season", "first"),
    [
        ("spring", "o-kusuri"),
        ("summer", "koromogae"),
        ("autumn", "tanabata"),
        ("winter", "choyo-no-en"),
    ],
)
def test_a_game_may_start_in_any_season(due, season, first):
    play = due(house_rules={"first_season": season})
    assert (play("status")["season"], play("festival begin")["festival"]) == (season, first)


@pytest.mark.parametrize(
    ("held", "word", "wraps"),
    [
        (["tsuina"], "", True),
        (["tango"], "jomi", True),
        (["jomi"], "tango", False),
        ([], "", False),
    ],
)
def test_a_word_when_the_year_wraps(due, held, word, wraps):
    play = due(festivals=held)
    assert play.peek(f"festival begin {word}")["new_year"] is wraps
    assert ("in the new year" in play.text(f"festival begin {word}")) is wraps


def test_a_festival_forced_after_the_end_is_not_the_fourth_of_three(due):
    play = due(festivals=["jomi", "goto", "tango"], turn=17)
    assert "4 of 3" not in play.text("festival begin --force") + play.text("festival end")
    assert "4 of 3" not in play.text("deal open --supporting ume --force") + play.text("status")


def test_a_lady_may_pass(feast):
    play = feast()
    assert play("festival pass ume")["passed"] == ["ume"]
    assert play.refused("festival attempt possession --active ume") == "change-attempted"
    assert play("festival pass --all")["passed"] == ["aoi", "nami", "kaede"]


def test_the_rules_list_the_festivals_as_a_catalogue(heian):
    ids = [topic["id"] for topic in heian("rules festivals --json").data["topics"]]
    # The rule, and then the book's sixteen.
    assert (ids[:2], ids[-1], len(ids)) == (["festival", "o-kusuri"], "tsuina", 17)
