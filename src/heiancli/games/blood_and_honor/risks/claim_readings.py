"""Finds whose claims a line may hold, and which of its words may name them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heiancli.core.names import COUNT, digits, slug, word_set
from heiancli.core.prompter import TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import played
from heiancli.games.blood_and_honor.characters.traits import tags_of
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import Entrant, StagedRisk
from heiancli.games.blood_and_honor.risks.claim_words import Claim
from heiancli.games.blood_and_honor.risks.holding_words import holding_claims
from heiancli.games.blood_and_honor.risks.mentions import (
    HOLDING,
    IDLE_WORDS,
    KAROS_DIE,
    KINDS_OF_CLAIM,
    OFFICES,
    OFFICES_DICE,
    holding_word,
    weapon_in,
)
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import (
    Said,
    is_terse,
    people_called,
    typed_words,
)
from heiancli.games.blood_and_honor.risks.staging import entrant_called, people_in

_IDLE = IDLE_WORDS | word_set(
    "give get gets he she i we wants want to too as well wait oh ok invoke calls tag let's "
    "he's she's him fits"
)
# As in "spends 1 Honor for four more dice".
_SAYS_NOTHING = re.compile(
    rf"(?<=duty) as (?:an? |the )?(?:{OFFICES})\b|"
    r" for (?:\w+ ){0,3}dice\b|(?<=s) (?:1|one)(?= honor)|(?<= name)(?: fits| applies)?,(?!.*"
    r"(?:\d|honou?r|\band\b)).*"
    r"|(?:(?<=[+-]\d)|(?<= dice)|(?<= die)),? for (?!.*(?:wound|injur))(?:(?! and )[^,;])*",
    re.IGNORECASE,
)
# In "a die for his name", the rules know how many that gives.
_DICE_FOR_A_CLAIM = re.compile(
    r"\S+ (?:more |bonus |extra )?(?:die|dice) for "
    r"(?=(?:his|her) (?:name|giri|duty|office|reputation)\b|the (?:clan|family) name)"
)
_NO_KATANA = re.compile(
    r"\b(?:(?:has|uses|is using) an? [\w ]+,? not an? (?:katana|sword)|has no (?:katana|sword))\b"
)
_KAROS_DIE = re.compile(
    rf"(?i)\b(?:{KAROS_DIE}|(?:(?<='s )|is )?(?:the |an? )?karo,? so (?:s?he )?gets (?:the|an?"
    rf"|h\w+) (?:\w+ )?die)\b"
)
_FOR_ALL = re.compile(
    r"(?:every(?:one|body)|(?:they )?(?:all|both)(?: of them| three)?) ", re.IGNORECASE
)
_FOR_ALL_LAST = re.compile(
    r",? (?:for|to) (?:(?:both|all|each)(?: of them)?|them (?:both|all)|everyone)\W*$"
)
_TAGGED = re.compile(
    r"\btag(?:s|ging)? ((?:(?!and |with |using |plus )[\w'-]+ ?)+?)(?=,| (?:and|with|using"
    r"|plus) |\.?$)"
)
# As in "her name, and 2 for the rope". At the start of a line, the number would be a wager.
_AND_SOME_FOR = re.compile(rf"(?<=[a-z]),? (?:and|plus) ({COUNT})(?= for [A-Za-z])")
_A_KIND_ALONE = re.compile(r"(?:,| and| plus)(?: his| her)? (aspect|reputation)(?= *$|[,.]| and )")
_MORE_DICE = re.compile(
    r"(?:\b(?:adds?|gets?|plus|give \w+) |\+|(?<= )(?=\w+ (?:more|bonus|extra) ))(\w+) "
    r"(?:more |bonus |extra )?(?:dice|die)\b",
    re.IGNORECASE,
)


class _Reading(NamedTuple):
    side: Entrant
    # What the side could claim, and the words of the line that may name some of it.
    claims: Sequence[Claim]
    words: Sequence[str]
    holdings: Sequence[Claim]

    def step(self, words: Sequence[str]) -> Step:
        return Step(f"{self.side.name} claims more", "claim", arguments=[self.side.side, *words])


def a_line_each(world: World, staged: StagedRisk, line: TypedLine) -> list[TypedLine]:
    """`Both use Fog` or `Aki and Nao get 2 dice` is said again for each of them."""
    name = "|".join(rf"{re.escape(side.name)}|{re.escape(side.side)}" for side in staged.sides)
    listed = rf"(?i)(?:give )?(?:(?:{name}),? (?:and )?){{2,}}(?:(?:both|each|all) )?"
    if found := _FOR_ALL_LAST.search(line.plain):
        line = line.spliced(*found.span()).spliced(0, 0, "both ")
    if found := _FOR_ALL.match(line.plain):
        names = _everyone(world, staged)
    elif found := re.match(listed, line.plain):
        names = re.findall(rf"(?i)\b(?:{name})(?=,? )", found[0])
    else:
        return []
    verb = "gets " if found[0].lower().startswith("give ") else ""
    said = re.sub(r" each\b", "", line.plain[found.end() :])
    return [line.spliced(0, len(line.plain), f"{name} {verb}{said}") for name in names]


def _everyone(world: World, staged: StagedRisk) -> list[str]:
    """In a fight, "both" means the players' samurai, and not their foes too."""
    sheets = [side for side in staged.sides if side.sheet]
    players = [side for side in sheets if side.sheet in played(world)]
    return [side.side for side in (players if players[1:] else sheets)]


