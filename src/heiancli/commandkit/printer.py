"""Writes an answer in the format that a call chose, and saves the call's move before it."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, TextIO

from heiancli.commandkit import saving
from heiancli.commandkit.failure import ExitStatusOnly, is_closed_pipe
from heiancli.commandkit.options import Options
from heiancli.commandkit.runner import Answer, Page, Runner
from heiancli.commandkit.shell_text import CommandWriter
from heiancli.commandkit.streams import colourless, print_lines, print_report
from heiancli.core.errors import CallWarning, FileError, WrongCall
from heiancli.core.paths import on_disk
from heiancli.core.report import Line, Report, Span
from heiancli.core.results import Encoder, Result
from heiancli.core.rows import Row
from heiancli.render.cells import escape_controls

if TYPE_CHECKING:
    from heiancli.render.columns import Columns

_CLOSED_PIPE = 141


def pages(
    options: Options,
    answer: Answer[Any],
    command_writer: CommandWriter | None = None,
    framed: bool = False,
    warnings: list[CallWarning] | None = None,
) -> Iterator[Page]:
    """The answer as pages that are ready to write. A wrong --field is refused here.

    A stream sets `framed`, which adds `"more": true` to every JSON object but the last. `warnings`
    are the call's warnings. They are included in JSON and YAML, and --field may add to the list.
    """
    warnings = [] if warnings is None else warnings
    if options.field is None and (own := answer.formats.get(options.format or "text")):
        return iter([own])
    # A page that is handed out shouldn't name the GM's file.
    named = None if options.format in ("markdown", "html") else options.campaign
    command_writer = command_writer or CommandWriter(named)
    if options.wants_report:
        return (_report_page(options, command_writer.report(view.report)) for view in answer.views)
    encoder = Encoder(command_writer.line)
    if answer.exact:
        from heiancli.chance.figures import ratio

        encoder = encoder._replace(fraction=ratio)
    if answer.filter_data is not None:
        encoder = encoder._replace(filter_data=answer.filter_data)
    from heiancli.render import data

    warning_texts = _messages(warnings, command_writer)
    if options.field is not None or options.format == "csv":
        columns = _columns(options, answer, encoder, warning_texts, warnings)
        if options.format == "csv":
            from heiancli.render.spreadsheet import write_csv

            return iter([lambda stream: write_csv(columns, stream)])
        return (_writing(data.to_line(row) + "\n") for row in columns.rows)
    results: Iterator[Row] = (encoder.whole(view.result) for view in answer.views)
    if warning_texts:
        results = _with_warnings(results, warning_texts)
    if options.format == "yaml":
        return (_writing(data.to_yaml(result)) for result in results)
    return (
        _writing(data.to_json(each) + "\n") for each in (_framed(results) if framed else results)
    )


def _columns(
    options: Options,
    answer: Answer[Any],
    encoder: Encoder,
    warning_texts: Sequence[str],
    warnings: list[CallWarning],
) -> "Columns":
    from heiancli.core.rows import layout_of
    from heiancli.render.columns import chosen_columns, every_column

    views = iter(answer.views)
    first = list(islice(views, 1))
    layout = layout_of(first[0].result if first else Result())
    results: Iterator[Row] = (encoder.whole(view.result) for view in chain(first, views))
    if options.field is None:
        return every_column(results, layout)
    if "warnings" in options.field:
        results = _with_warnings(results, warning_texts)
    return chosen_columns(
        results,
        layout,
        options.field,
        prefer_rows=options.format == "csv",
        warn=lambda message: warnings.append(CallWarning(message)),
    )


def _with_warnings(results: Iterable[Row], warning_texts: Sequence[str]) -> Iterator[Row]:
    """Adds `warnings` to each result, unless it has such a key already, as `check`'s does."""
    return ({**result, "warnings": result.get("warnings", warning_texts)} for result in results)


def _messages(warnings: Iterable[CallWarning], command_writer: CommandWriter) -> list[str]:
    return list(
        dict.fromkeys(command_writer.message(message, [remedy]) for message, remedy in warnings)
    )


def _framed(results: Iterable[Row]) -> Iterator[Row]:
    """Yields at least one object, and sets `more` in all but the last."""
    rest = iter(results)
    result: Row = next(rest, {})
    for following in rest:
        yield {**result, "more": True}
        result = following
    yield result


def _writing(text: str) -> Page:
    return lambda stream: stream.write(text)


