"""Who the ladies are to one another, and how near each is to her destiny."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar

from heiancli.core.errors import WrongCall
from heiancli.core.names import choose, either, fold, meant, plural, slug
from heiancli.core.record import record
from heiancli.core.results import OPTIONAL, Result
from heiancli.games.city_of_the_moon.catalogues.book import (
    ARTS,
    DESTINIES,
    TOP_VIRTUE,
    Bond,
    Goal,
    Kind,
    Virtue,
)
from heiancli.games.city_of_the_moon.model import Court, Lady

Grade = Literal["unsurpassed", "complete", "mixed", "hollow", "unfulfilled"]

# Each grade of victory, with the least that the other Virtue must be.
GRADES: dict[Grade, int] = {"unsurpassed": 10, "complete": 5, "mixed": 2, "hollow": 0}
# The most ladies that a sentence or a menu names.
MOST_NAMED = 8

A = TypeVar("A")


def ladies_of_player(court: Court, word: str) -> list[str]:
    return [
        id for id, lady in court.characters.items() if lady.player and stands_for(word, lady.player)
    ]


def find_lady(court: Court, word: str) -> str:
    """By her id or her name, or failing those, her player's."""
    # Tom is the player of that name, before he is short for Tomoe.
    named = ladies_of_player(court, word)
    if len(named) == 1 and not meant(word, court.characters):
        return named[0]
    try:
        return choose(word, court.characters, "lady")
    except WrongCall as error:
        players = {id: lady.player for id, lady in court.characters.items() if lady.player}
        found = [id for id, player in players.items() if f"-{slug(word)}" in f"-{slug(player)}"]
        found = [id for id in found if stands_for(word, players[id])] or found
        if error.code != "unknown-name" or len(found) != 1:
            raise
        return found[0]


def lady_ids(*fields: str) -> Callable[[Court, A], A]:
    """A `resolve` that turns the names in these fields of an action into ids."""

    def resolve(court: Court, action: Any) -> Any:
        named = {field: getattr(action, field) for field in fields}
        return action._replace(
            **{field: find_lady(court, word) for field, word in named.items() if word is not None}
        )

    return resolve


def stands_for(word: str, name: str) -> bool:
    """Whether it is the name, or whole words of it."""
    return fold(word) == fold(name) or f"-{slug(word)}-" in f"-{slug(name)}-"


def name_of(court: Court, id: str) -> str:
    return court.characters[id].name or id


def player_of(court: Court, id: str) -> str:
    return court.characters[id].player or f"{name_of(court, id)}'s player"


def names_of(court: Court, ids: Sequence[str], joint: str = "and") -> str:
    names = [name_of(court, id) for id in ids[:MOST_NAMED]]
    if len(ids) > MOST_NAMED:
        names.append(plural(len(ids) - MOST_NAMED, "other"))
    return either(names, joint)


def with_lady(court: Court, id: str, lady: Lady) -> Court:
    return replace(court, characters={**court.characters, id: lady})


def with_connection(court: Court, id: str, person: str, bond: Bond) -> Court:
    lady = court.characters[id]
    return with_lady(court, id, replace(lady, connections={**lady.connections, person: bond}))


def with_level(court: Court, id: str, virtue: Virtue, value: int) -> Court:
    lady = court.characters[id]
    moved = replace(lady, miyabi=value) if virtue == "miyabi" else replace(lady, aware=value)
    return with_lady(court, id, moved)


def with_wine(court: Court, cups: Mapping[str, int]) -> Court:
    """Adds wine, or takes it. A forced overspend leaves none."""
    ladies = {
        id: replace(lady, wine=max(0, lady.wine + cups[id])) if cups.get(id) else lady
        for id, lady in court.characters.items()
    }
    return replace(court, characters=ladies)


def relation(court: Court, one: str, other: str) -> Kind:
    for tie in court.relationships:
        if one in tie.between and other in tie.between:
            return tie.kind
    return "companion"


def ties_of(court: Court, id: str) -> dict[str, Kind]:
    """What every other lady is to her."""
    # Reversed, so that the first of two relationships holds, as in `relation`.
    hers = (tie for tie in reversed(court.relationships) if id in tie.between)
    listed = {her: tie.kind for tie in hers for her in tie.between}
    return {her: listed.get(her, "companion") for her in court.characters if her != id}


