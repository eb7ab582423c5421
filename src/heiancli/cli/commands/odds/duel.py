from typing import Annotated

from typer import Option

from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.cli.commands._sides import Against, SideOptions, read_sides
from heiancli.cli.commands.odds._risks import show_sides
from heiancli.cli.commands.odds._shared import Exact
from heiancli.games.blood_and_honor.odds.duel import duel_odds
from heiancli.games.blood_and_honor.violence.strike import require_two


@command(
    "odds duel",
    READ,
    "heian odds duel 10 --against 4",
    "heian odds duel hayate -c clan.yaml --wagers 1 --against goro",
)
def duel(
    call: Call,
    first: SideOptions,
    against: Against = None,
    friendly: Annotated[
        bool, Option("--friendly/--to-the-death", help="Practice swords, or live steel.")
    ] = False,
    exact: Exact = False,
) -> None:
    """For each bid in a duel, the chance of privilege and the Glory that each may expect."""
    sides = read_sides(first, against, "--against")
    require_two("duel", sides)
    show_sides(call, exact, "friendly-duel" if friendly else "duel", sides, duel_odds)
