from typing import Annotated

from typer import Argument

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands.season import Clan, Province, Using
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years import building


@command(
    "season build",
    MOVE,
    "heian season build dojo -c clan.yaml",
    "heian season build rice-farm --clan oda -c clan.yaml",
)
def build(
    call: Call,
    holding: Annotated[str, Argument(metavar="HOLDING", help="Its kind, such as rice-farm.")],
    clan: Clan = None,
    province: Province = None,
    using: Using = None,
) -> None:
    """Build a rank 1 holding, for one action. It produces from next season."""
    call.move(
        GAME, lambda state, table: building.build(state, holding, clan, province, using, table)
    )
