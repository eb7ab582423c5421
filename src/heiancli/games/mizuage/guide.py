"""What a player who has never read the book needs to know, at the moment that it matters."""

from typing import NamedTuple

from heiancli.games.mizuage.dice import HAND, SKILLS
from heiancli.games.mizuage.ledger import is_competitive, is_cooperative, name_of, rules_of
from heiancli.games.mizuage.model import Ledger
from heiancli.games.mizuage.rules import (
    COOPERATIVE_COINS,
    DEBT_LIMIT,
    FIRST_AGE,
    FORGIVEN,
    GEISHA_AGE,
    GRADUATION_LEVEL,
    LEVELS_A_COIN,
    MASTERY_LEVEL,
    Mat,
    ending,
)

_LAST_MAIKO_AGE = GEISHA_AGE - 1


class Danger(NamedTuple):
    text: str
    # The age after which it is judged. None for the debt limit, which holds at every age.
    age: int | None


def goal(ledger: Ledger) -> str:
    rules, mastery = rules_of(ledger), f"all three skills at {MASTERY_LEVEL}"
    last = max(rules.geisha_ages)
    if is_cooperative(ledger):
        return f"Everyone ends age {last} with {COOPERATIVE_COINS} coins, or {mastery}."
    if is_competitive(ledger):
        return f"End age {last} with the most coins, and no debt. Skill breaks a tie."
    return f"End age {last} with a coin{f', or get {mastery}' if rules.mastery_wins else ''}."


def danger(ledger: Ledger, mat: Mat) -> Danger:
    """The nearest way in which she could lose."""
    last = max(rules_of(ledger).geisha_ages)
    unskilled = not mat.geisha and max(mat.skills) < GRADUATION_LEVEL
    room = DEBT_LIMIT + mat.coins
    if room < HAND and not (unskilled and mat.age == _LAST_MAIKO_AGE) and mat.age < last:
        return Danger(f"She loses if her debt grows by {room + 1}, to over {DEBT_LIMIT}.", age=None)
    if unskilled:
        text = f"She loses unless a skill is at {GRADUATION_LEVEL} when age {_LAST_MAIKO_AGE} ends."
        return Danger(text, _LAST_MAIKO_AGE)
    if not mat.geisha and mat.coins < 0:
        return Danger(f"She loses if her debt grows by {room + 1}, to over {DEBT_LIMIT}.", age=None)
    if mat.coins < 0:
        return Danger(
            f"She loses if still in debt after age {last}. {_on_no_coins(ledger)}".strip(), last
        )
    return Danger(f"She loses if in debt after age {last}. {_on_no_coins(ledger)}".strip(), last)


def _on_no_coins(ledger: Ledger) -> str:
    if is_competitive(ledger):
        return "At 0 coins she stays in."
    return "" if is_cooperative(ledger) else "Just 0 coins is a draw."


def lesson(ledger: Ledger, mat: Mat) -> list[str]:
    """The rules that are new at this point of her life."""
    rules = rules_of(ledger)
    if (mat.age, mat.due) == (FIRST_AGE, "roll"):
        return [
            "You play one woman's life in dice. As a child she trains in three arts and runs up "
            "debt. As a grown geisha, a professional entertainer, her arts earn coins.",
            f"She loses if she ever owes more than {DEBT_LIMIT}, if no skill is at "
            f"{GRADUATION_LEVEL} for her graduation after age {_LAST_MAIKO_AGE}, or if she ends in "
            f"debt. {_on_no_coins(ledger)}".strip(),
            f"Mizuage here means only that graduation. It forgives up to {FORGIVEN} of her debt.",
            "Each turn, roll five dice, reroll any that you wish, and then stop and train.",
        ]
    if mat.due == "ceremony":
        return [
            f"She graduates. Up to {FORGIVEN} of her debt is forgiven, and one skill rises by 1."
        ]
    if _LAST_MAIKO_AGE - 2 <= mat.age <= _LAST_MAIKO_AGE:
        return [
            f"To graduate after age {_LAST_MAIKO_AGE} she needs a skill at {GRADUATION_LEVEL}.",
            f"Graduation then forgives up to {FORGIVEN} of her debt and raises one skill by 1.",
        ]
    if mat.due == "roll":
        return []
    if mat.age == FIRST_AGE:
        return [
            "3, 4 or 5 alike raise that skill by 2, 3 or 4. One of each raises any by 1.",
            "One die in three shows an expense, which costs a coin and can't be rerolled.",
            "So each reroll is a gamble. A service die repays 1 of debt.",
            "When she stops, she may carry unused dice: they start her next turn unrolled.",
        ]
    if mat.age == FIRST_AGE + 1:
        return [
            f"Once she is a geisha, a skill die earns a coin for every {LEVELS_A_COIN} full levels "
            "of its skill. So one high skill pays better than three low ones."
        ]
    if mat.age == min(rules.geisha_ages):
        return [
            f"Now a skill die earns a coin for every {LEVELS_A_COIN} levels of its skill, unless "
            "it trains or is carried. Every set trains one level more than before."
        ]
    return []


_RENOWN = {
    "music": "Guests fell silent when she took up the shamisen.",
    "dance": "People crossed the city to see her dance.",
    "conversation": "No gathering was dull while she was in the room.",
}


def epilogue(ledger: Ledger, id: str, mat: Mat) -> str:
    """A few words on the life that she led, and on what became of her."""
    name, best = name_of(ledger, id), max(mat.skills)
    art = SKILLS[mat.skills.index(best)]
    if not mat.geisha:
        why = "her debts" if mat.coins < -DEBT_LIMIT else "her slow progress"
        return f"At {mat.age}, {name} is sent home for {why}, and never becomes a geisha."
    renown = _RENOWN[art] if best >= MASTERY_LEVEL else f"A few guests remember her {art}."
    fates = {
        "mastery": f"At {mat.age}, {name} has no equal, and pupils come from every province.",
        "coins": f"At {mat.age}, {name} retires to a small house of her own.",
        "even": f"At {mat.age}, {name} retires with her name and nothing else.",
        "debt-limit": f"At {mat.age}, {name} sees her creditors take the last of her kimono.",
    }
    in_debt = f"At {mat.age}, {name} is still working to pay the teahouse."
    return f"{fates.get(ending(rules_of(ledger), mat) or '', in_debt)} {renown}"
