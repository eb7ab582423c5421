"""The moves that follow a scene's cards: the players' choices, and the resolution."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.names import choose
from heiancli.core.parts import Part, bookkeeping, display, story, tale
from heiancli.core.steps import Option
from heiancli.games.city_of_the_moon.catalogues.book import CHANGES, KINDS, LOWERED, SIDES, one_of
from heiancli.games.city_of_the_moon.court.actions import spoken
from heiancli.games.city_of_the_moon.court.ladies import name_of, other_virtue, relation, standing
from heiancli.games.city_of_the_moon.court.turns import out_of_reach
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes import naming, quick, wording
from heiancli.games.city_of_the_moon.scenes.actions import SPECIAL_USES, Choose, Resolve
from heiancli.games.city_of_the_moon.scenes.moves import scene_given
from heiancli.games.city_of_the_moon.scenes.outcomes import (
    Reading,
    Verdict,
    decliners,
    read,
    settle,
)
from heiancli.games.city_of_the_moon.scenes.pools import pool_cards, pool_size
from heiancli.games.city_of_the_moon.scenes.results import SceneResolved, SceneResult
from heiancli.games.city_of_the_moon.scenes.staging import open_scene
from heiancli.games.city_of_the_moon.scenes.views import ruling_lines, scene_result


def awaits_cards(court: Court, pools: Sequence[Sequence[str]], may_deal: bool) -> bool:
    """Whether these real cards must first be dealt to the open scene. If not, it holds them."""
    scene = open_scene(court)
    if scene.dealt or not may_deal:
        if list(pools) != [pool_cards(scene, side) for side in SIDES]:
            raise WrongCall("These are not the open scene's cards. Leave them out.", "wrong-cards")
        return False
    sizes = [pool_size(court, scene, side) for side in SIDES]
    if sizes != list(map(len, pools)):
        message = "The pools hold {} and {} counters. Give a card for each.".format(*sizes)
        raise WrongCall(message, "wrong-cards")
    return True


def require_type(court: Court, word: str | None) -> None:
    scene = open_scene(court)
    kind = relation(court, scene.active, scene.supporting)
    if word is not None and one_of(word, KINDS, "type of scene") != kind:
        message = f"The open scene is a {kind} scene. Leave the type out."
        raise Forbidden(message, "wrong-relationship")


def _the_pair(court: Court, action: Any) -> list[str]:
    return [court.scene.active, court.scene.supporting] if court.scene else []


def choose_ahead(court: Court, action: Choose, table: Table) -> Outcome[Court, SceneResult]:
    scene = open_scene(court)
    reading, active = read(court, scene), name_of(court, scene.active)
    parts = [bookkeeping(f"{name_of(court, id)} declines her gain.") for id in action.decline]
    scene = replace(scene, declined=decliners(court, scene, action.decline))
    if action.lower is not None:
        if not reading.lowers:
            raise WrongCall("No nemesis has won this scene, so no Virtue is lowered.")
        scene = replace(scene, lower=one_of(action.lower, LOWERED, "Virtue"))
        does = f"spare {active}" if scene.lower == "none" else f"lower {active}'s {scene.lower}"
        parts.append(bookkeeping(f"{name_of(court, scene.supporting)} will {does}."))
    if not parts:
        raise WrongCall("Say what is chosen.", remedy=Option("Pass up a gain", "decline", "WHO"))
    return Outcome(replace(court, scene=scene), parts, scene_result(court, scene))


def _choosers(court: Court, action: Choose | Resolve) -> list[str | None]:
    return [*action.decline, action.lower and open_scene(court).supporting]


CHOOSE = MoveKind(
    "deal choose",
    Choose,
    choose_ahead,
    resolve=naming.choices_with_ids,
    about=_the_pair,
    made_by=lambda court, action: naming.sole_player(court, *_choosers(court, action)),
    known_to="all",
    details="all",
    continues=("scene",),
)


def resolve(court: Court, action: Resolve, table: Table) -> Outcome[Court, SceneResolved]:
    scene = open_scene(court)
    reading, verdict = read(court, scene), settle(court, action)
    if action.follow_up and not reading.special:
        message = "Only a special success outside a festival has a follow-up scene."
        raise Forbidden(message, "no-follow-up", Option("Narrate it", "say", "TEXT"))
    given = scene_given(court, scene) | (
        {"follow_up": action.follow_up} if action.follow_up else {}
    )
    if cards := reading.cards:
        given |= {"player": cards.player, "opposition": cards.opposition, "ace": cards.ace}
    parts = [
        tale(scene.stake, tag="settled stake"),
        *spoken(action.follow_up, scene.active, "follow-up"),
        *_verdict_parts(court, scene, reading, verdict),
    ]
    parts += [
        bookkeeping(
            f"{name_of(court, id)}'s Destiny is now out of reach: the scenes that are left can't "
            f"raise her Virtue by the {standing(verdict.court, id).distance} that she needs. "
            "Her story goes on."
        )
        for id in court.characters
        if out_of_reach(verdict.court, id) and not out_of_reach(court, id)
    ]
    result = SceneResolved(
        scene=scene_result(court, scene), virtues=verdict.virtues, connections=verdict.connections
    )
    return Outcome(verdict.court, parts, result, given=given, recorded_as=quick.RESOLVE)


def _verdict_parts(court: Court, scene: Scene, reading: Reading, verdict: Verdict) -> list[Part]:
    active, won = name_of(court, scene.active), reading.ruling.winner == "player"
    is_friend = relation(court, scene.active, scene.supporting) == "companion"
    foe = "" if is_friend else name_of(court, scene.supporting)
    # A festival is one turn, so its scenes are told apart by who has attempted a change.
    variant = len(court.festival.attempted) if court.festival else court.turn
    parts = wording.verdict(active, foe, scene.change, won, variant)
    if reading.cards and not scene.told:
        parts[:1] = [parts[0]._replace(shown=()), display(ruling_lines(court, scene, reading))]
    if scene.change and CHANGES[scene.change].sweeping and not won:
        parts.append(story(f"The spirits turn on {active}."))
    for moved in verdict.virtues:
        name, rises = name_of(court, moved.who), moved.to > moved.from_
        cause = "By a special success, " if moved.cause == "special" else ""
        whose = f"{cause}{name}'s {moved.virtue}"
        if moved.from_ == moved.to:
            parts.append(bookkeeping(f"{whose} stays at its limit of {moved.to}."))
            continue
        text = f"{whose} {'rises' if rises else 'falls'} from {moved.from_} to {moved.to}."
        parts.append(bookkeeping(text))
    net = Counter[tuple[str, str]]()
    for moved in verdict.virtues:
        net[moved.who, moved.virtue] += moved.to - moved.from_
    # A fall that a special success makes good is not told.
    grown = (
        each for each in verdict.virtues if each.from_ != each.to and net[each.who, each.virtue]
    )
    parts += wording.growth(
        "" if foe and not won else active,
        ((name_of(court, m.who), m.virtue, m.to > m.from_) for m in grown),
    )
    if reading.special and all(moved.cause != "special" for moved in verdict.virtues):
        parts.append(bookkeeping(f"{active} leaves her {other_virtue(scene.virtue)} as it is."))
    for change in verdict.connections:
        name, new = name_of(court, change.who), change.from_ is None
        text = f"{name}'s connection with {change.person} turns {change.to}."
        if new:
            text = f"{name} gains a {change.to} connection: {change.person}."
        # The verdict has just named the active lady.
        subject = "She" if change.who == scene.active else name
        parts += [
            bookkeeping(text),
            wording.turned(subject, change.person, change.to, new, scene.change),
        ]
    if not (verdict.virtues or verdict.connections):
        parts.append(bookkeeping("No sheet changes."))
    return parts


def _resolvers(court: Court, action: Resolve) -> list[str]:
    """A seat may resolve a scene only if every choice that is still open is her own."""
    scene = open_scene(court)
    reading, ids = read(court, scene), _choosers(court, action)
    if not scene.told:
        ids.append(reading.narrator or scene.active)
    if reading.lowers and scene.lower is None:
        ids.append(scene.supporting)
    if reading.special:
        ids.append(scene.active)
    return naming.sole_player(court, *ids)


RESOLVE = MoveKind(
    "resolve-scene open",
    Resolve,
    resolve,
    resolve=lambda court, action: naming.choices_with_ids(court, action)._replace(
        special=action.special and choose(action.special, SPECIAL_USES, "use of a special success")
    ),
    about=_the_pair,
    made_by=_resolvers,
    known_to="all",
    details="all",
    continues=("scene",),
)
