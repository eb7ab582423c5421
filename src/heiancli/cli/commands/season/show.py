from typing import Annotated

from typer import Option

from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.cli.commands.sheet import Players, visible_state
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years.court import which_clan
from heiancli.games.blood_and_honor.years.views import season_view


@command("season", READ, "heian season -c clan.yaml")
@command("season show", READ, "heian season show --clan oda -c clan.yaml")
def show(
    call: Call,
    clan: Annotated[str | None, Option("--clan", metavar="CLAN", help="Only this clan.")] = None,
    players: Players = False,
) -> None:
    """Show the season: each clan's lands, koku and actions, the War Ranks, and what is due."""
    with call.session(GAME) as session:
        state = visible_state(session, players)
        call.show(season_view(state, which_clan(state, clan) if clan else None))
