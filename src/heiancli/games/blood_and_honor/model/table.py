"""What is played at the table: sheets, Honor and the story so far."""

from collections.abc import Mapping
from typing import Annotated, Literal

from heiancli.core.record import EMPTY, Campaign, Noted, Record, Spec, record
from heiancli.games.blood_and_honor.catalogues.advantages import ADVANTAGES
from heiancli.games.blood_and_honor.catalogues.aspects import ASPECTS
from heiancli.games.blood_and_honor.catalogues.blessings import BLESSINGS
from heiancli.games.blood_and_honor.catalogues.court import DAIMYOS, GIRI, GIRI_TITLES, USES
from heiancli.games.blood_and_honor.catalogues.court import Virtue as Virtue
from heiancli.games.blood_and_honor.model.rolls import MassMurder, OpenRisk

Giri = Annotated[str, Spec(of=GIRI, aliases=GIRI_TITLES)]
Daimyo = Annotated[str, Spec(of=DAIMYOS)]
AspectId = Annotated[str, Spec(of=ASPECTS, ref="aspects")]
AdvantageId = Annotated[str, Spec(of=ADVANTAGES, ref="advantages")]
BlessingId = Annotated[str, Spec(of=BLESSINGS)]
Rank = Annotated[int | Literal["W"], Spec(min=0, max=6, aliases={"weakness": "W"})]
Role = Literal["samurai", "npc", "yowamushi"]


@record
class Person(Noted):
    """A sheet as it is played from."""

    name: Annotated[str, Spec("The personal name. The id stands in for a missing one.")] = ""
    meaning: Annotated[str, Spec("What the name means.")] = ""
    role: Annotated[
        Role, Spec("A samurai is built by the rules; an npc needn't be; a yowamushi dies unrolled.")
    ] = "samurai"
    clan: Annotated[str | None, Spec("The clan served. A ronin has none.", ref="clans")] = None
    giri: Annotated[Giri | None, Spec("The office held.")] = None
    giri_rank: Annotated[int, Spec("The rank in that office.", min=1)] = 1
    virtues: Annotated[Mapping[Virtue, Rank], Spec("Ranks as rolled; W is the weakness.")] = EMPTY
    aspects: Annotated[tuple[AspectId, ...], Spec("The Aspects that can be invoked.")] = ()
    advantage: Annotated[AdvantageId | None, Spec("The one Advantage.")] = None
    oath: Annotated[str, Spec("The task sworn in a Blood Oath.")] = ""
    ancestor: Annotated[BlessingId | None, Spec("The Blessing of a Personal Ancestor.")] = None
    reputations: Annotated[Mapping[str, int], Spec("Each Reputation's rank.", min=1)] = EMPTY
    tainted: Annotated[
        Mapping[str, int],
        Spec("Tainted Reputations, with the Glory earned toward each repair.", min=0, max=9),
    ] = EMPTY
    glory: Annotated[int, Spec("Glory points. Ten buy a rank.", min=0, merge="add")] = 0
    truths: Annotated[tuple[str, ...], Spec("Things that are true of this person.")] = ()
    tags: Annotated[tuple[str, ...], Spec("What others may tag, beside the Daimyo's Tag.")] = ()
    injuries: Annotated[tuple[int, ...], Spec("The rank of each Injury.", min=1, max=5)] = ()
    dead: Annotated[bool, Spec("Whether this person has died.")] = False
    charm: Annotated[str, Spec("The kind of risk that the charm carried helps.")] = ""
    predictions: Annotated[
        tuple[str, ...], Spec("This Onmyōji's predictions that have yet to come true.")
    ] = ()
    blessings: Annotated[tuple[BlessingId, ...], Spec("Blessings held, and not yet invoked.")] = ()
    invoked: Annotated[tuple[BlessingId, ...], Spec("Blessings invoked this season.")] = ()
    barred: Annotated[
        tuple[AspectId, ...], Spec("Aspects that a Blessing has stopped for this season.")
    ] = ()
    weak_points: Annotated[
        Mapping[str, int], Spec("Free wagers for the next risk against each target.", min=0)
    ] = EMPTY
    honor_lost: Annotated[
        int, Spec("Tonight's last loss of Honor, which may yet be negated.", min=0)
    ] = 0
    used: Annotated[
        Mapping[str, int],
        Spec("Uses spent since each was refilled.", min=0, keys=Spec(of=USES), merge="add"),
    ] = EMPTY


