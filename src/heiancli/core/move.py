"""What a rule is given and what it returns."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from heiancli.core.errors import Forbidden
from heiancli.core.record import EMPTY
from heiancli.core.report import Report

S = TypeVar("S")
T = TypeVar("T")


class Chance(Protocol):
    """The only source of randomness that a rule may use. The order of draws is public."""

    def dice(self, count: int, sides: int = 6, names: Sequence[str] = ()) -> list[int]:
        """Faces from 1 to `sides`. Real dice may be typed as `names`, one for each face."""

    def fudge(self, count: int) -> list[int]:
        """Faces of -1, 0 or 1."""

    def deal(self, count: int) -> list[str]:
        """Cards from a fresh shuffle of as few decks as will do. At most once a move."""

    def pick(self, options: Sequence[T]) -> T:
        """A choice that nobody rolls for at the table, so --rolled doesn't supply it."""

    def shuffled(self, options: Sequence[T]) -> list[T]:
        """The options in an order made by picks."""


class Table:
    """What a rule may ask of the table: chance, and the GM's leave to overrule."""

    def __init__(self, chance: Chance, force: bool = False) -> None:
        self.chance = chance
        self.force = force
        self.overruled: list[str] = []

    def refuse(self, code: str, message: str) -> None:
        """Stops a move that is out of turn or unpaid for, unless the GM forces it."""
        if not self.force:
            raise Forbidden(f"{message} (--force overrules this.)", code)
        self.overruled.append(code)


class Outcome(NamedTuple, Generic[S]):
    """A move, made. All that it holds but `state` and `report` is plain JSON data."""

    state: S
    # The kind of move, such as "risk" or "season build". It selects the judge.
    move: str
    # One sentence, for the journal and the chronicle.
    summary: str
    # The resolved inputs and any house rule used: enough for the judge, with no state.
    given: Mapping[str, Any] = EMPTY
    # Journaled and shown.
    result: Mapping[str, Any] = EMPTY
    # Shown beside `result`, and overriding it, but too bulky or derivable to journal.
    details: Mapping[str, Any] = EMPTY
    # The summary stands in for an empty report.
    report: Report = ()
    # Facts, stakes and poems, for the chronicle.
    story: Sequence[str] = ()
    # Rolled behind the screen: --players leaves the entry out.
    secret: bool = False


Move: TypeAlias = Callable[[S, Table], Outcome[S]]

# Works out a result again from an entry's `given` and its recorded draws. Each key that it
# returns must equal the recorded one.
Judge: TypeAlias = Callable[[Mapping[str, Any], Chance], Mapping[str, Any]]
