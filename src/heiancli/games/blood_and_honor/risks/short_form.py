"""Bare words after a name: each is looked up among what that side could claim."""

from collections.abc import Sequence

from heiancli.core.errors import WrongCall
from heiancli.core.names import (
    either,
    fold,
    is_abbreviation,
    slug,
    starting_with,
    suggest,
    word_set,
)
from heiancli.games.blood_and_honor.catalogues.court import WEAPONS
from heiancli.games.blood_and_honor.risks.choices import Choices
from heiancli.games.blood_and_honor.risks.claim_words import IDLE_SWITCHES, Claim
from heiancli.games.blood_and_honor.risks.spelling import with_value

# The rules tell a katana, a bow and a firearm from all other weapons.
OTHER_WEAPONS = word_set(
    "club staff stick spear yari naginata knife knives dagger shuriken tanto axe fist fists "
    "oar unarmed cudgel boathook harpoon sickle kama jitte tessen tetsubo hairpin pitchfork"
)
# A regular expression for any word that names a weapon.
ANY_WEAPON = "|".join([*sorted(OTHER_WEAPONS), *WEAPONS])
_OTHER_NAMES = {"office": "giri", "duty": "giri"} | dict.fromkeys(OTHER_WEAPONS, "other")


def claimed(
    side: Choices, claims: Sequence[Claim], label: str, holdings: Sequence[Claim] = ()
) -> Choices:
    """The side with its words moved to their fields. A word names a holding if nothing else."""
    last: tuple[str, list[Claim]] = ("", [])
    for word in side.words:
        found = meanings(word, claims) or meanings(word, holdings)
        # `iron wall` is two words of one name, and so one claim.
        goes_on = (
            found == last[1]
            and len(found) == 1
            and f"{last[0]}-{slug(word)}" in slug(f"{found[0].word} {found[0].name}")
        )
        last = (slug(word), found)
        if goes_on:
            continue
        if side.bare and not side.called and word[:1].isupper() and not _exact(word, claims):
            side = side._replace(called=word)
        elif len(found) == 1:
            side = with_value(side, found[0].field, found[0].value)
        elif found:
            twins = len({claim.word for claim in found}) < len(found)
            names = [f"{c.field}={c.word}" if twins and c.value else c.word for c in found]
            raise WrongCall(
                f"For {label}, '{word}' could be {either(names)}. Type more of it.",
                "ambiguous-name",
            )
        else:
            near = suggest(word, [claim.word for claim in claims if claim.open])
            raise WrongCall(f"{label} has nothing to claim called '{word}'. {near}", "unknown-name")
    return side._replace(words=())


def _exact(word: str, claims: Sequence[Claim]) -> list[Claim]:
    return [claim for claim in claims if fold(word) in (fold(claim.word), fold(claim.name) or None)]


def meanings(word: str, claims: Sequence[Claim]) -> list[Claim]:
    """The claims that a word spells or abbreviates. Those that are open come before the rest."""
    exact = _exact(word, claims)
    if not exact and word.lower() in _OTHER_NAMES:
        exact = _exact(_OTHER_NAMES[word.lower()], claims)
    if exact and all(claim.field in IDLE_SWITCHES and not claim.open for claim in exact):
        # `sword` would add nothing as an option, so it means the Aspect "The Best Sword...".
        named = (c for c in claims if slug(word) in slug(f"{c.word} {c.name}").split("-"))
        exact = [claim for claim in named if claim.open and claim.value] or exact
    for candidates in ([claim for claim in claims if claim.open], claims):
        if exact:
            found = [claim for claim in exact if claim in candidates]
        else:
            found = _abbreviated(word, candidates)
        if found:
            return found
    is_word = len(word) > 2 and is_abbreviation(word)
    return [
        c for c in claims if is_word and c.meaning and f"-{slug(word)}-" in f"-{slug(c.meaning)}-"
    ]


def _abbreviated(word: str, claims: Sequence[Claim]) -> list[Claim]:
    """A stray word must never add dice, so the shorter a word is, the less it can mean."""
    # `survey` is the option that makes a survey, and `surveyed` the claim that uses one.
    claims = [c for c in claims if c.field != "surveyed" or not "survey".startswith(slug(word))]
    if len(slug(word)) > 2 and is_abbreviation(word):
        return [
            claims[at]
            for at in starting_with(word, dict(enumerate((c.word, c.name) for c in claims)))
        ]
    found = [claim for claim in claims if claim.word.startswith(slug(word))]
    # One letter or a common word is enough only for a Virtue, which every risk must name.
    return found if is_abbreviation(word) else [c for c in found if c.field == "virtue"]
