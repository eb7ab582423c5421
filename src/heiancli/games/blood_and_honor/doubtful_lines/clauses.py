"""A move that is one clause of a longer line: `The lord gives the order. Goro dies.`"""

import re
from contextlib import suppress

from heiancli.core.errors import WrongCall
from heiancli.core.prompter import Maybe, Several, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.honor.short_forms import honor_line
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.sheets.short_forms import condition_line, untag_line
from heiancli.games.blood_and_honor.violence.spoken_blows import (
    flight_line,
    injury_line,
    spoken_blow,
)

_JOINT = re.compile(r"(?:[.!;,]| -)(?: (?:and|but|so|then))? | (?:but|so) ")
# Those that change a sheet. An order, such as `remove the Tag`, is left out of the story.
_TOLD_FORMS = (injury_line, spoken_blow, flight_line, honor_line)
_ORDERS = (condition_line, untag_line)


def move_in_a_clause(world: World, line: TypedLine) -> Maybe | None:
    """It is only offered, since the rest of the line may change its sense."""
    joints = list(_JOINT.finditer(line.plain))
    end = len(line.plain)
    # Each is a clause, and the rest of the line.
    parts = [(line.spliced(0, at.end()), line.typed[: at.start()]) for at in joints]
    parts += [(line.spliced(at.start(), end), line.typed[at.end() :]) for at in reversed(joints)]
    for clause, rest in parts:
        for read in (*_TOLD_FORMS, *_ORDERS):
            with suppress(WrongCall):
                if offer := _offer(read(world, clause), clause):
                    return with_options(offer, say=rest if read in _ORDERS else line.typed)
    return None


def _offer(found: object, clause: TypedLine) -> Maybe | None:
    if not isinstance(found, Step | Several):
        return found if isinstance(found, Maybe) else None
    first, *rest = found.steps if isinstance(found, Several) else [found]
    offer = f"{first.label[0].lower()}{first.label[1:]}, as in '{clause.typed.rstrip('.')}'"
    if first.command == "spend hit":
        offer = f"land that blow, so that {first.label}"
    return Maybe(first, offer, "those words", Several(rest))