def names_own_tag(world: World, said: _Reading) -> bool:
    own = tags_of(world, said.side.who) if said.side.who in world.samurai else ()
    return not set(map(slug, own)).isdisjoint(map(slug, said.words))


def _with_only_the_tag(world: World, staged: StagedRisk, line: TypedLine) -> TypedLine:
    """In `tags his poor sword`, the last word must not claim the Aspect "The Best Sword..."."""
    if not (found := _TAGGED.search(line.plain)):
        return line
    claims = Said(
        world, [w for id in people_in(staged) for w in ("vs", id)][1:] or ["0"], staged.kind
    ).claims()
    tags = [each for each in claims if each.open and each.field in ("tag", "tag_injuries")]
    words = [word for word in found[1].split() if word not in _IDLE and meanings(word, tags)]
    return line.spliced(*found.span(1), words[0]) if words else line


def readings_of(world: World, line: TypedLine, or_anyone: bool = False) -> Iterator[_Reading]:
    """With no name, the claims are those of the side whose wager or throw is being asked for.

    With `or_anyone`, the other sides come after it.
    """
    staged, question = world.staged, line.question
    if staged is None or (question and question.step.command not in ("wager", "throw", "claim")):
        return
    line = _with_only_the_tag(world, staged, line)
    if found := _NO_KATANA.search(line.plain):
        line = line.spliced(*found.span(), "".join(weapon_in(found[0]) or ["other"]))
    if found := _KAROS_DIE.search(line.plain):
        line = line.spliced(*found.span(), "social")
    if found := re.search(rf"(?i)\b{OFFICES_DICE}\b", line.plain):
        line = line.spliced(*found.span(), "giri")
    if found := _AND_SOME_FOR.search(line.plain):
        line = line.spliced(*found.span(1), f"+{digits(found[1])}")
    if found := _DICE_FOR_A_CLAIM.search(line.plain):
        line = line.spliced(*found.span())
    while found := _SAYS_NOTHING.search(line.plain):
        line = line.spliced(*found.span())
    # In a sentence such as "Hayate works", one word of a holding's name is no claim.
    may_name_a_holding = is_terse(line) or " uses the " in line.plain or " " not in line.plain
    if found := re.search(rf"(?i)\b{HOLDING}\b", line.plain):
        line, may_name_a_holding = line.spliced(*found.span(), holding_word(found)), True
    if found := _MORE_DICE.search(line.plain):
        # In "give Aki 2 dice", her name stays.
        to = found[0].split()[1:2] if found[0].lower().startswith("give") else []
        line = line.spliced(*found.span(), " ".join([*to, f"+{digits(found[1].lower())}"]))
    words = [w for w in typed_words(world, line, len(line.plain)) if w.lower() not in _IDLE]
    words[1:] = [
        word for word in words[1:] if not (word.endswith("'s") and people_called(world, word[:-2]))
    ]
    # In "her Fog aspect" the last word adds nothing, but "her reputation" is a claim.
    if len([word for word in words if not people_called(world, word)]) > 1:
        idle = KINDS_OF_CLAIM - {*_A_KIND_ALONE.findall(line.plain.lower())}
        words = [word for word in words if word.lower() not in idle]
    # Each is a side's name, and then its claims.
    splits = [(" ".join(words[:count]), words[count:]) for count in (2, 1)]
    if question and question.step.arguments:
        splits.append((str(question.step.arguments[0]), words))
    if or_anyone and not (words and people_called(world, words[0])):
        splits += [(side.side, words) for side in staged.sides]
    for name, claimed in splits:
        # "None" is a wager, though an Aspect begins with that word.
        if [word.lower() for word in claimed] in ([], ["none"]) or (
            name.isdecimal() and claimed is not words
        ):
            continue
        if (own := entrant_called(staged, name)) is None:
            continue
        foes = [each.who for each in staged.sides if each is not own and each.who in world.samurai]
        id = own.who if own.who in world.samurai else None
        holdings = holding_claims(world, id) if may_name_a_holding else []
        yield _Reading(own, claims_of(world, id, staged.kind, foes), claimed, holdings)
