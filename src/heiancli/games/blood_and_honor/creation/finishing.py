"""Makes a samurai's remaining choices, to the same end as if all were made at once."""

from dataclasses import replace
from typing import Literal

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.game import Newcomer
from heiancli.core.move import Outcome, Table
from heiancli.core.names import both
from heiancli.core.notes import lines_of
from heiancli.core.parts import bookkeeping
from heiancli.core.steps import Option
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES, Virtue
from heiancli.games.blood_and_honor.characters.players import HONOR_RANK
from heiancli.games.blood_and_honor.characters.unfinished import blanks
from heiancli.games.blood_and_honor.characters.virtue_spread import SPREAD, ranks_of
from heiancli.games.blood_and_honor.creation import by_chance, steps, virtues
from heiancli.games.blood_and_honor.creation.lore import meaning_of
from heiancli.games.blood_and_honor.creation.recruit import Recruit
from heiancli.games.blood_and_honor.creation.results import SamuraiMade
from heiancli.games.blood_and_honor.creation.samurai import chosen_aspects, made, placed, plainly
from heiancli.games.blood_and_honor.creation.virtues import ADJUSTING, Ranks
from heiancli.games.blood_and_honor.honor import pool as honor
from heiancli.games.blood_and_honor.model import Samurai, World

_CHOICES = ("name", "meaning", "known_as", "clan", "giri", "advantage", "oath", "ancestor")


def finish(
    world: World, roster: str, newcomer: Newcomer, table: Table
) -> Outcome[World, SamuraiMade]:
    if roster == "clans":
        remedy = steps.finish_clan(world, newcomer.id)
        raise WrongCall("A clan has choices of its own to finish.", remedy=remedy)
    id, given = newcomer.id, plainly(newcomer.choices)
    old, name = world.samurai[id], newcomer.name or world.name_of(newcomer.id)
    if old.dead:
        raise Forbidden(f"{name} is dead, and has nothing left to choose.", "dead")
    if given == Recruit() and not newcomer.random and not newcomer.name:
        if not (missing := blanks(old)):
            raise WrongCall(f"{name} is finished already, and no new choice is given.")
        message = f"{name} has yet to choose {both(missing)}."
        raise WrongCall(message, remedy=steps.finish_samurai(world, id))
    recruit = placed(world, _merged(world, old, given), table)
    stands = _virtues_stand(old, given, recruit)
    recruit = _as_assigned(world, old, given, recruit, stands)
    if newcomer.random:
        recruit = _by_chance(world, recruit, stands, table)
        stands = stands and _virtues_stand(old, given, recruit)
    if recruit.virtues and not old.virtues and not (recruit.npc or recruit.yowamushi):
        recruit = _reopened(world, given, recruit)
    new = _finished(world, replace(old, name=newcomer.name or old.name), recruit, stands)
    if newcomer.random and new.role != "samurai":
        new = replace(new, truths=by_chance.three_things(world, new, table.chance))
    if replaced := _replaced(old, new, given):
        table.warn(f"This replaces {name}'s {both(replaced)}.")
    after = world.with_samurai(id, new)
    if (old.clan, old.role) != (new.clan, new.role):
        for sheet, points in ((old, -HONOR_RANK), (new, HONOR_RANK)):
            if sheet.clan and sheet.role == "samurai":
                after = honor.change(after, sheet.clan, points)
    summary = f"{name} takes shape." if blanks(new) else f"{name} is ready to play."
    return made(world, after, id, bookkeeping(summary), {"who": id})


def _by_chance(world: World, recruit: Recruit, stands: bool, table: Table) -> Recruit:
    if not stands or ranks_of(recruit.virtues) == SPREAD:
        return by_chance.complete(world, recruit, table.chance)
    # Age or a hand has moved these ranks, so chance works from a plain spread.
    plain = replace(recruit, virtues=virtues.ranked(VIRTUES))
    return replace(by_chance.complete(world, plain, table.chance), virtues=recruit.virtues)


def _merged(world: World, old: Samurai, given: Recruit) -> Recruit:
    """The choices on the sheet, under those given now."""
    advantage = given.advantage or old.advantage
    same = advantage == old.advantage
    placing = given.ronin or given.replaces
    free = by_chance.free_aspects(world, old.clan)
    had = tuple(aspect for aspect in old.aspects if aspect not in free)
    whole = len({*given.aspects} - {*free}) >= by_chance.CHOSEN_ASPECTS <= len(had)
    return replace(
        given,
        clan=given.clan or (None if placing else old.clan),
        giri=given.giri or (None if placing else old.giri),
        ronin=given.ronin or not (old.clan or given.clan or given.giri or given.replaces),
        npc=given.npc or old.role == "npc",
        yowamushi=given.yowamushi or (old.role == "yowamushi" and not given.npc),
        aspects=given.aspects if whole else (*had, *given.aspects),
        advantage=advantage,
        oath=given.oath or (old.oath if same and advantage == "blood-oath" else ""),
        ancestor=given.ancestor or (old.ancestor if advantage == "personal-ancestor" else None),
        reputation=given.reputation or next(iter(old.reputations), ""),
    )


def _virtues_stand(old: Samurai, given: Recruit, recruit: Recruit) -> bool:
    """Whether nothing that is chosen now bears on the ranks."""
    switched = recruit.advantage != old.advantage and {recruit.advantage, old.advantage} & {
        *ADJUSTING
    }
    chosen = given.virtues or given.raises or given.lowers or old.adjusts
    return len(old.virtues) == len(VIRTUES) and not (chosen or switched or recruit.clan != old.clan)


