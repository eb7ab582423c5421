"""What changes with the seasons: lands, belongings, age and war."""

from collections.abc import Mapping
from typing import Annotated, Literal

from heiancli.core.record import EMPTY, Noted, Record, Spec, record

Season = Literal["spring", "summer", "autumn", "winter"]


@record
class Calendar(Record):
    """The present season."""

    year: Annotated[int, Spec("The year.")] = 1
    season: Annotated[Season, Spec("The season.", aliases={"fall": "autumn"})] = "spring"


@record
class Holding(Noted):
    """A building or an enterprise."""

    kind: Annotated[str, Spec("What it is.")]
    rank: Annotated[int, Spec("Its rank.", min=1, max=3, always=True)] = 1


@record
class Province(Noted):
    """A clan's land."""

    holdings: Annotated[tuple[Holding, ...], Spec("What stands there.")] = ()


@record
class WarRank(Noted):
    """How near two clans are to war."""

    between: Annotated[tuple[str, ...], Spec("The two clans.", ref="clans", size=(2, 2))]
    rank: Annotated[int, Spec("War comes at 10.", min=0, max=10, merge="add", always=True)] = 1


@record
class Life(Record):
    """A samurai's years and belongings."""


@record
class Domain(Record):
    """A clan's lands and wealth."""

    koku: Annotated[int, Spec("The koku in the treasury.", min=0, merge="add")] = 0
    provinces: Annotated[Mapping[str, Province], Spec("The provinces held, by id.")] = EMPTY


@record
class SeasonRules(Record):
    """House rules for the seasons and war."""


@record
class Realm(Record):
    """The calendar, and what lies between the clans."""

    calendar: Annotated[Calendar, Spec("The present season.", merge="clock")] = Calendar()
    war_ranks: Annotated[tuple[WarRank, ...], Spec("One for each pair of clans in contact.")] = ()
