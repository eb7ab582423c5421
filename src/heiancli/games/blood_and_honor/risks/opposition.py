"""The dice that one side gains or loses by who stands against it."""

from collections.abc import Iterator, Sequence

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import Table
from heiancli.core.names import choose, matches, plural, possessive
from heiancli.core.steps import Option, Step
from heiancli.games.blood_and_honor.catalogues.court import Kind
from heiancli.games.blood_and_honor.characters import gear
from heiancli.games.blood_and_honor.characters import traits as lookup
from heiancli.games.blood_and_honor.characters.uses import office
from heiancli.games.blood_and_honor.honor import pool as honor
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.choices import Choices, Item, Pool
from heiancli.games.blood_and_honor.risks.contest import CONTESTS, DUELS
from heiancli.games.blood_and_honor.risks.side_names import find_pool
from heiancli.games.blood_and_honor.risks.supplies import blessings_of


def face(
    world: World, kind: Kind, sides: Sequence[Choices], pools: Sequence[Pool], table: Table
) -> tuple[World, list[Pool]]:
    built = list(pools)
    tagged: dict[str, None] = {}
    for index, (side, pool) in enumerate(zip(sides, pools, strict=True)):
        everyone = [p for p in pools if p is not pool] if kind in CONTESTS else []
        picked = everyone if side.at is None else [pools[_picked(pools, index, side.at)]]
        foes = [p.who for p in everyone or picked if p.who and not p.troops]
        found = [] if kind == "friendly-duel" else list(_menace(world, foes))
        _check_tags(world, side, pool, everyone or picked, table)
        if side.tag_injuries:
            wounded = _wounded(world, pool, picked)
            tagged |= dict.fromkeys(wounded)
            found += [
                Item(
                    "injuries",
                    f"{world.name_of(id)}'s Injuries",
                    dice=sum(world.samurai[id].injuries),
                )
                for id in wounded
            ]
        if pool.who and not pool.troops:
            if kind in DUELS:
                found += _school(world, pool.who, foes)
            world, known = _weak_points(world, pool.who, side, foes)
            found += known
        built[index] = pool.plus(*found)
    for index, side in enumerate(sides):
        blessings = blessings_of(side)
        if "no-designs" in blessings and kind not in (*CONTESTS, "initiative"):
            message = "I Have No Designs looks at an opponent's wagers, and this risk has none."
            table.refuse("no-opponent", message)
        elif "no-designs" in blessings and kind in DUELS:
            table.refuse("open-wagers", "A duel's bid is made aloud. Keep I Have No Designs.")
        if "no-limbs" in blessings:
            built = _unsurprised(built, index)
        if "no-castle" in blessings:
            built = _traded(built, kind, index, side)
    # Paid last, so that it can't be spent on the risk that earns it.
    for id in tagged:
        if clan := honor.clan_at_hand(world.samurai[id]):
            world = honor.change(world, clan, 1)
    return world, built


def _picked(pools: Sequence[Pool], index: int, word: str) -> int:
    if (target := find_pool(word, pools)) == index:
        raise WrongCall(f"{pools[index].label} can't be their own opponent. Pick another.")
    return target


def _menace(world: World, foes: Sequence[str]) -> Iterator[Item]:
    for id in foes:
        if office(foe := world.samurai[id]) == "kaishaku":
            yield Item(
                "executioner", f"facing the Executioner {world.name_of(id)}", dice=-foe.giri_rank
            )


def _check_tags(
    world: World, side: Choices, pool: Pool, foes: Sequence[Pool], table: Table
) -> None:
    """Any words may be a place's Tag, but a person's Tag must be on an opponent."""
    if not side.tag or any(foe.who is None for foe in foes):
        return
    theirs = [tag for foe in foes if foe.who for tag in lookup.tags_of(world, foe.who)]
    placed = [tag.text for tag in world.tags]
    for tag in side.tag:
        if matches(tag, [*theirs, *placed]):
            continue
        if pool.who and matches(tag, lookup.tags_of(world, pool.who)):
            table.refuse(
                "own-tag", f"'{tag}' is {possessive(pool.label)} own Tag, which only others use."
            )
        elif foes and matches(tag, lookup.BOOK_TAGS):
            have = ", ".join(theirs) or "none"
            table.refuse("no-such-tag", f"No opponent has the Tag '{tag}'. They have: {have}.")


