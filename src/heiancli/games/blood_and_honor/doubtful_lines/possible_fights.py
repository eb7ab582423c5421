"""The fight among many that a doubtful line may ask for, from its people and its dice."""

import re
from collections.abc import Iterator

from heiancli.core.names import COMMON_WORDS, COUNT, both, digits
from heiancli.core.prompter import Maybe, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in, present
from heiancli.games.blood_and_honor.characters.unnamed import PEOPLE
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.fight_order import JOIN
from heiancli.games.blood_and_honor.violence.attack_words import groups_in

_DICE = re.compile(rf"(?i)\(?\b({COUNT}) dice(?: each| apiece)?\)?|(?<= have )(\d)\b")
_ONE = re.compile(rf"(?i)\b({PEOPLE})\b")
_ANY_ONE = re.compile(r"(?i)\b(?:the|an?|their) (?!fight|fray|melee)(\w+)")
_NAME = re.compile(
    rf"^[A-Z]\w+(?= \w+s\b)|(?:(?<=called )|(?<=named )|\b(?:{PEOPLE}),? )(?P<name>[A-Z]\w+)"
)
A_FIGHT = re.compile(
    r"(?i)\b(?:fight|attack|ambush|charge|brawl|melee|murder|fall on|set upon|swarm|dice each)"
)


def possible_fights(world: World, line: TypedLine) -> Iterator[Maybe]:
    """Each number of dice belongs to whoever was last spoken of before it."""
    if world.staged:
        return
    foes: list[tuple[list[str], str]] = []
    start, is_crowd = 0, False
    for found in _DICE.finditer(line.plain):
        before, dice = line.plain[start : found.start()], digits((found[1] or found[2]).lower())
        start = found.end()
        if groups := groups_in(before) or re.findall(rf"(?i)\b({COUNT}) (?!of\b)([a-z]+)", before):
            count, kind = digits(groups[-1][0].lower()), groups[-1][1]
            foes.append(([count, kind, "of", dice], f"{count} {kind} of {dice} dice"))
            is_crowd = True
        elif ones := _names_in(world, before) or _ONE.findall(before) or _ANY_ONE.findall(before):
            name = ones[-1].capitalize()
            foes.append(([dice, f"called={name}"], f"{name} with {dice} dice"))
    told = re.sub(r"(?:,| with| of)? *\0", "", _DICE.sub("\0", line.typed))
    # A clause that only gives dice is no part of the story.
    told = re.sub(r"(?:,|(?<=[.!]))(?: and)? (?:\w+ ){1,2}ha(?:s|ve)\b(?=,|\W*$)", "", told)
    if world.mass_murder:
        for words, name in foes[:1]:
            yield Maybe(
                Step("Join", JOIN.command, words, {"say": told}), f"bring {name} into the fight"
            )
        return
    ids = named_in(world, line.plain)
    ids += [] if set(ids) & set(present(world)) else present(world)
    if not (ids and (is_crowd or foes[1:])):
        return
    sides = [*([id] for id in ids), *(words for words, _ in foes)]
    words = [word for side in sides for word in ("vs", *side)][1:]
    step = Step("Begin a fight", "mass-murder", words, {"open": True, "ask": True, "say": told})
    names = both([*map(world.name_of, ids), *(name for _, name in foes)])
    yield Maybe(step, f"begin a fight among {names}")


def _names_in(world: World, text: str) -> list[str]:
    """Those of newcomers, as in `Their chief Onikuma comes out` or `Onikuma joins the fight`."""
    names = (found["name"] or found[0] for found in _NAME.finditer(text))
    return [
        name
        for name in names
        if name.lower() not in (*COMMON_WORDS, "their", "another") and not named_in(world, name)
    ]
