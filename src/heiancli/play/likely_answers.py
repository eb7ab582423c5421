"""Offers an answer that a longer line seems to hold, where a number or a choice is wanted."""

import re
from contextlib import suppress

from heiancli.core.errors import WrongCall
from heiancli.core.prompter import Reply, TypedLine
from heiancli.core.steps import Ask
from heiancli.play import corrections, phrases, wording
from heiancli.play.answers import read_answer
from heiancli.play.keyboards import part
from heiancli.play.readings import Guess, TwoThings

JOINT = re.compile(r"(?:[,;.] (?:and then|and|then)|[;.]| and then| and|,) (?=\w)")


def by_place_or_name(ask: Ask, word: str) -> Guess | None:
    """Once Bandit 2 has fallen, `3` may be the third in the list, or Bandit 3."""
    if ask.picks != 1 or word not in map(str, range(1, len(ask.choices) + 1)):
        return None
    listed = ask.choices[int(word) - 1]
    named = [each for each in ask.choices if each.value.endswith(f"-{word}")]
    if len(named) != 1 or listed in named:
        return None
    first, other = (
        Guess(Reply(c.value), f"choose {c.label}", "the name") for c in (listed, *named)
    )
    return first._replace(others=[other])


def answer_and_more(ask: Ask, line: TypedLine) -> Guess | None:
    """`No wagers, roll for him` answers this question and the next."""
    with suppress(WrongCall):
        is_single = ask.kind == "number" or (ask.kind == "choice" and ask.picks == 1)
        if is_single and not ask.hidden and (joint := JOINT.search(line.plain)):
            if corrections.may_correct(line):
                return None
            answer, rest = read_answer(ask, part(line, 0, joint.start())), line.typed[joint.end() :]
            name = wording.answer_name(ask, answer)
            offer = f"answer {name}, and then read '{rest}'"
            two = Guess(TwoThings(Reply(answer), rest), offer, "a line for each")
            # In "none, she needs every die", the rest is only a reason.
            if re.search(r"\d|\b(?:roll|spend|wager|us(?:es|ing)|invok|tag|claim)", rest):
                return two
            if ask.kind == "number":
                return Guess(Reply(answer), f"answer {name}", "the number alone", [two])
    return None


def likely_answer(ask: Ask, line: TypedLine) -> Guess | None:
    """Offers the choice or the number that a sentence names among other words."""
    # The number in "wait, she wanted two of those as Glory" is about an earlier move.
    is_long_correction = corrections.may_correct(line) and line.plain.count(" ") > 6
    if (number := phrases.number_among(ask, line.plain)) and not is_long_correction:
        return Guess(Reply(number), f"answer {number}", "the number alone")
    if ask.dice and ask.pattern and (dice := phrases.dice_among(line.plain)):
        if corrections.may_correct(line) or not re.fullmatch(ask.pattern, dice):
            return None
        offer = "have the tool roll" if dice == "roll" else f"answer {dice} for {ask.question}"
        return Guess(Reply(dice), offer, "the dice alone, or Enter")
    if ask.picks != 1 or (meant := phrases.choice_meant(ask, line.plain)) is None:
        return None
    choice = meant.choice
    name = choice.name or choice.label
    return Guess(
        Reply(choice.value),
        f"choose '{name}'" if name.count(" ") > 2 else f"choose {name}",
        "its number",
    )
