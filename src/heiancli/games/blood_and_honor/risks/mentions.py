"""Sorts the words of a spoken risk into people, Virtues, claims, amounts and story."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import Literal, NamedTuple, TypeAlias

from heiancli.core.names import COMMON_WORDS, COUNT, digits, meant, slug, word_set
from heiancli.games.blood_and_honor.catalogues.court import GIRI, GIRI_TITLES, VIRTUES
from heiancli.games.blood_and_honor.characters.unnamed import OWNER, PEOPLE
from heiancli.games.blood_and_honor.clans.shares import virtues_helped
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.lands import HOLDINGS
from heiancli.games.blood_and_honor.risks.claim_words import ANY_HOLDING, Claim
from heiancli.games.blood_and_honor.risks.foe_names import foe_in
from heiancli.games.blood_and_honor.risks.short_form import OTHER_WEAPONS, meanings
from heiancli.games.blood_and_honor.risks.shorthand import (
    CODE,
    SWITCHES,
    Said,
    is_virtue,
    name_length,
    people_called,
)
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE, NOT_PROWESS

Sort: TypeAlias = Literal[
    "person", "stranger", "virtue", "claim", "code", "amount", "vs", "blow", "roll", "help",
    "link", "idle", "mark", "story",
]  # fmt: skip

EVERYONE = "everyone"
_LINKS = word_set(
    "with using uses use and plus + invoking invokes claiming claims claim adding adds add "
    "tags tagging"
)
# The words that stand between a name and what it claims.
IDLE_WORDS = _LINKS | word_set(
    "rolls roll rolling risks risk tries try attempts spends spend spending burns also on a an the "
    "his her their my point of both applies check test"
)
_FILLERS = (IDLE_WORDS - {"on"}) | word_set(
    "he she they he's she's hers unopposed each all separately individually together "
    "contested resists defends contest"
)
KINDS_OF_CLAIM = word_set("aspect reputation advantage tag")
_OTHER_VIRTUE = re.compile(rf"(?i)\b(?:{NOT_PROWESS})\b")
_N = rf"({COUNT}|no)"
# The reason for some dice is no part of the stake.
_WHY = (
    r"(?: (?:for (?:(?:the|his|her|an?|being|good) [\w' ]+?|[a-z]+)|(?:because|since) [\w' ]+?)"
    r"(?=[,.:;]| and | vs | against |$)| \([^()]+\))?"
)
_REAL_DICE = r"(?:(?:real|table|his|her) )?dice(?: are| show| say| came up|:)|(?:real|table) dice"
OFFICES = "|".join([*GIRI, *GIRI_TITLES]).replace("-", " ?")
OFFICES_DICE = (
    rf"(?:(?:{OFFICES})(?:'s)? (?:giri|duty|duties|bonus|dice)|(?:giri|duty) as (?:{OFFICES}))"
)
KAROS_DIE = r"social (?:die|dice)|karo(?:'s)? (?:extra |social )?die"
_WITH_WAGERS = "|".join(kind.name.lower() for kind in HOLDINGS.values() if virtues_helped(kind))
# In a sentence, "the temple" is a place unless its wager is spoken of.
HOLDING = (
    rf"(?:(?:free )?wager from the )?(?:({_WITH_WAGERS}|temple(?= wager|'s))|holdings?)"
    r"(?:'s)?(?: free)?(?: wager)?"
)
_A_THING = (
    r"(?:(?:in|open|down|over|through) )?(?:the|an?|his|her) (?:\w+ )?"
    r"(?:door|gate|screen|shutter|wall|table|lantern|brazier|bucket|barrel|horse)s?\b"
)
# Each has the word of the short form that it stands for, with {} for its number.
_FORMS: Sequence[tuple[Sort, str, str]] = (
    ("amount", "w{}", rf"(?:wager(?:s|ing|ed)?|bet(?:s|ting)?)(?: of)? {_N}(?: dice| die)?"),
    ("amount", "w{}", r"(?:set(?:s|ting)? aside|hold(?:s|ing)? back) (\d)(?: dice| die)?"),
    ("amount", "w{}", rf"(?:for )?{_N} (?:wagers?|(?:dice|die) wagered)"),
    (
        "amount",
        "+{}",
        rf"(?:give (?:him|her) |(?:s?he )?gets )?{_N} (?:bonus|extra|more) (?:dice|die){_WHY}",
    ),
    ("amount", "+{}", rf"(?:plus |\+|give (?:him|her) ){_N} (?:dice|die){_WHY}"),
    ("amount", "+{}", rf"(?:\+|plus )(\d)(?= for | \(|[,.:]| vs | against |$){_WHY}"),
    ("amount", "+{}", rf"(?:(?:s?he )?(?:also )?gets )?{_N} (?:dice|die)(?= for (?!each)){_WHY}"),
    ("amount", "+{}", rf"(?<=, )(\d)(?= for (?:the|an?|his|her) ){_WHY}"),
    ("amount", "honor", r"(?:an?|1|one) (?:honou?r point|point of honou?r)|plus honou?r"),
    ("amount", "-{}", rf"(?:s?he (?:gets|takes) )?(?:minus |less |-){_N} (?:dice|die){_WHY}"),
    (
        "amount",
        "r{}",
        rf"(?:rolls|rolled|gets|got|{_REAL_DICE}) (?:an? )?([1-6](?:,?(?: and)? (?:an? )?[1-6])+)"
        rf"(?! wager| dice)",
    ),
    ("amount", "t{}", r"(?:roll(?:s|ed|ing)|gets|got|total)(?: of| an?)? (\d+)(?! dice)"),
    (
        "amount",
        "honor",
        r"(?:spend|burn)(?:s|ing)? (?:(?:an?|1|one) )?(?:point of )?honou?r(?: point)?"
        r"(?: for (?:\w+ ){0,3}dice)?",
    ),
    (
        "roll",
        "",
        r"(?:(?:would like|wants|needs|has|is going) to |must |will )?"
        r"(?:roll(?:s|ing)?|risks?|(?:makes?|needs|takes?)(?= an? (?:\w+ ){0,2}"
        r"(?:risk|roll|check|test)\b))",
    ),
    (
        "person",
        "everyone",
        r"every(?:one|body)|they (?:all|each)|(?:all|each) of (?:them|you)|all (?:three|four|five)"
        r"|^all(?= roll)",
    ),
    ("roll", "", rf"(?:so )?(?:that's|it's|this is|call it|so)(?= (?:an? )?(?:{ANY_VIRTUE})\b)"),
    ("help", "", r"helps|assists|helping|helped by|(?:with )?help from"),
    (
        "blow",
        "strikes",
        r"(?:(?:calls|shouts|yells|cries|declares) \"?strike\b!?\"?(?: on| and(?: \w+s)?)?"
        r"|strikes|attacks|swings|lunges|slashes|stabs|cuts(?= at))"
        r"(?: back| again| first)?(?: at)?",
    ),
    ("blow", "punches", rf"(?:punches|kicks)(?! {_A_THING})"),
    ("blow", "punches", r"throws (?:an?|his|her) (?:knife|dagger|spear|shuriken) at"),
    ("blow", "shoots", "(?:fires|(?:looses|shoots) an arrow) at|shoots(?: at)?"),
    ("blow", "duels", "duels"),
    ("vs", "vs", r"(?:vs\.?|versus|against|v\.?|(?:opposed|contested|resisted) by)(?: him| them)?"),
    ("vs", "vs", r"(?:s?he|they) (?:resists?|defends?) with"),
    ("claim", ANY_HOLDING, HOLDING),
    ("claim", "social", KAROS_DIE),
    ("claim", "giri", OFFICES_DICE),
    ("claim", "surveyed", r"survey (?:dice|die|bonus)|(?:dice|bonus) from the survey"),
    ("claim", "family-name", r"(?:clan|family)(?:'s)? name"),
    ("claim", "no-surprise", r"(?:with no|without|no|not by|not an?) surprise"),
    ("claim", "surprise", "by surprise"),
    ("claim", "to-the-death", "to the death"),
    ("claim", "friendly", "(?:with )?(?:bokken|wooden swords)"),
    (
        "claim",
        "secret",
        rf"secretly|in secret|(?:secret|hidden)(?= (?:{ANY_VIRTUE}|roll|risk))",
    ),
)
_ANY_OTHER_THING = re.compile(
    r"\b(?:throws|hurls) (?:an?|the) .* at "
    r"|\b(?:(?:stabs|jabs) (?:\S+ ){1,3}with (?:an?|the)|(?:hits|attacks|strikes) "
    r"(?:\S+ ){1,3}with an?) "
    r"(?!.*\b(?:katana|sword|blade|cut|stroke|slash|thrust|cry|shout|roar|wagers?|honou?r"
    r"|aspect|name|reputation|bonus|dice|die)\b)"
)
_NO_STORY = ("secret", "no-surprise", "to-the-death")
_PHRASES = [
    (sort, word, re.compile(rf"(?:{form})(?![\w'=-])", re.IGNORECASE))
    for sort, word, form in _FORMS
]
_DICE = (
    r"(?:,? (?:(?:resists |defends )?with|of|at|has|have|gets?|who ha(?:s|ve)|rolling|"
    r"(?:who )?rolls)|,)? \(?"
    rf"(?P<dice>{COUNT}) (?:dice|die)(?: each)?\)?"
)
# These words end a stranger's name.
_AFTER_A_NAME = r"to|with|using|from|by|in|into|on|onto|upon|behind|at|[wt]\d+"
_NO_NAME = "for|and|who|have|his|her|him|their|the|an?|vs|against"
_NAME_WORD = rf"(?!(?:{_AFTER_A_NAME}|{ANY_VIRTUE}|{_NO_NAME})\b)[\w'-]+"
_NAME = rf"(?P<name>{_NAME_WORD}(?: {_NAME_WORD}){{0,2}}?)"
_THE = rf"(?:the|an?|{OWNER})"
# What may follow "vs": "2", "the old guard", "Tetsu 4" or "a guard with 3 dice".
_OPPONENTS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?:(?:his|her|their|its) )?(?P<name>)(?P<dice>\d+|(?:two|three|four|five|six)(?= dice))"
        r"(?: dice| die|(?= *$|[,.:;]| (?:[wtr+]\d|to |with |using |and )))",
        rf"(?:{_THE} )?{_NAME}(?: (?:{ANY_VIRTUE}))?{_DICE}",
        rf"(?:{_THE} )?{_NAME}(?: (?:{ANY_VIRTUE})(?: of)?)? \(?(?P<dice>\d+)\b\)?"
        r"(?! wager| bonus| extra| more)",
        rf"(?:{_THE} )?{_NAME}(?P<dice>)(?= *$|[,.:;]| (?:{_AFTER_A_NAME}|{ANY_VIRTUE})\b)",
    )
]
_IN_THE_STORY = re.compile(rf"{_THE} {_NAME}{_DICE}", re.IGNORECASE)
# "Aki stares down the bouncer with Courage, he has 3 dice".
_LATE_DICE = re.compile(
    r"(?:(?:s?he|they|it|who|(?P<name>(?-i:[A-Z])\w+)) (?:has|have|gets?|rolls?)"
    r"|I(?:'ll)? give (?:him|her|them)) "
    rf"({COUNT}) (?:dice|die)\b(?! for )"
    rf"|({COUNT}) dice against (?:him|her|them)\b|difficulty (\d+)(?: dice)?"
    rf"|(?<=, )(?:and )?(?:the )?(?P<noun>{PEOPLE}) (?:has|gets) (\d+)(?: dice|$)",
    re.IGNORECASE,
)
_OWNER = re.compile(OWNER)
_A_PLACE = re.compile(r"\b(?:from|in|into|on|through|across|under|behind) $")
_WORD = re.compile(
    r"""[a-z-]+=(?:"[^"]*"|[^\s:]*[^\s:,])|r\d(?:,?\d)*\b|[+-]\d+|\w(?:[\w'-]|\.(?=\w))*|\S"""
)


