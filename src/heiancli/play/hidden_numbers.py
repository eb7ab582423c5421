"""Masks a hidden answer as it is typed. Other words show, so that a claim can be checked."""

import re

from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput

from heiancli.core.names import NUMBER_WORDS

_NUMBERS = (*NUMBER_WORDS, "nothing", "all", "everything", "maximum")


def masked(text: str) -> str:
    """Stars stand for each word that has a digit, or that is the beginning of a number."""

    def mask(found: re.Match[str]) -> str:
        word = found[0].lower()
        is_number = re.search(r"\d", word) or any(each.startswith(word) for each in _NUMBERS)
        return "*" * len(found[0]) if is_number else found[0]

    return re.sub(r"\w+(?:'\w*)?", mask, text)


class HiddenNumbers(Processor):
    def apply_transformation(self, given: TransformationInput) -> Transformation:
        typed = "".join(fragment[1] for fragment in given.fragments)
        return Transformation([("", masked(typed))])
