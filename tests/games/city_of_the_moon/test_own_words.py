"""A table that has read no manual runs the court in its own words."""

import pytest

from heiancli.games.city_of_the_moon.court.people import known_as, named_in
from heiancli.games.city_of_the_moon.court.voice import as_verse, done_by
from heiancli.games.city_of_the_moon.model import Lady
from heiancli.games.city_of_the_moon.scenes.wording import opening

ORDER = ["aoi", "ume", "nami", "kaede"]
PLAYERS = {
    "aoi": {"name": "Aoi", "player": "Maria"},
    "ume": {"name": "Ume", "player": "Tom"},
    "kaede": {"name": "Lady Kaede", "player": "Priya"},
}


@pytest.fixture
def table(court):
    known = {"Master Hakuga, her flute teacher": "creative", "Captain Tadanobu": "destructive"}
    return court(order=ORDER, **PLAYERS | {"aoi": PLAYERS["aoi"] | {"connections": known}})


@pytest.fixture
def scene(table):
    table("deal open --active aoi --supporting ume --stake 'Whether he stays'")
    return table


def pools(game):
    found = game("status")["scene"]["pools"]
    return found["player"], found["opposition"]


def story(game):
    return game.tale().partition("Whether he stays.")[2].strip()


# Each lady's Virtue gives her side 2 counters, and a connection gives 3.
@pytest.mark.parametrize(
    ("line", "counters", "told"),
    [
        ("Maria spends 3 wine: Aoi sings", (5, 2), "Aoi sings."),
        ("Tom puts two cups against her, Ume coughs", (2, 4), "Ume coughs."),
        ("Tom spends 2 wine for Ume: she coughs", (2, 4), "Ume coughs."),
        ("Aoi tunes the long strings and spends one wine", (3, 2), "Aoi tunes the long strings."),
        ("Ume hums a rude song (spending 1 wine)", (2, 3), "Ume hums a rude song."),
        ("Ume spends all her wine and drops her fan", (2, 7), "Ume drops her fan."),
        ("Aoi spends 1 wine to play again", (3, 2), "Aoi tries to play again."),
        ("Aoi spends 1 wine on a new robe", (3, 2), "Aoi makes use of a new robe."),
        ("Priya spends 2 wine to help Aoi: a bell rings", (4, 2), "A bell rings."),
        ("Lady Kaede spends 2 wine against Aoi", (2, 4), ""),
        ("Tom brings in the Captain, who lies", (2, 5), "The Captain lies."),
        ("bring in Hakuga: he nods", (5, 2), "Master Hakuga nods."),
        (
            "Maria spends 1 wine and brings in Hakuga, who nods",
            (6, 2),
            "Hakuga nods.",
        ),
        ("Tom says that rain begins", (2, 2), "Rain begins."),
        ('Ume (Tom): "Is it dawn?"', (2, 2), 'Ume asks, "Is it dawn?"'),
        ("Aoi pours a cup for her guest", (2, 2), "Aoi pours a cup for her guest."),
        ("Ume brings in the tea", (2, 2), "Ume brings in the tea."),
        ("Priya helps with 2 wine, holding the fan", (4, 2), "Lady Kaede helps, holding the fan."),
        ("Aoi spends 1 wine, bowing low", (3, 2), "Aoi tries bowing low."),
        ('The Abbot: "who is there?"', (2, 2), 'The Abbot asks, "Who is there?"'),
        ("ume: I hide the letter", (2, 2), 'In Ume\'s words, "I hide the letter."'),
        ("Tom spends 3 against", (2, 5), ""),
        ("Aoi spends 3 days at home", (2, 2), "Aoi spends 3 days at home."),
        ("Maria: I spend 1 wine and sing", (3, 2), 'In Aoi\'s words, "I sing."'),
        ("Tom plays the Captain: he frowns", (2, 5), "Captain Tadanobu frowns."),
        ("Aoi uses the flute", (2, 2), "Aoi uses the flute."),
        ("ume - bows low", (2, 2), "Ume bows low."),
        ("Priya gives 3 wine to Aoi: she lends a fan", (5, 2), "Lady Kaede lends a fan."),
        ("Ume spends 3 wine for Aoi: she relents", (5, 2), "Ume relents."),
        ("Tom spends 4: Ume sneezes", (2, 6), "Ume sneezes."),
        ("+tadanobu sends word at once", (2, 5), "Captain Tadanobu sends word at once."),
        ("ume: sends word at once", (2, 2), "Ume sends word at once."),
        ("Aoi spends 1 wine: for once she is plain", (3, 2), "For once Aoi is plain."),
        ("Aoi spends 1 wine, for once she is plain", (3, 2), "For once Aoi is plain."),
        (
            "Priya spends 1 wine to help Aoi: she slips her a verse",
            (3, 2),
            "Lady Kaede slips Aoi a verse.",
        ),
        ("+tadanobu the Captain frowns", (2, 5), "The Captain frowns."),
        ("Ume yawns behind her sleeve, 2 wine against", (2, 4), "Ume yawns behind her sleeve."),
        ("Captain Tadanobu laughs -3", (2, 5), "Captain Tadanobu laughs."),
        (
            "Priya spends 2 wine to help Aoi by waking him",
            (4, 2),
            "Lady Kaede helps Aoi by waking him.",
        ),
        ("Aoi plays Hakuga a tune", (2, 2), "Aoi plays Hakuga a tune."),
        ("Tom brings in the Captain, who fled", (2, 5), "The Captain fled."),
        (
            "Tom brings in the Captain, stamping and bawling",
            (2, 5),
            "The Captain is stamping and bawling.",
        ),
        (
            "Tom brings in the Captain, whose men bar the way",
            (2, 5),
            "The Captain's men bar the way.",
        ),
        (
            "Tom brings in the Captain with a letter",
            (2, 5),
            "The Captain is there with a letter.",
        ),
        (
            "Aoi spends 2 wine: at last she gives him the flute",
            (4, 2),
            "At last Aoi gives him the flute.",
        ),
        (
            "Aoi spends 2 wine: too proud to stay, she leaves",
            (4, 2),
            "Too proud to stay, Aoi leaves.",
        ),
        ("Aoi spends 2 wine: the nurse says she is ill", (4, 2), "The nurse says she is ill."),
        ("The Captain wakes. Tom brings him in.", (2, 5), "The Captain wakes."),
        ("Ume spends her last 5 wine: she replies", (2, 7), "Ume replies."),
        ("Ume and Kaede each spend 2 wine against her: they hide it", (2, 6), "They hide it."),
        (
            "Aoi brings in Hakuga and the Captain, who both listen",
            (5, 5),
            "Hakuga and the Captain both listen.",
        ),
        ("Aoi tunes up and spends 1 wine to play", (3, 2), "Aoi tunes up and tries to play."),
        ("Priya brings in Aoi's teacher, who nods", (5, 2), "Aoi's teacher nods."),
        ("Priya passes", (2, 2), ""),
        (
            "Aoi spends 2 wine: the string gives her the note she lacked",
            (4, 2),
            "The string gives Aoi the note she lacked.",
        ),
        (
            "Aoi spends 2 wine: with her last breath she sings",
            (4, 2),
            "With her last breath Aoi sings.",
        ),
        (
            "Maria brings in Hakuga. For once he says nothing.",
            (5, 2),
            "For once Master Hakuga says nothing.",
        ),
        ("Aoi recites her poem and spends 4 wine on it", (6, 2), "Aoi recites her poem."),
        ("Aoi saves her wine and merely fidgets", (2, 2), "Aoi merely fidgets."),
        (
            "Tom brings in Tadanobu: his letter arrives",
            (2, 5),
            "Captain Tadanobu's letter arrives.",
        ),
        ("Aoi doesn't spend any wine, she just smiles", (2, 2), "Aoi just smiles."),
        ('Tom brings in Tadanobu. "Halt," he says.', (2, 5), '"Halt," Captain Tadanobu says.'),
        ("Maria brings in the memory of Hakuga", (5, 2), "And there is the memory of Hakuga."),
        ("Aoi: A note arrives: write to me", (2, 2), "A note arrives: write to me."),
        ("Ume spends 2 wine blaming the cat", (2, 4), "Ume tries blaming the cat."),
        ("The Captain laughs (Tom brings him in)", (2, 5), "The Captain laughs."),
        (
            "Tom brings in Tadanobu. It was his poem.",
            (2, 5),
            "It was his poem. (Captain Tadanobu)",
        ),
        (
            "Aoi brings in Hakuga and the Captain: they quarrel",
            (5, 5),
            "Master Hakuga takes Aoi's side, while Captain Tadanobu works against her. "
            "They quarrel.",
        ),
        ("Maria brings in the teacher, who nods", (5, 2), "The teacher nods."),
        (
            "Aoi spends 2 wine because she is afraid",
            (4, 2),
            "Aoi does her best because she is afraid.",
        ),
        (
            "Aoi spends 2 wine so that he will stay",
            (4, 2),
            "Aoi does her best so that he will stay.",
        ),
        ("Aoi, trembling, spends 2 wine and begins", (4, 2), "Aoi, trembling, begins."),
        (
            "Priya spends 1 wine for Aoi and whispers the line to her",
            (3, 2),
            "Lady Kaede whispers the line to Aoi.",
        ),
        ("Maria brings in Hakuga on her side: he nods", (5, 2), "Master Hakuga nods."),
        ("Maria brings in Hakuga (+3): he nods", (5, 2), "Master Hakuga nods."),
        ("Tom brings Tadanobu in: he sneers", (2, 5), "Captain Tadanobu sneers."),
        ("Tom brings in Tadanobu as a witness", (2, 5), "Tadanobu is there as a witness."),
        (
            "Tom brings in Tadanobu, and spends 2 wine: he sneers",
            (2, 7),
            "Captain Tadanobu sneers.",
        ),
    ],
)
def test_a_sentence_plays_what_it_says_and_the_tale_has_only_its_story(scene, line, counters, told):
    scene.play(line)
    assert (pools(scene), story(scene)) == (counters, told)


