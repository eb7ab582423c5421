"""Show the journal, or print it as a chronicle."""

from collections.abc import Sequence
from typing import Annotated, Any

from typer import Option

from heiancli.campaign.journal_search import Entry, identify, is_kind, select, sheets_of
from heiancli.campaign.session import Session
from heiancli.cli import routes
from heiancli.cli.call import PAGES, Call
from heiancli.cli.command import READ, command
from heiancli.core.errors import WrongCall
from heiancli.core.names import either, suggest
from heiancli.core.report import Line, Report, View
from heiancli.render import data
from heiancli.render.chronicle import chronicle, ledger


@command(
    "log",
    READ - {"format"},
    "heian log --last 5 -c clan.yaml",
    "heian log --person hayate --kind risk --json -c clan.yaml",
    "heian log --players --format html -c court.yaml > chronicle.html",
)
def log(
    call: Call,
    person: Annotated[
        list[str] | None,
        Option(
            "--person",
            "--who",
            metavar="ID",
            help="Only what concerns this person or clan, even one since removed. May be repeated.",
        ),
    ] = None,
    kind: Annotated[
        list[str] | None,
        Option(metavar="MOVE", help="Only this kind of move, such as risk. May be repeated."),
    ] = None,
    last: Annotated[
        int | None, Option("--last", "-n", min=0, metavar="N", help="Only the last N that match.")
    ] = None,
    players: Annotated[
        bool, Option("--players", help="Leave out notes, seeds and secret rolls.")
    ] = False,
    format: Annotated[
        str | None, Option(metavar="|".join(PAGES), help="markdown and html give a chronicle.")
    ] = None,
) -> None:
    """Show the journal, oldest first, or print it as a chronicle.

    As data, each entry is one object, as it stands in the file.
    """
    call.set_format(format, PAGES)
    with call.session() as session:
        people = [identify(session, word) for word in person or ()]
        for word in kind or ():
            _check_kind(session, word)
        entries = select(session, people, kind or (), last, players)
        if call.wants_report:
            call.show(View({}, _report(session, entries, people, call.format == "text")))
        else:
            shown = entries if call.field is None else _having(entries, call.field)
            call.show_all(View(entry, ()) for entry in shown)


def _check_kind(session: Session[Any], word: str) -> None:
    """A kind that nobody has played yet matches nothing, but a misspelt one is an error."""
    if any(is_kind(name, word) for name in routes.top_names()):
        return
    played = dict.fromkeys(entry["move"] for entry in session.entries())
    if any(is_kind(move, word) for move in played):
        return
    kinds = [*played, *(found.name for found in routes.all_commands() if "note" in found.shared)]
    if not any(is_kind(known, word) for known in kinds):
        remedy = suggest(word, dict.fromkeys(kinds))
        raise WrongCall(f"There is no kind of move '{word}'. {remedy}", "unknown-name")


def _having(entries: Sequence[Entry], field: str) -> list[Entry]:
    """Entries differ in their keys, so --field skips those without it, unless all are."""
    kept, lack = [], None
    for entry in entries:
        try:
            data.select(entry, field)
            kept.append(entry)
        except WrongCall as error:
            lack = error
    if lack and not kept:
        raise lack
    return kept


def _report(
    session: Session[Any], entries: Sequence[Entry], people: Sequence[str], terminal: bool
) -> Report:
    nothing = "No entry matches." if session.entry_count else "Nothing has been played yet."
    if terminal:
        return ledger(entries) or [Line(nothing)]
    game, sheets = session.game, sheets_of(session)
    names = [sheets.get(id, {}).get("name") or id for id in people]
    about = f"A chronicle of {game.designer}'s {game.title}"
    about += f", as it concerns {either(names)}." if names else "."
    title = session.state.title or game.title
    return chronicle(title, about if entries else f"{about} {nothing}", entries)
