"""What someone probably meant by text that follows a whole term. Other tools' habits, mostly."""

import re

_MODIFIER = r"k[hl]?|d[hl]|!|x|r[ro]|min|max|cs|t"


def hint(before: str, rest: str) -> str:
    """`before` is the expression so far, and `rest` begins with what can't be read."""
    spaced = before[-1:].isspace()
    if found := re.match(r"r(?![a-z])([<>=]{0,2}\d{1,9})?", rest):
        on = found[1] or "1"
        return (
            "A bare r means two things in other tools. "
            f"Use rr{on} to reroll until it stops, or ro{on} to reroll once."
        )
    if found := re.match(r"([<>]=?|=)=?\s*(\d{1,9})?", rest):
        test = found[1] + (found[2] or "4")
        return (
            f"A bare comparison could mean the dice or their total. Use cs{test} to count the dice "
            "that pass; for the chance of a total, see 'heian odds roll --help'."
        )
    if spaced and re.match(r"x\s*\d|×", rest):
        return "Use * to multiply. To explode, write x straight after the dice, as in 3d6x6."
    if re.match(rf"(?:{_MODIFIER})+(?![a-z])", rest):
        return "A modifier goes straight after dice or a set, with no space, as in 4d6kh3."
    if not spaced and before.endswith(")") and rest.startswith("d"):
        return "The number of dice must be a plain number, as in 3d6."
    if not spaced and (found := re.match(r"d(\d{1,9})", rest)):
        return f"Use dl{found[1]} to drop the lowest, dh{found[1]} the highest, or + to add dice."
    if re.match(r"[0-9({]|d[0-9%f]", rest):
        return (
            "Two terms need + - * or / between them, and two rolls a ';'. "
            "Quote the whole expression, to keep the shell off it."
        )
    if re.match(r"\.\d", rest):
        return "Numbers are whole. Multiply and divide instead, as in 2d6*3/2."
    if rest[0] == ",":
        return "A comma belongs in a set, as in {2d6,1d12}kh1. Part two rolls with ';'."
    if rest[0] in ")}]":
        return f"This {rest[0]} closes nothing that is open. Remove it, or match the brackets."
    return (
        "This is not dice notation. Put words in a [label] or after #; "
        "'heian roll --help' lists the modifiers."
    )
