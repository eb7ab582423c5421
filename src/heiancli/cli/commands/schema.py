"""Print a game's JSON Schema."""

import json
from typing import Annotated

from typer import Argument

from heiancli.campaign.schemas import bundled
from heiancli.cli.command import command
from heiancli.core.game import GAME_IDS
from heiancli.core.names import choose, either


@command("schema", (), "heian schema mizuage > mizuage.schema.json")
def schema(game: Annotated[str, Argument(metavar="GAME", help=f"{either(GAME_IDS)}.")]) -> None:
    """Print a game's JSON Schema, in one piece, for an editor or another validator."""
    print(json.dumps(bundled(choose(game, GAME_IDS, "game")), indent=2, ensure_ascii=False))
