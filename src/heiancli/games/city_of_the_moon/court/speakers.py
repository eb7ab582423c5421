"""Which lady a typed name stands for. A table uses the ladies' names and the players' alike."""

import re

from heiancli.core.errors import WrongCall
from heiancli.core.names import COMMON_WORDS, is_typo, slug, starting_with
from heiancli.games.city_of_the_moon.court.cues import seat_label
from heiancli.games.city_of_the_moon.court.ladies import (
    find_lady,
    ladies_of_player,
    name_of,
    stands_for,
)
from heiancli.games.city_of_the_moon.court.people import everyone, meant_by
from heiancli.games.city_of_the_moon.model import Court

_SPEAKER = re.compile(r"\s*([^\s:]+(?: [^\s:]+){0,3}?)(?: ?:\s*| - (?!\d))")
# "Sam says that it is raining" passes on a player's words.
_REPORTED = re.compile(r"\s*(\S+) (?:says|adds|narrates|suggests|writes)(?: that\b)?[:,]? +(?=\S)")
# The other words of "Sam's lady", "Sam as Aoi" or "Aoi's poem".
_AROUND_A_NAME = frozenset(
    ("as", "for", "lady", "character", "player", "poem", "line", "verse", "detail", "ending")
)


def lady_called(court: Court, word: str) -> str | None:
    """The lady that a word in the story stands for. Only a word in lower case may abbreviate."""
    try:
        id = find_lady(court, word)
    except WrongCall:
        found = starting_with(word, {id: (id, lady.name) for id, lady in court.characters.items()})
        return found[0] if len(found) == 1 and word.islower() else None
    names = (id, court.characters[id].name, court.characters[id].player)
    return id if word.islower() or any(stands_for(word, name) for name in names if name) else None


def lady_named(court: Court, text: str) -> str | None:
    """The lady of a few words that all name her, such as `Aoi (Sam)` or `Sam's lady`."""
    ids, rest = ladies_in(court, text)
    return ids[0] if len(ids) == 1 and not rest else None


def lady_first_in(court: Court, text: str) -> str | None:
    """The lady whose name begins a sentence."""
    return lady_named(court, " ".join(text.split()[: 1 + text.lower().startswith("lady ")]))


def ladies_in(court: Court, text: str) -> tuple[list[str], list[str]]:
    """The ladies whom a sentence names, in order, and its other words in lower case."""
    ids, rest = [], []
    for word in re.findall(r"\w+", re.sub(r"['’]s\b", "", text)):
        plain = word.lower() in (*COMMON_WORDS, *_AROUND_A_NAME)
        # With a capital, a word can't be taken for an abbreviation.
        if not plain and (id := lady_called(court, word.capitalize())):
            ids.append(id)
        elif word.lower() not in _AROUND_A_NAME:
            rest.append(word.lower())
    return list(dict.fromkeys(ids)), rest


def played_by(court: Court, word: str) -> str | None:
    """The lady whose player has this name, unless someone in the story has it too."""
    cast = [*(name_of(court, id) for id in court.characters), *everyone(court)]
    ids = ladies_of_player(court, word)
    return ids[0] if len(ids) == 1 and not any(stands_for(word, name) for name in cast) else None


def speaker_of(court: Court, text: str) -> tuple[str | None, int]:
    """The lady in `aoi: text`, and where her words begin. "Suddenly: ..." has no speaker."""
    if (found := _SPEAKER.match(text)) and (
        speaker := lady_called(court, found[1]) or lady_named(court, found[1])
    ):
        return speaker, found.end()
    if (found := _REPORTED.match(text)) and (speaker := played_by(court, found[1])):
        return speaker, found.end()
    return None, 0


def mistyped_speaker(court: Court, text: str) -> str:
    """For `kadee: text`, a question that offers the lady who was probably meant. Otherwise ""."""
    if not (found := _SPEAKER.match(text)) or lady_called(court, word := found[1]):
        return ""
    for id, lady in () if meant_by(word, everyone(court)) else court.characters.items():
        names = [slug(name) for name in (id, lady.name, lady.player)]
        names += [part for name in names for part in name.split("-")]
        if any(len(name) > 2 and is_typo(slug(word), name) for name in names):
            return f"No lady is called '{word}'. Did you mean {seat_label(court, id)}?"
    return ""
