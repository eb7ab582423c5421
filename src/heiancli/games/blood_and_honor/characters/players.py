"""Which people are the players' own, and which of those are at the table."""

from heiancli.games.blood_and_honor.model import World

# What each samurai brings to the clan's pool.
HONOR_RANK = 2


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
