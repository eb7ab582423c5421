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


# Here the parts are clauses and sentences of their own, with pronouns for both sides.
CONTESTS = [
    "Hayate accuses Goro before the Daimyo",
    "Hayate tries to fool Goro",
    "The bell rings. Hayate hides from Goro",
    "Goro bolts for the gate and Hayate tries to grab him",
]
OWN_VIRTUE = [", beauty", ". Beauty", ". He rolls Beauty", ". That's Beauty", ": his beauty"]
THEIR_POOL = {
    " vs his cunning": ["goro", "cunning"],
    ", Goro resists with cunning": ["goro", "cunning"],
    ". Goro rolls cunning": ["goro", "cunning"],
    " vs his 2 dice": ["2"],
    ", he has 3 dice": ["3"],
    ", the Daimyo resists with 4 dice": ["4"],
    ", contested by 3 dice": ["3"],
    ", he rolls cunning": ["goro", "cunning"],
    ", he's got 3 dice": ["3"],
    " against his three dice": ["3"],
    ", against a 3 dice guard": ["3"],
    ", vs 3d": ["3"],
}
OWN_AMOUNTS = {
    "": [],
    ", he wagers 2": ["w2"],
    ", he sets aside 1": ["w1"],
    ", he'll wager 2": ["w2"],
    ", he isn't wagering": ["w0"],
    ", with a bonus die": ["+1"],
    ", with an honor point": ["honor"],
    ", he spends an honor and gets 2 dice for the receipt": ["+2", "honor"],
    ", and 2 extra dice for the letter": ["+2"],
}


def test_a_contest_in_clauses_is_read_rightly_or_is_among_the_offers(heian):
    chance, world = random.Random(32), reader("clan.yaml").state
    for _ in range(LINES):
        deed, virtue, claim, foe, amount = (
            chance.choice(list(each))
            for each in (CONTESTS, OWN_VIRTUE, CLAIMS, THEIR_POOL, OWN_AMOUNTS)
        )
        line = deed + virtue + claim + foe + amount
        found = any_risk(world, typed_line(line))
        steps = [m.step for m in (found, *found.others)] if isinstance(found, Maybe) else [found]
        own = ["hayate", "beauty", *CLAIMS[claim], *OWN_AMOUNTS[amount]]
        assert (sorted(own), THEIR_POOL[foe]) in map(two_sides, steps), line


def two_sides(step):
    words = [word.lower() for word in step.arguments if not word.startswith("called=")]
    return sorted(words[: words.index("vs")]), words[words.index("vs") + 1 :]
