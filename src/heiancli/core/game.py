"""What the commands that serve every game may ask of one."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from heiancli.core.finding import Check
from heiancli.core.move import Judge, Outcome, Table
from heiancli.core.record import Campaign, Record
from heiancli.core.report import Grid, View

GAME_IDS = ("blood-and-honor", "city-of-the-moon", "mizuage")

S = TypeVar("S", bound=Campaign)


class Newcomer(NamedTuple):
    """A person to add. `choices` is the game's `newcomer` record, as the user filled it in.

    With `random`, the id and the name may be empty, and the game chooses them.
    """

    id: str
    name: str
    choices: Any
    random: bool = False


class Topic(NamedTuple):
    """A rule, a catalogue entry or a ruling, for `heian rules` and the manual's tables."""

    id: str
    title: str
    text: str
    # The chapter or catalogue that it is listed under.
    group: str
    command: str = ""
    # Ours, not the designer's.
    ruling: bool = False
    house_rule: str = ""


class Game(Protocol[S]):
    id: str
    title: str
    designer: str
    # The revision of the rules. Raise it when a judge would give an old entry a new result.
    revision: int
    model: type[S]
    # The top-level maps that `sheet` addresses by id. The first holds the people.
    rosters: Sequence[str]
    # The fields that `sheet add` takes, all optional.
    newcomer: type[Record]

    def start(self, blank: S, players: Sequence[str], random: bool, table: Table) -> S:
        """The state of a new file, from one that holds only its title, seed and house rules."""

    def when(self, state: S) -> str:
        """The season or turn, under which the chronicle lists a move made now."""

    def status(self, state: S) -> View:
        """What is due, what is left, and the command to type."""

    def sheet(self, state: S, roster: str | None, id: str | None) -> View:
        """One sheet, or with no id the whole game's. The result adds to the stored fields."""

    def listing(self, state: S) -> Grid:
        """A row a person."""

    def add(self, state: S, newcomer: Newcomer, table: Table) -> Outcome[S]: ...

    def remove(self, state: S, roster: str, id: str, table: Table) -> Outcome[S]:
        """Takes someone out, with all that refers to them."""

    def checks(self) -> Sequence[Check]:
        """Run on every save, and on states with dangling references too."""

    def judges(self) -> Mapping[str, Judge]:
        """A judge for each kind of move whose result follows from dice or cards."""

    def topics(self) -> Sequence[Topic]: ...

    def catalogues(self) -> Mapping[str, Collection[str]]:
        """Slugs for the shell to complete, by the name of the option or argument."""
