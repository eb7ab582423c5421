"""The road of the Blood & Honor odds: the move's own sides, read and never saved."""

from collections.abc import Callable, Sequence
from typing import Annotated

from typer import Option

from heiancli.chance.figures import Figures
from heiancli.cli.call import Call
from heiancli.cli.commands._sides import needs_campaign
from heiancli.cli.commands.odds._shared import show_odds
from heiancli.core.report import View
from heiancli.games.blood_and_honor.odds.sides import Sides
from heiancli.games.blood_and_honor.risks.choices import Choices
from heiancli.games.blood_and_honor.risks.contest import Kind

Strike = Annotated[
    bool, Option("--strike", help="The contest is a strike, with 2 dice for surprise.")
]


def show_sides(
    call: Call,
    exact: bool,
    kind: Kind,
    choices: Sequence[Choices],
    answer: Callable[[Sides, Figures], View],
) -> None:
    world = None
    if needs_campaign(call, choices):
        from heiancli.games.blood_and_honor.game import GAME

        with call.session(GAME) as session:
            world = session.state
    show_odds(call, exact, lambda figures: answer(Sides(world, kind, choices), figures))
