"""`build rice farm` or `improve the dojo`, at the `>` line."""

import re

from heiancli.core.names import abbreviated
from heiancli.core.prompter import Maybe, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.clans.officers import which_clan
from heiancli.games.blood_and_honor.clans.shares import kind_name, kinds
from heiancli.games.blood_and_honor.model import World

_WORK = re.compile(r"(build|improve) (?:(?:an?|the|our) )?(.+)")


def building_line(world: World, line: TypedLine) -> Maybe | None:
    """It is only offered, since the line names neither the clan nor the action that pays."""
    found = None if line.question else _WORK.fullmatch(line.plain.lower().rstrip("."))
    named = abbreviated(found[2], kinds(world)) if found else []
    if not (found and len(named) == 1 and world.clans):
        return None
    verb, clan = found[1], which_clan(world, None)
    step = Step(verb.title(), f"season {verb}", named, {"clan": clan})
    work = f"{verb} {'a' if verb == 'build' else 'its'} {kind_name(world, named[0])}"
    offer = f"have {world.clan_name(clan)} {work}, for a Season Action"
    return Maybe(step, offer, f"`season {verb} {named[0]}`")
