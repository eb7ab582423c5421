"""The path of every roll: set up, gather, roll, leave the risk open, report.

A ruling from bare numbers has no world and loads no sheets, so what reads them is imported late.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from heiancli.core.errors import WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.parts import Part, bookkeeping, display
from heiancli.core.report import Grid, Line
from heiancli.core.results import R, R_co
from heiancli.core.steps import Option
from heiancli.games.blood_and_honor.catalogues.court import Kind
from heiancli.games.blood_and_honor.risks import real_dice, rolling, views
from heiancli.games.blood_and_honor.risks.choices import Choices, Pool, RollAction, Terms
from heiancli.games.blood_and_honor.risks.pools import Setup, W, gathered, looked_up
from heiancli.games.blood_and_honor.risks.results import GivenRoll, Rolled
from heiancli.games.blood_and_honor.risks.roll_rows import risk_rows
from heiancli.games.blood_and_honor.risks.rolling import Roll

if TYPE_CHECKING:
    from heiancli.games.blood_and_honor.model import World
    from heiancli.games.blood_and_honor.model.war import Purpose


class Played(NamedTuple, Generic[W]):
    """A roll that a move may add to before it becomes the Outcome."""

    world: W
    # With their words looked up.
    sides: Sequence[Choices]
    pools: Sequence[Pool]
    rolled: Roll
    stake: str = ""
    news: Sequence[Part] = ()
    # The pools were shown when the risk was opened.
    staged: bool = False
    # It is rolled for war or spies, whose own rules say what comes of it.
    for_purpose: bool = False

    @property
    def labels(self) -> list[str]:
        return [pool.label for pool in self.pools]

    @property
    def result(self) -> Rolled:
        honor = None if self.world is None else {id: c.honor for id, c in self.world.clans.items()}
        whole = rolling.rolled(self.rolled, self.pools)
        return replace(whole, stake=self.stake or None, honor=honor)

    def outcome(
        self,
        kind: MoveKind[Any, Any, R],
        result: R,
        after: Sequence[Part] = (),
        lead: str = "",
        title: str = "",
        ruling: str = "",
    ) -> Outcome[W, R]:
        """`lead` begins the sentence of the ruling, and `title` the tale's paragraph."""
        rolled, labels = self.rolled, self.labels
        ruling = ruling or lead + (views.totals if self.for_purpose else views.ruling)(
            rolled, labels
        )
        parts = [
            *([] if self.for_purpose else views.in_the_tale(rolled, labels, title, self.stake)),
            bookkeeping(ruling)._replace(shown=[views.headline(rolled, ruling)]),
            *self._dice(),
            *self.news,
            *after,
        ]
        given = rolling.given(rolled, self.pools) | ({"stake": self.stake} if self.stake else {})
        people = list(dict.fromkeys(pool.who for pool in self.pools if pool.who))
        return Outcome(self.world, parts, result, given=given, about=people, recorded_as=kind)

    def _dice(self) -> list[Part]:
        grid = views.dice_grid(self.rolled, self.labels)
        if self.for_purpose:
            # What each side keeps is not yet known.
            grid = Grid(grid.header[:-1], [row[:-1] for row in grid.rows])
        if not self.staged:
            own = display(views.tool_rolled(self.pools))
            return [display([grid]), *views.source_parts(self.pools), own]
        brief = self.rolled.kind == "initiative" or views.ruling_says_all(self.rolled)
        return [] if brief else [display([grid])]


class RolledMove(NamedTuple, Generic[R_co]):
    """A move that is decided by a roll, which may be made at once, in stages, or only weighed."""

    kind: MoveKind[Any, RollAction, R_co]
    # Refuses all that can be refused, and draws nothing. A staged risk runs it again at the
    # last throw, on the sides that it returned.
    set_up: Callable[[Any, Sequence[Choices], Terms, Table], Setup[Any]]
    finish: Callable[[Played[Any], Terms], Outcome[Any, R_co]]


def resolve_roll(world: "World | None", action: RollAction, kind: Kind) -> RollAction:
    if world is None:
        return action
    from heiancli.games.blood_and_honor.risks.resolving import resolved_sides

    return action._replace(sides=resolved_sides(world, kind, action.sides))


def _lone_player(world: "World", action: RollAction) -> list[str]:
    from heiancli.games.blood_and_honor.risks.resolving import first_side_alone

    return [] if action.sides[1:] else first_side_alone(world, action.sides)


