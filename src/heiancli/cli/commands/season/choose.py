from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years.phases import Decisions, decide

Words = list[str] | None


@command(
    "season choose",
    MOVE,
    "heian season choose hayate --aspect mountain --keep -c clan.yaml",
    "heian season choose tsubaki-child --name Ume -c clan.yaml",
)
def choose(
    call: Call,
    who: Annotated[str, Argument(metavar="WHO", help="A samurai, or a child to name.")],
    aspect: Annotated[
        Words, Option("--aspect", metavar="ASPECT", help="A new Aspect. May be repeated.")
    ] = None,
    winter_aspect: Annotated[
        Words, Option(metavar="TEXT", help="A frailty, such as 'Bad Leg'. May be repeated.")
    ] = None,
    contact: Annotated[Words, Option(metavar="NAME", help="A new contact.")] = None,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="A new name.")] = None,
    meaning: Annotated[str | None, Option(metavar="TEXT", help="What it means.")] = None,
    swap: Annotated[
        Words, Option(metavar="A,B", help="Two Virtues to exchange. May be repeated.")
    ] = None,
    keep: Annotated[bool, Option("--keep", help="Change no more of name or Virtues.")] = False,
) -> None:
    """Make the choices that a new phase of life brings, or name a child."""
    made = Decisions(
        tuple(aspect or ()),
        tuple(winter_aspect or ()),
        tuple(contact or ()),
        name,
        meaning,
        tuple(swap or ()),
        keep,
    )
    call.move(GAME, lambda state, table: decide(state, who, made, table))
