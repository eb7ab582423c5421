"""Wagers or throws for sides that aren't being asked yet: `Aki wagers 2, Goro 1`, or `14 to 9`."""

import re

from heiancli.core.errors import WrongCall
from heiancli.core.names import NUMBER_WORDS
from heiancli.core.prompter import Maybe, Remark, Several, TypedLine
from heiancli.core.steps import UNDO, Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import StagedRisk
from heiancli.games.blood_and_honor.risks.contest import DUELS
from heiancli.games.blood_and_honor.risks.staged_steps import waiting
from heiancli.games.blood_and_honor.risks.staging import find_entrant

_VERBS = {"wager": "wagers?|bids?|bets?|w", "throw": "rolls?|rolled|gets|got|throws|t"}
_COUNT = rf"\d+|{'|'.join(NUMBER_WORDS)}"
_CHANGE = re.compile(
    r"(?:(?:actually|no|wait|sorry|oops)\W+)*(?:(?:make|change) (?:that|it)(?: to)? )?"
    rf"(?:(?P<before>{_COUNT}) wagers?"
    rf"|(?:(?P<who>.+?) )??(?:wagers?|w) ?(?:to )?(?P<after>{_COUNT}))(?:,? (?:instead|not \w+))?"
)
_BETWEEN = re.compile(r",? (?:and|to) |[,;/] ?")


def wager_line(world: World, line: TypedLine) -> Step | Several | Remark | Maybe | None:
    staged = world.staged
    steps = (
        {step.arguments[0]: step for step in waiting(staged) if step.arguments} if staged else {}
    )
    command = next((step.command for step in steps.values()), "")
    if not staged or command not in _VERBS:
        return None
    text = line.plain.lower().rstrip(".")
    if changed := _changed_wager(staged, text):
        return changed
    form = rf"(?:(.+?):? )??(?:(?:{_VERBS[command]}) ?)?({_COUNT})(?: wagers?)?"
    # Two bare numbers can only be two wagers, but they may be the faces of one throw.
    bare = command == "wager" and re.fullmatch(r"[\d ]+", text)
    given = [re.fullmatch(form, part) for part in (text.split() if bare else _BETWEEN.split(text))]
    answers = {}
    for place, found in enumerate(given):
        if not found or not (found[1] or len(given) == len(steps) > 1):
            return None
        try:
            side = (
                staged.sides[find_entrant(staged, found[1])].side if found[1] else [*steps][place]
            )
        except WrongCall:
            return None
        answers[side] = NUMBER_WORDS.get(found[2], found[2])
    if staged.kind in DUELS and command == "wager" and len(answers) > len(steps):
        return Remark("A duel has one bid. The larger pool makes it, and the other must match it.")
    if command == "throw" and len(answers) == 1 and not answers.keys() <= steps.keys():
        return Maybe(UNDO, "take back the last move, since those dice are down", "`undo`")
    if len(answers) != len(given) or not answers.keys() <= steps.keys():
        return None
    return Several(
        [steps[side]._replace(arguments=[side, n], asks=()) for side, n in answers.items()]
    )


def _changed_wager(staged: StagedRisk, text: str) -> Step | None:
    """`make that 2 wagers` or `Aki wagers 2`, for a side that has wagered and not yet thrown."""
    if not (found := _CHANGE.fullmatch(text)):
        return None
    # With several sides, the line must say whose wager it is.
    name = found["who"] if found["who"] not in ("he", "she") else None
    try:
        side = staged.sides[find_entrant(staged, name) if name else 0]
    except WrongCall:
        return None
    count = found["before"] or found["after"]
    step = Step("Change a wager", "wager", [side.side, NUMBER_WORDS.get(count, count)])
    return step if side.wagered and (name or not staged.sides[1:]) else None
