from typing import Annotated

from typer import Argument

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.games.mizuage import moves
from heiancli.games.mizuage.game import GAME


@command("mizuage trade", MOVE, "heian mizuage trade sumi music kiku dance -c game.yaml")
def trade(
    call: Call,
    player: Annotated[str, Argument(metavar="WHO", help="One player.")],
    gives: Annotated[str, Argument(metavar="FACES", help="Her dice, such as music,dance.")],
    other: Annotated[str, Argument(metavar="PLAYER", help="The other player.")],
    gets: Annotated[str, Argument(metavar="FACES", help="As many of the other's dice.")],
) -> None:
    """Swap dice between two players who are both still rolling."""
    call.move(GAME, lambda ledger, table: moves.trade(ledger, player, gives, other, gets, table))
