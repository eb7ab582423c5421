"""A table at the prompt: nothing typed is lost, spent by accident or credited to the wrong lady."""

import pytest

OPEN = "deal open --active aoi --supporting ume"
ORDER = ["aoi", "ume", "nami", "kaede"]


def said(game):
    """Each text that was kept, with its speaker."""
    found = []
    for entry in game.journal():
        marks = [mark for mark in entry["parts"] if mark.get("role") == "words"]
        speakers = [next(iter(mark.get("about", entry.get("about", ()))), None) for mark in marks]
        found += zip(speakers, entry.get("story", ()), strict=True)
    return found


def wine(game):
    return [game[f"{id}.wine"] for id in ORDER]


def in_order(text, *parts):
    at = 0
    return all((at := text.find(part, at)) >= 0 for part in parts)


def test_a_scene_asks_each_player_and_tells_its_story_before_the_verdict(court):
    game = court(order=ORDER, kaede={"player": "Sam"})
    frame = ["A dance", "/status", "He sees her", "aware", "Plum in the snow", "", "A pond"]
    details = ["sam: Smoke drifts", ""]
    lines = ["sam +2 a warbler sings", "the lamp gutters", "+pat", "e", "-1 rain"]
    ending = ["r", "4", "nami: He leaves", "neither", "low", "She weeps"]
    shown = game.play("1", *frame, *details, *lines, *ending)
    assert "nami, add a detail" in shown
    assert "Deal 7 cards for aoi and 3 against" in shown and "highest red card wins" in shown
    assert game.virtues("aoi", "ume") == [(1, 2), (2, 3)]
    assert in_order(
        game.tale(),
        "On her side: Patron. Against her: Enemy.",
        "Spring: aoi and her nemesis ume A dance. At stake: He sees her.",
        "Plum in the snow. A pond. Smoke drifts. A warbler sings.",
        "The lamp gutters. Patron takes aoi's side. Rain. He leaves.",
        "aoi weeps.",
        "ume outdoes aoi.",
    )
    assert game.findings("--audit") == []


def test_each_thing_is_taught_once(court):
    game = court(turn=1)
    shown = game.play(*[""] * 80)
    for lesson in ("year 1001", "It earns them wine", "Moon Cards give", "one card for each point"):
        assert shown.count(lesson) == 1


def test_a_party_is_described_and_its_poems_are_read_again_before_the_vote(court):
    game = court(turn=1, kaede={"player": "Sam"})
    setting = ["A boat", "sam: A flute", "", ""]
    poems = ["Dew", "on the", "sleeve", "nami: a / b / c", "...", ""]
    shown = game.play(*setting, "Geese pass over", "l", *poems, "sam", "k", "sa", "aoi")
    assert said(game) == [
        ("aoi", "A boat"),
        ("kaede", "A flute"),
        (None, "Geese pass over"),
        ("aoi", "Dew\non the\nsleeve"),
        ("nami", "a\nb\nc"),
        ("ume", "..."),
    ]
    assert "line 2 of 3" in shown and "Sam, three lines on" in shown
    assert in_order(shown, "time for the toast", "Dew | on the | sleeve", "whose verse")
    assert "For toasts For playing a new game Wine now aoi 1 5 11" in shown
    assert wine(game) == [11, 10, 10, 13]
    assert game.tale().count("sleeve") == 1


