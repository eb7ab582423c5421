"""The moves that pay a party's wine: one player's vote, a whole toast, or a whole party."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple, TypeAlias, TypeVar

from heiancli.core.action import PLAYER
from heiancli.core.errors import WrongCall
from heiancli.core.move import MoveKind, Outcome, Table, nobody
from heiancli.core.names import both
from heiancli.core.parameters import PERSON, Input
from heiancli.core.parts import Part, bookkeeping, display, tale
from heiancli.core.report import Grid
from heiancli.games.city_of_the_moon.court import turns
from heiancli.games.city_of_the_moon.court.actions import First, Who, spoken, the_lady
from heiancli.games.city_of_the_moon.court.ladies import find_lady, lady_ids, name_of
from heiancli.games.city_of_the_moon.court.voice import as_verse
from heiancli.games.city_of_the_moon.model import Court
from heiancli.games.city_of_the_moon.parties import rounds
from heiancli.games.city_of_the_moon.parties.results import VoteCast, WinePoured

T = TypeVar("T")
# A value for each of some ladies. If no lady is named, there is one for each seat, in order.
ByLady: TypeAlias = tuple[tuple[str | None, T], ...]

UNRECORDED = tale("The ladies trade verses and toasts under the full moon.", tag="party")
_RESTS = (
    "The verses and toasts go on late into the night.",
    "The cup goes round until the moon is low.",
    "Verses and wine carry the company through to dawn.",
)


def _by_id(court: Court, pairs: ByLady[T], example: str) -> ByLady[T]:
    if len(pairs) == len(court.characters) and all(who is None for who, _ in pairs):
        return tuple(zip(court.characters, (value for _, value in pairs), strict=True))
    found: dict[str | None, T] = {}
    for who, value in pairs:
        if who is None:
            raise WrongCall(f"'{value}' is only half of it. Write it as in {example}.")
        if (id := find_lady(court, who)) in found:
            raise WrongCall(f"{name_of(court, id)} is given twice. Give each lady once.")
        found[id] = value
    return tuple(found.items())


def toast_tale(poets: Sequence[str]) -> Part:
    """`poets` has a lady's name once for each toast that she was given."""
    toasts = Counter(poets)
    best = [name for name, count in toasts.items() if count == max(toasts.values())]
    if len(best) == len(poets):
        return tale("Every poet is toasted.", tag="toast")
    return tale(f"The warmest toasts go to {both(best)}.", tag="toast")


def _paid(
    before: Court,
    after: Court,
    toasts: Mapping[str, int],
    parts: Sequence[Part],
    awards: Mapping[str, str] | None = None,
) -> Outcome[Court, WinePoured]:
    wine, over = {id: lady.wine for id, lady in after.characters.items()}, after.party is None
    gained = {id: cups - before.characters[id].wine for id, cups in wine.items()}
    rows = [
        (name_of(after, id), toasts.get(id, 0), gained[id] - toasts.get(id, 0), cups)
        for id, cups in wine.items()
    ]
    grid = Grid(("Lady", "For toasts", "For playing a new game", "Wine now"), rows)
    parts = [*parts, display([grid])]
    if over and after.order != before.order:
        parts += turns.order_parts(after)
    order = turns.waiting(after)
    result = WinePoured(awards=awards, gained=gained, wine=wine, party_over=over, order=order)
    return Outcome(after, parts, result)


class Toast(NamedTuple):
    awards: ByLady[str] = ()
    random: Annotated[bool, Input("Draw the awards not given.")] = False
    first: First = None


def toast(court: Court, action: Toast, table: Table) -> Outcome[Court, WinePoured]:
    named = {giver: poet for giver, poet in action.awards if giver}
    awards = rounds.complete_awards(court, named, action.random, table)
    after = rounds.toast(court, awards, action.first, table)
    toasts = both(f"{name_of(court, a)} toasts {name_of(court, b)}" for a, b in awards.items())
    parts = [
        bookkeeping(f"Kampei! {toasts}."),
        toast_tale([name_of(court, id) for id in awards.values()]),
    ]
    return _paid(court, after, Counter(awards.values()), parts, awards)


def _toast_with_ids(court: Court, action: Toast) -> Toast:
    pairs = _by_id(court, action.awards, "aoi=ume")
    awards = tuple((giver, find_lady(court, poet)) for giver, poet in pairs)
    return lady_ids("first")(court, action._replace(awards=awards))


TOAST = MoveKind(
    "party toast",
    Toast,
    toast,
    resolve=_toast_with_ids,
    about=nobody,
    made_by="narrator",
    known_to="all",
    details="all",
)


class Vote(NamedTuple):
    who: Who
    poet: Annotated[
        str | None,
        Input("Whose verse she liked. Default: drawn by lot.", word="[POET]", argument=True),
        PERSON,
        PLAYER,
    ] = None


def vote(court: Court, action: Vote, table: Table) -> Outcome[Court, VoteCast]:
    """The last vote of a round is its toast."""
    turns.require_players(court)
    poet = action.poet or rounds.poet_by_lot(court, action.who, table)
    now = rounds.cast_votes(court, {action.who: poet}, table)
    court = rounds.with_round(court, now)
    if now.votes.keys() >= court.characters.keys():
        paid = toast(court, Toast(), table)
        result = VoteCast(poet=poet, toast=paid.result)
        return Outcome(paid.state, paid.parts, result, about=(), recorded_as=TOAST)
    says = f"{name_of(court, action.who)} raises her cup to {name_of(court, poet)}."
    return Outcome(court, [bookkeeping(says)], VoteCast(poet=poet))


VOTE = MoveKind(
    "party vote",
    Vote,
    vote,
    resolve=lady_ids("who", "poet"),
    about=the_lady,
    made_by="owner",
    known_to="all",
    details="all",
)


class RecordParty(NamedTuple):
    cups: ByLady[int] = ()
    games: Annotated[
        int | None, Input("How many kinds of game were played. Default: 2.", word="2|3")
    ] = None
    poems: tuple[tuple[str, str], ...] = ()
    first: First = None


def record(court: Court, action: RecordParty, table: Table) -> Outcome[Court, WinePoured]:
    cups = {id: count for id, count in action.cups if id}
    after = rounds.record(court, action.games, cups, action.first, table)
    parts = [
        bookkeeping(
            "The party goes on to its end." if court.party else "The court holds a Full Moon Party."
        ),
        tale(_RESTS[len(court.festivals) % len(_RESTS)], tag="party")
        if court.party or court.festivals
        else UNRECORDED,
    ]
    parts += [part for id, text in action.poems for part in spoken(text, id, "poem")]
    toasts = cups or dict.fromkeys(court.characters, rounds.unpaid(court).rounds)
    kept = [{"who": id, "poem": text.strip()} for id, text in action.poems]
    return _paid(court, after, toasts, parts)._replace(given={"poems": kept} if kept else {})


def _record_with_ids(court: Court, action: RecordParty) -> RecordParty:
    poems = tuple((find_lady(court, who), as_verse(text)) for who, text in action.poems)
    action = action._replace(cups=_by_id(court, action.cups, "aoi=6"), poems=poems)
    return lady_ids("first")(court, action)


RECORD = MoveKind(
    "party record",
    RecordParty,
    record,
    resolve=_record_with_ids,
    about=nobody,
    made_by="narrator",
    known_to="all",
    details="all",
)
