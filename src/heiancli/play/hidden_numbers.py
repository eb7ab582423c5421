"""Masks a hidden answer as it is typed. Other words show, so that a claim can be checked."""

import re

from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput

from heiancli.core.names import NUMBER_WORDS

_NUMBERS = (*NUMBER_WORDS, "nothing", "all", "everything", "maximum")


def masked(text: str) -> str:
    """Stars stand for each word that has a digit, or that spells a number."""

    def mask(found: re.Match[str]) -> str:
        word = found[0].lower()
        # The last word may be a number that is half typed. "No" is a number in "no wagers".
        numbers = [each[: len(word)] for each in _NUMBERS] if found.end() == len(text) else _NUMBERS
        is_none = re.match(r"no(?: [wd]| *$)", text[found.start() :], re.IGNORECASE)
        is_number = re.search(r"\d", word) or word in numbers or is_none
        # Dice that the Narrator gives, as in `+2`, are no secret.
        is_bonus = text[: found.start()].endswith("+")
        return "*" * len(found[0]) if is_number and not is_bonus else found[0]

    return re.sub(r"\w+(?:'\w*)?", mask, text)


class HiddenNumbers(Processor):
    def apply_transformation(self, given: TransformationInput) -> Transformation:
        typed = "".join(fragment[1] for fragment in given.fragments)
        return Transformation([("", masked(typed))])
