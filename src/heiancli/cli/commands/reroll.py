"""Reroll a 1 in the open risk, for a Lucky samurai."""

from typing import Annotated

from typer import Argument

from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.risks import reroll as rules


@command("reroll", MOVE | DICE, "heian reroll tsubaki -c clan.yaml")
def reroll(
    call: Call,
    who: Annotated[str | None, Argument(metavar="WHO", help="Default: the Lucky side.")] = None,
) -> None:
    """Reroll one die that shows 1 in the open risk: three times a night, for a Lucky samurai."""
    call.move(GAME, lambda world, table: rules.reroll(world, who, table))
