"""Says in plain words what a roll's short form would do, so that an offer is read at a glance."""

import re
from collections.abc import Sequence
from itertools import groupby

from heiancli.core.names import both, plural, possessive
from heiancli.core.prompter import Maybe
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.claim_words import ANY_HOLDING
from heiancli.games.blood_and_honor.risks.shorthand import is_virtue, people_called, whole_virtue

_CALLED = "called="
_PLAINLY = {
    "other": "no katana",
    "family-name": "clan name",
    ANY_HOLDING: "a holding's wager",
    "no-surprise": "no surprise",
}


def offer_to_roll(world: World, step: Step, more: str = "") -> Maybe:
    typed = list(map(str, step.arguments))
    words = [word for word in typed if word != "secret"]
    cut = words.index("vs") if "vs" in words else len(words)
    ours, theirs = (both(_sides(world, part)) for part in (words[:cut], words[cut + 1 :]))
    if step.command in ("strike", "mass-murder strike"):
        what = f"a strike by {ours} at {theirs or 'someone'}"
        if step.options.get("no_surprise"):
            what += ", with no surprise"
        elif not (world.mass_murder or {"surprise", "no-surprise"} & {*words}):
            what += ", with surprise"
    elif step.command == "duel":
        kind = "friendly duel" if step.options.get("friendly") else "duel with live steel"
        kind = "duel to the death" if step.options.get("to_the_death") else kind
        what = f"a {kind}, {ours} against {theirs or 'someone'}"
    elif "vs" in words:
        what = f"{ours} against {theirs or 'someone'}"
    else:
        what = f"{ours} {'together' if 'with' in words else 'unopposed'}"
    what += " in secret" * bool(step.options.get("secret") or words != typed)
    short = " ".join(typed if step.command == "risk" else [step.command, *typed])
    return Maybe(step, f"roll {what}{more}", f"`{short}`")


def as_an_offer(world: World, roll: Step | Maybe) -> Maybe:
    return roll if isinstance(roll, Maybe) else offer_to_roll(world, roll)


def _sides(world: World, words: Sequence[str]) -> list[str]:
    parts = groupby(words, lambda word: word in ("vs", "with"))
    return [_side(world, *own) for is_joint, own in parts if not is_joint]


def _side(world: World, who: str, *means: str) -> str:
    virtues = [word for word in means if is_virtue(word)]
    called = [word for word in means if word.startswith(_CALLED)]
    rest = [_means(word) for word in means if word not in (*virtues, *called)]
    if who.isdecimal():
        name = called[0].removeprefix(_CALLED) if called else "someone"
        rest.insert(0, plural(int(who), "die", "dice"))
    elif any(ids := people_called(world, who)):
        name = world.name_of(ids[0])
    else:
        name = who[0].upper() + who[1:].replace("-", " ")
        if world.mass_murder and means and means[0].isdecimal():
            # That is his number in the fight, and not his dice.
            name += f" {rest.pop(0)}"
    if virtues:
        name = f"{possessive(name)} {whole_virtue(virtues[0]).title()}"
    return f"{name} ({', '.join(rest)})" if rest else name


def _means(word: str) -> str:
    word = re.sub(r"^(?:weapon|aspect|reputation|advantage|tag)=", "", word)
    if found := re.fullmatch(r"w(\d{1,9})", word):
        return plural(int(found[1]), "wager")
    if found := re.fullmatch(r"[tr](\d[\d,]*)", word):
        return f"rolled {found[1]}"
    return f"{word} dice" if re.fullmatch(r"[+-]\d+", word) else _PLAINLY.get(word, word)
