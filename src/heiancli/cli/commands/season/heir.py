from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands.season import Using
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years.heirs import seek_heir


@command("season heir", MOVE, "heian season heir tsubaki hayate -c clan.yaml")
def heir(
    call: Call,
    mother: Annotated[str, Argument(metavar="MOTHER", help="An adult samurai.")],
    father: Annotated[str, Argument(metavar="FATHER", help="Another.")],
    by_chance: Annotated[
        bool, Option("--by-chance", help="Spend no action: one chance in three at season's end.")
    ] = False,
    using: Using = None,
) -> None:
    """Provide for an heir, for one action from each parent."""
    call.move(GAME, lambda state, table: seek_heir(state, mother, father, by_chance, using, table))
