"""A campaign file as parsed text: its data, its journal, and where each value stands."""

import json
from collections.abc import Sequence
from typing import Any

from heiancli.campaign import rule_ids
from heiancli.campaign.emitter import OneLine
from heiancli.campaign.journal_lines import JournalLines
from heiancli.campaign.nodes import Node
from heiancli.campaign.parser import parse
from heiancli.campaign.scalars import as_json
from heiancli.campaign.source_text import SourceText, Unreadable
from heiancli.campaign.splice import JOURNAL, splice
from heiancli.campaign.syntax_faults import conflict_markers
from heiancli.core import limits
from heiancli.core.changes import Path
from heiancli.core.errors import OverLimit
from heiancli.core.finding import Fault, Finding, Rule


class Document:
    def __init__(self, source: SourceText) -> None:
        self.source = source
        self.name = source.name
        self._read(JournalLines.scan(source.text))

    def _read(self, lines: JournalLines | None) -> None:
        try:
            self.root, self.faults = parse(self.source, lines.start if lines else None)
        except Unreadable:
            if lines is None:
                raise
            # What looked like the journal may lie inside a quoted text.
            return self._read(None)
        # Inside a flow collection or a quoted text, markers parse.
        if markers := conflict_markers(self.source, lines.start if lines else None):
            raise Unreadable(markers)
        if self.root.kind != "map":
            raise self.source.stop(
                self.root.start,
                rule_ids.UNKNOWN_GAME,
                "This is not a campaign, which is a set of 'key: value' lines.",
                "'heian new GAME' prints one to start from.",
            )
        self._lines = lines
        # The state as its author spelled it.
        self.raw: dict[str, Any] = {k: v for k, v in self.root.value.items() if k != JOURNAL}
        self.parsed_journal: Any = self.root.value.get(JOURNAL)
        return None

    @property
    def entry_count(self) -> int:
        if self._lines:
            return len(self._lines.starts)
        return len(self.parsed_journal) if isinstance(self.parsed_journal, list) else 0

    def entry(self, index: int) -> Any:
        """An entry, not yet validated."""
        if self._lines:
            try:
                return self._lines.entry(index)
            except ValueError:
                # It may still be YAML; if not, the parser says where it goes wrong.
                self._read(None)
        return self.parsed_journal[index]

    def node(self, path: Path) -> Node | None:
        _, node, found = self.root.find(path)
        return node if found else None

    def offset(self, path: Path, of_key: bool = False) -> int:
        root, base = self.root, 0
        if self._lines and path[:1] == (JOURNAL,) and len(path) > 1:
            base, end = self._lines.span(int(path[1]))
            try:
                root, path = parse(SourceText("", self.source.text[base:end]))[0], path[2:]
            except Unreadable:
                return base
        key, node, found = root.find(path)
        at_key = of_key or not found or node.is_block or node.start == node.end
        return base + (key if at_key else node).start

    def finding(self, rule: Rule, fault: Fault, of_key: bool = False) -> Finding:
        return self.source.finding(self.offset(fault.at, of_key), rule, fault.message, fault.fix)

    def _with_first(self, raw: dict[str, Any], drop: int, entry: dict[str, Any]) -> "Document":
        return Document(SourceText.decode(self.name, self.rewrite(raw, drop, [entry])))

    def rewrite(
        self, raw: dict[str, Any], drop: int = 0, add: Sequence[dict[str, Any]] = ()
    ) -> bytes:
        """The file holding `raw`, its journal less the last `drop` entries and plus `add`."""
        if drop == self.entry_count and self._lines and not add:
            # The key goes with its last entry, which takes the slow road.
            self._read(None)
        if self._lines:
            head = self.source.text[: self._lines.start]
            head = splice(self.name, head, self.root, {**raw, JOURNAL: None})
            text = self._lines.join(head, drop, add)
        elif len(add) > 1 and (begun := self._with_first(raw, drop, add[0]))._lines:
            # Once one entry stands on a line of its own, the rest needn't be parsed again.
            return begun.rewrite(raw, add=add[1:])
        else:
            entries = (self.parsed_journal or [])[: self.entry_count - drop]
            entries += [OneLine(json.loads(as_json(entry))) for entry in add]
            if entries:
                raw = {**raw, JOURNAL: entries}
            elif JOURNAL in self.root.value and not drop:
                raw = {**raw, JOURNAL: self.parsed_journal}
            text = splice(self.name, self.source.text, self.root, raw)
        content = self.source.encode(text)
        if len(content) > limits.FILE_BYTES:
            raise OverLimit(
                f"This would take {self.name} past the limit of 64 MiB, so it was not saved. Move "
                "the oldest journal entries to another file."
            )
        return content
