"""A holding's name, or one word of it, claims the free wager that the holding gives."""

from heiancli.core.errors import WrongCall
from heiancli.core.names import either, possessive
from heiancli.games.blood_and_honor.catalogues.court import Kind
from heiancli.games.blood_and_honor.clans import shares
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.choices import Choices
from heiancli.games.blood_and_honor.risks.claim_words import Claim
from heiancli.games.blood_and_honor.risks.claims import virtue_of


def holding_claims(world: World, id: str | None) -> list[Claim]:
    """These stand apart from a sheet's claims, so that they never take an Aspect's short name."""
    if id is None or id not in world.samurai:
        return []
    clan = world.clans.get(world.samurai[id].clan or "")
    built = {holding.kind for _, holding in shares.working(clan)} if clan else set()
    return [
        Claim(kind, "holding_wagers", "1", shares.kind_name(world, kind), open=kind in built)
        for kind, about in shares.kinds(world).items()
        if shares.virtues_helped(about)
    ]


def require_named_holding(
    world: World, id: str, kind: Kind, side: Choices, word: str, holding: Claim
) -> None:
    """The wager is paid by the risk's Virtue, so a wrong name would spend another holding's."""
    who = world.name_of(id)
    if not holding.open:
        raise WrongCall(
            f"{possessive(who)} clan has no working {holding.name}. Leave out '{word}'.",
            "unknown-name",
        )
    helped = shares.virtues_helped(shares.kind_of(world, holding.word))
    # A Virtue that is claimed later takes the place of a weakness.
    if virtue_of(kind, side._replace(virtue=side.virtue[-1:])) not in helped:
        raise WrongCall(
            f"The {holding.name} gives wagers only for {either(map(str.title, helped))}. "
            f"Have {who} roll that, or leave out '{word}'."
        )
