"""What the prompt prints before it waits: the menu, the board, a list of choices, a lesson."""

import shutil

from heiancli.core.board import Board
from heiancli.core.report import Block, Line, Report, Span
from heiancli.core.steps import Ask
from heiancli.play.console import Console
from heiancli.play.dialogue import Dialogue
from heiancli.play.menu import Menu
from heiancli.play.wording import choice_list
from heiancli.render.text import lay_out

# Once this many rows follow the menu, it may have scrolled off a screen of 24 rows.
_ROWS_BELOW = 11
# The rows that each wait for input is assumed to add: the typed line and a short reply.
_ROWS_A_WAIT = 3
# The rows needed under the menu, for a note about Enter, the `>` line and the bottom line.
_ROWS_UNDER_MENU = 3


class Display:
    """Prints each thing again only when it has changed or may have left the screen."""

    def __init__(self, console: Console, menu: Menu) -> None:
        self._console = console
        self._menu = menu
        self._shown: object = None
        self._rows = 0
        self._board: Board | None = None
        # What the last moves on a board did. It is printed again each time the board is drawn.
        self._recent: list[Block] = []
        self._may_clear = False
        # The menu as it was last printed, and how many rows the move since then has printed.
        self._last_menu: object = None
        self._result_rows = 0
        self._taught: set[str] = set()
        # Whether help or a search's results stand on the screen in place of the menu.
        self.covered = False

    def scrolled(self) -> None:
        """Notes that output of unknown length was printed.

        It mustn't be cleared until it is read.
        """
        self._shown = None
        self._may_clear = False

    def printed(self, rows: int) -> None:
        self._rows += rows - 1
        self._result_rows += rows
        self._may_clear = False

    def line_read(self) -> None:
        """Notes that the user entered a line, and so has seen everything on the screen."""
        self._may_clear = True
        self._result_rows = 0
        self.covered = False

    def cover(self, *blocks: Block) -> None:
        """Prints something in place of the board and the menu, which come back after a line."""
        self._console.say(*blocks)
        self.scrolled()
        self.covered = True

    def draw_again(self) -> None:
        self._shown = self._board = None

    def tell(self, lines: Report, afresh: bool) -> None:
        """Prints what moves on a board did. With `afresh`, earlier moves are no longer repeated."""
        self._recent = [*([] if afresh else self._recent), *lines]
        self._shown = self._board = None
        self._console.say(*lines)

    def teach(self, lesson: str) -> None:
        if lesson and lesson not in self._taught:
            self._taught.add(lesson)
            self._console.say(Line(lesson))
            self._may_clear = False

    def board(self, board: Board) -> bool:
        """Draws the board if it has changed, and says whether it did."""
        if board == self._board:
            return False
        if not (self._may_clear and self._console.clear()):
            self._console.say(*board.report)
        elif self._fits([*self._recent, *board.report, *self._menu.blocks()]):
            self._console.say(*self._recent, *board.report)
        else:
            # The top will scroll off, and what has just happened must not go with it.
            self._console.say(*board.report, *self._recent)
        self._board, self._shown = board, None
        return True

    def menu(self, over: bool, whole: bool = False, note: str = "") -> None:
        if not self._menu.lines:
            if self._is_new(over):
                self._tell_ending(over)
                ended = "The game is over. Enter leaves; commands still work."
                self._console.say_faintly(ended if over else "Waiting for the other players.")
            return
        self.teach(self._menu.lines[0].teach)
        labels = [(step.identity, step.label) for step in self._menu.lines]
        if not (self._is_new((labels, note)) or whole):
            return
        blocks = self._menu.blocks(whole)
        if labels == self._last_menu and self._result_rows and not self._fits(blocks):
            # Printing it again would push the move's result off the screen.
            enter = f" Enter: {step.label}." if (step := self._menu.on_enter) else ""
            self._console.say_faintly(f"The menu is the same, and `more` shows it.{enter}")
            return
        self._last_menu = labels
        self._menu.shown()
        self._tell_ending(over)
        self._console.say(*blocks, *([Line(Span(note, "strong"))] if note else []))

    def _tell_ending(self, over: bool) -> None:
        if over:
            self._console.say(Line("`story` shows the whole story, and how to save it as pages."))

    def question(self, dialogue: Dialogue, ask: Ask) -> None:
        if dialogue.interrupted:
            dialogue.interrupted = False
            self._console.say(Line(Span(f"Back to: {dialogue.step.label}", "strong")))
        if not self._is_new((dialogue.step.identity, ask.name, ask.choices)):
            return
        self.teach(dialogue.step.teach)
        self.teach(ask.teach)
        if dialogue.unasked and not dialogue.begun and not ask.choices:
            # The menu is not shown, so a chance that will soon be gone is named here.
            offered = [s for s in self._menu.steps if s.due and s.key and s.deliberate]
            for step in offered:
                if step.identity != dialogue.step.identity and self._menu.by_key(step.key) is step:
                    self._console.say(Line([Span(f" {step.key}", "strong"), f"  {step.label}"]))
        if ask.choices:
            self._console.say(choice_list(ask.choices))

    def _fits(self, report: Report) -> bool:
        columns, rows = shutil.get_terminal_size()
        return self._result_rows + len(list(lay_out(report, columns))) + _ROWS_UNDER_MENU <= rows

    def _is_new(self, what: object) -> bool:
        self._rows += _ROWS_A_WAIT
        if what == self._shown and self._rows <= _ROWS_BELOW:
            return False
        self._shown, self._rows = what, 0
        return True
