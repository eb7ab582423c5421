from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years.views import war_view


@command("war", READ, "heian war -c clan.yaml")
@command("war show", READ, "heian war show -c clan.yaml")
def show(call: Call) -> None:
    """Show the War Ranks, each war as it stands, and its next step. Orders stay sealed."""
    call.look(GAME, war_view)