def test_an_onlooker_is_asked_which_side_her_wine_is_on(scene):
    assert "Which side is that wine on?" in scene.play("Priya spends 2 wine: rain falls", "against")
    assert pools(scene) == (2, 4)


def test_a_connection_who_is_only_named_plays_nothing_and_the_table_is_told(scene):
    assert "Master Hakuga is only named" in scene.play("Hakuga coughs outside")
    assert pools(scene) == (2, 2)


@pytest.mark.parametrize(
    "line", ["Tom lights a lantern", "let's take a break", "nobody spends anything"]
)
def test_words_to_the_table_are_not_kept_as_story_unasked(scene, line):
    assert "Nothing was saved" in scene.play(line)
    assert story(scene) == ""


@pytest.mark.parametrize(
    "line", ["ok that's the end of the scene", "End the scene.", "let's wrap up", "finish scene"]
)
def test_a_host_ends_a_scene(scene, line):
    scene.play(line)
    assert scene["scene"]["closing"] and story(scene) == ""


@pytest.mark.parametrize("line", ["Aoi confronts Ume", "with Tom", "her nemesis", "ume"])
def test_a_host_says_who_shares_a_scene(table, line):
    table.play(line)
    assert (table["scene"]["active"], table["scene"]["supporting"]) == ("aoi", "ume")


