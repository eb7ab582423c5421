"""The console on a terminal: line editing, history, completion and the bottom line."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app, run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import DummyHistory, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import ColorDepth, DummyOutput

from heiancli.commandkit.streams import in_colour
from heiancli.core.report import Span, plain
from heiancli.play.console import PLAIN_WAITING, Console, Outdated, Waiting
from heiancli.play.hidden_numbers import HiddenNumbers
from heiancli.play.offer_answers import offer_answer
from heiancli.play.word_wrap import WordWrap
from heiancli.render.cells import one_line, width, wrap

# Seconds between looks at the file, while the prompt waits.
_POLL = 0.2
# The fewest columns that are left for an answer beside its question.
_ROOM_TO_TYPE = 12
# From an ASCII character to the one that a Japanese keyboard gives for the same key.
_TO_FULL_WIDTH = 0xFEE0

# Numbers alone, or a number for each side, as in `aki 2 goro 0`.
_WAGERS_OR_DICE = re.compile(rb"[\d ,]+|(?:[A-Za-z]+ \d+,? )+[A-Za-z]+ \d+")


class _InstantKey(str):
    """A line that ended without Enter."""


class _Offers(Completer):
    def __init__(self, waiting: Waiting) -> None:
        self.offer = waiting.offer

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        begun = len(line.rpartition(" ")[2])
        for word, meaning in self.offer(line).items():
            yield Completion(word, -begun, display_meta=one_line(meaning))


class Terminal(Console):
    interactive = True

    def __init__(self, cursor_control: bool) -> None:
        super().__init__()
        self._cursor_control = cursor_control
        self._history = InMemoryHistory()
        self._may_interrupt = False
        # It stays set until the program ends, since a held key goes on sending the signal.
        signal.signal(signal.SIGINT, self._on_interrupt)
        sys.unraisablehook = _report_unless_interrupted

    def _on_interrupt(self, number: int, frame: object) -> None:
        if self._may_interrupt:
            self._may_interrupt = False
            raise KeyboardInterrupt

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        try:
            self._may_interrupt = True
            yield
        finally:
            self._may_interrupt = False

    def clear(self) -> bool:
        if self._cursor_control:
            sys.stdout.write("\x1b[H\x1b[2J")
        return self._cursor_control

    def letter(self, question: str, letters: str, insists: bool = False) -> str | None:
        """Any other answer is taken for the next line, which is then read as usual."""
        waited = len(self._lines)
        while True:
            try:
                answer = self._edit(question, PLAIN_WAITING, DummyHistory())
            except KeyboardInterrupt:
                return None
            chosen, rest = offer_answer(answer, letters)
            if chosen == "n" and self._lines[waited + 1 :]:
                # They counted on the declined line, so each would now answer the wrong question.
                del self._lines[waited:]
                self.say_faintly("The lines above that you typed ahead were dropped.")
            elif chosen == "n":
                self._drop_numbers()
            self.type_ahead(*[rest] * bool(rest))
            if chosen:
                return None if chosen == "n" and self._lines else chosen
            self._lines.append(answer.encode("utf-8", "surrogateescape"))
            if not insists:
                return None
            self.say_faintly("That line will be read next. Answer this first.")

    def _drop_numbers(self) -> None:
        """Wagers or dice that were typed ahead for a declined move would pick menu steps."""
        numbers = list(takewhile(_WAGERS_OR_DICE.fullmatch, self._lines))
        if numbers:
            del self._lines[: len(numbers)]
            self.say_faintly("The numbers that you typed ahead for that move were dropped.")

    def read(self, prompt: str, waiting: Waiting = PLAIN_WAITING) -> str:
        self.was_instant = False
        if self._lines:
            return super().read(prompt, waiting)
        # The up arrow must never show a wager.
        return self._edit(prompt, waiting, DummyHistory() if waiting.hidden else self._history)

    def _edit(self, prompt: str, waiting: Waiting, history: DummyHistory | InMemoryHistory) -> str:
        # With no cursor control, the line editor would echo even a hidden answer.
        unseen = waiting.hidden and not self._cursor_control
        prompt = _wrapped(prompt)
        if unseen:
            print(prompt, end="", flush=True)
        session: PromptSession[str] = PromptSession(
            prompt,
            input_processors=[
                *([HiddenNumbers()] if waiting.hidden else []),
                WordWrap(width(prompt.rpartition("\n")[2])),
            ],
            history=history,
            completer=None if waiting.hidden else _Offers(waiting),
            complete_while_typing=False,
            reserve_space_for_menu=5,
            bottom_toolbar=self._bottom_line if self.status_line else None,
            color_depth=None if in_colour(sys.stdout) else ColorDepth.MONOCHROME,
            key_bindings=_key_bindings(waiting.instant_keys),
            enable_suspend=True,
            output=DummyOutput() if unseen else None,
        )

        def watch_file() -> None:
            if self._cursor_control:
                session.app.create_background_task(_follow(session, waiting))

        # Inside the editor Ctrl-C is a key. A signal there would leave the terminal half set up.
        could_interrupt, self._may_interrupt = self._may_interrupt, False
        try:
            line = session.prompt(pre_run=watch_file, handle_sigint=False)
            self.was_instant = isinstance(line, _InstantKey)
            return line.strip()
        finally:
            if unseen:
                print(flush=True)
            self._may_interrupt = could_interrupt

    def _bottom_line(self) -> str:
        """The parts of the status line that fit whole. A number cut short would mislead."""
        room = get_app().output.get_size().columns
        parts = one_line(self.status_line).split(" | ")
        while len(parts) > 1 and width(" | ".join(parts)) > room:
            parts.pop()
        return plain([*wrap([Span(" | ".join(parts))], room)[0]])


def _report_unless_interrupted(ignored: "sys.UnraisableHookArgs") -> None:
    """Python would print a traceback for a Ctrl-C that lands while it is freeing an object."""
    if ignored.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(ignored)


async def _follow(session: PromptSession[Any], waiting: Waiting) -> None:
    """Shows moves made elsewhere. The question is never changed under a half-typed answer."""
    outdated = False
    while True:
        await asyncio.sleep(_POLL)
        news = waiting.has_news()
        if session.app.is_done:
            return
        if (news or outdated) and not session.default_buffer.text:
            session.app.erase_when_done = True
            session.app.exit(exception=Outdated())
            return
        if news:
            outdated = True
            await run_in_terminal(waiting.tell_news)


def _key_bindings(instant_keys: str) -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        """Pasted lines are typed one by one, so that each answers a question of its own."""
        text = re.sub("\r\n|[\r\u2028\u2029]", "\n", event.data).replace("\t", " ")
        if "\n" not in text and not instant_keys:
            event.current_buffer.insert_text(text)
            return
        keys = [KeyPress(Keys.Enter, "\r") if char == "\n" else KeyPress(char) for char in text]
        event.app.key_processor.feed_multiple(keys, first=True)

    on_empty_line = Condition(lambda: bool(instant_keys) and not get_app().current_buffer.text)
    for key in instant_keys:

        @bindings.add(key, filter=on_empty_line)
        @bindings.add(chr(ord(key) + _TO_FULL_WIDTH), filter=on_empty_line)
        def press(event: KeyPressEvent) -> None:
            event.app.exit(result=_InstantKey(event.data))

    for separator in " ,\u3000，、":
        # In `1 2` or `1,2`, the second key must find the line as empty as the first did.
        bindings.add(separator, filter=on_empty_line)(lambda event: None)

    return bindings


def _wrapped(prompt: str) -> str:
    """The question, broken between words."""
    columns = os.get_terminal_size(sys.stdin.fileno()).columns or 80
    rows = [plain([*row]) for row in wrap([Span(one_line(prompt).rstrip())], columns - 1)]
    return "\n".join(rows) + (" " if width(rows[-1]) + _ROOM_TO_TYPE < columns else "\n")
