from typing import Annotated

from typer import Option

from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.cli.commands.mizuage._cache import open_tables
from heiancli.games.mizuage.game import GAME
from heiancli.games.mizuage.solver.views import advice_view


@command("mizuage advise", READ, "heian mizuage advise -c geisha.yaml")
def advise(
    call: Call,
    every: Annotated[bool, Option("--all", help="Show every move, not the best eight.")] = False,
) -> None:
    """Rank the moves open now by their exact chance of winning a solo game."""
    call.look(GAME, lambda ledger: advice_view(ledger, open_tables(), None if every else 8))
