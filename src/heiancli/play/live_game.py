"""The game as the prompt shows it. It follows the file, and runs the calls that change it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from heiancli.commandkit.options import Options
from heiancli.commandkit.shell_text import CommandWriter, argv
from heiancli.core.errors import HeianError
from heiancli.core.names import both
from heiancli.core.report import Report
from heiancli.core.steps import STATUS, Step
from heiancli.play import doubts
from heiancli.play.board_state import BoardState
from heiancli.play.command_line import Commands
from heiancli.play.computer_turns import past_the_computer
from heiancli.play.console import Console
from heiancli.play.display import Display
from heiancli.play.menu import Menu
from heiancli.play.open_campaign import Done, OpenCampaign, Position
from heiancli.play.open_dialogues import OpenDialogues
from heiancli.play.secret_story import with_secret_option


class LiveGame:
    def __init__(self, options: Options, commands: Commands, console: Console) -> None:
        self.campaign = OpenCampaign(options, commands)
        self.commands = commands
        self.console = console
        self.menu = Menu()
        self.display = Display(console, self.menu)
        # The position that the user last saw. If the file differs, something else has changed it.
        self.now: Position = self.campaign.look()
        self.pieces = BoardState()
        self.dialogues = OpenDialogues(self.menu, self.tell_closed, console.say_faintly)
        self.moved_since_line = False
        # The offer that was agreed to has already said what its move replaces or takes back.
        self.may_discard = False
        # Steps that were asked for together, and that wait until nothing is due.
        self.in_turn: list[Step] = []

    @property
    def is_narrators_terminal(self) -> bool:
        """Whether a person is typing who may know every secret."""
        return self.console.interactive and bool(self.campaign.for_players)

    def set_position(self, now: Position) -> None:
        self.now, self.console.status_line = now, now.status_line
        self.pieces.update(now)
        board = self.pieces.board
        self.menu.enter_works = not self.pieces.instead_of_enter
        self.menu.update(board.steps if board else now.steps, by_letter=board is not None)

    def catch_up(self) -> None:
        """Tells of any change that was made outside this prompt."""
        before, now = self.now, self.campaign.look()
        self.set_position(now)
        if now.last_entry > before.last_entry:
            self.console.say_faintly("Played elsewhere:")
            self.show(["log", "--since", str(before.last_entry + 1)])
            self.dialogues.computer_may_move = True
        elif now.state != before.state:
            self.console.say_faintly("The file was changed from outside.")
            self.show(argv(STATUS))

    def has_news(self) -> bool:
        """Whether the file has changed in a way that this audience can see."""
        if not self.campaign.touched():
            return False
        with suppress(HeianError):
            now = self.campaign.look()
            return (now.last_entry, now.state) != (self.now.last_entry, self.now.state)
        return False

    def tell_news(self) -> None:
        with suppress(HeianError):
            self.catch_up()

    def tell_closed(self, step: Step) -> None:
        self.console.say_error(f"'{step.label}' is no longer open, so it was not taken.")

    def call(self, words: Sequence[str]) -> None:
        found = self.commands.route(words)[0] if words[0] != "help" and words[0][0] != "-" else ""
        discarded = None
        if not isinstance(found, str):
            discarded = self.now.prompter.discards(self.now.state, found.name)
            if not {"--dry-run", "--help", "-h", "--force"}.isdisjoint(words):
                discarded = None
            elif not self.may_discard and not doubts.may_go_on(
                self.console, words, discarded.label if discarded else ""
            ):
                return
            if found.ends_in_story and found.name != "note":
                words = with_secret_option(words, found.name)
        before, newest = self.now.state, self.now.last_entry
        done = self._run_instead_of(discarded, words) if discarded else self._run(words)
        lines, goes_back = done.lines or (), done.command in ("undo", "redo")
        if done.command == "rules":
            self.display.cover(*lines)
            return
        if not done.saved:
            self.console.say(*lines)
            return
        if self.in_turn and (goes_back or done.command in self.now.prompter.ends_turns):
            self.console.say_faintly(f"Not taken: {both(step.label for step in self.in_turn)}.")
            self.in_turn = []
        if goes_back:
            lines = past_the_computer(
                done.command,
                said=lines,
                is_its_turn=lambda: bool(self.menu.steps and self.menu.steps[0].automatic),
                once_more=partial(self._report_of, [done.command]),
            )
        if done.lines is not None:
            self.display.tell(lines, afresh=not self.moved_since_line)
        # A wager or a throw is as secret as its risk, which has said so already.
        is_new = (
            self.now.last_entry > newest and done.command not in self.now.prompter.within_a_roll
        )
        if is_new and self.now.entry.get("secret"):
            self.console.say_faintly("That is hidden from the players.")
        if not (goes_back or discarded):
            self._keep_answers(before)
        self.moved_since_line = True
        self.dialogues.moved(forwards=not goes_back)

    def _keep_answers(self, before: object) -> None:
        """If an earlier question came back unforeseen, it would take the next one's answer.

        Only the Narrator's own prompt can do this, since no other may know a sealed answer.
        """
        if not self.is_narrators_terminal:
            return
        for step in self.now.prompter.answers_lost(before, self.now.state):
            self._run([*argv(step), "--quiet"])
            self.console.say_faintly(step.label)

    def _run_instead_of(self, discarded: Step, words: Sequence[str]) -> Done:
        """If the new call is refused, what was thrown away for it comes back."""
        self._run(argv(discarded))
        try:
            return self._run(words)
        except HeianError:
            self._run(["undo"])
            raise

    def _report_of(self, words: Sequence[str]) -> Report:
        return self._run(words).lines or ()

    def _run(self, words: Sequence[str]) -> Done:
        done = self.campaign.call(words, brief=self.pieces.board is not None)
        if done.rows is not None:
            self.display.printed(done.rows)
        elif done.lines is None:
            self.display.scrolled()
        if done.saved:
            self.set_position(self.campaign.look())
        return done

    def show(self, words: Sequence[str]) -> None:
        """Prints the answer of a call that changes nothing."""
        self.display.scrolled()
        try:
            self.campaign.call(words, hints=False)
        except HeianError as error:
            self.print_error(error)

    def show_board(self) -> None:
        if (board := self.pieces.board) and self.display.board(board) and board.show:
            self.show(argv(board.show))

    def print_error(self, error: HeianError) -> None:
        self.console.say_error(CommandWriter(at_prompt=True).message(error.message, error.remedies))
