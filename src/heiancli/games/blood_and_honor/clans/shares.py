"""What a clan's holdings give it each season, and what is left of that."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import Table
from heiancli.core.names import either, plural
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES, Virtue
from heiancli.games.blood_and_honor.model import Clan, World
from heiancli.games.blood_and_honor.model.lands import HOLDINGS, Action, Holding, HoldingKind, Share

# What is spent piece by piece, and the word for one piece.
SPENDABLE: Mapping[Share, str] = {
    "beauty-wagers": "Beauty wager",
    "courage-wagers": "Courage wager",
    "cunning-wagers": "Cunning wager",
    "prowess-wagers": "Prowess wager",
    "strength-wagers": "Strength wager",
    "wisdom-wagers": "Wisdom wager",
    "blessings": "Blessing",
    "rumors": "rumor",
    "meditation": "Meditation Point",
    "sumo": "Sumo parry",
    "sake": "sake ration",
    "gifts": "Gift rank",
}

_UNKNOWN = HoldingKind()


def pieces(count: int, what: Share) -> str:
    return plural(count, SPENDABLE[what], "Sumo parries" if what == "sumo" else None)


def wagers_of(virtue: Virtue) -> Share:
    return cast(Share, f"{virtue}-wagers")


def virtues_helped(kind: HoldingKind) -> list[Virtue]:
    """The Virtues whose risks get free wagers from this kind of holding."""
    return [virtue for virtue in VIRTUES if kind.gives.get(wagers_of(virtue))]


def kinds(world: World) -> Mapping[str, HoldingKind]:
    return {**HOLDINGS, **world.holdings}


def kind_of(world: World, slug: str) -> HoldingKind:
    return world.holdings.get(slug) or HOLDINGS.get(slug, _UNKNOWN)


def kind_name(world: World, slug: str) -> str:
    return kind_of(world, slug).name or slug


def lowered(holdings: Sequence[Holding], index: int) -> tuple[Holding, ...]:
    """The holdings with one of them a rank lower, and gone if that was its last."""
    holding = holdings[index]
    rest = (replace(holding, rank=holding.rank - 1),) if holding.rank > 1 else ()
    return (*holdings[:index], *rest, *holdings[index + 1 :])


def unbuilt(holdings: Sequence[Holding], action: Action) -> tuple[Holding, ...]:
    """The holdings less the rank that an action added, if it is still to be found."""
    alike = [i for i, holding in enumerate(holdings) if holding.kind == action.holding]
    if not alike:
        return tuple(holdings)
    return lowered(
        holdings, min(reversed(alike), key=lambda i: abs(holdings[i].rank - action.rank))
    )


def working(clan: Clan) -> list[tuple[str, Holding]]:
    """Each holding and its province, without the ranks that are still being built."""
    found: list[tuple[str, Holding]] = []
    for id, province in clan.provinces.items():
        holdings = province.holdings
        for action in reversed(clan.actions):
            if action.did in ("build", "improve") and action.province == id:
                holdings = holdings if action.sabotaged else unbuilt(holdings, action)
        found += [(id, holding) for holding in holdings]
    return found


def _amounts(world: World, clan: str, what: Share) -> list[int]:
    return [
        kind_of(world, holding.kind).gives.get(what, 0) * holding.rank
        for _, holding in working(world.clans[clan])
    ]


def share(world: World, clan: str, what: Share) -> int:
    """What all the clan's holdings give this season."""
    return sum(_amounts(world, clan, what))


def left(world: World, clan: str, what: Share) -> int:
    domain = world.clans[clan]
    kept = domain.gifts if what == "gifts" else 0
    return max(0, share(world, clan, what) + kept - domain.spent.get(what, 0))


def spend(world: World, clan: str, what: Share, count: int, table: Table) -> World:
    """Uses some of a share. A forced move uses all that is left."""
    have = left(world, clan, what)
    if count > have:
        givers = either(kind.name or id for id, kind in kinds(world).items() if what in kind.gives)
        remedy = (
            "More come with the next season."
            if share(world, clan, what)
            else f"They come from a {givers}, the season after it is built."
        )
        table.refuse(
            "share-spent",
            f"{world.clan_name(clan)} has {pieces(have, what)} left, and this takes {count}. "
            + remedy,
        )
    if not (used := min(count, have)):
        return world
    spent = world.clans[clan].spent
    return world.edit_clan(clan, spent={**spent, what: spent.get(what, 0) + used})


def horse_wagers(world: World, clan: str) -> int:
    """The free wagers of a risk on horseback: the rank of the best Stables."""
    return max(_amounts(world, clan, "horses"), default=0)


def give_gift(world: World, clan: str, rank: int, table: Table) -> World:
    """Takes one Gift from the clan's store. None is finer than its best Silk Farm can make."""
    if rank < 1:
        raise WrongCall("A Gift's rank is 1 or more.")
    finest = max([1, *_amounts(world, clan, "gifts")])
    if finest < rank <= left(world, clan, "gifts"):
        raise Forbidden(
            f"{world.clan_name(clan)} can make no Gift above rank {finest}, that of its best "
            "Silk Farm. Give a lesser one.",
            "gift-too-fine",
        )
    return spend(world, clan, "gifts", rank, table)


def left_text(world: World, clan: str) -> str:
    counts = {what: left(world, clan, what) for what in SPENDABLE}
    return ", ".join(pieces(count, what) for what, count in counts.items() if count)


def settled(world: World, clan: str) -> World:
    """After holdings are lost: nothing more is counted as spent than there now is to spend."""
    domain = world.clans[clan]
    spent = {
        what: min(count, share(world, clan, what) + (domain.gifts if what == "gifts" else 0))
        for what, count in domain.spent.items()
    }
    return world.edit_clan(clan, spent={what: count for what, count in spent.items() if count})
