"""Who has privilege and who keeps which wagers. Numbers only: no sheet is read here."""

from collections.abc import Sequence
from typing import NamedTuple

from heiancli.core.chance import Chance
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.names import plural
from heiancli.games.blood_and_honor.catalogues.court import Kind

TARGET = 10
TOP_RANK = 6
SURPRISE_DICE = 2
WAGERS_FOR_GLORY = 2

DUELS = ("duel", "friendly-duel")
# A melee is one strike of a mass murder.
BLOWS = ("strike", "melee", *DUELS)
CONTESTS = ("contested", *BLOWS)
FIGHTS = ("initiative", *BLOWS)


class Stake(NamedTuple):
    """What a side brings. `dice` is the pool before wagers."""

    dice: int
    wagers: int = 0
    free_wagers: int = 0
    meditate: bool = False
    # Dice that are already down: their faces, or only their sum.
    faces: tuple[int, ...] | None = None
    total: int | None = None
    # Lucky's, which only the odds count.
    rerolls: int = 0

    @property
    def thrown(self) -> int:
        return self.dice - self.wagers

    @property
    def down(self) -> bool:
        """Whether its real dice have been thrown."""
        return self.faces is not None or self.total is not None

    def roll(self, chance: Chance) -> list[int]:
        """The faces that are known."""
        if not self.down:
            return chance.dice(self.thrown)
        require_thrown("a side", self.thrown, self.faces, self.total)
        return list(self.faces or ())

    def total_of(self, faces: Sequence[int]) -> int:
        return total_of(faces if self.total is None else [self.total], self.meditate)


def require_thrown(name: str, count: int, faces: Sequence[int] | None, total: int | None) -> None:
    rolls = f"{name} rolls {plural(count, 'die', 'dice')}"
    if faces is not None and total is not None:
        raise WrongCall(f"{name} has both a total and faces. Give one.", "wrong-dice")
    if total is not None and not count <= total <= 6 * count:
        message = f"{rolls}, which can't make {total}. Give a total from {count} to {6 * count}."
        raise WrongCall(message, "wrong-dice")
    if faces is not None and len(faces) != count:
        raise WrongCall(f"{rolls}, not {len(faces)}. List each die that is rolled.", "wrong-dice")
    if any(type(face) is not int or not 1 <= face <= 6 for face in faces or ()):
        raise WrongCall(f"{name} has a face that no d6 has.", "wrong-dice")


class Verdict(NamedTuple):
    total: int
    privilege: bool
    wagers_kept: int


def total_of(faces: Sequence[int], meditate: bool = False) -> int:
    return TARGET if meditate else sum(faces)


def half(wagers: int) -> int:
    return (wagers + 1) // 2


def resolve(
    kind: Kind, totals: Sequence[int], wagers: Sequence[int], defeated_minimum: int = 0
) -> list[Verdict]:
    """Each side's verdict. `wagers` counts the free ones too."""
    best = max(totals)
    alone = totals.count(best) == 1
    verdicts = []
    for total, made in zip(totals, wagers, strict=True):
        if kind == "initiative":
            verdicts.append(Verdict(total, total == best, made))
        elif total < TARGET:
            verdicts.append(Verdict(total, privilege=False, wagers_kept=0))
        elif kind not in CONTESTS:
            verdicts.append(
                Verdict(total, privilege=True, wagers_kept=made if total == best else half(made))
            )
        elif total == best:
            verdicts.append(Verdict(total, alone, made))
        else:
            verdicts.append(
                Verdict(total, privilege=False, wagers_kept=max(half(made), defeated_minimum))
            )
    return verdicts


def victor(verdicts: Sequence[Verdict]) -> int | None:
    """The index of the side that speaks first, or None if the Narrator does."""
    ahead = [index for index, verdict in enumerate(verdicts) if verdict.privilege]
    if len(ahead) == 1:
        return ahead[0]
    return max(ahead, key=lambda index: verdicts[index].total, default=None)


def duel_wagers(dice: Sequence[int], stated: Sequence[int | None]) -> list[int]:
    """Both duelists' wagers. The larger pool bids, and the other matches as far as it can."""
    leader = 0 if dice[0] >= dice[1] else 1
    bid = next((w for w in (stated[leader], stated[1 - leader]) if w is not None), 0)
    wagers = [bid if index == leader else min(bid, pool) for index, pool in enumerate(dice)]
    if stated[1 - leader] not in (None, bid, wagers[1 - leader]):
        raise Forbidden(
            f"In a duel the larger pool sets the wagers ({bid} here) and the other must match. "
            "Give the wagers once.",
            "unmatched-wagers",
        )
    return wagers


def duel_glory(totals: Sequence[int], wagers: Sequence[int]) -> list[int]:
    """Each duelist's Glory. `wagers` are those set aside, without the free ones."""
    return [wagers[other] if totals[other] >= TARGET else 0 for other in (1, 0)]
