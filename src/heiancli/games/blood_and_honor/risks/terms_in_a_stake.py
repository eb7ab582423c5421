"""Words after the colon are only the stake, but some were plainly meant for the rules."""

import re

from heiancli.core.prompter import Maybe, ShortForm, TypedLine, step_in, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.mentions import weapon_in
from heiancli.games.blood_and_honor.risks.risk_in_words import as_an_offer, offer_to_roll
from heiancli.games.blood_and_honor.risks.short_form import ANY_WEAPON

_SECRET = re.compile(r",? \(?(?:(?<=, )|(?<=\())secret(?:ly)?\)?\.?$")
_NO_SURPRISE = re.compile(r"(?i)\b(?:no|without)[ -]surprise")
_FRIENDLY = re.compile(r"(?i)\b(?:friendly|bokken|wooden swords?)\b")


def with_terms_from_the_stake(
    world: World, line: TypedLine, found: ShortForm | None
) -> ShortForm | None:
    """`assassin 4 strikes aki: with a knife` would kill her, so the knife is offered first."""
    if not (line.by_hand and isinstance(found, Step) and found.options.get("stake")) or found.asks:
        return found
    stake, words = str(found.options["stake"]), [*map(str, found.arguments)]
    meant = found
    if mark := _SECRET.search(stake):
        meant = with_options(meant, secret=True, stake=stake[: mark.start()] or None)
    if found.command == "strike" and _NO_SURPRISE.search(stake) and "no-surprise" not in words:
        meant = with_options(meant, no_surprise=True)
    if found.command == "duel" and _FRIENDLY.search(stake) and "friendly" not in words:
        meant = with_options(meant, friendly=True)
    meant = _armed(meant, stake)
    if meant is found:
        return found
    return offer_to_roll(world, meant)._replace(others=[offer_to_roll(world, found)])


def with_a_named_weapon(world: World, line: TypedLine, found: ShortForm | None) -> ShortForm | None:
    """Wherever in the line a striker's knife is named, it must not quietly become a katana."""
    step = step_in(found)
    if not step or not isinstance(found, Step | Maybe) or step.options.get("stake"):
        return found
    if (armed := _armed(step, line.plain)) is step:
        return found
    unarmed = as_an_offer(world, found)
    first = offer_to_roll(world, armed)._replace(then=unarmed.then)
    return first._replace(others=[unarmed._replace(others=()), *unarmed.others])


def _armed(step: Step, text: str) -> Step:
    words, arms = [*map(str, step.arguments)], weapon_in(text)
    is_armed = any(re.fullmatch(rf"(?:weapon=)?(?:{ANY_WEAPON})", word) for word in words)
    if step.command != "strike" or "vs" not in words or is_armed or not arms:
        return step
    at = words.index("vs")
    return step._replace(arguments=[*words[:at], *arms, *words[at:]])
