"""A spoken risk that several people take: one each, or one who rolls while the others help."""

from itertools import groupby

from heiancli.core.names import both, possessive
from heiancli.core.prompter import Maybe, Several
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll

HELP_DICE = 2


def a_roll_each(world: World, together: Step) -> Maybe | None:
    words = list(map(str, together.arguments))
    cut = words.index("vs") if "vs" in words else len(words)
    words, foe = words[:cut], words[cut:]
    if "with" not in words or together.asks:
        return None
    sides = [list(own) for is_joint, own in groupby(words, "with".__eq__) if not is_joint]
    names = [both(map(world.name_of, named_in(world, own[0]))) or own[0] for own in sides]
    first, *rest = (
        together._replace(label=f"{possessive(name)} risk", arguments=[*own, *foe])
        for name, own in zip(names, sides, strict=True)
    )
    as_one = without_helpers(world, together) or Maybe(
        together, "roll one risk, in which they work together"
    )
    offer = f"roll a risk each for {both(names)}, one after another"
    others = [as_one]
    if len(sides) == 2 and not foe:
        others.append(
            offer_to_roll(world, together._replace(arguments=[*sides[0], "vs", *sides[1]]))
        )
    return Maybe(first, offer, "a line for each", Several(rest, in_turn=True), others)


def without_helpers(world: World, step: Step) -> Maybe | None:
    """A contest has no helpers, so it offers the Narrator's dice in their place."""
    words = list(map(str, step.arguments))
    if step.command != "risk" or not ("with" in words and "vs" in words[words.index("with") :]):
        return None
    alone = [*words[: words.index("with")], f"+{HELP_DICE}", *words[words.index("vs") :]]
    why = f", with those {HELP_DICE} dice for the help, since in a contest each rolls alone"
    return offer_to_roll(world, step._replace(arguments=alone), why)
