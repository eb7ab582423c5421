"""One call's shared options, and its ways to reach a campaign and to answer."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, TextIO, TypeVar

from typer import Option

from heiancli.chance.source import Source
from heiancli.cli.hints import with_campaign
from heiancli.cli.streams import print_report, read_stdin
from heiancli.core.errors import FileError, WrongCall
from heiancli.core.move import Move, Outcome, Table
from heiancli.core.names import either
from heiancli.core.record import Campaign
from heiancli.core.report import Line, Span, View

if TYPE_CHECKING:
    import typing_extensions

    from heiancli.campaign.session import Played, Session
    from heiancli.core.game import Game

    # A command that serves every game names none.
    S = typing_extensions.TypeVar("S", bound=Campaign, default=Any)
else:
    S = TypeVar("S", bound=Campaign)

FORMATS = ("text", "json", "yaml")
PAGES = (*FORMATS, "markdown", "html")


@dataclass(eq=False, repr=False)
class Call:
    """A command that offers other formats leaves out `format`, and sets it from its own option."""

    campaign: Annotated[
        str | None,
        Option(
            "--campaign",
            "-c",
            metavar="FILE",
            help="The campaign file, or - for standard input. Default: $HEIAN_CAMPAIGN.",
        ),
    ] = None
    seed: Annotated[
        str | None, Option("--seed", metavar="S", help="Draw from this seed, for this call.")
    ] = None
    rolled: Annotated[
        str | None, Option(metavar="6,4,1", help="Real dice, in the order rolled.")
    ] = None
    cards: Annotated[
        str | None, Option(metavar='"KH 10S"', help="Real cards, in the order dealt.")
    ] = None
    note: Annotated[str | None, Option(metavar="TEXT", help="Narration for the journal.")] = None
    force: Annotated[bool, Option("--force", help="Overrule turn order or a cost.")] = False
    dry_run: Annotated[bool, Option("--dry-run", help="Report the move, save nothing.")] = False
    report_to: Annotated[
        str | None, Option("--report", metavar="FILE", help="Write the report to this file.")
    ] = None
    json: Annotated[bool, Option("--json", help="The result as one line of JSON.")] = False
    format: Annotated[
        str | None, Option(metavar="text|json|yaml", help="The form of the result.")
    ] = None
    field: Annotated[
        str | None, Option(metavar="PATH", help="One bare value of the result, such as total.")
    ] = None

    def __post_init__(self) -> None:
        # `batch` lends its open campaign to each call, and collects their answers.
        self.batch: Session[Any] | None = None
        self.held: list[Callable[[TextIO], object]] | None = None
        self.default_format = "text"
        self.set_format(self.format, FORMATS)

    def set_format(self, format: str | None, allowed: Sequence[str]) -> None:
        format = format.lower() if format else None
        if format not in (None, *allowed):
            raise WrongCall(f"--format takes {either(allowed)} here, not '{format}'.")
        if self.json and format not in (None, "json"):
            raise WrongCall(f"--json and --format {format} disagree. Give one of them.")
        self.chose_format = bool(format or self.json)
        self.format = "json" if self.json else format or self.default_format

    @property
    def names_campaign(self) -> bool:
        """Whether -c itself was given. A ruling from bare numbers ignores HEIAN_CAMPAIGN."""
        return self.campaign is not None or self.batch is not None

    @property
    def has_campaign(self) -> bool:
        return self.names_campaign or bool(os.environ.get("HEIAN_CAMPAIGN"))

    @property
    def wants_report(self) -> bool:
        """False if only the result is printed, so that a costly report needn't be built."""
        return self.field is None and self.format not in ("json", "yaml")

    def chance(self, keep: bool = True) -> Source:
        """Chance for a call that journals nothing. Call `finish` on it after the last draw."""
        if self.note is not None:
            print("heian: --note was not kept. Give -c FILE to journal this.", file=sys.stderr)
        return Source(self.seed, rolled=self.rolled, cards=self.cards, keep=keep)

    @contextmanager
    def session(self, game: "Game[S] | None" = None, write: bool = False) -> Iterator["Session[S]"]:
        """The open campaign, of `game` if one is given; locked if it is to be written."""
        if self.batch is not None:
            self.batch.require(game)
            yield self.batch
            return
        from heiancli.campaign.session import open_file, open_piped
        from heiancli.games import load_game

        path = self.path
        if path == "-":
            opened = open_piped(read_stdin("-c -"), load_game)
        else:
            opened = open_file(path, load_game, lock=write and not self.dry_run)
        with opened as session:
            session.require(game)
            yield session

    @property
    def path(self) -> str:
        path = self.campaign if self.campaign is not None else os.environ.get("HEIAN_CAMPAIGN")
        if not path:
            raise WrongCall(
                "This needs a campaign. Give -c FILE or set HEIAN_CAMPAIGN; 'heian new GAME' "
                "makes a file.",
                "no-campaign",
            )
        return path

    def look(self, game: "Game[S] | None", view: Callable[[S], View]) -> None:
        """Shows a view of the campaign, and changes nothing."""
        with self.session(game) as session:
            self.show(view(session.state))

    def move(self, game: "Game[S] | None", move: Move[S]) -> None:
        """Makes one move on the campaign, saves it and reports it."""
        with self.session(game, write=True) as session:
            self.save(session, [self.view_of(self.play(session, move))])

    def quick(
        self, ruling: Callable[[Table], Outcome[None]], game: "Game[S] | None" = None
    ) -> None:
        """A ruling from bare numbers, journaled only if -c was given."""
        if self.names_campaign:

            def journaled(state: Any, table: Table) -> Outcome[Any]:
                return ruling(table)._replace(state=state)

            self.move(game, journaled)
            return
        chance = self.chance()
        outcome = ruling(Table(chance, self.force))
        chance.finish()
        self.show(_view(outcome))

    def play(self, session: "Session[S]", move: Move[S]) -> "Played[S]":
        """Applies a move under this call's options. Nothing is written until `save`."""
        chance = session.chance(self.seed, self.rolled, self.cards, blind=self.dry_run)
        return session.apply(move, chance, force=self.force, note=self.note)

    def view_of(self, played: "Played[Any]") -> View:
        result, report = _view(played.outcome)
        entry = played.entry
        result = {**result, "entry": entry["n"], "changes": entry.get("changes", [])}
        if forced := entry.get("forced"):
            report = [*report, Line(Span(f"Overruled by --force: {', '.join(forced)}.", "faint"))]
        return View({**result, "forced": bool(forced), "dry_run": self.dry_run}, report)

    def save(self, session: "Session[Any]", views: Iterable[View]) -> None:
        """Commits the session and then shows the views. A fault in either changes no file."""
        answers = [self.answer(view) for view in views]
        self.save_and_write(session, answers)

    def save_and_write(
        self, session: "Session[Any]", answers: Sequence[Callable[[TextIO], object]]
    ) -> None:
        if self.held is not None:
            self.held += answers
            return
        piped = self.path == "-"
        content = session.prepare()
        with self._output(sys.stderr if piped else sys.stdout) as stream:
            if piped:
                sys.stdout.buffer.writelines([session.original] if self.dry_run else content)
                sys.stdout.buffer.flush()
            elif not self.dry_run:
                session.commit(content)
            session.unlock()
            for answer in answers:
                answer(stream)
            if self.dry_run and self.wants_report:
                print_report([Line(Span("Dry run: nothing was saved.", "faint"))], stream)

    def show(self, view: View) -> None:
        self.show_all([view])

    def show_all(self, views: Iterable[View]) -> None:
        """Streams the views, one at a time."""
        if self.held is not None:
            self.held += map(self.answer, views)
            return
        with self._output(sys.stdout) as stream:
            for view in views:
                self.answer(view)(stream)

    def answer(self, view: View) -> Callable[[TextIO], object]:
        """A writer of the view in this call's format. A wrong --field is refused here."""
        if self.campaign not in (None, "-") and self.format in FORMATS:
            view = with_campaign(view, self.path, in_report=self.wants_report)
        if self.field is None and self.format == "text":
            return lambda stream: print_report(view.report, stream)
        from heiancli.render import cells, data

        if self.field is not None:
            value = data.select(view.result, self.field)
            text = (cells.defuse(value) if isinstance(value, str) else data.to_json(value)) + "\n"
        elif self.format == "json":
            text = data.to_json(view.result) + "\n"
        elif self.format == "yaml":
            text = data.to_yaml(view.result)
        elif self.format == "markdown":
            from heiancli.render.markdown import to_markdown

            text = to_markdown(view.report)
        else:
            from heiancli.render.html import to_html

            text = to_html(view.report)
        return lambda stream: stream.write(text)

    @contextmanager
    def _output(self, default: TextIO) -> Iterator[TextIO]:
        if self.report_to is None:
            yield default
            return
        campaign = self.campaign or os.environ.get("HEIAN_CAMPAIGN")
        if _is_campaign(self.report_to, campaign):
            raise WrongCall("--report names the campaign file itself. Name another file.")
        try:
            stream = open(self.report_to, "w", encoding="utf-8")  # noqa: SIM115
        except OSError as error:
            raise FileError(
                f"Can't write the report to {self.report_to}: {error.strerror}. Check the path."
            ) from None
        with stream:
            yield stream


def _is_campaign(report: str, campaign: str | None) -> bool:
    try:
        source = os.fstat(sys.stdin.fileno()) if campaign == "-" else os.stat(campaign or "")
        return os.path.isfile(report) and os.path.samestat(os.stat(report), source)
    except (OSError, ValueError):
        return False


def _view(outcome: Outcome[Any]) -> View:
    result = {"move": outcome.move, "summary": outcome.summary}
    return View(
        {**result, **outcome.result, **outcome.details}, outcome.report or [Line(outcome.summary)]
    )
