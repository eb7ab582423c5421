"""City of the Moon, as the shared commands see it."""

from collections.abc import Collection, Mapping, Sequence

from heiancli.core.finding import Check
from heiancli.core.game import Game, Newcomer, Topic
from heiancli.core.move import Judge, Outcome, Table
from heiancli.core.record import Record
from heiancli.core.report import Grid, View
from heiancli.games.city_of_the_moon import catalogue as book
from heiancli.games.city_of_the_moon import turns
from heiancli.games.city_of_the_moon.model import Court, NewLady


class CityOfTheMoon:
    id = "city-of-the-moon"
    title = "City of the Moon"
    designer = "Emily Care Boss"
    revision = 1
    model = Court
    rosters: Sequence[str] = ("characters",)
    newcomer: type[Record] = NewLady

    def start(self, blank: Court, players: Sequence[str], random: bool, table: Table) -> Court:
        from heiancli.games.city_of_the_moon.creation import new_court

        return new_court(blank, players, random, table)

    def when(self, state: Court) -> str:
        return turns.when(state)

    def status(self, state: Court) -> View:
        from heiancli.games.city_of_the_moon.status import status

        return status(state)

    def sheet(self, state: Court, roster: str | None, id: str | None) -> View:
        from heiancli.games.city_of_the_moon.sheets import court_sheet, lady_sheet

        return court_sheet(state) if id is None else lady_sheet(state, id)

    def listing(self, state: Court) -> Grid:
        from heiancli.games.city_of_the_moon.sheets import listing

        return listing(state)

    def add(self, state: Court, newcomer: Newcomer, table: Table) -> Outcome[Court]:
        from heiancli.games.city_of_the_moon.creation import add_lady

        return add_lady(state, newcomer, table)

    def remove(self, state: Court, roster: str, id: str, table: Table) -> Outcome[Court]:
        from heiancli.games.city_of_the_moon.creation import remove_lady

        return remove_lady(state, id, table)

    def checks(self) -> Sequence[Check]:
        from heiancli.games.city_of_the_moon.checks import CHECKS

        return CHECKS

    def judges(self) -> Mapping[str, Judge]:
        from heiancli.games.city_of_the_moon.showdown import JUDGES

        return JUDGES

    def topics(self) -> Sequence[Topic]:
        from heiancli.games.city_of_the_moon.topics import topics

        return topics()

    def catalogues(self) -> Mapping[str, Collection[str]]:
        return {
            "art": book.ARTS,
            "destiny": book.DESTINIES,
            "festival": book.FESTIVALS,
            "change": book.CHANGES,
            "poetry_game": book.POETRY_GAMES,
            "scene_type": book.KINDS,
            "relationship": book.KINDS,
            "special": ("raise", "lower", "leave"),
            "bond": book.BONDS,
            "ace": book.ACES,
            **dict.fromkeys(("virtue", "supporting_virtue", "lower"), book.VIRTUES),
        }


GAME: Game[Court] = CityOfTheMoon()
