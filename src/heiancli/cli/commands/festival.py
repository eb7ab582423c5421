"""Begin a festival, attempt changes to connections, and end it."""

from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import CARDS, MOVE, READ, SEED, command
from heiancli.cli.commands._scene import First, SceneOptions
from heiancli.core.names import either
from heiancli.games.city_of_the_moon import festivals
from heiancli.games.city_of_the_moon.catalogue import CHANGES
from heiancli.games.city_of_the_moon.game import GAME


@command("festival", READ, "heian festival -c court.yaml")
def show(call: Call) -> None:
    """List the year's festivals and the seven changes."""
    from heiancli.games.city_of_the_moon.status import calendar

    if call.has_campaign:
        call.look(GAME, calendar)
    else:
        call.show(calendar(None))


@command("festival begin", MOVE, "heian festival begin tanabata -c court.yaml")
def begin(
    call: Call,
    festival: Annotated[
        str | None, Argument(metavar="[FESTIVAL]", help="Default: the next of the year.")
    ] = None,
) -> None:
    """Begin a festival, once every lady has had her turn."""
    call.move(GAME, lambda court, table: festivals.begin(court, festival, table))


@command(
    "festival attempt",
    MOVE | CARDS,
    "heian festival attempt seduction 'The Regent' --active aoi -c court.yaml",
    "heian festival attempt possession --active ume --wine 4 -c court.yaml",
)
def attempt(
    call: Call,
    change: Annotated[str, Argument(metavar="CHANGE", help=f"{either(CHANGES)}.")],
    scene: SceneOptions,
    person: Annotated[
        str | None, Argument(metavar="[PERSON]", help="The connection to make or to turn.")
    ] = None,
    undealt: Annotated[
        bool, Option("--open", help="Don't deal yet, so that `deal add` can bring counters in.")
    ] = False,
) -> None:
    """Deal the scene in which a lady attempts her one change. resolve-scene applies it."""
    staging = scene.staging()
    call.move(
        GAME,
        lambda court, table: festivals.attempt(court, change, person, staging, not undealt, table),
    )


@command("festival end", MOVE | SEED, "heian festival end -c court.yaml")
def end(call: Call, first: First = None) -> None:
    """End the festival, and draw the next round's order. The third ends the game."""
    call.move(GAME, lambda court, table: festivals.end(court, first, table))


@command("festival epilogue", MOVE, "heian festival epilogue aoi 'Her son reigns.' -c court.yaml")
def epilogue(
    call: Call,
    who: Annotated[str, Argument(metavar="WHO", help="An id or a name.")],
    text: Annotated[str, Argument(metavar="TEXT", help="The rest of her life.")],
) -> None:
    """Keep a lady's ending in the chronicle, after the last festival."""
    call.move(GAME, lambda court, table: festivals.tell_epilogue(court, who, text, table))
