"""The games, each loaded only when it is asked for."""

from importlib import import_module
from typing import Any

from heiancli.core.game import GAME_IDS, Game
from heiancli.core.names import choose


def load_game(name: str) -> Game[Any]:
    package = choose(name, GAME_IDS, "game").replace("-", "_")
    game: Game[Any] = import_module(f"{__name__}.{package}.game").GAME
    return game
