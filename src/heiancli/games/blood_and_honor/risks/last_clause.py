"""The last clause of a spoken risk, when it is said to the rules and is no part of the stake."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from heiancli.core.prompter import TypedLine
from heiancli.games.blood_and_honor.risks.mentions import Mention

_JOINT = re.compile(r"(?:[,;]|(?<!\bvs)(?<!\bv)\.| -) (?:(?:and|but|then|also) )*(?=\w)")
OF_THE_RULES = re.compile(
    r"(?i:\b(?:tag(?:s|ged|ging)?|dice|wagers?|injury|rank \d|bonus|blessing|reroll|roll (?:it|for)"
    r"|(?:\d|an?|one|two) (?:honou?r|glory)|applies)\b)|\bis now [A-Z]"
)


class LastClause(NamedTuple):
    # Where its comma stands, and where its words begin.
    joint: int
    start: int
    # What it names that somebody in the line could claim, as in "he is lying, so Fog applies".
    claims: Sequence[Mention]


def last_clause(
    line: TypedLine, said: Sequence[Mention], ruled: Sequence[Mention]
) -> LastClause | None:
    """`ruled` are the words that have been understood. After a colon, all is the stake."""
    joints = _JOINT.finditer(line.plain.partition(":")[0], ruled[-1].end)
    for joint in reversed(list(joints)):
        claims = [m for m in said if m.start >= joint.end() and m.sort == "claim" and m.telling]
        if claims or OF_THE_RULES.search(line.plain, joint.end()):
            return LastClause(joint.start(), joint.end(), claims)
    return None
