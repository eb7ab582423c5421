"""Reads the answer to an offer: a yes, a no, or the letters of what was meant."""

import re
import unicodedata
from typing import NamedTuple

_YES = r"y|yes|yeah|yep|sure|ok|okay"
_NO = r"n|no|nope|none|neither"
_WORDS = {
    "y": rf"(?:{_YES})(?:,? (?:please|do it|roll it|go ahead))?|do it|go ahead",
    "n": rf"|(?:(?:oops|wait|oh|sorry),? )?(?:{_NO})(?:,? thanks)?|never ?mind",
    "s": rf"(?:(?:{_NO}),? )?(?:(?:(?:it|that)(?:'s| is| was)|keep it|as|just|only) )*"
    r"(?:story|narration)",
}
# "Yes, but no surprise" answers an offer, and the rest is the next line.
_AND_MORE = re.compile(
    r"(?:(?:oops|wait|sorry),? )?(y|yes|n|no|neither)(?:,? (?:but|and)|[,.]) (?=\S)", re.IGNORECASE
)


class Answer(NamedTuple):
    # "n" for a no. Empty if the line is no answer.
    letters: str = ""
    rest: str = ""


def offer_answer(typed: str, letters: str) -> Answer:
    """`letters` are those on offer. Several may be chosen, as in `a and b`."""
    word = unicodedata.normalize("NFKC", typed).lower().replace("’", "'").rstrip(".!")
    for letter, form in _WORDS.items():
        if letter in f"{letters}n" and re.fullmatch(form, word):
            return Answer(letter)
    chosen = re.split(r",? (?:and|then|[+&]) |[,+&] ?| ", "a b" if word == "both" else word)
    listed = set(letters) - (set("ys") if chosen[1:] else set())
    if listed.issuperset(chosen) and not (word == "both" and "c" in letters):
        return Answer("".join(dict.fromkeys(chosen)))
    if (more := _AND_MORE.match(typed)) and (letter := more[1][0].lower()) in f"{letters}n":
        return Answer(letter, typed[more.end() :])
    return Answer()
