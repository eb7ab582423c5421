"""Blood & Honor, as the commands that serve every game see it.

Every move loads this module, so what a move doesn't need is imported where it is used.
"""

from collections.abc import Collection, Mapping, Sequence

from heiancli.core.finding import Check
from heiancli.core.game import Game, Newcomer, Topic
from heiancli.core.move import Judge, Outcome, Table
from heiancli.core.record import Record
from heiancli.core.report import Grid, View
from heiancli.games.blood_and_honor.checks import CHECKS
from heiancli.games.blood_and_honor.creation.recruit import Recruit
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.years import parts


class BloodAndHonor:
    id = "blood-and-honor"
    title = "Blood & Honor"
    designer = "John Wick"
    revision = 1
    model = World
    rosters: Sequence[str] = ("samurai", "clans")
    newcomer: type[Record] = Recruit

    def start(self, blank: World, players: Sequence[str], random: bool, table: Table) -> World:
        from heiancli.games.blood_and_honor.creation.starter import start

        return start(blank, players, random, table)

    def when(self, state: World) -> str:
        return f"Year {state.calendar.year}, {state.calendar.season}"

    def status(self, state: World) -> View:
        from heiancli.games.blood_and_honor.sheets.status import status

        return status(state)

    def sheet(self, state: World, roster: str | None, id: str | None) -> View:
        from heiancli.games.blood_and_honor.sheets import clan, samurai

        if id is None:
            return clan.campaign_sheet(state)
        return clan.sheet(state, id) if roster == "clans" else samurai.sheet(state, id)

    def listing(self, state: World) -> Grid:
        from heiancli.games.blood_and_honor.sheets.samurai import listing

        return listing(state)

    def add(self, state: World, newcomer: Newcomer, table: Table) -> Outcome[World]:
        from heiancli.games.blood_and_honor.creation.samurai import add

        return add(state, newcomer, table)

    def remove(self, state: World, roster: str, id: str, table: Table) -> Outcome[World]:
        from heiancli.games.blood_and_honor.creation.removal import remove_clan, remove_samurai

        return remove_clan(state, id) if roster == "clans" else remove_samurai(state, id)

    def checks(self) -> Sequence[Check]:
        return (*CHECKS, *parts.checks())

    def judges(self) -> Mapping[str, Judge]:
        from heiancli.games.blood_and_honor.risks import reroll
        from heiancli.games.blood_and_honor.risks.rolling import judge

        return {
            "risk": judge("contested"),
            "strike": judge("strike"),
            "duel": judge("duel"),
            "mass-murder": judge("initiative"),
            "mass-murder strike": judge("melee"),
            "reroll": reroll.judge,
            **parts.judges(),
        }

    def topics(self) -> Sequence[Topic]:
        from heiancli.games.blood_and_honor.topics import topics

        return (*topics(), *parts.topics())

    def catalogues(self) -> Mapping[str, Collection[str]]:
        from heiancli.games.blood_and_honor.topics import completions

        return {**completions(), **parts.catalogues()}


GAME: Game[World] = BloodAndHonor()
