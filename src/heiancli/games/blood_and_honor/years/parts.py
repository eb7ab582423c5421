"""What the seasons and war add to the game. Only the checks are loaded for every move."""

from collections.abc import Collection, Mapping, Sequence

from heiancli.core.finding import Check
from heiancli.core.game import Topic
from heiancli.core.move import Judge
from heiancli.core.report import View
from heiancli.games.blood_and_honor.model import World


def checks() -> Sequence[Check]:
    return []


def judges() -> Mapping[str, Judge]:
    return {}


def topics() -> Sequence[Topic]:
    return []


def catalogues() -> Mapping[str, Collection[str]]:
    return {}


def status(state: World) -> View:
    return View({}, [])


def clan_sheet(state: World, id: str) -> View:
    return View({}, [])


def samurai_sheet(state: World, id: str) -> View:
    return View({}, [])


def realm_sheet(state: World) -> View:
    return View({}, [])


def without_samurai(state: World, id: str) -> World:
    return state


def without_clan(state: World, id: str) -> World:
    return state