def related(court: Court, id: str, *kinds: Kind) -> list[str]:
    return [her for her, kind in ties_of(court, id).items() if kind in kinds]


def foe_map(court: Court) -> dict[str, dict[str, Kind]]:
    """Every lady's rivals and nemeses, in one pass, for work on the whole court."""
    found: dict[str, dict[str, Kind]] = {id: {} for id in court.characters}
    for tie in court.relationships:
        one, other = tie.between
        if tie.kind != "companion" and one != other and one in found and other in found:
            found[one].setdefault(other, tie.kind)
            found[other].setdefault(one, tie.kind)
    return found


def foes(court: Court, id: str) -> list[str]:
    """Her nemeses, and then her rivals."""
    return related(court, id, "nemesis") + related(court, id, "rival")


def open_connections(lady: Lady) -> dict[str, Bond]:
    """Her connections, less any made in secret. Only these can come into a scene."""
    secret = {mark.at[1:] for mark in lady.unrevealed if mark.at[0] == "connections"}
    return {person: bond for person, bond in lady.connections.items() if (person,) not in secret}


def bonded(lady: Lady, bond: Bond) -> list[str]:
    return [person for person, kind in lady.connections.items() if kind == bond]


def level(lady: Lady, virtue: Virtue) -> int:
    return lady.miyabi if virtue == "miyabi" else lady.aware


def other_virtue(virtue: Virtue) -> Virtue:
    return "aware" if virtue == "miyabi" else "miyabi"


def art_name(court: Court, lady: Lady) -> str:
    if lady.art is None:
        return ""
    entry = court.arts.get(lady.art) or ARTS.get(lady.art)
    return (entry and entry.name) or lady.art


def goal_of(court: Court, lady: Lady) -> Goal:
    if lady.destiny is None:
        return Goal("", virtue=None, pathway=None)
    if (own := court.destinies.get(lady.destiny)) is not None:
        return Goal(own.name or lady.destiny, own.virtue, own.pathway)
    return DESTINIES.get(lady.destiny) or Goal(lady.destiny, virtue=None, pathway=None)


def destiny_virtue(court: Court, id: str) -> Virtue | None:
    lady = court.characters[id]
    return goal_of(court, lady).virtue or lady.destiny_virtue


def needed_virtue(court: Court, id: str) -> Virtue:
    """The Virtue of her destiny. Until her player has chosen, her higher one stands in."""
    return destiny_virtue(court, id) or stronger_virtue(court, id)


def pursued_virtue(court: Court, id: str) -> Virtue:
    """What she plays unless told otherwise: her destiny's Virtue, until it can rise no more."""
    needed = needed_virtue(court, id)
    return needed if level(court.characters[id], needed) < TOP_VIRTUE else other_virtue(needed)


def stronger_virtue(court: Court, id: str) -> Virtue:
    """What she plays at a festival, where no Virtue can rise."""
    lady = court.characters[id]
    return "aware" if lady.aware > lady.miyabi else "miyabi"


@record
class DestinyStanding(Result):
    needs: Annotated[Virtue, "The Virtue of her Destiny. Until it is chosen, her higher one."]
    distance: Annotated[int, "How far that Virtue is from 10."]
    grade: Annotated[Grade, "What she would have if the game ended now."]
    undecided: Annotated[bool | None, "True until that Virtue is chosen.", OPTIONAL] = None

    def __str__(self) -> str:
        if self.undecided:
            return "no Virtue chosen"
        if self.distance:
            return f"needs {self.distance} more {self.needs}"
        return f"{self.grade} victory"


def standing(court: Court, id: str) -> DestinyStanding:
    lady, needs = court.characters[id], needed_virtue(court, id)
    distance, other = TOP_VIRTUE - level(lady, needs), level(lady, other_virtue(needs))
    grade = next(grade for grade, least in GRADES.items() if other >= least)
    return DestinyStanding(
        needs=needs,
        distance=distance,
        grade="unfulfilled" if distance else grade,
        undecided=None if destiny_virtue(court, id) else True,
    )


def standings(court: Court) -> dict[str, DestinyStanding]:
    return {id: standing(court, id) for id in court.characters}
