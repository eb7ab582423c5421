"""Run a fight among many."""

from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, READ, command
from heiancli.cli.commands._sides import Against, SideOptions, read_sides, roll
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.violence import mass_murder as rules
from heiancli.games.blood_and_honor.violence import order


@command(
    "mass-murder",
    MOVE | DICE,
    'heian mass-murder goro -w 1 --against tsubaki --against "5 --called Thug"',
    "heian mass-murder goro --against goro.troops --against tsubaki",
)
def begin(
    call: Call,
    first: SideOptions,
    against: Against = None,
    fresh: Annotated[
        bool, Option("--fresh", help="This doesn't follow the open strike: no 2 dice for it.")
    ] = False,
) -> None:
    """Roll for the order of a fight among many.

    Name every other fighter, friend or foe, with --against; ID.troops is a commander's Ashigaru
    or Guardsmen, and --at says whom a fighter points at. Each wager buys one more strike.
    """
    sides = read_sides(first, against, "--against")
    roll(call, sides, lambda world, table: rules.begin(world, sides, fresh, table))


@command("mass-murder strike", MOVE | DICE, "heian mass-murder strike goro -w 1 --against tsubaki")
def strike(call: Call, attacker: SideOptions, against: Against = None) -> None:
    """Make the next strike: a fresh contest of Prowess.

    A fighter with no sheet goes by their name or their place in the list, and keeps their pool.
    With no --against, the target is the one pointed at.
    """
    sides = read_sides(attacker, against, "--against")
    call.move(GAME, lambda world, table: rules.strike(world, sides, table))


@command("mass-murder pass", MOVE, "heian mass-murder pass -c clan.yaml")
def pass_strike(
    call: Call,
    who: Annotated[str | None, Argument(metavar="WHO", help="Default: whoever is next.")] = None,
) -> None:
    """Let a strike go unused."""
    call.move(GAME, lambda world, table: rules.pass_strike(world, who, table))


@command("mass-murder order", READ, "heian mass-murder order -c clan.yaml")
def show_order(call: Call) -> None:
    """Show the order, and who strikes next."""
    call.look(GAME, order.view)


@command("mass-murder end", MOVE, "heian mass-murder end -c clan.yaml")
def end(call: Call) -> None:
    """End the fight, whatever strikes are left."""
    call.move(GAME, lambda world, table: rules.end(world))
