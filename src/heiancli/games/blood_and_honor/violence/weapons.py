"""What each weapon does to whoever it strikes."""

from collections.abc import Collection

WORST_INJURY = 5
# A killing blow is counted as the rank past the worst Injury.
DEATH = WORST_INJURY + 1


def kills(weapon: str, advantages: Collection[str] = ()) -> bool:
    return weapon in ("firearm", "bow" if "archers-eye" in advantages else "katana")
