"""A claim after the opponent's name is the opponent's, but the line may mean it for the player."""

import re

from heiancli.core.names import slug
from heiancli.core.prompter import Maybe, ShortForm, TypedLine, step_in
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import played
from heiancli.games.blood_and_honor.characters.traits import tags_of
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import people_called

# Bare dice may claim these, but someone with no sheet seldom has a clan or an office.
_OF_A_SAMURAI = ("honor", "giri", "name", "family-name")
_OF_ONE_SIDE = ("aspect", "reputation", "advantage", "tag", "tag_injuries")


def for_either_side(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    """`aki strikes thug 3 honor`, or `aki strikes jiro +2`."""
    if not (line.by_hand and isinstance(found, Step)):
        return found
    if found.command not in ("risk", "strike", "duel") or found.asks:
        return found
    words = [*map(str, found.arguments)]
    if words.count("vs") != 1 or not {*people_called(world, words[0])} & {*played(world)}:
        return found
    ours, (foe, *theirs) = words[: words.index("vs")], words[words.index("vs") + 1 :] or [""]
    may_add = found.command != "risk" and not any(map(_is_a_bonus, ours))
    moved = [
        word
        for word in theirs
        if (word in _OF_A_SAMURAI and not people_called(world, foe))
        or (may_add and _is_a_bonus(word))
    ]
    # The rules would refuse these to the opponent, so no other meaning is offered.
    only_ours = [
        word
        for word in (theirs if people_called(world, foe) else ())
        if _has(world, ours[0], foe, word) and not _has(world, foe, ours[0], word)
    ]
    if not (moved := [*moved, *only_ours]):
        return found
    arguments = [*ours, *moved, "vs", foe, *(word for word in theirs if word not in moved)]
    meant = offer_to_roll(world, found._replace(arguments=arguments))
    return meant if only_ours else meant._replace(others=[offer_to_roll(world, found)])


def _has(world: World, who: str, foe: str, word: str) -> bool:
    """Whether the word names a trait of theirs, a weak spot of the foe's, or Honor to spend."""
    id = next(iter(people_called(world, who)), None)
    if word == "honor":
        return bool(id and world.samurai[id].clan)
    foes = [*filter(None, people_called(world, foe))]
    named = meanings(word, claims_of(world, id, "contested", foes)) if id else []
    return any(each.open and each.field in _OF_ONE_SIDE for each in named)


def with_a_named_tag(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    """In `aki cunning vs jiro cunning, he is drunk`, Jiro's Tag is named for Aki to claim."""
    step = step_in(found)
    if not (isinstance(found, Maybe) and step and step.command in ("risk", "strike", "duel")):
        return found
    words, said = [*map(str, step.arguments)], f"-{slug(line.plain.partition(':')[0])}-"
    if "vs" not in words[:-1]:
        return found
    at, claimed = words.index("vs"), slug(" ".join(words))
    tags = (slug(tag) for id in people_called(world, words[at + 1]) for tag in tags_of(world, id))
    named = [tag for tag in tags if f"-{tag}-" in said and tag not in claimed]
    if not named:
        return found
    tagged = offer_to_roll(world, step._replace(arguments=[*words[:at], *named, *words[at:]]))
    return tagged._replace(others=[found._replace(others=()), *found.others])


def _is_a_bonus(word: str) -> bool:
    return bool(re.fullmatch(r"\+\d+", word))
