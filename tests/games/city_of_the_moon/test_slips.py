"""Lines that a new table types, and how the prompt and the chronicle take them."""

import pytest

from heiancli.games.city_of_the_moon.scenes.wording import verdict

OPEN = "deal open --active aoi --supporting ume --stake 'Whether he stays'"


@pytest.fixture
def scene(court):
    game = court(order=["aoi", "ume", "nami", "kaede"])
    game(OPEN)
    return game


@pytest.mark.parametrize(("side", "against"), [("against", 5), ("for", 2)])
def test_wine_against_her_own_side_is_asked_about(scene, side, against):
    shown = scene.play("ume +3 she recites", side)
    assert "Which side is it meant for?" in shown
    assert f"counters against {against}." in shown


def test_a_shorter_name_for_a_known_person_is_asked_about(feast):
    captain = "Captain Sanekata of the Guards"
    game = feast(ume={"connections": {captain: "creative", "Enemy": "destructive"}})
    assert "Who is 'the Captain'?" in game.play("aoi seduction", "the Captain", "1", "1")
    assert game["scene"]["person"] == captain


@pytest.mark.parametrize("word", ["skip", "Pass", "none"])
def test_skip_is_no_answer(court, word):
    game = court(order=["aoi", "ume", "nami", "kaede"])
    game("deal open --active aoi --supporting ume")
    game.play(word, "He sees her", "", "")
    assert game["scene"]["stake"] == "He sees her" and not game["scene"].get("situation")


def test_the_chronicle_says_who_acts(scene):
    scene("deal add --connection Enemy --narration 'Sends a maid to listen'")
    scene("deal tell 'aoi +1 her voice breaks as Patron looks up'")
    scene("deal add --connection Patron")
    tale = scene.tale()
    assert "At stake: Whether he stays." in tale
    assert "Enemy sends a maid to listen." in tale and "aoi's voice breaks" in tale.lower()
    assert tale.rpartition("At stake")[2].count("Enemy") == 1
    assert tale.rpartition("At stake")[2].count("Patron") == 1


def test_a_follow_up_is_told_with_the_ending_and_before_the_verdict(scene):
    scene.deal(won=False, special=True)
    scene("deal add --done --narration 'Her sleeve trails in the lake'")
    scene("resolve-scene --special raise --follow-up 'She wrings it out'")
    assert "Her sleeve trails in the lake. aoi wrings it out. ume outdoes aoi." in scene.tale()


def test_no_two_scenes_in_a_row_have_the_same_verdict():
    told = {verdict("Aoi", "", None, won, turn)[-1].text for won in (0, 1) for turn in (2, 3, 4)}
    assert len(told) == 6


def test_every_seat_is_asked_to_play_wine(scene):
    steps = scene("next --seat kaede")["steps"]
    assert "kaede plays wine against aoi" in [step["label"] for step in steps if step["due"]]


def test_skip_describes_no_party(court):
    game = court(turn=1)
    assert "ume, add a detail" in game.play("skip", "Sorry, I meant dawn", "Who's winning?")
    assert not any(entry.get("story") for entry in game.journal())


def test_signed_speech_has_its_lady(scene):
    scene("""deal tell 'ume: "Not yours," she says'""")
    scene.deal(won=True)
    scene("deal add --by nami --done --narration 'I admit it'")
    assert (
        '"Not yours," ume says.' in scene.tale()
        and "I admit it. (as nami tells it)" in scene.tale()
    )


@pytest.mark.parametrize("verb", ["spends five cups", "puts 5 wine"])
def test_wine_is_heard_in_other_words(scene, verb):
    wine = scene["characters"]["nami"]["wine"]
    scene.play(f"Nami {verb}: she lends her cloak", "1")
    assert scene["characters"]["nami"].get("wine", 0) == wine - 5
    assert "lends her cloak" in scene.tale() and verb not in scene.tale()


def test_a_sentence_that_names_a_listed_art_is_no_new_art(heian):
    heian("new city-of-the-moon --player Aoi --player Ume --player Nami -c new.yaml")
    shown = heian("play -c new.yaml", stdin="\nshe plays the flute, so music\n", status=None)
    assert "To choose Music" in shown.out
