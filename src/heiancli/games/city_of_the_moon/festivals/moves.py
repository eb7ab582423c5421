"""The moves of a festival, the last of which ends the game."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from heiancli.core.action import PLAYER
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import MoveKind, Outcome, Table, nobody
from heiancli.core.names import choose, either, fold, with_full_stop
from heiancli.core.parameters import PERSON, Input, among
from heiancli.core.parts import Part, bookkeeping, tale, view
from heiancli.core.report import Line, Span
from heiancli.games.city_of_the_moon.catalogues.book import (
    CHANGES,
    FESTIVAL_ALIASES,
    FESTIVALS,
    FESTIVALS_A_GAME,
)
from heiancli.games.city_of_the_moon.court import turns
from heiancli.games.city_of_the_moon.court.actions import ANYONE, First, the_lady
from heiancli.games.city_of_the_moon.court.ladies import lady_ids, names_of, standings
from heiancli.games.city_of_the_moon.endings.epilogues import epilogues, fate
from heiancli.games.city_of_the_moon.festivals.changes import (
    begin_change,
    next_to_attempt,
    require_attempt,
    under_way,
    usual_partner,
)
from heiancli.games.city_of_the_moon.festivals.results import (
    ChangePassed,
    FestivalBegun,
    FestivalEnded,
)
from heiancli.games.city_of_the_moon.model import Court, Festival
from heiancli.games.city_of_the_moon.scenes import naming
from heiancli.games.city_of_the_moon.scenes import staging as scenes
from heiancli.games.city_of_the_moon.scenes.actions import Staged, Staging
from heiancli.games.city_of_the_moon.scenes.moves import scene_outcome, the_pair
from heiancli.games.city_of_the_moon.scenes.results import SceneResult
from heiancli.games.city_of_the_moon.scenes.roll_rows import deal_rows
from heiancli.games.city_of_the_moon.scenes.showdown import judge_deal


def find_festival(word: str) -> str:
    """By its id, or by words of its name in Japanese or in English."""
    if alias := next(
        (id for name, id in FESTIVAL_ALIASES.items() if fold(name) == fold(word)), None
    ):
        return alias
    try:
        return choose(word, FESTIVALS, "festival")
    except WrongCall as error:
        if error.code != "unknown-name":
            raise
    return choose(
        word, {id: {"name": feast.english} for id, feast in FESTIVALS.items()}, "festival"
    )


def opened(court: Court, id: str | None, table: Table) -> Court:
    if court.festival is not None:
        raise Forbidden("A festival is under way already.", "festival-open")
    turns.require_due(court, "festival", table)
    return replace(court, festival=Festival(name=id or turns.next_festival(court)))


def festival_tale(id: str) -> list[Part]:
    feast = FESTIVALS[id]
    heading = tale(f"{feast.english} ({feast.name})", tag="festival")
    return [heading, tale(with_full_stop(feast.about), tag="aside")]


class Begin(NamedTuple):
    festival: Annotated[
        str | None,
        Input(
            "In Japanese or English. Default: the next of the year.",
            word="[FESTIVAL]",
            argument=True,
        ),
        among(FESTIVALS),
        PLAYER,
    ] = None


def begin(court: Court, action: Begin, table: Table) -> Outcome[Court, FestivalBegun]:
    court = opened(court, action.festival, table)
    id = under_way(court).name
    feast, number, wraps = FESTIVALS[id], len(court.festivals) + 1, turns.in_new_year(court, id)
    summary = f"{feast.name} begins{', in the new year' if wraps else ''}."
    place = f"{number} of {FESTIVALS_A_GAME}" if number <= FESTIVALS_A_GAME else "after the last"
    about = f" {feast.english}: festival {place}, in {feast.season}. {feast.about}."
    result = FestivalBegun(
        festival=id, name=feast.name, season=feast.season, number=number, new_year=wraps
    )
    begins = bookkeeping(summary)._replace(shown=[Line([Span(summary, "strong"), about])])
    return Outcome(court, [begins, *festival_tale(id)], result)


BEGIN = MoveKind(
    "festival begin",
    Begin,
    begin,
    resolve=lambda court, action: Begin(
        None if action.festival is None else find_festival(action.festival)
    ),
    about=nobody,
    made_by="anyone",
    known_to="all",
    details="all",
)


class Attempt(NamedTuple):
    change: Annotated[
        str, Input(f"{either(CHANGES)}.", word="CHANGE", argument=True), among(CHANGES)
    ]
    person: Annotated[
        str | None,
        Input("The connection to make or to turn.", word="[PERSON]", argument=True),
        ANYONE,
        PLAYER,
    ] = None
    undealt: Annotated[
        bool,
        Input("Don't deal yet, so that `deal add` can bring counters in.", name="open"),
        PLAYER,
    ] = False
    staging: Staged = Staging()


def attempt(court: Court, action: Attempt, table: Table) -> Outcome[Court, SceneResult]:
    staging = action.staging
    active, supporting = staging.active or "", staging.supporting
    court = begin_change(court, action.change, action.person, active, supporting, table)
    court = scenes.stage(court, staging, table)
    return scene_outcome(court if action.undealt else scenes.deal_hands(court, table), staging)


def _attempt_with_ids(court: Court, action: Attempt) -> Attempt:
    change = choose(action.change, CHANGES, "change")
    active, staging = (
        next_to_attempt(court, action.staging.active),
        naming.with_ids(court, action.staging),
    )
    supporting = staging.supporting or usual_partner(court, active, CHANGES[change])
    return action._replace(
        change=change, staging=naming.with_cast(court, staging, active, supporting)
    )


def _attempters(court: Court, action: Attempt) -> list[str]:
    """A seat may not deal at once, since the other players have counters to bring in."""
    owners = (action.staging.active, *naming.owners(court, action.staging))
    return naming.sole_player(court, *owners) if action.undealt else []


ATTEMPT = MoveKind(
    "festival attempt",
    Attempt,
    attempt,
    resolve=_attempt_with_ids,
    about=the_pair,
    made_by=_attempters,
    known_to="all",
    details="all",
    judge=judge_deal,
    rolls=deal_rows,
)


class Pass(NamedTuple):
    who: Annotated[
        str | None, Input("Default: whoever is next.", word="[WHO]", argument=True), PERSON, PLAYER
    ] = None
    everyone: Annotated[bool, Input("Pass for all who are left.", name="all")] = False


def pass_up(court: Court, action: Pass, table: Table) -> Outcome[Court, ChangePassed]:
    if action.everyone and action.who is not None:
        raise WrongCall("Either one lady passes, or all who are left. Give one or the other.")
    id, festival = action.who or next_to_attempt(court, word=None), under_way(court)
    require_attempt(court, id, table)
    left = turns.yet_to_attempt(court)
    ids = left if action.everyone and left else [id]
    attempted = (*festival.attempted, *(her for her in ids if her in left))
    court = replace(court, festival=replace(festival, attempted=attempted))
    summary = f"{names_of(court, ids)} {'attempt' if ids[1:] else 'attempts'} no change."
    return Outcome(court, [bookkeeping(summary)], ChangePassed(passed=ids), about=ids)


PASS = MoveKind(
    "festival pass",
    Pass,
    pass_up,
    resolve=lambda court, action: (
        action if action.everyone else Pass(next_to_attempt(court, action.who))
    ),
    about=the_lady,
    made_by="owner",
    known_to="all",
    details="all",
)


def close(court: Court, first: str | None, table: Table) -> Court:
    festival = under_way(court)
    if court.scene is not None:
        table.refuse("scene-open", "The festival can't end yet.")
        turns.warn_of_lost_scene(court, table)
    held = (*court.festivals, festival.name)
    court = replace(court, festival=None, scene=None, festivals=held, had_turn=(), order=())
    return court if len(held) >= FESTIVALS_A_GAME else turns.draw_order(court, table, first)


class End(NamedTuple):
    first: First = None


def end(court: Court, action: End, table: Table) -> Outcome[Court, FestivalEnded]:
    after = close(court, action.first, table)
    id, over = after.festivals[-1], len(after.festivals) >= FESTIVALS_A_GAME
    result = FestivalEnded(festival=id, over=over, order=after.order, standings=standings(after))
    if over:
        parts = [bookkeeping(f"{FESTIVALS[id].name} ends, and with it the game.")]
        parts += [tale(fate(after, her), her, tag="fate") for her in after.characters]
        aloud = under_way(court).epilogues
        return Outcome(after, [*parts, view(lambda now: [epilogues(now, aloud)])], result)
    summary = f"{FESTIVALS[id].name} ends."
    return Outcome(after, [bookkeeping(summary), *turns.order_parts(after)], result)


def _enders(court: Court, action: End) -> list[str]:
    """Any seat, once no lady has a change to attempt or an epilogue to tell."""
    told = set(court.festival.epilogues if court.festival else ())
    untold = turns.last_festival(court) and not told.issuperset(court.characters)
    return [] if untold or turns.yet_to_attempt(court) else list(court.characters)


END = MoveKind(
    "festival end",
    End,
    end,
    resolve=lady_ids("first"),
    about=nobody,
    made_by=_enders,
    known_to="all",
    details="all",
)