class Mention(NamedTuple):
    sort: Sort
    # As the short form writes it. For a stranger, who has no sheet, it is the name.
    word: str
    start: int
    end: int
    # The sheet that a person's name means, or a stranger's dice. Empty if that isn't known.
    value: str = ""
    # It can hardly be a word of story, as a whole Virtue or an amount can't.
    telling: bool = False
    # A stranger is the subject of a clause, as in "the guard has 3 dice".
    has_a_verb: bool = False


def mentions(world: World, text: str) -> list[Mention]:
    words = (found[0].removesuffix("'s") for found in _WORD.finditer(text))
    named = [word for word in words if _person(world, word)]
    sides = [each for word in named for each in ("vs", word)][1:] or ["0"]
    is_fight = any(sort == "blow" and form.search(text) for sort, _, form in _PHRASES)
    claims = Said(world, sides, "strike" if is_fight else "contested").claims()
    is_duel = " duel" in text
    found: list[Mention] = []
    while word := _WORD.search(text, found[-1].end if found else 0):
        last = found[-1].sort if found else None
        # Only a duel is fought to the death by the rules.
        phrase = [m for m in _phrase(text, word.start()) if m.word != "to-the-death" or is_duel]
        phrase = [m for m in phrase if m.sort != "blow" or _is_a_blow(world, text, m)]
        found += (
            _known_as(world, text, word.start(), last)
            or list(_stranger(world, text, word.start(), found))
            or phrase
            or [_word(world, text, word.start(), last, claims, is_fight)]
        )
    return found


