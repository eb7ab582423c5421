"""A file's bytes as text, and places in that text."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

from heiancli.campaign import rule_ids
from heiancli.core import limits
from heiancli.core.errors import InvalidCampaign
from heiancli.core.finding import Finding, Position, Rule

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
LINE_END = re.compile(r"\r\n|\n|\r")
_SHOWN = 10
_EXCERPT = 400


class Unreadable(InvalidCampaign):
    """A file that can't be loaded, with every finding that says why."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self.findings = sorted(findings, key=lambda finding: finding.position)
        lines = [str(finding) for finding in self.findings[:_SHOWN]]
        if len(findings) > _SHOWN:
            lines.append(f"'heian check' lists all {len(findings)} faults.")
        super().__init__("\n".join(lines))


class SourceText:
    def __init__(self, name: str, text: str, mark: bytes = b"", encoding: str = "utf-8") -> None:
        self.name = name
        self.text = text
        self.mark = mark
        self.encoding = encoding

    @staticmethod
    def decode(name: str, content: bytes) -> "SourceText":
        if len(content) > limits.FILE_BYTES:
            raise SourceText(name, "").stop(
                0,
                rule_ids.LIMIT,
                "The file is over the limit of 64 MiB.",
                "Move the oldest journal entries to another file.",
            )
        mark, encoding = next((m for m in _MARKS if content.startswith(m[0])), (b"", "utf-8"))
        if not mark and content[:4].count(0) == 2:
            encoding = "utf-16-le" if content[0] else "utf-16-be"
        body = content[len(mark) :]
        try:
            return SourceText(name, body.decode(encoding), mark, encoding)
        except UnicodeDecodeError as error:
            raise SourceText(name, body.decode(encoding, "replace")).stop(
                len(body[: error.start].decode(encoding)),
                rule_ids.ENCODING,
                f"The byte 0x{body[error.start]:02X} is not {encoding.upper()}: the file is in a "
                "legacy encoding such as Shift JIS or Windows-1252.",
                "Save it as UTF-8.",
            ) from None

    def encode(self, text: str) -> bytes:
        """New text in this file's own encoding."""
        return self.mark + text.encode(self.encoding)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in LINE_END.finditer(self.text))]

    def position(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset)
        return Position(line, offset - self._line_starts[line - 1] + 1)

    def line(self, offset: int) -> str:
        start = self._line_starts[self.position(offset).line - 1]
        end = LINE_END.search(self.text, start)
        return self.text[start : end.start() if end else None]

    def finding(self, offset: int, rule: Rule, message: str, fix: str) -> Finding:
        position = self.position(offset)
        excerpt = self.line(offset)[: position.column + _EXCERPT]
        return Finding(self.name, position, rule, message, fix, excerpt)

    def stop(self, offset: int, rule: Rule, message: str, fix: str) -> Unreadable:
        return Unreadable([self.finding(offset, rule, message, fix)])
