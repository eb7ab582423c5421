"""Run a script of calls, and save once."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, TextIO

import typer
from typer import Argument

from heiancli.campaign.session import Session, Spoils
from heiancli.cli import routes
from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, SEED, Command, command, split_words
from heiancli.cli.streams import read_text
from heiancli.core.errors import HeianError, WrongCall

# These open files of their own, or ask questions.
_ALONE = ("batch", "check", "merge", "mizuage play")


@command(
    "batch",
    MOVE | SEED,
    "heian batch -c clan.yaml evening.txt",
    "heian batch -c clan.yaml - --json < evening.txt",
)
def batch(
    call: Call,
    script: Annotated[
        str,
        Argument(metavar="SCRIPT", help="One call a line, without the `heian`; - reads a pipe."),
    ],
) -> None:
    """Run a script of calls on one campaign: all of them land, or none does.

    Lines that begin with # are comments. The options given here are each line's defaults.
    """
    if script == "-" and call.path == "-":
        raise WrongCall("Only one of the script and the campaign can be piped in. Name the other.")
    text = read_text(script, "batch")
    name = "<stdin>" if script == "-" else script
    answers: list[Callable[[TextIO], object]] = []
    # The line that made each of the session's steps.
    origins: list[int] = []
    with call.session(write=True) as session:
        for number, line in _lines(text):
            try:
                _run(line, call, session, answers)
            except HeianError as error:
                raise _at(error, name, number) from None
            origins += [number] * (len(session.steps) - len(origins))
        try:
            call.save_and_write(session, answers)
        except Spoils as error:
            raise _at(error, name, origins[error.step]) from None


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Each call with the number of its first line. A backslash at the end continues it."""
    first, begun = 0, ""
    for number, line in enumerate([*text.replace("\r\n", "\n").split("\n"), ""], 1):
        if not begun and line.lstrip()[:1] in ("", "#"):
            continue
        first = first if begun else number
        if line.endswith("\\"):
            begun += line[:-1] + " "
        else:
            yield first, begun + line
            begun = ""


def _fits(found: Command) -> bool:
    return "json" in found.shared and found.name not in _ALONE


def _at(error: HeianError, name: str, line: int) -> HeianError:
    error.message = f"{name}:{line}: line {line} failed, so nothing was saved. {error.message}"
    return error


def _run(
    line: str, outer: Call, session: Session[Any], answers: list[Callable[[TextIO], object]]
) -> None:
    words = split_words(line)
    if words[:1] in (["heian"], ["heiancli"]):
        del words[0]
    found, rest = routes.route(words or [""])
    unfit = WrongCall(f"'{line.strip()}' can't run in a batch. Run it by itself.")
    if isinstance(found, str) or not _fits(found) or not {"-h", "--help"}.isdisjoint(rest):
        raise unfit
    arguments = found.parse(rest)
    call: Call = arguments["call"]
    if call.campaign not in (None, outer.campaign) or call.report_to or call.dry_run:
        raise WrongCall("-c, --report and --dry-run belong to the batch itself. Take them off.")
    call.batch, call.held, call.dry_run = session, answers, outer.dry_run
    call.force |= outer.force
    call.seed = outer.seed if call.seed is None else call.seed
    call.note = outer.note if call.note is None else call.note
    if call.field is None and not call.chose_format:
        call.format = call.default_format = outer.format or "text"
        call.field = outer.field
    try:
        found.function(**arguments)
    except typer.Exit:
        raise unfit from None
