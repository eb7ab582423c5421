"""What may be said of a samurai who is being made."""

from collections.abc import Mapping
from typing import Annotated

from heiancli.core.record import EMPTY, Noted, Spec, record
from heiancli.games.blood_and_honor.catalogues.court import Virtue
from heiancli.games.blood_and_honor.model.samurai import (
    AdvantageId,
    AspectId,
    BlessingId,
    Giri,
    Rank,
)


@record
class Recruit(Noted):
    """The choices that make a samurai."""

    meaning: Annotated[str, Spec("What the name means.")] = ""
    known_as: Annotated[str, Spec("What everyone knows this person as, such as the ferryman.")] = ""
    clan: Annotated[str | None, Spec("The clan served. Default: the first.", ref="clans")] = None
    giri: Annotated[
        Giri | None, Spec("hatamoto, karo, kaishaku, oniwaban, onmyoji, takumi or yojimbo.")
    ] = None
    virtues: Annotated[
        Mapping[Virtue, Rank],
        Spec("4, 3, 3, 2, 2 and W, as beauty=4,prowess=W,... The clan's +1 is added."),
    ] = EMPTY
    ranking: Annotated[
        tuple[Virtue, ...], Spec("The Virtues another way: all six, from best to the weakness.")
    ] = ()
    aspects: Annotated[tuple[AspectId, ...], Spec("Two of the clan's, as fog,one-word.")] = ()
    advantage: Annotated[AdvantageId | None, Spec("The one Advantage.")] = None
    reputation: Annotated[str, Spec("The first Reputation, at rank 1.")] = ""
    raises: Annotated[Virtue | None, Spec("The Virtue to which Outsider adds 1.")] = None
    lowers: Annotated[Virtue | None, Spec("The Virtue that pays for Blessed Virtue.")] = None
    oath: Annotated[str, Spec("The task of a Blood Oath.")] = ""
    ancestor: Annotated[BlessingId | None, Spec("The Blessing of a Personal Ancestor.")] = None
    replaces: Annotated[
        str | None, Spec("A dead samurai, whose clan and Giri are taken up.", ref="samurai")
    ] = None
    ronin: Annotated[bool, Spec("No clan, Giri or Honor.")] = False
    npc: Annotated[bool, Spec("Free of the rules of creation. Chance adds three truths.")] = False
    yowamushi: Annotated[bool, Spec("An NPC whom any samurai kills at a word.")] = False
    truths: Annotated[tuple[str, ...], Spec("Things that are true of this person.")] = ()
    truth: Annotated[
        str | tuple[str, ...], Spec("One such thing, which may hold commas. May be repeated.")
    ] = ""
