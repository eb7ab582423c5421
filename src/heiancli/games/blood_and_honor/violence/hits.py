"""The moves that land a blow: the victor's choice after a fight, and the Narrator's word."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from heiancli.core.action import PLAYER
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.names import both
from heiancli.core.parts import Part, bookkeeping, display, story, tale
from heiancli.core.report import Hints, Line, Span
from heiancli.core.results import Result
from heiancli.core.steps import UNDO, Step
from heiancli.games.blood_and_honor.characters.actors import the_actor
from heiancli.games.blood_and_honor.clans.officers import living, which_samurai
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks import fight_order as order
from heiancli.games.blood_and_honor.risks import steps
from heiancli.games.blood_and_honor.risks.contest import BLOWS
from heiancli.games.blood_and_honor.risks.open_risk import Open, opened
from heiancli.games.blood_and_honor.risks.spending import (
    everyone,
    pay_wagers,
    risk_kind,
    the_victor,
)
from heiancli.games.blood_and_honor.violence import defences, wounds
from heiancli.games.blood_and_honor.violence.blows import Harm, blow_of, lose_rank, suffer
from heiancli.games.blood_and_honor.violence.results import BlowLanded, CutDown
from heiancli.games.blood_and_honor.violence.weapons import DEATH, Blow, Defence, kills


class Hit(NamedTuple):
    who: str
    wagers: Annotated[int, PLAYER] = 0
    defence: Annotated[Defence, PLAYER] = Defence()
    # The word for an open defence, in place of `defence`.
    named: Annotated[str | None, PLAYER] = None
    # The Narrator's ruling, in place of what the weapon would do.
    rank: int | None = None


def _landed(
    harm: Harm, given: Mapping[str, object], after: Sequence[Part] = ()
) -> Outcome[World, BlowLanded]:
    told, *notes = harm.parts
    told = told._replace(
        shown=[Line(Span(told.text, "bad" if harm.effect == "death" else "strong"))]
    )
    result = BlowLanded(who=harm.who, effect=harm.effect, rank=harm.rank, war_rank=harm.war_rank)
    stated = {key: value for key, value in given.items() if value}
    return Outcome(harm.world, [told, *notes, *after], result, given=stated)


def _with_ids(world: World, defence: Defence) -> Defence:
    guard, commander = (
        word and which_samurai(world, word) for word in (defence.taken_by, defence.shielded_by)
    )
    return defence._replace(taken_by=guard, shielded_by=commander)


def _exchange(world: World) -> Open:
    now = opened(world)
    if now.risk.kind not in BLOWS or len(now.sides) != 2:
        other = Step("For other harm", "strike injure", ["WHO", "RANK"])
        raise Forbidden("The open risk is no exchange of blows.", "wrong-risk", other)
    return now


def _what_next(world: World) -> list[Part]:
    now = opened(world)
    if now.risk.kind != "melee" or world.mass_murder is None:
        return [steps.NEXT]
    return [*([] if now.turn is None else [steps.NEXT]), order.NEXT_STRIKE]


def hit(world: World, action: Hit, table: Table) -> Outcome[World, BlowLanded]:
    word, wagers, defence, named, rank = action
    now = _exchange(world)
    target = now.find(word)
    side, name = now.sides[target], now.labels[target]
    if side.struck:
        table.refuse("already-struck", f"{name} has been hit in this risk already.")
    elif now.risk.missed:
        table.refuse("already-told", "It has been said that nobody is hit.", UNDO)
    if named is not None and defence != Defence():
        raise WrongCall("The defence is given in two ways. Keep one.")
    if rank and wagers:
        raise WrongCall("The Injury's rank is given in two ways. Keep the rank or the wagers.")
    blow = blow_of(now, 1 - target, wagers)
    blow = blow._replace(rank=rank, lethal=False) if rank else blow
    world = pay_wagers(now, 1 - target, wagers, table).edit(target, struck=True).world
    if (id := now.sheet(target)) is not None:
        id = living(world, id)
        defence = defence if named is None else defences.picked(world, id, blow, named)
        harm = suffer(world, id, blow, defence, table)
    elif defence != Defence() or named not in (None, defences.NONE):
        raise WrongCall(f"{name} has no sheet of its own, and so no defences.")
    elif side.who:
        harm = lose_rank(world, side.who)
    elif blow.rank >= DEATH:
        harm = Harm(world, who=None, effect="death", rank=None, text=f"{name} dies.")
    else:
        harm = Harm(
            world,
            who=None,
            effect="injury",
            rank=blow.rank,
            text=f"{name} takes a rank {blow.rank} Injury.",
        )
    harm = harm._replace(world=_in_the_fight(now, target, harm))
    after = _what_next(harm.world)
    unasked = id and named is None and harm.effect == "death" and not defence.oath_ended
    if id and unasked and (spared := next(defences.open_defences(world, id, blow), None)):
        again = Step(
            "And then", "spend hit", [now.references[target]], options={"defence": spared.word}
        )
        again = again._replace(options={"wagers": wagers or None, **again.options})
        ways = Hints([UNDO._replace(label="To live after all"), again])
        after.insert(0, display([ways], known_to="narrator"))
    given = {"who": side.who, "by": now.sides[1 - target].who, "wagers": wagers}
    return _landed(harm, given | defence._asdict(), after)


def _resolve_hit(world: World, action: Hit) -> Hit:
    now = _exchange(world)
    return action._replace(
        who=now.references[now.find(action.who)],
        defence=_with_ids(world, action.defence),
        named=action.named and defences.defence_word(world, action.named),
    )


def who_lands(now: Open, target: int) -> str | None:
    """The one player, if any, who has every choice in a blow.

    The victor says who is hit, the striker chooses its wagers, and the victim the defence.
    """
    won, striker = now.rolled.victor, 1 - target
    if won is None or now.sides[striker].struck:
        return None
    if (victim := now.sheet(target)) is None:
        return now.sides[won].who if won == striker else None
    may_deepen = now.left(striker) and not kills(now.sides[striker].weapon)
    return None if may_deepen else victim


def _may_hit(world: World, action: Hit) -> list[str]:
    now = _exchange(world)
    target = now.find(action.who)
    # A Yojimbo's life, or another commander's troops, are not the victim's to spend.
    others = action.named not in (None, "honor", "sumo", "troops", defences.NONE)
    if others or (action.wagers and now.sheet(target)):
        return []
    return list(filter(None, [who_lands(now, target)]))


HIT = risk_kind("spend hit", Hit, hit, resolve=_resolve_hit, about=everyone, made_by=_may_hit)


class Miss(NamedTuple):
    """Nothing is chosen."""


def miss(world: World, action: Miss, table: Table) -> Outcome[World, Result]:
    now = _exchange(world)
    if any(side.struck for side in now.sides):
        raise Forbidden("A blow has landed in this risk already.", "already-struck")
    world, summary = now.change(missed=True).world, f"Neither {' nor '.join(now.labels)} is hit."
    told = [bookkeeping(summary), tale("No blow lands.")]
    return Outcome(world, [*told, *_what_next(world)], Result())


MISS = risk_kind("spend miss", Miss, miss, about=everyone, made_by=the_victor)


def _in_the_fight(now: Open, target: int, harm: Harm) -> World:
    """Marks a fall in a mass murder. One who tied with the striker still strikes back."""
    world = harm.world
    victim, striker = (order.place_of(now, at) for at in (target, 1 - target))
    if now.risk.kind != "melee" or victim is None or striker is None:
        return world
    if harm.effect == "death" and harm.who is None:
        world = order.edit_fighter(world, victim, down=True)
    hurt, other = (order.fighters(world)[index] for index in (victim, striker))
    level = hurt.initiative == other.initiative and hurt.made == other.made - 1
    if target == 1 and level and hurt.made < hurt.strikes and order.fallen(world, hurt):
        world = order.edit_fighter(world, victim, dying_blow=True)
    return world


class Inflict(NamedTuple):
    who: str
    blow: Blow
    defence: Defence = Defence()


def inflict(world: World, action: Inflict, table: Table) -> Outcome[World, BlowLanded]:
    """Harm that no roll decided: a fall, a fire, seppuku, the end of an oath."""
    id, blow = living(world, action.who), action.blow
    given = {"who": id, "by": blow.by, "rank": 0 if blow.lethal else blow.rank}
    return _landed(suffer(world, id, blow, action.defence, table), given | action.defence._asdict())


def _resolve_harm(world: World, action: Inflict) -> Inflict:
    who, blow = which_samurai(world, action.who), action.blow
    blow = blow._replace(by=blow.by and which_samurai(world, blow.by))
    return Inflict(who, blow, _with_ids(world, action.defence))


INJURE, KILL = (
    MoveKind(
        name,
        Inflict,
        inflict,
        resolve=_resolve_harm,
        about=the_actor,
        made_by="narrator",
        known_to="all",
        details="all",
    )
    for name in ("strike injure", "strike kill")
)


class CutDownAction(NamedTuple):
    who: str
    # The yowamushi who have a sheet, and how many fall in all.
    victims: tuple[str, ...] = ()
    number: int = 1


def yowamushi(world: World, action: CutDownAction, table: Table) -> Outcome[World, CutDown]:
    word, named, count = action
    id = living(world, word)
    victims = list(dict.fromkeys(living(world, each) for each in named))
    name, prowess = world.name_of(id), world.samurai[id].rank("prowess")
    total = max(count, len(victims), 1)
    roll = Step("Roll for it", "strike", [id, "vs", "WHO"])
    if world.samurai[id].role == "yowamushi":
        raise Forbidden(f"{name} is a yowamushi, and only a samurai kills so.", "not-entitled")
    if not prowess:
        message = f"{name} has no Prowess, and so kills nobody at a word."
        raise Forbidden(message, "over-prowess", roll)
    if total > prowess:
        message = f"{name} cuts down at most {prowess} yowamushi, one for each rank of Prowess."
        raise Forbidden(message, "over-prowess", roll)
    for victim in victims:
        if world.samurai[victim].role != "yowamushi":
            roll = roll._replace(arguments=[id, "vs", victim])
            raise Forbidden(f"{world.name_of(victim)} is a named samurai.", "not-yowamushi", roll)
        world = wounds.kill(world, victim, fated=True)
    rest = [f"{total - len(victims)} yowamushi"] if total > len(victims) else []
    summary = f"{name} cuts down {both([*map(world.name_of, victims), *rest])}."
    given = {"who": id, "victims": victims} if victims else {"who": id}
    return Outcome(world, [story(summary)], CutDown(killed=total), given=given)


YOWAMUSHI = MoveKind(
    "strike yowamushi",
    CutDownAction,
    yowamushi,
    resolve=lambda world, action: action._replace(
        who=which_samurai(world, action.who),
        victims=tuple(which_samurai(world, word) for word in action.victims),
    ),
    about=lambda world, action: [action.who, *action.victims],
    # The Narrator says who is there to be cut down.
    made_by="narrator",
    known_to="all",
    details="all",
)
