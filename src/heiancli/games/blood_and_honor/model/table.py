"""What is played at the table: sheets, Honor and the open risk."""

from collections.abc import Mapping
from typing import Annotated, Literal

from heiancli.core.record import EMPTY, Campaign, Noted, Record, Spec, record

Virtue = Literal["beauty", "courage", "cunning", "prowess", "strength", "wisdom"]
Giri = Literal["hatamoto", "karo", "kaishaku", "oniwaban", "onmyoji", "takumi", "yojimbo"]
Daimyo = Literal["ambitious", "clever", "cruel", "cunning", "dangerous", "kind", "mad", "evil"]
Rank = Annotated[int | Literal["W"], Spec(min=0, max=6, aliases={"weakness": "W"})]


@record
class Person(Noted):
    """A sheet as it is played from."""

    name: Annotated[str, Spec("The personal name. The id stands in for a missing one.")] = ""
    meaning: Annotated[str, Spec("What the name means.")] = ""
    clan: Annotated[str | None, Spec("The clan served. A ronin has none.", ref="clans")] = None
    giri: Annotated[Giri | None, Spec("The office held.", aliases={"spy-master": "oniwaban"})] = (
        None
    )
    giri_rank: Annotated[int, Spec("The rank in that office.", min=1)] = 1
    virtues: Annotated[Mapping[Virtue, Rank], Spec("Ranks as rolled; W is the weakness.")] = EMPTY
    aspects: Annotated[tuple[str, ...], Spec("The Aspects that can be invoked.")] = ()
    advantage: Annotated[str | None, Spec("The one Advantage.")] = None
    reputations: Annotated[Mapping[str, int], Spec("Each Reputation's rank.", min=1)] = EMPTY
    injuries: Annotated[tuple[int, ...], Spec("The rank of each Injury.", min=1, max=5)] = ()
    dead: Annotated[bool, Spec("Whether this person has died.")] = False


@record
class ClanAtTable(Noted):
    """What a clan gives its samurai."""

    name: Annotated[str, Spec("The family name. The id stands in for a missing one.")] = ""
    meaning: Annotated[str, Spec("What the name means.")] = ""
    daimyo: Annotated[Daimyo | None, Spec("The kind of lord.")] = None
    virtue: Annotated[Virtue | None, Spec("The Virtue that the clan reveres.")] = None
    aspects: Annotated[tuple[str, ...], Spec("The Aspects that its samurai choose from.")] = ()
    meibutsu: Annotated[str, Spec("What the province is famed for.")] = ""
    truths: Annotated[tuple[str, ...], Spec("What the players have declared true.")] = ()
    honor: Annotated[int, Spec("The points in the Honor pool.", min=0, merge="add")] = 0


@record
class TableRules(Record):
    """House rules for risks and violence."""


@record
class Evening(Campaign):
    """What is going on at the table."""
