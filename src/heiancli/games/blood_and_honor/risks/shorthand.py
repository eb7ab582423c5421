"""Tells a risk typed at the prompt, such as `hay bea fog vs goro cun`, from a sentence.

Both may begin with a name. A line is a risk if all its words are words of a risk, or if it has
something that no sentence has, such as `vs`, `w3` or a Virtue straight after the name. A risk
with a slip in it is still read as a risk, so that the rule says what is wrong.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from heiancli.core.errors import WrongCall
from heiancli.core.memo import memo_last
from heiancli.core.names import COMMON_WORDS, is_typo, matches, meant, slug, suggest
from heiancli.core.prompter import Doubt, Question, TypedLine
from heiancli.core.steps import Ask, Step, Value
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES, Kind, Virtue
from heiancli.games.blood_and_honor.characters.traits import all_aspects
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.claim_words import Claim
from heiancli.games.blood_and_honor.risks.holding_words import holding_claims
from heiancli.games.blood_and_honor.risks.offers import claims_of, identify
from heiancli.games.blood_and_honor.risks.short_form import meanings

JOINTS = ("vs", "with")
_VERBS = {"strikes": "strike", "duels": "duel", "fights": "mass-murder"}
_SPELLINGS = {"vs.": "vs", "versus": "vs"}
# The switches of the rolling commands, which a short form takes without their dashes.
SWITCHES = ("survey", "secret", "fresh", "friendly", "to-the-death", "surprise", "no-surprise")
# w3, t19, r5,4,2, +2 and gift=2.
CODE = re.compile(r"[wt+-]\d+|r\d[\d,]*|[a-z-]+=.+", re.IGNORECASE)
_WORD = re.compile(r"""([^\s"'=]+=)?(["'])(.*?)\2(?=\s|$)|\S+""")
# A line in lower case that begins with one of these is said to the tool.
ORDERS = re.compile(
    r"(?:add|begin|change|create|delete|edit|end|give|heal|hide|injure|kill|list|make|mark|remove"
    r"|rename|reveal|set|show|spend|start|tag|untag|wound) "
)
_AIM = re.compile(r" to (?!the death)(?=\w)")
_HEAD = re.compile(r"""(?:"[^"]*"|[^:])*""")


def risk_line(world: World, line: TypedLine) -> Step | Doubt | None:
    (words, kind), stake = short_words(world, line), line.typed[_head_length(line) + 1 :].strip()
    if not words:
        return None
    command = next((_VERBS[word] for word in words if word in _VERBS), "risk")
    if line.question and command == "risk" and asks_for_sides(line.question):
        return None
    # Without a colon, the stake may begin at "to": `aki cun to learn the truth`.
    if not stake and Said(world, words, kind).unknown() and (aim := _AIM.search(line.plain)):
        before = Said(world, typed_words(world, line, aim.start()), kind)
        formed = "vs" in before.words or any(map(is_virtue, before.words[1:]))
        sure = line.plain[0].islower() or (formed and not before.unknown())
        if sure and before.words[1:] and before.is_risk():
            words, stake = list(before.words), line.typed[aim.start() :].strip()
    options = {"open": True, "stake": stake or None, "ask": command == "mass-murder" or None}
    if len(words) == 1:
        return _lone_word(world, words[0], options, line)
    said = Said(world, words, kind)
    if said.is_risk():
        arguments = ["vs" if word in _VERBS else word for word in said.words]
        return Step("Take a risk", command, arguments=arguments, options=options)
    if line.question is not None or reads_as_sentence(line):
        return None
    if said.is_side(words[0]) and (unknown := said.unknown()):
        near = suggest(unknown[0], dict.fromkeys(c.word for c in said.claims() if c.open))
        return Doubt(f"Nobody in that risk has anything to claim called '{unknown[0]}'. {near}")
    return None


def reads_as_sentence(line: TypedLine) -> bool:
    """Tells "Goro wades ashore" from a few words said to the tool, such as `goro sneak`."""
    first, *rest = line.plain.rstrip(".!?").lower().split() or [""]
    if ORDERS.match(line.plain):
        return False
    if not rest:
        return line.plain.endswith("!") or not line.plain.isascii()
    if len(rest) > 2 or line.plain[-1] in '.!?"' or not COMMON_WORDS.isdisjoint([first, *rest]):
        return True
    # `list clans` ends as a verb does, but two words in lower case are not much of a story.
    has_verb = any(word.endswith(("s", "ed", "ing", "ly")) for word in rest)
    return (line.plain[0].isupper() and (has_verb or len(rest) > 1)) or (has_verb and len(rest) > 1)


def is_terse(line: TypedLine) -> bool:
    """Whether the words before any colon are in the style of a short form, and of no sentence."""
    words = re.findall(r"[\w']+", line.plain.partition(":")[0])
    small = COMMON_WORDS - {"and", "with", "of"}
    return line.plain[:1].islower() and small.isdisjoint(words) and "'s " not in line.plain


def asks_for_sides(question: Question) -> bool:
    """Whether the words of a risk are the answer, as they are to "Who fights?"."""
    step, ask = question
    return ask.words and (step.command != "risk" or bool(step.arguments))


def typed_words(world: World, line: TypedLine, end: int, commas: bool = False) -> list[str]:
    """A full name, such as Kuroda Genba, becomes one word. `commas` keeps each as a word."""
    words: list[str] = []
    for found in _WORD.finditer(line.plain[:end].rstrip(". ")):
        if found[2]:
            words.append((found[1] or "") + line.typed[found.start(3) : found.end(3)])
        else:
            word = found[0].removesuffix(",")
            lower = _SPELLINGS.get(word.lower(), word.lower())
            if words and word and (named := matches(f"{words[-1]} {word}", world.samurai)):
                words[-1] = named[0]
            elif commas and not CODE.fullmatch(word):
                words += re.split("(,)", "vs" if lower == "vs" else word)
            else:
                words.append(lower if lower in (*JOINTS, *_VERBS) else word)
            words += [","] if commas and found[0].endswith(",") else []
    return _whole_names(world, list(filter(None, words)))


def _whole_names(world: World, words: list[str]) -> list[str]:
    for at in range(len(words)):
        if count := name_length(world, words[at:]):
            words[at : at + count] = [slug(" ".join(words[at : at + count]))]
    return words


def name_length(world: World, words: Sequence[str]) -> int:
    """How many of the first words name an Aspect, a Reputation or a Tag. 0 for fewer than two.

    The name may hold `to` or `the`, and its first few words are enough, as in `if my dog`.
    """
    begun = tuple(map(slug, words))
    known = _beginnings(world)
    return next((count for count in range(len(begun), 1, -1) if begun[:count] in known), 0)


@memo_last
def _beginnings(world: World) -> set[tuple[str, ...]]:
    names = [name for id, aspect in all_aspects(world).items() for name in (aspect.name, id)]
    names += [tag for each in world.samurai.values() for tag in each.tags]
    names += [tag.text for tag in world.tags]
    names += [
        *("to the death", "family name", "clan name"),
        *(name for samurai in world.samurai.values() for name in samurai.reputations),
        *(samurai.meaning for samurai in world.samurai.values()),
        *(clan.meaning for clan in world.clans.values()),
    ]
    found = set()
    for name in names:
        whole = tuple(slug(name).removeprefix("the-").split("-"))
        starts = (whole[:count] for count in range(2, len(whole)) if whole[0] != "to")
        found |= {whole, *(start for start in starts if start[-1] not in COMMON_WORDS)}
    return found


def short_words(world: World, line: TypedLine) -> tuple[list[str], Kind]:
    """The words before the stake, and the kind of risk that they would make."""
    words = typed_words(world, line, _head_length(line))
    return words, "contested" if _VERBS.keys().isdisjoint(words) else "strike"


def _head_length(line: TypedLine) -> int:
    return head.end() if (head := _HEAD.match(line.plain)) else 0


def _lone_word(
    world: World, word: str, options: Mapping[str, Value], line: TypedLine
) -> Step | None:
    """At the `>` line a name alone begins a risk. In a question it is an answer."""
    if line.question is not None or not people_called(world, word) or re.fullmatch("[a-z]", word):
        return None
    rest = Ask(name="words", question="With what, and vs whom?", words=True)
    asks = [] if word.isdecimal() else [rest]
    return Step("Take a risk", "risk", arguments=[word], options=options, asks=asks)


def people_called(world: World, word: str) -> list[str]:
    """The samurai that a word names. An ambiguous word gives an empty id."""
    if "'" in word and not meant(word, world.samurai):
        return []
    try:
        return [identify(world, word)[0]]
    except WrongCall as error:
        return [""] if error.code == "ambiguous-name" else []


class Said(NamedTuple):
    world: World
    words: Sequence[str]
    kind: Kind

    @property
    def starts(self) -> list[int]:
        """Where each side's name stands."""
        joints = (at for at, word in enumerate(self.words[:-1]) if word in (*JOINTS, *_VERBS))
        return [0, *(at + 1 for at in joints)]

    def is_side(self, word: str) -> bool:
        return word.isdecimal() or bool(people_called(self.world, word))

    def _people(self) -> list[str]:
        return [id for at in self.starts for id in people_called(self.world, self.words[at]) if id]

    def claims(self) -> list[Claim]:
        """What anyone in the line could claim. The rule checks that each claims their own."""
        ids = self._people()
        return [c for id in (*ids, None) for c in claims_of(self.world, id, self.kind, ids)]

    def holdings(self) -> list[Claim]:
        return [claim for id in self._people() for claim in holding_claims(self.world, id)]

    def unknown(self) -> list[str]:
        """The words that are no part of a risk."""
        claims, starts = self.claims(), self.starts
        # "Hayate works" is a sentence, so a holding counts only where a Virtue is rolled.
        is_rolled = self.kind != "contested" or any(map(is_virtue, self.words[1:]))
        holdings = self.holdings() if is_rolled else []

        def is_known(at: int, word: str) -> bool:
            if at in starts:
                return self.is_side(word)
            if word.lower() in (*JOINTS, *_VERBS, *SWITCHES) or CODE.fullmatch(word):
                return True
            names_dice = at - 1 in starts and self.words[at - 1].isdecimal() and word[0].isupper()
            return names_dice or bool(meanings(word, claims) or meanings(word, holdings))

        return [word for at, word in enumerate(self.words) if not is_known(at, word)]

    def is_risk(self) -> bool:
        first, second, *_ = words = self.words
        opposed = any(words[at - 1] == "vs" and self.is_side(words[at]) for at in self.starts[1:])
        if self.world.mass_murder and "strikes" in words[1:-1]:
            # Those in a fight may have no sheet: "Bandit 2 strikes Goro".
            return COMMON_WORDS.isdisjoint(word.lower() for word in words)
        if not self.is_side(first) and self._begins_with_named_dice():
            return True
        if not self.is_side(first):
            return opposed or (self.is_misspelt_name(first) and self._is_clearly_a_risk())
        if "vs" in words or (is_virtue(second) and first.lower() not in COMMON_WORDS):
            return True
        if self.kind != "contested" and re.search(r"\bof \d", " ".join(words)):
            # Fighters with no sheet: 3 bandits of 4 dice.
            return True
        unknown = self.unknown()
        if not unknown:
            # "47 Ronin" is a title, and "She fights" is cut short.
            is_title = first.isdecimal() and len(words) == 2 and second[0].isupper()
            return not is_title and words[-1] not in (*JOINTS, *_VERBS)
        if any(re.fullmatch(r"[wt]\d+|r\d[\d,]*", word.lower()) for word in words):
            return True
        if words[2:] and any(is_typo(second.lower(), verb) for verb in _VERBS):
            return self.is_side(words[2]) and words[2].lower() not in COMMON_WORDS
        if first.isdecimal() or any(word.lower() in COMMON_WORDS for word in unknown):
            return False
        # Nobody abbreviates a name in a sentence, so after one, much more counts as a slip.
        short_name = not meant(first, self.world.samurai) and first.lower() not in COMMON_WORDS
        if any(map(is_virtue, words[1:])) and short_name:
            return True
        return all(self._is_slip(word.lower(), loosely=short_name) for word in unknown)

    def _begins_with_named_dice(self) -> bool:
        """`Tetsu 4 strikes goro` or `Old Tetsu 4 w1`: a name, its dice, and more of a risk."""
        at = next((at for at, word in enumerate(self.words[:4]) if word.isdecimal()), 0)
        is_name = all(
            word.lower() not in (*COMMON_WORDS, "spend", "gain", "lose", "rank")
            for word in self.words[:at]
        )
        rest = self._replace(words=self.words[at:])
        return bool(at) and is_name and len(rest.words) > 1 and rest.is_risk()

    def _is_clearly_a_risk(self) -> bool:
        """Whether all but the first word are words of a risk, and a Virtue or a blow leads."""
        leads = is_virtue(self.words[1]) or self.words[1] in _VERBS
        return leads and len(self.unknown()) == 1

    def is_misspelt_name(self, word: str) -> bool:
        word = slug(word)
        names = (name for id in self.world.samurai for name in (id, id[: max(3, len(word))]))
        return word not in COMMON_WORDS and any(is_typo(word, name) for name in names)

    def _is_slip(self, word: str, loosely: bool) -> bool:
        """Whether a word is a claim, a verb or a name with a typo in it."""
        for right in (*(claim.word for claim in self.claims()), *_VERBS, *self.world.samurai):
            start = right[: len(word)]
            # A claim with one more letter at its end is a word of a sentence: "Hayate honors".
            if is_typo(word, right) and word[:-1] != right and (len(right) > 4 or loosely):
                return True
            if (
                len(word) > 2
                and is_typo(word, start)
                and (loosely or sorted(word) == sorted(start))
            ):
                return True
        return False


def is_virtue(word: str) -> bool:
    return len(word) > 2 and any(virtue.startswith(word.lower()) for virtue in VIRTUES)


def whole_virtue(word: str) -> Virtue:
    """The Virtue that a word begins. It must pass `is_virtue`."""
    return next(virtue for virtue in VIRTUES if virtue.startswith(word.lower()))
