"""How each lady's story ends."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, NamedTuple

from heiancli.core.action import PLAYER
from heiancli.core.errors import WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.parameters import Input
from heiancli.core.parts import bookkeeping, words
from heiancli.core.record import record
from heiancli.core.report import Block, Line, Quote, Section
from heiancli.core.results import KEPT, Result
from heiancli.games.city_of_the_moon.court import turns
from heiancli.games.city_of_the_moon.court.actions import Who, the_lady
from heiancli.games.city_of_the_moon.court.ladies import (
    Grade,
    goal_of,
    lady_ids,
    name_of,
    standing,
    with_lady,
)
from heiancli.games.city_of_the_moon.model import Court

AFTERWARDS: dict[Grade, str] = {
    "unsurpassed": "Tell of a happy life, and a name that history keeps.",
    "complete": "Tell of a fine career, with its share of troubles.",
    "mixed": "Tell of one bright season, and the long uneven decline.",
    "hollow": "Tell how quickly the glory turns, and of the shame that lasts.",
    "unfulfilled": "Tell what she makes of a life without it.",
}


@record
class EpilogueTold(Result):
    grade: Annotated[Grade, "Her grade of victory.", KEPT]


def fate(court: Court, id: str) -> str:
    """Her ending as the chronicle tells it, with no numbers."""
    stands, name = standing(court, id), name_of(court, id)
    goal = goal_of(court, court.characters[id]).name
    destiny = f"her Destiny, {goal}" if goal else "her Destiny"
    if stands.distance:
        return f"{name} falls short of {destiny}."
    return f"{name} reaches {destiny}. Her victory is {stands.grade}."


def ending(court: Court, id: str) -> str:
    stands = standing(court, id)
    lack = f" She needed {stands.distance} more {stands.needs.title()}." if stands.distance else ""
    return fate(court, id) + lack


def invitation(court: Court, id: str) -> str:
    return f"{ending(court, id)} {AFTERWARDS[standing(court, id).grade]}"


def epilogues(court: Court, told: Collection[str] = ()) -> Section:
    """Each lady's ending. A player who has not `told` hers yet is invited to."""
    blocks: list[Block] = []
    for id, lady in court.characters.items():
        if lady.epilogue:
            blocks += [Line(ending(court, id)), Quote(lady.epilogue)]
        else:
            blocks.append(Line(ending(court, id) if id in told else invitation(court, id)))
    return Section("Epilogue", blocks)


def fates_sealed(court: Court) -> bool:
    """Whether the last festival has nothing left to play, and waits only to be ended."""
    last = turns.due(court) == "change" and turns.last_festival(court)
    return last and not turns.yet_to_attempt(court)


class TellEpilogue(NamedTuple):
    who: Who
    text: Annotated[
        str | None,
        Input(
            "The rest of her life. Default: told aloud.", word="[TEXT]", argument=True, text=True
        ),
        PLAYER,
    ] = None


def tell(court: Court, action: TellEpilogue, table: Table) -> Outcome[Court, EpilogueTold]:
    """With no text, her ending was told aloud."""
    id, text = action
    lady, name = court.characters[id], name_of(court, id)
    if text is not None and not text.strip():
        raise WrongCall("The epilogue is empty. Put its words after the lady.")
    if not fates_sealed(court):
        turns.require_due(court, "over", table)
    if festival := court.festival:
        told = turns.once(festival.epilogues, id)
        court = replace(court, festival=replace(festival, epilogues=told))
    result = EpilogueTold(grade=standing(court, id).grade)
    parts = [bookkeeping(f"{name}'s story closes.")]
    if text is None:
        return Outcome(court, parts, result, given={"who": id})
    if lady.epilogue not in ("", text):
        table.warn(f"This replaces {name}'s earlier epilogue: {lady.epilogue}")
    court = with_lady(court, id, replace(lady, epilogue=text))
    parts.append(words(text, id, tag="epilogue"))
    return Outcome(court, parts, result, given={"who": id, "epilogue": text})


EPILOGUE = MoveKind(
    "festival epilogue",
    TellEpilogue,
    tell,
    resolve=lady_ids("who"),
    about=the_lady,
    made_by="owner",
    known_to="all",
    details="all",
)
