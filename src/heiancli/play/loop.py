"""The main loop: check the file, show a menu or a question, and settle what a line means."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice

from heiancli.commandkit.failure import as_error, is_closed_pipe
from heiancli.commandkit.shell_text import argv
from heiancli.core.errors import FileError, Forbidden, HeianError, WrongCall
from heiancli.core.move import FORCE
from heiancli.core.prompter import Doubt, Question, Reply, Several, TypedLine
from heiancli.core.steps import STATUS, Step
from heiancli.play import doubts, wording
from heiancli.play.acting import ActingGame
from heiancli.play.capitals import Capitals
from heiancli.play.completion import offers
from heiancli.play.console import Outdated, Waiting
from heiancli.play.dialogue import Dialogue
from heiancli.play.keyboards import typed_line
from heiancli.play.meanings import claim_or_command, other_meanings, story_of
from heiancli.play.reader import Reader
from heiancli.play.readings import (
    Call,
    Guess,
    Pick,
    Press,
    Reading,
    Short,
    Toggle,
    TwoThings,
    guess_of,
    step_in,
)
from heiancli.play.whole_secrets import whole_secrets


class Prompt(ActingGame):
    @cached_property
    def capitals(self) -> Capitals:
        return Capitals()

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
                    self.cancel()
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
            self.take_the_next_in_turn()
        elif dialogue is None:
            if not self.display.covered:
                self.show_board()
                waits = "".join(f"`next` goes on to {step.label}." for step in self.in_turn[:1])
                self.display.menu(self.now.over, note=self.pieces.instead_of_enter or waits)
            self._read("(Enter for the menu) > " if self.display.covered else "> ", None, None)
        elif (ask := dialogue.question) is None:
            self.finish(dialogue)
        else:
            self.display.question(dialogue, ask)
            may_pass = dialogue.unasked and not dialogue.begun
            prompt = wording.question_line(ask, len(dialogue.lines), may_pass)
            self._read(prompt, dialogue, Question(dialogue.step, ask))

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
        if self.console.interactive:
            line = line._replace(by_hand=True, is_order=self.capitals.is_unusual(line.typed))
        try:
            reading = reader.read(line)
        except WrongCall as error:
            if self._offered_whole_secrets(line, None, dialogue, question):
                return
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
        if reading == Reply(line.typed) and reader.takes_narration:
            if line.is_order:
                if not (guesses := other_meanings(reader, line, None)):
                    self.console.say_faintly("That has no capital, unlike your story so far.")
                kept = (
                    [] if guesses else [Guess(reading, doubts.story_offer(reading, question), '"')]
                )
                self._offer([*guesses, *kept], reading if guesses else None, (), dialogue, question)
                return
            self.capitals.count(line.typed)
        if isinstance(reading, Call) and self.console.interactive:
            reading = claim_or_command(reader, line, reading) or reading
        if isinstance(reading, Guess):
            guesses = [
                self._naming_the_undone(each, dialogue) for each in (reading, *reading.others)
            ]
            rest = other_meanings(reader, line, reading)
            self._offer(guesses, story_of(reader, line), rest, dialogue, question)
            return
        if dialogue and self._would_lose(dialogue, reading):
            dialogue.next_lines.append(line.typed)
            self.console.say_faintly("That line will be read next. Answer this first.")
            return
        if self._offered_whole_secrets(line, reading, dialogue, question):
            return
        if isinstance(reading, Call) and self._is_a_bare_roll(reading.words, line):
            reading = Call([*reading.words, "--open"])
        if isinstance(reading, Pick | Short | Toggle):
            self.pieces.key_used()
        try:
            self.act(reading, dialogue, question)
        except (WrongCall, Forbidden) as error:
            if self._offered_to_overrule(error, reading, dialogue, question):
                return
            # A short form of one word, such as `glory`, is no story.
            is_one_word = isinstance(reading, Short) and " " not in line.plain
            if is_one_word or isinstance(error, FileError):
                raise
            if not isinstance(reading, Call | Short | Doubt):
                raise
            # "Strike while the iron is hot" begins as a command does, and is then refused.
            self._ask_what_was_meant(error, reader, line, dialogue, tried=reading)

    def _offered_to_overrule(
        self,
        error: HeianError,
        refused: Reading,
        dialogue: Dialogue | None,
        question: Question | None,
    ) -> bool:
        may_force = FORCE in error.remedies and self.console.interactive
        if not (may_force and isinstance(refused, Short | Several)):
            return False
        lesser = self._lesser_move(refused)
        if meant := doubts.overruled(self.console, refused, error.message, lesser):
            self.act(meant, dialogue, question)
        return True

    def _offered_whole_secrets(
        self,
        line: TypedLine,
        reading: Reading | None,
        dialogue: Dialogue | None,
        question: Question | None,
    ) -> bool:
        may_know = self.is_narrators_terminal
        if whole := whole_secrets(self.campaign, self.now, line, reading) if may_know else []:
            self._offer(whole, None, (), dialogue, question)
        return bool(whole)

    def _would_lose(self, dialogue: Dialogue, reading: Reading) -> bool:
        """A new roll or a fact must not come between a blow's narration and the blow."""
        step, new = dialogue.step, step_in(reading)
        has_story = "--say" in dialogue.more_words or step.options.get("say")
        moves_on = new and new.command in (*self.now.prompter.ends_turns, *self.now.prompter.waits)
        return bool(self.console.interactive and step.deliberate and has_story and moves_on)

    def _is_a_bare_roll(self, words: Sequence[str], line: TypedLine) -> bool:
        """`duel aki vs goro` reads as a short form does, so it must not roll for the players."""
        is_for_a_shell = line.plain.startswith("heian ") or any(w.startswith("--") for w in words)
        if is_for_a_shell or not (self.console.interactive and words[1:]):
            return False
        found, _ = self.commands.route(words)
        return not isinstance(found, str) and found.name in self.now.prompter.asks_before_rolling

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
        if isinstance(tried, Short):
            # One refusal is enough, so nothing is offered that the rules would refuse too.
            guesses = list(filter(self._may_be_allowed, guesses))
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

    def _may_be_allowed(self, guess: Guess) -> bool:
        """A step with questions to ask, or that replaces a waiting one, can't be tried ahead."""
        if not isinstance(short := guess.reading, Short) or short.step.asks:
            return True
        replaces = self.now.prompter.discards(self.now.state, short.step.command)
        return bool(replaces) or self.campaign.allows(argv(short.step))

    def _lesser_move(self, refused: Reading | None) -> list[Guess]:
        if not isinstance(refused, Short):
            return []
        moves = self.now.prompter.lesser_moves(self.now.state, refused.step)
        allowed = (
            each
            for each in moves
            if each.step.command != refused.step.command or self.campaign.allows(argv(each.step))
        )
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
            self.may_discard = step_in(meant) is not None
            if isinstance(meant, Reply):
                self.capitals.count(meant.text)
            try:
                self.act(meant, dialogue, question)
            except (WrongCall, Forbidden) as error:
                if self._offered_to_overrule(error, meant, dialogue, question):
                    return
                if not (lesser := self._lesser_move(meant)):
                    raise
                self.print_error(error)
                self._offer(lesser, None, (), dialogue, question)

    def _with_its_cost(self, guess: Guess) -> Guess:
        """An offer names what its move would throw away, so that one answer is enough."""
        command = step.command if (step := step_in(guess.reading)) else ""
        lost = self.now.prompter.discards(self.now.state, command)
        return guess._replace(offer=f"{guess.offer}, in place of {lost.label}") if lost else guess

    def _naming_the_undone(self, guess: Guess, dialogue: Dialogue | None) -> Guess:
        first = guess.reading[0] if isinstance(guess.reading, TwoThings) else guess.reading
        if first != Press("undo"):
            return guess
        return guess._replace(offer=guess.offer.format(self._undone(dialogue)))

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