@pytest.mark.parametrize(
    ("lines", "left", "kept"),
    [
        (["Ume steps on her hem -2", "1"], [5, 3, 5, 5], ("ume", "Ume steps on her hem")),
        (["Aoi trips -2", "nami"], [5, 5, 3, 5], ("nami", "Aoi trips")),
        (["ume 2 a bell rings", "2"], [5, 3, 5, 5], ("ume", "a bell rings")),
        (["ume+2 a bell rings", "1"], [5, 3, 5, 5], ("ume", "a bell rings")),
        (["nami: it rains - 1", "1"], [5, 5, 4, 5], ("nami", "it rains")),
        (["Ume spends 2 wine: a bell rings", "1"], [5, 3, 5, 5], ("ume", "a bell rings")),
        (["Ume plays 2 cups against Aoi, and sighs"], [5, 3, 5, 5], ("ume", "ume sighs")),
        (["Ume pours 2 cups", "no"], [5, 5, 5, 5], (None, "Ume pours 2 cups")),
        (["-2 she trips"], [5, 3, 5, 5], (None, "she trips")),
        (["Ume 2 steps behind", "no"], [5, 5, 5, 5], (None, "Ume 2 steps behind")),
        (["Ｕｍｅ\u3000＋２ it's “late”", "for"], [5, 3, 5, 5], ("ume", "it's “late”")),
        (["nami", "+2 a bell rings"], [5, 5, 3, 5], ("nami", "a bell rings")),
        (["6", "nami -2 it rains"], [5, 5, 3, 5], ("nami", "it rains")),
        (["100 lanterns burn"], [5, 5, 5, 5], (None, "100 lanterns burn")),
        (["Ume is a well-read lady"], [5, 5, 5, 5], (None, "Ume is a well-read lady")),
        (["No: she will not"], [5, 5, 5, 5], (None, "No: she will not")),
        (['"ume +2 is written on the fan'], [5, 5, 5, 5], (None, "ume +2 is written on the fan")),
    ],
)
def test_a_line_that_nearly_plays_wine_is_asked_about(court, lines, left, kept):
    game = court()
    game(f"{OPEN} --stake Favour")
    game.play(*lines)
    assert (wine(game), said(game)[1:]) == (left, [kept])


def test_the_shell_warns_of_a_line_that_nearly_plays_wine(court):
    game = court()
    game(OPEN)
    assert "'ume -2 ...'" in game.answer("deal tell 'Ume steps on her hem -2'").err


def test_a_companion_is_offered_wine_for_her_friend(court):
    game = court()
    game("deal open --active aoi --supporting kaede --stake Favour")
    assert "Nothing was saved" in game.play("kaede plays wine", "2", "kaede", "3", "Her fan")
    assert game("status")["scene"]["pools"]["player"] == 2 + 2 + 3
    assert wine(game) == [5, 5, 5, 2]


@pytest.mark.parametrize(
    ("lines", "attempt"),
    [
        (["ume commendation", "nami", ""], ("ume", "commendation", "nami")),
        (["Ume commendation kaede"], ("ume", "commendation", "kaede")),
        (["ume's possession"], ("ume", "possession", "aoi")),
        (["kaede seduction The Prince"], ("kaede", "seduction", "nami")),
        (["nami", "humil", "aoi", "A Priest"], ("nami", "humiliation", "aoi")),
    ],
)
def test_at_a_festival_the_named_lady_acts(feast, lines, attempt):
    game = feast()
    game.play(*lines)
    scene = game("status")["scene"]
    assert (scene["active"], scene["change"], scene["supporting"]) == attempt


@pytest.mark.parametrize("line", ["nami commendation", "nami possession", "nami enemy"])
def test_a_named_lady_who_cannot_act_starts_nobody_elses_change(feast, line):
    game = feast(festival={"name": "jomi", "attempted": ["nami"]})
    game.play(line, "1")
    scene = game("status")["scene"]
    assert scene is None or scene["change"] == "accomplishment"
    assert "nami has attempted" in game.play("nami commendation")


def test_an_epilogue_is_its_speakers_and_is_told_as_last_worded(feast):
    last = {"name": "tsuina", "attempted": ORDER}
    game = feast(turn=17, festivals=["jomi", "goto"], festival=last)
    game.play("nami: She sings.", "She falls.")
    assert said(game) == [("nami", "She sings."), ("aoi", "She falls.")]
    game("sheet set aoi epilogue 'She rises.'")
    assert game.tale().endswith("Epilogue aoi | She rises. nami | She sings.")
