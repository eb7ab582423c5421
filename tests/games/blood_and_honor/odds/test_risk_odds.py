"""Each answer against every combination of totals, judged by the move's own rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from operator import mul
from pathlib import Path

import pytest

from heiancli.games.blood_and_honor.risks.contest import Stake
from heiancli.games.blood_and_honor.risks.rolling import read


@cache
def ways(dice):
    if not dice:
        return {0: 1}
    totals = Counter()
    for (total, count), face in product(ways(dice - 1).items(), range(1, 7)):
        totals[total + face] += count
    return totals


def enumerated(kind, stakes, minimum=0):
    sums = [Counter() for _ in stakes]
    for case in product(*(ways(stake.dice - stake.wagers).items() for stake in stakes)):
        rolled = read(kind, stakes, [[total] for total, _ in case], minimum)
        best, count = max(v.total for v in rolled.verdicts), prod(count for _, count in case)
        for side, (total, privilege, kept) in enumerate(rolled.verdicts):
            facts = {"privilege": privilege, "wagers_kept": kept, "effect": privilege + kept}
            facts |= {"failure": total < 10, "outrolled": 10 <= total < best}
            if kind != "cooperative":
                facts["tie"] = rolled.tie and total == best
            if kind == "duel":
                facts["glory"] = rolled.glory[side]
            sums[side].update({key: value * count for key, value in facts.items()})
    whole = 6 ** sum(stake.dice - stake.wagers for stake in stakes)
    return [{key: Fraction(value, whole) for key, value in side.items()} for side in sums]


def assert_same(sides, expected):
    for side, facts in zip(sides, expected, strict=True):
        assert {key: Fraction(side[key]) for key in facts} == facts


def test_chances_counted_by_hand(heian):
    # Of 1,296 rolls of four dice, 126 come to nine or less.
    data = heian("odds risk 7 --wagers 3 --exact --json").data
    assert (data["privilege"], data["effect"], data["best"]) == ("65/72", "65/18", 3)
    # Two dice make 10, 11 and 12 in 3, 2 and 1 ways.
    data = heian("odds risk 2 --against 2 --json").data
    assert (data["tie"], data["privilege"]) == (14 / 1296, (3 * 30 + 2 * 33 + 35) / 1296)
    data = heian("odds risk 2 --with 2 --exact --json").data
    assert (data["anyone"], data["everyone"]) == ("11/36", "1/36")


@pytest.mark.parametrize(
    ("words", "kind", "stakes"),
    [
        ("0", "simple", [Stake(0)]),
        ("5 -w 2 --free-wagers 1", "simple", [Stake(5, 2, 1)]),
        ("7 -w 3 --against '6 -w 1'", "contested", [Stake(7, 3), Stake(6, 1)]),
        ("3 -w 3 --against '1'", "contested", [Stake(3, 3), Stake(1)]),
        (
            "4 -w 1 --free-wagers 2 --against '5 -w 3' --against 3",
            "contested",
            [Stake(4, 1, 2), Stake(5, 3), Stake(3)],
        ),
        (
            "4 -w 3 --meditate --against '4 -w 1'",
            "contested",
            [Stake(4, 3, meditate=True), Stake(4, 1)],
        ),
        (
            "4 -w 2 --with '6 -w 3' --with '2 -w 1 --meditate'",
            "cooperative",
            [Stake(4, 2), Stake(6, 3), Stake(2, 1, meditate=True)],
        ),
    ],
)
def test_a_risk_equals_enumeration(heian, words, kind, stakes):
    data = heian(f"odds risk {words} --exact --json").data
    assert_same([data, *data["others"]], enumerated(kind, stakes))
    first, *rest = stakes
    rows = [
        enumerated(kind, [first._replace(wagers=wagers), *rest])[0]
        for wagers in range(first.dice + 1 - first.meditate)
    ]
    assert_same(data["by_wagers"], rows)
    effects = [row["effect"] for row in rows]
    assert data["best"] == effects.index(max(effects))


def test_an_honor_point_is_four_more_dice(heian):
    plain, more = (heian(f"odds risk {n} -w 2 --against 5 --json").data for n in (5, 9))
    best = [each["by_wagers"][each["best"]]["effect"] for each in (plain, more)]
    honor = plain["honor"]
    assert (honor["privilege"], honor["best"]) == (more["privilege"], more["best"])
    assert honor["gain"] == pytest.approx(best[1] - best[0])
    assert heian("odds risk 5 --honor --field honor").data is None
    assert heian("odds risk 497 --field honor").data is None


@pytest.mark.parametrize(
    ("odds", "move", "words"),
    [
        ("risk", "risk", "hayate --virtue beauty --aspect fog --honor -w 4"),
        ("risk --strike", "strike", "tsubaki --tag-injuries -w 4"),
        ("duel", "duel", "tsubaki --aspect fog -w 2"),
    ],
)
def test_sheets_give_the_moves_own_pools_and_nothing_is_spent(heian, odds, move, words):
    before = Path("clan.yaml").read_bytes()
    words += " --against 'goro --virtue prowess' -c clan.yaml --json"
    data = heian(f"odds {odds} {words} --exact").data
    assert Path("clan.yaml").read_bytes() == before
    made = heian(f"{move} {words}").data
    stakes = [Stake(s["dice"], s["wagers"], s["free_wagers"]) for s in (made, *made["others"])]
    assert_same([data, *data["others"]], enumerated(made["kind"], stakes))


def test_a_cost_that_cannot_be_paid_is_noted(heian):
    call = "odds risk hayate -c clan.yaml --virtue beauty"
    assert heian(f"{call} --field honor.affordable").data is True
    heian("sheet set hashiba honor 0 -c clan.yaml")
    assert heian(f"{call} --field honor.affordable").data is False
    assert "would need --force" in heian(f"{call} --honor").out


def test_the_campaigns_house_rule_counts_but_not_for_bare_numbers(heian, monkeypatch):
    heian("new blood-and-honor --house-rule defeated_minimum=1 -c letter.yaml")
    monkeypatch.setenv("HEIAN_CAMPAIGN", "letter.yaml")
    for option, minimum in (("-c letter.yaml", 1), ("", 0)):
        data = heian(f"odds risk 3 --against 4 {option} --exact --json").data
        assert_same([data, *data["others"]], enumerated("contested", [Stake(3), Stake(4)], minimum))


@pytest.mark.parametrize(("mine", "theirs", "free"), [(10, 4, 0), (3, 6, 2), (4, 4, 0)])
def test_each_bid_of_a_duel_equals_enumeration(heian, mine, theirs, free):
    call = f"odds duel {mine} --free-wagers {free} --against {theirs} --wagers 1 --exact --json"
    data = heian(call).data
    assert [row["bid"] for row in data["by_bid"]] == list(range(max(mine, theirs) + 1))
    for row in (data, *data["by_bid"]):
        stakes = [Stake(mine, min(row["bid"], mine), free), Stake(theirs, min(row["bid"], theirs))]
        assert_same([row, *row["others"]], enumerated("duel", stakes))
    assert data["bid"] == 1


def test_the_books_uneven_duel(heian):
    # Three dice make ten 5 times in 8; bidding all four of the opponent's earns nothing.
    rows = heian("odds duel 10 --against 4 --exact --json").data["by_bid"]
    assert (rows[1]["glory"], rows[4]["glory"]) == ("5/8", "0/1")


@pytest.mark.parametrize(
    ("mine", "theirs", "free"), [(0, 0, 0), (1, 4, 0), (5, 5, 0), (7, 6, 0), (6, 9, 3), (12, 11, 0)]
)
def test_no_wager_does_better_against_the_equilibrium(heian, mine, theirs, free):
    data = heian(f"odds wagers {mine} {theirs} --free-wagers {free} --exact --json").data
    first, second = ([*map(Fraction, data[key])] for key in ("first", "second"))
    assert (len(first), len(second)) == (mine + 1, theirs + 1)
    assert sum(first) == sum(second) == 1 and min(first + second) >= 0

    def payoff(row, column):
        me, you = enumerated("contested", [Stake(mine, row, free), Stake(theirs, column)])
        return me["effect"] - you["effect"]

    gains = [[often and payoff(r, c) for c, often in enumerate(second)] for r in range(mine + 1)]
    losses = [[often and payoff(r, c) for r, often in enumerate(first)] for c in range(theirs + 1)]
    assert max(sum(map(mul, row, second)) for row in gains) == Fraction(data["value"])
    assert min(sum(map(mul, column, first)) for column in losses) == Fraction(data["value"])


def test_equal_pools_make_a_fair_game(heian):
    data = heian("odds wagers 20 --against 20 --exact --json").data
    assert data["value"] == "0/1" and data["first"] == data["second"]


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("risk 3 --wagers 4", 3, "can't wager 4"),
        ("risk 501", 2, "at most 500"),
        ("risk hayate", 2, "needs a sheet"),
        ("risk 3 -c court.yaml", 2, "City of the Moon"),
        ("duel 5", 2, "--against"),
        ("wagers 5", 2, "two sides"),
        ("wagers 5 '4 -w 1'", 2, "Leave out --wagers"),
        ("wagers 150 150", 2, "steps of work"),
    ],
)
def test_refusals(heian, words, status, message):
    assert message in heian(f"odds {words}", status=status).err
