"""The exact chances of a scene.

Shuffling puts the red cards in any set of places in the shoe with equal chance. Fewer than 52
cards stay undealt, so the reds dealt take at most 52 totals, however large the pools are.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Annotated, NamedTuple

from heiancli.chance.cards import decks_for
from heiancli.chance.figures import Figures
from heiancli.core.figures import Bar, Bars
from heiancli.core.names import plural
from heiancli.core.record import record
from heiancli.core.report import Block, Grid, Line, Span, View
from heiancli.core.results import SPREAD, Result
from heiancli.games.city_of_the_moon.scenes.results import Cast
from heiancli.games.city_of_the_moon.scenes.showdown import FACE, RED


class Chances(NamedTuple):
    win: Fraction
    special_success: Fraction
    # The red cards are equal in number, whoever then wins.
    tie_break: Fraction


def _compare(
    ours: int, theirs: int, marked: int, shoe: int
) -> tuple[Fraction, dict[int, Fraction]]:
    """The chance that our pool has more of the marked cards, and that both have each number."""
    undealt, ways = shoe - ours - theirs, comb(shoe, marked)
    in_ours, in_theirs = ([comb(size, k) for k in range(size + 1)] for size in (ours, theirs))
    more, level = 0, {}
    for dealt in range(max(0, marked - undealt), min(marked, ours + theirs) + 1):
        rest = comb(undealt, marked - dealt)
        leads = range(max(dealt // 2 + 1, dealt - theirs), min(ours, dealt) + 1)
        more += rest * sum(in_ours[k] * in_theirs[dealt - k] for k in leads)
        half, odd = divmod(dealt, 2)
        if not odd and half <= min(ours, theirs):
            level[half] = Fraction(rest * in_ours[half] * in_theirs[half], ways)
    return Fraction(more, ways), level


def _highest_red(each: int, decks: int) -> Fraction:
    """The chance that we alone hold the highest red card, when both pools hold `each` reds."""
    if not each:
        return Fraction(0)
    reds, wins = len(RED) * decks, 0
    for below in range(0, reds, decks):
        if below >= each:
            # All of theirs are below some card; ours go no higher, and hold a copy of it.
            left = below - each
            wins += comb(below, each) * (comb(left + decks, each) - comb(left, each))
    return Fraction(wins, comb(reds, each) * comb(reds - each, each))


# A table asks for each pair of pools three times, as a row and as its neighbours' one more.
@lru_cache(maxsize=1024)
def chances(player: int, opposition: int) -> Chances:
    decks = decks_for(player + opposition)
    shoe = 2 * len(RED) * decks
    more, level = _compare(player, opposition, len(RED) * decks, shoe)
    return Chances(
        sum((chance * _highest_red(each, decks) for each, chance in level.items()), more),
        _compare(opposition, player, len(FACE) * decks, shoe)[0],
        sum(level.values(), Fraction(0)),
    )


@record
class OneMoreCounter(Result):
    win: Annotated[Fraction, "The chance that the player wins the stake."]
    special_success: Annotated[Fraction, "The chance of a special success."]
    gain: Annotated[Fraction, "The change in `win`."]


@record
class SceneOdds(Result):
    cast: Annotated[Cast | None, SPREAD] = None
    player: Annotated[int, "The size of the player pool."]
    opposition: Annotated[int, "The size of the opposition pool."]
    decks: Annotated[int, "The decks shuffled."]
    win: Annotated[Fraction, "The chance that the player wins the stake."]
    special_success: Annotated[Fraction, "The chance of a special success."]
    tie_break: Annotated[Fraction, "The chance that both sides have as many red cards."]
    one_more: Annotated[Mapping[str, OneMoreCounter], "With one more counter, by side."]


def odds_view(player: int, opposition: int, figures: Figures, who: str = "") -> View[SceneOdds]:
    now, decks = chances(player, opposition), decks_for(player + opposition)
    more = {
        "player": chances(player + 1, opposition),
        "opposition": chances(player, opposition + 1),
    }
    one_more = {
        side: OneMoreCounter(
            win=then.win, special_success=then.special_success, gain=then.win - now.win
        )
        for side, then in more.items()
    }
    result = SceneOdds(
        player=player, opposition=opposition, decks=decks, one_more=one_more, **now._asdict()
    )
    wins, loses = (f"{who} wins", f"{who} loses") if who else ("Wins", "Loses")
    sides = {"player": f"For {who}", "opposition": "Against her"} if who else {}
    bars = {wins: now.win, loses: 1 - now.win, "Special success": now.special_success}
    rows = [
        (
            *(
                sides.get(side, side.title()),
                figures.chance(then.win),
                figures.gain(then.win - now.win),
            ),
            figures.chance(then.special_success),
        )
        for side, then in more.items()
    ]
    heading = f"{plural(player, 'card')} against {opposition}, from {plural(decks, 'deck')}"
    report: list[Block] = [
        Line(Span(heading, "strong")),
        Bars([Bar(label, float(chance), figures.chance(chance)) for label, chance in bars.items()]),
        Grid(("One more counter", wins, "Change", "Special success"), rows),
        Line("Special success: the other side holds more face cards, so she learns something."),
    ]
    return View(result, report)


def odds_rows(players: range, oppositions: range, figures: Figures) -> list[View[SceneOdds]]:
    """A result for each pair of pools. The first one's report is the table of them all."""
    found = [odds_view(n, m, figures).result for n in players for m in oppositions]
    rows = [
        (
            odds.player,
            odds.opposition,
            figures.chance(odds.win),
            figures.chance(odds.special_success),
        )
        for odds in found
    ]
    table = Grid(("Player", "Opposition", "Wins", "Special success"), rows)
    return [View(odds, [] if index else [table]) for index, odds in enumerate(found)]
