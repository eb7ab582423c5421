"""Converts the characters that phones, word processors and Japanese keyboards type to ASCII."""

import re
import unicodedata

from heiancli.core.errors import WrongCall
from heiancli.core.prompter import TypedLine

_LOOKALIKES = {
    **dict.fromkeys("‘’‚‛′ʼ", "'"),
    **dict.fromkeys("“”„‟″«»「」『』", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    "、": ",",
    "。": ".",
}
# Marks with no width, which copying from a page or a chat leaves behind.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u200e\u200f\u00ad"))
# Control characters, and the stand-ins for bytes that are not UTF-8.
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
# A Japanese keyboard gives ー for the minus key. After kana it is a letter.
_MINUS = re.compile(r"(?<![^ -~])ー+(?=[!-~])")


def typed_line(text: str) -> TypedLine:
    """The stripped line, both as it was typed and in plain characters."""
    if _NOT_TEXT.search(text.strip()):
        raise WrongCall("That line holds bytes that are not text. Type it again, in UTF-8.")
    typed = text.translate(_INVISIBLE).strip()
    plain = _MINUS.sub(lambda found: "-" * len(found[0]), "".join(map(_plain, typed)))
    return TypedLine(typed=typed, plain=re.sub("^・", "/", plain))


def _plain(char: str) -> str:
    if char.isspace():
        return " "
    if char.isdecimal():
        return str(int(char))
    narrow = unicodedata.normalize("NFKC", char)
    return narrow if len(narrow) == 1 and narrow.isascii() else _LOOKALIKES.get(char, char)


def part(line: TypedLine, start: int, end: int | None = None) -> TypedLine:
    """A slice of the line, without the space around it."""
    return line._replace(typed=line.typed[start:end].strip(), plain=line.plain[start:end].strip())


def without_stop(text: str) -> str:
    """Drops the full stop that a phone puts after the last word."""
    return re.sub(r"(?<=\w)\.$", "", text)


def as_key(line: TypedLine) -> str:
    """The line in lower case and without a phone's final full stop, for comparing with keys."""
    return without_stop(line.plain).lower()
