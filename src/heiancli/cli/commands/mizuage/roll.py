from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.cli.commands.mizuage._shared import Who
from heiancli.games.mizuage import moves
from heiancli.games.mizuage.game import GAME


@command(
    "mizuage roll",
    MOVE | DICE,
    "heian mizuage roll -c game.yaml",
    "heian mizuage roll --rolled music,music,dance,service,expense -c game.yaml",
)
def roll(call: Call, player: Who = None) -> None:
    """Begin a year: roll every die that she didn't carry."""
    call.move(GAME, lambda ledger, table: moves.roll(ledger, player, table))
