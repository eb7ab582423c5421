from typing import Annotated

from typer import Option

from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.cli.commands.mizuage._cache import open_tables
from heiancli.games.mizuage.game import GAME
from heiancli.games.mizuage.ledger import soloist
from heiancli.games.mizuage.solver.review import decisions
from heiancli.games.mizuage.solver.views import review_view


@command("mizuage review", READ, "heian mizuage review -c game.yaml")
def review(
    call: Call,
    every: Annotated[bool, Option("--all", help="Show the best choices too.")] = False,
) -> None:
    """Go through a solo game's journal, and show what each choice cost in chance of winning."""
    with call.session(GAME) as session:
        id = soloist(session.state, "'heian log' lists its moves.")
        found = list(decisions(session.entries(), id, open_tables()))
        call.show(review_view(session.state, found, every))
