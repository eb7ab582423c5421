"""Sentences that bring a connection into a scene, put into the words of the short form."""

import re

from heiancli.core.errors import WrongCall
from heiancli.core.names import either, possessive, slug, word_set
from heiancli.games.city_of_the_moon.catalogues.book import CONNECTION_COUNTERS
from heiancli.games.city_of_the_moon.court.ladies import name_of, open_connections
from heiancli.games.city_of_the_moon.court.people import (
    absent_connections,
    alike,
    by_title,
    mid_sentence,
    named_in,
    short_name,
)
from heiancli.games.city_of_the_moon.court.speakers import lady_first_in, lady_named, played_by
from heiancli.games.city_of_the_moon.court.voice import begins_with_verb
from heiancli.games.city_of_the_moon.model import Court, Scene

# The end of "The Regent wakes. Sam brings him in."
_BRINGS_HER_IN = re.compile(
    r"(?:(?<=[.!?] )|\(| [-–—] )(\w+(?: \w+)?) brings (?:him|her|them) in\)?\.?$"
)
_BRINGS_IN = re.compile(
    r"(?P<who>(?:[^\s,]+ ){0,2}?)(?:(?:will|also|then) )?"
    r"(?:(?:brings?|bringing|calls?) (?:in|on|upon)|(?P<loosely>brings?|introduces?|uses?|plays?)) "
    r"(?:(?:her|his|my) connection,? )?",
    re.IGNORECASE,
)
_IN_LAST = re.compile(
    r"\b(brings?) ((?:the |her )?[A-Z]\w+(?: [A-Z]\w+)?) in\b(?! (?:an?|the|her) )"
)
# A connection's side is fixed, so "against Aoi" or "(+3)" after the name says nothing more.
_SIDE_NAMED = re.compile(
    r"(?<=\w),? (?:(?:for|against|to help) (?:her(?:self)?|(?:Lady )?[A-Z]\w+)|on \w+(?:'s)? side"
    rf"|\([+-]?{CONNECTION_COUNTERS}\))(?=[,:.]| [-–—]|$)"
)
_NEW_CLAUSE = word_set("and he she they his her their it the")


def brought_in(court: Court, scene: Scene, text: str) -> tuple[str | None, str] | None:
    """`Sam brings in Ukon, who frowns` gives Sam's lady, and `+ukon Ukon frowns`."""
    if found := _BRINGS_HER_IN.search(text):
        story = text[: found.start()].strip()
        named = [person for person in absent_connections(court, scene) if named_in(story, person)]
        if len(named) == 1 and (id := lady_named(court, found[1])):
            return id, f"+{slug(named[0])} {story}"
    text = _IN_LAST.sub(r"\1 in \2", text, count=1)
    if not (found := _BRINGS_IN.match(text)):
        return None
    who, words = found["who"].strip(), _without_side(text[found.end() :]).split()
    id = lady_named(court, who)
    if not id and who.lower() not in ("", "i", "let's"):
        return None
    known = open_connections(court.characters[scene.active])
    for count in range(len(words), 0, -1):
        name = " ".join(words[:count])
        if re.search(r'["“]| [-–—(]|[:.] |\b(?:the|an?)$', name, re.IGNORECASE):
            continue
        if re.fullmatch(r"(?:both|all)(?: of)?(?: her)? connections\W?", name):
            return id, f"+all {' '.join(words[count:])}"
        people = alike(re.sub(r"(?i)^(her|his|my|(?:lady )?\w+['’]s) ", "", name), known)
        # "The Captain" is not Captain Sanekata's mother.
        people = [each for each in people if not people[1:] or "'s " not in each.replace("’", "'")]
        if not people and (people := by_title(name, known)):
            break
        # In a lady's own deed, "the flute" is not Hakuga, her flute teacher.
        is_move = words[count - 1][0].isupper() or (played_by(court, who) and not found["loosely"])
        if len(people) == 1 and (is_move or named_in(name, people[0])):
            break
    else:
        if played_by(court, who) and not found["loosely"]:
            # As in "Sam brings in the memory of the Empress".
            if len(named := [each for each in known if named_in(" ".join(words), each)]) == 1:
                return id, f"+{slug(named[0])} And there is {' '.join(words)}"
            # A player is not in the story, so the line can only be meant as a move.
            names = either(map(short_name, known))
            raise WrongCall(f"That names none of her connections. Bring in {names}.")
        return None
    rest = " ".join(words[count:]).lstrip(" ,:-–—")
    first, _, more = rest.partition(" ")
    if first == "and" and (second := brought_in(court, scene, f"bring in {more}")):
        played, _, told = second[1].partition(" ")
        story = _deed_of_two(text[found.end() :]) if told else ""
        return id, f"+{slug(people[0])} {played} {story}".strip()
    # "Aoi plays Hakuga a tune" is story.
    if (
        found["loosely"]
        and name[-1].isalpha()
        and first not in ("", "who", "too", "for", "against")
    ):
        return None
    person = _as_called(name, people[0], name_of(court, scene.active))
    return id, f"+{slug(people[0])} {_deed(person, name[-1], rest)}".strip()


