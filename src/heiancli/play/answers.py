"""Reads a line as the answer to a question that wants a number, a choice or text of a set form."""

import re
import shlex
from collections.abc import Callable
from itertools import pairwise

from heiancli.core.errors import WrongCall
from heiancli.core.names import digits, either, fold, plural, slug
from heiancli.core.prompter import TypedLine
from heiancli.core.steps import Ask, Choice
from heiancli.play.command_line import split
from heiancli.play.keyboards import without_stop
from heiancli.play.phrases import choice_meant, dice_meant, number_meant
from heiancli.play.wording import expected

_LIST_JOINT = re.compile(r",\s*(?:and\s+)?|\s+and\s+")
_RANKED = re.compile(
    r"(?:weak(?:ness)?(?: in|:)? )?([a-z]+)(?: ?(\d)| (?:is )?w(?:eak(?:ness)?)?)?"
)


def has_strict_form(ask: Ask) -> bool:
    """Whether the prompt itself can tell a valid answer from any other line."""
    return ask.kind != "text" or bool(ask.pattern)


def read_answer(ask: Ask, line: TypedLine) -> str:
    """The answer as the command takes it. Raises WrongCall if the line is no answer."""
    text = without_stop(line.plain)
    if ask.kind == "number":
        return str(_number(ask, text))
    if ask.kind == "choice":
        return _choices(ask, text)
    # In "14, and roll for him", the second half is another side's answer.
    goes_on = re.search(r"\d(?:,| and)+ roll\b", text)
    if ask.dice and ask.pattern and not (goes_on or re.fullmatch(ask.pattern, text, re.IGNORECASE)):
        text = dice_meant(text)
    # "9 and 14" can't be faces, and may be two sides' totals.
    is_two_totals = ask.dice and re.fullmatch(r"(?=.*(?:[7-9]|\d\d))\d+(?:,? \d+)+", text)
    if is_two_totals or (ask.pattern and not re.fullmatch(ask.pattern, text, re.IGNORECASE)):
        raise WrongCall(expected(ask))
    if ask.words:
        return shlex.join(split(line))
    return text if ask.pattern or ask.dice else line.typed


def _number(ask: Ask, text: str) -> int:
    text = number_meant(ask, text)
    # Where no number is negative, `+2` adds to something, and is not the number 2.
    if re.fullmatch(r"\d{1,9}" if ask.min == 0 else r"[-+]?\d{1,9}", text):
        number = int(text)
        if (ask.min is None or number >= ask.min) and (ask.max is None or number <= ask.max):
            return number
    raise WrongCall(expected(ask))


def _choices(ask: Ask, text: str) -> str:
    words = [text] if ask.picks == 1 else _ranked(text) or _listed(ask, text)
    values = list(dict.fromkeys(_chosen(ask, word).value for word in words))
    if len(words) == len(values) == ask.picks - 1 and ask.picks == len(ask.choices) > 2:
        # When every choice is put in order, the last place follows from the others.
        values += [choice.value for choice in ask.choices if choice.value not in values]
    if not values or (ask.picks and len(values) != ask.picks):
        raise WrongCall(f"That is {plural(len(values), 'choice')}. {expected(ask)}")
    return ",".join(values)


def _ranked(text: str) -> list[str]:
    """`courage 3, prowess 4, beauty weak` is put in order by its numbers. Else it is empty."""
    parts = [_RANKED.fullmatch(part) for part in _LIST_JOINT.split(text.lower())]
    ranks = {found[1]: int(found[2] or 0) for found in parts if found}
    return sorted(ranks, key=lambda name: -ranks[name]) if len(ranks) == len(parts) > 3 else []


def _listed(ask: Ask, text: str) -> list[str]:
    """One text for each choice in a list. The words between two commas may be one choice's."""
    listed: list[str] = []
    for part in filter(None, map(str.strip, _LIST_JOINT.split(text))):
        try:
            _chosen(ask, part)
        except WrongCall:
            listed += (word for word in part.split() if word.lower() != "the")
        else:
            listed.append(part)
    return listed


def spells_a_choice(ask: Ask, word: str) -> bool:
    """Whether the word is a choice's whole name or first word, and not only an abbreviation."""
    names = (name for each in ask.choices for name in (each.value, each.name, each.label))
    return any(f"{slug(name)}-".startswith(f"{slug(word)}-") for name in names)


def _chosen(ask: Ask, word: str) -> Choice:
    """The choice that a word means: by its number, its whole spelling, or else its beginning."""
    # "Bandit two" is Bandit 2.
    if (first := word.rpartition(" ")[0]) and (last := digits(word.split()[-1])).isdecimal():
        numbered = [c for c in ask.choices if fold(c.name or c.label) == fold(f"{first} {last}")]
        word = numbered[0].value if numbered else word
    choices, begun = ask.choices, f"-{slug(word)}"
    if word.isdecimal() and len(word) < 5 and 1 <= int(word) <= len(choices):
        return choices[int(word) - 1]
    tests: list[Callable[[Choice], bool]] = [
        lambda choice: fold(word) in (fold(choice.value), fold(choice.label), fold(choice.name)),
        lambda choice: f"-{slug(choice.value)}".startswith(begun),
        lambda choice: f"-{slug(choice.label)}".startswith(begun),
        lambda choice: begun in f"-{slug(choice.value)}",
        lambda choice: begun in f"-{slug(choice.label)}",
        # "Spymaster" is Spy Master.
        lambda choice: fold(word) in map("".join, pairwise(slug(choice.label).split("-"))),
    ]
    # A number that is off the list must not pick a choice whose label happens to hold it.
    for test in tests[:1] if word.isdecimal() else tests:
        found = [choice for choice in choices if test(choice)]
        if len(found) == 1:
            return found[0]
        if found:
            names = either(choice.name or choice.label for choice in found)
            raise WrongCall(f"'{word}' could be {names}. Type more of it, or its number.")
    if (meant := choice_meant(ask, word)) and meant.sure:
        return meant.choice
    raise WrongCall(f"'{word}' is none of these. {expected(ask)}")
