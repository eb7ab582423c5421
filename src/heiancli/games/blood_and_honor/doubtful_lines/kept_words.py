"""Which words of a line are kept beside its move, and whether as story or as a private note."""

import re

from heiancli.core.names import COMMON_WORDS, slug
from heiancli.core.prompter import (
    Maybe,
    Several,
    ShortForm,
    TypedLine,
    step_in,
    with_options,
)
from heiancli.core.steps import Step, Value
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.shorthand import is_terse

_RULES_LAST = re.compile(
    r"(?:[,.;:] | \()(?:(?:an? )?[Rr]ank \d(?: [Ii]njury| wound)?|(?:\w+ ){1,2}ha(?:s|ve) \d+ dice"
    r"|(?:so )?remove (?:\w+ ){1,3}[Tt]ag)\)?\.?$"
)
_RANK_INSIDE = re.compile(
    r"(?<=, )(?:an? )?rank \d (?=(?!injury)\w)|(?<=\ba )rank \d (?=(?!injury)\w)"
)
_ORDER = re.compile(r"^(?:injure|wound|hit|kill) |\b(?:vs|fights?|strikes|duels|injury|joins)\b")
_WISH = re.compile(
    r"^nobody is hit$|^(?:an? )?rank \d$|\b(?:wants?|just|only|instead|make it|let's)\b"
)
_DEEDS = ("strike injure", "spend hit", "spend miss", "spend break", "mass-murder leave")
_A_REASON = re.compile(r"(?:\b(?:for|because|since|after) |[:,] )(?:\S+ )+[^\W\d]+\W*$")
_BOOKKEEPING = (
    *("sheet set", "honor gain", "honor lose", "honor glory", "honor compel", "tag add"),
    *("tag remove", "night heal", "night away", "night arrive", "strike injure", "strike kill"),
    "claim",
)
_WHY_DICE = re.compile(
    r"(?:[+-]?\d (?:\w+ ){0,2}(?:for|because)|[+-]\d, (?:s?he|it)) [\w' ]+?(?=[,.:;]| vs "
    r"| [wt]\d|$)"
)


def without_rule_talk(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    """The move tells the rank itself, so `He cuts her arm, rank 2` is narrated without it."""
    if isinstance(found, Maybe) and found.others:
        first, *rest = (
            without_rule_talk(world, line, each._replace(others=()))
            for each in (found, *found.others)
        )
        others = [each for each in rest if isinstance(each, Maybe)]
        return first._replace(others=others) if isinstance(first, Maybe) else found
    step, told = step_in(found), _RANK_INSIDE.sub("", _RULES_LAST.sub("", line.typed))
    told = re.sub(r"\ba rank \d (?=[Ii]njury)", "an ", told)
    if step and isinstance(found, Step | Maybe) and _only_orders(step, line):
        return with_options(found, **_in_place_of_narration(step, line, told))
    if isinstance(found, Several) and found.steps and _only_orders(head := found.steps[0], line):
        head = with_options(head, **_in_place_of_narration(head, line, told))
        return found._replace(steps=[head, *found.steps[1:]])
    # Someone with no sheet has only the story to keep a rank.
    is_told = (
        step
        and step.command not in ("mass-murder leave", "spend miss")
        and step.options.get("say") == line.typed != told
    )
    return with_options(found, say=told) if is_told and isinstance(found, Step | Maybe) else found


def _only_orders(step: Step, line: TypedLine) -> bool:
    """Whether the narration would be a short form's own words, such as `aki fights 3 bandits`."""
    say = str(step.options.get("say") or "")
    is_after_a_colon = say.strip("()") in line.typed.partition(":")[2]
    if is_after_a_colon or line.typed.split()[0] not in say.split()[:2]:
        return False
    return line.is_order or (is_terse(line) and bool(_ORDER.search(line.plain)))


def _in_place_of_narration(step: Step, line: TypedLine, told: str) -> dict[str, Value]:
    """Words that say more than the move does are not lost. Those of a blow are its story."""
    if is_terse(line):
        return {"say": None}
    is_defended = step.options.keys() & {"taken_by", "defence"}
    parts = re.sub(r" instead(?=,|$)| (?:just|only)(?= \w+s )", "", told).split(", ")
    deed = ", ".join(part for part in parts if not _WISH.search(part))
    if deed and step.command in _DEEDS and not (is_defended or _ORDER.search(deed)):
        return {"say": deed[0].upper() + deed[1:], "note": None if deed == told else line.typed}
    return {"say": None, "note": line.typed}


def with_its_reason(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    """Why the Narrator gave dice is no part of the story, but the log keeps it."""
    step, why = step_in(found), _WHY_DICE.search(line.plain)
    if not (step and why and isinstance(found, Step | Maybe)) or step.options.get("note"):
        return found
    is_a_bonus = any(re.fullmatch(r"[+-]\d+", str(word)) for word in step.arguments)
    if not is_a_bonus:
        return found
    reason = line.typed[slice(*why.span())]
    if (stake := step.options.get("stake")) and ":" not in line.plain[: why.start()]:
        words = re.sub(r"^.*? (?=(?:for|because) )", "", reason)
        rest = re.sub(rf" ?{re.escape(words)}", "", str(stake)).strip(",: ")
        found = with_options(found, stake=rest or None)
    return with_options(found, note=reason)


def with_the_rest_as_a_note(
    world: World, line: TypedLine, found: ShortForm | None
) -> ShortForm | None:
    """A reason that the move has no place for is kept in the log."""
    step, why = step_in(found), _A_REASON.search(line.plain)
    if not (step and why and isinstance(found, Step | Maybe) and step.command in _BOOKKEEPING):
        return found
    if step.options.get("note"):
        return found
    kept = " ".join(map(str, (*step.arguments, *step.options.values())))
    words = {*slug(why[0]).split("-")} - COMMON_WORDS - {"also", "well"}
    is_lost = any(len(word) > 3 and word not in slug(kept) for word in words)
    # An offer's reason can't be told from its other words, so all of them are kept.
    note = line.typed if isinstance(found, Maybe) else line.typed[why.start() :].strip(":, ")
    return with_options(found, note=note) if is_lost else found


def with_capitals(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    """Words that are lifted from a move in lower case are read by the players, names and all."""
    step = step_in(found)
    if not (step and isinstance(found, Step | Maybe) and line.plain[0].islower()):
        return found
    # Only the last word, since the `lord` of Lord Mori is no name by itself.
    names = {w.lower(): w for each in world.samurai.values() for w in each.name.split()[-1:]}
    for option in ("say", "stake"):
        text = str(step.options.get(option) or "")
        if text and text.strip("()") not in line.typed.partition(":")[2]:
            text = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)
            text = re.sub(r"^(?:meanwhile|then|now|next),? (?=[A-Z])", "", text)
            step = with_options(step, **{option: text})
    return found._replace(step=step) if isinstance(found, Maybe) else step
