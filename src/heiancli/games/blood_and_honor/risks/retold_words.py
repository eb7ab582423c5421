"""Words that were saved as the wrong kind of thing: `that was a fact, not the outcome`."""

import re
from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import Any

from heiancli.core.errors import WrongCall
from heiancli.core.names import COMMON_WORDS, possessive, slug
from heiancli.core.prompter import Maybe, Several, TypedLine, with_options
from heiancli.core.steps import UNDO, Step
from heiancli.core.topic_search import stems
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.open_risk import opened

# Each command that saves words, with what they are then called and the words that ask for it.
_KINDS = {
    "spend fact": ("a fact, for a wager", "fact|wager"),
    "spend outcome": ("the outcome", "outcome"),
    "say": ("story that spends nothing", "story|narration|colou?r|description"),
}
_WAS_WHOSE = re.compile(
    r"\b(?:was|is|should (?:be|have been)) (?:the )?(\w+(?: \d)?)'s(?: fact| wager)?(?=$|[,.])"
)
_HIDES = re.compile(r"(?i)^(?!.*\b(?:risk|roll)\b).*\b(?:secret|hid(?:e|den)|private|players)\b")


def retold_words(
    world: World, line: TypedLine, latest_first: Iterable[Mapping[str, Any]]
) -> Maybe | None:
    entry = next(iter(latest_first), None)
    if entry is None or entry["move"] not in _KINDS:
        return None
    text = entry.get("action", {}).get("text")
    if text and _HIDES.search(line.plain) and not entry.get("secret"):
        options = {"secret": True, "by": entry["action"].get("by"), "note": entry.get("note")}
        hidden = Several([Step("Tell it again", entry["move"], [text], options)])
        return Maybe(UNDO, f"keep '{text}' from the players", "`undo`, and secret: first", hidden)
    if world.risk is None:
        return None
    wanted = re.sub(r"(?:\bnot|n't) (?:\w+ )?\w+", "", line.plain.lower())
    kinds = [kind for kind, (_, words) in _KINDS.items() if re.search(rf"\b(?:{words})\b", wanted)]
    if not text or len(kinds) != 1 or kinds[0] == entry["move"]:
        return None
    again = Step("Tell it again", kinds[0], [text], {"secret": entry.get("secret")})
    offer = f"make '{text}' {_KINDS[kinds[0]][0]}"
    return Maybe(UNDO, offer, "`undo`, and the words again", Several([again]))


def recredited_fact(
    world: World, line: TypedLine, latest_first: Iterable[Mapping[str, Any]]
) -> Maybe | None:
    """`The fact about the key was Aki's` gives the other side its wager back."""
    if world.risk is None or not (found := _WAS_WHOSE.search(line.plain)):
        return None
    now, words = opened(world), set(stems(line.plain[: found.start()])) - COMMON_WORDS
    try:
        at = now.find(slug(found[1]))
    except WrongCall:
        return None
    spent = takewhile(lambda entry: entry["move"].startswith("spend"), latest_first)
    facts = [
        e
        for e in spent
        if e["move"] == "spend fact" and e["action"].get("by") != now.references[at]
    ]
    if not (facts and now.left(at)):
        return None
    entry = max(facts, key=lambda each: len(words & set(stems(each["action"]["text"]))))
    text = entry["action"]["text"]
    options = {"by": now.references[at], "force": True, "secret": entry.get("secret")}
    again = Several([Step("Tell it again", "spend fact", [text], options)])
    offer = f"make '{text}' {possessive(now.labels[at])} fact"
    return Maybe(with_options(UNDO, entry=entry["n"]), offer, "`undo`, and the fact again", again)
