"""One blow, at the table or in war, and everything that may turn it aside."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from heiancli.core.errors import Forbidden
from heiancli.core.move import Table
from heiancli.core.names import either, plural, possessive
from heiancli.core.parts import Part, bookkeeping, story
from heiancli.games.blood_and_honor.characters import gear
from heiancli.games.blood_and_honor.characters.uses import office
from heiancli.games.blood_and_honor.clans import shares, troops, war_ranks
from heiancli.games.blood_and_honor.clans.officers import clan_of, living, officers, which_samurai
from heiancli.games.blood_and_honor.clans.results import WarRankChange
from heiancli.games.blood_and_honor.honor import pool as honor
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.aftermath import war_rank_parts
from heiancli.games.blood_and_honor.risks.contest import DUELS
from heiancli.games.blood_and_honor.risks.open_risk import Open
from heiancli.games.blood_and_honor.risks.sheet_pools import label_of
from heiancli.games.blood_and_honor.violence import wounds
from heiancli.games.blood_and_honor.violence.weapons import (
    DEATH,
    WORST_INJURY,
    Blow,
    Defence,
    kills,
)


class Harm(NamedTuple):
    """What came of a blow."""

    world: World
    # Whoever suffered it, or whose troops did.
    who: str | None
    effect: Literal["death", "injury", "troops", "none"]
    # Of the Injury, or what the troops have left.
    rank: int | None
    # What everyone sees of it.
    text: str
    war_rank: WarRankChange | None = None
    # The tallies that it moved, each marked with who may know.
    notes: Sequence[Part] = ()

    @property
    def parts(self) -> list[Part]:
        return [story(self.text, known_to="all"), *self.notes]


def _lethal(now: Open, striker: int) -> bool:
    id = now.sheet(striker)
    return kills(now.sides[striker].weapon, gear.advantages(now.world, id) if id else ())


def most_wagers(now: Open, striker: int) -> int:
    """What a side of the open risk may put into an Injury."""
    if _lethal(now, striker):
        return 0
    who, left = now.sides[striker].who, now.left(striker)
    striking = now.world.samurai.get(who or "")
    return min(left, striking.rank("prowess")) if striking else left


def blow_of(now: Open, striker: int, wagers: int) -> Blow:
    side, name, lethal = now.sides[striker], now.labels[striker], _lethal(now, striker)
    if lethal and wagers:
        raise Forbidden(
            f"{possessive(name)} {side.weapon} kills outright. Keep the wagers for facts or Glory.",
            "lethal-blow",
        )
    if side.who and wagers > (prowess := now.world.samurai[side.who].rank("prowess")):
        raise Forbidden(
            f"{name} may put at most {plural(prowess, 'wager')} into an Injury, one for each rank "
            "of Prowess.",
            "over-prowess",
        )
    rank = DEATH if lethal else 1 + wagers
    return Blow(
        rank, lethal, bullet=side.weapon == "firearm", duel=now.risk.kind in DUELS, by=side.who
    )


def bodyguards(world: World, victim: str, blow: Blow) -> list[str]:
    """The Yojimbo who could take a blow: of the victim's clan, and on neither end of it."""
    clan = honor.clan_at_hand(world.samurai[victim])
    serving = officers(world, clan, "yojimbo") if clan else {}
    return [id for id in serving if id not in (victim, blow.by)]


def shields(world: World, victim: str, blow: Blow) -> list[str]:
    """The commanders whose troops could take a blow. None stand in their own commander's way."""
    if blow.duel or world.samurai[victim].quest == "away":
        return []
    return [id for id in troops.shields(world, victim) if id != blow.by]


def landing(world: World, victim: str, blow: Blow, guard: str | None = None) -> tuple[str, int]:
    """Who bears a blow that no troops stop, and the rank that it comes to."""
    if guard is not None:
        return guard, max(0, blow.rank - world.samurai[guard].giri_rank)
    return victim, blow.rank + (wounds.worst(world, victim) if blow.deepens else 0)


def fatal(world: World, victim: str, rank: int) -> bool:
    return rank >= DEATH and not wounds.sworn(world, victim)


def suffer(world: World, victim: str, blow: Blow, defence: Defence, table: Table) -> Harm:
    shielded = defence.troops or defence.shielded_by is not None
    if blow.bullet and defence._replace(oath_ended=False) != Defence():
        raise Forbidden("Nothing turns a bullet: no Honor, no shield. Leave that out.", "firearm")
    if defence.honor and (defence.sumo or shielded):
        raise Forbidden("A blow that is turned aside kills nobody. Keep the Honor.", "not-dying")
    if defence.sumo and shielded:
        raise Forbidden("One defence is enough: Sumo training, or troops.", "two-defences")
    guard = (
        None
        if defence.taken_by is None
        else _bodyguard(world, victim, blow, defence.taken_by, table)
    )
    bearer, rank = landing(world, victim, blow, guard)
    if defence.sumo:
        harm = _shrug_off(world, bearer, blow, table)
    elif shielded:
        harm = _shielded(world, bearer, blow, defence.shielded_by)
    else:
        if old := rank - blow.rank if guard is None else 0:
            world = wounds.without(world, victim, old)
        harm = _wound(world, bearer, blow._replace(rank=rank, deepens=bool(old)), defence, table)
    if guard is None:
        return harm
    lead = f"{world.name_of(guard)} takes the blow for {world.name_of(victim)}."
    return harm._replace(text=f"{lead} {harm.text}")


