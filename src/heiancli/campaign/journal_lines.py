"""The journal as lines of JSON at the end of the text, which a move needn't parse."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from heiancli.campaign.scalars import as_json

_KEY = re.compile(r"\njournal:(?:[ \t]+(?:#[^\r\n]*)?)?(\r?\n)")
_LEAD = re.compile(r' *- +(?=\{")')


def _refuse(word: str) -> NoReturn:
    raise ValueError(word)


_decode = json.JSONDecoder(parse_constant=_refuse).decode


class JournalLines:
    def __init__(self, text: str, start: int, newline: str, lead: str, starts: list[int]) -> None:
        self.text = text
        # Just past the line that says `journal:`.
        self.start = start
        self.newline = newline
        self.lead = lead
        # Where each entry's line begins.
        self.starts = starts

    @staticmethod
    def scan(text: str) -> "JournalLines | None":
        """None unless all after `journal:` is one-line entries, comments and blank lines."""
        if (key := _KEY.search(text)) is None:
            return None
        lead, opening, starts = "", "\n", []
        offset, size = key.end(), len(text)
        while offset < size:
            if (end := text.find("\n", offset)) < 0:
                end = size
            if not lead and (first := _LEAD.match(text, offset)):
                lead, opening = first[0], first[0] + '{"'
            if text.startswith(opening, offset, end) and text.endswith(("}", "}\r"), offset, end):
                starts.append(offset)
            elif (line := text[offset:end].strip(" \r")) and (line[0] != "#" or "\r" in line):
                return None
            offset = end + 1
        return JournalLines(text, key.end(), key[1], lead, starts) if starts else None

    def _end(self, index: int) -> int:
        return self.text.find("\n", self.starts[index]) + 1 or len(self.text)

    def span(self, index: int) -> tuple[int, int]:
        return self.starts[index] + len(self.lead), self._end(index)

    def entry(self, index: int) -> dict[str, Any]:
        """Raises ValueError for a line that is not JSON."""
        start, end = self.span(index)
        try:
            entry: dict[str, Any] = _decode(self.text[start:end])
        except RecursionError:
            raise ValueError("too deep") from None
        return entry

    def _kept(self, drop: int) -> Iterator[str]:
        offset = self.start
        for index in range(len(self.starts) - drop, len(self.starts)):
            yield self.text[offset : self.starts[index]]
            offset = self._end(index)
        yield self.text[offset : self._end(-1)]

    def join(self, head: str, drop: int, add: Sequence[dict[str, Any]]) -> str:
        """The whole text: `head`, and this journal less its last `drop` entries and plus `add`."""
        parts = [head, *self._kept(drop)]
        if parts[-1] and not parts[-1].endswith("\n"):
            parts.append(self.newline)
        parts += [self.lead + as_json(entry) + self.newline for entry in add]
        text = "".join([*parts, self.text[self._end(-1) :]])
        return text if self.text.endswith("\n") else text.removesuffix(self.newline)