def test_a_longer_sentence_is_only_offered_as_a_scene(table):
    assert "begin Aoi's scene with Ume" in table.play("Aoi finds Ume asleep in the garden")
    assert "scene" not in table("status") or not table("status")["scene"]


@pytest.mark.parametrize("line", ["Aoi accuses Ume", "accuse ume", "Maria tries an accusation"])
def test_a_host_says_which_change_is_attempted(feast, line):
    game = feast(**PLAYERS)
    game.play(line, "The Abbot")
    scene = game["scene"]
    assert (scene["active"], scene["change"], scene["person"]) == ("aoi", "accusation", "The Abbot")


def test_everyone_passes(feast):
    game = feast()
    game.play("everyone passes")
    assert len(game["festivals"]) == 1


# Four ladies have five rounds of four toasts. Each begins with 5 wine, and two games give 10.
@pytest.mark.parametrize(
    ("line", "wine"),
    [("5 each", [20, 20]), ("Maria 8, Tom two, nami 5, Kaede 5", [23, 17])],
)
def test_a_host_shares_out_the_toasts(court, line, wine):
    game = court(turn=1, **PLAYERS)
    game.play("", "", "", "", "t", line, "")
    assert [game["characters"][id]["wine"] for id in ("aoi", "ume")] == wine


def test_the_cast_explains_a_shared_patron_once(court):
    known = {"connections": {"Hakuga, her teacher": "creative", "Enemy": "destructive"}}
    game = court(order=ORDER, aoi=known, ume=known)
    game("say Snow falls")
    assert (game.tale().count("Hakuga"), game.tale().count("her teacher")) == (2, 1)


def test_she_is_given_a_name_only_where_the_last_sentence_was_about_someone_else(scene):
    scene.play("Aoi lifts the blind", "aoi: she sighs", "ume: she smiles")
    assert story(scene) == "Aoi lifts the blind. She sighs. Ume smiles."


def test_a_slash_with_a_space_on_one_side_ends_a_line_of_a_poem():
    assert as_verse("too soon/ the thread snaps /pearls") == "too soon\nthe thread snaps\npearls"


@pytest.mark.parametrize(
    ("person", "text", "told"),
    [
        ("Lady Akiko", "She is waiting", "Lady Akiko is waiting"),
        ("The Mistress", "she bars his path", "The Mistress bars his path"),
        ("Akiko", "she bows to him", "she bows to him"),
        ("The Regent", "she kneels", "she kneels"),
    ],
)
def test_she_is_the_connection_unless_that_is_a_man(person, text, told):
    assert done_by(person, text) == told


def test_pass_is_the_pass_of_the_lady_whose_turn_it_is(feast):
    assert "ume may attempt a change" in feast().play("pass")


def test_a_stray_word_after_a_connection_is_no_story(scene):
    scene.play("Maria brings in Hakuga too")
    assert pools(scene) == (5, 2) and "Too" not in story(scene)


