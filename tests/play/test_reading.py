"""No line is read as the other kind: commands stay commands, and sentences stay story."""

import random
import re
import shlex

import pytest

from heiancli.cli.commands.play import COMMANDS
from heiancli.cli.routes import all_commands
from heiancli.commandkit.options import Options
from heiancli.core.errors import WrongCall
from heiancli.core.prompter import Doubt, Question, Reply
from heiancli.core.steps import Ask, Choice, Step
from heiancli.play.keyboards import typed_line
from heiancli.play.menu import Menu
from heiancli.play.open_campaign import OpenCampaign
from heiancli.play.reader import Reader
from heiancli.play.readings import Call, Guess, Pick, Press, Short

ARTS = [Choice("dance", "Dance"), Choice("sayo", "Sayo"), Choice("logic", "Logic and rules")]
STORY = [Ask("fact", "A fact"), Ask("poem", "A poem", lines=True, line_count=3)]
SET_FORMS = [
    Ask("wagers", "Wagers", kind="number", min=0, max=7, hidden=True),
    Ask("art", "Her Art", kind="choice", choices=ARTS),
    Ask("arts", "Her Arts", kind="choice", choices=ARTS, picks=2),
    Ask("roll", "The roll", required=False, dice=True, pattern=r"[\d ,]+", example="14"),
    Ask("cards", "The cards", dice=True, example="KH 10S"),
]
WORDS = Ask("sides", "Who fights?", words=True, example="4 vs 3")
RISKS = [
    "hay bea fog vs goro cun",
    "hayate courage",
    "tsu cun hon w2 with hay wis",
    "7 w3 t19 vs 6",
    "goro strikes hay",
    "goro duels tsubaki",
    "hay bea: to win her over, if he can",
    "goro pro survey",
    "tsu cun --secret",
    "Tetsu 4 vs hay cun",
    "Old Tetsu 4 strikes goro",
    "Goro rolls Courage to hold the gate, wagering 2",
    "Hayate tries to calm him with Beauty against Goro's Cunning",
    "hay bea vs a guard with 3 dice",
]
SLIPS = [
    "hay cuo",
    "hay cpu fog",
    "hayate cuorage",
    "hayate beauty fgo",
    "hayte cou",
    "hyate beauty vs goro cunning",
    "hay bea vs",
    "goro strikes hayte",
    "goro stirkes hay",
    "hay bea w",
    "honr compel hayate fog",
    "honor compel",
    "stauts",
    "Stauts",
    "rol 2d6 --secret",
    "7",
]
SUBJECTS = [
    "Samurai of old",
    "Rival clans",
    "Hayate",
    "Gorō",
    "Tsubaki",
    "Goro's horse",
    "He",
    "The abbot",
    "Aoi",
    "Ume",
    "3 ninja",
]
DEEDS = [
    "wins the ferry",
    "wins",
    "is cunning",
    "loses his honor",
    "strikes a bargain",
    "fights bravely",
    "beats the drum",
    "leaves with Goro",
    "won't say “no”",
    'says "wait" -- and waits',
    "owes 3 koku — at least",
    "is #1 at court",
    "has the courage to be wise",
    "was  seen at 10:30",
    "bows: nobody else does",
    "は橋を渡る",
    "asks whose turn it is",
    "takes that back",
    "wonders: what happens if it's a tie?",
]
SPOKEN = [
    "Where is the abbot?",
    "where is the abbot?",
    "how could you?",
    "What happens if it's a tie?",
    "why did the dice betray him?",
    "who will mourn the plum blossom?",
    "is it your turn to weep?",
    "how long the night",
    "back to the capital",
    "Hoops roll down the hill",
]
TO_THE_TOOL = {
    "what happens if it's a tie?": "rules",
    "how do I win": "rules",
    "can I reroll?": "rules",
    "whose turn is it": "status",
    "what do I do now?": "status",
    "how many dice do I have?": "status",
    "oops, take that back": "undo",
    "Take that back": "undo",
    "whoops": "undo",
    "no wait, undo that": "undo",
    "back": "undo",
}


def reader(file, ask=None):
    now = OpenCampaign(Options(campaign=file), COMMANDS).look()
    menu = Menu()
    menu.update(now.steps, by_letter=False)
    question = ask and Question(Step("Ask", "say", asks=[ask]), ask)
    return Reader(COMMANDS, COMMANDS.names(now.game.id), menu, now.prompter, now.state, question)


