"""Spots a line that was probably said to the tool, such as `never mind` or `whose turn is it`.

None of these lines is a command, and each might be story, so the prompt asks before it acts.
"""

import re
from typing import Any

from heiancli.core.game import Game
from heiancli.core.names import COMMON_WORDS, word_set
from heiancli.core.topic_search import stems
from heiancli.play.phrases import LEAD_WORD

_FILLER = rf"(?:{LEAD_WORD}\W+)*"
_STANDING = re.compile(
    _FILLER + r"(?:(?:whose|who's) (?:turn|go)\b|is it my (?:turn|go)\b"
    r"|who(?:'s| is| goes) (?:next|left|up|still)"
    r"|how(?:'s| is| are) (?:every\w+|we|they all) (?:doing|looking)|where (?:are|were) we\b"
    r"|who(?:'s| is) (?:winning|ahead)\W*$"
    r"|who has (?:\w+ )?(?:wine|wagers)\b"
    r"|what(?: now| next|'s next)\W*$|what (?:do|can|should) (?:i|we) do(?: now| next)?\W*$)"
)
_HOW_TO = re.compile(_FILLER + r"how (?:do|can) (?:i|we)\b")
_QUESTION = re.compile(
    _FILLER + r"(?:(?:what|how|who|when|which|why|can|do|does|is|are|should)\b.*\?$"
    r"|what(?:'s| is| are| does) (?:\S+ ){0,2}\S+$"
    r"|what happens (?:if|when|on)\b|how (?:much|many|does)\b)"
)
# A question about the past, or put to someone, belongs to the story.
_IN_STORY = re.compile(r"\b(?:did|was|were|(?<!how do )you|your)\b")
_WHY_POINTS = re.compile(_FILLER + r"why .*\b(?:get|gain|lose|keep|roll)s? ")
_FIND = re.compile(r"(?:find|search|grep)(?: for)? (.+)")
_TALLY = re.compile(
    _FILLER
    + r"how (?:much|many) (?:honou?r|glory|wine|cups|wagers|dice|coins|koku|debt|counters)\b"
    r".*\b(?:have|has|left|got)\b"
)
_TABLE_WORDS = frozenset(stems("tie turn roll reroll dice card score"))
# A line that has only these words, and one of the first set, tells no story.
_TO_THE_TOOL = word_set(
    "ok okay yes yeah no nope thanks skip next continue ready done hmm um menu help sorry please"
)
_SMALL = COMMON_WORDS - word_set("he she they him her his") | word_set(
    "all just now let's lets rest what i'm we're that's it's question"
)
_NEVER_MIND = re.compile(
    rf"(?:(?:{LEAD_WORD}|no)\W+)*(?:never ?mind|forget it|cancel (?:that|it|this))\b"
)


def wants_to_leave(text: str) -> bool:
    return bool(_NEVER_MIND.match(text.lower()))


def tells_nothing(text: str) -> bool:
    words = set(re.findall(r"[\w']+", text.lower()))
    if re.match(r"ok(?:ay)?\b", text.lower()):
        return True
    to_the_tool = not words.isdisjoint(_TO_THE_TOOL) or text.lower().startswith("that's ")
    return to_the_tool and words <= _TO_THE_TOOL | _SMALL


def lookup(text: str, game: Game[Any]) -> list[str] | None:
    """The call that answers a question about the game itself. None for any other line."""
    lower = text.lower()
    if lower.startswith(("whose turn", "who's turn", "who's winning", "who is winning")):
        return ["status"]
    if _TALLY.match(lower):
        return ["status"]
    # A capital marks a sentence that someone in the story says.
    if not text[:1].islower():
        return None
    if _STANDING.match(lower) or re.match(
        r"(?:why|how|is|are)\b(?=.*\b(?:our|we|still|now)\b).*\d.*\?$", lower
    ):
        return ["status"]
    if not _HOW_TO.match(lower):
        is_told = _IN_STORY.search(lower) and not _WHY_POINTS.match(lower)
        if not _QUESTION.match(lower) or is_told:
            return None
        words = set(stems(lower))
        rules = [set(stems(topic.id)) for topic in game.topics() if not topic.entry]
        if len(words) == 1:
            # "what is miyabi" asks about one word of a title.
            rules += ({word} for topic in game.topics() for word in stems(topic.title))
        if words.isdisjoint(_TABLE_WORDS) and not any(rule <= words for rule in rules):
            return None
    return ["rules", *re.findall(r"\w\w+", re.sub(f"^{_FILLER}", "", lower))]


def search_words(text: str) -> list[str]:
    """The words that a line such as `find silver` looks for. Empty for any other line."""
    found = _FIND.fullmatch(text.lower())
    return re.findall(r"\w[\w'-]*", found[1]) if found else []
