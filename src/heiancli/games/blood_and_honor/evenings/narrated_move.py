"""A short form with its narration after a colon: `miss: They both slip`."""

from collections.abc import Callable
from contextlib import suppress

from heiancli.core.errors import WrongCall
from heiancli.core.prompter import Maybe, Several, ShortForm, TypedLine, step_in, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.risks.shorthand import is_virtue

_LONGEST_HEAD = 6
# These take no text of their own, such as a stake.
_NARRATED = (
    *("spend hit", "spend miss", "spend break", "spend glory", "strike kill", "night heal"),
    *("mass-murder leave", "mass-murder pass", "mass-murder end", "mass-murder join"),
)
# After these, words in lower case are a reason, which their own readers put in brackets.
_WITH_A_REASON = ("strike injure", "honor gain", "honor lose", "honor glory")


def narrated_move(
    line: TypedLine, read: Callable[[TypedLine], ShortForm | None]
) -> Step | Maybe | Several | None:
    """Only the words before the colon choose the move, and only those after it are story."""
    head, _, rest = line.plain.partition(": ")
    if not rest or len(head.split()) > _LONGEST_HEAD:
        return None
    move, told = None, line.typed[len(head) + 1 :].strip()
    with suppress(WrongCall):
        move = read(line.spliced(len(head), len(line.plain)))
    if isinstance(move, Several) and move.steps and _takes(move.steps[0], told):
        return move._replace(steps=[with_options(move.steps[0], say=told), *move.steps[1:]])
    if not isinstance(move, Step | Maybe) or (step := step_in(move)) is None:
        return None
    if step.command == "claim" and not any(map(is_virtue, head.split())):
        # The reason for some dice is no part of the story.
        return with_options(move, note=told)
    return with_options(move, say=told) if _takes(step, told) else None


def _takes(step: Step, told: str) -> bool:
    return step.command in _NARRATED or (step.command in _WITH_A_REASON and told[0].isupper())