def _known_as(world: World, text: str, at: int, last: Sort | None) -> list[Mention]:
    """`The envoy` is the one living person whom the players know as that."""
    found = []
    for id, each in world.samurai.items():
        about = re.sub(r"(?i)^(?:the|an?) ", "", each.known_as).split()
        if each.dead or not about:
            continue
        names = "|".join(map(re.escape, (" ".join(about), about[-1])))
        the = "(?:the )?" if last in ("vs", "blow") else "the "
        # With dice after it, it is someone else of that kind.
        form = re.compile(rf"(?i){the}(?:{names})\b(?!'s|,? (?:\w+ )?\(?\d)")
        if named := form.match(text, at):
            found.append(Mention("person", id, at, named.end(), id, telling=True))
    return [] if found[1:] else found


def _is_a_blow(world: World, text: str, verb: Mention) -> bool:
    """Blows are rolled with Prowess, so `Aki kicks the door in, Strength` is a plain risk."""
    if not _OTHER_VIRTUE.search(text.partition(":")[0]):
        return True
    target = text[verb.end :].split()[:1]
    return verb.word != "punches" and any(_person(world, word.strip(",.")) for word in target)


def weapon_in(text: str) -> list[str]:
    """The claim for a weapon that a sentence names, if that is no katana."""
    words = {word.removesuffix("s") for word in re.findall(r"\w+", text.lower())}
    is_other = words & OTHER_WEAPONS or _ANY_OTHER_THING.search(text)
    return ["bow"] if words & {"bow", "arrow"} else ["other"] if is_other else []


