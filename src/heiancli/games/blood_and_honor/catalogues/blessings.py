"""The twenty-two Blessings of the ancestors."""

from typing import NamedTuple


class Blessing(NamedTuple):
    name: str
    text: str
    # Invoked with the roll itself, as `--blessing SLUG`, and not by `bless`.
    before_roll: bool = False
    # The Virtue of the contest in which it cancels the opponents' wagers.
    cancels: str | None = None


def _cancelling(name: str, virtue: str) -> Blessing:
    text = f"After a contest of {virtue.title()} is rolled, your opponents lose their wagers."
    return Blessing(name, text, cancels=virtue)


BLESSINGS = {
    "no-parents": Blessing("I Have No Parents", "Cancel one loss of Honor."),
    "no-home": Blessing("I Have No Home", "Shrug off another samurai's compel."),
    "no-divine-power": Blessing(
        "I Have No Divine Power", "All who hear your confession take it as sincere."
    ),
    "no-means": _cancelling("I Have No Means", "wisdom"),
    "no-magic-power": Blessing("I Have No Magic Power", "Undo magic that was aimed at you."),
    "no-life-or-death": _cancelling("I Have Neither Life nor Death", "courage"),
    "no-body": _cancelling("I Have No Body", "strength"),
    "no-eyes": _cancelling("I Have No Eyes", "cunning"),
    "no-ears": Blessing("I Have No Ears", "Learn whether what you were just told is a lie."),
    "no-limbs": Blessing(
        "I Have No Limbs", "Your attacker gains no dice for surprise.", before_roll=True
    ),
    "no-laws": Blessing(
        "I Have No Laws", "Having lost a risk, you say who spends the first wager."
    ),
    "no-strategy": Blessing(
        "I Have No Strategy",
        "Your next risk against one target has your Wisdom in free wagers. Someone you tell "
        "gains half.",
    ),
    "no-designs": Blessing(
        "I Have No Designs", "See your opponent's wagers before you choose your own."
    ),
    "no-miracles": Blessing("I Have No Miracles", "Once the dice are down, you spend first."),
    "no-principles": Blessing(
        "I Have No Principles",
        "For one risk your highest and lowest Virtues trade ranks. The weakness stays.",
        before_roll=True,
    ),
    "no-tactics": Blessing("I Have No Tactics", "Once in this risk, spend two wagers running."),
    "no-talent": _cancelling("I Have No Talent", "wisdom"),
    "no-friends": _cancelling("I Have No Friends", "wisdom"),
    "no-enemy": Blessing(
        "I Have No Enemy", "Name a samurai's Aspect: it can't be invoked again this season."
    ),
    "no-armor": Blessing("I Have No Armor", "An Injury just taken drops three ranks."),
    "no-castle": Blessing(
        "I Have No Castle",
        "In a contest of Prowess, give up dice, and one opponent gives up as many.",
        before_roll=True,
    ),
    "no-sword": _cancelling("I Have No Sword", "prowess"),
}