def as_people_type(line, chance):
    """The line from a phone, a word processor or a Japanese keyboard."""
    first, space, rest = line.partition(" ")
    habits = [
        lambda: line,
        lambda: first.capitalize() + space + rest,
        lambda: f"\ufeff  {line}\u00a0",
        lambda: line.replace(" ", "\u3000"),
        lambda: line.replace(" --", " —"),
        lambda: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in line),
    ]
    return chance.choice(habits)()


def example_lines(names):
    for command in all_commands():
        for example in command.examples if command.name.split()[0] in names else ():
            line = re.sub(r" -c \S+", "", example.removeprefix("heian "))
            if example.startswith("heian ") and not re.search(r"[|<>$]", line):
                yield command, line


@pytest.mark.parametrize("file", ["clan.yaml", "court.yaml", "geisha.yaml"])
def test_every_command_is_a_command_in_every_kind_of_question(heian, file):
    chance, count = random.Random(20), 0
    for ask in [None, *STORY, *SET_FORMS, WORDS]:
        here = reader(file, ask)
        for command, line in example_lines(here.names):
            typed = as_people_type(line, chance)
            reading, count = here.read(typed_line(typed)), count + 1
            if line == "undo":
                assert reading == Press("undo")
                continue
            assert isinstance(reading, Call), (typed, ask, reading)
            assert COMMANDS.route(reading.words)[0] is command
            if not re.search("['\"]", line) and command.text_argument is None:
                assert reading.words == shlex.split(line), typed
    assert count > 500


def test_every_short_form_is_a_risk_in_every_kind_of_question(heian):
    chance = random.Random(21)
    for ask in [None, *STORY, *SET_FORMS]:
        here = reader("clan.yaml", ask)
        for line in RISKS * 3:
            reading = here.read(typed_line(typed := as_people_type(line, chance)))
            assert isinstance(reading, Short), (typed, ask, reading)
            assert reading.step.command in ("risk", "strike", "duel")


@pytest.mark.parametrize("file", ["clan.yaml", "court.yaml", "geisha.yaml"])
def test_a_sentence_is_story_and_is_kept_as_typed(heian, file):
    chance = random.Random(22)
    for ask in STORY:
        here = reader(file, ask)
        for subject in SUBJECTS:
            for deed in DEEDS:
                line = f"{subject} {deed}{chance.choice(['', '.', '!', '…'])}"
                line = chance.choice([line, line.lower()])
                assert here.read(typed_line(line)) == Reply(line)


@pytest.mark.parametrize("file", ["clan.yaml", "court.yaml", "geisha.yaml"])
def test_a_question_inside_the_story_is_story(heian, file):
    for ask in STORY:
        here = reader(file, ask)
        for line in SPOKEN:
            assert here.read(typed_line(line)) == Reply(line)
        for line in TO_THE_TOOL:
            assert here.read(typed_line(f'"{line}')) == Reply(line)


@pytest.mark.parametrize("file", ["clan.yaml", "court.yaml", "geisha.yaml"])
def test_a_line_said_to_the_tool_is_never_story(heian, file):
    chance = random.Random(24)
    for ask in STORY:
        here = reader(file, ask)
        for line, meant in TO_THE_TOOL.items():
            for typed in (line, f"{chance.choice(['wait', 'wait,'])} {line}\u00a0"):
                reading = here.read(typed_line(typed))
                assert isinstance(reading, Guess), typed
                assert (reading.reading[0] if meant == "undo" else reading.reading[0][0]) == meant


def test_the_words_of_an_open_step_offer_that_step(heian):
    heian("deal open --active aoi --supporting ume --force -c court.yaml")
    here = reader("court.yaml", STORY[0])
    ending = Step("Aoi calls for the end of the scene", "deal add")
    here.menu.update([ending], by_letter=False)
    for line in ("end scene", "End the scene.", "call for the end"):
        assert here.read(typed_line(line)).reading == Pick(ending)
    for line in ("the end of summer", "Aoi calls for her maid", "The scene is a garden"):
        assert here.read(typed_line(line)) == Reply(line)
    assert here.read(typed_line("how much wine do I have?")).reading == Call(["status"])
    assert here.read(typed_line("aoi: how could you?")) == Reply("how could you?")


@pytest.mark.parametrize("name", ["Mori", "Sayo", "Nest", "Hayate", "Rolf"])
def test_a_name_is_story(heian, name):
    assert reader("clan.yaml", STORY[0]).read(typed_line(name)) == Reply(name)


