from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands.season import Clan, Province, Using
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years import building


@command("season improve", MOVE, "heian season improve rice-farm -c clan.yaml")
def improve(
    call: Call,
    holding: Annotated[str, Argument(metavar="HOLDING", help="Its kind, such as rice-farm.")],
    rank: Annotated[
        int | None,
        Option("--from-rank", min=1, metavar="N", help="Of several, the one now at this rank."),
    ] = None,
    clan: Clan = None,
    province: Province = None,
    using: Using = None,
) -> None:
    """Raise a holding by one rank, up to 3, for one action."""
    call.move(
        GAME,
        lambda state, table: building.improve(state, holding, rank, clan, province, using, table),
    )
