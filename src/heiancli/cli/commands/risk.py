"""Roll a simple, contested or cooperative risk."""

from typing import Annotated

from typer import Option

from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.cli.commands._sides import Against, SideOptions, With, read_risk, roll
from heiancli.games.blood_and_honor.risks import play


@command(
    "risk",
    MOVE | DICE,
    "heian risk 7 --wagers 3",
    'heian risk 6 --wagers 2 --with "11 --wagers 5"',
    'heian risk hayate --virtue beauty -w 2 --against "goro --virtue cunning"',
)
def risk(
    call: Call,
    first: SideOptions,
    against: Against = None,
    helpers: With = None,
    survey: Annotated[
        bool, Option("--survey", help="A Hatamoto surveys the scene, for the whole side.")
    ] = False,
) -> None:
    """Roll a simple, contested or cooperative risk.

    Ten or more has privilege. A samurai's dice come from the sheet: what always applies is
    added, and the options claim what needs judgment. On a campaign the risk stays open for
    reroll, bless and spend.
    """
    kind, sides = read_risk(first, against, helpers)
    roll(call, sides, lambda world, t: play.risk(world, "survey" if survey else kind, sides, t))