@record
class ClanAtTable(Noted):
    """What a clan gives its samurai."""

    name: Annotated[str, Spec("The family name. The id stands in for a missing one.")] = ""
    meaning: Annotated[str, Spec("What the name means.")] = ""
    heraldry: Annotated[str, Spec("The crest and colors.")] = ""
    daimyo: Annotated[Daimyo | None, Spec("The kind of lord.")] = None
    daimyo_name: Annotated[str, Spec("The lord's own name.")] = ""
    virtue: Annotated[Virtue | None, Spec("The Virtue that the clan reveres.")] = None
    aspects: Annotated[tuple[AspectId, ...], Spec("The four that its samurai choose from.")] = ()
    meibutsu: Annotated[str, Spec("What the province is famed for.")] = ""
    truths: Annotated[tuple[str, ...], Spec("What the players have declared true.")] = ()
    honor: Annotated[int, Spec("The points in the Honor pool.", min=0, merge="add")] = 0
    survey: Annotated[int, Spec("The dice from the Hatamoto's survey of this scene.", min=0)] = 0


@record
class OwnAspect(Record):
    """An Aspect of the table's own."""

    name: Annotated[str, Spec("Its full name.")] = ""
    invoke: Annotated[str, Spec("When it gives three dice.")] = ""
    compel: Annotated[str, Spec("What it drives its owner to do.")] = ""


@record
class OwnAdvantage(Record):
    """An Advantage of the table's own."""

    name: Annotated[str, Spec("Its full name.")] = ""
    text: Annotated[str, Spec("What it does.")] = ""
    dice: Annotated[int, Spec("The dice that it gives when claimed with --advantage.", min=0)] = 0
    virtue: Annotated[Virtue | None, Spec("Each risk of this Virtue gains a free wager.")] = None


@record
class Fact(Record):
    """Something made true in play."""

    text: Annotated[str, Spec("What is true.")]
    by: Annotated[str, Spec("Who said so.")] = ""
    source: Annotated[str, Spec("What paid for it, such as a wager, Honor or a rumor.")] = "wager"
    night: Annotated[int | None, Spec("The game night on which it was said.", min=1)] = None


@record
class TableRules(Record):
    """House rules for making samurai and for risks."""

    defeated_minimum: Annotated[
        int, Spec("The wagers kept by a defeated side that made ten but had none.", min=0, max=1)
    ] = 0
    none_of_us: Annotated[
        Literal["required", "optional"], Spec("Whether every clan and samurai has None of Us.")
    ] = "required"


@record
class Evening(Campaign):
    """What is going on at the table."""

    night: Annotated[int, Spec("The game nights begun.", min=0, merge="clock")] = 0
    adventure: Annotated[int, Spec("The adventures begun.", min=0, merge="clock")] = 0
    aspects: Annotated[Mapping[str, OwnAspect], Spec("The table's own Aspects, by id.")] = EMPTY
    advantages: Annotated[
        Mapping[str, OwnAdvantage], Spec("The table's own Advantages, by id.")
    ] = EMPTY
    facts: Annotated[tuple[Fact, ...], Spec("What has been made true, oldest first.")] = ()
    risk: Annotated[OpenRisk | None, Spec("The last risk, until the next.", merge="last")] = None
    mass_murder: Annotated[MassMurder | None, Spec("The fight in progress.", merge="last")] = None
