"""What a side claims for a roll, and the pool that comes of it."""

from typing import NamedTuple

from heiancli.games.blood_and_honor.catalogues.court import Virtue, Weapon
from heiancli.games.blood_and_honor.risks.contest import Stake


class Choices(NamedTuple):
    """One side, in the words typed. `who` is a sheet, `ID.troops`, or a bare number of dice."""

    who: str
    wagers: int | None = None
    free_wagers: int = 0
    dice: int = 0
    called: str = ""
    virtue: tuple[str, ...] = ()
    aspect: tuple[str, ...] = ()
    honor: int = 0
    name: bool = False
    family_name: bool = False
    giri: bool = False
    reputation: tuple[str, ...] = ()
    advantage: tuple[str, ...] = ()
    tag: tuple[str, ...] = ()
    tag_injuries: bool = False
    social: bool = False
    intimidate: bool = False
    trust: bool = False
    deadly: bool = False
    gear: tuple[str, ...] = ()
    sword: bool = False
    horse: bool = False
    gift: int | None = None
    holding_wagers: int = 0
    charm: bool = False
    prediction: str | None = None
    meditate: bool = False
    surveyed: bool = False
    weak_point: str | None = None
    blessing: tuple[str, ...] = ()
    trade: int = 0
    weapon: str | None = None
    # The opponent picked, of several.
    at: str | None = None

    @property
    def bare(self) -> bool:
        return self.who.removeprefix("-").isdecimal()


class Item(NamedTuple):
    """One source of dice or of free wagers."""

    source: str
    label: str
    dice: int = 0
    free_wagers: int = 0


class Pool(NamedTuple):
    """A side that is ready to roll."""

    # None for a side with no sheet.
    who: str | None
    label: str
    items: tuple[Item, ...]
    wagers: int = 0
    meditate: bool = False
    virtue: Virtue | None = None
    weapon: Weapon = "katana"
    troops: bool = False

    @property
    def dice(self) -> int:
        return max(0, sum(item.dice for item in self.items))

    @property
    def free_wagers(self) -> int:
        return sum(item.free_wagers for item in self.items)

    @property
    def stake(self) -> Stake:
        return Stake(self.dice, self.wagers, self.free_wagers, self.meditate)

    def plus(self, *items: Item) -> "Pool":
        return self._replace(items=(*self.items, *items)) if items else self
