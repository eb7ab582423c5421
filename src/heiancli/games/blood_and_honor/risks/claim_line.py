"""More claims for a staged risk, typed without the word `claim`: `iron wall`, `Daigo honor`."""

import re

from heiancli.core.errors import WrongCall
from heiancli.core.names import NUMBER_WORDS, slug, word_set
from heiancli.core.prompter import TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import typed_words
from heiancli.games.blood_and_honor.risks.spoken_risk import IDLE_WORDS
from heiancli.games.blood_and_honor.risks.staging import find_entrant

_IDLE = IDLE_WORDS | word_set("he she i we wants want to too as well aspect reputation")
# As in "spends 1 Honor for four more dice".
_SAYS_NOTHING = re.compile(
    r" for (?:\w+ ){0,3}dice\b|(?<=s) (?:1|one)(?= honor)|(?<= name),.*", re.IGNORECASE
)
_CLAIMS = re.compile(r"^(?:\S+ ){1,2}(?:claims|invokes) ", re.IGNORECASE)
_MORE_DICE = re.compile(
    r"(?:\b(?:adds?|gets?|plus) |\+)(\w+) (?:more |bonus )?(?:dice|die)\b", re.IGNORECASE
)


def claim_line(world: World, line: TypedLine) -> Step | None:
    """With no name, the claims are those of the side whose wager or throw is being asked for."""
    staged, question = world.staged, line.question
    if staged is None or (question and question.step.command not in ("wager", "throw", "claim")):
        return None
    # With such a verb the line is a claim even if it is a wrong one, and the rule then says why.
    is_claim = bool(_CLAIMS.search(line.plain))
    while found := _SAYS_NOTHING.search(line.plain):
        line = line.spliced(*found.span())
    if found := _MORE_DICE.search(line.plain):
        line = line.spliced(*found.span(), f"+{NUMBER_WORDS.get(found[1].lower(), found[1])}")
    words = [w for w in typed_words(world, line, len(line.plain)) if w.lower() not in _IDLE]
    # Each reading is a side's name, and then its claims.
    readings = [(" ".join(words[:count]), words[count:]) for count in (1, 2)]
    if question and question.step.arguments:
        readings.append((str(question.step.arguments[0]), words))
    for name, claimed in readings:
        if not claimed or (name.isdecimal() and claimed is not words):
            continue
        try:
            own = staged.sides[find_entrant(staged, name)]
        except WrongCall:
            continue
        foes = [each.who for each in staged.sides if each is not own and each.who in world.samurai]
        id = own.who if own.who in world.samurai else None
        claims = claims_of(world, id, staged.kind, foes)
        named = (word for word in claimed if not re.fullmatch(r"[+-]\d+", word))
        if is_claim or all(len(slug(word)) > 2 and meanings(word, claims) for word in named):
            return Step(f"{own.name} claims more", "claim", arguments=[own.side, *claimed])
    return None
