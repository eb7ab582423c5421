"""Words after the colon are only the stake, but some were plainly meant for the rules."""

import re

from heiancli.core.prompter import ShortForm, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.mentions import weapon_in
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.short_form import ANY_WEAPON

_SECRET = re.compile(r",? \(?(?:(?<=, )|(?<=\())secret(?:ly)?\)?\.?$")
_NO_SURPRISE = re.compile(r"(?i)\b(?:no|without)[ -]surprise")
_FRIENDLY = re.compile(r"(?i)\b(?:friendly|bokken|wooden swords?)\b")


def with_terms_from_the_stake(world: World, found: ShortForm | None) -> ShortForm | None:
    """`assassin 4 strikes aki: with a knife` would kill her, so the knife is offered first."""
    if not isinstance(found, Step) or found.asks or not found.options.get("stake"):
        return found
    stake, words = str(found.options["stake"]), [*map(str, found.arguments)]
    meant = found
    if mark := _SECRET.search(stake):
        meant = with_options(meant, secret=True, stake=stake[: mark.start()] or None)
    if found.command == "strike" and _NO_SURPRISE.search(stake) and "no-surprise" not in words:
        meant = with_options(meant, no_surprise=True)
    if found.command == "duel" and _FRIENDLY.search(stake) and "friendly" not in words:
        meant = with_options(meant, friendly=True)
    is_armed = any(re.fullmatch(ANY_WEAPON, word) for word in words)
    if found.command == "strike" and "vs" in words and not is_armed and (arms := weapon_in(stake)):
        at = words.index("vs")
        meant = meant._replace(arguments=[*words[:at], *arms, *words[at:]])
    if meant is found:
        return found
    return offer_to_roll(world, meant)._replace(others=[offer_to_roll(world, found)])
