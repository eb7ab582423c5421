"""A whole year at once, in numpy: each table is made from the one after it."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from heiancli.core.memo import memo
from heiancli.games.mizuage.dice import EXPENSE, HAND, SERVICE, SKILLS, Dice, minus
from heiancli.games.mizuage.rules import (
    DEBT_LIMIT,
    FORGIVEN,
    GRADUATION_LEVEL,
    LEVELS_A_COIN,
    MASTERY_LEVEL,
    Action,
    gain,
    settlements,
)
from heiancli.games.mizuage.solver.layout import CARRIES, CARRY_INDEX, ONE, Year, place, rows
from heiancli.games.mizuage.solver.rolling import HANDS, SETTLED, Weights, Worth, keeping

Array = NDArray[Any]

# Positions worked on together: few enough to stay in the processor's cache.
CHUNK = 3072
# The deepest debt that a year can end on.
_FLOOR = -DEBT_LIMIT - HAND
# An index so far below 0 that it is clipped to the first cell, which is a lost position.
_ILLEGAL = -(1 << 40)


@memo
def _matrix(weights: Weights) -> Array:
    return np.array(weights)


class ManyPositions:
    def higher(self, one: Array, other: Array, /) -> Array:
        return np.asarray(np.maximum(one, other))

    def best_mix(self, weights: Weights, values: Sequence[Array], /) -> Array:
        return np.asarray((_matrix(weights) @ np.array(values)).max(axis=0))

    def rose(self, new: Array, old: Array, /) -> bool:
        return bool((new - old).max() > SETTLED)


class Places(NamedTuple):
    """`layout.place` for every set of skills, indexed by the three levels."""

    row: Array
    carry: Array


@memo
def _places(sides: tuple[int, ...], cap: int) -> Places:
    found = [place(sides, cap, skills) for skills in product(range(cap + 1), repeat=len(SKILLS))]
    shape = (cap + 1,) * len(SKILLS)
    row, carry = zip(*found, strict=True)
    return Places(np.array(row).reshape(shape), np.array(carry, np.uint8).reshape(*shape, -1))


def _trained(year: Year, skills: Array, skill: int | None, levels: int) -> tuple[Array, Array]:
    """The rows, and the places of the carries in them, after a skill is raised."""
    after = list(skills.T)
    if skill is not None:
        after[skill] = np.minimum(after[skill] + levels, year.skill_cap)
    places = _places(year.sides, year.skill_cap)
    return places.row[tuple(after)], places.carry[tuple(after)]


def _row_skills(year: Year) -> Array:
    return np.array(list(rows(year.sides, year.skill_cap)))


def as_array(year: Year, table: bytes) -> Array:
    return np.frombuffer(table, np.uint32).reshape(year.row_count, len(CARRIES), year.width)


def year_ends(year: Year, later: bytes | None) -> Array:
    """The chance after each way that this year can end, with coins counted from _FLOOR."""
    skills, following = _row_skills(year), year.following
    income = 0 if year.as_maiko else HAND * (year.skill_cap // LEVELS_A_COIN)
    coins = np.arange(_FLOOR, year.top + income + 1)
    shape = (len(skills), len(CARRIES), len(coins))
    if following is None or later is None:
        ends = np.zeros(shape, np.uint32)
        ends[:, :, coins > 0] = ONE
    else:
        table, graduating = as_array(following, later), year.as_maiko == 1
        kept = coins + np.clip(-coins, 0, FORGIVEN) * graduating
        ends = table.take(np.clip(kept, -DEBT_LIMIT, following.top) + DEBT_LIMIT, axis=2)
        if graduating:
            ways = (_trained(year, skills, skill, 1) for skill in range(len(SKILLS)))
            ends = np.max([ends[row[:, None], carry] for row, carry in ways], axis=0)
            ends[skills.max(axis=1) < GRADUATION_LEVEL] = 0
    if year.mastery_wins:
        ends[skills.min(axis=1) >= MASTERY_LEVEL] = ONE
    ends[:, :, coins < -DEBT_LIMIT] = 0
    return np.ascontiguousarray(ends)


@memo
def ways_to_settle(year: Year, hand: Dice) -> tuple[Action, ...]:
    """The settlements that some position allows. Debt may rule out those that carry service."""
    ways = settlements(hand, hand[SERVICE])
    return ways if year.following else tuple(way for way in ways if not any(way.carry))


class Ways(NamedTuple):
    """Every hand's ways to settle, end to end. Each array has an item a way."""

    spans: dict[Dice, slice]
    # Each distinct (skill, levels), and each distinct (expenses, service, service carried).
    trainings: list[tuple[int | None, int]]
    bills: Array
    training: Array
    bill: Array
    carry: Array
    # The skill dice left to earn.
    working: Array


