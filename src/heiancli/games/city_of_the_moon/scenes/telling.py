"""Reads a line of a scene as a player says it: `ume +2 a warbler sings`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from heiancli.core.limits import check_pool
from heiancli.core.names import NUMBER_WORDS, digits
from heiancli.games.city_of_the_moon.court.ladies import find_lady
from heiancli.games.city_of_the_moon.court.speakers import (
    ladies_in,
    lady_called,
    lady_first_in,
    lady_named,
    speaker_of,
)
from heiancli.games.city_of_the_moon.model import Court
from heiancli.games.city_of_the_moon.scenes.actions import Play

# Such as "+2", "ume -2" or "+regent".
_PLAY = re.compile(
    r"\s*(?:(?P<who>[^\s+-]\S*)\s+)?(?:(?P<wine>[+-]\d{1,9})[,.:]?|[+-](?P<person>\w\S*))(?:\s+|$)"
)
# Wine in the wrong place or with no sign: "her hem -2", "ume+2", "ume + 2", "plays 2 wine".
_STRAY_WINE = re.compile(
    r"(?:(?<![\w+-])|(?<=[^\W\d])(?=\+))(?P<sign>[+-]) ?(?P<cups>\d{1,3})\b(?: wine\b)?"
    r"|(?:,? with |, | \()?\b(?P<unsigned>\d{1,3}) (?P<unit>wine|cups?(?: of wine)?)\b"
    r"(?: (?P<way>for|against)(?: (?:her(?:self)?|(?:Lady )?[A-Z]\w+))?(?=[,.:)]|$))?\)?"
)
_SIDE_TAKEN = re.compile(r"\b(?:(?P<helps>helps|supports)|hinders|opposes)(?: her| out)?$")
# Talk about the counters themselves, which is no part of the story: "Sam spends 2 wine: ...".
_TABLE_TALK = re.compile(
    r"\b(?:(?:spend|spent|play|add|use|using|pay|bid|put|putting|pour|throw)(?:s|ing)?"
    r"|[a-z]+s(?= \w+ (?:more )?wine\b)(?! (?:an?|all) )) "
    r"(?:(?:in|another|her|his|my|the|last|remaining|final|just|only|further) )*"
    rf"(?P<cups>\d{{1,3}}|{'|'.join(NUMBER_WORDS)}|all|an?)"
    r"(?: (?:more )?(?:of )?(?:her |his |my )?(?:\d+ |remaining )?"
    r"(?:cups? of wine|wine counters?|wine|cups?|counters?)\b"
    # "Sam spends 2", but not "Aoi spends 2 days at home".
    r"|(?<=\d)(?: more)?(?=[,.:]|$| against\b| for\b| to\b))"
    r"(?: (?:(?P<hinders>against|to (?:hinder|oppose))"
    r"|(?P<helps>for|on|to(?: help| support| aid)?))"
    r"(?: (?P<whom>(?:lady )?[^\s,.:;)]+)|(?<=against)))?",
    re.IGNORECASE,
)
# The word or two before that talk, which may say whose wine it is.
_SUBJECT = re.compile(
    r"((?:lady )?[^\s(,.]+(?: \(\w+\))?) (?:(?:will|also|then|now) )?$", re.IGNORECASE
)
_NAME_AND_NUMBER = re.compile(
    r"(?:(?P<who>[^\s\d:+-]+):? ?)??(?P<sign>[+-]?) ?(?P<cups>\d{1,3})\b:?"
)


class Line(NamedTuple):
    # The lady whose name begins the line.
    speaker: str | None
    plays: tuple[Play, ...]
    # Where the narration begins.
    start: int


class NearPlay(NamedTuple):
    """Narration that may have been meant to play wine."""

    cups: int
    # "+", "-", or empty if the line gives none.
    sign: str
    who: str | None
    # The part of the text that is not story if wine was meant.
    span: tuple[int, int]
    # Whether the line says in words that `who` spends the wine.
    spelled_out: bool = False
    # The lady whom the sign is for or against, if it isn't the active lady.
    whom: str | None = None
    # Other ladies who each spend as much.
    others: Sequence[str] = ()


def read_line(court: Court, text: str) -> Line:
    """Reads the counters with which the line begins. A name holds for all that follow it."""
    speaker, at = speaker_of(court, text)
    by, plays = speaker, list[Play]()
    while found := _PLAY.match(text, at):
        if found["who"]:
            # Straight before the first counters, a word can only be a name.
            named = lady_called(court, found["who"])
            if at and not named:
                break
            by = named or find_lady(court, found["who"])
            speaker = speaker if at else by
        if found["wine"]:
            check_pool(abs(wine := int(found["wine"])), "cards")
            plays.append(Play(wine=wine, by=by))
        elif found["person"].lower() == "all":
            plays.append(Play(everyone=True, by=by))
        else:
            plays.append(Play(connection=found["person"], by=by))
        at = found.end()
    return Line(speaker, tuple(plays), at)


def _spelled_out(court: Court, found: re.Match[str], speaker: str | None) -> NearPlay | None:
    text, (start, end), word = found.string, found.span(), found["cups"].lower()
    subject = _SUBJECT.search(text[:start])
    who, others = subject and lady_named(court, subject[1]), list[str]()
    ids, rest = ladies_in(court, text[:start])
    if ids[1:] and set(rest) <= {"and", "each", "both", "all"}:
        # "Aoi and Ume each spend 2 wine".
        who, others, start, subject = ids[0], ids[1:], 0, None
    if subject and (who or subject[1].lower() in ("i", "i'll", "she", "he")):
        start = subject.start()
    named = ladies_in(court, re.sub(r'"[^"]*"', "", text[:start]))[0]
    who = (
        who
        or speaker
        or lady_first_in(court, text)
        or (named[0] if len(named) == 1 and text[0] == '"' else None)
    )
    if word in ("a", "an") and not (found["whom"] and re.search("wine|counter", found[0])):
        # "Aoi pours a cup" is story.
        return None
    cups = digits(word)
    if word == "all":
        if not who:
            return None
        cups = str(court.characters[who].wine)
    sign, whom = "+" if found["helps"] else "-" if found["hinders"] else "", None
    if (target := (found["whom"] or "").lower()).endswith("self") or target == "me":
        whom = who
    elif target and not (whom := lady_named(court, found["whom"])):
        is_pronoun = target == "her" and not re.match(r" (?!and\b|as\b|by\b)\w", text[end:])
        if not is_pronoun:
            # In "2 wine for a new robe", the robe is story.
            sign, end = "", found.start("helps" if found["helps"] else "hinders")
    # "Aoi pours 2 cups" may be no more than story.
    plain = bool(
        who and (sign or re.match(r"(?i)spen|bid|(?:play|put|us).*(?:wine|counter)", found[0]))
    )
    return NearPlay(
        int(cups),
        sign,
        who or None,
        (start, end),
        spelled_out=plain,
        whom=whom or None,
        others=others,
    )


def near_play(court: Court, text: str, speaker: str | None = None) -> NearPlay | None:
    if found := _NAME_AND_NUMBER.match(text):
        who = found["who"] and lady_called(court, found["who"])
        if who or not found["who"]:
            return NearPlay(int(found["cups"]), found["sign"], who, found.span())
    if (found := _TABLE_TALK.search(text)) and (near := _spelled_out(court, found, speaker)):
        return near
    if found := _STRAY_WINE.search(text):
        who = lady_first_in(court, text) or lady_called(court, text.split()[0])
        if found["unsigned"]:
            sign = _SIDE_TAKEN.search(text[: found.start()])
            # In "Aoi pours 2 cups", the cups are a part of the sentence.
            span = (0, 0) if found[0][0].isdecimal() and not found["way"] else found.span()
            sign_given = "" if not sign else "+" if sign["helps"] else "-"
            sign_given = {"for": "+", "against": "-"}.get(found["way"], sign_given)
            plain = bool(who and sign_given and found["unit"] == "wine")
            return NearPlay(int(found["unsigned"]), sign_given, who, span, spelled_out=plain)
        return NearPlay(int(found["cups"]), found["sign"], who, found.span())
    return None
