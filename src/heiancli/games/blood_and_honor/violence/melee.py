"""The strikes of a mass murder, each a contest in its turn."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from heiancli.core.action import PLAYER
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.names import both, either, fold
from heiancli.core.parameters import Input
from heiancli.core.parts import bookkeeping
from heiancli.core.record import record
from heiancli.core.results import SPREAD, Result
from heiancli.core.steps import Option, Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks import fight_order as order
from heiancli.games.blood_and_honor.risks.choices import Choices, RollAction, Terms
from heiancli.games.blood_and_honor.risks.open_risk import find_party, labels_of, opened, references
from heiancli.games.blood_and_honor.risks.play import Played, RolledMove, make, roll_kind
from heiancli.games.blood_and_honor.risks.pools import Setup, looked_up
from heiancli.games.blood_and_honor.risks.resolving import resolved_sides
from heiancli.games.blood_and_honor.violence.groups import group_of
from heiancli.games.blood_and_honor.violence.kept_claims import lasting, recalled
from heiancli.games.blood_and_honor.violence.mass_murder import unasked
from heiancli.games.blood_and_honor.violence.muster import FIGHTER, side_of, the_fighter
from heiancli.games.blood_and_honor.violence.outcomes import offer
from heiancli.games.blood_and_honor.violence.results import Exchange

PASS_STEP = Step("Let the strike go by", "mass-murder pass", called="passes waits holds")


@record
class MeleeStrike(Result):
    exchange: Annotated[Exchange, SPREAD]
    order: Annotated[order.FightOrder, SPREAD]


def _find(world: World, word: str, preferred: Sequence[int]) -> int:
    """A group's name, or its beginning, means the first of them who is `preferred`."""
    everyone = order.fighters(world)
    try:
        return find_party(world, word, everyone)
    except WrongCall as error:
        groups = [fold(group_of(label)) for label in labels_of(world, everyone)]
        meant = {group for group in groups if fold(word) and group.startswith(fold(word))}
        found = [at for at in preferred if {groups[at]} == meant and not everyone[at].who]
        if error.code != "ambiguous-name" or not found:
            raise
        return found[0]


def _named(world: World, side: Choices) -> str:
    """Once set up, a fighter with no sheet is a pool and a name, and no longer a place."""
    return side.called if side.bare and side.called else side.who


def _take_turn(world: World, word: str | None, table: Table) -> tuple[World, int]:
    everyone, ready = order.fighters(world), order.due(world)
    if word is None and not ready:
        raise Forbidden("No strikes are left.", "no-strikes", order.NEW_ROUND)
    index = ready[0] if word is None else _find(world, word, [*ready, *order.still_in(world)])
    labels, fighter = labels_of(world, everyone), everyone[index]
    if index not in order.still_in(world) and not fighter.dying_blow:
        fate = "has left the fight" if fighter.gone else "has fallen"
        raise Forbidden(f"{labels[index]} {fate}, and strikes no more.", "dead")
    if not ready:
        table.refuse(
            "no-strikes", "No strikes are left in this round.", [order.NEW_ROUND, order.END]
        )
    elif index not in ready:
        table.refuse(
            "out-of-turn", f"{either(labels[at] for at in ready)} strikes next.", PASS_STEP
        )
    return order.edit_fighter(world, index, made=fighter.made + 1, dying_blow=False), index


def _target(world: World, index: int, defender: Choices) -> int:
    standing, labels = order.still_in(world), labels_of(world, order.fighters(world))
    others = [at for at in standing if at != index]
    if (target := _find(world, _named(world, defender), others)) == index:
        raise WrongCall(f"{labels[index]} is named twice. Strike someone else.", "same-side")
    if target not in standing:
        left = both(labels[at] for at in standing)
        another = Option("Name another", "against", "WHO")
        raise Forbidden(
            f"{labels[target]} is out of the fight: {left} still stand.", "dead", another
        )
    return target


def _in_fight(world: World, index: int, side: Choices) -> Choices:
    """A side's choices, with who the fight knows it to be."""
    everyone = order.fighters(world)
    known = side_of(everyone[index], references(everyone)[index])
    called = labels_of(world, everyone)[index] if known.bare else side.called
    return side._replace(who=known.who, called=called)