@pytest.mark.parametrize("line", SLIPS)
def test_a_slip_is_never_story(heian, line):
    reading = reader("clan.yaml", STORY[0]).read(typed_line(line))
    assert isinstance(reading, Doubt | Short)


@pytest.mark.parametrize(
    ("line", "story"),
    [
        ('"status', "status"),
        ("“hay bea fog", "hay bea fog"),
        ('"Run," she said', '"Run," she said'),
        ("“Night falls”", "“Night falls”"),
    ],
)
def test_a_quotation_mark_makes_story(heian, line, story):
    assert reader("clan.yaml", STORY[0]).read(typed_line(line)) == Reply(story)


@pytest.mark.parametrize(
    ("file", "opening", "lines"),
    [
        (
            "court.yaml",
            "deal open --active aoi --supporting ume --force",
            ["ume +2 a bell", "+all"],
        ),
        ("geisha.yaml", "mizuage roll --rolled m,m,d,s,e", ["k 12 = mc", "r 34", "s none"]),
        ("clan.yaml", "status", ["npc Rokuro pro4 cun2: owes the abbot"]),
        (
            "clan.yaml",
            "status",
            [
                *(
                    "honor +1 goro: for the rescue",
                    "honor -1 goro",
                    "glory +2 goro",
                    "compel hay fog",
                ),
                *("hay detail: The abbot is my uncle", "injure goro 2", "heal goro", "kill goro"),
                *("tag goro Drunk", "scene The beach", "note: He is lying", "show goro"),
                *("goro strikes hay", "assassin 4 knife strikes hay", "goro duels hay"),
            ],
        ),
    ],
)
def test_the_other_short_forms_work_in_every_kind_of_question(heian, file, opening, lines):
    heian(f"{opening} -c {file}")
    chance = random.Random(23)
    for ask in [None, *STORY, *SET_FORMS]:
        here = reader(file, ask)
        for line in lines * 3:
            reading = here.read(typed_line(typed := as_people_type(line, chance)))
            assert isinstance(reading, Short), (typed, ask, reading)


def test_a_slash_never_makes_story(heian):
    here = reader("clan.yaml", STORY[0])
    assert here.read(typed_line("／ｓｔａｔｕｓ")) == Call(["status"])
    for line in ("/Hayate wins the ferry", "/Snow falls"):
        with pytest.raises(WrongCall):
            here.read(typed_line(line))


@pytest.mark.parametrize(
    ("ask", "line", "answer"),
    [
        (0, "３", "3"),
        (0, "3.", "3"),
        (1, "Da", "dance"),
        (1, "sa", "sayo"),
        (2, "３、１", "logic,dance"),
        (3, "４　４　１", "4 4 1"),
    ],
)
def test_a_valid_answer_comes_first(heian, ask, line, answer):
    assert reader("clan.yaml", SET_FORMS[ask]).read(typed_line(line)) == Reply(answer)


@pytest.mark.parametrize(("line", "words"), [("log", ["log"]), ("rules", ["rules"])])
def test_a_command_is_not_taken_for_the_abbreviation_of_a_choice(heian, line, words):
    assert reader("clan.yaml", SET_FORMS[1]).read(typed_line(line)) == Call(words)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("say Goro's  horse won't \"cross\" #1", ["say", "Goro's  horse won't \"cross\" #1"]),
        ("Say It’s a trap —secret", ["say", "It’s a trap", "--secret"]),
        ("say --secret so -- they say", ["say", "--secret", "so -- they say"]),
        ("say -- --force is an option", ["say", "--", "--force is an option"]),
        ("say He waits —alone", ["say", "He waits —alone"]),
        ("honor detail hay The abbot's mine.", ["honor", "detail", "hay", "The abbot's mine."]),
        ("roll 2d6 --note “Gorō’s luck”", ["roll", "2d6", "--note", "Gorō’s luck"]),
        ("amend 1 --text His name is Jinbei", ["amend", "1", "--text", "His name is Jinbei"]),
        ("Sheet show hay.", ["sheet", "show", "hay"]),
        ("heian say 'Snow falls.'", ["say", "Snow falls."]),
    ],
)
def test_a_command_s_text_is_kept_as_typed(heian, line, words):
    assert reader("clan.yaml").read(typed_line(line)) == Call(words)


@pytest.mark.parametrize("line", ["say It is a trap --secert", "say use --force with care"])
def test_an_option_is_never_saved_as_part_of_the_text(heian, line):
    assert isinstance(reader("clan.yaml").read(typed_line(line)), Doubt)
