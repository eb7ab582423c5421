from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import PAGES, Call
from heiancli.cli.command import READ, command
from heiancli.cli.commands.sheet import Players, find, visible_state
from heiancli.core.report import View
from heiancli.core.shapes import as_data


@command(
    "sheet show",
    READ - {"format"},
    "heian sheet show hayate -c clan.yaml",
    "heian sheet show -c court.yaml --format html > court.html",
)
def show(
    call: Call,
    who: Annotated[
        str | None, Argument(metavar="ID", help="An id or a name. Default: the whole game.")
    ] = None,
    players: Players = False,
    format: Annotated[
        str | None, Option(metavar="|".join(PAGES), help="The form of the sheet.")
    ] = None,
) -> None:
    """Show the sheet of a person, a clan or the whole game."""
    call.set_format(format, PAGES)
    with call.session() as session:
        state = visible_state(session, players)
        roster, id = find(session, who) if who is not None else (None, None)
        stored = as_data(state)
        if roster and id:
            stored = {"id": id, **stored[roster][id]}
        result, report = session.game.sheet(state, roster, id)
        call.show(View({**stored, **result}, report))
