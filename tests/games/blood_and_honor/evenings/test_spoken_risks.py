"""A spoken risk is put together from known parts, so what it means is known too."""

import random

from heiancli.core.prompter import Maybe
from heiancli.games.blood_and_honor.risks.spoken_risk import any_risk
from heiancli.play.keyboards import typed_line
from tests.play.test_reading import reader

DEEDS = [
    "calms the crowd",
    "pleads with Goro for the boat",
    "rows against the current",
    "bows to the abbot, and waits",
    "reads the name on the gate",
    "finds a way through the fog",
    "hides Goro's letter in the hay",
    "climbs to the second roof",
]
VIRTUE = [
    " with Beauty",
    " using his beauty",
    ", beauty",
    ". Beauty",
    ", rolling Beauty",
    " - beauty",
]
# Each way to say it, and the words that the first side gains by it.
CLAIMS = {
    "": [],
    " and Fog": ["fog"],
    " plus his fog aspect": ["fog"],
    ", invoking Fog": ["fog"],
    " + fog + giri": ["fog", "giri"],
    " and his name": ["name"],
}
AMOUNTS = {
    "": [],
    ", wagering 2": ["w2"],
    ", two wagers": ["w2"],
    ", no wagers": ["w0"],
    ", and spends an honor": ["honor"],
    ", spending an honor for 4 dice": ["honor"],
    ", secretly": ["secret"],
    ", 2 bonus dice": ["+2"],
}
FOES = {
    "": [],
    " against Goro's Cunning": ["goro", "cunning"],
    ", vs Goro cunning": ["goro", "cunning"],
    ", against a guard with 3 dice": ["3", "called=guard"],
    " vs the old monk (4 dice)": ["4", "called=old monk"],
    " vs 5": ["5"],
}
LINES = 400


def test_each_part_goes_to_its_side_and_the_deed_is_the_stake(heian):
    chance, world = random.Random(31), reader("clan.yaml").state
    for _ in range(LINES):
        deed, virtue = chance.choice(DEEDS), chance.choice(VIRTUE)
        claim, amount, foe = (chance.choice(list(each)) for each in (CLAIMS, AMOUNTS, FOES))
        rest = amount + foe if foe[:1] == "," and chance.random() < 0.5 else foe + amount
        line = f"Hayate {deed}{virtue}{claim}{rest}{chance.choice(['', '.'])}"
        found = any_risk(world, typed_line(line))
        step = found.step if isinstance(found, Maybe) else found
        assert step, line
        words = [word.lower() for word in step.arguments]
        # The switch for secrecy may stand on either side.
        own = ["hayate", "beauty", *CLAIMS[claim], *AMOUNTS[amount]]
        expected = [*own, *["vs"] * bool(foe), *FOES[foe]]
        # Bare dice are named for whoever the deed is done to.
        expected += [
            f"called={who}"
            for who in ("abbot", "crowd", "goro")
            if foe == " vs 5" and who in deed.lower().replace(",", "").split()
        ]
        assert [w for w in words if w != "secret"] == [w for w in expected if w != "secret"], line
        assert ("secret" in words) == ("secret" in own), line
        assert step.options["stake"] == f"Hayate {deed}", line
