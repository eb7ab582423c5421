"""The questions of one step, and the answers that they have had so far."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from heiancli.commandkit.shell_text import answered
from heiancli.core.record import EMPTY
from heiancli.core.steps import Ask, Step, Value

_LINE_BREAK = re.compile(r"\s+/\s+|\s*／\s*")


class _Given(NamedTuple):
    # None if an optional question was passed over.
    text: str | None
    options: Mapping[str, Value]
    # False if it was given by Enter alone.
    typed: bool


class Dialogue:
    def __init__(
        self, step: Step, listed: bool, unasked: bool = False, more_words: Sequence[str] = ()
    ) -> None:
        self.step = step
        # Whether the step is one of the game's open steps. One from a short form is not.
        self.listed = listed
        # Whether the prompt began it by itself, because the step is `direct`.
        self.unasked = unasked
        # Options that were typed after a short form.
        self.more_words = more_words
        # What is read once the step is taken, such as the rest of the line that began it.
        self.next_lines: list[str] = []
        # The identity of the step that stood first when the dialogue began.
        self.first_step = ""
        # Whether something else has been done since its last question was shown.
        self.interrupted = False
        self.given: dict[str, _Given] = {}
        # The lines so far of a text that has several.
        self.lines: list[str] = []
        self._line_options: Mapping[str, Value] = EMPTY
        # The answers of a call that was refused. Enter gives each again.
        self.refused: dict[str, str] = {}

    @property
    def begun(self) -> bool:
        return bool(self.given or self.lines)

    @property
    def anything_typed(self) -> bool:
        return bool(self.lines) or any(each.typed for each in self.given.values())

    @property
    def question(self) -> Ask | None:
        """The next question to ask. None once they are all answered."""
        for ask in self.step.asks:
            if ask.name not in self.given and not self._has_one_answer(ask):
                # A hidden answer is never offered again, since it would be taken unseen.
                again = ask.name in self.refused and not ask.hidden
                return ask._replace(default=self.refused[ask.name]) if again else ask
        return None

    def _has_one_answer(self, ask: Ask) -> bool:
        return ask.only_answer is not None and not self.step.direct

    def answer(self, ask: Ask, text: str, options: Mapping[str, Value] = EMPTY) -> None:
        if ask.lines:
            self._line_options = options = {**(self._line_options if self.lines else {}), **options}
            self.lines += (parts := _LINE_BREAK.split(text))
            # Dots alone stand for a whole poem that was only spoken.
            is_whole = parts[1:] or self.lines in (["..."], ["…"])
            if not is_whole and len(self.lines) != ask.line_count:
                return
            text, self.lines = "\n".join(self.lines), []
        self.given[ask.name] = _Given(text, options, typed=True)

    def press_enter(self, ask: Ask) -> bool:
        """Ends a text of several lines, or takes the default. False if an answer is needed."""
        if self.lines:
            self.given[ask.name] = _Given("\n".join(self.lines), self._line_options, typed=True)
            self.lines = []
        elif ask.required and ask.default is None:
            return False
        else:
            default = None if ask.default is None else str(ask.default)
            self.given[ask.name] = _Given(default, EMPTY, typed=False)
        return True

    def skip_the_rest(self) -> bool:
        """Passes over the questions that are left, if some have answers and none needs one."""
        left = [ask for ask in self.step.asks if ask.name not in self.given]
        if not self.anything_typed or self.lines or any(ask.required for ask in left):
            return False
        self.given |= {ask.name: _Given(None, EMPTY, typed=False) for ask in left}
        return True

    def take_back(self) -> None:
        """Forgets the last line or answer."""
        if self.lines:
            self.lines.pop()
        else:
            self.given.popitem()

    @property
    def answers(self) -> dict[str, str]:
        only = {
            ask.name: ask.choices[0].value for ask in self.step.asks if self._has_one_answer(ask)
        }
        return only | {
            name: each.text for name, each in self.given.items() if each.text is not None
        }

    def words(self) -> list[str]:
        """The call that the answers make."""
        options = dict(self.step.options)
        for each in self.given.values():
            options |= each.options
        return [*answered(self.step._replace(options=options), self.answers), *self.more_words]

    def start_again(self) -> None:
        """After a refusal, asks again with the old answers as defaults, but only once."""
        answers = self.answers
        self.refused = answers if len(answers) > 1 and answers != self.refused else {}
        self.given = {}
