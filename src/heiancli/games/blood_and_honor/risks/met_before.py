"""Someone with no sheet keeps the dice of their last roll, so `aki strikes assassin` is enough."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from heiancli.core.names import slug
from heiancli.core.prompter import Maybe, ShortForm, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in, played
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.plainer_blows import BLOW, plainer_blow
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.short_form import ANY_WEAPON
from heiancli.games.blood_and_honor.risks.shorthand import people_called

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


def with_the_last_weapon(
    world: World, line: TypedLine, found: ShortForm | None
) -> ShortForm | None:
    """The Narrator's people keep their weapon for the scene, so a knife never turns to a katana."""
    if isinstance(found, Maybe):
        first, *others = (
            each._replace(step=_armed_as_before(world, line, each.step))
            for each in (found, *found.others)
        )
        return first._replace(others=others)
    return _armed_as_before(world, line, found) if isinstance(found, Step) else found


def _armed_as_before(world: World, line: TypedLine, step: Step) -> Step:
    words = [*map(str, step.arguments)]
    if not line.by_hand or step.command != "strike" or step.asks or words.count("vs") != 1:
        return step
    sides = words[: words.index("vs")], words[words.index("vs") + 1 :]
    for side in filter(None, () if world.mass_murder else sides):
        if not any(re.fullmatch(rf"(?:weapon=)?(?:{ANY_WEAPON})", word) for word in side):
            side += _last_weapon(world, line, side)
    return step._replace(arguments=[*sides[0], "vs", *sides[1]])


def _last_weapon(world: World, line: TypedLine, side: Sequence[str]) -> list[str]:
    called = next((word.removeprefix("called=") for word in side if "called=" in word), side[0])
    ids = [] if called.isdecimal() else people_called(world, called)
    names = {*ids} - {*played(world)} if ids else {slug(called)}
    weapons = (
        each["weapon"]
        for each in _sides_in_the_scene(line)
        if each.get("weapon") and slug(each.get("called") or str(each["who"])) in names
    )
    return [each for each in islice(weapons, 1) if each != "katana" and not called.isdecimal()]


def last_dice(line: TypedLine, called: str) -> str | None:
    """Those of someone with no sheet who has lately rolled under this name."""
    return next((dice for name, dice, _ in _met(line) if name.lower() == called.lower()), None)


def _met(line: TypedLine) -> Iterator[tuple[str, str, str]]:
    """The name, dice and weapon of each who has lately rolled in this scene with no sheet."""
    for side in _sides_in_the_scene(line):
        if side.get("called") and str(side["who"]).isdecimal():
            yield side["called"], side["who"], side.get("weapon", "")


def _sides_in_the_scene(line: TypedLine) -> Iterator[Mapping[str, Any]]:
    for entry in islice(line.latest_first(), _RECENT_ENTRIES):
        if entry.get("move") == "night scene":
            return
        sides = entry.get("action", {}).get("sides", ())
        yield from (side for side in sides if isinstance(side, dict))
