"""Someone with no sheet keeps the dice of their last roll, so `aki strikes assassin` is enough."""

import re
from collections.abc import Iterator
from itertools import islice

from heiancli.core.prompter import TypedLine
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World

# About five rolls. A guard from an hour ago is likely another man.
_RECENT_ENTRIES = 50
_BLOW = r"strikes|attacks|shoots|stabs|duels"
_MEETS = re.compile(rf" (?:vs|against|{_BLOW}) ")


def with_known_dice(world: World, line: TypedLine) -> TypedLine:
    """A sentence is left alone, since its words may be kept as story."""
    head = line.plain.partition(":")[0]
    if world.mass_murder or not head[:1].islower() or not _MEETS.search(head):
        return line
    for name, dice, weapon in _met(line):
        own = rf"(?i)(?:^|(?<=vs )|(?<=against )|(?<=s ))((?:the )?{re.escape(name)})"
        found = re.search(rf"{own}(?= *$|,(?! \d)| (?:vs|{_BLOW}|[wtr]\d+|no-surprise)\b)", head)
        if found and not named_in(world, name):
            armed = f" {weapon}" if weapon and re.search(_BLOW, head) else ""
            return line.spliced(*found.span(1), f"{name.lower()} {dice}{armed}")
    return line


def _met(line: TypedLine) -> Iterator[tuple[str, str, str]]:
    for entry in islice(line.latest_first(), _RECENT_ENTRIES):
        if entry.get("move") == "night scene":
            return
        for side in entry.get("action", {}).get("sides", ()):
            if isinstance(side, dict) and side.get("called") and str(side["who"]).isdecimal():
                yield side["called"], side["who"], side.get("weapon", "")