def _report_page(options: Options, report: Report) -> Page:
    if options.format == "markdown":
        from heiancli.render.markdown import to_markdown

        return _writing(to_markdown(report))
    if options.format == "html":
        from heiancli.render.html import to_html

        return _writing(to_html(report))
    if options.silent:
        return _writing("")
    return lambda stream: print_report(report, stream)


def conclude(run: Runner, answer: Answer[Any]) -> None:
    """Saves and prints the answer, and then raises its `failure` if it has one."""
    try:
        deliver(run, pages(run.options, answer, warnings=run.warnings))
        if run.options.report_to is not None and "text" in answer.formats:
            answer.formats["text"](sys.stderr if run.answer_to_stderr else sys.stdout)
        sys.stdout.flush()
    except OSError as error:
        if answer.failure is not None and is_closed_pipe(error):
            # `check | head` must not pass a bad file.
            raise ExitStatusOnly(_CLOSED_PIPE) from None
        raise
    if answer.failure is not None:
        raise answer.failure


def deliver(run: Runner, answer: Iterable[Page]) -> None:
    """Saves what the call changed, and then prints the answer.

    The pages are prepared before the save, so an error in one of them leaves the file unchanged.
    """
    options, session = run.options, run.written
    piped = session is not None and options.path == "-"
    default = sys.stderr if piped or run.answer_to_stderr else sys.stdout
    if session is None and not run.deferred:
        with colourless(options.no_color), _output(options, default) as stream:
            warn(run)
            _print(run, answer, stream)
        return
    answer = list(answer)
    content = session.prepare() if session is not None else []
    changed = bool(run.deferred or (session and session.history)) and not options.dry_run
    with colourless(options.no_color), saving.watch(ends_process=run.load is None) as save:
        with _reported_first(run, answer):
            if session is not None and piped:
                sys.stdout.buffer.writelines([session.original] if options.dry_run else content)
                sys.stdout.buffer.flush()
            save.begin()
            if session is not None and not piped and not options.dry_run:
                session.commit(content)
            for write in run.deferred:
                write()
        save.end(changed)
        if session is not None:
            # A slow reader mustn't hold up other moves.
            session.unlock()
        warn(run)
        if options.report_to is None:
            _print(run, answer, default)
        default.flush()


def _print(run: Runner, answer: Iterable[Page], stream: TextIO) -> None:
    options = run.options
    for page in answer:
        page(stream)
    if run.written is not None and options.dry_run and options.wants_report and not options.silent:
        print_report([Line(Span("Dry run: nothing was saved.", "faint"))], stream)


@contextmanager
def _reported_first(run: Runner, answer: Iterable[Page]) -> Iterator[None]:
    """Writes any --report before the save, and empties it if the save fails."""
    if (path := run.options.report_to) is None:
        yield
        return
    try:
        with _output(run.options, sys.stdout) as stream:
            _print(run, answer, stream)
    except OSError as error:
        raise FileError(
            f"Can't write the report to {path}: {error.strerror}. Nothing was saved. Name "
            "another file."
        ) from None
    try:
        yield
    except BaseException:
        with suppress(OSError):
            os.truncate(on_disk(path), 0)
        raise


def warn(run: Runner) -> None:
    writer = CommandWriter(at_prompt=True) if run.at_prompt else CommandWriter(run.options.campaign)
    lead = "Warning:" if run.at_prompt else "heian: warning:"
    if warning_texts := _messages(run.warnings, writer):
        print_lines(
            [[Span(escape_controls(f"{lead} {text}"))] for text in warning_texts],
            sys.stderr,
        )


@contextmanager
def _output(options: Options, default: TextIO) -> Iterator[TextIO]:
    if (path := options.report_to) is None:
        yield default
        return
    if is_same_file(path, options.campaign or os.environ.get("HEIAN_CAMPAIGN")):
        raise WrongCall("--report names the campaign file itself. Name another file.")
    try:
        stream = open(on_disk(path), "w", encoding="utf-8")  # noqa: SIM115
    except OSError as error:
        raise FileError(
            f"Can't write the report to {path}: {error.strerror}. Check the path."
        ) from None
    with stream:
        yield stream


def is_same_file(report: str, campaign: str | None) -> bool:
    report, campaign = on_disk(report), on_disk(campaign or "")
    try:
        source = os.fstat(sys.stdin.fileno()) if campaign == "-" else os.stat(campaign)
        return os.path.isfile(report) and os.path.samestat(os.stat(report), source)
    except (OSError, ValueError):
        return False