@memo
def _ways(year: Year) -> Ways:
    trainings: dict[tuple[int | None, int], int] = {}
    bills: dict[tuple[int, int, int], int] = {}
    spans: dict[Dice, slice] = {}
    ways: list[tuple[int, int, int, Dice]] = []
    for hand in HANDS:
        first = len(ways)
        for _, used, skill, carry in ways_to_settle(year, hand):
            levels = 0 if skill is None else gain(used, not year.as_maiko)
            training = trainings.setdefault((skill, levels), len(trainings))
            bill = bills.setdefault((hand[EXPENSE], hand[SERVICE], carry[SERVICE]), len(bills))
            working = minus(minus(hand, used), carry)[:SERVICE]
            ways.append((training, bill, CARRY_INDEX[carry], working))
        spans[hand] = slice(first, len(ways))
    columns = map(np.array, zip(*ways, strict=True))
    return Ways(spans, list(trainings), np.array(list(bills)), *columns)


def stopping(
    year: Year, ends: Array, skills: Array, coins: Array, picks: dict[Dice, Array] | None = None
) -> Worth:
    """The worth of stopping on each hand. `picks` is filled with the best of `ways_to_settle`.

    `coins` has a row for each set of skills, or one row for them all. A cell of `ends` is found
    as a part that depends on the skills plus a part that depends on the coins.
    """
    ways, flat = _ways(year), ends.reshape(-1)
    trained = [_trained(year, skills, *training) for training in ways.trainings]
    row, carries = map(np.array, zip(*trained, strict=True))
    starts = row[ways.training] * len(CARRIES) + carries[ways.training, :, ways.carry]
    starts = starts.astype(np.int64) * ends.shape[2]
    if not year.as_maiko:
        starts += ways.working @ (skills.T // LEVELS_A_COIN)
    expenses, service, carried = ways.bills.T[:, :, None, None]
    repaid = np.clip(expenses - coins, 0, service).astype(np.int64)
    purses = np.where(service - repaid < carried, _ILLEGAL, coins - expenses + repaid - _FLOOR)

    stops = {}
    for hand, span in ways.spans.items():
        cells = starts[span, :, None] + purses[ways.bill[span]]
        cells = cells.reshape(len(cells), -1)
        chances = flat.take(cells, mode="clip")
        stops[hand] = chances.max(axis=0) / ONE
        if picks is not None:
            picks[hand] = np.where(cells < 0, -1, chances.astype(np.int64)).argmax(axis=0)
    return stops


def solve_year(year: Year, later: bytes | None, advance: Callable[[int], None]) -> bytes:
    """The year's table, from that of the year after. `advance` hears of each position done."""
    ends, skills = year_ends(year, later), _row_skills(year)
    table = np.empty((len(skills), len(CARRIES), year.width), np.uint32)
    coins, step = np.arange(-DEBT_LIMIT, year.top + 1), max(CHUNK // year.width, 1)
    for first in range(0, len(skills), step):
        some = skills[first : first + step]
        stops = stopping(year, ends, some, coins[None])
        worth = keeping(ManyPositions(), year.sides, stops, year.rolls)[-1]
        chances = np.rint(np.array([worth[carry] for carry in CARRIES]) * ONE)
        table[first : first + step] = chances.reshape(len(CARRIES), len(some), -1).swapaxes(0, 1)
        advance(len(some) * len(coins))
    if year.mastery_wins:
        table[skills.min(axis=1) >= MASTERY_LEVEL] = ONE
    return table.tobytes()
