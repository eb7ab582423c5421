from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands.war import Pair
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years import diplomacy


@command("war contact", MOVE, "heian war contact hashiba mori -c clan.yaml")
def contact(call: Call, clans: Pair) -> None:
    """Record that two clans have met: War Rank 1."""
    call.move(GAME, lambda state, table: diplomacy.contact(state, clans))


@command("war insult", MOVE, "heian war insult hashiba oda -c clan.yaml")
def insult(call: Call, clans: Pair) -> None:
    """Raise a War Rank by 1 for an insult."""
    call.move(GAME, lambda state, table: diplomacy.insult(state, clans))


@command("war offence", MOVE, "heian war offence oda hashiba --by 2 -c clan.yaml")
def offence(
    call: Call,
    clans: Pair,
    by: Annotated[int, Option(metavar="N", help="The ranks. A negative number lowers it.")] = 1,
) -> None:
    """Move a War Rank for any other deed, as the Narrator judges."""
    call.move(GAME, lambda state, table: diplomacy.offence(state, clans, by))


@command("war hold", MOVE, "heian war hold hashiba oda -c clan.yaml")
def hold(call: Call, clans: Pair) -> None:
    """Keep a War Rank from rising when this season ends."""
    call.move(GAME, lambda state, table: diplomacy.hold(state, clans))


@command("war gift", MOVE, "heian war gift hashiba oda --koku 2 -c clan.yaml")
def gift(
    call: Call,
    clans: Pair,
    rank: Annotated[
        int, Option(min=0, metavar="N", show_default=False, help="A Silk Farm's Gift of this rank.")
    ] = 0,
    koku: Annotated[
        int, Option(min=0, metavar="N", show_default=False, help="Koku from the treasury.")
    ] = 0,
) -> None:
    """Lower a War Rank by a Gift's rank, and by 1 for each koku sent."""
    call.move(GAME, lambda state, table: diplomacy.gift(state, clans, rank, koku, table))


@command("war murder", MOVE, "heian war murder goro --in hashiba -c clan.yaml")
def murder(
    call: Call,
    who: Annotated[str, Argument(metavar="WHO", help="The victim, who dies if still alive.")],
    clan: Annotated[
        str | None,
        Option("--in", metavar="CLAN", help="In whose lands. Default: the first other clan."),
    ] = None,
) -> None:
    """Raise a War Rank by the Giri Rank of a samurai murdered abroad, where no roll did it."""
    call.move(GAME, lambda state, table: diplomacy.murder(state, who, clan))
