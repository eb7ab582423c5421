"""The open steps around a roll, from every chapter that has a say in it."""

from collections.abc import Iterable, Iterator

from heiancli.core.errors import Forbidden
from heiancli.core.names import matches, slug
from heiancli.core.steps import Ask, Choice, Step, due_first
from heiancli.games.blood_and_honor.characters import players
from heiancli.games.blood_and_honor.magic import steps as magic
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks import staged_steps, staging, tags
from heiancli.games.blood_and_honor.risks import steps as risks
from heiancli.games.blood_and_honor.risks.late_claims import claim_steps
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.resolving import may_begin
from heiancli.games.blood_and_honor.risks.staged_steps import ABANDON
from heiancli.games.blood_and_honor.rolls import staged_move
from heiancli.games.blood_and_honor.violence import steps as violence
from heiancli.games.blood_and_honor.war.staged import awaiting_count


def _keyed(blessings: Iterable[Step]) -> list[Step]:
    """A Blessing in hand gets a key, so that it can be invoked from inside a question."""
    keys = iter("bxz")
    return [step if step.group else step._replace(key=next(keys, "")) for step in blessings]


def while_staged(world: World) -> list[Step]:
    staged = staging.staged_of(world)
    try:
        move = staged_move(world)
    except Forbidden:
        move = None
    if move is None or not staging.still_stands(move, world, staged):
        return [ABANDON._replace(label="Abandon the risk, whose dice have changed", due=True)]
    return [
        *staged_steps.waiting(staged, world),
        *_keyed(magic.with_the_dice(world, move)),
        *claim_steps(move, world),
        *staged_steps.narrators_wagers(staged),
        ABANDON,
    ]


def after_a_roll(world: World) -> list[Step]:
    blessings, blows = _keyed(magic.timely(world)), violence.blows(world)
    told = risks.after_roll(opened(world)) if world.risk else []
    fight = list(violence.fight(world))
    if awaiting_count(world):
        # No new roll can be made until that one is counted.
        fight = []
    elif any(step.due for step in blows) or any(step.direct for step in told):
        # The fight goes on once it has been said who is hit, or what came of a plain risk.
        fight = [step._replace(due=False, direct=False, who=None) for step in fight]
    elif any(world.samurai[step.who].fresh_injury for step in blessings if step.who):
        # The next roll would end the moment for I Have No Armor, so the menu is shown first.
        fight = [step._replace(direct=False) for step in fight]
    first, second = ([step for step in blows if step.due == due] for due in (True, False))
    return due_first([*first, *fight, *told, *blessings, *second])


def _own_risks(world: World, id: str) -> Iterator[Step]:
    """A player's ways to begin, as questions that a form can ask."""
    name = world.name_of(id)
    living = {key: each for key, each in world.samurai.items() if key != id and not each.dead}
    names = [world.name_of(key) for key in living]
    others = [
        # An opponent is read as words, so an id with a space in it goes by its slug.
        Choice(slug(key), f"{label} ({key})" if names.count(label) > 1 else label)
        for key, label in zip(living, names, strict=True)
        if not key.isdecimal() and matches(slug(key), world.samurai) == [key]
    ]
    virtue = staged_steps.virtue_ask(world, id, "With which Virtue?")
    foe = Ask("against", "Against whom?", kind="choice", option="against", choices=others)
    stake = Ask("stake", "What is at stake?", required=False, option="stake")
    step = Step(
        "",
        "risk",
        arguments=[id],
        options={"open": True},
        who=id,
        group="Risk, strike or duel, step by step",
    )
    yield step._replace(label=f"{name} takes a risk", asks=[virtue, stake])
    if others:
        yield step._replace(label=f"{name} takes a risk against someone", asks=[virtue, foe, stake])
        helper = foe._replace(name="with", question="With whom?", option="with")
        yield step._replace(
            label=f"{name} takes a risk with a helper", asks=[virtue, helper, stake]
        )
    if others and not (world.mass_murder or world.muster):
        yield step._replace(label=f"{name} strikes", command="strike", asks=[foe, stake])
        yield step._replace(label=f"{name} fights a duel", command="duel", asks=[foe, stake])


def at_leisure(world: World) -> Iterator[Step]:
    for id in players.present(world):
        if id in world.known_samurai and not id.isdecimal() and may_begin(world, id):
            yield from _own_risks(world, id)
    yield from tags.open_steps(world)


def spoils_staged(before: World, after: World) -> bool:
    """Whether a move has taken away what the staged risk was counted on."""
    if before.staged is None or after.staged != before.staged:
        return False
    move = staged_move(before)
    stood, stands = (staging.still_stands(move, world, before.staged) for world in (before, after))
    return stood and not stands
