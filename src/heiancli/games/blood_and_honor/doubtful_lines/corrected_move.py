"""An Injury, or some Honor or Glory, that was given wrongly: `oops, that was rank 2`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from heiancli.core.names import COUNT, digits
from heiancli.core.prompter import Maybe, Several, TypedLine
from heiancli.core.steps import UNDO, Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World

_OFFERS = {
    "strike injure": "give {who} a rank {count} Injury",
    "honor gain": "have {who} gain {count} Honor",
    "honor lose": "have {who} lose {count} Honor",
    "honor glory": "award {who} {count} Glory",
}
_DENIED = re.compile(r"\b(?:not|instead of) (?:rank )?\w+")


def corrected_move(
    world: World, line: TypedLine, latest_first: Iterable[Mapping[str, Any]]
) -> Maybe | None:
    """Makes the last move again, with the number or the person that the line gives."""
    entry = next(iter(latest_first), None)
    if entry is None or entry["move"] not in _OFFERS or "action" not in entry:
        return None
    action, text = entry["action"], _DENIED.sub("", line.plain)
    # A blow that was defended against has more to it than its rank.
    blow = action.get("blow", {})
    if action.keys() - {"who", "blow", "points"} or blow.keys() - {"rank"}:
        return None
    old = action["who"], str(blow.get("rank") or action.get("points", 1))
    counts, ids = re.findall(rf"\b{COUNT}\b", text.lower()), named_in(world, text)
    who, count = ids[0] if ids else old[0], digits(counts[0]) if counts else old[1]
    if counts[1:] or ids[1:] or (who, count) == old:
        return None
    options = {key: entry.get(key) for key in ("secret", "say", "note")}
    again = Several([Step("Make it again", entry["move"], [who, count], options)])
    name = world.name_of(who) if who in world.samurai else world.clan_name(who)
    offer = f"take that back, and {_OFFERS[entry['move']].format(who=name, count=count)}"
    return Maybe(UNDO, offer, "`undo`, and the move again", again)
