"""The solved years: read from a shelf where they are there, and worked out where they aren't."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from heiancli.games.mizuage.dice import NO_DICE, SKILLS
from heiancli.games.mizuage.rules import DEBT_LIMIT, WINS, Action, Mat, Rules, advanced, ending
from heiancli.games.mizuage.solver.layout import CARRY_INDEX, ONE, Year, place, year_of

Progress = Callable[[], AbstractContextManager[Callable[[int, int], None]]]


class Shelf(Protocol):
    """Keeps tables. Whatever is missing or damaged reads as None."""

    def read(self, year: Year, row: int | None = None) -> bytes | None: ...

    def write(self, year: Year, table: bytes) -> None: ...


class Tables:
    def __init__(
        self, shelf: Shelf, progress: Progress = lambda: nullcontext(lambda done, total: None)
    ) -> None:
        self._shelf = shelf
        self._progress = progress
        self._rows: dict[tuple[Year, int], memoryview] = {}

    def whole(self, year: Year) -> bytes:
        missing, table = [], None
        for each in year.onwards():
            if (table := self._shelf.read(each)) is not None:
                break
            missing.append(each)
        if missing:
            from heiancli.games.mizuage.solver.arrays import solve_year

            done, total = 0, sum(each.row_count * each.width for each in missing)
            with self._progress() as show:

                def advance(positions: int) -> None:
                    nonlocal done
                    done += positions
                    show(done, total)

                for each in reversed(missing):
                    table = solve_year(each, table, advance)
                    self._shelf.write(each, table)
        assert table is not None
        return table

    def _row(self, year: Year, row: int) -> memoryview:
        if (year, row) not in self._rows:
            if (data := self._shelf.read(year, row)) is None:
                table = self.whole(year)
                size = len(table) // year.row_count
                data = table[row * size : (row + 1) * size]
            if len(self._rows) > 1000:
                self._rows.clear()
            self._rows[year, row] = memoryview(data).cast("I")
        return self._rows[year, row]

    def between_years(self, rules: Rules, mat: Mat) -> float:
        """The chance of winning from a position with no dice on the table."""
        if end := ending(rules, mat):
            return float(end in WINS)
        if mat.due == "ceremony":
            ways = (Action("ceremony", NO_DICE, skill) for skill in range(len(SKILLS)))
            return max(self.between_years(rules, advanced(rules, mat, way)) for way in ways)
        year = year_of(rules, mat)
        row, carries = place(year.sides, year.skill_cap, mat.skills)
        cell = carries[CARRY_INDEX[mat.dice]] * year.width + min(mat.coins, year.top) + DEBT_LIMIT
        return self._row(year, row)[cell] / ONE
