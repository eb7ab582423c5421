from typing import Annotated

from typer import Option

from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years.season_end import settle_mood


@command("season mood", MOVE | DICE, "heian season mood --clan oda -c clan.yaml")
def mood(
    call: Call,
    clan: Annotated[
        str | None, Option("--clan", metavar="CLAN", help="Default: the first with a Mad Daimyo.")
    ] = None,
) -> None:
    """Roll what a Mad Daimyo is this season, if the file doesn't say."""
    call.move(GAME, lambda state, table: settle_mood(state, clan, table))
