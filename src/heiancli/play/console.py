"""The prompt's input and output. This class reads from a pipe, and `Terminal` extends it."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from heiancli.commandkit.streams import print_report
from heiancli.core.report import Block, Line, Span
from heiancli.play.tty_modes import echo_off
from heiancli.render.cells import escape_controls


class Waiting(NamedTuple):
    """What a terminal may do while it waits for a line."""

    # From the line so far, each word that could finish its last, with its meaning.
    offer: Callable[[str], Mapping[str, str]] = lambda line: {}
    hidden: bool = False
    # On an empty line, each of these keys is a whole line by itself, with no Enter.
    instant_keys: str = ""
    # Whether a move has been made elsewhere, and a function that prints it.
    has_news: Callable[[], bool] = lambda: False
    tell_news: Callable[[], None] = lambda: None


PLAIN_WAITING = Waiting()


class Outdated(Exception):
    """The file changed while nothing had been typed, so the question may no longer be right."""


class Console:
    """Echoes each answer, so that a piped game reads as it would on a terminal."""

    # Whether a person is there to be asked about a doubtful line.
    interactive = False
    # The text of the status line at the bottom of a terminal.
    status_line = ""
    # Whether the last line was one of `instant_keys`, and so had no Enter.
    was_instant = False

    def __init__(self) -> None:
        self._lines: list[bytes] = []

    def say(self, *blocks: Block) -> None:
        print_report(blocks, sys.stdout)
        sys.stdout.flush()

    def say_faintly(self, text: str) -> None:
        self.say(Line(Span(text, "faint")))

    def say_error(self, message: str) -> None:
        self.say(Line(Span(message, "bad")))

    def clear(self) -> bool:
        """Clears the screen if there is one, and says whether it did."""
        return False

    def type_ahead(self, *lines: str) -> None:
        """Makes these the next lines that are read."""
        self._lines[:0] = (line.encode() for line in lines)

    def letter(self, question: str, letters: str, insists: bool = False) -> str | None:
        """Some of `letters`, or "n" for a no. None if the user has gone on to another line.

        With `insists`, such a line waits, so that typing ahead can't throw the question away.
        """
        return "n"

    def confirm(self, question: str) -> bool | None:
        """None if the user gave neither a yes nor a no."""
        answer = self.letter(f"{question} (y/n) [n] ", "y")
        return None if answer is None else answer == "y"

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """Marks where Ctrl-C cancels a question. With piped input, it ends the prompt instead."""
        try:
            yield
        except KeyboardInterrupt:
            raise EOFError from None

    def read(self, prompt: str, waiting: Waiting = PLAIN_WAITING) -> str:
        """Reads a line.

        Raises EOFError for Ctrl-D or the end of input, KeyboardInterrupt for Ctrl-C.
        """
        # A person is typing, though the output goes to a program such as `tee`.
        by_hand = not self._lines and sys.stdin is not None and sys.stdin.isatty()
        print(escape_controls(prompt) if by_hand else "", end="", flush=True)
        if not self._lines:
            with echo_off(cursor_control=False) if by_hand and waiting.hidden else nullcontext():
                self._lines = sys.stdin.buffer.readline().splitlines() if sys.stdin else []
            if not self._lines:
                raise EOFError
        # Bytes that aren't UTF-8 become surrogates, so that the reader can see them and refuse the
        # line.
        line = self._lines.pop(0).decode("utf-8", "surrogateescape").removeprefix("\ufeff").strip()
        echo = "*" * len(line) if waiting.hidden else line
        print(escape_controls(echo if by_hand else prompt + echo).rstrip(), flush=True)
        return line
