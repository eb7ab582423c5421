"""Which people are the players' own, and which of those are at the table."""

import re

from heiancli.core.names import COMMON_WORDS, meant
from heiancli.games.blood_and_honor.characters.unnamed import OWNER
from heiancli.games.blood_and_honor.model import World

# What each samurai brings to the clan's pool.
HONOR_RANK = 2
# The words that stand for all the samurai at the table.
EVERYBODY = ("everyone", "everybody", "all", "all three", "each")


def is_played(world: World, id: str) -> bool:
    """A full samurai is a player's, unless the clan is the Narrator's."""
    samurai = world.samurai[id]
    clan = world.clans.get(samurai.clan or "")
    return samurai.role == "samurai" and not (clan and clan.narrator)


def played(world: World) -> list[str]:
    """The players' living samurai."""
    return [id for id, each in world.samurai.items() if not each.dead and is_played(world, id)]


def present(world: World) -> list[str]:
    return [id for id in played(world) if not world.samurai[id].absent]


def first_clan(world: World) -> str | None:
    """The clan that a table means by "the clan"."""
    return next((id for id, clan in world.clans.items() if not clan.narrator), None)


def named_in(world: World, text: str) -> list[str]:
    """The living people whom a sentence names, in its order. An unclear name is left out."""
    text = re.sub(OWNER, "", text) if "'s " in text else text
    words = (word for word in re.findall(r"\w+", text) if word.lower() not in COMMON_WORDS)
    found = (meant(word, world.samurai) for word in words if word != "s")
    ids = dict.fromkeys(each[0] for each in found if len(each) == 1)
    return [id for id in ids if not world.samurai[id].dead]
