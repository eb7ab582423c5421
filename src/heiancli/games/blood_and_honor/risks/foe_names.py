"""Finds a name for an opponent who is given only as dice, so that the story has one."""

import re

# Any other noun, such as the letter that is stolen, would make a foolish opponent.
PEOPLE = (
    r"abbot|archer|assassin|bandit|boy|brigand|captain|clerk|cook|courier|courtier|crew|crowd|dog"
    r"|elder|envoy|farmer|gambler|geisha|girl|guard|herald|innkeeper|inspector|lookout|magistrate"
    r"|maid|merchant|messenger|mob|monk|ninja|nun|official|patrol|peasant|pirate|priest|prisoner"
    r"|retainer|rider|ronin|sailor|scout|sentr(?:y|ie)|servant|smuggler|soldier|spy|steward|thief"
    r"|bear|boar|boss|bouncer|carter|chief|child|doctor|driver|hunter|jailer|leader|porter|raider|smith"
    r"|stranger|wolf|wolves|worker|wrestler|\w+guard"
    r"|thug|villager|widow|\w*keeper|\w*master|[a-z]{3,}m[ae]n"
)
_PROPER = re.compile(
    r"(?<=\w )(?<! to )(?<! in )(?<! at )(?<! of )(?<! for )(?<!the )([A-Z][a-z]+)\b(?!'s)"
)
_COMMON = re.compile(rf"\b(?i:the|an?) ((?:[a-z]+ )??(?:{PEOPLE})s?)\b")


def foe_in(text: str) -> str:
    """`Aki bluffs the gate guards` gives Gate guards. It is empty unless one such is named."""
    names = _PROPER.findall(text) or _COMMON.findall(text)
    return names[0][0].upper() + names[0][1:] if len(names) == 1 else ""