def _bodyguard(world: World, victim: str, blow: Blow, word: str, table: Table) -> str:
    id, name = living(world, word), world.name_of(victim)
    is_between = id not in (victim, blow.by) and office(world.samurai[id]) == "yojimbo"
    if id not in bodyguards(world, victim, blow) and is_between:
        message = f"A Yojimbo takes a blow only for one of their own clan, and {name} is not."
        table.refuse("not-entitled", message)
    elif id not in bodyguards(world, victim, blow):
        raise Forbidden(
            f"{world.name_of(id)} can't take that blow. It needs a Yojimbo of "
            f"{name}'s clan, who neither strikes nor is struck.",
            "not-entitled",
        )
    return id


def _shrug_off(world: World, victim: str, blow: Blow, table: Table) -> Harm:
    if blow.lethal:
        raise Forbidden("Sumo training is no help against a killing weapon.", "lethal-blow")
    honor.require_at_home(world, victim)
    world = shares.spend(world, clan_of(world, victim), "sumo", 1, table)
    return Harm(
        world,
        who=victim,
        effect="none",
        rank=None,
        text=f"{world.name_of(victim)} shrugs off the blow.",
    )


def _shielded(world: World, victim: str, blow: Blow, word: str | None) -> Harm:
    name = world.name_of(victim)
    if blow.duel:
        raise Forbidden("Troops take no part in a duel. Choose another defence.", "no-troops")
    if not (commanders := shields(world, victim, blow)):
        raise Forbidden(
            f"No troops stand by {name}. Ashigaru shield their General, and Guardsmen anyone of "
            "the clan.",
            "no-troops",
        )
    commander = commanders[0] if word is None else which_samurai(world, word)
    if commander not in commanders:
        could = either(label_of(world, id, troops=True) for id in commanders)
        raise Forbidden(f"Only {could} can shield {name}.", "no-troops")
    harm = lose_rank(world, commander)
    return harm._replace(text=f"{name} is shielded. {harm.text}")


def lose_rank(world: World, commander: str) -> Harm:
    world = troops.lose_ranks(world, commander)
    rank = troops.fighting_rank(world, commander)
    fate = f"{label_of(world, commander, True)} {'lose men' if rank else 'are wiped out'}."
    left = (
        [bookkeeping(f"They drop to rank {rank}.", commander, known_to="private")] if rank else []
    )
    return Harm(world, who=commander, effect="troops", rank=rank, text=fate, notes=left)


def _wound(world: World, victim: str, blow: Blow, defence: Defence, table: Table) -> Harm:
    name, rank = world.name_of(victim), blow.rank
    bound = wounds.sworn(world, victim) and not defence.oath_ended
    if defence.honor and (rank < DEATH or bound):
        raise Forbidden(f"This blow won't kill {name}. Keep the Honor.", "not-dying")
    if defence.honor and defence.oath_ended and wounds.sworn(world, victim):
        raise Forbidden("No Honor buys off the death that ends a Blood Oath.", "oath-ended")
    if not rank:
        return Harm(world, who=victim, effect="none", rank=None, text=f"{name} is unhurt.")
    if rank < DEATH:
        deepened = f"{possessive(name)} Injury deepens to rank {rank}."
        text = deepened if blow.deepens else f"{name} takes a rank {rank} Injury."
        return Harm(
            world=wounds.injure(world, victim, rank),
            who=victim,
            effect="injury",
            rank=rank,
            text=text,
        )
    if defence.honor or bound:
        paid = world if bound else honor.spend(world, victim, 1, table)
        saviour = "The Blood Oath" if bound else "Honor"
        told = f"{saviour} turns {possessive(name)} death into a rank 5 Injury."
        hurt = wounds.injure(paid, victim, WORST_INJURY)
        return Harm(
            world=hurt,
            who=victim,
            effect="injury",
            rank=WORST_INJURY,
            text=told,
            notes=honor.changes(world, paid),
        )
    world = wounds.kill(world, victim, fated=True)
    world, shift = war_ranks.after_killing(world, blow.by, victim) if blow.by else (world, None)
    moved = shift.result if shift else None
    return Harm(
        world,
        who=victim,
        effect="death",
        rank=None,
        text=f"{name} dies.",
        war_rank=moved,
        notes=war_rank_parts(shift),
    )
