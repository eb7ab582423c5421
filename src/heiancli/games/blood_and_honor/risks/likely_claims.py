"""Claims that a sentence spells among other words. They are only offered."""

import re
from collections.abc import Sequence

from heiancli.core.names import COMMON_WORDS, COUNT, both, digits, plural, slug
from heiancli.core.prompter import Maybe, Several, TypedLine
from heiancli.games.blood_and_honor.catalogues.court import GIRI, GIRI_TITLES
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import StagedRisk
from heiancli.games.blood_and_honor.risks.claim_readings import (
    a_line_each,
    names_own_tag,
    readings_of,
)
from heiancli.games.blood_and_honor.risks.claim_words import ANY_HOLDING, Claim
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import is_terse
from heiancli.games.blood_and_honor.risks.staging import entrant_called

_CALLED = {"survey": "surveyed", "equipment": "poorly-equipped"}
_CALLED |= dict.fromkeys(("injury", "injured", "wound", "wounded", "wounds"), "tag-injuries")
_CALLED |= dict.fromkeys(("duty", "office", *GIRI, *GIRI_TITLES), "giri")
# The claims that "Nao too" may repeat.
_SHARED = ("aspect", "tag", "tag-injuries", "surveyed", "family-name", "honor")
_LIKEWISE = re.compile(
    r"(?:and )?(?:(?:the )?same for |so does )(.+)|(.+?) (?:does )?(?:too|as well)", re.IGNORECASE
)
_WITHOUT = re.compile(r"\b(?:no|not|drops?|without|removes?|unarmed)\b|n't\b")
_EXTRA_DICE = re.compile(
    r"\b(\w+) (?:(?:more|extra|bonus|fewer|less) )?(?:dice|die)\b", re.IGNORECASE
)
# "Plus one for the gift" is no wager of one.
_DICE_FOR = re.compile(
    rf"(?i)(?:(?:plus|add|give \w+|\w+ gets?) |(?=\d for (?:the|an?|his|her) ))({COUNT})(?: more"
    rf"| extra)?(?= (?:for|because|since) \w| *$)"
)
_FEWER = r"(?<!\w)-\d|\b(?:fewer|less|loses?|minus|penalty|take.* (?:away|from|off))\b"


def likely_claim(world: World, line: TypedLine) -> Maybe | None:
    """Offers the claims that a sentence spells among other words, as `Ren is quick too` does."""
    if (staged := world.staged) is None or "compel" in line.plain.lower():
        return None
    if lines := a_line_each(world, staged, line):
        offers = [offer for each in lines if (offer := _likely_claim(world, staged, each))]
        steps, words = [each.step for each in offers], both(each.offer for each in offers)
        return Maybe(steps[0], words, "a line for each", Several(steps[1:])) if offers else None
    return _likely_claim(world, staged, line)


def _likely_claim(world: World, staged: StagedRisk, line: TypedLine) -> Maybe | None:
    more = _EXTRA_DICE.search(line.plain) or _DICE_FOR.match(line.plain)
    if more and (count := digits(more[1].lower())).isdecimal():
        return _extra_dice(world, line, count)
    if found := _LIKEWISE.fullmatch(line.plain.rstrip(".")):
        # The others' claims stand in for the words, so that those which he lacks are offered.
        theirs = [claim.split("=") for side in staged.sides for claim in side.claims]
        who, given = found[1] or found[2], [c[-1] for c in theirs if c[0] == "dice"]
        if given and given[-1].isdecimal():
            said = f"{who} +{given[-1]}"
            return _extra_dice(world, line.spliced(0, len(line.plain), said), given[-1])
        shared = (slug(claim[-1]) for claim in theirs if claim[0] in _SHARED)
        offer = _spelled_claims(world, line.spliced(0, len(line.plain), " ".join([who, *shared])))
        named = entrant_called(staged, who)
        return None if offer and named and offer.step.arguments[0] != named.side else offer
    return _spelled_claims(world, line)


def _spelled_claims(world: World, line: TypedLine) -> Maybe | None:
    for each in readings_of(world, line, or_anyone=True):
        spelled = {slug(word) for word in each.words if word.lower() not in COMMON_WORDS}
        if names_own_tag(world, each):
            offer = f"give {each.side.name} 2 dice of yours, since only others may claim that Tag"
            return Maybe(each.step(["+2"]), offer, f"`{each.side.side} +2`")
        if _WITHOUT.search(line.plain) and not line.plain.endswith("?"):
            return None
        if held := next((word for word in each.words if _is_a_holding(word, each.holdings)), None):
            offer = f"give {each.side.name} a free wager from the clan's holdings"
            return Maybe(each.step([held.rstrip("?!")]), offer, "the holding's name")
        spelled |= {_CALLED[word] for word in spelled & _CALLED.keys()}
        spelled |= {c.word for name in spelled if "-" in name for c in meanings(name, each.claims)}
        for name in re.findall(r"(\w+) (?:aspect|reputation)\b", line.plain.lower()):
            spelled |= {c.word for c in meanings(name, each.claims) if name not in COMMON_WORDS}
        named = (c for c in each.claims if c.field in ("aspect", "reputation"))
        if is_terse(line.spliced(len(line.plain.partition(",")[0]), len(line.plain))):
            own = {*slug(line.plain.partition(",")[0]).split("-")} - {*COMMON_WORDS, "none", "one"}
            spelled |= {c.word for c in named if own & {*c.word.split("-")}}
        offered = (claim for claim in each.claims if claim.open and claim.field != "virtue")
        if among := [c.word for c in offered if spelled & {c.word, slug(c.name)}]:
            offer = f"claim {both(among)} for {each.side.name}"
            offer += ", and nothing else from that line" * ("," in line.plain)
            return Maybe(each.step(among), offer, f"`{' '.join(among)}`")
    return None


def _is_a_holding(word: str, holdings: Sequence[Claim]) -> bool:
    return slug(word) in (slug(ANY_HOLDING), *(holding.word for holding in holdings))


def _extra_dice(world: World, line: TypedLine, count: str) -> Maybe | None:
    """`Goro gets 2 more dice for his sword`. The first word may name the side."""
    each = next(readings_of(world, line), None)
    if each is None:
        return None
    if re.search(
        r"\bonly (?:gets|has|rolls)\b|\b(?:gets|has|rolls) only\b|\bdown to\b", line.plain
    ):
        change = int(count) - each.side.dice
        offer = f"leave {each.side.name} with {plural(int(count), 'die', 'dice')}"
        return Maybe(each.step([f"{change:+}"]), offer) if change else None
    if re.search(_FEWER, line.plain):
        offer = f"take {plural(int(count), 'die', 'dice')} from {each.side.name}"
        return Maybe(each.step([f"-{count}"]), offer, f"`{each.side.side} -{count}`")
    offer = f"give {each.side.name} {plural(int(count), 'more die', 'more dice')}"
    return Maybe(each.step([f"+{count}"]), offer, f"`{each.side.side} +{count}`")
