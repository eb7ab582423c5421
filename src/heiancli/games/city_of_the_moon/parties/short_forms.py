"""The toasts of a party, as a table gives them: `3 each`, or `Aoi 4, Ume 2`."""

import re

from heiancli.core.names import (
    NUMBER_WORDS,
    slug,
)
from heiancli.core.prompter import Reply
from heiancli.games.city_of_the_moon.court.speakers import (
    ladies_in,
)
from heiancli.games.city_of_the_moon.model import Court


def toasts_line(court: Court, text: str) -> Reply | None:
    words = [NUMBER_WORDS.get(word.lower(), word) for word in re.findall(r"\w+", text)]
    numbers = [word for word in words if word.isdecimal()]
    ids, rest = ladies_in(court, text)
    if {"each", "equal", "equally", "even", "evenly"} & set(rest) and not (ids or numbers[1:]):
        return Reply(" ".join(numbers * len(court.characters)))
    if ids and len(ids) == len(numbers):
        return Reply(" ".join(f"{slug(id)}={n}" for id, n in zip(ids, numbers, strict=True)))
    return None
