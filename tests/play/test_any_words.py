"""Whatever words are strung together, the reader gives a reading or a plain refusal."""

import random
from contextlib import suppress

import pytest

from heiancli.core.errors import HeianError
from heiancli.core.names import word_set
from heiancli.core.prompter import Question
from heiancli.play.keyboards import typed_line
from tests.play.test_reading import reader

SMALL = "a an the and with to for on against vs his her he she i : , ( ) 's 0 1 2 two all no ok"
CLAN = """hayate Goro hay bandit courage Cunning fog rolls tries strikes attacks duels fights kills
dies passes spends gains honor glory wager wagers wagering dice injury rank takes heal tag change
npc add secret show w1 t12 +2 him bow roll of using compel rename end night
helps shoots everyone each both reputation secretly survey odds surprise ability edit not ; ."""
COURT = """aoi Ume Lady Sam spends plays brings in calls wine cups connections Patron who says helps
scene stake accuses passes nemesis each +2 -1 +all / " herself by using done"""
GEISHA = "r k s m keep reroll stop train carry trade swap lend music dance both one = mmdse sumi"
LINES = 400
RISK = "risk hayate beauty vs goro cunning"


@pytest.mark.parametrize(
    ("file", "words", "move"),
    [
        ("clan.yaml", CLAN, "status"),
        ("clan.yaml", CLAN, f"{RISK} --open"),
        ("clan.yaml", CLAN, "risk hayate beauty w2 t11 vs goro cunning t7"),
        ("clan.yaml", CLAN, "strike hayate t14 vs goro t5"),
        ("clan.yaml", CLAN, "mass-murder goro t20 vs 2 bandits of 3 dice"),
        ("court.yaml", COURT, "party record"),
        ("court.yaml", COURT, "deal open --active aoi --supporting ume --force"),
        ("geisha.yaml", GEISHA, "mizuage roll --rolled m,m,d,s,e"),
    ],
    ids=range(8),
)
def test_no_line_breaks_the_reader(heian, file, words, move):
    heian(f"{move} -c {file}")
    chance, at_menu, read = random.Random(26), reader(file), 0
    own, small = sorted(word_set(words)), sorted(word_set(SMALL))
    asked = [Question(step, step.asks[0]) for step in at_menu.menu.steps[:3] if step.asks]
    for _ in range(LINES):
        picked = [
            chance.choice(chance.choice([own, own, small])) for _ in range(chance.randint(1, 7))
        ]
        here = at_menu._replace(question=chance.choice([None, *asked]))
        with suppress(HeianError):
            read += here.read(typed_line(" ".join(picked))) is not None
    assert read > LINES // 50
