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
# Those that change a sheet. The story around an order, such as `remove the Tag`, is not kept.
_TOLD_FORMS = (injury_line, spoken_blow, flight_line, honor_line)
_ORDERS = (condition_line, untag_line)


def move_in_a_clause(world: World, line: TypedLine) -> Maybe | None:
    """It is only offered, since the rest of the line may change its sense."""
    joints = list(_JOINT.finditer(line.plain))
    tails = [line.spliced(0, joint.end()) for joint in joints]
    heads = [line.spliced(joint.start(), len(line.plain)) for joint in reversed(joints)]
    for clause in (*tails, *heads):
        for read in (*_TOLD_FORMS, *_ORDERS):
            with suppress(WrongCall):
                if offer := _offer(read(world, clause), clause):
                    return offer if read in _ORDERS else with_options(offer, say=line.typed)
    return None


def _offer(found: object, clause: TypedLine) -> Maybe | None:
    words = f"take '{clause.typed.rstrip('.')}' as a move"
    if isinstance(found, Several):
        return Maybe(found.steps[0], words, "those words", Several(found.steps[1:]))
    if isinstance(found, Step):
        return Maybe(found, words, "those words")
    return found if isinstance(found, Maybe) else None
