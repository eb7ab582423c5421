"""Show what is due and what is left."""

from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.core.report import View


@command("status", READ, "heian status -c court.yaml")
def status(call: Call) -> None:
    """Show where the game stands: what is due, what is left, and the command to type."""
    with call.session() as session:
        game, state = session.game, session.state
        result, report = game.status(state)
        common = {"game": game.id, "title": state.title, "when": game.when(state)}
        call.show(View({**common, **result}, report))
