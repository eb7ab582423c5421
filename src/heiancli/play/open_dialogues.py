"""Decides which question comes next. A dialogue is the questions of one step."""

from collections.abc import Callable

from heiancli.core.steps import Step
from heiancli.play.dialogue import Dialogue
from heiancli.play.menu import Menu, is_group


class OpenDialogues:
    def __init__(
        self, menu: Menu, tell_closed: Callable[[Step], None], say: Callable[[str], None]
    ) -> None:
        self._menu = menu
        self._tell_closed = tell_closed
        self._say = say
        # The last is being asked. The others were interrupted, and go on afterwards.
        self._stack: list[Dialogue] = []
        # Those that play has overtaken, by identity. Each goes on when its step is picked again.
        self._put_aside: dict[str, Dialogue] = {}
        # Direct steps that must not start by themselves, by identity. The one that was last skipped
        # waits until the next move, and the cancelled ones wait for as long as they stay open.
        self._passed = ""
        self._cancelled: set[str] = set()
        # Whether a direct step that asks nothing may be taken. Never after `undo` or an error.
        self.after_move = False
        self.computer_may_move = True

    def current(self) -> Dialogue | None:
        """The dialogue to go on with, or one that the first step begins by itself."""
        self._cancelled = {each for each in self._cancelled if self._menu.open_step(each)}
        while self._stack:
            dialogue = self._stack[-1]
            identity = dialogue.step.identity
            step = self._menu.open_step(identity) if dialogue.listed else dialogue.step
            if step and dialogue.unasked and dialogue.step.direct and not step.direct:
                # The table has begun to play, and the next line won't be meant for this question.
                dialogue.step = step
                if dialogue.skip_the_rest():
                    return dialogue
                self._put_aside[identity] = self._stack.pop()
                kept = ", with your answers so far" if dialogue.begun else ""
                self._say(f"'{step.label}' waits in the menu{kept}.")
                continue
            # A command typed in the middle may have begun something that must be settled first.
            overtaken = dialogue.question and dialogue.first_step != self._first_step()
            if overtaken and (step or dialogue.begun) and self._begin_unasked():
                if not dialogue.begun:
                    # Coming back much later, it would catch a line that was meant for the new move.
                    self._stack.remove(dialogue)
                    self._say(f"Left '{dialogue.step.label}', and that step was not taken.")
                return self._stack[-1]
            if step is not None:
                dialogue.step = step
                return dialogue
            self._stack.pop()
            if dialogue.begun or not dialogue.unasked:
                self._tell_closed(dialogue.step)
        return self._stack[-1] if self._begin_unasked() else None

    def begin(self, dialogue: Dialogue) -> None:
        """If the step's questions are already open, it goes back to them."""
        identity = dialogue.step.identity
        self._cancelled.discard(identity)
        dialogue.first_step = self._first_step()
        same = [each for each in self._stack if each.step.identity == identity and each.begun]
        others = [each for each in self._stack if each.step.identity != identity]
        self._stack = [*others, *(same or [self._put_aside.pop(identity, dialogue)])]

    def close(self) -> None:
        """Ends the current dialogue. It won't begin by itself again before the next move."""
        self._passed = self._stack.pop().step.identity

    def cancel(self) -> bool:
        """Ends the current dialogue for good, and says whether there was one."""
        self.pause()
        if not self._stack:
            return False
        self._cancelled.add(self._stack.pop().step.identity)
        return True

    def pause(self) -> None:
        """No step is taken unasked until the next move."""
        self.after_move = self.computer_may_move = False

    def moved(self, forwards: bool) -> None:
        """A move was saved, or with `forwards` false, one was taken back or put back."""
        self._passed = ""
        self.after_move = self.computer_may_move = forwards
        # A question that came by itself and has no answer yet may no longer be the first to ask.
        self._stack = [
            each for each in self._stack if each.begun or not (each.unasked or is_group(each.step))
        ]

    def _first_step(self) -> str:
        return self._menu.steps[0].identity if self._menu.steps else ""

    def _begin_unasked(self) -> bool:
        if not self._menu.steps:
            return False
        step = self._menu.steps[0]
        waiting = (self._passed, *self._cancelled, *(each.step.identity for each in self._stack))
        direct = step.direct and (step.asks or (self.after_move and not step.deliberate))
        if (step.automatic and self.computer_may_move) or (direct and step.identity not in waiting):
            self.begin(Dialogue(step, listed=True, unasked=True))
            return True
        return False
