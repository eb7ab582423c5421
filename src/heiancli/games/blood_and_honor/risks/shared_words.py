"""A word that is a claim by itself, such as `sword`, may also be a word of the side's Aspect."""

import re
from collections.abc import Sequence

from heiancli.core.names import COMMON_WORDS, slug
from heiancli.core.prompter import Maybe, ShortForm, TypedLine, step_in
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.claim_words import Claim
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import JOINTS, people_called

# What each word of a side could claim.
_Meanings = Sequence[Sequence[Claim]]
_DICE_FOR = re.compile(r"(\d)(?: (?:\w+ )?(?:dice|die))? for ((?:(?!vs |and |to )[\w']+ ?){1,4})")


def with_both_meanings(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    if not (line.by_hand and isinstance(found, Step)) or found.command not in ("risk", "claim"):
        return found
    words = [*map(str, found.arguments)]
    joints = [at for at, word in enumerate(words) if word in JOINTS]
    for start, end in zip([0, *(at + 1 for at in joints)], [*joints, len(words)], strict=True):
        side = words[start:end]
        id = next(iter(people_called(world, side[0])), None) if side else None
        claims = claims_of(world, id, "contested", []) if id else []
        meant = [meanings(word, claims) for word in side]
        if shared := _shared_word(side, claims, meant):
            at, aspect = start + shared[0], shared[1]
            whole = found._replace(arguments=[*words[:at], aspect.word, *words[at + 1 :]])
            other = Maybe(found, f"claim the {words[at].lower()} itself")
            return Maybe(whole, f"claim {_title(aspect)}", aspect.word, others=[other])
        if named := _word_of_a_meaning(side, claims, meant):
            at, (trait, name) = start + named[0], named[1:]
            by_name = found._replace(arguments=[*words[:at], name.word, *words[at + 1 :]])
            other = Maybe(by_name, f"claim the name that means '{name.meaning}'", name.word)
            return Maybe(found, f"claim {_title(trait)}", trait.word, others=[other])
    return found


def with_the_dice_of_a_claim(
    world: World, line: TypedLine, found: ShortForm | None
) -> ShortForm | None:
    """In `3 dice for fog`, the reason is an Aspect, so the dice are hardly the Narrator's gift."""
    step, why = step_in(found), _DICE_FOR.search(line.plain.partition(":")[0])
    if not (step and why and line.by_hand and isinstance(found, Step | Maybe)):
        return found
    words = [*map(str, step.arguments)]
    if f"+{why[1]}" not in words:
        return found
    at = words.index(f"+{why[1]}")
    start = max((place + 1 for place in range(at) if words[place] in JOINTS), default=0)
    id = next(iter(people_called(world, words[start])), None)
    claims = [
        c for c in claims_of(world, id, "contested", []) if c.field in ("aspect", "reputation")
    ]
    named = (meanings(word, claims) for word in why[2].split() if word not in COMMON_WORDS)
    claim = next((c for each in named for c in each if c.open), None)
    if claim is None or claim.word in words:
        return found
    meant = step._replace(arguments=[*words[:at], claim.word, *words[at + 1 :]])
    gift = Maybe(step, f"give {why[1]} dice of your own")
    return Maybe(meant, f"claim {_title(claim)}", claim.word, others=[gift])


def _title(claim: Claim) -> str:
    is_an_aspect = claim.field == "aspect"
    return f"the Aspect {claim.name}" if is_an_aspect else f"the Reputation {claim.value}"


def _shared_word(
    side: list[str], claims: Sequence[Claim], meant: _Meanings
) -> tuple[int, Claim] | None:
    """Where it stands in the side, and the Aspect. A side has only one Aspect in a risk."""
    if any(claim.field == "aspect" for each in meant[1:] for claim in each):
        return None
    aspects = [claim for claim in claims if claim.field == "aspect" and claim.open]
    for at, word in enumerate(side):
        is_a_thing = at and any(claim.field in ("sword", "horse", "gear") for claim in meant[at])
        for aspect in aspects if is_a_thing else ():
            if slug(word) in slug(aspect.name).split("-"):
                return at, aspect
    return None


def _word_of_a_meaning(
    side: list[str], claims: Sequence[Claim], meant: _Meanings
) -> tuple[int, Claim, Claim] | None:
    """Where a word stands that names an Aspect or a Reputation, and is in a name's meaning too."""
    claimed = [claim for each in meant[1:] for claim in each]
    names = [claim for claim in claims if claim.meaning and claim.open and claim not in claimed]
    for at, word in enumerate(side):
        trait = next((c for c in meant[at] if at and c.field in ("aspect", "reputation")), None)
        # Two words of one name, as in `iron wall`, leave no doubt.
        if trait and claimed.count(trait) == 1:
            for name in names:
                if slug(word) in slug(name.meaning).split("-"):
                    return at, trait, name
    return None
