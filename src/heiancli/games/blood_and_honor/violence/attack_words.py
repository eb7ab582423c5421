"""The words in which a sentence tells of an attack, or of a group of fighters with no sheet."""

import re

from heiancli.core.names import COUNT
from heiancli.games.blood_and_honor.characters.unnamed import PEOPLE
from heiancli.games.blood_and_honor.risks.short_form import ANY_WEAPON

ATTACKS = re.compile(
    r"\b(?:strik|attack|stab|slash|shoot|swing|lunge|cuts|punch|charges|goes for|draws on|hacks"
    r"|(?:throws|hurls) an? (?:knife|dagger|spear|shuriken|axe))",
    re.IGNORECASE,
)
# "Three bandits", "two of his men", and then any other word after a number.
_KNOWN_GROUP = re.compile(
    rf"\b({COUNT}) (?:of (?:his|her|the|their|\w+'s) )?((?:\w+ )??(?:{PEOPLE})s?)\b", re.IGNORECASE
)
_COUNTED_LATER = re.compile(rf"\b((?:{PEOPLE})s?)\b.*?\b({COUNT}) of them\b", re.IGNORECASE)
_ANY_GROUP = re.compile(
    rf"\b({COUNT}) (?!dice\b|wagers?\b|honou?r\b|of\b|attacks\b|(?:{ANY_WEAPON})\b)((?:\w+ )??\w+)"
    r"(?= *$|[,.:(]| (?:with|of|at|who|\d|\(|attack|ambush|fight|rush|charge|jump|set)"
    r"|(?<=s) \w+ (?:\w+ )?and )",
    re.IGNORECASE,
)


def groups_in(text: str) -> list[tuple[str, str]]:
    """The count and the kind of each."""
    later = [(count, kind) for kind, count in _COUNTED_LATER.findall(text)]
    return later or _KNOWN_GROUP.findall(text) or _ANY_GROUP.findall(text)


def begins_with_a_group(text: str) -> bool:
    return bool(_KNOWN_GROUP.match(text))