def roll_kind(
    name: str,
    rule: Callable[[Any, RollAction, Table], Outcome[Any, R]],
    kind: Kind,
    resolve: Callable[[Any, RollAction], RollAction] | None = None,
    continues: Collection[str] = (),
) -> MoveKind[Any, RollAction, R]:
    """The kind of a roll made at once. It rolls for every side, so a player makes it only alone."""
    return MoveKind(
        name,
        RollAction,
        rule,
        resolve=resolve or (lambda world, action: resolve_roll(world, action, kind)),
        about=sheets_named,
        made_by=_lone_player,
        known_to="all",
        details="all",
        given=GivenRoll,
        continues=continues,
        judge=rolling.judge(kind),
        rolls=risk_rows,
    )


def sheets_named(world: "World | None", action: Any) -> list[str]:
    named = dict.fromkeys(side.who.removesuffix(".troops") for side in action.sides)
    return [id for id in named if world and id in world.samurai]


def make(
    move: RolledMove[R], world: W, sides: Sequence[Choices], terms: Terms, table: Table
) -> Outcome[W, R]:
    setup = move.set_up(world, sides, terms, table)
    if world is not None:
        from heiancli.games.blood_and_honor.risks.sheet_pools import require_ranks

        require_ranks(
            setup.world, setup.kind, looked_up(setup.world, setup.kind, setup.sides), table
        )
    paid, sides, pools = gathered(setup, table)
    for side, pool in zip(sides, pools, strict=True):
        if "no-designs" in side.blessing and side.wagers is None and not pool.stake.down:
            table.refuse(
                "wagers-unseen",
                f"I Have No Designs shows {pool.label} the other wagers before {pool.label} makes "
                "one, and this would roll at once.",
                Option("Play it in stages", "open"),
            )
    pools = real_dice.shared_out(pools, table.chance)
    played = play(setup, paid, sides, pools, terms, table)
    return move.finish(played, terms)


def play(
    setup: Setup[Any],
    paid: "World | None",
    sides: Sequence[Choices],
    pools: Sequence[Pool],
    terms: Terms,
    table: Table,
    purpose: "Purpose | None" = None,
    staged: bool = False,
) -> Played[Any]:
    real_dice.require_possible(pools)
    minimum = 0 if paid is None else paid.house_rules.defeated_minimum
    rolled = rolling.roll(setup.kind, [pool.stake for pool in pools], table.chance, minimum)
    stake = terms.stake.strip()
    if paid is None:
        return Played(world=None, sides=sides, pools=pools, rolled=rolled, stake=stake)
    from heiancli.games.blood_and_honor.honor.pool import changes
    from heiancli.games.blood_and_honor.risks import aftermath

    aftermath.require_settled(paid, table)
    world, news = aftermath.leave_open(paid, pools, rolled, stake, purpose)
    news = [*changes(setup.world, paid), *news, *([] if staged else aftermath.unspent(paid))]
    news[:0] = _honor_for_injuries(paid, sides, pools)
    return Played(world, sides, pools, rolled, stake, news, staged, for_purpose=bool(purpose))


def _honor_for_injuries(
    world: "World", sides: Sequence[Choices], pools: Sequence[Pool]
) -> list[Part]:
    """That point can hide the one that was spent on dice, so the table is told of it."""
    taggers = [at for at, p in enumerate(pools) if any(i.source == "injuries" for i in p.items)]
    tagged = (side for at, side in enumerate(sides) if {*taggers} - {at})
    bearers = (world.samurai.get(side.who) for side in tagged)
    if not any(each and each.injuries and each.clan for each in bearers):
        return []
    spent = " A point was spent on dice, too." * any(side.honor for side in sides)
    return [display([Line(f"A tagged Injury earns its bearer's clan 1 Honor.{spent}")])]


def _kind(sides: Sequence[Choices], terms: Terms) -> Kind:
    if terms.survey:
        return "survey"
    return "cooperative" if terms.cooperative else "contested" if sides[1:] else "simple"


def _set_up(world: W, sides: Sequence[Choices], terms: Terms, table: Table) -> Setup[W]:
    if terms.survey and (len(sides) > 1 or sides[0].bare):
        raise WrongCall("A survey is one Hatamoto's risk. Name that samurai, and nobody else.")
    return Setup(world, _kind(sides, terms), sides)


def _finish(played: Played[W], terms: Terms) -> Outcome[W, Rolled]:
    if played.world is None:
        return played.outcome(RISK_KIND, played.result)
    from heiancli.games.blood_and_honor.risks.steps import NEXT

    return played.outcome(RISK_KIND, played.result, after=[NEXT])


def risk(world: Any, action: RollAction, table: Table) -> Outcome[Any, Rolled]:
    return make(RISK, world, action.sides, action.terms, table)


RISK_KIND: MoveKind[Any, RollAction, Rolled] = roll_kind(
    "risk",
    risk,
    "contested",
    resolve=lambda world, action: resolve_roll(world, action, _kind(*action)),
)
RISK: RolledMove[Rolled] = RolledMove(RISK_KIND, _set_up, _finish)
