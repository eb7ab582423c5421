"""Notices a line with no capital, from someone who has begun all their story with one.

Such a line is mostly said to the tool, whatever its words are.
"""

_ENOUGH_TO_JUDGE = 3


class Capitals:
    def __init__(self) -> None:
        self._with = self._without = 0

    def is_unusual(self, text: str) -> bool:
        is_a_habit = self._with >= _ENOUGH_TO_JUDGE * (self._without + 1)
        return (text[:1].islower() or text.islower()) and is_a_habit

    def count(self, story: str) -> None:
        self._with += story[:1].isupper()
        self._without += story[:1].islower()
