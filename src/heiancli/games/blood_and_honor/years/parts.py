"""What the seasons and war add to the game. Only the checks are loaded for every move."""

from collections.abc import Collection, Mapping, Sequence

from heiancli.core.finding import Check
from heiancli.core.game import Topic
from heiancli.core.move import Judge
from heiancli.core.report import View
from heiancli.games.blood_and_honor.model import World


def checks() -> Sequence[Check]:
    from heiancli.games.blood_and_honor.years.checks import CHECKS

    return CHECKS


def judges() -> Mapping[str, Judge]:
    from heiancli.games.blood_and_honor.years import calculations, koku, season_end, spies

    return {
        "season end": season_end.roll_season,
        "season mood": season_end.roll_season,
        "season gamble": koku.judge_gamble,
        "season spy": spies.judge_mission,
        "war calculate": calculations.judge_calculations,
    }


def topics() -> Sequence[Topic]:
    from heiancli.core.topics import read_topics
    from heiancli.games.blood_and_honor.model.lands import HOLDINGS
    from heiancli.games.blood_and_honor.years.building import produce

    book = World(game="")
    holdings = [
        Topic(
            slug,
            kind.name,
            f"Each season, at rank 1: {produce(book, slug, 1)}. "
            f"At rank 3: {produce(book, slug, 3)}.",
            "Holdings",
            f"heian season build {slug}",
        )
        for slug, kind in HOLDINGS.items()
    ]
    return [*read_topics(__package__, "seasons.toml", "war.toml"), *holdings]


def catalogues() -> Mapping[str, Collection[str]]:
    from heiancli.games.blood_and_honor.catalogues.advantages import ADVANTAGES
    from heiancli.games.blood_and_honor.model.lands import ALLOWS, HOLDINGS
    from heiancli.games.blood_and_honor.model.war import SPY_KINDS
    from heiancli.games.blood_and_honor.years.gear import BY_DICE, SCHOOL_VIRTUES

    return {
        "holding": HOLDINGS,
        "school": SCHOOL_VIRTUES,
        "quality": BY_DICE,
        "using": ALLOWS,
        "legend": ADVANTAGES,
        "spy": SPY_KINDS,
    }


def status(state: World) -> View:
    from heiancli.games.blood_and_honor.years.views import status_view

    return status_view(state)


def clan_sheet(state: World, id: str) -> View:
    from heiancli.games.blood_and_honor.years import sheets

    return sheets.clan_sheet(state, id)


def samurai_sheet(state: World, id: str) -> View:
    from heiancli.games.blood_and_honor.years import sheets

    return sheets.samurai_sheet(state, id)


def realm_sheet(state: World) -> View:
    from heiancli.games.blood_and_honor.years import sheets

    return sheets.realm_sheet(state)


def without_samurai(state: World, id: str) -> World:
    from heiancli.games.blood_and_honor.years import removal

    return removal.without_samurai(state, id)


def without_clan(state: World, id: str) -> World:
    from heiancli.games.blood_and_honor.years import removal

    return removal.without_clan(state, id)
