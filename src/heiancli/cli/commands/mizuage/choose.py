from typing import Annotated

from typer import Argument

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands.mizuage._shared import Carry, Train, Using, Who
from heiancli.games.mizuage import moves
from heiancli.games.mizuage.asking import Plan
from heiancli.games.mizuage.game import GAME


@command(
    "mizuage choose",
    MOVE,
    "heian mizuage choose 1 -c game.yaml",
    "heian mizuage choose music --carry dance -c game.yaml",
)
def choose(
    call: Call,
    choice: Annotated[
        str | None, Argument(metavar="CHOICE", help="A number from the list, a skill, or none.")
    ] = None,
    train: Train = None,
    using: Using = None,
    carry: Carry = None,
    player: Who = None,
) -> None:
    """Settle the year, or choose the skill that her graduation raises."""
    plan = Plan(train, using, carry)
    call.move(GAME, lambda ledger, table: moves.choose(ledger, player, choice, plan, table))
