from typing import Annotated

from typer import Option

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands.war import Pair, Side, Sides, Stakes
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years import wars


@command("war declare", MOVE, "heian war declare oda hashiba --stake mikawa -c clan.yaml")
def declare(call: Call, clans: Pair, stake: Stakes = None) -> None:
    """Declare war. It takes all of both clans' Season Actions until it ends."""
    call.move(GAME, lambda state, table: wars.declare(state, clans, stake or (), table))


@command("war surrender", MOVE, "heian war surrender oda --seppuku -c clan.yaml")
def surrender(
    call: Call,
    clans: Side,
    seppuku: Annotated[
        bool, Option("--seppuku", help="The Daimyo and every officer die rather than yield.")
    ] = False,
) -> None:
    """End a war by giving up the province at stake."""
    call.move(GAME, lambda state, table: wars.surrender(state, clans, seppuku, table))


@command("war peace", MOVE, "heian war peace -c clan.yaml")
def peace(call: Call, clans: Sides = None) -> None:
    """End a war on terms that leave each side its province."""
    call.move(GAME, lambda state, table: wars.make_peace(state, clans or (), table))