def _wounded(world: World, pool: Pool, foes: Sequence[Pool]) -> list[str]:
    # Bare dice roll no Virtue, so their risk is as physical as their opponent's.
    virtue = pool.virtue or next((foe.virtue for foe in foes), None)
    if virtue not in ("prowess", "strength"):
        raise Forbidden(
            "Injuries are tagged only in a risk of Prowess or Strength. Don't claim them.",
            "not-physical",
        )
    wounded = [f.who for f in foes if f.who and not f.troops and world.samurai[f.who].injuries]
    if not wounded:
        raise Forbidden(
            f"No opponent of {pool.label} has an Injury on a sheet. "
            "An Injury is claimed by the injured one's opponent.",
            "no-injuries",
            Option("Add the ranks of any others", "dice", "N"),
        )
    return wounded


def _school(world: World, id: str, foes: Sequence[str]) -> Iterator[Item]:
    samurai = world.samurai[id]
    if (school := gear.best_school(samurai)) is None:
        return
    yield Item("school", f"{school.title()} school", dice=gear.school_dice(samurai, school))
    for foe in foes:
        theirs = gear.best_school(world.samurai[foe])
        if edge := gear.edge_dice(world, school, theirs):
            yield Item("school-edge", f"edge over {str(theirs).title()}", dice=edge)


def _weak_points(
    world: World, id: str, side: Choices, foes: Sequence[str]
) -> tuple[World, list[Item]]:
    known = world.samurai[id].weak_points
    used = [foe for foe in foes if foe in known]
    if side.weak_point is not None:
        if not known:
            raise Forbidden(
                f"{world.name_of(id)} has studied no target.",
                "no-weak-point",
                Step("Study one", "bless", ["no-strategy", id], options={"target": "TARGET"}),
            )
        used = list(dict.fromkeys([*used, choose(side.weak_point, known, "studied target")]))
    if used:
        world = world.edit_samurai(
            id, weak_points={k: v for k, v in known.items() if k not in used}
        )
    return world, [
        Item("blessing", "No Strategy", dice=0, free_wagers=known[target]) for target in used
    ]


def _unsurprised(pools: Sequence[Pool], index: int) -> list[Pool]:
    if index == 0 or not any(item.source == "surprise" for item in pools[0].items):
        raise Forbidden(
            f"Nobody has surprised {pools[index].label}. Leave out no-limbs.", "not-surprised"
        )
    surprise = sum(item.dice for item in pools[0].items if item.source == "surprise")
    return [pools[0].plus(Item("blessing", "No Limbs", dice=-surprise)), *pools[1:]]


def _traded(pools: Sequence[Pool], kind: Kind, index: int, side: Choices) -> list[Pool]:
    pool = pools[index]
    if kind not in (*CONTESTS, "initiative") or pool.virtue != "prowess":
        raise Forbidden(
            "I Have No Castle works only in a contest of Prowess. Leave it out.", "wrong-risk"
        )
    if not 0 < side.trade <= pool.dice:
        raise WrongCall(
            f"I Have No Castle trades some of {possessive(pool.label)} "
            f"{plural(pool.dice, 'die', 'dice')}.",
            remedy=Option("Say how many", "trade", "N"),
        )
    if side.at is None and len(pools) > 2:
        raise WrongCall(
            "I Have No Castle is aimed at one opponent.", remedy=Option("Name them", "at", "WHO")
        )
    target = 1 - index if side.at is None else _picked(pools, index, side.at)
    item = Item("blessing", "No Castle", dice=-side.trade)
    return [each.plus(item) if at in (index, target) else each for at, each in enumerate(pools)]