def _as_called(typed: str, person: str, lady: str) -> str:
    """The player's own words for a connection, if they are enough to know that person by."""
    called = typed.rstrip(",:.")
    if called.startswith("her ") and called.islower():
        # A "her" in what follows needs the lady's name before it.
        return f"{possessive(lady)} {called[4:]}"
    is_name = called[0].isupper() or called.startswith("the ")
    return (
        called[0].upper() + called[1:]
        if is_name and named_in(called, person)
        else short_name(person)
    )


def _deed(person: str, mark: str, rest: str) -> str:
    """What follows the name, as a sentence. `mark` is the last character before it.

    It never says that the person arrives, since they may have been there all along.
    """
    first, _, more = rest.partition(" ")
    if first == "who" and more[:1].islower() and more.partition(" ")[0] not in _NEW_CLAUSE:
        return f"{person} {more}"
    if rest.rstrip(".") in ("", "too", "also", "as well", "again", "now"):
        return ""
    if first == "whose":
        return f"{possessive(person)} {more}"
    if first in ("to", "with", "as") and mark not in ":." and not more.startswith(("he ", "she ")):
        return f"{person} is there {rest}"
    if re.fullmatch("[a-z]{3,}ing", first) and mark not in ":." and ", " not in rest:
        return f"{person} is {rest}"
    if mark not in ":." and _describes(first, more, after_comma=mark == ","):
        return f"And there is {mid_sentence(person)}{',' * (mark == ',')} {rest}"
    return more if first == "and" else rest


def _deed_of_two(text: str) -> str:
    """`text` begins with both names."""
    if clause := re.search(r"(?:[:.]| [-–—]) ", text):
        return text[clause.end() :]
    return text.replace(", who ", " ", 1) if ", who " in text else f"And there are {text}"


def _without_side(text: str) -> str:
    found = _SIDE_NAMED.search(text)
    is_after_name = found and not re.search(r"[,:.]|\bwho\b", text[: found.start()])
    return text[: found.start()] + text[found.end() :] if found and is_after_name else text


def _describes(first: str, more: str, after_comma: bool) -> bool:
    """Whether what follows a name is no sentence by itself, as "stamping over the bridge" isn't."""
    if first in _NEW_CLAUSE or not first.islower() or begins_with_verb(f"{first} {more}"):
        return False
    return after_comma or first == "as" or not first.endswith("s")


def with_its_counters(court: Court, scene: Scene, text: str) -> str | None:
    """`The Regent frowns -3` brings in the Regent, whom the list of the unplayed shows as -3."""
    if not (found := re.fullmatch(rf"(.+?),? \(?([+-]){CONNECTION_COUNTERS}\)?\.?", text)):
        return None
    known = court.characters[scene.active].connections
    named = [
        person
        for person in absent_connections(court, scene)
        if named_in(found[1], person) and (known[person] == "creative") == (found[2] == "+")
    ]
    if len(named) != 1 or lady_first_in(court, text):
        return None
    return f"+{slug(named[0])} {'' if alike(found[1], named) else found[1]}"
