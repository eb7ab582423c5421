"""Mizuage, as the commands that serve every game see it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from heiancli.core.errors import WrongCall
from heiancli.core.finding import Check
from heiancli.core.game import Game, Newcomer, SharedResults, Topic
from heiancli.core.move import Outcome, Table
from heiancli.core.names import fold, slug
from heiancli.core.parts import Part, bookkeeping
from heiancli.core.record import Record
from heiancli.core.report import Grid, View
from heiancli.core.steps import Step
from heiancli.games.mizuage import MANIFEST, model
from heiancli.games.mizuage.ledger import NAMES, mats_of, name_of
from heiancli.games.mizuage.model import Ledger, Player
from heiancli.games.mizuage.results import Seated, Standing, Status, Verdict

if TYPE_CHECKING:
    from heiancli.core.tale import Chronicler, Entry


class Mizuage(Game[Ledger]):
    id = MANIFEST.id
    title = MANIFEST.title
    designer = "Gary Boyd"
    revision = 1
    rosters: Sequence[str] = ("players",)
    newcomer: type[Record] = model.Newcomer
    model = Ledger

    def start(self, blank: Ledger, players: Sequence[str], random: bool, table: Table) -> Ledger:
        # A starter file can be played at once, so it always seats someone.
        for name in players or ["" if random else NAMES[0]]:
            blank = self.add(blank, Newcomer(slug(name), name, model.Newcomer()), table).state
        return blank

    def when(self, state: Ledger) -> str:
        mats = mats_of(state).values()
        ages = [mat.age for mat in mats if mat.due != "over"]
        return f"Age {min(ages)}" if ages else "The end" if mats else "Set-up"

    def status(self, state: Ledger) -> View[Status]:
        from heiancli.games.mizuage.sheets import status

        return status(state)

    def sheet(self, state: Ledger, roster: str | None, id: str | None) -> View[Standing | Verdict]:
        from heiancli.games.mizuage.sheets import sheet

        return sheet(state, id)

    def listing(self, state: Ledger) -> Grid:
        from heiancli.games.mizuage.sheets import listing

        return listing(state)

    def add(self, state: Ledger, newcomer: Newcomer, table: Table) -> Outcome[Ledger, Seated]:
        taken = set(map(fold, state.players))
        name = newcomer.name or _free_name(taken, table)
        id, markers = newcomer.id or slug(name), newcomer.choices
        if not id or fold(id) in taken:
            raise WrongCall(f"'{name}' is blank or taken. Give another name.", "duplicate-id")
        player = Player(
            name="" if name in (id, id.capitalize()) else name,
            age=markers.age,
            coins=markers.coins,
            skills=markers.skills,
            computer=markers.computer,
            late=any(
                mat.age != markers.age for mat in mats_of(state).values() if mat.due != "over"
            ),
        )
        state = state.with_player(id, player)
        summary = f"{name_of(state, id)} takes a mat, at age {player.age}."
        summary += " The computer plays her." if player.computer else ""
        return Outcome(state, [bookkeeping(summary)], Seated(id=id), given={"who": id})

    def remove(self, state: Ledger, roster: str, id: str, table: Table) -> Outcome[Ledger, Seated]:
        left = replace(state, players={key: mat for key, mat in state.players.items() if key != id})
        summary = f"{name_of(state, id)} leaves the game."
        return Outcome(left, [bookkeeping(summary)], Seated(id=id), given={"who": id})

    def checks(self) -> Sequence[Check]:
        from heiancli.games.mizuage.checks import CHECKS

        return CHECKS

    def steps(self, state: Ledger) -> Sequence[Step]:
        from heiancli.games.mizuage.steps import open_steps

        return open_steps(state)

    def seats(self, state: Ledger) -> Sequence[str]:
        return [id for id, player in state.players.items() if not player.computer]

    def status_line(self, state: Ledger) -> str:
        from heiancli.games.mizuage.wording import purse

        mats = (
            f"{name_of(state, id)} {purse(mat.coins)}, " + "m{} d{} c{}".format(*mat.skills)
            for id, mat in mats_of(state).items()
        )
        return " | ".join([self.when(state), *mats])

    def name_of(self, state: Ledger, roster: str, id: str) -> str:
        return name_of(state, id)

    def results(self) -> SharedResults:
        return SharedResults(
            status=[Status], sheet=[Standing, Verdict], add=[Seated], remove=[Seated]
        )

    def time(self, before: Ledger, after: Ledger) -> dict[str, int]:
        ages = [mat.age for mat in mats_of(before).values() if mat.due != "over"]
        return {"age": min(ages)} if ages else {}

    def chronicler(self, state: Ledger, journal: "Sequence[Entry]") -> "Chronicler":
        from heiancli.games.mizuage.chronicle import Life

        return Life(state, journal)

    def released_parts(self, state: Ledger, entry: "Entry") -> Sequence[Part] | None:
        from heiancli.games.mizuage.released import released_parts

        return released_parts(state, entry)

    def topics(self) -> Sequence[Topic]:
        from heiancli.core.topics import read_topics

        return read_topics("heiancli.games.mizuage", "topics.toml")


def _free_name(taken: Collection[str], table: Table) -> str:
    if not (free := [name for name in NAMES if fold(name) not in taken]):
        raise WrongCall("Every ready-made name is taken. Give a name.")
    return table.chance.pick(free)


GAME: Game[Ledger] = Mizuage()
