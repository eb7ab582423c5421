"""Who takes a blow: `Goro takes the rank 3 wound for Aki`, or `she takes it`."""

import re

from heiancli.core.prompter import OOPS, Maybe, Remark, Reply, Several, TypedLine, with_options
from heiancli.core.steps import UNDO, Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.characters.uses import office
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.contest import FIGHTS
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.violence.defences import NONE

TAKES_ANOTHERS = re.compile(
    r"takes (?:the (?:\w+ ){0,2}(?:wound|injury) for|\w+'s (?:wound|injury))"
)
# With these words, the line is about a defence even if it names no Yojimbo.
_DEFENDS = re.compile(
    r"(?i)\b(?:takes the (?:blow|hit|strike|cut)|in front|steps in|armou?r takes"
    rf"|{TAKES_ANOTHERS.pattern})\b"
)
_SHIELDS = re.compile(
    r"\b(?:bodyguard|yojimbo|in the way|in front of|steps in|shields|instead"
    rf"|takes (?:it|the (?:\w+ ){{0,2}}(?:blow|hit|cut)) for|takes it$|{TAKES_ANOTHERS.pattern})\b",
    re.IGNORECASE,
)
TAKES_IT_FOR = re.compile(r"[a-z]\w+ takes it for \w+")
_GUARDS = re.compile(r"\b(?:protects|guards|shields|covers|defends \w+$|steps in|takes the blow)")
_UNDEFENDED = re.compile(
    r"(?:no,? )?(?:(?P<who>\S+) (?:just )?(?:takes (?:it|the \w+)|accepts .+|dies|has none)"
    r"|no(?:ne)?, (?!.*(?:honou?r|guard|troop|sumo|armou?r|takes|wait|meant|undo)).*"
    r"|no defen[cs]e|no|nothing|let it land|let (?:him|her) die)\W*"
)


def undefended_line(world: World, line: TypedLine) -> Reply | None:
    """The answer to a question about a defence, where the target or a Yojimbo takes the blow."""
    if not (line.question and line.question.ask.name == "defence"):
        return None
    choices = [each.value for each in line.question.ask.choices]
    named = named_in(world, line.plain) if tells_of_a_defence(world, line) else []
    if guards := [id for id in named if id in choices]:
        return Reply(guards[0])
    found = _UNDEFENDED.fullmatch(line.plain.lower())
    is_target = found and (
        found["who"] in ("he", "she", None)
        or named_in(world, found["who"]) == list(line.question.step.arguments[:1])
    )
    return Reply(NONE) if is_target else None


def guards_in(world: World, line: TypedLine) -> list[str]:
    """The Yojimbo whom the line says to step in."""
    named = named_in(world, line.plain) if _SHIELDS.search(line.plain) else []
    return [id for id in named if office(world.samurai[id]) == "yojimbo"]


def tells_of_a_defence(world: World, line: TypedLine) -> bool:
    return bool(_DEFENDS.search(line.plain) or guards_in(world, line))


def _narration(line: TypedLine) -> str | None:
    is_to_the_tool = re.search(rf"^{OOPS},|\brank \d|\bability\b|'s injury", line.plain)
    return None if is_to_the_tool or line.is_order else line.typed


def shielded_late(world: World, line: TypedLine) -> Maybe | Several | None:
    """Just after a blow has landed, it is taken back and landed again on the Yojimbo."""
    guards = guards_in(world, line)
    entry = next(iter(line.latest_first()), {}) if guards and not world.staged else {}
    action = entry.get("action", {})
    ward, is_defended = action.get("who"), action.get("named", NONE) != NONE or "defence" in action
    if entry.get("move") not in ("strike injure", "spend hit") or is_defended:
        return None
    if (
        ward not in world.samurai
        or ward in guards
        or {*named_in(world, line.plain)} - {ward, *guards}
    ):
        return None
    *before, last = [*filter(None, (entry.get("say"), _narration(line)))] or [""]
    told = "".join(f"{each.rstrip('.')}. " for each in before) + last
    options = {"taken_by": guards[0], "say": told or None, "secret": entry.get("secret")}
    if entry["move"] == "spend hit":
        again = Step("Land it", "spend hit", [ward], {**options, "wagers": action.get("wagers")})
    elif action.get("blow", {}).keys() == {"rank"}:
        again = Step("Give it", "strike injure", [ward, action["blow"]["rank"]], options)
    else:
        return None
    offer = f"have {world.name_of(guards[0])} take that blow for {world.name_of(ward)}, lessened"
    back = with_options(UNDO, quiet=True)
    if TAKES_IT_FOR.fullmatch(line.plain):
        return Several([back, again])
    return Maybe(back, offer, "`undo`, and the blow again", Several([again]))


def shielded_early(world: World, line: TypedLine) -> Remark | None:
    is_waiting = world.staged and world.staged.kind in FIGHTS
    named = named_in(world, line.plain) if is_waiting and _GUARDS.search(line.plain) else []
    if not any(office(world.samurai[id]) == "yojimbo" for id in named[:1]):
        return None
    return Remark("Roll first. If the blow lands, the prompt asks whether the Yojimbo takes it.")


def shielded_line(world: World, line: TypedLine) -> Maybe | None:
    """With no rank, the line is about a blow, whose own step asks for the defence."""
    named, guards = named_in(world, line.plain), guards_in(world, line)
    fighting = opened(world).people if world.risk else []
    wards = [id for id in named if id not in guards[:1]] or [
        id for id in fighting if id in world.samurai and world.samurai[id].clan and id not in guards
    ]
    found = re.search(r"\brank (\d)\b", line.plain)
    if not (guards and wards and found):
        return None
    options = {"taken_by": guards[0], "say": _narration(line)}
    step = Step("Give an Injury", "strike injure", [wards[0], found[1]], options)
    guard, ward = world.name_of(guards[0]), world.name_of(wards[0])
    return Maybe(step, f"have {guard} take the rank {found[1]} Injury for {ward}, lessened")
