"""Spots words that are said across the table, and so don't belong in the chronicle."""

import re

from heiancli.core.prompter import Doubt, Reply, TypedLine
from heiancli.games.city_of_the_moon.court.ladies import (
    name_of,
)
from heiancli.games.city_of_the_moon.court.speakers import (
    played_by,
)
from heiancli.games.city_of_the_moon.model import Court

_NO_ANSWER = re.compile(r"(?:skip(?: it| this)?|pass|none|nothing(?: to add)?)[.!]?", re.IGNORECASE)
# What a host says to run the table. At the `>` line it may as well be a step as story.
_HOSTING = re.compile(
    r"^(?:ok(?:ay)?\b|let'?s\b|(?:i|we)(?:'d| would)? (?:want|like) to\b)"
    r"|\b(?:every|no) ?(?:one|body)(?: else)? (?:pass|spends|plays|is done|has any)"
    r"|\b(?:(?:the|this|next|her) scene|next round|counters|miyabi|the stake|no (?:more )?wine)\b",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'"[^"]*"')
_SAME = re.compile(r"(?:the )?same(?: \w+){0,3}[.!]?", re.IGNORECASE)


def aside(line: TypedLine) -> Doubt | Reply | None:
    """A line that skips the question, or that takes its default."""
    ask = line.question.ask if line.question else None
    if ask and ask.wants_story and not ask.required and _NO_ANSWER.fullmatch(line.plain):
        return Doubt("To leave it unwritten, give a blank line.") if ask.lines else Reply("")
    if ask and ask.default and not ask.choices and _SAME.fullmatch(line.plain):
        return Reply(str(ask.default))
    return None


def hosting(line: TypedLine) -> Doubt | None:
    if line.question is None and _HOSTING.search(_QUOTED.sub("", line.plain)):
        return Doubt("That sounds like a word to the table. If you meant a step, type its number.")
    return None


def player_in_story(court: Court, line: TypedLine, start: int) -> Doubt | None:
    """Offers to put a lady's name where the story, which begins at `start`, has her player's."""
    for found in re.finditer(r"\b([^\W\da-z]\w+)(?:'s (?:lady|character))?", line.plain[start:]):
        if id := played_by(court, found[1]):
            name, (a, b) = name_of(court, id), (start + at for at in found.span())
            question = f"{found[1]} is a player. Write {name} in the story instead?"
            reworded = line.typed[:a] + name + line.typed[b:]
            return Doubt(f"{found[1]} is a player, and not in the story.", [(question, reworded)])
    return None
