"""Journal entries as a report: a ledger for the terminal, or a chronicle to read."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from heiancli.core.report import Block, Grid, Items, Line, Quote, Report, Section, Span, Text

Entry: TypeAlias = Mapping[str, Any]


def ledger(entries: Sequence[Entry]) -> Report:
    def rows(chapter: Sequence[Entry]) -> Report:
        return [Grid((), [(entry["n"], _told(entry)) for entry in chapter])]

    return _chapters(entries, rows)


def chronicle(title: str, about: str, entries: Sequence[Entry]) -> Report:
    return [Section(title, [Line(Span(about, "faint")), *_chapters(entries, _story)])]


def _chapters(entries: Sequence[Entry], tell: Callable[[Sequence[Entry]], Report]) -> Report:
    chapters: list[tuple[str, list[Entry]]] = []
    for entry in entries:
        when, earlier = chapters[-1] if chapters else ("", [])
        # An entry typed by hand, with no date, belongs with the one just before it.
        follows = earlier and earlier[-1]["n"] + 1 == entry["n"]
        now = entry.get("when") or (when if follows else "Undated")
        if now == when:
            earlier.append(entry)
        else:
            chapters.append((now, [entry]))
    return [Section(when[:1].upper() + when[1:], tell(chapter)) for when, chapter in chapters]


def _headline(entry: Entry) -> list[str | Span]:
    marks = ["secret"] * bool(entry.get("secret")) + ["forced"] * bool(entry.get("forced"))
    aside: list[str | Span] = [" ", Span(f"({', '.join(marks)})", "faint")] if marks else []
    return [entry.get("summary") or _improvised(entry), *aside]


def _improvised(entry: Entry) -> str:
    """Stands in for the summary of an entry typed by hand."""
    facts = [
        f"{key} {str(value).lower() if isinstance(value, bool) else value}".replace("_", " ")
        for key, value in {**entry.get("given", {}), **entry.get("result", {})}.items()
        if isinstance(value, str | int | float)
    ]
    return f"{entry['move']}: {', '.join(facts)}" if facts else str(entry["move"])


def _note(entry: Entry) -> list[str | Span]:
    return [Span("Note:", "faint"), " ", entry["note"].strip()]


def _told(entry: Entry) -> Text:
    told = _headline(entry)
    for passage in entry.get("story", ()):
        for line in passage.strip("\n").split("\n"):
            told += ["\n", Span("| ", "faint"), line]
    return [*told, "\n", *_note(entry)] if entry.get("note") else told


def _story(chapter: Sequence[Entry]) -> Report:
    blocks: list[Block] = []
    events: list[Text] = []
    for entry in chapter:
        events.append(
            [*_headline(entry), "\n", *_note(entry)] if entry.get("note") else _headline(entry)
        )
        if passages := entry.get("story"):
            blocks += [Items(events), *map(Quote, passages)]
            events = []
    return [*blocks, Items(events)]
