"""What is done with privilege and with the kept wagers."""

from collections.abc import Callable, Collection, Sequence
from typing import Annotated, Any, NamedTuple

from heiancli.core.action import PLAYER, A
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import Judge, MoveKind, Outcome, Table
from heiancli.core.names import plural, possessive
from heiancli.core.parameters import Input, in_state
from heiancli.core.parts import Part, bookkeeping, display, words
from heiancli.core.report import Line
from heiancli.core.results import R
from heiancli.core.roll_rows import RowsOfEntry
from heiancli.core.steps import Option, Step
from heiancli.games.blood_and_honor.characters import facts
from heiancli.games.blood_and_honor.characters.actors import Text
from heiancli.games.blood_and_honor.honor.glory import Toward, earn
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks import steps
from heiancli.games.blood_and_honor.risks.aftermath import unspent
from heiancli.games.blood_and_honor.risks.contest import WAGERS_FOR_GLORY
from heiancli.games.blood_and_honor.risks.open_risk import Open, opened, references, standing
from heiancli.games.blood_and_honor.risks.results import Spent

SIDE = in_state(World, lambda world: references(world.risk.sides) if world.risk else ())
By = Annotated[
    str | None,
    Input("A side, by name or number. Default: whoever is next.", word="WHO"),
    SIDE,
    PLAYER,
]


def risk_kind(
    name: str,
    action: type[A],
    rule: Callable[[World, A, Table], Outcome[World, R]],
    *,
    about: Callable[[World, A], Sequence[str]],
    made_by: Callable[[World, A], Collection[str]],
    resolve: Callable[[World, A], A] = lambda world, action: action,
    judge: Judge | None = None,
    rolls: RowsOfEntry | None = None,
) -> MoveKind[World, A, R]:
    """The kind of a move that carries on from the open risk, in front of everyone."""
    return MoveKind(
        name,
        action,
        rule,
        resolve=resolve,
        about=about,
        made_by=made_by,
        known_to="all",
        details="all",
        continues=("risk",),
        judge=judge,
        rolls=rolls,
    )


def everyone(world: World, action: object) -> list[str]:
    return opened(world).people


def the_victor(world: World, action: object) -> list[str]:
    now = opened(world)
    return now.owner(now.rolled.victor)


def _require_table_risk(now: Open) -> None:
    if now.risk.purpose:
        message = "This roll was made for a war or for spies, and its wagers count there."
        raise Forbidden(message, "wrong-risk", Step("See what counts it", "next")).public()


def pay_wagers(now: Open, index: int, count: int, table: Table) -> Open:
    _require_table_risk(now)
    if count > (left := now.left(index)):
        table.refuse(
            "no-wagers",
            f"{now.labels[index]} has {plural(left, 'wager')} left, and this takes {count}.",
            steps.SHOW,
        )
    return now.edit(index, spent=now.sides[index].spent + min(count, left)) if count else now


def _require_turn(now: Open, index: int, table: Table) -> None:
    turn = now.turn
    if now.risk.turn is not None and turn is not None and turn != index and now.left(index):
        table.refuse(
            "out-of-turn",
            f"It is {possessive(now.labels[turn])} turn to spend a wager.",
            steps.PASS,
        )


def _moved_on(now: Open, index: int) -> Open:
    if now.sides[index].twice:
        return now.edit(index, twice=False).change(turn=index + 1)
    return now.change(turn=(index + 1) % len(now.sides) + 1) if len(now.sides) > 1 else now


def _spender(now: Open, word: str | None) -> int:
    if word is not None:
        return now.find(word)
    return now.turn if now.turn is not None else now.rolled.victor or 0


def _with_spender(world: World, action: A) -> A:
    named: Any = action
    now = opened(world)
    resolved: A = named._replace(by=now.references[_spender(now, named.by)])
    return resolved


def _the_spender(world: World, action: Any) -> list[str]:
    now = opened(world)
    return now.owner(_spender(now, action.by))


def _spender_in_turn(world: World, action: Any) -> list[str]:
    """The victor chooses who spends first, so no other player may begin unasked."""
    now = opened(world)
    index = _spender(now, action.by)
    return now.owner(index) if now.risk.turn or now.turn in (None, index) else []


def _made(
    now: Open, index: int | None, parts: Sequence[Part], glory: int | None = None
) -> Outcome[World, Spent]:
    """`index` is None for the Narrator."""
    _require_table_risk(now)
    given: dict[str, str | int] = {}
    if index is not None:
        given = {"who": who} if (who := now.sides[index].who) else {"side": index + 1}
    left = None if index is None else now.left(index)
    result = Spent(glory=glory, wagers_left=left, risk=standing(now))
    return Outcome(now.world, [*parts, steps.NEXT], result, given=given)


def _said(now: Open, index: int | None, text: str, tag: str) -> Part:
    return words(text.strip(), *now.owner(index), tag=tag)


class Done(NamedTuple):
    """Nothing is chosen."""


def done(world: World, action: Done, table: Table) -> Outcome[World, Spent]:
    """Only ends the asking: a wager that is left can still be spent until the next roll."""
    parts = [bookkeeping("The risk is over."), *(part._replace(tag="") for part in unspent(world))]
    return _made(opened(world).change(done=True), index=None, parts=parts)


DONE = risk_kind(
    "spend done",
    Done,
    done,
    about=everyone,
    made_by=lambda world, action: list(filter(None, [steps.last_to_speak(opened(world))])),
)