def test_wine_after_a_quotation_is_offered(scene):
    assert "play 2 of Aoi's wine" in scene.play('"Tell him," says Aoi, and spends 2 wine')
    assert story(scene) == ""


@pytest.mark.parametrize("line", ["Actually make that 2 wine", "sorry, Aoi spends 2 wine"])
def test_a_correction_plays_no_more_wine(scene, line):
    assert "type `undo`" in scene.play("aoi +3", line)
    assert pools(scene) == (5, 2)


def test_a_side_is_chosen_by_its_lady(scene):
    scene.play("Priya spends 2 wine", "Aoi's")
    assert pools(scene) == (4, 2)


def test_a_sentence_at_a_festival_names_the_connection(feast):
    game = feast(**PLAYERS)
    game.play("Aoi seduces Prince Atsu", "")
    assert (game["scene"]["person"], game["scene"].get("situation")) == ("Prince Atsu", None)


def test_skipping_the_poetry_asks_nothing(court):
    game = court(turn=1)
    game.play("", "", "", "", "let's skip the poetry")
    assert game["characters"]["aoi"]["wine"] == 20


def test_a_step_is_taken_by_the_name_before_its_colon(court):
    game = court(turn=1)
    game.play("", "", "", "", "Lonely Moon")
    assert game["party"][0]["game"] == "lonely-moon"


def test_cups_that_stay_in_the_story_are_counted_in_words(scene):
    scene.play("Aoi drinks 1 cup and sings", "1")
    assert (pools(scene), story(scene)) == ((3, 2), "Aoi drinks a cup and sings.")


def test_a_title_names_a_connection():
    assert named_in("The Dowager frowns", "Empress Dowager Senshi")
    assert not named_in("The Empress Teishi frowns", "Empress Dowager Senshi")


def test_a_name_alone_is_offered_as_the_next_lady(heian):
    heian("new city-of-the-moon --player Aoi --player Ume -c new.yaml")
    assert "add a lady called Umeko" in heian("play -c new.yaml", stdin="Umeko\n").out


@pytest.mark.parametrize("line", ["nam -2 it rains", "Nam spends 2 wine: it rains"])
def test_a_player_s_whole_name_comes_before_the_start_of_a_lady_s(court, line):
    game = court(order=ORDER, ume={"player": "Nam"})
    game("deal open --active aoi --supporting ume --stake Favour")
    game.play(line)
    assert [game["characters"][id]["wine"] for id in ("ume", "nami")] == [3, 5]


def test_a_player_who_brings_in_a_stranger_is_told_the_connections(scene):
    assert "Bring in Master Hakuga or Captain Tadanobu." in scene.play("Tom brings in the abbot")


def test_a_word_of_someone_s_description_does_not_name_him():
    critic = "Lord Tadanobu, a critic who never forgets a bad line"
    assert named_in("The critic sneers", critic) and not named_in("He reads her worst line", critic)


@pytest.mark.parametrize(
    ("person", "name"),
    [
        ("Her uncle Masahiro, who has gambled away her dowry", "Masahiro"),
        ("Her uncle, the Minister of the Left", "The Minister of the Left"),
        ("Her old tutor, the monk Jakuren", "The monk Jakuren"),
        ("her uncle, who drinks", "Aoi's uncle"),
        ("Her cousin of Uji", "Aoi's cousin of Uji"),
    ],
)
def test_the_others_know_a_connection_by_name_and_never_by_description(person, name):
    assert known_as(Lady(name="Aoi"), person) == name


def test_a_scene_that_is_too_small_for_her_destiny_says_so(table):
    # In the last round, with 3 other ladies' scenes to share, 4 + 3 + 3 is 10 and 4 + 1 + 3 is not.
    table("sheet set . festivals [goto,shinko]")
    table.edit("aoi", miyabi=4)
    labels = {step["label"].split()[3]: step["label"] for step in table("next")["steps"][:3]}
    assert "too little" in labels["companion"] and "too little" not in labels["nemesis"]


def test_two_amounts_of_wine_in_a_line_play_neither(scene):
    assert "two amounts" in scene.play("Aoi spends 2 wine and 1 more for luck: she sings")
    assert pools(scene) == (2, 2)


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        ("She reads until dawn", "She reads until dawn."),
        ("He falls in, and I fish him out", "He falls in, and I fish him out. (as Aoi tells it)"),
    ],
)
def test_an_ending_is_told_as_typed_with_no_guess_at_who_is_meant(scene, ending, told):
    scene("deal --outcome won")
    scene.play(f"aoi: {ending}")
    assert story(scene).startswith(told)


def test_someone_new_at_a_festival_is_introduced_whole():
    aim = opening("Aoi", "", "Ume", "humiliation", "Tadanobu, head of the Bureau")[-1]
    assert aim.text == "Aoi sets out to shame Ume before Tadanobu, head of the Bureau."