def _set_up(world: World, sides: Sequence[Choices], terms: Terms, table: Table) -> Setup[World]:
    if len(sides) > 2 or terms.cooperative:
        raise Forbidden("Each strike has one target, and no helper.", "two-sides")
    world, index = _take_turn(world, _named(world, sides[0]), table)
    everyone = order.fighters(world)
    if len(sides) < 2 and everyone[index].target is None:
        name_one = Option("Name a target after 'vs', or", "against", "WHO")
        raise WrongCall(f"{labels_of(world, everyone)[index]} points at nobody.", remedy=name_one)
    defender = sides[1] if len(sides) > 1 else Choices(str(everyone[index].target))
    places = (index, _target(world, index, defender))
    typed = [_in_fight(world, index, sides[0]), _in_fight(world, places[1], defender)]
    pair = []
    for at, side in zip(places, looked_up(world, "melee", typed), strict=True):
        side = recalled(world, "melee", side, () if terms.fresh else everyone[at].claims, table)
        weapon = side.weapon or side_of(everyone[at], side.who).weapon
        side = side._replace(weapon=weapon)
        pair.append(side if terms.ask else unasked(world, side))
    return Setup(world, "melee", pair, fallen=[pair[0].who])


def _finish(played: Played[World], terms: Terms) -> Outcome[World, MeleeStrike]:
    now, world = opened(played.world), played.world
    for index, side in enumerate(played.sides):
        place = order.place_of(now, index)
        if place is not None and terms.remember:
            weapon = played.pools[index].weapon
            world = order.edit_fighter(world, place, claims=lasting(side), weapon=weapon)
    played = played._replace(world=world)
    exchange, lines = offer(played)
    result = MeleeStrike(exchange=exchange, order=order.standing(world))
    lead = f"{played.labels[0]} strikes at {played.labels[1]}. "
    return played.outcome(MELEE_KIND, result, after=[*lines, order.NEXT_STRIKE], lead=lead)


def _with_number(world: World, side: Choices) -> Choices:
    """`Bandit 2` is typed as two words, and may have been read as 2 dice called Bandit."""
    if side.bare:
        name, number, rest = side.called, side.who, side._replace(called="")
    else:
        name, number = side.who, "".join(side.words[:1])
        rest = side._replace(words=side.words[1:])
    labels = labels_of(world, order.fighters(world)) if name and number.isdecimal() else ()
    found = [n for n in labels if n.endswith(f" {number}") and fold(n).startswith(fold(name))]
    return rest._replace(who=found[0]) if len(found) == 1 else side


def is_fighter(world: World, side: Choices) -> bool:
    """Whether a side that is typed by name is in the fight that is under way."""
    if world.mass_murder is None:
        return False
    side = _with_number(world, side)
    try:
        index = _find(world, side.called if side.bare else side.who, order.still_in(world))
    except WrongCall as error:
        return error.code == "ambiguous-name"
    return not order.fighters(world)[index].gone


def _resolve(world: World, action: RollAction) -> RollAction:
    names, standing = references(order.fighters(world)), order.still_in(world)
    sides, places = [_with_number(world, side) for side in action.sides], list[int]()
    for side in sides:
        preferred = [at for at in standing if at not in places]
        first = [] if places else order.due(world)
        places.append(_find(world, _named(world, side), [*first, *preferred]))
    pointed = order.fighters(world)[places[0]].target
    if len(sides) == 1 and pointed is not None:
        sides, places = [*sides, Choices("")], [*places, pointed - 1]
    typed = [_in_fight(world, at, side) for at, side in zip(places, sides, strict=True)]
    found = zip(places, resolved_sides(world, "melee", typed), strict=True)
    return action._replace(
        sides=tuple(side._replace(who=names[at], called="") for at, side in found)
    )


def strike(world: World, action: RollAction, table: Table) -> Outcome[World, MeleeStrike]:
    return make(MELEE, world, action.sides, action.terms, table)


MELEE_KIND: MoveKind[Any, RollAction, MeleeStrike] = roll_kind(
    "mass-murder strike", strike, "melee", resolve=_resolve, continues=("mass_murder",)
)
MELEE: RolledMove[MeleeStrike] = RolledMove(MELEE_KIND, _set_up, _finish)


class PassStrike(NamedTuple):
    who: Annotated[
        str | None, Input("Default: whoever is next.", word="WHO", argument=True), FIGHTER, PLAYER
    ] = None


def _resolve_pass(world: World, action: PassStrike) -> PassStrike:
    names, ready = references(order.fighters(world)), order.due(world)
    if action.who is None:
        return PassStrike(names[ready[0]] if ready else None)
    return PassStrike(names[_find(world, action.who, [*ready, *order.still_in(world)])])


def pass_strike(world: World, action: PassStrike, table: Table) -> Outcome[World, order.FightOrder]:
    world, index = _take_turn(world, action.who, table)
    everyone = order.fighters(world)
    said = bookkeeping(f"{labels_of(world, everyone)[index]} lets a strike go by.")
    given = {"who": references(everyone)[index]}
    return Outcome(world, [said, order.NEXT_STRIKE], order.standing(world), given=given)


PASS = MoveKind(
    "mass-murder pass",
    PassStrike,
    pass_strike,
    resolve=_resolve_pass,
    about=the_fighter,
    made_by="owner",
    known_to="all",
    details="all",
    continues=("mass_murder",),
)
