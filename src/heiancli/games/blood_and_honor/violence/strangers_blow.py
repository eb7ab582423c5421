"""A strike by someone who has no sheet, and whose dice the line leaves out: `archer shoots aki`."""

import re

from heiancli.core.limits import POOL
from heiancli.core.names import abbreviated
from heiancli.core.prompter import TypedLine
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.characters.unnamed import PEOPLE
from heiancli.games.blood_and_honor.model import World

_WEAPONS = {"shoots": "bow", "stabs": "other", "punches": "other"}
_BLOW = re.compile(
    rf"(?:the |an? )?(?P<name>(?:[a-z]+ )?(?:{PEOPLE})) "
    r"(?P<verb>strikes|attacks|shoots|stabs|punches)(?: at)? (?P<target>\w+)"
)


def strangers_blow(world: World, line: TypedLine) -> Step | None:
    found = None if world.mass_murder or world.staged else _BLOW.fullmatch(line.plain)
    targets = abbreviated(found["target"], world.samurai) if found else []
    if not found or len(targets) != 1 or named_in(world, found["name"]):
        return None
    return strike_at(targets[0], found["name"].capitalize(), _WEAPONS.get(found["verb"]))


def strike_at(target: str, name: str, weapon: str | None) -> Step:
    ask = Ask("dice", f"{name} has no sheet. How many dice?", "number", min=0, max=POOL)
    options = {"against": (target,), "weapon": weapon, "open": True}
    return Step("Strike", "strike", [name], options, asks=[ask])