def _as_assigned(
    world: World, old: Samurai, given: Recruit, recruit: Recruit, stands: bool
) -> Recruit:
    """The recruit with the ranks that the player assigned, before any +1."""
    spread, adjusts = old.virtues, None if old.adjusts == "undecided" else old.adjusts
    applied = None if old.adjusts else old.advantage
    found = virtues.origins(old.virtues, virtues.revered_by(world, old.clan), applied)
    if old.role == "samurai" and found and (stands or len(found) == 1):
        spread, adjusts = found[0][0], found[0][1] or adjusts
    elif old.role == "samurai" and found and len(given.virtues) < len(VIRTUES):
        again = Option("Give all six again", "ranking", "VIRTUES")
        raise WrongCall("The sheet doesn't show which Virtue its Advantage moved.", remedy=again)
    if recruit.advantage != old.advantage:
        adjusts = None
    return replace(
        recruit,
        virtues={**spread, **given.virtues},
        raises=given.raises or (adjusts if recruit.advantage == "outsider" else None),
        lowers=given.lowers or (adjusts if recruit.advantage == "blessed-virtue" else None),
    )


def _reopened(world: World, given: Recruit, recruit: Recruit) -> Recruit:
    """Less the earlier choices that the Virtues, now known, rule out."""
    revered = virtues.revered_by(world, recruit.clan)
    ranks = virtues.at_best(world, recruit.clan, virtues.with_clan_bonus(recruit.virtues, revered))
    if recruit.advantage == "blessed-virtue" and not (given.advantage or virtues.may_lower(ranks)):
        return replace(recruit, advantage=None, lowers=None)
    return replace(
        recruit,
        raises=recruit.raises
        if recruit.raises in virtues.may_raise(ranks, revered)
        else given.raises,
        lowers=recruit.lowers if recruit.lowers in virtues.may_lower(ranks) else given.lowers,
    )


def _rolled(world: World, recruit: Recruit) -> tuple[Ranks, Virtue | Literal["undecided"] | None]:
    """The ranks, and the Advantage's change to them if that must wait."""
    if (
        recruit.virtues
        and recruit.advantage in ADJUSTING
        and not (recruit.raises or recruit.lowers)
    ):
        ranks = virtues.with_clan_bonus(recruit.virtues, virtues.revered_by(world, recruit.clan))
        hoped = virtues.at_best(world, recruit.clan, ranks)
        if recruit.advantage == "outsider" or virtues.may_lower(hoped):
            return ranks, "undecided"
    return virtues.as_rolled(world, recruit)


def _finished(world: World, old: Samurai, recruit: Recruit, virtues_stand: bool) -> Samurai:
    new = replace(old, virtues=recruit.virtues, aspects=tuple(dict.fromkeys(recruit.aspects)))
    if recruit.npc or recruit.yowamushi:
        new = replace(new, role="yowamushi" if recruit.yowamushi else "npc", adjusts=None)
    else:
        ranks, adjusts = (old.virtues, None) if virtues_stand else _rolled(world, recruit)
        # Aspects that were learned since aren't held to the rules of creation.
        learned = {*old.aspects} - {*by_chance.free_aspects(world, old.clan)}
        stand = old.aspects and {*recruit.aspects} == learned and recruit.clan == old.clan
        stand = stand and "bonus-aspect" not in {old.advantage} - {recruit.advantage}
        taught = learned if recruit.clan == old.clan and old.advantage != "bonus-aspect" else ()
        aspects = old.aspects if stand else chosen_aspects(world, recruit, taught)
        new = replace(new, virtues=ranks, adjusts=adjusts, aspects=aspects)
    giri_rank = old.giri_rank
    if recruit.advantage == "insight":
        giri_rank = max(2, giri_rank)
    elif old.advantage == "insight":
        giri_rank = max(1, giri_rank - 1)
    reputations = old.reputations
    if recruit.reputation and recruit.reputation not in reputations:
        (_, rank), *others = reputations.items() or [("", 1)]
        reputations = {recruit.reputation: rank, **dict(others)}
    same = recruit.advantage == old.advantage
    return replace(
        new,
        meaning=recruit.meaning or old.meaning or meaning_of(old.name, "names"),
        known_as=recruit.known_as or old.known_as,
        clan=recruit.clan,
        giri=recruit.giri,
        giri_rank=giri_rank,
        advantage=recruit.advantage,
        # A sword's Legend may have lent the Advantage that these belong to.
        oath=recruit.oath or (old.oath if same else ""),
        ancestor=recruit.ancestor or (old.ancestor if same else None),
        reputations=reputations,
        truths=(*old.truths, *recruit.truths),
        notes=(*lines_of(old), *lines_of(recruit))
        if old.notes and recruit.notes
        else recruit.notes or old.notes,
        extras={**old.extras, **recruit.extras},
    )


def _replaced(old: Samurai, new: Samurai, given: Recruit) -> list[str]:
    lost = {key: getattr(old, key) and getattr(old, key) != getattr(new, key) for key in _CHOICES}
    lost["virtues"] = (
        given.virtues and len(old.virtues) == len(VIRTUES) and old.virtues != new.virtues
    )
    lost["aspects"] = {*old.aspects} - {*new.aspects}
    lost["reputation"] = old.reputations.keys() - new.reputations.keys()
    return [key for key, gone in lost.items() if gone]
