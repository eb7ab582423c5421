"""Words that were saved as the wrong kind of thing: `that was a fact, not the outcome`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from heiancli.core.prompter import Maybe, Several, TypedLine
from heiancli.core.steps import UNDO, Step
from heiancli.games.blood_and_honor.model import World

# Each command that saves words, with what they are then called and the words that ask for it.
_KINDS = {
    "spend fact": ("a fact, for a wager", "fact|wager"),
    "spend outcome": ("the outcome", "outcome"),
    "say": ("story that spends nothing", "story|narration|colou?r|description"),
}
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
