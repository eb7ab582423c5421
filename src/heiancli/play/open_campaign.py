"""The prompt's view of the campaign: where the game stands, and the calls that change it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from heiancli.commandkit import printer
from heiancli.commandkit.call_series import CallSeries
from heiancli.commandkit.options import Options
from heiancli.commandkit.runner import Moved
from heiancli.commandkit.shell_text import CommandWriter
from heiancli.core.errors import HeianError, WrongCall
from heiancli.core.game import Game
from heiancli.core.prompter import Prompter, prompter_of
from heiancli.core.report import Line, Report, View
from heiancli.core.steps import Step
from heiancli.play.command_line import Commands
from heiancli.render.text import WIDTH, lay_out

_FEW_LINES = 8


class Position(NamedTuple):
    """The campaign at one moment, as the prompt's audience knows it."""

    game: Game[Any]
    prompter: Prompter[Any]
    state: Any
    steps: Sequence[Step]
    # The numbers for the bottom line.
    status_line: str
    # Whether nobody has a step. A seat may have none while the others play on.
    over: bool
    # The person whose prompt it is, under --seat.
    seat: str | None
    # The number of the newest journal entry, or 0.
    last_entry: int
    # That entry itself.
    entry: Mapping[str, Any]


class Done(NamedTuple):
    """What came of a call."""

    # The command's name. Empty if only help was printed.
    command: str = ""
    saved: bool = False
    # A few lines that the caller must print. None if the call printed its own answer.
    lines: Report | None = None
    # How many rows the answer to a move took. None for any other answer, which may be long.
    rows: int | None = None


def _refuse_standard_input(options: Options, defaults: Options) -> None:
    if options.campaign == "-":
        raise WrongCall("The prompt has standard input. Leave out -c -.")


def _height(report: Report) -> int:
    return len(list(lay_out(report, WIDTH)))


def _briefly(views: Sequence[View[Any]], saved: bool, command: str) -> Report | None:
    """A short report to show beside a board. None if the answer is too long for that."""
    if saved and views and all(isinstance(view.result, Moved) for view in views):
        return [Line(view.result.summary) for view in views]
    blocks = [block for view in views for block in view.report]
    if saved and command in ("undo", "redo"):
        # A line for each move. The tallies that follow are on the board.
        return list(takewhile(lambda block: isinstance(block, Line), blocks))
    report = CommandWriter(at_prompt=True, hints=False).report(blocks)
    return report if saved or _height(report) <= _FEW_LINES else None


class OpenCampaign:
    def __init__(self, options: Options, commands: Commands) -> None:
        self._series = CallSeries(options, at_prompt=True)
        self._commands = commands
        self._path = options.path
        # The option that hides the Narrator's secrets, unless the prompt hides them already.
        self.for_players = [] if options.has_audience else ["--players"]
        self._position: Position | None = None
        self._stamp: object = None

    def look(self) -> Position:
        self._stamp = self._file_stamp()
        with self._series.look() as session:
            game, state = session.game, session.state
            entry = next(session.latest_first(), {})
            old = self._position
            if old is None or old.state != state:
                steps, watch = session.steps(), game.status_line(state)
                over = not (steps or game.steps(state))
                seat = getattr(getattr(session, "audience", None), "seat", None)
                old = Position(
                    game,
                    prompter=prompter_of(game.id),
                    state=state,
                    steps=steps,
                    status_line=watch,
                    over=over,
                    seat=seat,
                    last_entry=0,
                    entry={},
                )
            self._position = old._replace(last_entry=entry.get("n", 0), entry=entry)
        return self._position

    def session(self) -> object:
        """The campaign as the audience knows it, for completion."""
        with self._series.look() as session:
            return session

    def latest_first(self) -> Iterator[Mapping[str, Any]]:
        with self._series.look() as session:
            yield from session.latest_first()

    def secret_entries(self) -> Sequence[Mapping[str, Any]]:
        """Those that have yet to be revealed, the oldest first."""
        from heiancli.campaign.secrets.revealing import secrets_of

        with self._series.look() as session:
            hidden = {each.id for each in secrets_of(session) if each.kind == "entry"}
            return [entry for entry in session.latest_first() if entry["n"] in hidden][::-1]

    def last_move(self) -> str:
        """The words by which `undo` would name the newest entry."""
        from heiancli.campaign.journal.naming import name_move

        with self._series.look() as session:
            entry = next(session.latest_first(), None)
            return name_move(session, entry).rstrip(".") if entry else "the last move"

    def touched(self) -> bool:
        """Whether the file seems to have been written since the last look. It reads nothing."""
        return self._file_stamp() != self._stamp

    def _file_stamp(self) -> object:
        with suppress(OSError):
            found = os.stat(self._path)
            return found.st_mtime_ns, found.st_size, found.st_ino
        return None

    def allows(self, words: Sequence[str]) -> bool:
        """Whether the rules would take this call. It saves nothing and prints nothing."""
        with suppress(HeianError):
            self.try_out([words])
            return True
        return False

    def try_out(self, calls: Sequence[Sequence[str]]) -> None:
        """Raises the first refusal that these calls would meet. It saves and prints nothing."""
        routed = map(self._commands.route, calls)
        self._series.try_out((found, rest) for found, rest in routed if not isinstance(found, str))

    def call(self, words: Sequence[str], hints: bool = True, brief: bool = False) -> Done:
        """Runs a command, saves what it changes, and prints its answer.

        If `brief`, a short answer is handed back instead, to be shown beside a board.
        """
        wants_help = words[0] == "help" or not {"-h", "--help"}.isdisjoint(words)
        words = words[1:] if words[0] == "help" else words
        found, rest = self._commands.route(words) if words and words[0][0] != "-" else ("", ())
        if wants_help or isinstance(found, str):
            self._commands.print_help(found)
            return Done()
        # `publish` only reads the campaign, but a seat must not write files.
        if found.standalone and (found.name != "publish" or self._series.defaults.seat is not None):
            raise WrongCall(f"'{found.name}' can't run inside the prompt. Run it from a shell.")
        with self._series.call(found, rest, check_options=_refuse_standard_input) as (run, answer):
            options = run.options
            saved = run.written is not None and not options.dry_run
            if answer is None:
                return Done(found.name, saved)
            if (
                brief
                and options.wants_report
                and not (answer.formats or options.format or options.dry_run)
            ):
                answer = answer._replace(views=(views := list(answer.views)))
                if (said := _briefly(views, saved, found.name)) is not None:
                    printer.deliver(run, [])
                    return Done(found.name, saved, said)
            command_writer = CommandWriter(at_prompt=True, hints=hints and not saved)
            rows = None
            if saved and options.wants_report:
                answer = answer._replace(views=(views := list(answer.views)))
                rows = sum(_height(command_writer.report(view.report)) for view in views)
            printer.deliver(
                run, printer.pages(options, answer, command_writer, warnings=run.warnings)
            )
        return Done(found.name, saved, rows=rows)
