"""A move that is one clause of a longer line: `The lord gives the order. Goro dies.`"""

import re
from collections.abc import Iterator
from contextlib import suppress

from heiancli.core.errors import WrongCall
from heiancli.core.prompter import (
    Maybe,
    Several,
    ShortForm,
    TypedLine,
    followed_by,
    step_in,
    with_options,
)
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.honor.short_forms import honor_line
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.sheets.short_forms import condition_line, untag_line
from heiancli.games.blood_and_honor.violence.blow_words import with_the_loser
from heiancli.games.blood_and_honor.violence.flight_line import flight_line
from heiancli.games.blood_and_honor.violence.injury_line import injury_line
from heiancli.games.blood_and_honor.violence.spoken_blows import spoken_blow

_JOINT = re.compile(r"(?:[.!;,]| -)(?: (?:and|but|so|then))? | (?:and|but|so) ")
_COUNTS_POINTS = re.compile(r"(?i)\d (?:honou?r|glory)\W*$")
_ALSO_A_MOVE = re.compile(r"(?i)\bglory\W*$|^(?:end the fight|the fight is over)")
_HARMS = ("spend hit", "strike injure", "strike kill", "mass-murder leave")
# Those that change a sheet. An order, such as `remove the Tag`, is left out of the story.
_TOLD_FORMS = (injury_line, spoken_blow, flight_line, honor_line)
_ORDERS = (condition_line, untag_line)


def move_in_a_clause(world: World, line: TypedLine) -> Maybe | None:
    """It is only offered, since the rest of the line may change its sense."""
    joints = list(_JOINT.finditer(line.plain))
    end = len(line.plain)
    # Each is a clause, and the rest of the line.
    parts = [(line.spliced(0, at.end()), line.typed[: at.start()]) for at in joints]
    # What follows a bare "and" may finish the first clause, as in "Aki gets 1 glory and Goro 2".
    ends = [at for at in reversed(joints) if at[0] != " and "]
    parts += [(line.spliced(at.start(), end), line.typed[at.end() :]) for at in ends]
    for clause, rest in parts:
        for read in (*_TOLD_FORMS, *_ORDERS):
            with suppress(WrongCall):
                if offer := _offer(read(world, clause), clause):
                    is_left_out = read in _ORDERS or _COUNTS_POINTS.search(clause.plain)
                    return with_options(offer, say=rest if is_left_out else line.typed)
    return None


def _offer(found: object, clause: TypedLine) -> Maybe | None:
    if not isinstance(found, Step | Several):
        return found if isinstance(found, Maybe) else None
    first, *rest = found.steps if isinstance(found, Several) else [found]
    offer = f"{first.label[0].lower()}{first.label[1:]}, as in '{clause.typed.rstrip('.')}'"
    if first.command == "spend hit":
        offer = f"land that blow, so that {first.label}"
    return Maybe(first, offer, "those words", Several(rest))


def with_a_second_move(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    """`Goro dies and Aki takes a rank 3 injury` must not do the first alone."""
    if (step := step_in(found)) is None or step.command not in (*_HARMS, "spend break"):
        return found
    if step.options.get("defence") == "honor":
        # That Honor is the blow's own cost.
        return found
    offer = found if isinstance(found, Maybe) else _offer(step, line)
    if not offer or offer.rest or offer.second_line or offer.then.steps:
        return found
    joints = list(_JOINT.finditer(line.plain))
    starts, ends = (
        [0, *(at.end() for at in joints)],
        [*(at.start() for at in joints), len(line.plain)],
    )
    for start, end in zip(starts, ends, strict=True):
        clause = line.spliced(end, len(line.plain)).spliced(0, start)
        if start and re.match(r"(?:gains|earns|loses|takes|spends|kills) ", clause.plain):
            # In "Aki kills him and gains 1 honor", she is the subject of both.
            clause = clause.spliced(0, 0, f"{line.typed.split()[0]} ")
        is_told = any(_is_another(step, move) for move in _moves_in(world, clause))
        if is_told or (start and _ALSO_A_MOVE.search(clause.plain)):
            # Once a sword is broken no blow is due, and "him" would name nobody.
            named = with_the_loser(world, clause.typed) if step.command == "spend break" else ""
            if start and end == len(line.plain) and step.options.get("say") == line.typed:
                # The last clause is told by its own move.
                offer = with_options(offer, say=line.typed[: joints[-1].start()])
            return followed_by(offer, named or clause.typed)
    return found


def _moves_in(world: World, clause: TypedLine) -> Iterator[Step]:
    for read in _TOLD_FORMS:
        with suppress(WrongCall):
            if offer := _offer(read(world, clause), clause):
                yield from (offer.step, *offer.then.steps)


def _is_another(step: Step, other: Step) -> bool:
    """Two ways of telling one person's harm are one move."""
    if other.command.startswith("honor"):
        return other.command != step.command
    if step.command == "spend break":
        return other.command in _HARMS
    return other.command in _HARMS and [*other.arguments[:1]] != [*step.arguments[:1]]
