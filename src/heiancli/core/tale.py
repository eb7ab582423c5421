"""Tells a journal as a tale. A game's subclass of Chronicler says how its own moves are told."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import Any, TypeAlias

from heiancli.core.parts import Part, parts_of
from heiancli.core.report import Block, Items, Line, Quote, Report, Section, Span, Text, spans

Entry: TypeAlias = Mapping[str, Any]
# The headings above an entry: its chapter's title, and then its section's if it has one.
Titles: TypeAlias = tuple[str, ...]

NIGHT = "night"
REVEAL = "reveal"
# The tags of the parts which show that a table has finished setting up.
_IN_PLAY = ("adventure", "scene", "roll", "attempt", "narration")


class Passage:
    """Collects the blocks under one heading, and joins consecutive sentences into paragraphs."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._in_paragraph = False

    def sentence(self, text: Text) -> None:
        if not any(span.text for span in spans(text)):
            return
        if self._in_paragraph and isinstance(last := self.blocks[-1], Line):
            self.blocks[-1] = Line([*spans(last.text), " ", *spans(text)])
        else:
            self.blocks.append(Line(text))
        self._in_paragraph = True

    def new_paragraph(self) -> None:
        self._in_paragraph = False

    def add(self, block: Block) -> None:
        self.blocks.append(block)
        self._in_paragraph = False

    def item(self, text: Text) -> None:
        """Adds a list item. It joins the last block if that is a list."""
        if self.blocks and isinstance(last := self.blocks[-1], Items):
            self.blocks[-1] = Items([*last.items, text])
        else:
            self.add(Items([text]))

    def replace(self, old: Sequence[Block], new: Sequence[Block]) -> bool:
        """Replaces the last occurrence of the `old` blocks. Returns whether it found them."""
        for index in reversed(range(len(self.blocks))):
            if self.blocks[index : index + len(old)] == list(old):
                self.blocks[index : index + len(old)] = new
                return True
        return False

    def mark(self, words: str) -> None:
        """Adds a faint remark such as "(secret)" after the last text, and ends the paragraph."""
        self._in_paragraph = False
        aside = Span(f"({words})", "faint")
        match self.blocks[-1:]:
            case [Line(text)]:
                self.blocks[-1] = Line([*spans(text), " ", aside])
            case [Items(items)]:
                self.blocks[-1] = Items([*items[:-1], [*spans(items[-1]), " ", aside]])
            case _:
                self.add(Line(aside))


class Chronicler:
    """Turns journal entries into the chapters of a tale.

    Every entry that it is given has `parts`. An entry that was typed by hand may lack other keys.
    """

    def __init__(self, journal: Sequence[Entry]) -> None:
        self.journal = journal
        # The chosen entries, if only some of the journal is told. Otherwise None.
        self.extract: Sequence[Entry] | None = None
        # Whether the bookkeeping is told too.
        self.everything = False

    def appears(self, id: str) -> bool:
        """Whether someone belongs in the cast: an extract names only those who are in it."""
        return self.extract is None or any(id in ids_concerned(entry) for entry in self.extract)

    def opening(self) -> Report:
        """The blocks before the first chapter, such as the list of characters."""
        return ()

    def closing(self) -> Report:
        """What follows the last chapter, once every entry has been told."""
        return ()

    def titles(self) -> list[Titles]:
        """The headings of each entry in the journal."""
        return [(when,) for when in dates(self.journal)]

    def is_told(self, entry: Entry) -> bool:
        return any(part.role != "bookkeeping" for part in parts_of(entry))

    def says_first(self, entry: Entry) -> bool:
        """Whether the entry's narration tells how its move came about, and so stands before it."""
        return False

    def tell_part(self, part: Part, entry: Entry, passage: Passage) -> None:
        """Adds one part of the story to the passage. A game overrides this for its own tags."""
        if part.role != "words":
            passage.sentence(part.text)
        elif part.tag == "narration":
            passage.add(Line(credited(part.text, text_in(entry, "given", "speaker"))))
        else:
            passage.add(Quote(part.text))

    def tell(self, entry: Entry, passage: Passage) -> None:
        for part in parts_of(entry):
            if part.role != "bookkeeping":
                self.tell_part(part, entry, passage)
            elif self.everything:
                passage.sentence(part.text)

    def tale(self, chosen: Collection[int], everything: bool = False) -> Report:
        """The tale of the entries whose numbers are `chosen`. `everything` adds bookkeeping."""
        self.everything = everything
        if len(chosen) < len(self.journal):
            self.extract = [entry for entry in self.journal if entry["n"] in chosen]
        passages: list[tuple[Titles, Passage]] = []
        for entry, titles in zip(self.journal, self.titles(), strict=True):
            # If the revealed entry is on this page, it is told in its own place, and not again
            # here.
            shown = revealed_by(entry, self.journal)
            told = self.is_told(entry) and (shown is None or shown["n"] not in chosen)
            said = [entry[key] for key in ("say", "note") if key in entry]
            if entry["n"] not in chosen or not (told or everything or said):
                continue
            if not passages or passages[-1][0] != titles:
                passages.append((titles, Passage()))
            passage = passages[-1][1]
            before = list(passage.blocks[-2:])
            if entry.get("secret"):
                passage.new_paragraph()
            if told and entry["move"] == REVEAL:
                passage.new_paragraph()
            say = entry.get("say", "")
            if say and self.says_first(entry) and not say.startswith("("):
                passage.add(Line(say))
                say = ""
            if told and shown is not None:
                passage.add(Line("Something that happened earlier comes to light."))
                self.tell(shown, passage)
            elif told or everything:
                self.tell(entry, passage)
            if say.startswith("(") and told:
                passage.sentence(say)
            elif say:
                passage.add(Line(say))
            if entry.get("secret") and before != passage.blocks[-2:]:
                passage.mark("secret")
            if "note" in entry:
                passage.add(Line([Span("Note:", "faint"), " ", entry["note"].strip()]))
        return [*self.opening(), *_chapters(passages), *self.closing()]


