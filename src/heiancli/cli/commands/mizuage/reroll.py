from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.cli.commands.mizuage._shared import Who
from heiancli.games.mizuage import moves
from heiancli.games.mizuage.game import GAME


@command(
    "mizuage reroll",
    MOVE | DICE,
    "heian mizuage reroll dance service -c game.yaml",
    "heian mizuage reroll --keep music,music -c game.yaml",
)
def reroll(
    call: Call,
    faces: Annotated[
        list[str] | None,
        Argument(metavar="FACES", help="Faces (dance service, or ds), places (3 4), or all."),
    ] = None,
    keep: Annotated[
        str | None, Option("--keep", metavar="FACES", help="Reroll all but these instead.")
    ] = None,
    player: Who = None,
) -> None:
    """Roll some dice again. An expense is never rerolled."""
    call.move(GAME, lambda ledger, table: moves.reroll(ledger, player, faces or [], keep, table))
