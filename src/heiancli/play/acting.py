"""Does what a line means, once that is known: a key, a step, a command or an answer."""

from collections.abc import Sequence

from heiancli.commandkit.shell_text import argv
from heiancli.core.errors import Forbidden, HeianError, WrongCall
from heiancli.core.prompter import Doubt, Question, Remark, Reply, Several
from heiancli.core.report import Line, Span
from heiancli.core.steps import Ask, Step
from heiancli.core.tale import NIGHT
from heiancli.play import wording
from heiancli.play.dialogue import Dialogue
from heiancli.play.live_game import LiveGame
from heiancli.play.menu import is_group
from heiancli.play.readings import (
    Call,
    Key,
    Pick,
    Press,
    Reading,
    Search,
    Short,
    Toggle,
    TwoThings,
)


class ActingGame(LiveGame):
    def act(self, reading: Reading, dialogue: Dialogue | None, question: Question | None) -> None:
        ask = question.ask if question else None
        if dialogue and isinstance(reading, Call | Short | Pick):
            dialogue.interrupted = True
        match reading:
            case Press(key) if dialogue and ask:
                self._press_in_question(key, dialogue, ask)
            case Press(key):
                self._press(key)
            case Pick(step):
                self._pick(step)
            case Call(["next"]) if self.in_turn:
                self.take_the_next_in_turn()
            case Call(["next"]):
                # The command lists calls for a shell. Here the menu is that list.
                if dialogue and not dialogue.begun:
                    self.dialogues.close()
                self.display.draw_again()
            case Call(words):
                self.call(words)
            case Short(step, []) if (
                step.asks
                and (self.pieces.board or step in self.menu.steps)
                and self.menu.open_step(step.identity)
            ):
                # `stop` is the menu's `s`, so it must share that step's open question.
                self.console.say_faintly(f"  = {step.label}")
                self._pick(step)
            case Short(step, more_words):
                begun = Dialogue(step, listed=step in self.menu.steps, more_words=more_words)
                self._ask_or_call(begun)
            case TwoThings(Short(step, more_words), rest_of_line) if step.asks:
                begun = Dialogue(step, listed=False, more_words=more_words)
                begun.next_lines.append(rest_of_line)
                self.dialogues.begin(begun)
            case TwoThings(first_move, rest_of_line):
                self.act(first_move, dialogue, question)
                self.console.type_ahead(rest_of_line)
            case Several([first, *rest], in_turn=True):
                self.call(argv(first))
                self.in_turn = rest
            case Several(steps):
                self._try_them_first(steps)
                if dialogue and dialogue.step.command == steps[0].command:
                    self.dialogues.close()
                self._one_after_another(steps)
                if reading.done:
                    self.console.say(Line(reading.done))
            case Search([step], sure) if sure or Dialogue(step, listed=True).question:
                self.console.say_faintly(f"  = {step.label}")
                self._pick(step)
            case Search(steps):
                # A step with no question to back out of is never taken on a guess.
                found = f"No step was taken. To take {'one' if steps[1:] else 'this one'}, type"
                name = "letter" if self.menu.by_letter else "number"
                grid = self.menu.grid(steps, marks_enter=False)
                self.display.cover(Line(Span(f"{found} its {name}:", "bad")), grid)
            case Toggle(keys):
                self.pieces.toggle(keys)
                if not self.console.was_instant:
                    # On a terminal the same keys would have acted at once, and then the Enter.
                    self.console.type_ahead("")
            case Remark(text):
                self.console.say(Line(text))
            case Doubt(reason):
                raise WrongCall(reason)
            case Reply() if dialogue and ask:
                dialogue.answer(ask, reading.text, reading.options)
                if ask.choices and not ask.hidden and not is_group(dialogue.step):
                    self.console.say_faintly(f"  = {wording.answer_name(ask, reading.text)}")
            case Reply() if told := self.now.prompter.narration(self.now.state):
                begun = Dialogue(told, listed=False)
                begun.answer(told.asks[0], reading.text, reading.options)
                self._ask_or_call(begun)
                if told.command == "say":
                    self.console.say_faintly(f"{told.label}.")

    def _one_after_another(self, steps: Sequence[Step]) -> None:
        # These only mend or skip the roll in hand, so those who wait their turn still do.
        waiting = self.in_turn if steps[0].command in ("undo", "abandon") else []
        self.in_turn = [] if waiting else self.in_turn
        for step in steps:
            self.call(argv(step))
        self.in_turn = waiting or self.in_turn

    def _try_them_first(self, steps: Sequence[Step]) -> None:
        """A line is saved whole or not at all, so no move is taken back for a refused one."""
        # A step that replaces a waiting risk is refused until the user has agreed to that.
        if not steps[1:] or self.now.prompter.discards(self.now.state, steps[0].command):
            return
        try:
            self.campaign.try_out([argv(step) for step in steps])
        except HeianError as error:
            error.message += " No part of the line was saved."
            raise

    def _ask_or_call(self, dialogue: Dialogue) -> None:
        if dialogue.question:
            self.dialogues.begin(dialogue)
        else:
            self.call(dialogue.words())
            self.display.teach(dialogue.step.teach)
            # An offer that was agreed to has said so already.
            if dialogue.step.options.get("note") and not self.may_discard:
                self.console.say_faintly("Your other words are kept as a private note.")

    def _pick(self, step: Step) -> None:
        self.catch_up()
        if (still := self.menu.open_step(step.identity)) is None:
            self.tell_closed(step)
        else:
            self.dialogues.begin(Dialogue(still, listed=True))

    def _press_in_question(self, key: Key, dialogue: Dialogue, ask: Ask) -> None:
        if key == "enter":
            if dialogue.press_enter(ask):
                return
            if dialogue.anything_typed:
                raise WrongCall("This needs an answer. `undo` goes back, and `cancel` leaves.")
            self.dialogues.close()
        elif key == "undo" and dialogue.begun:
            dialogue.take_back()
            self.console.say_faintly("Took back your last answer.")
        elif key == "undo" and not dialogue.unasked:
            # The last thing that the user did was to choose this step.
            self.cancel()
        elif key == "help" and ask.help:
            self.call(argv(ask.help))
        elif key == "help":
            self.console.say_faintly(
                f"{wording.expected(ask)} Commands work here too. /? gives the keys."
            )
        else:
            self._press(key)

    def _press(self, key: Key) -> None:
        if key == "quit":
            raise EOFError
        if key == "help":
            on_board = self.pieces.board is not None
            self.display.cover(*wording.keys_help(self.now.prompter.phrases, on_board))
        elif key == "more":
            self.display.menu(self.now.over, whole=True)
        elif key == "undo":
            self.call(["undo"])
        elif key in ("tale", "recap"):
            # It may be read aloud, so it leaves the Narrator's secrets out.
            audience = self.campaign.for_players
            night = ["--night", "last"] if key == "recap" and hasattr(self.now.state, NIGHT) else []
            self.show(["log", "--tale", *night, *audience])
            self.display.cover(Line(wording.after_the_story(self.now.seat, bool(audience))))
        elif not self.cancel():
            self.console.say_faintly("No question is open.")

    def take_the_next_in_turn(self) -> None:
        step, *rest = self.in_turn
        self.console.say(Line(Span(f"Next: {step.label}", "strong")))
        self.in_turn = []
        self.call(argv(step))
        self.in_turn = rest

    def finish(self, dialogue: Dialogue) -> None:
        """Takes a step whose questions are all answered. If it is refused, they are asked again."""
        step = dialogue.step
        self.dialogues.close()
        if is_group(step):
            self._pick(self.menu.open_step(dialogue.answers["step"]) or step)
        elif dialogue.unasked and step.deliberate and not dialogue.anything_typed:
            self.console.say_faintly("Enter never takes that step. Choose it from the menu.")
        else:
            try:
                self.display.teach(step.teach)
                self.call(dialogue.words())
                self.console.type_ahead(*dialogue.next_lines)
            except (WrongCall, Forbidden):
                if dialogue.anything_typed:
                    dialogue.start_again()
                    self.dialogues.begin(dialogue)
                raise

    def cancel(self) -> bool:
        if cancelled := self.dialogues.cancel():
            self.console.say_faintly("Left that question, and its step was not taken.")
        return cancelled
