from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.cli.commands._samurai import Who
from heiancli.cli.commands.season import Clan
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years import koku as rules


@command("season koku", MOVE, "heian season koku hayate 2 -c clan.yaml")
def hand_out(
    call: Call,
    who: Who,
    koku: Annotated[int, Argument(metavar="N", help="How many. A negative number takes back.")],
) -> None:
    """Hand koku from the treasury to a samurai."""
    call.move(GAME, lambda state, table: rules.hand_out(state, who, koku, table))


@command("season boost", MOVE, "heian season boost hayate 1 -c clan.yaml")
def boost(
    call: Call,
    who: Who,
    koku: Annotated[int, Argument(min=1, metavar="N", help="The koku to spend.")] = 1,
) -> None:
    """Spend an officer's koku on the Giri: troops, staff, menace, spies, Blessings or favors."""
    call.move(GAME, lambda state, table: rules.boost(state, who, koku, table))


@command("season gamble", MOVE | DICE, "heian season gamble -c clan.yaml")
def gamble(
    call: Call,
    clan: Clan = None,
    rank: Annotated[
        int | None, Option(min=1, metavar="N", help="Of several Dens, the one of this rank.")
    ] = None,
) -> None:
    """Stake a Gambling Den's koku. Any 5 or 6 keeps them and wins 2 more."""
    call.move(GAME, lambda state, table: rules.gamble(state, clan, rank, table))


@command("season sake", MOVE, "heian season sake garrison --clan oda -c clan.yaml")
def sake(
    call: Call,
    who: Annotated[str, Argument(metavar="TROOP", help="A General, or 'garrison'.")],
    count: Annotated[int, Argument(min=1, metavar="N", help="The rations to serve.")] = 1,
    clan: Clan = None,
) -> None:
    """Serve sake to Ashigaru. Each ration adds a rank until the season ends."""
    call.move(GAME, lambda state, table: rules.serve_sake(state, who, count, clan, table))
