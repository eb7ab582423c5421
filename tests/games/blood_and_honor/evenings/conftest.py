import pytest

from heiancli.cli.commands.play import COMMANDS
from heiancli.commandkit.options import Options
from heiancli.play.console import PLAIN_WAITING, Console
from heiancli.play.loop import Prompt
from heiancli.play.offer_answers import offer_answer
from tests.driver import Driver
from tests.games.blood_and_honor.violence.table import play

__all__ = ["play"]


class Typist(Console):
    """Answers from a list, and is asked about doubtful lines as a person would be."""

    interactive = True

    def __init__(self, lines):
        super().__init__()
        self.type_ahead(*lines)

    def letter(self, question, letters, insists=False):
        chosen, rest = offer_answer(self.read(question), letters)
        assert chosen, question
        self.type_ahead(*[rest] * bool(rest))
        return chosen

    def read(self, prompt, waiting=PLAIN_WAITING):
        if not self._lines:
            raise EOFError
        return super().read(prompt, waiting)


@pytest.fixture
def after(heian, tmp_path):
    """The state that these lines leave. Every call starts from the same file and seed."""
    heian("sheet set . seed 7 -c clan.yaml")
    start = (file := tmp_path / "clan.yaml").read_text()

    def run(lines):
        file.write_text(start)
        Prompt(Options(campaign=str(file)), COMMANDS, Typist(lines.split("|"))).run()
        assert file.read_text() != start
        return Driver("clan.yaml").state

    return run
