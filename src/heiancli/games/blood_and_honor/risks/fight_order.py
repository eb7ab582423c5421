"""Whose strike is next in a mass murder."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from heiancli.core import parts
from heiancli.core.errors import Forbidden
from heiancli.core.names import both
from heiancli.core.record import record
from heiancli.core.report import Block, Grid, Hints, Text, View
from heiancli.core.results import Result
from heiancli.core.rows import ROWS
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.blood_and_honor.characters.players import is_played
from heiancli.games.blood_and_honor.clans.troops import fighting_rank
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.rolls import Fighter
from heiancli.games.blood_and_honor.risks.open_risk import Open, labels_of, references

JOIN = Step(
    "Begin a fight among many",
    "mass-murder join",
    asks=[
        Ask(
            "fighter",
            "Who fights (a samurai and claims, or: 3 bandits of 4 dice)?",
            words=True,
            example="2 bandits of 3 dice",
        )
    ],
    key="m",
)
NEW_ROUND = Step("Fight on, with a new roll for the order", "mass-murder roll")
END = Step("End the fight", "mass-murder end", key="e", called="fight over stop finish")


@record
class FighterPlace(Result):
    fighter: Annotated[str, "The word that names this fighter."]
    name: Annotated[str, "The fighter's name."]
    initiative: Annotated[int, "The total that sets the order."]
    strikes_left: Annotated[int, "The strikes still to make in this round."]
    fallen: Annotated[bool, "Whether the fighter has fallen."]


@record
class FightOrder(Result):
    order: Annotated[Sequence[FighterPlace], "The fighters, the highest total first.", ROWS]
    due: Annotated[Sequence[str], "Who strikes next: several, if they tied."]


def fighters(world: World) -> tuple[Fighter, ...]:
    if world.mass_murder is None:
        remedy = NEW_ROUND._replace(label="Roll for the order") if world.muster else JOIN
        raise Forbidden("No mass murder is under way.", "no-fight", remedy)
    return world.mass_murder.fighters


def edit_fighter(world: World, index: int, **fields: Any) -> World:
    everyone = list(fighters(world))
    everyone[index] = replace(everyone[index], **fields)
    assert world.mass_murder is not None
    return replace(world, mass_murder=replace(world.mass_murder, fighters=tuple(everyone)))


def place_of(now: Open, side: int) -> int | None:
    """The index in the fight of a side of the open risk."""
    world, party, label = now.world, now.sides[side], now.labels[side]
    if world.mass_murder is None:
        return None
    labels = labels_of(world, fighters(world))
    for index, fighter in enumerate(fighters(world)):
        same = (fighter.who, fighter.troops) == (party.who, party.troops)
        if same and (party.who or labels[index] == label):
            return index
    return None


def fallen(world: World, fighter: Fighter) -> bool:
    if fighter.who is None:
        return fighter.down
    if fighter.troops:
        return not fighting_rank(world, fighter.who)
    return world.samurai[fighter.who].dead


def still_in(world: World) -> list[int]:
    """Those who have neither fallen nor left."""
    return [at for at, each in enumerate(fighters(world)) if not (each.gone or fallen(world, each))]


def strikes_left(world: World, fighter: Fighter) -> int:
    if fallen(world, fighter):
        return int(fighter.dying_blow)
    return 0 if fighter.gone else max(0, fighter.strikes - fighter.made)


def due(world: World) -> list[int]:
    """Those who strike next: more than one if they tied, and so strike at the same moment."""
    standing = still_in(world)
    ready = {
        index: (each.made, -each.initiative)
        for index, each in enumerate(fighters(world))
        if strikes_left(world, each) and any(other != index for other in standing)
    }
    return [index for index, place in ready.items() if place == min(ready.values())]


def _band(world: World, fighter: Fighter) -> str | None:
    """All the Narrator's people are taken for one band, but for those of a players' clan."""
    if fighter.who is None:
        return None
    if clan := world.samurai[fighter.who].clan:
        return None if world.clans[clan].narrator else clan
    return fighter.who if is_played(world, fighter.who) else None


def likely_foes(world: World, index: int) -> list[int]:
    """The one pointed at, and then those of other clans. Anyone may be struck all the same."""
    everyone = fighters(world)
    own, pointed = _band(world, everyone[index]), (everyone[index].target or 0) - 1
    foes = [at for at in still_in(world) if at == pointed or _band(world, everyone[at]) != own]
    return sorted(foes, key=lambda at: at != pointed)


def seems_over(world: World) -> bool:
    """Whether someone is out, and those who remain are likely friends."""
    standing = still_in(world)
    if len(standing) == len(fighters(world)):
        return False
    return not any(likely_foes(world, index) for index in {*standing, *due(world)})


def standing(world: World) -> FightOrder:
    everyone = fighters(world)
    order = [
        FighterPlace(
            fighter=reference,
            name=label,
            initiative=each.initiative,
            strikes_left=strikes_left(world, each),
            fallen=fallen(world, each),
        )
        for each, reference, label in zip(
            everyone, references(everyone), labels_of(world, everyone), strict=True
        )
    ]
    return FightOrder(
        order=sorted(order, key=lambda place: -place.initiative),
        due=[order[index].fighter for index in due(world)],
    )


def strike_step(world: World, index: int) -> Step:
    everyone, foes = fighters(world), likely_foes(world, index)
    labels, names = labels_of(world, everyone), references(everyone)
    targets = [*foes, *(at for at in still_in(world) if at != index and at not in foes)]
    labels = [
        f"{label} ({name})" if labels.count(label) > 1 else label
        for label, name in zip(labels, names, strict=True)
    ]
    # An opponent is read as words, so one whose id isn't a plain word goes by its place.
    words = [n if re.fullmatch(r"\w[\w.-]*", n) else str(at) for at, n in enumerate(names, 1)]
    # A target is offered as the default only if it was pointed at, or is the only foe.
    chosen = everyone[index].target == targets[0] + 1 or (len(targets) == 1 and bool(foes))
    tied = [labels[at] for at in due(world) if at != index]
    label = f"{labels[index]} strikes" + (f", at the same moment as {both(tied)}" if tied else "")
    ask = Ask(
        "target",
        f"{label}. At whom?",
        kind="choice",
        option="against",
        choices=[Choice(words[at], labels[at]) for at in targets],
        default=words[targets[0]] if chosen else None,
        teach="A fighter may also pass, or flee.",
    )
    return Step(label, "mass-murder strike", [names[index]], who=everyone[index].who, asks=[ask])


def next_step(world: World) -> Block:
    if not (ready := due(world)):
        return Hints([END] if seems_over(world) else [NEW_ROUND, END])
    step, pointed = strike_step(world, ready[0]), fighters(world)[ready[0]].target
    if pointed and pointed - 1 in still_in(world):
        step = step._replace(asks=())
    return Hints([END, step] if seems_over(world) else [step])


def order_grid(world: World) -> Grid:
    gone = {
        name
        for name, each in zip(references(fighters(world)), fighters(world), strict=True)
        if each.gone
    }
    rows: list[list[Text | int]] = []
    for each in standing(world).order:
        fate = " (fallen)" if each.fallen else " (gone)" if each.fighter in gone else ""
        rows.append([each.name + fate, each.initiative, each.strikes_left])
    return Grid(["In order", "Initiative", "Strikes left"], rows)


def view(world: World) -> View[FightOrder]:
    return View(standing(world), [order_grid(world), next_step(world)])


ORDER = parts.view(lambda world: [order_grid(world)] if world.mass_murder else [])
NEXT_STRIKE = parts.view(lambda world: [next_step(world)] if world.mass_murder else [])
