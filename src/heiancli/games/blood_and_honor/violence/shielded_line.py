"""Who takes a blow: `Goro takes the rank 3 wound for Aki`, or `she takes it`."""

import re

from heiancli.core.prompter import Maybe, Reply, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.characters.uses import office
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.violence.defences import NONE

_SHIELDS = re.compile(
    r"\b(?:bodyguard|yojimbo|in the way|in front of|steps in|shields|instead"
    r"|takes (?:it|the (?:\w+ ){0,2}(?:wound|injury|blow|hit|cut)) for)\b",
    re.IGNORECASE,
)
_UNDEFENDED = re.compile(
    r"(?:no,? )?(?:(?P<who>\S+) (?:just )?(?:takes (?:it|the \w+)|accepts .+|dies|has none)"
    r"|no defen[cs]e|no|nothing|let it land|let (?:him|her) die)\W*"
)


def undefended_line(world: World, line: TypedLine) -> Reply | None:
    """The answer to a question about a defence, where the target takes the blow."""
    if not (line.question and line.question.ask.name == "defence"):
        return None
    found = _UNDEFENDED.fullmatch(line.plain.lower())
    is_target = found and (
        found["who"] in ("he", "she", None)
        or named_in(world, found["who"]) == list(line.question.step.arguments[:1])
    )
    return Reply(NONE) if is_target else None


def shielded_line(world: World, line: TypedLine) -> Maybe | None:
    """With no rank, the line is about a blow, whose own step asks for the defence."""
    named = named_in(world, line.plain) if _SHIELDS.search(line.plain) else []
    guards = [id for id in named if office(world.samurai[id]) == "yojimbo"]
    fighting = opened(world).people if world.risk else []
    wards = [id for id in named if id not in guards[:1]] or [
        id for id in fighting if id in world.samurai and world.samurai[id].clan and id not in guards
    ]
    found = re.search(r"\brank (\d)\b", line.plain)
    if not (guards and wards and found):
        return None
    options = {"taken_by": guards[0], "say": line.typed}
    step = Step("Give an Injury", "strike injure", [wards[0], found[1]], options)
    guard, ward = world.name_of(guards[0]), world.name_of(wards[0])
    return Maybe(step, f"have {guard} take the rank {found[1]} Injury for {ward}, lessened")
