from fractions import Fraction
from operator import mul

from hypothesis import given
from hypothesis import strategies as st

from heiancli.chance.budget import Budget
from heiancli.chance.equilibrium import equilibrium


def solve(game, unit=1):
    return equilibrium(len(game), len(game[0]), lambda r, c: game[r][c], unit, Budget(""))


def test_a_game_of_two_choices_solved_by_hand():
    assert solve([[3, -1], [-2, 1]]) == (
        [Fraction(3, 7), Fraction(4, 7)],
        [Fraction(2, 7), Fraction(5, 7)],
        Fraction(1, 7),
    )


ROWS = st.integers(1, 6).map(lambda n: st.lists(st.integers(-2, 2), min_size=n, max_size=n))


@given(ROWS.flatmap(lambda row: st.lists(row, min_size=1, max_size=6)), st.sampled_from([1, 2**40]))
def test_neither_player_can_do_better_even_where_rounding_hides_the_payoffs(game, unit):
    first, second, value = solve(game, unit)
    assert sum(first) == sum(second) == 1 and min(first + second) >= 0
    assert max(sum(map(mul, row, second)) for row in game) == value * unit
    assert min(sum(map(mul, column, first)) for column in zip(*game, strict=True)) == value * unit
