"""The order of play: what is due, and whose turn it is."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from heiancli.core.errors import Forbidden
from heiancli.core.move import Table
from heiancli.core.parts import Part, bookkeeping
from heiancli.games.city_of_the_moon.catalogues.book import (
    BONDS,
    FESTIVALS,
    FESTIVALS_A_GAME,
    Season,
)
from heiancli.games.city_of_the_moon.court.ladies import (
    bonded,
    destiny_virtue,
    foe_map,
    name_of,
    related,
    standing,
)
from heiancli.games.city_of_the_moon.court.results import Due
from heiancli.games.city_of_the_moon.model import Court

LEAST_PLAYERS = 2
_ORDINALS = ("First", "Second", "Third")
_YEAR = list(FESTIVALS)
# The code with which any other move is refused.
REFUSALS: dict[Due, str] = {
    "setup": "setup-unfinished",
    "party": "party-due",
    "scene": "scene-due",
    "deal": "scene-open",
    "resolve": "scene-open",
    "festival": "festival-due",
    "change": "festival-open",
    "over": "game-over",
}


class Gap(NamedTuple):
    """Something that a lady's sheet still lacks."""

    id: str
    lacks: Literal["art", "destiny", "destiny_virtue", "foe", "creative", "destructive"]


def begun(court: Court) -> bool:
    under_way = court.party or court.scene or court.festival
    return bool(court.turn > 1 or court.had_turn or court.festivals or under_way)


def gaps(court: Court) -> Iterator[Gap]:
    """In the book's order: each player's own choices, then those made together."""
    for id, lady in court.characters.items():
        if lady.art is None:
            yield Gap(id, "art")
        if lady.destiny is None:
            yield Gap(id, "destiny")
        elif not destiny_virtue(court, id):
            yield Gap(id, "destiny_virtue")
    yield from (Gap(id, "foe") for id, hers in foe_map(court).items() if not hers)
    for bond in BONDS:
        for id, lady in court.characters.items():
            # A festival may turn either of the first two, but never takes one away.
            if not bonded(lady, bond) and not (begun(court) and len(lady.connections) > 1):
                yield Gap(id, bond)


def waiting(court: Court) -> list[str]:
    """Those yet to have a turn this round, in order. A latecomer goes last."""
    everyone, done = dict.fromkeys((*court.order, *court.characters)), set(court.had_turn)
    return [id for id in everyone if id in court.characters and id not in done]


def may_go(court: Court) -> list[str]:
    left = waiting(court)
    drawn = court.house_rules.turn_order == "random" and not set(court.order).isdisjoint(left)
    return left[:1] if drawn else left


def yet_to_attempt(court: Court) -> list[str]:
    done = set(court.festival.attempted if court.festival else ())
    return [id for id in court.characters if id not in done]


def due(court: Court) -> Due:
    if court.scene is not None:
        return "resolve" if court.scene.dealt else "deal"
    if len(court.characters) < LEAST_PLAYERS:
        return "setup"
    if court.party:
        return "party"
    if court.festival is not None:
        return "change"
    if len(court.festivals) >= FESTIVALS_A_GAME:
        return "over"
    if not begun(court) and next(gaps(court), None):
        return "setup"
    if not waiting(court):
        return "festival"
    return "scene" if (court.turn - 1) % court.house_rules.party_every else "party"


def next_festival(court: Court) -> str:
    if court.festivals:
        return _YEAR[(_YEAR.index(court.festivals[-1]) + 1) % len(_YEAR)]
    return next(id for id in _YEAR if FESTIVALS[id].season == court.house_rules.first_season)


def in_new_year(court: Court, festival: str) -> bool:
    """Whether the year turns between the last festival, or the game's start, and this one."""
    if court.festivals:
        return _YEAR.index(festival) <= _YEAR.index(court.festivals[-1])
    return _YEAR.index(festival) < _YEAR.index(next_festival(court))


def last_festival(court: Court) -> bool:
    """Whether the festival under way, or else the next, ends the game."""
    return len(court.festivals) + 1 >= FESTIVALS_A_GAME


def out_of_reach(court: Court, id: str) -> bool:
    """Whether she would fall short of her Destiny even if every scene that is left went her way."""
    rounds, left = FESTIVALS_A_GAME - len(court.festivals), waiting(court)
    if rounds < 1 or not destiny_virtue(court, id):
        return False
    # Her own scene raises a Virtue by at most this, and a scene that she shares by 1.
    best = 3 if related(court, id, "nemesis") else 2 if related(court, id, "rival") else 1
    this_round = 0 if court.festival else len(left) + (best - 1) * (id in left)
    later = (rounds - 1) * (len(court.characters) - 1 + best)
    return standing(court, id).distance > this_round + later


def progress(court: Court, id: str) -> str:
    """How she stands to her Destiny, in a few words."""
    if due(court) == "over" and (distance := standing(court, id).distance):
        return f"fell short by {distance}"
    return "out of reach" if out_of_reach(court, id) else str(standing(court, id))


def season(court: Court) -> Season:
    """That of the festival under way, or else of the next."""
    return FESTIVALS[court.festival.name if court.festival else next_festival(court)].season


def when(court: Court) -> str:
    held = len(court.festivals)
    if held >= FESTIVALS_A_GAME:
        return "Epilogue"
    if court.festival is not None or (court.characters and not waiting(court)):
        return f"{_ORDINALS[held]} festival"
    return f"Turn {court.turn}"


def draw_order(court: Court, table: Table, first: str | None = None) -> Court:
    """Draws the round's order if it has none. `first` is for a table that drew its own lots."""
    left = waiting(court)
    if first is not None:
        id = first
        if id not in left:
            raise Forbidden(f"{name_of(court, id)} has had her turn this round.", "out-of-turn")
        if court.order and left[0] != id:
            table.warn(f"{name_of(court, left[0])} was next, and now follows {name_of(court, id)}.")
        rest = [her for her in left if her != id]
        return replace(court, order=(id, *(rest if court.order else table.chance.shuffled(rest))))
    if court.order or court.house_rules.turn_order == "free":
        return court
    return replace(court, order=tuple(table.chance.shuffled(left)))


def order_parts(court: Court) -> list[Part]:
    """For a move that has just drawn the round's order."""
    order = ", ".join(name_of(court, id) for id in waiting(court))
    return [bookkeeping(f"The order of scenes: {order}.")] if court.order else []


def require_players(court: Court) -> None:
    if len(court.characters) < LEAST_PLAYERS:
        raise Forbidden("There are too few ladies to play.", "too-few-players")


def require_due(court: Court, wanted: Due, table: Table) -> None:
    require_players(court)
    if (now := due(court)) != wanted:
        table.refuse(REFUSALS[now], "That is not due.")


def require_turn(court: Court, id: str, table: Table) -> None:
    if due(court) == "scene" and id not in may_go(court):
        cause = "has had her turn this round" if id in court.had_turn else "must wait"
        table.refuse("out-of-turn", f"{name_of(court, id)} {cause}.")


def warn_of_lost_scene(court: Court, table: Table) -> None:
    """For a forced move that does away with the open scene."""
    if (scene := court.scene) is not None:
        wine = sum(played.wine for played in scene.counters)
        spent = f", and the {wine} wine played in it stays spent" if wine else ""
        table.warn(f"{name_of(court, scene.active)}'s open scene is dropped{spent}.")


def once(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return ids if id in ids else (*ids, id)
