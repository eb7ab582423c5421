"""What `undo`, `redo` and `amend` share."""

from collections.abc import Sequence
from typing import Any

from heiancli.campaign.journal.naming import name_move
from heiancli.campaign.session import Session
from heiancli.campaign.wording import subject
from heiancli.core.changes import Change, Path
from heiancli.core.names import plural
from heiancli.core.parameters import Completer, LineSoFar
from heiancli.core.report import Block, Items, Line, Text

_LISTED = 8
_OFFERED = 20


def _latest(typed: LineSoFar) -> dict[str, str]:
    if (session := typed.session) is None:
        return {}
    entries = session.entries(max(session.entry_count - _OFFERED, 0))
    return {str(entry["n"]): entry.get("summary", entry["move"]) for entry in entries}


ENTRY = Completer(_latest)


def _with_name(session: Session[Any], at: Path) -> Path:
    """The path of a field on a sheet, with the sheet's name in place of its id."""
    match at:
        case (str(roster), str(id), field) if roster in session.game.rosters:
            if id in getattr(session.state, roster):
                return (roster, session.game.name_of(session.state, roster, id), field)
    return at


def undo_or_redo_report(
    did: str, session: Session[Any], entries: Sequence[dict[str, Any]], changes: Sequence[Change]
) -> list[Block]:
    """The report of an undo or a redo: a line for each move, then the tallies that changed."""
    names = (name_move(session, session.as_read(each)) for each in entries[:_LISTED])
    report: list[Block] = [Line(f"{did} {name}") for name in names]
    if len(entries) > _LISTED:
        report.append(Line(f"{did} {plural(len(entries) - _LISTED, 'more move')}."))
    tallies: list[Text] = [
        f"{subject(_with_name(session, at))} is {after} again."
        for at, _, after in changes
        if type(after) is int
        and (shape := session.loaded.shape.at(at))
        and shape.spec.merge == "add"
    ]
    return [*report, Items(tallies[:_LISTED])]
