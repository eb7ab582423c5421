"""What every `odds` command has: --exact, and an answer worked out in fractions."""

from collections.abc import Callable
from typing import Annotated

from typer import Option

from heiancli.chance.figures import Figures
from heiancli.cli.call import Call
from heiancli.core.report import View

Exact = Annotated[bool, Option("--exact", help='Give fractions such as "5/6", not decimals.')]


def show_odds(call: Call, exact: bool, answer: Callable[[Figures], View]) -> None:
    """Shows a view whose result holds fractions."""
    figures = Figures(exact)
    result, report = answer(figures)
    call.show(View(figures.data(result), report))
