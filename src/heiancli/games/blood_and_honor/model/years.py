"""What changes with the seasons: lands, belongings, age and war."""

from collections.abc import Mapping
from typing import Annotated, Literal

from heiancli.core.record import EMPTY, Noted, Record, Spec, record
from heiancli.games.blood_and_honor.model.belongings import (
    SCHOOL_NAMES,
    TOP_SCHOOL_RANK,
    Quality,
    School,
    Sword,
)
from heiancli.games.blood_and_honor.model.lands import Action, HoldingKind, Province, Share
from heiancli.games.blood_and_honor.model.war import Spy, Troop, War, WarRank

Season = Literal["spring", "summer", "autumn", "winter"]
Mood = Literal["ambitious", "clever", "cruel", "cunning", "dangerous", "kind"]
Choice = Literal["aspect", "winter-aspect", "contact", "name", "virtues"]

SEASONS: tuple[Season, ...] = ("spring", "summer", "autumn", "winter")

_FALL = {"fall": "autumn"}
_BY_SCHOOL = Spec(aliases=SCHOOL_NAMES)


@record
class Calendar(Record):
    """A season of a year."""

    year: Annotated[int, Spec("The year.", always=True)] = 1
    season: Annotated[Season, Spec("The season.", aliases=_FALL, always=True)] = "spring"


@record
class Pregnancy(Record):
    """An heir hoped for, or on the way."""

    father: Annotated[str | None, Spec("The other parent.", ref="samurai")] = None
    by_chance: Annotated[bool, Spec("Whether dice decide it when this season ends.")] = False
    due: Annotated[
        int | None,
        Spec("The seasons until the birth. Set when the first season ends.", min=1, max=3),
    ] = None


@record
class Child(Noted):
    """Someone born in play, who may join a clan at sixteen."""

    name: Annotated[str, Spec("The personal name. The id stands in for a missing one.")] = ""
    clan: Annotated[str | None, Spec("The clan born into.", ref="clans")] = None
    parents: Annotated[tuple[str, ...], Spec("The parents.", ref="samurai", size=(0, 2))] = ()
    born: Annotated[Calendar, Spec("The season of the birth.", always=True)] = Calendar()


@record
class Life(Record):
    """A samurai's years and belongings."""

    phase: Annotated[Season, Spec("The phase of life.", aliases=_FALL, merge="clock")] = "spring"
    age: Annotated[int, Spec("Age Points. The phase ends at 60.", min=0, merge="clock")] = 1
    born: Annotated[Calendar | None, Spec("The birth of one who was born in play.")] = None
    winter_aspects: Annotated[tuple[str, ...], Spec("Frailties: a compel and no invoke.")] = ()
    contacts: Annotated[tuple[str, ...], Spec("Contacts made with the passing years.")] = ()
    owed: Annotated[
        Mapping[Choice, int], Spec("The choices still to make for a new phase of life.", min=0)
    ] = EMPTY
    pregnancy: Annotated[Pregnancy | None, Spec("An heir hoped for, or on the way.")] = None
    koku: Annotated[int, Spec("The koku in hand.", min=0, merge="add")] = 0
    koku_spent: Annotated[int, Spec("The koku spent this season.", min=0, merge="add")] = 0
    boost: Annotated[int, Spec("Of those, the koku put into the Giri.", min=0, merge="add")] = 0
    troops: Annotated[Troop, Spec("A General's Ashigaru or a Bodyguard's Guardsmen.")] = Troop()
    equipment: Annotated[Mapping[str, Quality], Spec("The quality of each item.")] = EMPTY
    swords: Annotated[Mapping[str, Sword], Spec("Swords of note, by name.")] = EMPTY
    schools: Annotated[
        Mapping[School, int],
        Spec("The rank in each sword school.", min=0, max=TOP_SCHOOL_RANK, keys=_BY_SCHOOL),
    ] = EMPTY
    studies: Annotated[
        Mapping[School, int],
        Spec("The actions paid toward a school's next rank.", min=0, keys=_BY_SCHOOL),
    ] = EMPTY
    meditation: Annotated[
        int, Spec("Meditation Points bought with Season Actions.", min=0, merge="add")
    ] = 0
    quest: Annotated[
        Literal["away", "done"] | None, Spec("The warrior's quest, made once in a life.")
    ] = None


@record
class Domain(Record):
    """A clan's lands and wealth."""

    mood: Annotated[Mood | None, Spec("What a Mad Daimyo is this season.")] = None
    koku: Annotated[int, Spec("The koku in the treasury.", min=0, merge="add")] = 0
    gifts: Annotated[int, Spec("Ranks of Gifts kept from earlier seasons.", min=0, merge="add")] = 0
    provinces: Annotated[Mapping[str, Province], Spec("The provinces held, by id.")] = EMPTY
    fallen: Annotated[bool, Spec("Whether its last province was lost in war.")] = False
    spent: Annotated[
        Mapping[Share, int],
        Spec("What has been used of this season's produce.", min=0, merge="add"),
    ] = EMPTY
    gambled: Annotated[
        tuple[int, ...], Spec("The rank of each Den that has gambled this season.", min=1)
    ] = ()
    actions: Annotated[tuple[Action, ...], Spec("The Season Actions taken this season.")] = ()
    covert: Annotated[
        tuple[Action, ...], Spec("The Season Actions spent on secret spies.", secret=True)
    ] = ()
    garrison: Annotated[Troop, Spec("The Ashigaru of the Garrisons.")] = Troop()
    sword: Annotated[Sword, Spec("The Clan Sword, which the Executioner carries.")] = Sword()
    spies: Annotated[
        tuple[Spy, ...], Spec("Local, captured and converted spies.", secret=True)
    ] = ()

    @property
    def all_actions(self) -> tuple[Action, ...]:
        return (*self.actions, *self.covert)


@record
class SeasonRules(Record):
    """House rules for the seasons and war."""

    officer_actions: Annotated[int, Spec("Each officer's own actions a season.", min=0)] = 1
    giri_cap: Annotated[int, Spec("The highest Giri Rank that training gives.", min=1)] = 5
    healing_per_season: Annotated[int, Spec("The ranks each Injury drops a season.", min=0)] = 1
    koku_storage: Annotated[int, Spec("The koku a clan keeps through the winter.", min=0)] = 0
    school_edges: Annotated[
        Mapping[School, School | tuple[School, ...]],
        Spec("The schools over which each has the edge.", aliases=SCHOOL_NAMES, keys=_BY_SCHOOL),
    ] = EMPTY
    school_edge_dice: Annotated[int, Spec("The dice that an edge gives.", min=0)] = 2


@record
class Realm(Record):
    """The calendar, and what lies between the clans."""

    calendar: Annotated[Calendar, Spec("The present season.", merge="clock", always=True)] = (
        Calendar()
    )
    stories: Annotated[int, Spec("The adventures begun this season.", min=0, merge="add")] = 0
    holdings: Annotated[
        Mapping[str, HoldingKind], Spec("This table's own kinds of holding, by slug.")
    ] = EMPTY
    children: Annotated[Mapping[str, Child], Spec("Those born in play, by id.")] = EMPTY
    war_ranks: Annotated[tuple[WarRank, ...], Spec("One for each pair of clans in contact.")] = ()
    wars: Annotated[tuple[War, ...], Spec("The wars being fought.")] = ()
