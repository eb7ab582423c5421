"""What a duel leaves on the sheets: a Reputation each, Glory, and a calmer War Rank."""

from collections.abc import Mapping, Sequence
from itertools import count

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.names import choose, matches
from heiancli.core.parts import Part, bookkeeping, display
from heiancli.core.report import Line
from heiancli.games.blood_and_honor.clans.results import WarRankChange
from heiancli.games.blood_and_honor.clans.war_ranks import after_friendly_duel
from heiancli.games.blood_and_honor.honor.glory import by_words, earn
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.aftermath import war_rank_parts
from heiancli.games.blood_and_honor.risks.choices import Choices, Terms
from heiancli.games.blood_and_honor.risks.offers import identify
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.play import Played

# How the name of a Reputation begins when its duel was given no title.
UNTITLED_DUELS = _WITH, _OF_YEAR = ("Duel with ", "Duel of Year ")


def mending_of(world: World, sides: Sequence[Choices], words: Sequence[str]) -> dict[str, str]:
    """The tainted Reputation that each duelist's Glory repairs, by id."""
    ids = [identify(world, side.who)[0] for side in sides if not side.bare]
    tainted = {id: world.samurai[id].tainted for id in ids}
    named = by_words(name for own in tainted.values() for name in own)
    if words and not named:
        raise Forbidden("Neither duelist has a tainted Reputation to repair.", "not-tainted")
    mending: dict[str, str] = {}
    for name in (choose(word, named, "tainted Reputation") for word in words):
        for id in (id for id, own in tainted.items() if name in own):
            if mending.setdefault(id, name) != name:
                raise WrongCall(f"{world.name_of(id)}'s Glory repairs one Reputation. Choose one.")
    return mending


def _reputations(
    played: Played[World], title: str, mending: Mapping[str, str]
) -> tuple[World, list[Part]]:
    world, news = played.world, []
    for pool, foe, glory in zip(played.pools, played.pools[::-1], played.rolled.glory, strict=True):
        if pool.who is None:
            continue
        held = world.samurai[pool.who].reputations
        nameless = foe.who is None and foe.label in ("Side 1", "Side 2")
        base = title or (f"{_OF_YEAR}{world.calendar.year}" if nameless else _WITH + foe.label)
        names = (base if number == 1 else f"{base} ({number})" for number in count(1))
        name = next(name for name in names if not matches(name, held))
        world = world.edit_samurai(pool.who, reputations={**held, name: 1})
        if toward := mending.get(pool.who):
            # Kept with the dice, as a reroll may yet earn the Glory.
            world = opened(world).edit(played.pools.index(pool), toward=toward).world
        world, told = earn(world, pool.who, glory, toward)
        news += [
            bookkeeping(f"{pool.label} gains the Reputation '{name}'.", pool.who),
            bookkeeping(told, pool.who, known_to="private"),
        ]
    return world, news


def reward(played: Played[World], terms: Terms) -> tuple[Played[World], WarRankChange | None]:
    mending = mending_of(played.world, played.sides, terms.toward)
    world, news = _reputations(played, terms.title.strip(), mending)
    one, other = (pool.who for pool in played.pools)
    shift = None
    if terms.friendly and one and other:
        world, shift = after_friendly_duel(world, one, other)
    if any(played.rolled.glory):
        # A loser with more Glory than the winner looks like a mistake.
        why = "A duelist gains Glory for the dice that the other wagered, if the other made ten."
        news.insert(0, display([Line(why)]))
    told = [*played.news, *news, *war_rank_parts(shift)]
    return played._replace(world=world, news=told), shift.result if shift else None
