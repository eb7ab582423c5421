"""Turns the sides that name a sheet into pools."""

from collections.abc import Collection, Iterable, Sequence

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import Table
from heiancli.core.names import possessive
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.catalogues.court import Kind, Virtue
from heiancli.games.blood_and_honor.characters.players import is_played
from heiancli.games.blood_and_honor.clans.officers import living
from heiancli.games.blood_and_honor.clans.troops import TROOP_NAMES, fighting_rank
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks import claims, opposition, own_dice, supplies
from heiancli.games.blood_and_honor.risks.choices import Choices, Item, Pool
from heiancli.games.blood_and_honor.risks.contest import DUELS, TOP_RANK
from heiancli.games.blood_and_honor.risks.holding_words import (
    holding_claims,
    require_named_holding,
)
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.offers import identify as identify
from heiancli.games.blood_and_honor.risks.short_form import claimed, meanings

_TROOP_CLAIMS = {
    "wagers", "total", "rolled", "auto", "free_wagers", "dice", "tag", "tag_injuries", "weapon",
    "at", "dice_from",
}  # fmt: skip


def claimed_from_sheets(world: World, kind: Kind, sides: Sequence[Choices]) -> list[Choices]:
    sheets = [(None, False) if side.bare else identify(world, side.who) for side in sides]
    found = []
    for index, (side, (id, troops)) in enumerate(zip(sides, sheets, strict=True)):
        others = [] if kind == "cooperative" else [*sheets[:index], *sheets[index + 1 :]]
        foes = [foe for foe, theirs in others if foe and not theirs]
        label = label_of(world, id, troops) if id else side.called or f"Side {index + 1}"
        found.append(_from_a_sheet(world, None if troops else id, kind, side, foes, label))
    return found


def _from_a_sheet(
    world: World, id: str | None, kind: Kind, side: Choices, foes: Sequence[str], label: str
) -> Choices:
    own = claims_of(world, id, kind, foes)
    rest = [word for word in side.words if not meanings(word, own)]
    if id is None or not rest:
        return claimed(side, own, label)
    holdings = holding_claims(world, id)
    side = claimed(side, own, label, holdings)
    for word in rest:
        for holding in meanings(word, holdings):
            require_named_holding(world, id, kind, side, word, holding)
    return side


def label_of(world: World, id: str, troops: bool) -> str:
    if not troops:
        return world.name_of(id)
    return f"{world.name_of(id)}'s {TROOP_NAMES.get(world.samurai[id].giri or '', 'troops')}"


def from_sheets(
    world: World,
    kind: Kind,
    sides: Sequence[Choices],
    pools: Sequence[Pool],
    table: Table,
    fallen: Collection[str],
) -> tuple[World, list[Pool]]:
    built: list[Pool] = []
    for side, pool in zip(sides, pools, strict=True):
        if side.bare:
            built.append(pool)
            continue
        id, troops = identify(world, side.who)
        pool = pool._replace(who=id, troops=troops, label=label_of(world, id, troops))
        if any((id, troops) == (other.who, other.troops) for other in built):
            raise WrongCall(f"{pool.label} is named twice. Each side is someone else.", "same-side")
        if troops:
            items = _troop_items(world, kind, side, id, f"{id}.troops" in fallen)
        else:
            if id not in fallen:
                living(world, id)
            world = _with_rank(world, id, side, pool.virtue)
            pool = pool._replace(weapon=own_dice.weapon_in_hand(world, id, side, pool.weapon))
            items = own_dice.items(world, id, kind, side, pool, table)
            world = supplies.pay(world, id, side, pool, table)
        built.append(pool._replace(items=(*items, *pool.items)))
    world, built = supplies.foretold(world, sides, built)
    return opposition.face(world, kind, sides, built, table)


def _troop_items(world: World, kind: Kind, side: Choices, id: str, fallen: bool) -> list[Item]:
    commander = world.samurai[id]
    if kind in DUELS or kind == "strike":
        raise Forbidden(
            "Troops take no part in a duel or a first strike, only in a mass murder.", "no-troops"
        )
    if not fighting_rank(world, id) and not fallen:
        raise Forbidden(
            f"{world.name_of(id)} commands no troops. A Hatamoto or a Yojimbo has them, and lost "
            "ranks return when the season ends.",
            "no-troops",
        )
    for field in side.stated():
        if field not in _TROOP_CLAIMS:
            raise Forbidden(
                "Troops roll their commander's Prowess and their own rank. Leave out "
                f"'{field.replace('_', '-')}'.",
                "not-entitled",
            )
    return [
        Item("virtue", f"{world.name_of(id)}'s Prowess", dice=commander.rank("prowess")),
        Item("troops", "rank", dice=max(1, fighting_rank(world, id))),
        *claims.plain_items(side),
    ]


def _with_rank(world: World, id: str, side: Choices, virtue: Virtue | None) -> World:
    virtues, name = world.samurai[id].virtues, world.name_of(id)
    if side.rank is None or (virtue and virtues.get(virtue) == side.rank):
        return world
    if virtue is None:
        raise WrongCall(f"Name the Virtue in which {name} has that rank.")
    if virtue in virtues or is_played(world, id):
        change = Step("Change the sheet", "sheet set", [id, f"virtues.{virtue}", side.rank])
        raise WrongCall(f"{possessive(name)} {virtue.title()} comes from the sheet.", remedy=change)
    if side.rank > TOP_RANK:
        raise WrongCall(f"A Virtue's rank is {TOP_RANK} at most.")
    return world.edit_samurai(id, virtues={**virtues, virtue: side.rank})


def with_ranks(world: World, sides: Sequence[Choices], pools: Sequence[Pool]) -> World:
    """Keeps each rank that the Narrator gave, even if the roll is never made."""
    for side, pool in zip(sides, pools, strict=True):
        if pool.who:
            world = _with_rank(world, pool.who, side, pool.virtue)
    return world


def lacking(world: World, kind: Kind, side: Choices) -> Virtue | None:
    """The Virtue that this side rolls, if it is a Narrator's person whose sheet has no rank."""
    if side.bare or side.rank is not None:
        return None
    (id, troops), virtue = identify(world, side.who), claims.virtue_of(kind, side)
    samurai = world.samurai[id]
    known = troops or samurai.dead or is_played(world, id) or virtue in samurai.virtues
    return None if known else virtue


def require_ranks(world: World, kind: Kind, sides: Iterable[Choices], table: Table) -> None:
    for side in sides:
        if virtue := lacking(world, kind, side):
            table.refuse(
                "no-rank",
                f"{world.name_of(identify(world, side.who)[0])}'s sheet has no {virtue.title()}. "
                "Add rank=N to that side's words, and the sheet keeps it.",
            )
