from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.cli.commands.sheet import Players
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.years.season_end import end_season


@command("season end", MOVE | DICE, "heian season end -c clan.yaml")
def end(call: Call, players: Players = False) -> None:
    """End the season for every clan: healing, births, War Ranks, produce, and in winter, age."""
    call.move(GAME, lambda state, table: end_season(state, table, players))
