"""Equipment, swords and sword schools."""

from typing import Annotated, Literal

from heiancli.core.record import Noted, Spec, record
from heiancli.games.blood_and_honor.catalogues.advantages import ADVANTAGES

Quality = Literal["poor", "normal", "good", "fine", "exquisite"]
School = Literal["earth", "fire", "wind", "water", "void"]

SCHOOL_NAMES = {"chi": "earth", "ka": "fire", "fu": "wind", "sui": "water", "ku": "void"}
TOP_SCHOOL_RANK = 5


@record
class Sword(Noted):
    """A sword. Each step of quality above normal is a slot for a benefit."""

    quality: Annotated[
        Quality | None, Spec("Normal if omitted. The Ancient and Clan Swords have their own.")
    ] = None
    blade: Annotated[int, Spec("Slots in the Blade: a free wager each.", min=0)] = 0
    handle: Annotated[int, Spec("Slots in the Handle: an extra strike each.", min=0)] = 0
    cursed: Annotated[int, Spec("Slots in a Curse: an Honor point a night each.", min=0)] = 0
    curse: Annotated[str, Spec("What the Curse is, and what would lift it.")] = ""
    legend: Annotated[
        str | None, Spec("An Advantage that it lends. One slot.", of=ADVANTAGES, ref="advantages")
    ] = None
    reputation: Annotated[str, Spec("A Reputation that the sword carries.")] = ""
    reputation_rank: Annotated[int, Spec("Slots in that Reputation: a die each.", min=1)] = 1
    broken: Annotated[bool, Spec("Whether it has been broken.")] = False
