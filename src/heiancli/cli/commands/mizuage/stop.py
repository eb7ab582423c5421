from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands.mizuage._shared import Carry, Train, Using, Who
from heiancli.games.mizuage import moves
from heiancli.games.mizuage.asking import Plan
from heiancli.games.mizuage.game import GAME


@command(
    "mizuage stop",
    MOVE,
    "heian mizuage stop -c game.yaml",
    "heian mizuage stop --train music --carry dance -c game.yaml",
)
def stop(
    call: Call, train: Train = None, using: Using = None, carry: Carry = None, player: Who = None
) -> None:
    """Stop rolling, and list the ways to settle the year.

    With --train or --carry, it settles the year too, and no `choose` is needed.
    """
    plan = Plan(train, using, carry)
    call.move(GAME, lambda ledger, table: moves.stop(ledger, player, plan, table))