def _person(world: World, word: str) -> list[str]:
    # "To" may be short for Tomoe, but not in a sentence.
    return [] if word.lower() in COMMON_WORDS or word.isdecimal() else people_called(world, word)


def _phrase(text: str, at: int) -> list[Mention]:
    for sort, word, form in _PHRASES:
        if found := form.match(text, at):
            if word == ANY_HOLDING:
                return [Mention(sort, holding_word(found), at, found.end())]
            number = next(filter(None, found.groups()), "").lower()
            number = "0" if number == "no" else re.sub(r"(?<=\d)\D+", ",", digits(number))
            is_sure = word in _NO_STORY or found[0].lower().startswith(("vs", "versus"))
            telling = is_sure or sort in ("amount", "blow", "help")
            return [Mention(sort, word.format(number), at, found.end(), telling=telling)]
    return []


def holding_word(found: re.Match[str]) -> str:
    """The claim for a match of `HOLDING`. A name is kept, so that the rule can check it."""
    return slug(found[1]) if found[1] else ANY_HOLDING


def _last_noun(text: str) -> str:
    return "".join(re.findall(r"\b(?:the|an?) (\w+)", text)[-1:])


def _stranger(world: World, text: str, at: int, before: Sequence[Mention]) -> Iterator[Mention]:
    last = before[-1].sort if before else None
    if before and (late := _LATE_DICE.match(text, at)):
        told = text[: next((each.start for each in before if each.sort == "virtue"), 0) or at]
        name = late["name"] or late["noun"] or foe_in(text[:at].lower()) or _last_noun(told)
        dice = digits((late[2] or late[3] or late[4] or late[6]).lower())
        has_a_verb = bool(late[2] or late[6])
        yield Mention("stranger", name.capitalize(), at, late.end(), dice, True, has_a_verb)
        return
    opposes = last in ("vs", "blow")
    forms = _OPPONENTS if opposes else [_IN_THE_STORY]
    if not (found := next(filter(None, (form.match(text, at) for form in forms)), None)):
        return
    said, name, dice = Said(world, (), "contested"), found["name"], digits(found["dice"].lower())
    own = [word.removesuffix("'s") for word in name.split()]
    is_known = any(_person(world, word) or said.is_misspelt_name(word) for word in own)
    # A number stands in for the sheet of someone who has one, but not for a Virtue of theirs.
    has_virtue = any(map(is_virtue, re.findall(r"\w+", found[0]) if is_known else own))
    # In "strikes bandit 2", the number may be a part of the name.
    is_a_foe = bool(dice or (text[0].islower() and foe_in(f"the {name}")))
    is_a_foe = is_a_foe and not (world.mass_murder or world.muster or world.staged)
    is_vague = last == "blow" and not (is_a_foe or re.search(r"dice|die|^the \D+$", found[0]))
    if last == "vs" and not dice and not before[-1].telling:
        # In "rows against the current with Strength", the current is no opponent.
        is_vague = all(each.sort != "virtue" for each in before)
    # In "A ronin attacks Aki, 5 dice", the name has run on into the sentence.
    is_vague = is_vague or any(_phrase(name, found.end()) for found in re.finditer("^| ", name))
    if has_virtue or is_vague or (is_known and not dice):
        return
    if last == "vs" and not name:
        # In "Aki bluffs the guards, cunning vs 3 dice", they have been named already.
        people = [each for each in before if each.sort == "person"]
        end = next((each.start for each in before if each.sort == "virtue"), 0)
        name = foe_in(text[people[0].start : end]) if people else ""
    if not opposes and _A_PLACE.search(text[:at]) and (actor := foe_in(text[:at].lower())):
        # In "An archer shoots from the pines, 4 dice", the dice are the archer's.
        name = actor
    has_a_verb = not opposes and bool(
        re.search(r" (?:has|have|gets?|rolls|resists|defends) ", found[0])
    )
    if not opposes and not (
        has_a_verb and last in ("mark", "link") and any(m.telling for m in before[1:])
    ):
        # The name is a part of the story, and only the dice are taken out of it.
        yield Mention("story", name, at, at := found.end("name"))
    # "2 sentries" roll as one side, and a number would make a poor name.
    name = re.sub(r"^\d+ (?=\w)", "", name.removesuffix("'s"))
    ids = meant(name, world.samurai) if is_known else []
    name = world.name_of(*ids) if len(ids) == 1 else name[:1].upper() + name[1:]
    yield Mention("stranger", name, at, found.end(), dice, bool(dice), has_a_verb)


