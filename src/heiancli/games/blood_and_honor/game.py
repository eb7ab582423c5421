"""Blood & Honor, as the commands that serve every game see it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from heiancli.core.finding import Check
from heiancli.core.game import Topic
from heiancli.core.move import Judge, Table
from heiancli.games.blood_and_honor.model import World


class BloodAndHonor:
    id = "blood-and-honor"
    title = "Blood & Honor"
    designer = "John Wick"
    revision = 1
    model = World
    rosters: Sequence[str] = ("samurai", "clans")

    def start(self, blank: World, players: Sequence[str], random: bool, table: Table) -> World:
        return blank

    def when(self, state: World) -> str:
        return f"Year {state.calendar.year}, {state.calendar.season}"

    def checks(self) -> Sequence[Check]:
        return ()

    def judges(self) -> Mapping[str, Judge]:
        return {}

    def topics(self) -> Sequence[Topic]:
        return ()

    def catalogues(self) -> Mapping[str, Collection[str]]:
        return {}


GAME: Any = BloodAndHonor()
