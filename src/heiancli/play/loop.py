"""The prompt's main loop: check the file, show a menu or a question, read a line and act on it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from heiancli.commandkit.failure import as_error, is_closed_pipe
from heiancli.commandkit.options import Options
from heiancli.commandkit.shell_text import CommandWriter, argv
from heiancli.core.errors import FileError, Forbidden, HeianError, WrongCall
from heiancli.core.move import FORCE
from heiancli.core.prompter import Doubt, Question, Remark, Reply, Several
from heiancli.core.report import Line, Report, Span
from heiancli.core.steps import STATUS, Ask, Step
from heiancli.core.tale import NIGHT
from heiancli.play import doubts, wording
from heiancli.play.board_state import BoardState
from heiancli.play.command_line import Commands
from heiancli.play.completion import offers
from heiancli.play.computer_turns import past_the_computer
from heiancli.play.console import Console, Outdated, Waiting
from heiancli.play.dialogue import Dialogue
from heiancli.play.display import Display
from heiancli.play.keyboards import typed_line
from heiancli.play.menu import Menu, is_group
from heiancli.play.open_campaign import Done, OpenCampaign, Position
from heiancli.play.open_dialogues import OpenDialogues
from heiancli.play.reader import Reader
from heiancli.play.readings import Call, Guess, Key, Pick, Press, Reading, Search, Short, Toggle
from heiancli.play.secret_story import with_secret_option


class Prompt:
    def __init__(self, options: Options, commands: Commands, console: Console) -> None:
        self.campaign = OpenCampaign(options, commands)
        self.commands = commands
        self.console = console
        self.menu = Menu()
        self.display = Display(console, self.menu)
        # The position that the user last saw. If the file differs, something else has changed it.
        self.now: Position = self.campaign.look()
        self.pieces = BoardState()
        self.dialogues = OpenDialogues(self.menu, self._tell_closed, console.say_faintly)
        self.moved_since_line = False

    def run(self) -> None:
        self._set_position(self.now)
        if self.pieces.board is None:
            self._show(argv(STATUS))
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
                    self._print_error(error if isinstance(error, HeianError) else as_error(error))

    def _run_once(self) -> None:
        try:
            self._catch_up()
        except HeianError as error:
            self._print_error(error)
            self.console.status_line = ""
            if self.console.read("Mend the file, and press Enter: ").lower() in ("q", "quit"):
                raise EOFError from None
            return
        dialogue = self.dialogues.current()
        if dialogue is None:
            if not self.display.covered:
                self._show_board()
                self.display.menu(self.now.over, note=self.pieces.instead_of_enter)
            self._read("(Enter for the menu) > " if self.display.covered else "> ", None, None)
        elif (ask := dialogue.question) is None:
            self._finish(dialogue)
        else:
            self.display.question(dialogue, ask)
            may_pass = dialogue.unasked and not dialogue.begun
            prompt = wording.question_line(ask, len(dialogue.lines), may_pass)
            self._read(prompt, dialogue, Question(dialogue.step, ask))

    # Following the file

    def _set_position(self, now: Position) -> None:
        self.now, self.console.status_line = now, now.status_line
        self.pieces.update(now)
        board = self.pieces.board
        self.menu.enter_works = not self.pieces.instead_of_enter
        self.menu.update(board.steps if board else now.steps, by_letter=board is not None)

    def _catch_up(self) -> None:
        """Tells of any change that was made outside this prompt."""
        before, now = self.now, self.campaign.look()
        self._set_position(now)
        if now.last_entry > before.last_entry:
            self.console.say_faintly("Played elsewhere:")
            self._show(["log", "--since", str(before.last_entry + 1)])
            self.dialogues.computer_may_move = True
        elif now.state != before.state:
            self.console.say_faintly("The file was changed from outside.")
            self._show(argv(STATUS))

    def _has_news(self) -> bool:
        """Whether the file has changed in a way that this audience can see."""
        if not self.campaign.touched():
            return False
        with suppress(HeianError):
            now = self.campaign.look()
            return (now.last_entry, now.state) != (self.now.last_entry, self.now.state)
        return False

    def _tell_news(self) -> None:
        with suppress(HeianError):
            self._catch_up()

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
                self._call(dialogue.words())
            except (WrongCall, Forbidden):
                if dialogue.anything_typed:
                    dialogue.start_again()
                    self.dialogues.begin(dialogue)
                raise

    def _cancel(self) -> bool:
        if cancelled := self.dialogues.cancel():
            self.console.say_faintly("Left that question, and its step was not taken.")
        return cancelled

    def _tell_closed(self, step: Step) -> None:
        self.console.say_error(f"'{step.label}' is no longer open, so it was not taken.")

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
            has_news=self._has_news,
            tell_news=self._tell_news,
        )
        text = self.console.read(prompt, waiting)
        self.dialogues.after_move = self.moved_since_line = False
        self.display.line_read()
        line = typed_line(text)
        try:
            reading = reader.read(line)
        except WrongCall as error:
            # A sentence at a question that wants none is often a wish to be somewhere else.
            if question and " " in line.plain:
                error.message += " `cancel` leaves the question."
            raise
        while isinstance(reading, Doubt) and (clearer := doubts.reworded(self.console, reading)):
            reading = reader.read(typed_line(clearer))
        if reading == Press("enter") and not question:
            if covered:
                # The step that Enter would take is not on the screen.
                self.display.draw_again()
                return
            reading = self._enter_at_menu(on_enter)
        story = line if reader.may_be_story(line) else None
        if isinstance(reading, Guess):
            if reading.reading == Press("undo"):
                undone = wording.last_done(self.now.entry, bool(dialogue and dialogue.begun))
                reading = reading._replace(offer=reading.offer.format(undone))
            if (meant := doubts.settle_guess(self.console, reading, story)) is not None:
                self._act(meant, dialogue, question)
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
            # "Strike while the iron is hot" begins as a command does, and is then refused.
            doubtful = story and isinstance(reading, Call | Short | Doubt)
            # A short form of one word, such as `glory`, is no story.
            is_one_word = isinstance(reading, Short) and " " not in line.plain
            if not doubtful or is_one_word or isinstance(error, FileError):
                raise
            self._print_error(error)
            if reply := doubts.keep_as_story(self.console, line):
                self._act(reply, dialogue, question)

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
            case Call(words):
                self._call(words)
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
            case Several(steps):
                if dialogue and dialogue.step.command == steps[0].command:
                    self.dialogues.close()
                for step in steps:
                    self._call(argv(step))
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
                    self.console.press_enter()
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
            self._call(dialogue.words())

    def _pick(self, step: Step) -> None:
        self._catch_up()
        if (still := self.menu.open_step(step.identity)) is None:
            self._tell_closed(step)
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
            self._call(argv(ask.help))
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
            self._call(["undo"])
        elif key in ("tale", "recap"):
            # It may be read aloud, so it leaves the Narrator's secrets out.
            audience = self.campaign.for_players
            night = ["--night", "last"] if key == "recap" and hasattr(self.now.state, NIGHT) else []
            self._show(["log", "--tale", *night, *audience])
            self.display.cover(Line(wording.after_the_story(self.now.seat, bool(audience))))
        elif not self._cancel():
            self.console.say_faintly("No question is open.")

    # Calls

    def _call(self, words: Sequence[str]) -> None:
        found = self.commands.route(words)[0] if words[0] != "help" and words[0][0] != "-" else ""
        if not isinstance(found, str):
            discarded = self.now.prompter.discards(self.now.state, found.name)
            if not {"--dry-run", "--help", "-h", "--force"}.isdisjoint(words):
                discarded = None
            elif not doubts.may_go_on(self.console, words, discarded.label if discarded else ""):
                return
            if discarded:
                self._run(argv(discarded))
            if found.ends_in_story and found.name != "note":
                words = with_secret_option(words, found.name)
        newest = self.now.last_entry
        done = self._run(words)
        lines, goes_back = done.lines or (), done.command in ("undo", "redo")
        if done.command == "rules":
            self.display.cover(*lines)
            return
        if not done.saved:
            self.console.say(*lines)
            return
        if goes_back:
            lines = past_the_computer(
                done.command,
                said=lines,
                is_its_turn=lambda: bool(self.menu.steps and self.menu.steps[0].automatic),
                once_more=partial(self._report_of, [done.command]),
            )
        if done.lines is not None:
            self.display.tell(lines, afresh=not self.moved_since_line)
        if self.now.last_entry > newest and self.now.entry.get("secret"):
            self.console.say_faintly("That is hidden from the players.")
        self.moved_since_line = True
        self.dialogues.moved(forwards=not goes_back)

    def _report_of(self, words: Sequence[str]) -> Report:
        return self._run(words).lines or ()

    def _run(self, words: Sequence[str]) -> Done:
        done = self.campaign.call(words, brief=self.pieces.board is not None)
        if done.rows is not None:
            self.display.printed(done.rows)
        elif done.lines is None:
            self.display.scrolled()
        if done.saved:
            self._set_position(self.campaign.look())
        return done

    def _show(self, words: Sequence[str]) -> None:
        """Prints the answer of a call that changes nothing."""
        self.display.scrolled()
        try:
            self.campaign.call(words, hints=False)
        except HeianError as error:
            self._print_error(error)

    def _show_board(self) -> None:
        if (board := self.pieces.board) and self.display.board(board) and board.show:
            self._show(argv(board.show))

    def _print_error(self, error: HeianError) -> None:
        self.console.say_error(CommandWriter(at_prompt=True).message(error.message, error.remedies))