def _long_name(world: World, words: Sequence[str]) -> tuple[str, int]:
    """The one person whose name has the most of the first words, as in `Lady Ume`, and how many."""
    ids, best = set(world.samurai), ("", 0)
    for count, word in enumerate(words[:4], 1):
        part = "-" + slug(word.removesuffix("'s")) + "-"
        ids = {id for id in ids if part in f"-{slug(id)}-{slug(world.name_of(id))}-"}
        best = (next(iter(ids)), count) if len(ids) == 1 else best
        if not ids or word.endswith("'s"):
            break
    return best


def _word(
    world: World, text: str, at: int, last: Sort | None, claims: Sequence[Claim], is_fight: bool
) -> Mention:
    ahead = list(islice(_WORD.finditer(text, at), 12))
    words = [found[0] for found in ahead]
    if owner := _OWNER.match(text, at):
        return Mention("story", owner[0], *owner.span())
    id, count = _long_name(world, words)
    if count > 1:
        return Mention("person", id, at, ahead[count - 1].end(), id, telling=True)
    count = name_length(world, list(takewhile(lambda word: word[0].isalnum(), words)))
    word, end = slug(" ".join(words[:count])) if count else words[0], ahead[max(count, 1) - 1].end()
    lower, name = word.lower(), word.removesuffix("'s")
    ids, is_whole = _person(world, name), bool(meant(name, world.samurai))
    if ids and (is_whole or last in (None, "vs", "blow")):
        return Mention("person", name, at, end, "".join(ids), telling=is_whole)
    if is_virtue(word):
        return Mention("virtue", word, at, end, telling=lower in VIRTUES)
    if lower in KINDS_OF_CLAIM:
        # In "her Fog aspect" the word adds nothing. Alone, it is for the rule to settle.
        is_idle = last == "claim" or bool(
            words[1:]
            and words[1][0].isalnum()
            and words[1] not in COMMON_WORDS
            and meanings(words[1], claims)
        )
        return Mention("idle" if is_idle else "claim", lower, at, end)
    if lower in _LINKS or lower in _FILLERS:
        return Mention("link" if lower in _LINKS else "idle", lower, at, end)
    if CODE.fullmatch(word):
        return Mention("code", word, at, end, telling=True)
    if not word[0].isalnum():
        return Mention("story" if word in "\"'" else "mark", word, at, end)
    claimed = meanings(word, claims)
    if is_fight and lower in OTHER_WEAPONS and all(each.word == "other" for each in claimed):
        return Mention("claim", "other", at, end)
    if lower in SWITCHES or (lower not in COMMON_WORDS and claimed):
        whole = (c for c in claimed if count or slug(word) == c.word)
        is_own = any(c.open and c.field in ("aspect", "reputation", "giri") for c in whole)
        return Mention("claim", word, at, end, telling=is_own)
    return Mention("person", name, at, end, ids[0]) if ids else Mention("story", word, at, end)
