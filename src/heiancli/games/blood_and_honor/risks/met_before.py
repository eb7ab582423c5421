"""Someone with no sheet keeps the dice of their last roll, so `aki strikes assassin` is enough."""

import re
from collections.abc import Iterator
from itertools import islice

from heiancli.core.names import meant
from heiancli.core.prompter import TypedLine
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.short_form import ANY_WEAPON

# About five rolls. A guard from an hour ago is likely another man.
_RECENT_ENTRIES = 50
_BLOW = r"strikes|attacks|shoots|stabs|duels|fights?"
# In `jiro 2 bandits 3`, the number after his name counts a group.
_NAME_AND_DICE = re.compile(
    rf"\b([a-z]\w+) (\d)(?: dice)?\b(?! wagers?| (?!{_BLOW}|and |vs )\w+ (?:\w+ )?(?:of )?\d)"
)
_MEETS = re.compile(rf" (?:(?:vs|against|{_BLOW}) |joins$)")


def with_known_dice(world: World, line: TypedLine) -> TypedLine:
    """A sentence is left alone, since its words may be kept as story."""
    head = line.plain.partition(":")[0]
    if world.mass_murder or not head[:1].islower() or not _MEETS.search(head):
        return line
    if armed := re.search(rf" (with (?:an?|his|her) )(?:{ANY_WEAPON}) (?:{_BLOW}) ", head):
        return with_known_dice(world, line.spliced(*armed.span(1)))
    if re.search(rf" (?:{_BLOW}) ", head) and (ranked := _from_the_sheet(world, line, head)):
        return with_known_dice(world, ranked)
    for name, dice, weapon in _met(line):
        own = rf"(?i)(?:^|(?<=vs )|(?<=against )|(?<=[st,d] ))((?:the )?{re.escape(name)})"
        after = rf"vs|and|joins|{_BLOW}|[wtr]\d+|no-surprise|(?P<weapon>{ANY_WEAPON})"
        found = re.search(rf"{own}(?= *$|,(?! \d(?: dice)?$)| (?:{after})\b)", head)
        if found and not named_in(world, name):
            is_armed = weapon and not found["weapon"] and re.search(f"{_BLOW}|joins", head)
            known = f"{name.lower()} {dice}" + f" {weapon}" * bool(is_armed)
            return with_known_dice(world, line.spliced(*found.span(1), known))
    return line


def _from_the_sheet(world: World, line: TypedLine, head: str) -> TypedLine | None:
    """In `jiro 3 strikes aki`, the 3 is Jiro's Prowess. Bare dice could take no Injury."""
    for found in _NAME_AND_DICE.finditer(head):
        if len(ids := meant(found[1], world.samurai)) == 1:
            rank = world.samurai[ids[0]].virtues.get("prowess")
            more = int(found[2]) - (rank if isinstance(rank, int) else 0)
            word = f" rank={found[2]}" if rank is None else f" {more:+}" * bool(more)
            return line.spliced(found.end(1), found.end(), word)
    return None


def _met(line: TypedLine) -> Iterator[tuple[str, str, str]]:
    for entry in islice(line.latest_first(), _RECENT_ENTRIES):
        if entry.get("move") == "night scene":
            return
        for side in entry.get("action", {}).get("sides", ()):
            if isinstance(side, dict) and side.get("called") and str(side["who"]).isdecimal():
                yield side["called"], side["who"], side.get("weapon", "")
