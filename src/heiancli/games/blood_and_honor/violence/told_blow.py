"""Story that is told while a blow is undecided. Words alone would leave the loser standing."""

import re

from heiancli.core.prompter import Maybe, Several, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.shorthand import reads_as_sentence
from heiancli.games.blood_and_honor.violence.blow_words import (
    injury_of_any_rank,
    put_out,
    wound_of_no_sheet,
)
from heiancli.games.blood_and_honor.violence.outcomes import loser_first
from heiancli.games.blood_and_honor.violence.steps import blows

_HURT = re.compile(r"(?i)\b(?:rank|wound|injur|hurt|graz|alive|knock|senseless|unconscious|spares)")
_BOTH_HIT = re.compile(
    r"(?i)\bboth (?:\w+ )?(?:hit|die|fall|cut|struck|land)|\b(?:kill|cut|hit) each other"
)
_ONLY_A_RULING = re.compile(r"(?i)(?:they )?(?:are )?both (?:are |get )?hit\W*")


def told_blow(world: World, line: TypedLine) -> Maybe | None:
    """Offers each way for the blow to end, with the sentence as its narration."""
    due = {step.key: step for step in blows(world) if step.due}
    if line.question or world.staged or not {"k", "n"} <= due.keys() or not reads_as_sentence(line):
        return None
    if " spends " in line.plain or (line.plain[0].islower() and line.plain.endswith("?")):
        return None
    now = opened(world)
    if now.risk.told or any(side.narrated for side in now.sides):
        return None
    if _BOTH_HIT.search(line.plain) and (both_hit := _both_hit(world, line)):
        return both_hit
    if now.rolled.victor is None:
        return _after_a_tie(world, line, due["n"])
    loser = loser_first(now.rolled.victor)[0]
    lesser = []
    if id := now.sheet(loser):
        lesser.append(_only_injured(world, id, line))
    elif world.mass_murder:
        lesser.append(put_out(world, now.references[loser], line))
    lesser += filter(None, [wound_of_no_sheet(world, now.labels[loser], line)])
    hit, miss = (with_options(due[key], say=line.typed) for key in "kn")
    landed = Maybe(hit, f"land that blow, so that {hit.label}", "k")
    first, *rest = [*lesser, landed] if _HURT.search(line.plain) else [landed, *lesser]
    return first._replace(others=[*rest, Maybe(miss, "let nobody be hit", "n")])


def _only_injured(world: World, id: str, line: TypedLine) -> Maybe:
    injury = injury_of_any_rank(id, line)
    what = "an Injury" if injury.asks else f"a rank {injury.arguments[1]} Injury"
    return Maybe(injury, f"only give {world.name_of(id)} {what}")


def _after_a_tie(world: World, line: TypedLine, miss: Step) -> Maybe:
    """The Narrator may have either fall, or both, or neither."""
    hits = [step for step in blows(world) if step.command == "spend hit"]
    offers = [
        Maybe(with_options(hit, say=line.typed), f"land a blow, so that {hit.label}")
        for hit in hits
    ]
    offers += filter(None, [_both_hit(world, line)])
    now, named = opened(world), named_in(world, line.plain)
    # Whoever is named last is the likelier to be hurt.
    ids = sorted(now.people, key=lambda id: -named.index(id) if id in named else 1)
    injuries = [_only_injured(world, id, line) for id in ids if id in world.samurai]
    if world.mass_murder:
        injuries += [
            put_out(world, ref, line) for at, ref in enumerate(now.references) if not now.sheet(at)
        ]
    offers = [*injuries, *offers] if _HURT.search(line.plain) else offers
    first, *rest = [*offers, Maybe(with_options(miss, say=line.typed), "let nobody be hit", "n")]
    return first._replace(others=rest)


def _both_hit(world: World, line: TypedLine) -> Maybe | None:
    """The victor is hit first, since that blow is no longer open once the loser's has landed."""
    hits, now = [step for step in blows(world) if step.command == "spend hit"], opened(world)
    if len(hits) != 2:
        return None
    second, first = hits
    told = with_options(first, say=None if _ONLY_A_RULING.fullmatch(line.plain) else line.typed)
    offer = f"land both blows, so that {first.label}; and {second.label}"
    if not (first.asks or second.asks):
        return Maybe(told, offer, "a line for each", Several([second]))
    # A blow with a defence to ask about is read as a line of its own.
    name = now.labels[now.find(str(second.arguments[0]))]
    return Maybe(told, offer, "a line for each", second_line=f"{name} is hit")
