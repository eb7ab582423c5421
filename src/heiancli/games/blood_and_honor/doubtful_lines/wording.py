"""A doubtful line, with the questions that each topic asks about its words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from heiancli.core.names import COUNT, digits
from heiancli.core.prompter import TypedLine
from heiancli.games.blood_and_honor.model import World

_LESS = re.compile(
    r"\b(?:los[et]|cost|goes down|drops by|dock|minus|deduct|remove|less|fewer|penalty"
    r"|take.* away)|-\d"
)


class Wording(NamedTuple):
    world: World
    line: TypedLine
    # Those who are named, or else the one whose question it is.
    people: Sequence[str]

    def has(self, starts: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:{starts})", self.line.plain))

    def amount(self, unit: str) -> int | None:
        """The number that stands beside this word."""
        forms = (
            rf"(?:{unit})\w*(?: [+-]?|-)({COUNT})\b(?! dice| wager)",
            rf"\b({COUNT}|an?)[ -](?:\w+ ){{0,2}}?(?:{unit})",
            rf"(?:{unit})\w*,? (?:\w+ )?({COUNT})\b",
        )
        found = next(filter(None, (re.search(f, self.line.plain.lower()) for f in forms)), None)
        return int(digits(found[1])[:4]) if found else None

    @property
    def is_less(self) -> bool:
        return bool(_LESS.search(self.line.plain.lower()))
