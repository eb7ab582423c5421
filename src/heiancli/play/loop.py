"""The prompt's main loop: check the file, show a menu or a question, read a line and act on it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from heiancli.commandkit.failure import as_error, is_closed_pipe
from heiancli.commandkit.shell_text import argv
from heiancli.core.errors import FileError, Forbidden, HeianError, WrongCall
from heiancli.core.move import FORCE
from heiancli.core.prompter import Doubt, Question, Remark, Reply, Several, TypedLine
from heiancli.core.report import Line, Span
from heiancli.core.steps import STATUS, Ask, Step
from heiancli.core.tale import NIGHT
from heiancli.play import doubts, wording
from heiancli.play.completion import offers
from heiancli.play.console import Outdated, Waiting
from heiancli.play.dialogue import Dialogue
from heiancli.play.keyboards import typed_line
from heiancli.play.live_game import LiveGame
from heiancli.play.meanings import other_meanings, story_of
from heiancli.play.menu import is_group
from heiancli.play.reader import Reader
from heiancli.play.readings import (
    Call,
    Guess,
    Key,
    Pick,
    Press,
    Reading,
    Search,
    Short,
    Toggle,
    TwoThings,
    guess_of,
)


class Prompt(LiveGame):
    def run(self) -> None:
        self.set_position(self.now)
        if self.pieces.board is None:
            self.show(argv(STATUS))
        self.console.say_faintly("Type a step's number or letter, or a command. ? gives the keys.")
        with suppress(EOFError):
            while True:
                try:
                    with self.console.interruptible():
                        self._run_once()
                except Outdated:
                    self.display.scrolled()
                except KeyboardInterrupt:
                    self._cancel()
                except (HeianError, OSError) as error:
                    if is_closed_pipe(error):
                        raise
                    self.dialogues.pause()
                    self.print_error(error if isinstance(error, HeianError) else as_error(error))

    def _run_once(self) -> None:
        try:
            self.catch_up()
        except HeianError as error:
            self.print_error(error)
            self.console.status_line = ""
            if self.console.read("Mend the file, and press Enter: ").lower() in ("q", "quit"):
                raise EOFError from None
            return
        dialogue = self.dialogues.current()
        if dialogue is None and self.in_turn and not any(step.due for step in self.menu.steps):
            self._take_the_next_in_turn()
        elif dialogue is None:
            if not self.display.covered:
                self.show_board()
                waits = "".join(f"`next` goes on to {step.label}." for step in self.in_turn[:1])
                self.display.menu(self.now.over, note=self.pieces.instead_of_enter or waits)
            self._read("(Enter for the menu) > " if self.display.covered else "> ", None, None)
        elif (ask := dialogue.question) is None:
            self._finish(dialogue)
        else:
            self.display.question(dialogue, ask)
            may_pass = dialogue.unasked and not dialogue.begun
            prompt = wording.question_line(ask, len(dialogue.lines), may_pass)
            self._read(prompt, dialogue, Question(dialogue.step, ask))

    def _take_the_next_in_turn(self) -> None:
        step, *rest = self.in_turn
        self.console.say(Line(Span(f"Next: {step.label}", "strong")))
        self.in_turn = []
        self.call(argv(step))
        self.in_turn = rest

    # Dialogues

    def _finish(self, dialogue: Dialogue) -> None:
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
                self.console.type_ahead(*[dialogue.next_line] * bool(dialogue.next_line))
            except (WrongCall, Forbidden):
                if dialogue.anything_typed:
                    dialogue.start_again()
                    self.dialogues.begin(dialogue)
                raise

    def _cancel(self) -> bool:
        if cancelled := self.dialogues.cancel():
            self.console.say_faintly("Left that question, and its step was not taken.")
        return cancelled

    # Reading a line and acting on it

    def _read(self, prompt: str, dialogue: Dialogue | None, question: Question | None) -> None:
        now, hidden = self.now, bool(question and question.ask.hidden)
        names = self.commands.names(now.game.id)
        reader = Reader(
            self.commands,
            names,
            self.menu,
            now.prompter,
            now.state,
            question,
            now.seat,
            self.campaign.latest_first,
        )
        on_enter, board, covered = self.menu.on_enter, self.pieces.board, self.display.covered
        waiting = Waiting(
            offer=partial(offers, reader, self.campaign),
            hidden=hidden,
            instant_keys=board.toggles if board and not question else "",
            has_news=self.has_news,
            tell_news=self.tell_news,
        )
        text = self.console.read(prompt, waiting)
        self.dialogues.after_move = self.moved_since_line = self.may_discard = False
        self.display.line_read()
        line = typed_line(text)
        try:
            reading = reader.read(line)
        except WrongCall as error:
            # A sentence at a question that wants none is often a wish to be somewhere else.
            if question and " " in line.plain:
                error.message += " `cancel` leaves the question."
            self._ask_what_was_meant(error, reader, line, dialogue)
            return
        while isinstance(reading, Doubt) and (clearer := doubts.reworded(self.console, reading)):
            reading = reader.read(typed_line(clearer))
        if reading == Press("enter") and not question:
            if covered:
                # The step that Enter would take is not on the screen.
                self.display.draw_again()
                return
            reading = self._enter_at_menu(on_enter)
        if isinstance(reading, Guess):
            if reading.reading == Press("undo"):
                reading = reading._replace(offer=reading.offer.format(self._undone(dialogue)))
            guesses, rest = [reading, *reading.others], other_meanings(reader, line, reading)
            self._offer(guesses, story_of(reader, line), rest, dialogue, question)
            return
        if isinstance(reading, Pick | Short | Toggle):
            self.pieces.key_used()
        try:
            self._act(reading, dialogue, question)
        except (WrongCall, Forbidden) as error:
            if isinstance(reading, Short) and FORCE in error.remedies and self.console.interactive:
                if forced := doubts.overruled(self.console, reading, error.message):
                    self._act(forced, dialogue, question)
                return
            # A short form of one word, such as `glory`, is no story.
            is_one_word = isinstance(reading, Short) and " " not in line.plain
            if is_one_word or isinstance(error, FileError):
                raise
            if not isinstance(reading, Call | Short | Doubt):
                raise
            # "Strike while the iron is hot" begins as a command does, and is then refused.
            self._ask_what_was_meant(error, reader, line, dialogue, tried=reading)

    def _ask_what_was_meant(
        self,
        error: HeianError,
        reader: Reader,
        line: TypedLine,
        dialogue: Dialogue | None,
        tried: Reading | None = None,
    ) -> None:
        """Says why the line was not taken, and offers whatever else it may mean."""
        guesses = self._lesser_move(tried) or other_meanings(reader, line, tried)
        story = story_of(reader, line)
        # Story is offered for a refused move where story is wanted, and for no answer where not.
        if not guesses and not (story and reader.takes_story == bool(tried)):
            raise error
        # Beside an offer, "Give a number" or "That sounds like a move" would only be noise.
        is_hunch = isinstance(tried, Doubt) and tried.is_hunch
        is_sentence = tried is None and line.plain.count(" ") > 1
        if not (guesses and self.console.interactive and (is_hunch or is_sentence)):
            self.print_error(error)
        self._offer(guesses, story, (), dialogue, reader.question)

    def _lesser_move(self, refused: Reading | None) -> list[Guess]:
        if not isinstance(refused, Short):
            return []
        moves = self.now.prompter.lesser_moves(self.now.state, refused.step)
        allowed = (each for each in moves if self.campaign.allows(argv(each.step)))
        return [guess_of(each, refused.more_words) for each in islice(allowed, 1)]

    def _offer(
        self,
        guesses: Sequence[Guess],
        story: Reading | None,
        less_likely: Sequence[Guess],
        dialogue: Dialogue | None,
        question: Question | None,
    ) -> None:
        first, rest = ([*map(self._with_its_cost, each)] for each in (guesses, less_likely))
        if meant := doubts.settle(self.console, first, story, rest, question):
            self.may_discard = isinstance(meant, Short)
            try:
                self._act(meant, dialogue, question)
            except (WrongCall, Forbidden) as error:
                if not (lesser := self._lesser_move(meant)):
                    raise
                self.print_error(error)
                self._offer(lesser, None, (), dialogue, question)

    def _with_its_cost(self, guess: Guess) -> Guess:
        """An offer names what its move would throw away, so that one answer is enough."""
        command = guess.reading.step.command if isinstance(guess.reading, Short) else ""
        lost = self.now.prompter.discards(self.now.state, command)
        return guess._replace(offer=f"{guess.offer}, in place of {lost.label}") if lost else guess

    def _undone(self, dialogue: Dialogue | None) -> str:
        """What `undo` would take back now."""
        if dialogue and dialogue.begun:
            return "your last answer"
        is_chosen = dialogue and not dialogue.unasked
        return "your choice of this step" if is_chosen else self.campaign.last_move()

    def _enter_at_menu(self, step: Step | None) -> Reading:
        if reason := self.pieces.instead_of_enter:
            raise WrongCall(f"Nothing was done. {reason}")
        if self.now.over:
            raise EOFError
        if not self.menu.lines:
            raise WrongCall("You have no step yet.")
        if step is None:
            raise WrongCall("Enter doesn't choose among these. Type a step's number or letter.")
        return Pick(step)

    def _act(self, reading: Reading, dialogue: Dialogue | None, question: Question | None) -> None:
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
                self._take_the_next_in_turn()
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
                begun = Dialogue(step, listed=False, more_words=more_words)
                self._ask_or_call(begun)
            case TwoThings(Short(step, more_words), rest_of_line) if step.asks:
                begun = Dialogue(step, listed=False, more_words=more_words)
                begun.next_line = rest_of_line
                self.dialogues.begin(begun)
            case TwoThings(first_move, rest_of_line):
                self._act(first_move, dialogue, question)
                self.console.type_ahead(rest_of_line)
            case Several([first, *rest], in_turn=True):
                self.call(argv(first))
                self.in_turn = rest
            case Several(steps):
                if dialogue and dialogue.step.command == steps[0].command:
                    self.dialogues.close()
                for step in steps:
                    self.call(argv(step))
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

    def _ask_or_call(self, dialogue: Dialogue) -> None:
        if dialogue.question:
            self.dialogues.begin(dialogue)
        else:
            self.call(dialogue.words())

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
            self._cancel()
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
        elif not self._cancel():
            self.console.say_faintly("No question is open.")
