"""A word that is a claim by itself, such as `sword`, may also be a word of the side's Aspect."""

from heiancli.core.names import slug
from heiancli.core.prompter import Maybe, ShortForm, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.claim_words import Claim
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import JOINTS, people_called


def with_both_meanings(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    if not (line.by_hand and isinstance(found, Step)) or found.command not in ("risk", "claim"):
        return found
    words = [*map(str, found.arguments)]
    joints = [at for at, word in enumerate(words) if word in JOINTS]
    for start, end in zip([0, *(at + 1 for at in joints)], [*joints, len(words)], strict=True):
        if start < end and (shared := _shared_word(world, words[start:end])):
            at, aspect = start + shared[0], shared[1]
            whole = found._replace(arguments=[*words[:at], aspect.word, *words[at + 1 :]])
            other = Maybe(found, f"claim the {words[at].lower()} itself")
            return Maybe(whole, f"claim the Aspect {aspect.name}", aspect.word, others=[other])
    return found


def _shared_word(world: World, side: list[str]) -> tuple[int, Claim] | None:
    """Where it stands in the side, and the Aspect. A side has only one Aspect in a risk."""
    id = next(iter(people_called(world, side[0])), None)
    claims = claims_of(world, id, "contested", []) if id else []
    meant = [meanings(word, claims) for word in side]
    if any(claim.field == "aspect" for each in meant[1:] for claim in each):
        return None
    aspects = [claim for claim in claims if claim.field == "aspect" and claim.open]
    for at, word in enumerate(side):
        is_a_thing = at and any(claim.field in ("sword", "horse", "gear") for claim in meant[at])
        for aspect in aspects if is_a_thing else ():
            if slug(word) in slug(aspect.name).split("-"):
                return at, aspect
    return None
