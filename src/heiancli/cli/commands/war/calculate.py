from typing import Annotated

from typer import Option

from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command, parse_side
from heiancli.cli.commands._sides import SideOptions
from heiancli.cli.commands.war import Sides
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years import calculations


@command(
    "war calculate",
    MOVE | DICE,
    "heian war calculate -c clan.yaml",
    'heian war calculate --steps 1 --roll "hayate --wagers 4" -c clan.yaml',
)
def calculate(
    call: Call,
    clans: Sides = None,
    steps: Annotated[
        int | None, Option(min=1, metavar="N", help="Make only the next N. Default: all.")
    ] = None,
    roll: Annotated[
        list[str] | None,
        Option(
            metavar='"SIDE"',
            help="One officer's wagers and claims, as in a risk. It is for their next roll, or "
            "for that of its --virtue. May be repeated.",
        ),
    ] = None,
    holdings: Annotated[
        bool, Option("--holdings/--no-holdings", help="Spend the holdings' wagers unasked.")
    ] = True,
) -> None:
    """Make the seven calculations, which give each side its Advantage Points for this wave."""
    rolls = [parse_side(SideOptions, text, "--roll").choices() for text in roll or ()]
    call.move(
        GAME,
        lambda state, table: calculations.calculate(
            state, clans or (), table, rolls, steps, holdings
        ),
    )
