"""The dice and benefits of a samurai's equipment, swords and sword schools."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from heiancli.core.names import choose, matches
from heiancli.games.blood_and_honor.catalogues.court import Virtue
from heiancli.games.blood_and_honor.clans.officers import acting_daimyo, senior
from heiancli.games.blood_and_honor.model import Samurai, World
from heiancli.games.blood_and_honor.model.belongings import Quality, School, Sword

# A quality's bonus dice are also its slots, its price in koku and its cost to a craftsman.
DICE: Mapping[Quality, int] = {"poor": 0, "normal": 0, "good": 1, "fine": 2, "exquisite": 3}
BY_DICE: tuple[Quality, ...] = ("normal", "good", "fine", "exquisite")

KATANA = "katana"
ANCIENT_SWORD = "ancient-sword"
CLAN_SWORD = "clan-sword"

SCHOOL_VIRTUES: Mapping[School, Virtue] = {
    "earth": "strength",
    "fire": "courage",
    "wind": "cunning",
    "water": "beauty",
    "void": "wisdom",
}

_PLAIN = Sword()


class Carried(NamedTuple):
    """A sword as it counts now. Its `benefits` hold the Blade, Handle, Curse and the rest."""

    id: str
    quality: Quality
    slots: int
    benefits: Sword

    @property
    def dice(self) -> int:
        return DICE[self.quality]


def slots_used(sword: Sword) -> int:
    reputation = sword.reputation_rank if sword.reputation else 0
    return sword.blade + sword.handle + sword.cursed + bool(sword.legend) + reputation


def _within(sword: Sword, slots: int) -> Sword:
    """The Clan Sword in a lesser Executioner's hands, who wakes only some of its benefits."""
    while slots_used(sword) > slots:
        if sword.reputation and sword.reputation_rank > 1:
            sword = replace(sword, reputation_rank=min(slots, sword.reputation_rank - 1))
        elif sword.reputation:
            sword = replace(sword, reputation="")
        elif sword.legend:
            sword = replace(sword, legend=None)
        else:
            key = next(key for key in ("handle", "blade", "cursed") if getattr(sword, key))
            fewer: dict[str, Any] = {key: min(slots, getattr(sword, key) - 1)}
            sword = replace(sword, **fewer)
    return sword


def issued_quality(world: World, samurai: Samurai) -> Quality:
    """The quality of whatever the sheet doesn't list."""
    clan = world.clans.get(samurai.clan or "")
    if clan is None:
        return "poor"
    return "good" if acting_daimyo(clan) == "clever" else "normal"


def item_quality(world: World, samurai: Samurai, item: str) -> Quality:
    """The quality of a piece of equipment, whether listed on the sheet or issued by the Daimyo."""
    if not (found := matches(item, samurai.equipment)):
        return issued_quality(world, samurai)
    listed = samurai.equipment[found[0]]
    return "good" if is_made_good(world, samurai, listed) else listed


def is_made_good(world: World, samurai: Samurai, listed: str) -> bool:
    """Whether a Clever Daimyo raises a thing that the sheet lists at this quality."""
    return listed == "normal" and issued_quality(world, samurai) == "good"


def is_issued(world: World, samurai: Samurai, item: str) -> bool:
    """Whether an item owes its die to a Clever Daimyo, not to the sheet."""
    listed = [samurai.equipment[key] for key in matches(item, samurai.equipment)]
    return issued_quality(world, samurai) == "good" and listed[:1] in ([], ["normal"])


def own_quality(name: str, sword: Sword) -> Quality:
    return sword.quality or ("exquisite" if name == ANCIENT_SWORD else "normal")


def all_swords(world: World, id: str) -> dict[str, Carried]:
    """Every sword that is a samurai's, broken or not, with the katana that all are issued."""
    samurai = world.samurai[id]
    issued = issued_quality(world, samurai)
    swords = {KATANA: Carried(KATANA, issued, slots=0, benefits=_PLAIN)}
    if samurai.advantage == ANCIENT_SWORD:
        swords[ANCIENT_SWORD] = Carried(ANCIENT_SWORD, "exquisite", slots=3, benefits=_PLAIN)
    for name, sword in samurai.swords.items():
        quality = own_quality(name, sword)
        counts_as = issued if quality == "normal" and issued == "good" else quality
        swords[name] = Carried(name, counts_as, slots=DICE[quality], benefits=sword)
    clan = samurai.clan or ""
    if samurai.giri == "kaishaku" and clan in world.clans and senior(world, clan, "kaishaku") == id:
        rank = samurai.giri_rank
        benefits = _within(world.clans[clan].sword, rank)
        swords[CLAN_SWORD] = Carried(
            CLAN_SWORD, BY_DICE[min(rank, 3)], slots=rank, benefits=benefits
        )
    return swords


def carried(world: World, id: str) -> dict[str, Carried]:
    """The swords that a samurai can draw. The bearer of a Cursed sword carries no other."""
    whole = {name: s for name, s in all_swords(world, id).items() if not s.benefits.broken}
    cursed = next((name for name, s in whole.items() if s.benefits.cursed), None)
    return whole if cursed is None else {cursed: whole[cursed]}


def wielded(world: World, id: str, name: str | None = None) -> Carried | None:
    """The sword named, or else the best. None if all are broken."""
    swords = carried(world, id)
    if name is not None:
        return swords[choose(name, swords, "sword in hand called")]
    return max(
        swords.values(), key=lambda s: (s.dice, slots_used(s.benefits), s.slots), default=None
    )


def with_sword(world: World, id: str, name: str, sword: Sword) -> World:
    samurai = world.samurai[id]
    if name == CLAN_SWORD and samurai.clan and name not in samurai.swords:
        return world.edit_clan(samurai.clan, sword=sword)
    return world.edit_samurai(id, swords={**samurai.swords, name: sword})


def break_sword(world: World, id: str, sword: Carried) -> World:
    return with_sword(world, id, sword.id, replace(sword.benefits, broken=True))


def advantages(world: World, id: str) -> list[str]:
    """A samurai's own Advantage, and the Legend of each sword carried."""
    samurai = world.samurai[id]
    own = [samurai.advantage] if samurai.advantage else []
    if not samurai.swords and samurai.giri != "kaishaku":
        return own
    legends = [s.benefits.legend for s in carried(world, id).values() if s.benefits.legend]
    return list(dict.fromkeys(own + legends))


def curse_honor(world: World, id: str) -> int:
    """The Honor that a samurai's Cursed sword brings the pool as a game night begins."""
    return sum(sword.benefits.cursed for sword in carried(world, id).values())


def school_dice(samurai: Samurai, school: School) -> int:
    return min(samurai.schools.get(school, 0), samurai.rank(SCHOOL_VIRTUES[school]))


def best_school(samurai: Samurai) -> School | None:
    studied = [school for school, rank in samurai.schools.items() if rank]
    return max(studied, key=lambda school: school_dice(samurai, school), default=None)


def edge_dice(world: World, mine: School | None, theirs: School | None) -> int:
    """The dice that one school gains in a duel against another."""
    if mine is None or theirs is None:
        return 0
    beaten = world.house_rules.school_edges.get(mine, ())
    has_edge = theirs == beaten if isinstance(beaten, str) else theirs in beaten
    return world.house_rules.school_edge_dice if has_edge else 0
