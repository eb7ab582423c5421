"""More claims for a staged risk, typed without the word `claim`: `iron wall`, `Daigo honor`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heiancli.core.names import COMMON_WORDS, COUNT, both, digits, plural, slug, word_set
from heiancli.core.prompter import Maybe, Several, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.catalogues.court import GIRI, GIRI_TITLES
from heiancli.games.blood_and_honor.characters.players import played
from heiancli.games.blood_and_honor.characters.traits import tags_of
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import Entrant, StagedRisk
from heiancli.games.blood_and_honor.risks.claim_words import Claim
from heiancli.games.blood_and_honor.risks.mentions import (
    HOLDING,
    IDLE_WORDS,
    KAROS_DIE,
    KINDS_OF_CLAIM,
    OFFICES,
    OFFICES_DICE,
    mentions,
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
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE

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
_CALLED = {"survey": "surveyed", "equipment": "poorly-equipped"}
_CALLED |= dict.fromkeys(("injury", "injured", "wound", "wounded", "wounds"), "tag-injuries")
_CALLED |= dict.fromkeys(("duty", "office", *GIRI, *GIRI_TITLES), "giri")
_FOR_ALL = re.compile(
    r"(?:every(?:one|body)|(?:they )?(?:all|both)(?: of them| three)?) ", re.IGNORECASE
)
_FOR_ALL_LAST = re.compile(
    r",? (?:for|to) (?:(?:both|all|each)(?: of them)?|them (?:both|all)|everyone)\W*$"
)
# The claims that "Nao too" may repeat.
_SHARED = ("aspect", "tag", "tag-injuries", "surveyed", "family-name", "honor")
_LIKEWISE = re.compile(
    r"(?:and )?(?:(?:the )?same for |so does )(.+)|(.+?) (?:does )?(?:too|as well)", re.IGNORECASE
)
_CLAIMS = re.compile(r"^(?:\S+ ){1,2}(?:claims|invokes) ", re.IGNORECASE)
_REASON = re.compile(
    r"(?:[,;:.]| -) (?:(?i:s?he|it|this|that|they)\b|(?!and )(?:\S+ ){1,4}(?:is|was|are|were"
    r"|\w+ed) ).*"
    r"|,? (?:since|because|as s?he) .*"
)
_BY_A_PRONOUN = re.compile(r"(?i)(?:s?he|give (?:him|her)) ")
_WITHOUT = re.compile(r"\b(?:no|not|drops?|without|removes?|unarmed)\b|n't\b")
_WAGER = re.compile(
    r"(?:,? and |[,;] |^| )"
    rf"(?:(?:s?he )?(?:wager(?:s|ing)? |bids |bets |w(?=\d))({COUNT})|({COUNT}) wagers?)"
    r"(?:,? and |[,;] | (?=with |using )|\W*$)",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(rf"(?i)({COUNT})(?:, (?:and )?| and (?=\w+ \w)| (?=with |using ))")
# As in `aki 2 with fog`, or `aki fog 2`.
_BESIDE_A_CLAIM = re.compile(r"(?<=[a-z]) (\d)(?= (?:with|using) )|(?<=[a-z]) (\d)$")
_TAGGED = re.compile(
    r"\btag(?:s|ging)? ((?:(?!and |with |using |plus )[\w'-]+ ?)+?)(?=,| (?:and|with|using"
    r"|plus) |\.?$)"
)
# As in "her name, and 2 for the rope". At the start of a line, the number would be a wager.
_AND_SOME_FOR = re.compile(rf"(?<=[a-z]),? (?:and|plus) ({COUNT})(?= for [A-Za-z])")
_A_KIND_ALONE = re.compile(r"(?:,| and| plus)(?: his| her)? (aspect|reputation)(?= *$|[,.]| and )")
_EXTRA_DICE = re.compile(
    r"\b(\w+) (?:(?:more|extra|bonus|fewer|less) )?(?:dice|die)\b", re.IGNORECASE
)
# "Plus one for the gift" is no wager of one.
_DICE_FOR = re.compile(
    rf"(?i)(?:(?:plus|add|give \w+|\w+ gets?) |(?=\d for (?:the|an?|his|her) ))({COUNT})(?: more"
    rf"| extra)?(?= (?:for|because|since) \w| *$)"
)
_MORE_DICE = re.compile(
    r"(?:\b(?:adds?|gets?|plus|give \w+) |\+|(?<= )(?=\w+ (?:more|bonus|extra) ))(\w+) "
    r"(?:more |bonus |extra )?(?:dice|die)\b",
    re.IGNORECASE,
)


_WHAT_LASTS = (
    "A fighter keeps an Aspect, Giri and the like for later strikes. Honor, Quick and a foe's Tags "
    "or Injuries must be claimed each time."
)
_FEWER = r"(?<!\w)-\d|\b(?:fewer|less|loses?|minus|penalty|take.* (?:away|from|off))\b"


class _Reading(NamedTuple):
    side: Entrant
    # What the side could claim, and the words of the line that may name some of it.
    claims: Sequence[Claim]
    words: Sequence[str]

    def step(self, words: Sequence[str]) -> Step:
        return Step(f"{self.side.name} claims more", "claim", arguments=[self.side.side, *words])


def claim_line(world: World, line: TypedLine) -> Step | Several | Maybe | None:
    """One side's claims, or several sides': `Aki uses Fog, and Goro his name`."""
    if world.staged is None:
        return None
    if ranked := _virtue_and_rank(world, line):
        return ranked
    if not (parts := _a_line_each(world, world.staged, line)):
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


def _a_line_each(world: World, staged: StagedRisk, line: TypedLine) -> list[TypedLine]:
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


def _one_claim(world: World, line: TypedLine) -> Step | None:
    """With a verb such as `claims`, even a wrong claim is one, and the rule then says why."""
    for each in _readings(world, line):
        named = (word for word in each.words if not re.fullmatch(r"[+-]\d+|holding-wagers=1", word))
        known = all(len(slug(word)) > 2 and meanings(word, each.claims) for word in named)
        if known or (_CLAIMS.search(line.plain) and not _names_own_tag(world, each)):
            return each.step([_plainest(word, each.claims) for word in each.words])
    return None


def _plainest(word: str, claims: Sequence[Claim]) -> str:
    """What a name means is written `name`, so that a line which says both claims it once."""
    found = meanings(word, claims)
    return found[0].word if len(found) == 1 and found[0].meaning else word


def _names_own_tag(world: World, said: _Reading) -> bool:
    own = tags_of(world, said.side.who) if said.side.who in world.samurai else ()
    return not set(map(slug, own)).isdisjoint(map(slug, said.words))


def likely_claim(world: World, line: TypedLine) -> Maybe | None:
    """Offers the claims that a sentence spells among other words, as `Ren is quick too` does."""
    if (staged := world.staged) is None or "compel" in line.plain.lower():
        return None
    if lines := _a_line_each(world, staged, line):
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
    for each in _readings(world, line, or_anyone=True):
        spelled = {slug(word) for word in each.words if word.lower() not in COMMON_WORDS}
        if _names_own_tag(world, each):
            offer = f"give {each.side.name} 2 dice of yours, since only others may claim that Tag"
            return Maybe(each.step(["+2"]), offer, f"`{each.side.side} +2`")
        if _WITHOUT.search(line.plain) and not line.plain.endswith("?"):
            return None
        if "holding-wagers-1" in spelled:
            offer = f"give {each.side.name} a free wager from the clan's holdings"
            return Maybe(each.step(["holding-wagers=1"]), offer, "the holding's name")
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


def _extra_dice(world: World, line: TypedLine, count: str) -> Maybe | None:
    """`Goro gets 2 more dice for his sword`. The first word may name the side."""
    each = next(_readings(world, line), None)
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


def _readings(world: World, line: TypedLine, or_anyone: bool = False) -> Iterator[_Reading]:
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
    short = r"|\b(?:temple|gambling|den|geisha|sake|silk|sumo)$" * (
        is_terse(line) or " uses the " in line.plain
    )
    if found := re.search(rf"(?i)\b{HOLDING}\b{short}", line.plain):
        line = line.spliced(*found.span(), "holding-wagers=1")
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
        yield _Reading(own, claims_of(world, id, staged.kind, foes), claimed)
