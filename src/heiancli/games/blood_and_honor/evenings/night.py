"""A game night: who is at the table, its scenes, and its flashbacks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

from heiancli.core.errors import Forbidden
from heiancli.core.move import MoveKind, Outcome, Table, nobody
from heiancli.core.names import both, matches, plural, with_full_stop
from heiancli.core.parameters import PERSON, Input, in_state
from heiancli.core.parts import Part, bookkeeping, display, story, tale, view, words
from heiancli.core.report import Line, Report
from heiancli.core.results import Result
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters import facts, gear, players
from heiancli.games.blood_and_honor.characters.actors import Text, Who, the_actor, with_samurai_id
from heiancli.games.blood_and_honor.characters.scopes import close
from heiancli.games.blood_and_honor.clans.officers import living, which_samurai
from heiancli.games.blood_and_honor.evenings.results import Attendance, Flashback, NightBegun
from heiancli.games.blood_and_honor.honor import pool as honor
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.scopes import Until
from heiancli.games.blood_and_honor.risks.open_risk import opened

FLASHBACK_COST = 1

Title = Annotated[str, Input("For the chronicle.", word="TEXT", text=True)]


def titled(title: str) -> dict[str, str]:
    return {"title": title} if title else {}


def _named(world: World, lists: Sequence[str]) -> Iterator[str]:
    """Names may be separated by commas, or by spaces where that leaves no doubt."""
    for name in (name.strip() for each in lists for name in each.split(",")):
        words = name.split()
        several = all(matches(word, world.samurai) for word in words)
        for word in words if several and not matches(name, world.samurai) else [name]:
            yield which_samurai(world, word)


def attendance(world: World) -> Attendance:
    absent = [id for id, samurai in world.samurai.items() if samurai.absent]
    return Attendance(honor=honor.levels(world), present=players.present(world), absent=absent)


def _refills(world: World) -> bool:
    return world.house_rules.honor_each_night == "refill"


def _seated(world: World, id: str, sign: int = 1) -> tuple[World, list[Part]]:
    """Adds to the pool what one samurai brings to a night. A `sign` of -1 takes it back."""
    samurai = world.samurai[id]
    if samurai.clan is None or samurai.dead:
        return world, []
    if _refills(world) and players.is_played(world, id):
        world = honor.change(world, samurai.clan, sign * players.HONOR_RANK)
    if not (points := gear.curse_honor(world, id)):
        return world, []
    told = f"{world.name_of(id)}'s cursed sword brings {points} Honor."
    part = bookkeeping(told, id, known_to="private")
    return honor.change(world, samurai.clan, sign * points), [part]


def end_scene(world: World, scope: Until, table: Table) -> tuple[World, list[Part]]:
    """Closes the scene, or something longer, and tells the Narrator what ends with it."""
    if any(risk and risk.purpose for risk in (world.staged, world.risk)):
        message = "A risk of war or espionage has been begun, and is not yet counted."
        table.refuse("risk-pending", message, Step("See what it waits for", "next"))
    lapsing = lapses(world)
    # Any of these may have been secret.
    told = [display([Line(f"That ends {lapsing}.")], known_to="narrator")] if lapsing else []
    return close(world, scope), told


def lapses(world: World) -> str:
    """What the end of the scene would cut short."""
    now = opened(world) if world.risk else None
    left = sum(map(now.left, range(len(now.sides)))) if now else 0
    is_open = now and not now.risk.done and (left or not (now.risk.told or now.begun))
    lapsing = {
        "the open risk" + f", with {plural(left, 'wager')} unspent" * bool(left): is_open,
        "the risk not yet thrown": world.staged,
        "the fight": world.mass_murder or world.muster,
        "the survey": any(clan.survey for clan in world.clans.values()),
    }
    return both(what for what, there in lapsing.items() if there)


class BeginNight(NamedTuple):
    """Everyone is taken to be there, unless `present` or `absent` says otherwise."""

    title: Title = ""
    present: Annotated[
        tuple[str, ...], Input("Who is here, if not everyone. May be a list.", word="WHO"), PERSON
    ] = ()
    absent: Annotated[
        tuple[str, ...], Input("Who is away. May be a list.", word="WHO"), PERSON
    ] = ()


def _resolve_night(world: World, action: BeginNight) -> BeginNight:
    present, absent = (tuple(_named(world, names)) for names in (action.present, action.absent))
    return action._replace(present=present, absent=absent)


def _pools(world: World) -> Report:
    pools = [f"{world.clan_name(id)} {points}" for id, points in honor.levels(world).items()]
    label = "Honor, filled anew" if _refills(world) else "Honor"
    return [Line(f"{label}: {', '.join(pools)}.")] if pools else []


def begin(world: World, action: BeginNight, table: Table) -> Outcome[World, NightBegun]:
    title, away = action.title.strip(), set(action.absent)
    if action.present:
        away |= set(players.played(world)) - set(action.present)
    after, ended = end_scene(world, Until.NIGHT, table)
    after = replace(after, night=world.night + 1)
    if _refills(world):
        for clan in filter(None, (world.samurai[id].clan for id in players.played(world))):
            after = after.edit_clan(clan, honor=0)
    named = f", {title}," if title else ""
    parts = [
        bookkeeping(f"Night {after.night}{named} begins, and the uses of a night are refilled."),
        tale(title, tag="night"),
        *ended,
    ]
    for id in world.samurai:
        if id in away:
            after = after.edit_samurai(id, absent=True)
        else:
            after, told = _seated(after, id)
            parts += told
    seated = attendance(after)
    if away:
        names = both(map(world.name_of, seated.absent))
        parts.append(display([Line(f"Away tonight: {names}.")], *seated.absent))
    given = {**titled(title), **({"absent": seated.absent} if away else {})}
    result = NightBegun(night=after.night, attendance=seated)
    return Outcome(after, [*parts, view(_pools)], result, given=given)


NIGHT = MoveKind(
    "night",
    BeginNight,
    begin,
    resolve=_resolve_night,
    about=nobody,
    made_by="narrator",
    known_to="all",
    details="all",
)


class Arrive(NamedTuple):
    who: Annotated[
        str,
        Input("A samurai who was away.", word="WHO", argument=True),
        in_state(World, lambda world: {id: s for id, s in world.samurai.items() if s.absent}),
    ]


def arrive(world: World, action: Arrive, table: Table) -> Outcome[World, Attendance]:
    id = living(world, action.who)
    if not world.samurai[id].absent:
        raise Forbidden(f"{world.name_of(id)} is at the table already.", "not-absent")
    after, told = _seated(world.edit_samurai(id, absent=False), id)
    parts = [bookkeeping(f"{world.name_of(id)} arrives."), *told, *honor.changes(world, after)]
    return Outcome(after, parts, attendance(after), given={"who": id})


ARRIVE = MoveKind(
    "night arrive",
    Arrive,
    arrive,
    resolve=with_samurai_id,
    about=the_actor,
    made_by="narrator",
    known_to="all",
    details="all",
)


class BeAway(NamedTuple):
    who: Annotated[
        str, Input("Who is away. May be a list.", word="WHO", argument=True, text=True), PERSON
    ]


def _resolve_away(world: World, action: BeAway) -> BeAway:
    return BeAway(",".join(dict.fromkeys(_named(world, [action.who]))))


def away(world: World, action: BeAway, table: Table) -> Outcome[World, Attendance]:
    after, ids = world, list(_named(world, [action.who]))
    for id in ids:
        if after.samurai[living(world, id)].absent:
            raise Forbidden(f"{world.name_of(id)} is away already.", "absent")
        after = _seated(after, id, sign=-1)[0].edit_samurai(id, absent=True)
    said = bookkeeping(f"Away tonight: {both(map(world.name_of, ids))}.")
    return Outcome(
        after, [said, *honor.changes(world, after)], attendance(after), given={"absent": ids}
    )


AWAY = MoveKind(
    "night away",
    BeAway,
    away,
    resolve=_resolve_away,
    about=lambda world, action: list(_named(world, [action.who])),
    made_by="narrator",
    known_to="all",
    details="all",
)


class BeginScene(NamedTuple):
    title: Title = ""


def scene(world: World, action: BeginScene, table: Table) -> Outcome[World, Result]:
    title = action.title.strip()
    said = f"A new scene begins: {with_full_stop(title)}" if title else "A new scene begins."
    after, ended = end_scene(world, Until.SCENE, table)
    parts = [bookkeeping(said), tale(title, tag="scene"), *ended]
    return Outcome(after, parts, Result(), given=titled(title))


SCENE = MoveKind(
    "night scene",
    BeginScene,
    scene,
    about=nobody,
    made_by="narrator",
    known_to="all",
    details="all",
)


class CallFlashback(NamedTuple):
    who: Who
    text: Text
    others: Annotated[
        tuple[str, ...],
        Input("Another samurai in it, for 1 Honor.", word="WHO", name="with"),
        PERSON,
    ] = ()


def _resolve_flashback(world: World, action: CallFlashback) -> CallFlashback:
    return with_samurai_id(world, action)._replace(others=tuple(_named(world, action.others)))


def flashback(world: World, action: CallFlashback, table: Table) -> Outcome[World, Flashback]:
    """A flashback only interrupts the scene, so it ends nothing."""
    cast, name = list(dict.fromkeys([action.who, *action.others])), world.name_of(action.who)
    after = facts.add(world, action.text, name, "flashback")
    for id in cast:
        after = honor.pay(after, honor.pool_of(world, id), FLASHBACK_COST, table)
    joined = f", with {both(map(world.name_of, cast[1:]))}" if cast[1:] else ""
    parts = [
        story(f"{name} calls a flashback{joined}.", *cast),
        *honor.changes(world, after),
        words(action.text.strip(), tag="fact")._replace(shown=()),
    ]
    result = Flashback(cast=cast, honor=honor.levels(after))
    return Outcome(after, parts, result, given={"who": action.who})


FLASHBACK = MoveKind(
    "night flashback",
    CallFlashback,
    flashback,
    resolve=_resolve_flashback,
    about=the_actor,
    made_by="owner",
    known_to="all",
    details="all",
)
