"""A person's sheet, and the children born in play."""

from collections.abc import Mapping
from typing import Annotated, Literal

from heiancli.core.record import EMPTY, Hidden, Noted, Record, Spec, record
from heiancli.games.blood_and_honor.catalogues.advantages import ADVANTAGES
from heiancli.games.blood_and_honor.catalogues.aspects import ASPECTS
from heiancli.games.blood_and_honor.catalogues.blessings import BLESSINGS
from heiancli.games.blood_and_honor.catalogues.court import GIRI, GIRI_TITLES, USES, Virtue
from heiancli.games.blood_and_honor.model.belongings import (
    SCHOOL_NAMES,
    TOP_SCHOOL_RANK,
    Quality,
    School,
    Sword,
)
from heiancli.games.blood_and_honor.model.calendar import SEASON_NAMES, Calendar, Season
from heiancli.games.blood_and_honor.model.scopes import Until
from heiancli.games.blood_and_honor.model.war import Troop

Giri = Annotated[str, Spec(of=GIRI, aliases=GIRI_TITLES)]
AspectId = Annotated[str, Spec(of=ASPECTS, ref="aspects")]
AdvantageId = Annotated[str, Spec(of=ADVANTAGES, ref="advantages")]
BlessingId = Annotated[str, Spec(of=BLESSINGS)]
Rank = Annotated[int | Literal["W"], Spec(min=0, max=6, aliases={"weakness": "W"})]
Role = Literal["samurai", "npc", "yowamushi"]
Choice = Literal["aspect", "winter-aspect", "contact", "name", "virtues"]

TOP_VASSAL_RANK = 3


@record
class Pregnancy(Record):
    """An heir hoped for, or on the way."""

    father: Annotated[str | None, Spec("The other parent.", ref="samurai")] = None
    daimyo: Annotated[str | None, Spec("Or the clan whose Daimyo that is.", ref="clans")] = None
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
    daimyos: Annotated[
        tuple[str, ...], Spec("The clans whose Daimyo is a parent.", ref="clans", size=(0, 2))
    ] = ()
    rank: Annotated[
        int, Spec("The rank as a Vassal, once in service.", min=0, max=TOP_VASSAL_RANK)
    ] = 0
    age: Annotated[int, Spec("A Vassal's Age Points.", min=0, merge="clock")] = 0


