"""Take back the last moves."""

from typing import Annotated

from typer import Argument

from heiancli.campaign.rewind import undo as undone
from heiancli.campaign.wording import shown, subject
from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.core.changes import ABSENT, diff
from heiancli.core.errors import Forbidden
from heiancli.core.names import plural
from heiancli.core.report import Items, Line, Span, Text, View

_LISTED = 8


@command("undo", MOVE - {"note", "force"}, "heian undo -c clan.yaml", "heian undo 3 -c clan.yaml")
def undo(
    call: Call, count: Annotated[int, Argument(metavar="N", min=1, help="How many moves.")] = 1
) -> None:
    """Take back the last moves, keeping any hand edits made since.

    The entries leave the journal, so a seeded campaign rolls the same dice again.
    """
    with call.session(write=True) as session:
        if count > session.entry_count:
            held = plural(session.entry_count, "entry", "entries")
            remedy = "Undo fewer." if session.entry_count else "There is nothing to undo."
            raise Forbidden(f"The journal has {held}. {remedy}", "nothing-to-undo")
        entries = list(session.entries(session.entry_count - count))
        before = session.data
        session.take_back(count, undone(session.loaded.shape, before, entries))
        changes = list(diff(before, session.data))
        lines: list[Text] = [
            f"{subject(at)} is {'gone' if after is ABSENT else f'{shown(after)} again'}."
            for at, _, after in changes[:_LISTED]
        ]
        if len(changes) > _LISTED:
            lines.append(f"and {len(changes) - _LISTED} more.")
        report = [
            Line(
                [Span(f"Undid entry {entry['n']}: ", "strong"), entry.get("summary", entry["move"])]
            )
            for entry in reversed(entries)
        ]
        result = {
            "undone": [entry["n"] for entry in reversed(entries)],
            "changes": [change.to_data() for change in changes],
            "dry_run": call.dry_run,
        }
        call.save(session, [View(result, [*report, Items(lines)])])
