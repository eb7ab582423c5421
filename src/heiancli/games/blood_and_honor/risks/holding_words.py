"""A holding's name, or one word of it, claims the free wager that the holding gives."""

from collections.abc import Sequence

from heiancli.core.errors import WrongCall
from heiancli.core.names import either, possessive
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES, Kind, Virtue
from heiancli.games.blood_and_honor.clans import shares
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.choices import Choices
from heiancli.games.blood_and_honor.risks.claim_words import Claim
from heiancli.games.blood_and_honor.risks.claims import virtue_of
from heiancli.games.blood_and_honor.risks.short_form import meanings


def holding_claims(world: World, id: str | None) -> list[Claim]:
    """These stand apart from a sheet's claims, so that they never take an Aspect's short name."""
    if id is None or id not in world.samurai:
        return []
    clan = world.clans.get(world.samurai[id].clan or "")
    built = {holding.kind for _, holding in shares.working(clan)} if clan else set()
    return [
        Claim(kind, "holding_wagers", "1", shares.kind_name(world, kind), open=kind in built)
        for kind in shares.kinds(world)
        if _virtues_of(world, kind)
    ]


def _virtues_of(world: World, kind: str) -> list[Virtue]:
    gives = shares.kind_of(world, kind).gives
    return [virtue for virtue in VIRTUES if gives.get(shares.wagers_of(virtue))]


def require_named_holdings(
    world: World, id: str, kind: Kind, side: Choices, words: Sequence[str]
) -> None:
    """The wager is paid by the risk's Virtue, so a wrong name would spend another holding's."""
    # A Virtue that is claimed later takes the place of a weakness.
    who, side = world.name_of(id), side._replace(virtue=side.virtue[-1:])
    for word in words:
        for holding in meanings(word, holding_claims(world, id)):
            if not holding.open:
                raise WrongCall(
                    f"{possessive(who)} clan has no working {holding.name}. Leave out '{word}'.",
                    "unknown-name",
                )
            if virtue_of(kind, side) not in (helped := _virtues_of(world, holding.word)):
                raise WrongCall(
                    f"The {holding.name} gives wagers only for {either(map(str.title, helped))}. "
                    f"Have {who} roll that, or leave out '{word}'."
                )
