"""An evening at the prompt, typed as a Narrator would say it."""

import pytest

# Hayate has privilege and three wagers.
ROLLED = "hay bea fog w3 t15"
TOLD = [ROLLED, "The gate opens"]


@pytest.fixture
def typed(heian, play):
    return lambda *lines: heian("play -c clan.yaml", stdin="\n".join([*lines, ""])).out


def moves(heian, count=1):
    return [entry["move"] for entry in heian(f"log --last {count} -c clan.yaml --json").lines]


def tale(play, options=""):
    return " ".join(play.text(f"log --tale {options}").replace("|", "").split())


@pytest.mark.parametrize(
    "line",
    [
        "Broken planks wash ashore.",
        "Goro wades into the surf after a body",
        "Goro nods.",
        "goro wades out alone",
        "Night falls",
        "The scene is grim",
        "Honor demands it be fought at dawn",
        "next morning the guards are gone",
        "Goro fights the tide",
        "Show them no mercy",
    ],
)
def test_a_sentence_at_the_menu_is_story(typed, play, line):
    assert "Kept as story." in typed(line)
    assert line in tale(play)


@pytest.mark.parametrize(
    "line",
    ["inventory", "list clans", "goro sneak", "hay cuo to flee", "end the fight", "Goro dies"],
)
def test_a_few_stray_words_are_not_story(typed, play, line):
    typed(line)
    assert line not in tale(play)


def test_a_sentence_after_a_blow_is_story(typed, heian):
    typed("goro w0 t15 strikes 3 w0 t4", "Side 2 dies", "The blade opens his shoulder", "It rains.")
    assert moves(heian, 3) == ["spend hit", "say", "say"]


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("glory", "spend glory"),
        ("Done.", "spend done"),
        ("pass", "spend done"),
        ("no more", "spend done"),
        ("fact It rains", "spend fact"),
        ("Honor demands it be fought at dawn", "spend fact"),
        ("Glory is all that he wants", "spend fact"),
        ("Note: if they stall, send a poem", "note"),
        ("scene The beach at dawn", "night scene"),
        ("night The Ferry", "night"),
        ("night --title The Ferry", "night"),
        ("Begin night 1", "night"),
        ("new adventure: The Ferry", "adventure"),
    ],
)
def test_what_a_line_does_at_the_question_of_a_fact(typed, heian, line, move):
    typed(*TOLD, line)
    assert moves(heian) == [move]


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("Hayate gains 2 honor", "honor gain"),
        ("give hay honor", "honor gain"),
        ("Hayate loses honor.", "honor lose"),
        ("Hayate is away tonight", "night away"),
    ],
)
def test_a_sentence_that_changes_a_sheet_is_that_move(typed, heian, line, move):
    typed(line)
    assert moves(heian) == [move]


def test_a_title_may_begin_with_a_command(typed, play):
    typed("new scene", "Duel at Gull Point", "It rains.")
    assert "Duel at Gull Point It rains." in tale(play)


@pytest.mark.parametrize("line", ["Oda", "show oda", "Show the Oda clan"])
def test_a_clan_is_shown(typed, line):
    assert "The Oda Clan" in typed(line)


def test_a_pending_title_never_ends_a_staged_risk(typed, play):
    typed("new scene", "hay bea fog", "cancel", "The beach at dawn")
    assert play.state["staged"]


def test_a_title_that_was_pending_never_ends_a_risk_rolled_meanwhile(typed, play):
    typed("new scene", ROLLED, "cancel", "The beach at dawn")
    assert play.state["risk"]


def test_the_question_of_a_title_says_that_it_ends_a_rolled_risk(typed):
    shown = typed(ROLLED, "cancel", "Begin a new scene", "cancel")
    assert "title? (This ends the open risk" in shown


def test_a_night_says_what_it_ends(play):
    play("risk hay bea --open")
    assert "That ends the risk not yet thrown." in play.text("night")


def test_being_away_after_the_night_begins_is_as_being_away_from_its_start(play):
    play.set("house_rules.honor_each_night", "refill")
    play("night --absent tsubaki")
    from_start = play.state
    play("undo")
    play("night")
    play("night away tsubaki")
    assert play.state == from_start


@pytest.mark.parametrize(
    "line",
    [
        "hay tsu fights goro 2 bandits of 3 dice",
        "Hayate, Tsubaki and Goro fight two bandits of 3 dice",
        "fight hay,tsu vs goro and 2 bandits of 3",
    ],
)
def test_a_fight_takes_a_list(typed, play, line):
    typed(line)
    names = [side["name"] for side in play["staged.sides"]]
    assert names == ["Hayate", "Tsubaki 椿", "Gorō", "Bandit 1", "Bandit 2"]


def test_a_name_joins_a_fight_that_is_gathering(typed, play):
    typed("mass-murder join goro", "hay, tsu", "", "cancel", "cancel")
    play("mass-murder end")
    typed("mass-murder join goro", "cancel", "hay", "2 bandits of 3 dice")
    assert len(play["muster.fighters"]) == 4


def test_the_prompt_asks_for_the_narrator_s_fighters_and_warns_of_unspent_wagers(typed):
    order = "mass-murder goro w0 t15 vs 3 Thug w0 t12"
    shown = typed(order, "1", "1", "0", "12", "4", "n")
    assert "Thug wagers" in shown and "Thug's roll" in shown
    assert "Thug strikes (leaves unspent: Gorō 1 wager)" in shown


@pytest.mark.parametrize("line", ["npc Lady Sayo of the oda clan bea4", "npc Oda Sayo"])
def test_a_new_person_joins_the_clan_that_is_named(typed, line):
    assert "enters the story, in the Oda clan." in typed(line)


def test_taking_a_risk_keeps_its_number(typed):
    shown = typed("more", "hay bea", "cancel", "more", "abandon", "more")
    numbers = {line.split()[0] for line in shown.splitlines() if "  Take a risk" in line}
    assert len(numbers) == 1


def test_the_recap_reads_as_a_tale(typed, play):
    typed(
        "adventure The Barge",
        "hay bea fog w0 t15 to learn how it sank",
        "He finds auger holes",
        "night Gull Point",
        "scene The beach",
        "4 w0 t12 vs 3 w0 t5",
        "duel goro w0 t15 vs tsu w0 t4",
        "spend hit tsu --defence none",
    )
    told = tale(play, "--night last")
    assert "Night 1: Gull Point (The Barge)" in told
    assert "Hayate sets out to learn how it sank, and wins the roll. He finds auger holes." in told
    assert "now dead" in told
    assert "Someone" not in told and "Duel with" not in told


def test_the_dead_earn_no_honor(play):
    play.set("goro.dead", True)
    assert play.refused("honor gain goro") == "dead"
