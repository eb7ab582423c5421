"""Lucky's reroll as it is said: `she rerolls the 1 and gets a 5`, or `no reroll`."""

import re

from heiancli.core.prompter import Maybe, Remark, Several, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters import uses
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.steps import rerolls

_REROLLS = re.compile(r"\bre-?roll(?:s|ing)?\b|\buses? (?:h\w+ )?luck|^lucky(?:$|[,:])")
_DECLINES = re.compile(
    r"(?:\b(?:no|not|without)|n't)(?: \w+){0,2} (?:re-?roll|us(?:e|ing) (?:h\w+ )?luck)"
    r"|\blets? (?:it|them|that|the (?:roll|dice|total)) stand\W*$"
)
_NEW_FACES = re.compile(
    r"(?:\b(?:gets?|got|rolls|rolled|as|into|to|for|is|it's|becomes?)|[,:]|\breroll(?= [2-6])) "
    r"((?:an? )?[1-6](?:,?(?: and)? (?:an? )?[1-6])*)$"
)
_ALL_ONES = re.compile(r"\b(?:both|ones|1s|1's|twice)\b")


def reroll_line(world: World, line: TypedLine) -> Step | Several | Maybe | Remark | None:
    text = line.plain.lower().rstrip(".! ")
    if world.staged and _REROLLS.search(text) and _may_reroll(world):
        return Remark("A reroll is offered once every side has thrown, if a 1 shows.")
    # A scene may be called Lucky.
    is_free = line.question is None or line.question.step.command.startswith(("spend", "reroll"))
    if not (world.risk and is_free):
        return None
    if not (steps := rerolls(opened(world))):
        is_asked_for = re.search(r"re-?roll", text) and not _DECLINES.search(text)
        why = (
            "Nothing can be rerolled. Only a Lucky samurai rerolls a 1, before the outcome is told."
        )
        return Remark(why) if is_asked_for else None
    step = next((each for each in steps if each.who in named_in(world, text)), steps[0])

    def with_face(face: str) -> Step:
        return step._replace(arguments=[*step.arguments, face], asks=())

    if _DECLINES.search(text):
        return with_face("no")
    if not _REROLLS.search(text):
        return None
    if found := _NEW_FACES.search(text):
        first, *rest = map(with_face, re.findall(r"\d", found[1]))
        return Several([first, *rest]) if rest else first
    if _ALL_ONES.search(text):
        return Maybe(
            step,
            "reroll two dice that show 1",
            "a line for each",
            second_line=f"{step.who} rerolls",
        )
    return step


def _may_reroll(world: World) -> bool:
    ids = (side.who for side in world.staged.sides) if world.staged else ()
    return any(uses.left(world, id, "reroll") for id in ids if id in world.samurai)
