"""A sudden attack on one opponent."""

from collections.abc import Sequence
from typing import Any

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.steps import Option, Step
from heiancli.games.blood_and_honor.risks.choices import Choices, Item, RollAction, Terms
from heiancli.games.blood_and_honor.risks.contest import SURPRISE_DICE
from heiancli.games.blood_and_honor.risks.play import Played, RolledMove, make, roll_kind
from heiancli.games.blood_and_honor.risks.pools import Setup, W
from heiancli.games.blood_and_honor.violence.outcomes import offer
from heiancli.games.blood_and_honor.violence.results import Exchange

SURPRISE = Item("surprise", "surprise", dice=SURPRISE_DICE)


def require_two(what: str, sides: Sequence[Choices], helped: bool = False) -> None:
    if helped or len(sides) > 2:
        names = [word for side in sides for word in ("vs", side.who)][1:]
        more = Step("More fight in a mass murder", "mass-murder", names)
        raise Forbidden(f"A {what} is between two, and nobody may join in.", "two-sides", more)
    if len(sides) < 2:
        name_one = Option("Name one after 'vs', or", "against", "WHO")
        raise WrongCall(f"A {what} needs an opponent.", remedy=name_one)


def _set_up(world: W, sides: Sequence[Choices], terms: Terms, table: Table) -> Setup[W]:
    """The first side is the attacker."""
    require_two("strike", sides, terms.cooperative)
    return Setup(world, "strike", sides, {0: SURPRISE} if terms.surprise else {})


def _finish(played: Played[W], terms: Terms) -> Outcome[W, Exchange]:
    exchange, choices = offer(played)
    return played.outcome(STRIKE_KIND, exchange, after=choices, lead="Strike: ")


def strike(world: Any, action: RollAction, table: Table) -> Outcome[Any, Exchange]:
    return make(STRIKE, world, action.sides, action.terms, table)


STRIKE_KIND: MoveKind[Any, RollAction, Exchange] = roll_kind("strike", strike, "strike")
STRIKE: RolledMove[Exchange] = RolledMove(STRIKE_KIND, _set_up, _finish)