def revealed_by(entry: Entry, journal: Sequence[Entry]) -> Entry | None:
    """The earlier entry that a `reveal` entry made known. None for any other entry.

    It is found by its id where possible, because a merge may have changed its number.
    """
    given = entry.get("given", {})
    if entry["move"] != REVEAL or "entry" not in given:
        return None
    key, value = ("id", given["entry_id"]) if "entry_id" in given else ("n", given["entry"])
    return next((each for each in journal if each.get(key) == value), None)


def ids_concerned(entry: Entry) -> set[str]:
    """The ids of those whom the entry, or any part of it, is about."""
    return {id for marks in (entry, *entry.get("parts", ())) for id in marks.get("about", ())}


def _chapters(passages: Sequence[tuple[Titles, Passage]]) -> Report:
    chapters = []
    for title, parts in groupby(passages, lambda each: each[0][0]):
        blocks: list[Block] = []
        for (_, *part), passage in parts:
            blocks += (
                [Section(part[0], passage.blocks)] if part and passage.blocks else passage.blocks
            )
        chapters += [Section(title, blocks)] if blocks else []
    return chapters


def dates(entries: Sequence[Entry]) -> list[str]:
    """The season or turn of each entry. An entry without one takes that of the entry before it."""
    found: list[str] = []
    for index, entry in enumerate(entries):
        follows = index and entries[index - 1]["n"] + 1 == entry["n"]
        when = entry.get("when") or (found[-1] if follows else "Undated")
        found.append(when[:1].upper() + when[1:])
    return found


def nights_of(journal: Sequence[Entry], tonight: int) -> dict[int, int]:
    """The game night of each entry, by the entry's number.

    Entries from earlier releases don't record it, so it is worked out from changes to the counter.
    """
    begun = [c for entry in journal for c in entry.get("changes", ()) if c["at"] == [NIGHT]]
    night = begun[0].get("from", 0) if begun else tonight
    found = {}
    for entry in journal:
        for change in entry.get("changes", ()):
            night = change.get("to", 0) if change["at"] == [NIGHT] else night
        night = entry.get("time", {}).get(NIGHT, night)
        found[entry["n"]] = night if type(night) is int else 0
    return found | dict.fromkeys(_before_first_night(journal, found), 1)


def _before_first_night(journal: Sequence[Entry], nights: Mapping[int, int]) -> list[int]:
    """A table often plays a while before it thinks to begin night 1. That belongs to the night."""
    first = next((at for at, entry in enumerate(journal) if nights[entry["n"]]), 0)
    if not first or nights[journal[first]["n"]] != 1:
        return []
    lately = [each for each in journal[:first] if each.get("when") == journal[first].get("when")]
    told = (at for at, each in enumerate(lately) if any(p.tag in _IN_PLAY for p in parts_of(each)))
    return [each["n"] for each in lately[next(told, len(lately)) :]]


def contains_id(value: Any, id: str) -> bool:
    """Whether an id occurs anywhere in plain data, as a key or a value."""
    if isinstance(value, dict):
        return id in value or contains_id(list(value.values()), id)
    return (
        any(contains_id(item, id) for item in value)
        if isinstance(value, list)
        else bool(value == id)
    )


def one_line_summary(entry: Entry) -> str:
    return " ".join(entry.get("summary", "").split())


def text_in(entry: Entry, part: str, key: str) -> str:
    """The text at `entry[part][key]`, where `part` is "given" or "result".

    Empty if there is none.
    """
    value = entry.get(part, {}).get(key)
    return value if isinstance(value, str) else ""


def records_in(entry: Entry, part: str, key: str) -> list[Entry]:
    value = entry.get(part, {}).get(key)
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def credited(text: str, who: str) -> Text:
    """The text followed by a faint "(who)"."""
    return [text, " ", Span(f"({who})", "faint")] if who else text
