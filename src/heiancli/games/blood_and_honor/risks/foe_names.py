"""Finds a name for an opponent who is given only as dice, so that the story has one."""

import re

from heiancli.games.blood_and_honor.characters.unnamed import OWNER, PEOPLE

_PROPER = re.compile(
    r"(?<=\w )(?<! to )(?<! in )(?<! at )(?<! of )(?<! for )(?<!the )([A-Z][a-z]+)\b(?!'s)"
)
_COMMON = re.compile(rf"\b(?:(?i:the|an?|his|her|their)|{OWNER}) ((?:[a-z]+ )??(?:{PEOPLE})s?)\b")


def foe_in(text: str) -> str:
    """`Aki bluffs the gate guards` gives Gate guards. It is empty unless one such is named."""
    names = _PROPER.findall(text) or _COMMON.findall(text)
    return names[0][0].upper() + names[0][1:] if len(names) == 1 else ""
