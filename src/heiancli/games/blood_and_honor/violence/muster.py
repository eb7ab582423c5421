"""Who is in a mass murder: those who join before a roll for the order, and those who leave."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.names import both, fold, plural
from heiancli.core.parameters import Completer, Input
from heiancli.core.parts import bookkeeping, display, story
from heiancli.core.record import record
from heiancli.core.report import Hints, Line
from heiancli.core.results import Result
from heiancli.games.blood_and_honor.clans.troops import fighting_rank
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.rolls import Fighter, Muster
from heiancli.games.blood_and_honor.risks import fight_order as order
from heiancli.games.blood_and_honor.risks import views
from heiancli.games.blood_and_honor.risks.choices import Choices
from heiancli.games.blood_and_honor.risks.open_risk import find_party, labels_of, references
from heiancli.games.blood_and_honor.risks.play import sheets_named
from heiancli.games.blood_and_honor.risks.pools import Setup, gathered
from heiancli.games.blood_and_honor.risks.resolving import resolved_sides, sheet_of, tags_exist
from heiancli.games.blood_and_honor.risks.sheet_pools import with_ranks
from heiancli.games.blood_and_honor.risks.side_names import find_side
from heiancli.games.blood_and_honor.risks.spelling import spelled
from heiancli.games.blood_and_honor.violence.groups import expanded, groups_suggested
from heiancli.games.blood_and_honor.violence.kept_claims import recalled

ROLL = order.NEW_ROUND._replace(label="Roll for the order")


@record
class Mustered(Result):
    fighters: Annotated[Sequence[str], "The words that name all who will roll for the next order."]


def _able(world: World, fighter: Fighter) -> bool:
    if fighter.who and fighter.troops:
        return bool(fighting_rank(world, fighter.who))
    return not order.fallen(world, fighter)


def roster(world: World) -> list[Fighter]:
    """Those who still stand from the last round, and those who have joined since."""
    staying = (
        [order.fighters(world)[at] for at in order.still_in(world)] if world.mass_murder else []
    )
    joined = world.muster.fighters if world.muster else ()
    there = [(each.who, each.troops, each.called) for each in staying if each.who or each.called]
    new = [f for f in joined if _able(world, f) and (f.who, f.troops, f.called) not in there]
    return [*staying, *new]


def side_of(fighter: Fighter, reference: str) -> Choices:
    """What a fight knows of a fighter, claims aside."""
    weapon = None if fighter.weapon == "katana" else fighter.weapon
    if fighter.who is None:
        return Choices(str(fighter.dice), called=fighter.called, weapon=weapon)
    return Choices(reference, weapon=weapon)


def sides_of(world: World, table: Table) -> list[Choices]:
    everyone, sides = roster(world), []
    names, labels = references(everyone), labels_of(world, everyone)
    for index, fighter in enumerate(everyone):
        side = recalled(world, "initiative", side_of(fighter, names[index]), fighter.claims, table)
        if side.at is not None and _pointed(side.at, names, labels) in (None, index):
            table.warn(f"{labels[index]} points at '{side.at}', who is no other fighter.")
            side = side._replace(at=None)
        sides.append(side)
    return sides


def _pointed(word: str, names: Sequence[str], labels: Sequence[str]) -> int | None:
    try:
        return find_side(word, names, labels)
    except WrongCall:
        return None


def _mustered(world: World) -> Mustered:
    return Mustered(fighters=references(roster(world)))


class Join(NamedTuple):
    # Name nobody to say that everyone has joined.
    sides: tuple[Choices, ...]


def _names_used(world: World) -> list[str]:
    return [each.called for each in (world.mass_murder.fighters if world.mass_murder else ())]


def _resolve_join(world: World, action: Join) -> Join:
    everyone = roster(world)
    before = [side_of(*pair) for pair in zip(everyone, references(everyone), strict=True)]
    before = [side for side in before if side.bare or sheet_of(side) in world.samurai]
    taken = [*dict.fromkeys([*filter(None, _names_used(world)), *labels_of(world, everyone)])]
    with groups_suggested():
        sides = resolved_sides(world, "initiative", [*before, *expanded(action.sides, taken)])
    return Join(sides[len(before) :])


def _may_join(world: World, action: Join) -> list[str]:
    """A player joins a fight that the Narrator has begun."""
    if len(action.sides) != 1 or not (world.muster or world.mass_murder):
        return []
    [side], foes = action.sides, [each.who for each in roster(world)]
    sheet = sheet_of(side)
    return [sheet] if sheet and tags_exist(world, side, foes) else []


def join(world: World, action: Join, table: Table) -> Outcome[World, Mustered]:
    if not (new := action.sides):
        return _close(world)
    before, known = sides_of(world, Table(table.chance)), _names_used(world)
    sides = [*before, *new]
    if any(side.total is not None or side.rolled is not None for side in new):
        raise WrongCall("Dice are thrown once everyone has joined. Leave them out here.")
    if twin := next((s.called for s in new if s.called and fold(s.called) in map(fold, known)), ""):
        raise WrongCall(f"{twin} has been in this fight already. Choose another name.", "same-side")
    # Whoever is pointed at may be yet to join.
    setup = Setup(world, "initiative", [side._replace(at=None) for side in sides])
    with groups_suggested():
        pools = gathered(setup, table)[2][len(before) :]
    joining = [
        Fighter(
            who=pool.who,
            troops=pool.troops,
            called=side.called.strip(),
            weapon=pool.weapon,
            dice=int(side.who) if side.bare else 0,
            claims=spelled(side._replace(called="", weapon=None)),
        )
        for side, pool in zip(new, pools, strict=True)
    ]
    is_late = bool(world.mass_murder and order.due(world))
    muster = world.muster or Muster()
    muster = replace(muster, fighters=(*muster.fighters, *joining), closed=False)
    world, verb = replace(world, muster=muster), "join" if pools[1:] or pools[0].troops else "joins"
    parts = [
        bookkeeping(f"{both(pool.label for pool in pools)} {verb} the fight."),
        display([Line(f"Pools: {views.counts(pools)}.")]),
        *views.source_parts(pools),
        display([Line("They take their place with the next roll for the order.")] * is_late),
        display([Hints([ROLL] if len(sides) > 1 else [])]),
    ]
    given = {"fighters": _mustered(world).fighters[len(before) :]}
    return Outcome(with_ranks(world, new, pools), parts, _mustered(world), given=given)


JOIN = MoveKind(
    "mass-murder join",
    Join,
    join,
    resolve=_resolve_join,
    about=sheets_named,
    made_by=_may_join,
    known_to="all",
    details="all",
    continues=("mass_murder", "muster"),
)


def _close(world: World) -> Outcome[World, Mustered]:
    if world.muster is None or len(everyone := roster(world)) < 2:
        raise WrongCall("A mass murder needs two fighters or more.", remedy=order.JOIN)
    world = replace(world, muster=replace(world.muster, closed=True))
    summary = f"The fight has {plural(len(everyone), 'fighter')}."
    return Outcome(world, [bookkeeping(summary), display([Hints([ROLL])])], _mustered(world))


def _fighter_names(world: World) -> dict[str, str]:
    everyone = roster(world)
    return dict(zip(references(everyone), labels_of(world, everyone), strict=True))


FIGHTER = Completer(lambda typed: _fighter_names(world) if (world := typed.state(World)) else ())


def the_fighter(world: World, action: Any) -> list[str]:
    id = (action.who or "").removesuffix(".troops")
    return [id] if id in world.samurai else []


class Leave(NamedTuple):
    who: Annotated[str, Input("A fighter.", word="WHO", argument=True), FIGHTER]


def _present(world: World) -> tuple[Sequence[Fighter], Sequence[Fighter]]:
    """Those of the round under way, and those who have joined for the next."""
    fighting = order.fighters(world) if world.mass_murder or not world.muster else ()
    return fighting, world.muster.fighters if world.muster else ()


def _resolve_leave(world: World, action: Leave) -> Leave:
    everyone = [each for group in _present(world) for each in group]
    return Leave(references(everyone)[find_party(world, action.who, everyone)])


def leave(world: World, action: Leave, table: Table) -> Outcome[World, Mustered]:
    """A fighter flees or stands aside, and loses any strikes that were left."""
    fighting, joined = _present(world)
    everyone = (*fighting, *joined)
    index = find_party(world, action.who, everyone)
    name = labels_of(world, everyone)[index]
    if world.muster and index >= len(fighting):
        rest = tuple(each for at, each in enumerate(joined, len(fighting)) if at != index)
        world = replace(world, muster=replace(world.muster, fighters=rest) if rest else None)
    elif index in order.still_in(world):
        world = order.edit_fighter(world, index, gone=True)
    else:
        raise Forbidden(f"{name} is out of the fight already.", "dead")
    parts = [story(f"{name} leaves the fight."), order.NEXT_STRIKE]
    given = {"who": references(everyone)[index]}
    return Outcome(world, parts, _mustered(world), given=given)


LEAVE = MoveKind(
    "mass-murder leave",
    Leave,
    leave,
    resolve=_resolve_leave,
    about=the_fighter,
    # Leaving escapes every strike that is left, so the Narrator says whether one gets away.
    made_by="narrator",
    known_to="all",
    details="all",
    continues=("mass_murder", "muster"),
)
