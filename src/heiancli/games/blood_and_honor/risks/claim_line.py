"""More claims for a staged risk, typed without the word `claim`: `iron wall`, `Daigo honor`."""

import re
from collections.abc import Sequence

from heiancli.core.names import COUNT, digits, slug
from heiancli.core.prompter import Maybe, Several, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import StagedRisk
from heiancli.games.blood_and_honor.risks.claim_readings import (
    a_line_each,
    names_own_tag,
    readings_of,
)
from heiancli.games.blood_and_honor.risks.claim_words import ANY_HOLDING, Claim
from heiancli.games.blood_and_honor.risks.mentions import mentions
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import is_terse
from heiancli.games.blood_and_honor.risks.staging import entrant_called
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE

_CLAIMS = re.compile(r"^(?:\S+ ){1,2}(?:claims|invokes) ", re.IGNORECASE)
_REASON = re.compile(
    r"(?:[,;:.]| -) (?:(?i:s?he|it|this|that|they)\b|(?!and )(?:\S+ ){1,4}(?:is|was|are|were"
    r"|\w+ed) ).*"
    r"|,? (?:since|because|as s?he) .*"
)
_BY_A_PRONOUN = re.compile(r"(?i)(?:s?he|give (?:him|her)) ")
_WAGER = re.compile(
    r"(?:,? and |[,;] |^| )"
    rf"(?:(?:s?he )?(?:wager(?:s|ing)? |bids |bets |w(?=\d))({COUNT})|({COUNT}) wagers?)"
    r"(?:,? and |[,;] | (?=with |using )|\W*$)",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(rf"(?i)({COUNT})(?:, (?:and )?| and (?=\w+ \w)| (?=with |using ))")
# As in `aki 2 with fog`, or `aki fog 2`.
_BESIDE_A_CLAIM = re.compile(r"(?<=[a-z]) (\d)(?= (?:with|using) )|(?<=[a-z]) (\d)$")


_WHAT_LASTS = (
    "A fighter keeps an Aspect, Giri and the like for later strikes. Honor, Quick and a foe's Tags "
    "or Injuries must be claimed each time."
)


def claim_line(world: World, line: TypedLine) -> Step | Several | Maybe | None:
    """One side's claims, or several sides': `Aki uses Fog, and Goro his name`."""
    if world.staged is None:
        return None
    if ranked := _virtue_and_rank(world, line):
        return ranked
    if not (parts := a_line_each(world, world.staged, line)):
        names = (
            word for side in world.staged.sides for word in (*side.name.split(), side.side.title())
        )
        any_name = "|".join(re.escape(word) for word in names if word[0].isupper())
        # A short form has its names in lower case.
        case = "i" * (is_terse(line) or line.plain.islower())
        joint = r"(?:,? and|[,;.]" + r"|(?<=\d)" * is_terse(line) + ")"
        texts = re.split(rf"{joint} (?=(?{case}:{any_name or '$'}) )", line.plain)
        parts = [line._replace(typed=text, plain=text) for text in texts]
    parts = [_without_its_reason(world, each) for each in parts]
    claims, wagers = [], []
    for part in parts:
        rest, count = _without_its_wager(part)
        claim = _one_claim(world, rest)
        named = entrant_called(world.staged, rest.plain) if count else None
        who = claim.arguments[0] if claim else named and named.side
        if not who:
            return None
        claims += [claim] if claim else []
        wagers += [Step("Wager", "wager", [who, count])] if count else []
    # A claim changes a pool, and so would have the wagers asked for again.
    steps = [*claims, *wagers]
    if _loses_a_number(line, steps):
        return None
    if claims and not steps[1:]:
        claims[0] = claims[0]._replace(teach=_WHAT_LASTS * (world.staged.kind == "melee"))
        return _for_either_side(world.staged, line, claims[0]) or claims[0]
    return Several(steps) if claims else None


def _virtue_and_rank(world: World, line: TypedLine) -> Step | None:
    """`strength 2` answers "Which Virtue?" for someone whose sheet has yet to give its rank."""
    found = re.fullmatch(rf"({ANY_VIRTUE}),? (\d)(?: dice)?", line.plain.lower())
    if not (found and line.question and line.question.ask.name == "virtue"):
        return None
    step = line.question.step
    sheet = world.samurai.get(step.who or "")
    is_new = step.command == "claim" and sheet and found[1] not in sheet.virtues
    return with_options(step, virtue=found[1], rank=found[2])._replace(asks=()) if is_new else None


def _loses_a_number(line: TypedLine, steps: Sequence[Step]) -> bool:
    """Whether the line has a number that no step uses, other than what Honor costs and gives."""
    text = re.sub(r"(?i)\b1 (?:point of )?honou?r|\bfor \d (?:\w+ )?dice|rank \d", "", line.plain)
    used = re.findall(r"\d+", " ".join(str(word) for step in steps for word in step.arguments))
    return not set(re.findall(r"\d+", text)) <= set(used)


def _for_either_side(staged: StagedRisk, line: TypedLine, claim: Step) -> Maybe | None:
    """No sheet says who is "he", so `he gets 2 dice` may not mean the side that was asked."""
    asked, *words = map(str, claim.arguments)
    is_bonus = len(words) == 1 and re.fullmatch(r"[+-]\d+", words[0])
    if not (is_bonus and len(staged.sides) == 2 and _BY_A_PRONOUN.match(line.plain)):
        return None
    first, other = (
        Maybe(claim._replace(arguments=[side.side, *words]), f"give {side.name} {words[0]} dice")
        for side in sorted(staged.sides, key=lambda side: side.side != asked)
    )
    return first._replace(others=[other])


def _without_its_reason(world: World, part: TypedLine) -> TypedLine:
    """In "Aki invokes Fog, the guard is her cousin", what follows the comma is no claim."""
    if not (found := _REASON.search(part.plain)):
        return part
    # "..., and she spends an Honor" is no mere reason.
    is_more = any(each.sort in ("amount", "code") for each in mentions(world, found[0]))
    return part if is_more else part.spliced(*found.span())


def _without_its_wager(part: TypedLine) -> tuple[TypedLine, str]:
    is_asked = part.question and part.question.step.command == "wager"
    found = _WAGER.search(part.plain) or (_NUMBER_FIRST.match(part.plain) if is_asked else None)
    if not found and is_asked and is_terse(part) and (beside := _BESIDE_A_CLAIM.search(part.plain)):
        return part.spliced(*beside.span()), beside[1] or beside[2]
    if not found:
        return part, ""
    rest = part.spliced(*found.span(), " ")
    return rest._replace(typed=rest.typed.strip(), plain=rest.plain.strip()), digits(
        (found[1] or found[2]).lower()
    )


def _one_claim(world: World, line: TypedLine) -> Step | None:
    """With a verb such as `claims`, even a wrong claim is one, and the rule then says why."""
    for each in readings_of(world, line):
        named = (word for word in each.words if not re.fullmatch(rf"[+-]\d+|{ANY_HOLDING}", word))
        claims = [*each.claims, *each.holdings]
        known = all(len(slug(word)) > 2 and meanings(word, claims) for word in named)
        if known or (_CLAIMS.search(line.plain) and not names_own_tag(world, each)):
            return each.step([_plainest(word, each.claims) for word in each.words])
    return None


def _plainest(word: str, claims: Sequence[Claim]) -> str:
    """What a name means is written `name`, so that a line which says both claims it once."""
    found = meanings(word, claims)
    return found[0].word if len(found) == 1 and found[0].meaning else word