@record
class Samurai(Noted):
    """A samurai, a ronin or a minor character."""

    name: Annotated[str, Spec("The personal name. The id stands in for a missing one.")] = ""
    meaning: Annotated[str, Spec("What the name means.")] = ""
    known_as: Annotated[str, Spec("What everyone knows this person as, such as the ferryman.")] = ""
    role: Annotated[
        Role, Spec("A samurai is built by the rules; an npc needn't be; a yowamushi dies unrolled.")
    ] = "samurai"
    clan: Annotated[str | None, Spec("The clan served. A ronin has none.", ref="clans")] = None
    giri: Annotated[Giri | None, Spec("The office held.")] = None
    giri_rank: Annotated[int, Spec("The rank in that office.", min=1)] = 1
    daimyo: Annotated[bool, Spec("Whether this person rules the clan, with no Giri.")] = False
    virtues: Annotated[Mapping[Virtue, Rank], Spec("Ranks as rolled; W is the weakness.")] = EMPTY
    aspects: Annotated[tuple[AspectId, ...], Spec("The Aspects that can be invoked.")] = ()
    advantage: Annotated[AdvantageId | None, Spec("The one Advantage.")] = None
    adjusts: Annotated[
        Virtue | Literal["undecided"] | None,
        Spec("The Virtue that Outsider is yet to raise, or Blessed Virtue to lower."),
    ] = None
    oath: Annotated[str, Spec("The task sworn in a Blood Oath.")] = ""
    ancestor: Annotated[BlessingId | None, Spec("The Blessing of a Personal Ancestor.")] = None
    ancestor_due: Annotated[bool, Spec("No longer used. Earlier releases wrote it.")] = False
    reputations: Annotated[Mapping[str, int], Spec("Each Reputation's rank.", min=1)] = EMPTY
    tainted: Annotated[
        Mapping[str, int],
        Spec("Tainted Reputations, with the Glory earned toward each repair.", min=0, max=9),
    ] = EMPTY
    glory: Annotated[int, Spec("Glory points. Ten buy a rank.", min=0, merge="add")] = 0
    truths: Annotated[tuple[str, ...], Spec("Things that are true of this person.")] = ()
    tags: Annotated[tuple[str, ...], Spec("What others may tag, beside the Daimyo's Tag.")] = ()
    injuries: Annotated[tuple[int, ...], Spec("The rank of each Injury.", min=1, max=5)] = ()
    fresh_injury: Annotated[
        int,
        Spec("The rank of an Injury taken since the last roll.", min=0, max=5, merge="last"),
        Until.ROLL,
    ] = 0
    absent: Annotated[bool, Spec("Whether the player is away tonight."), Until.NIGHT] = False
    spotlight: Annotated[
        int, Spec("The last night on which this samurai had the Spotlight.", min=0)
    ] = 0
    dead: Annotated[bool, Spec("Whether this person has died.")] = False
    charm: Annotated[
        str, Spec("The kind of risk that the charm carried helps."), Until.ADVENTURE
    ] = ""
    predictions: Annotated[
        tuple[str, ...],
        Spec("This Onmyōji's predictions that have yet to come true."),
        Until.ADVENTURE,
    ] = ()
    blessings: Annotated[
        tuple[BlessingId, ...], Spec("Blessings held, and not yet invoked."), Until.SEASON
    ] = ()
    invoked: Annotated[
        tuple[BlessingId, ...], Spec("Blessings invoked this season."), Until.SEASON
    ] = ()
    barred: Annotated[
        tuple[AspectId, ...],
        Spec("Aspects that a Blessing has stopped for this season."),
        Until.SEASON,
    ] = ()
    weak_points: Annotated[
        Mapping[str, int],
        Spec("Free wagers for the next risk against each target.", min=0),
        Until.SEASON,
    ] = EMPTY
    honor_lost: Annotated[
        int,
        Spec(
            "Tonight's last loss of Honor, which may yet be negated.",
            min=0,
            merge="last",
            renewed_by=("honor lose",),
        ),
        Until.NIGHT,
    ] = 0
    used: Annotated[
        Mapping[str, int],
        Spec("Uses spent since each was refilled.", min=0, keys=Spec(of=USES), merge="add"),
    ] = EMPTY
    phase: Annotated[Season, Spec("The phase of life.", aliases=SEASON_NAMES, merge="clock")] = (
        "spring"
    )
    age: Annotated[int, Spec("Age Points. The phase ends at 60.", min=0, merge="clock")] = 1
    born: Annotated[Calendar | None, Spec("The birth of one who was born in play.")] = None
    winter_aspects: Annotated[tuple[str, ...], Spec("Frailties: a compel and no invoke.")] = ()
    contacts: Annotated[tuple[str, ...], Spec("Contacts made with the passing years.")] = ()
    owed: Annotated[
        Mapping[Choice, int], Spec("The choices still to make for a new phase of life.", min=0)
    ] = EMPTY
    pregnancy: Annotated[Pregnancy | None, Spec("An heir hoped for, or on the way.")] = None
    koku: Annotated[int, Spec("The koku in hand.", min=0, merge="add")] = 0
    koku_spent: Annotated[
        int, Spec("The koku spent this season.", min=0, merge="add"), Until.SEASON
    ] = 0
    boost: Annotated[
        int, Spec("Of those, the koku put into the Giri.", min=0, merge="add"), Until.SEASON
    ] = 0
    troops: Annotated[Troop, Spec("A General's Ashigaru or a Bodyguard's Guardsmen.")] = Troop()
    equipment: Annotated[Mapping[str, Quality], Spec("The quality of each item.")] = EMPTY
    swords: Annotated[Mapping[str, Sword], Spec("Swords of note, by name.")] = EMPTY
    schools: Annotated[
        Mapping[School, int],
        Spec(
            "The rank in each sword school.",
            min=0,
            max=TOP_SCHOOL_RANK,
            keys=Spec(aliases=SCHOOL_NAMES),
        ),
    ] = EMPTY
    studies: Annotated[
        Mapping[School, int],
        Spec(
            "The actions paid toward a school's next rank.", min=0, keys=Spec(aliases=SCHOOL_NAMES)
        ),
    ] = EMPTY
    meditation: Annotated[
        int, Spec("Meditation Points bought with Season Actions.", min=0, merge="add")
    ] = 0
    quest: Annotated[
        Literal["away", "done"] | None, Spec("The warrior's quest, made once in a life.")
    ] = None
    private: Annotated[
        bool, Spec("Whether the other players see only this player's public face.", secret=True)
    ] = False
    revealed: Annotated[
        bool, Spec("Whether the players may see all of this Narrator's person.", secret=True)
    ] = False
    secret: Hidden = False

    def rank(self, virtue: Virtue) -> int:
        """The dice that a Virtue gives: none for the weakness."""
        rank = self.virtues.get(virtue, 0)
        return 0 if rank == "W" else rank
