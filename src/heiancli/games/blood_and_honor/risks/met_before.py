"""Someone with no sheet keeps the dice of their last roll, so `aki strikes assassin` is enough."""

import re
from collections.abc import Iterator
from itertools import islice

from heiancli.core.prompter import Maybe, ShortForm, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.plainer_blows import BLOW, plainer_blow
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.short_form import ANY_WEAPON

# About one fight. A guard from an hour ago is likely another man.
_RECENT_ENTRIES = 120
_MEETS = re.compile(rf" (?:(?:vs|against|{BLOW}) |joins$)")


def with_known_dice(world: World, line: TypedLine) -> TypedLine:
    """A sentence is left alone, since its words may be kept as story."""
    head = line.plain.partition(":")[0]
    if world.mass_murder or not head[:1].islower() or not _MEETS.search(head):
        return line
    if plainer := plainer_blow(world, line, head):
        return with_known_dice(world, plainer)
    for name, dice, weapon in _met(line):
        own = rf"(?i)(?:^|(?<=vs )|(?<=against )|(?<=[st,d] ))((?:the )?{re.escape(name)})"
        after = rf"vs|and|joins|{BLOW}|[wtr]\d+|no-surprise|(?P<weapon>{ANY_WEAPON})"
        after += r"|honou?r|giri|name|again|with (?!\w+ dice)\w+"
        found = re.search(rf"{own}(?= *$|,(?! \d(?: dice)?$)| [+-]\d| (?:{after})\b)", head)
        if found and not named_in(world, name):
            is_armed = weapon and not found["weapon"] and re.search(f"{BLOW}|joins", head)
            # The 2 of Bandit 2 must not be read as his dice.
            known = f'{dice} called="{name}"' if name[-1].isdecimal() else f"{name.lower()} {dice}"
            known += f" {weapon}" * bool(is_armed)
            return with_known_dice(world, line.spliced(*found.span(1), known))
    return line


def against_them_too(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    """In `aki tackles the thief, strength`, the thief who has just rolled may well resist."""
    if not isinstance(found, Step) or found.command != "risk" or found.asks or ":" in line.plain:
        return found
    for name, dice, _ in () if {"vs", "with"} & {*found.arguments} else _met(line):
        if re.search(rf"(?i)\b{re.escape(name)}\b(?!'s)", str(found.options.get("stake"))):
            contest = found._replace(arguments=[*found.arguments, "vs", dice, f"called={name}"])
            return offer_to_roll(world, contest)._replace(others=[offer_to_roll(world, found)])
    return found


def without_asking_again(
    world: World, line: TypedLine, found: ShortForm | None
) -> ShortForm | None:
    """A sentence's step asks for a stranger's dice, which the last roll may have given."""
    if isinstance(found, Maybe):
        step = without_asking_again(world, line, found.step)
        return found._replace(step=step) if isinstance(step, Step) else found
    if not isinstance(found, Step) or [(a.name, a.option) for a in found.asks] != [("dice", None)]:
        return found
    known = last_dice(line, "".join(map(str, found.arguments[-1:])))
    return found._replace(arguments=[*found.arguments, known], asks=()) if known else found


def last_dice(line: TypedLine, called: str) -> str | None:
    """Those of someone with no sheet who has lately rolled under this name."""
    return next((dice for name, dice, _ in _met(line) if name.lower() == called.lower()), None)


def _met(line: TypedLine) -> Iterator[tuple[str, str, str]]:
    """The name, dice and weapon of each who has lately rolled in this scene with no sheet."""
    for entry in islice(line.latest_first(), _RECENT_ENTRIES):
        if entry.get("move") == "night scene":
            return
        for side in entry.get("action", {}).get("sides", ()):
            if isinstance(side, dict) and side.get("called") and str(side["who"]).isdecimal():
                yield side["called"], side["who"], side.get("weapon", "")
