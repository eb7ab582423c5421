"""Adds a samurai, a ronin or an NPC."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.game import Newcomer
from heiancli.core.move import Outcome, Table
from heiancli.core.names import both, either, slug
from heiancli.core.parts import Part, bookkeeping, view
from heiancli.core.report import Line, Report, Span
from heiancli.core.steps import Option
from heiancli.games.blood_and_honor.catalogues.court import GIRI
from heiancli.games.blood_and_honor.characters.players import HONOR_RANK
from heiancli.games.blood_and_honor.characters.unfinished import blanks
from heiancli.games.blood_and_honor.creation import by_chance, newcomers, steps, virtues
from heiancli.games.blood_and_honor.creation.first_age import begin_life
from heiancli.games.blood_and_honor.creation.lore import meaning_of, unused_name
from heiancli.games.blood_and_honor.creation.recruit import Recruit
from heiancli.games.blood_and_honor.creation.results import (
    SamuraiMade,
)
from heiancli.games.blood_and_honor.honor import pool as honor
from heiancli.games.blood_and_honor.model import Samurai, World
from heiancli.games.blood_and_honor.sheets.samurai import outline

_NEEDS = {
    "raises": "outsider",
    "lowers": "blessed-virtue",
    "oath": "blood-oath",
    "ancestor": "personal-ancestor",
}
_SERVES_NO_CLAN = "With no clan, they have a ronin's poor equipment, which others may tag."


def add(world: World, newcomer: Newcomer, table: Table) -> Outcome[World, SamuraiMade]:
    recruit = placed(world, plainly(newcomer.choices), table)
    taken = [*world.samurai, *world.children, *map(world.name_of, world.samurai)]
    name = newcomer.name or unused_name(table.chance, "names", taken)
    id = newcomer.id or slug(name)
    if id.isdecimal():
        raise WrongCall(f"'{id}' would be read as a number of dice.", remedy=steps.OTHER_ID)
    if newcomer.random:
        recruit = by_chance.complete(world, recruit, table.chance)
    samurai = new_sheet(world, name, recruit)
    if newcomer.random and samurai.role != "samurai":
        samurai = replace(samurai, truths=by_chance.three_things(world, samurai, table.chance))
    after = begin_life(world.with_samurai(id, samurai), id, table)
    if samurai.clan and samurai.role == "samurai":
        after = honor.change(after, samurai.clan, HONOR_RANK)
    summary = f"{name} {_arrival(world, samurai)}"
    summary += f", in place of {world.name_of(recruit.replaces)}." if recruit.replaces else "."
    given = {"who": id} | ({"replaces": recruit.replaces} if recruit.replaces else {})
    return made(world, after, id, bookkeeping(summary, known_to="all"), given)


def made(
    before: World, world: World, id: str, said: Part, given: Mapping[str, str]
) -> Outcome[World, SamuraiMade]:
    def sheet(now: World) -> Report:
        if id not in now.known_samurai:
            return []
        is_poor = now.samurai[id].role != "samurai" and now.samurai[id].clan is None
        return [outline(now, id), *[Line(Span(_SERVES_NO_CLAN, "faint"))] * is_poor]

    def rest(now: World) -> Report:
        missing = blanks(now.samurai[id]) if id in now.samurai else []
        return steps.still_to_choose(missing, lambda: steps.finish_samurai(now, id))

    parts = [said, view(sheet), *honor.changes(before, world), view(rest)]
    result = SamuraiMade(id=id, sheet=world.samurai[id], unfinished=blanks(world.samurai[id]))
    return Outcome(world, parts, result, given=given)


def plainly(recruit: Recruit) -> Recruit:
    """With a ranking read as Virtues, and each `truth` among the `truths`."""
    if recruit.ranking and recruit.virtues:
        raise WrongCall("Give the Virtues as ranks or as a ranking, not both.")
    more = [recruit.truth] if isinstance(recruit.truth, str) else recruit.truth
    return replace(
        recruit,
        virtues=virtues.ranked(recruit.ranking) if recruit.ranking else recruit.virtues,
        ranking=(),
        truths=(*recruit.truths, *filter(None, map(str.strip, more))),
        truth="",
    )


def _arrival(world: World, samurai: Samurai) -> str:
    if samurai.role != "samurai":
        serving = f", in the {world.clan_name(samurai.clan)} clan" if samurai.clan else ""
        return f"enters the story{serving}"
    if samurai.clan is None:
        return "arrives, a ronin"
    office = f" as {GIRI[samurai.giri].name}" if samurai.giri else ""
    return f"joins the {world.clan_name(samurai.clan)}{office}"


def placed(world: World, recruit: Recruit, table: Table) -> Recruit:
    """Settles the clan and the Giri."""
    if recruit.ronin and (recruit.clan or recruit.giri or recruit.replaces):
        raise Forbidden("A ronin has no clan and no Giri. Choose one or the other.", "ronin")
    for field, advantage in _NEEDS.items():
        if getattr(recruit, field) and recruit.advantage != advantage:
            take = Option("Take it", "advantage", advantage)
            raise WrongCall(f"'{field}' belongs to another Advantage.", remedy=take)
    if recruit.replaces:
        gone = world.samurai[recruit.replaces]
        if not gone.dead:
            table.refuse(
                "not-dead",
                f"{world.name_of(recruit.replaces)} is alive. Two may share a Giri, with no "
                "need to replace anyone.",
            )
        return replace(recruit, clan=recruit.clan or gone.clan, giri=recruit.giri or gone.giri)
    if recruit.clan or recruit.ronin or ((recruit.npc or recruit.yowamushi) and not recruit.giri):
        return recruit
    if not world.clans:
        raise WrongCall(
            "There is no clan to join.", remedy=[Option("Serve none", "ronin"), newcomers.FOUND]
        )
    return replace(recruit, clan=next(iter(world.clans)))


def new_sheet(world: World, name: str, recruit: Recruit) -> Samurai:
    ranks, aspects = recruit.virtues, tuple(dict.fromkeys(recruit.aspects))
    adjusts = None if ranks else recruit.raises or recruit.lowers
    if not (recruit.npc or recruit.yowamushi):
        ranks, adjusts = virtues.as_rolled(world, recruit)
        aspects = chosen_aspects(world, recruit)
    return Samurai(
        name=name,
        meaning=recruit.meaning or meaning_of(name, "names"),
        known_as=recruit.known_as,
        role="yowamushi" if recruit.yowamushi else "npc" if recruit.npc else "samurai",
        clan=recruit.clan,
        giri=recruit.giri,
        giri_rank=2 if recruit.advantage == "insight" else 1,
        virtues=ranks,
        aspects=aspects,
        advantage=recruit.advantage,
        adjusts=adjusts,
        oath=recruit.oath,
        ancestor=recruit.ancestor,
        reputations={recruit.reputation: 1} if recruit.reputation else {},
        truths=recruit.truths,
        notes=recruit.notes,
        extras=recruit.extras,
    )


def chosen_aspects(
    world: World, recruit: Recruit, learned: Collection[str] = ()
) -> tuple[str, ...]:
    """Those `learned` in play needn't be the clan's."""
    free = by_chance.free_aspects(world, recruit.clan)
    chosen = [aspect for aspect in dict.fromkeys(recruit.aspects) if aspect not in free]
    bonus = recruit.advantage == "bonus-aspect"
    if len(chosen) > by_chance.CHOSEN_ASPECTS + bonus:
        raise Forbidden(
            f"A new samurai chooses two Aspects, or three with Bonus Aspect, not {len(chosen)}. "
            "Choose fewer.",
            "too-many-aspects",
        )
    offered = world.clans[recruit.clan].aspects if recruit.clan else ()
    foreign = [aspect for aspect in chosen if offered and aspect not in (*offered, *learned)]
    if len(foreign) > bonus:
        raise Forbidden(
            f"The clan doesn't teach {both(foreign)}. Choose from "
            f"{either(aspect for aspect in offered if aspect not in free)}.",
            "not-clan-aspect",
        )
    return (*free, *chosen)
