"""The campaigns in the current folder, for someone who hasn't named one."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from heiancli.campaign import storage
from heiancli.campaign.loader import LoadedCampaign
from heiancli.core.errors import HeianError
from heiancli.core.manifest import manifests
from heiancli.core.paths import as_text

_GAME_LINE = re.compile(rb"""(?m)^\s*"?game"?: *["']?([a-z-]+)""")


class Nearby(NamedTuple):
    file: str
    game: str
    # The campaign's title, if it has one, and its game's title.
    about: str


def campaigns_here() -> Iterator[Nearby]:
    """The campaigns in the current folder, the most recently changed first."""
    try:
        names = [name for name in sorted(os.listdir()) if name.endswith((".yaml", ".yml", ".json"))]
        files = sorted(filter(os.path.isfile, names), key=os.path.getmtime, reverse=True)
    except OSError:
        return
    for name in map(as_text, files):
        with suppress(HeianError):
            if found := _described(name, storage.read(name)):
                yield found


def _described(name: str, content: bytes) -> Nearby | None:
    try:
        loaded = LoadedCampaign(name, content)
    except HeianError:
        # A campaign that a slip has spoiled is still listed, or its owner would think it lost.
        line = _GAME_LINE.search(content)
        game = manifests().get(line[1].decode()) if line else None
        return Nearby(name, game.id, f"{game.title}, but it can't be read") if game else None
    title = " ".join(str(loaded.data.get("title") or "").split())
    return Nearby(name, loaded.game.id, ", ".join(filter(None, [title, loaded.game.title])))
