"""What is typed reaches the chronicle in one style, and what is secret stays out of it."""

import pytest

from heiancli.games.city_of_the_moon.court.voice import as_verse, voiced
from heiancli.games.city_of_the_moon.scenes.wording import entrances, growth

OPEN = "deal open --active aoi --supporting ume"
UNCLE = {"name": "Aoi", "connections": {"Her uncle, the Regent": "creative", "Ukon": "destructive"}}


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("whispers that she's afraid", "Nami whispers that she's afraid."),
        ("Quietly slides a shutter open", "Nami quietly slides a shutter open."),
        ("she drops her fan", "Nami drops her fan."),
        ('"Is it too smoky?"', 'Nami asks, "Is it too smoky?"'),
        ("I don't need the strings", 'Nami says, "I don\'t need the strings."'),
        ("(holding the lamp) all is grey", "Nami (holding the lamp): All is grey."),
        ('"It was blue," says Nami.', '"It was blue," says Nami.'),
        ("clouds gather", "Clouds gather."),
        ("whispers spread", "Whispers spread."),
        ("as the moon sets, he leaves", "As the moon sets, he leaves."),
        ("He gives her a room", "He gives her a room."),
    ],
)
def test_only_a_ladys_own_speech_or_action_has_her_name(typed, told):
    assert voiced("Nami", typed) == told


@pytest.mark.parametrize("text", ["dew and/or frost", "on 3/4/1001", "see https://a.example"])
def test_other_slashes_break_no_line(text):
    assert as_verse(text) == text


def test_a_poem_is_verse_with_or_without_spaces_and_in_a_scene(court):
    party = court(turn=1)
    party("party round lonely-moon")
    party.play("a/b/c", "nami: d/e/f")
    assert "| a | b | c" in party.tale() and "| d | e | f" in party.tale()
    game = court()
    game(f"{OPEN} --stake Favour")
    game.play("nami: g / h / i", "Ume reads aloud: j / k / l")
    assert "nami: | g | h | i Ume reads aloud: | j | k | l" in game.tale()


def test_a_mistyped_speaker_is_asked_about(court):
    game = court()
    game(f"{OPEN} --stake Favour")
    assert "Did you mean kaede?" in game.play("kadee: We'll be afraid together")
    assert "afraid" not in game.tale()
    assert "Did you mean kaede?" in game.answer("deal tell 'kadee: Hush'").err


def test_story_is_taken_at_a_festival_and_starts_no_change(feast):
    game = feast()
    game.play("Lamps are lit", "Nami lights the last", "Ume passes the cup")
    assert "Lamps are lit. Nami lights the last. Ume passes the cup." in game.tale()
    assert game("status")["who"] == "aoi" and game("status")["scene"] is None


def test_a_toast_takes_a_possessive(court):
    game = court(turn=1, nami={"player": "Priya"})
    game("party round")
    for id in ("aoi", "ume", "nami", "kaede"):
        game(f"party poem {id}")
    assert "aoi raises her cup to nami" in game.play("Priya's")


def test_a_shared_patron_is_not_the_other_ladys_uncle(court):
    game = court(turn=1, aoi=UNCLE, ume={"connections": {"Enemy": "destructive"}})
    game.play("")
    assert game["ume.connections"]["The Regent"] == "creative"
    assert "nemeses-connection" not in str(game.findings())


def test_the_cast_is_as_it_began_and_a_seduction_names_no_bystander(feast):
    game = feast(aoi=UNCLE)
    for call in ("festival attempt seduction Jiro --open", "deal --outcome won", "resolve-scene"):
        game(call)
    assert "On her side: her uncle, the Regent. Against her: Ukon." in game.tale()
    assert game.tale().endswith(
        "Aoi hopes to grow close to Jiro. Aoi has her way. She wins the affection of Jiro."
    )


def test_like_things_are_told_in_one_sentence():
    people = [("Her uncle, the Regent", "player"), ("Ukon", "opposition"), ("Jiro", "player")]
    assert [part.text for part in entrances(people, "Aoi")] == [
        "The Regent and Jiro take Aoi's side, while Ukon works against her."
    ]


@pytest.mark.parametrize(
    ("named", "moved", "told"),
    [
        (
            "Aoi",
            [("Aoi", "miyabi", True), ("Aoi", "aware", True)],
            "She grows in Miyabi and Aware.",
        ),
        (
            "Aoi",
            [("Ume", "aware", True), ("Aoi", "aware", True)],
            "She grows in Aware, and so does Ume.",
        ),
        (
            "",
            [("Ume", "aware", True), ("Aoi", "miyabi", False), ("Aoi", "aware", True)],
            "Ume grows in Aware, and Aoi loses some of her Miyabi but grows in Aware.",
        ),
    ],
)
def test_the_tale_names_each_virtue_that_moves(named, moved, told):
    assert [part.text for part in growth(named, moved)] == [told]


def test_the_deal_says_who_won_and_with_what(court):
    game = court()
    game(OPEN)
    assert "aoi wins the stake: 1 red card against 0." in game.deal(won=True)["summary"]


@pytest.mark.parametrize(("miyabi", "lost"), [(4, False), (3, True)])
def test_a_destiny_is_out_of_reach_only_if_no_luck_could_win_it(court, miyabi, lost):
    # In the last round she can gain 3 in her own scene, and 1 in each of the three others.
    game = court(turn=14, festivals=["jomi", "goto"], aoi={"miyabi": miyabi})
    assert ("out of reach" in game.text("sheet show aoi")) == lost


@pytest.mark.parametrize(
    "calls",
    [
        [f"{OPEN} --force", "deal tell +all"],
        ["festival attempt possession --active ume --open", "deal --outcome won", "resolve-scene"],
        ["festival attempt accusation Monk --active ume --open", "deal --outcome won"],
        ["festival attempt seduction Monk --active nami --open"],
    ],
)
def test_no_open_move_names_a_secret_connection(feast, calls):
    game = feast()
    game("party connect aoi creative 'The Hidden Monk' --secret --force")
    views = ["status", "status --json", "log --json", "log --tale"]
    for call in (*calls, *views):
        assert "Hidden" not in game.answer(f"{call} --players").out
    if calls[-1] == "resolve-scene":
        assert game["aoi.connections"]["The Hidden Monk"] == "destructive"
