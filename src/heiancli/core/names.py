"""Matches what people type to ids and names, and has a few helpers for wording messages."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from heiancli.core.errors import WrongCall

K = TypeVar("K")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These words are so common in sentences that they are never taken as short for a person's name.
COMMON_WORDS = word_set(
    "a am an and are as at be but by can do for go had has he her him his i if in is it its me my "
    "no nor not of off on one or our out she so than that the them then they this to up us was we "
    "who will with you"
)
_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
NUMBER_WORDS = {word: str(at) for at, word in enumerate(_COUNTING.split())} | {"none": "0"}
# A regular expression for a number, in digits or in words.
COUNT = rf"(?:\d+|{'|'.join(reversed(NUMBER_WORDS))})"


def digits(count: str) -> str:
    """`three` gives `3`, and `a` gives `1`. Any other word is returned as it is."""
    return "1" if count in ("a", "an") else NUMBER_WORDS.get(count, count)


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """`Gorō's Den` gives `goros-den`. Other scripts keep their letters and marks."""
    kept: list[str] = []
    for char in unicodedata.normalize("NFKD", text.casefold().replace("&", " and ")):
        if unicodedata.category(char)[0] == "M":
            if kept and not kept[-1].isascii():
                kept.append(char)
        elif char not in "'’":
            kept.append(char if char.isalnum() else " ")
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()) or text.strip())


def fold(text: str) -> str:
    """A key for comparing names: `The Spy-Master` and `spymaster` both give `spymaster`."""
    return slug(text).removeprefix("the-").replace("-", "")


def matches(word: str, options: Collection[str]) -> list[str]:
    """The keys that equal `word`, ignoring case, accents and spaces.

    If there are none, it returns the keys of the entries whose `name` equals the word in that way.
    """
    if word in options:
        return [word]
    folded = fold(word)
    found = [key for key in options if fold(key) == folded]
    if found or not folded or not isinstance(options, Mapping):
        return found
    return [key for key, entry in options.items() if fold(_name(entry)) == folded]


def _name(entry: object) -> str:
    name = entry.get("name") if isinstance(entry, dict) else getattr(entry, "name", None)
    return name if isinstance(name, str) else ""


def meant(word: str, options: Collection[str]) -> list[str]:
    """Like `matches`, but also finds one whole word of a name: `goro` finds "Oda Goro"."""
    found = matches(word, options)
    if found or not isinstance(options, Mapping) or not slug(word):
        return found
    part = f"-{slug(word)}-"
    return [key for key, entry in options.items() if part in f"-{slug(_name(entry))}-"]


def starting_with(word: str, names: Mapping[K, Iterable[str]]) -> list[K]:
    """The keys whose names hold `word`, or if there are none, a word that begins with it."""
    texts = {key: "".join(f"-{slug(name)}-" for name in own) for key, own in names.items()}
    for part in (f"-{slug(word)}-", f"-{slug(word)}"):
        if slug(word) and (found := [key for key, text in texts.items() if part in text]):
            return found
    return []


def abbreviated(word: str, options: Collection[str]) -> list[str]:
    """Like `meant`, but also accepts the start of a word: `hay` finds "Oda Hayate".

    A single letter is never an abbreviation. A common word such as "has" can abbreviate only an id.
    """
    if (found := meant(word, options)) or len(slug(word)) < 2 or word.isdecimal():
        return found
    if not is_abbreviation(word):
        return [key for key in options if slug(key).startswith(slug(word))]
    entries = options if isinstance(options, Mapping) else dict.fromkeys(options)
    return starting_with(word, {key: (key, _name(entry)) for key, entry in entries.items()})


def is_abbreviation(word: str) -> bool:
    folded = slug(word)
    return len(folded) > 1 and not folded.isdecimal() and folded not in COMMON_WORDS


def is_typo(word: str, right: str) -> bool:
    """Whether one letter is wrong, missing or extra, or two neighbours have changed places."""
    while word and word[0] == right[:1]:
        word, right = word[1:], right[1:]
    swapped = word[1::-1] + word[2:]
    return word != right and (
        word[1:] in (right, right[1:]) or right[1:] == word or swapped == right
    )


def choose(word: str, options: Collection[str], what: str) -> str:
    """The one key that `word` means or abbreviates. Raises WrongCall for none or several."""
    found = abbreviated(word, options)
    if len(found) == 1:
        return found[0]
    if found:
        raise WrongCall(f"'{word}' could be {either(found)}. Type one of those.", "ambiguous-name")
    raise WrongCall(f"There is no {what} '{word}'. {suggest(word, options)}", "unknown-name")


def nearest(word: str, options: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    folded = {fold(option): option for option in options}
    close = get_close_matches(fold(word), folded, n=1)
    return folded[close[0]] if close else None


def suggest(word: str, options: Collection[str]) -> str:
    """A sentence that offers the nearest option, or lists them."""
    if (near := nearest(word, options)) is not None:
        return f"The closest is '{near}'."
    if not options:
        return "There are none yet: add one first."
    names = list(options)
    return f"Choose from: {', '.join(names[:30])}{', ...' if len(names) > 30 else '.'}"


def either(words: Iterable[str], joint: str = "or") -> str:
    """Joins words for a message: "a, b or c"."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def both(words: Iterable[str]) -> str:
    return either(words, "and")


def possessive(name: str) -> str:
    """Goro's, but the Guards'."""
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def plural(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if abs(count) == 1 else many or one + 's'}"


def with_full_stop(text: str) -> str:
    """The text with a full stop added, unless it already ends a sentence."""
    text = text.strip()
    return text if text.rstrip("\"'”’)」")[-1:] in ".!?…。！？" else f"{text}."


def afterthought(clause: str) -> str:
    """The end of a line, such as ` for the rescue`, in brackets to follow the move's sentence."""
    words = clause.lstrip(" ,;:-")
    return f"({words})" if words else ""