class First(NamedTuple):
    by: Annotated[str, Input("A side, by name or number.", word="WHO", argument=True), SIDE]


def first(world: World, action: First, table: Table) -> Outcome[World, Spent]:
    now = opened(world)
    index = now.find(action.by)
    if now.risk.turn is not None:
        table.refuse("order-set", "Who spends first is settled, and the turn now goes round.")
    if not now.left(index):
        raise Forbidden(
            f"{now.labels[index]} has no wagers. Name a side that has.", "no-wagers"
        ).public()
    return _made(
        now.change(turn=index + 1), index, [bookkeeping(f"{now.labels[index]} spends first.")]
    )


FIRST = risk_kind(
    "spend first", First, first, resolve=_with_spender, about=_the_spender, made_by=the_victor
)


class Statement(NamedTuple):
    text: Text
    by: By = None


def fact(world: World, action: Statement, table: Table) -> Outcome[World, Spent]:
    now = opened(world)
    index = _spender(now, action.by)
    _require_turn(now, index, table)
    now = _moved_on(pay_wagers(now, index, 1, table), index)
    name = now.labels[index]
    now = opened(facts.add(now.world, action.text, name, "wager"))
    said = _said(now, index, action.text, "fact")
    return _made(now, index, [bookkeeping(f"{name} spends a wager on a fact."), said])


FACT = risk_kind(
    "spend fact",
    Statement,
    fact,
    resolve=_with_spender,
    about=_the_spender,
    made_by=_spender_in_turn,
)


class Pass(NamedTuple):
    by: By = None


def pass_turn(world: World, action: Pass, table: Table) -> Outcome[World, Spent]:
    now = opened(world)
    index = _spender(now, action.by)
    if not now.left(index):
        raise Forbidden(f"{now.labels[index]} has no wagers, and so no turn.", "no-wagers").public()
    _require_turn(now, index, table)
    now = now.change(turn=(index + 1) % len(now.sides) + 1)
    return _made(now, index, [bookkeeping(f"{now.labels[index]} passes, and keeps the wager.")])


PASS = risk_kind(
    "spend pass",
    Pass,
    pass_turn,
    resolve=_with_spender,
    about=_the_spender,
    made_by=_spender_in_turn,
)


class BuyGlory(NamedTuple):
    points: Annotated[
        int,
        Input("Each takes two wagers. Default: 1.", word="POINTS", min=1, argument=True),
        PLAYER,
    ] = 1
    by: By = None
    toward: Toward = None


def glory(world: World, action: BuyGlory, table: Table) -> Outcome[World, Spent]:
    now = opened(world)
    index = _spender(now, action.by)
    if (id := now.sheet(index)) is None:
        raise WrongCall(
            f"{now.labels[index]} has no sheet to hold Glory.",
            remedy=Option("Name another", "by", "WHO"),
        )
    cost = action.points * WAGERS_FOR_GLORY
    world, told = earn(pay_wagers(now, index, cost, table).world, id, action.points, action.toward)
    parts = [
        bookkeeping(f"{now.labels[index]} turns {cost} wagers into {action.points} Glory."),
        bookkeeping(told, id, known_to="private"),
    ]
    return _made(opened(world), index, parts, glory=world.samurai[id].glory)


GLORY = risk_kind(
    "spend glory", BuyGlory, glory, resolve=_with_spender, about=_the_spender, made_by=_the_spender
)


def _teller(now: Open, word: str | None) -> int | None:
    """None is the Narrator, who tells the outcome when nobody has won."""
    if word is not None:
        return now.find(word)
    return None if now.rolled.victor is None else [*now.tellers, now.rolled.victor][0]


def _with_teller(world: World, action: Statement) -> Statement:
    now = opened(world)
    index = _teller(now, action.by)
    return action._replace(by=None if index is None else now.references[index])


def _the_teller(world: World, action: Statement) -> list[str]:
    now = opened(world)
    return now.owner(_teller(now, action.by))


def tell(world: World, action: Statement, table: Table) -> Outcome[World, Spent]:
    """Privilege: the one statement of how the risk turned out, which costs no wager."""
    now = opened(world)
    won, waiting, index = now.rolled.victor, now.tellers, _teller(now, action.by)
    said = [_said(now, index, action.text, "outcome")]
    if now.blow_undecided:
        said.append(display([Line("Nobody has been hit yet, since an outcome lands no blow.")]))
    if index is None:
        now = opened(facts.add(now.change(told=True).world, action.text, "Narrator", "privilege"))
        return _made(now, index=None, parts=[bookkeeping("The Narrator tells the outcome."), *said])
    name = now.labels[index]
    if not now.rolled.verdicts[index].privilege:
        table.refuse("no-privilege", f"{name} has no privilege. A wager can still buy a fact.")
    elif index not in waiting:
        table.refuse("already-told", f"{name} has told the outcome. A wager can add a fact.")
    elif won is not None and won in waiting and index != won:
        table.refuse("out-of-turn", f"{now.labels[won]} rolled highest, and speaks first.")
    now = opened(facts.add(now.edit(index, narrated=True).world, action.text, name, "privilege"))
    return _made(now, index, [bookkeeping(f"{name} tells the outcome."), *said])


OUTCOME = risk_kind(
    "spend outcome", Statement, tell, resolve=_with_teller, about=_the_teller, made_by=_the_teller
)
