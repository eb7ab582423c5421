"""A sword or a thing for someone's sheet: `give aki a fine fan`, `Ren has a good katana`."""

import re

from heiancli.core.names import (
    abbreviated,
    possessive,
    slug,
)
from heiancli.core.prompter import Maybe, Remark, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.gear import all_swords, is_made_good
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World

_SWORD = re.compile(
    r"(?:(?P<who>\S+(?: \S+)??) (?:has|carries)|[Gg]ive (?P<to>\S+(?: \S+)?)) an? "
    r"(?P<quality>poor|normal|good|fine|exquisite) (?:sword|katana|blade)(?: too| as well)?\.?"
)
_GIFT = re.compile(
    r"give (?P<to>\S+) (?:an? |the )?(?:(?P<quality>poor|normal|good|fine|exquisite) )?"
    r"(?P<thing>[^\d:,]+)"
)
_NO_THING = re.compile(
    r"\b(?:honou?r|glory|die|dice|wagers?|injury|wound|tag|aspect|advantage|reputation|blessing"
    r"|charm|spotlight|rank|for)\b"
)


def sword_line(world: World, line: TypedLine) -> Maybe | None:
    """`Ren has a good katana` may be a fact of the story, and no change to her sheet."""
    found = _SWORD.fullmatch(line.plain)
    if not found or len(ids := named_in(world, found["who"] or found["to"])) != 1:
        return None
    step = Step("Set it", "sheet set", [*ids, "swords.katana", f"quality={found['quality']}"])
    return Maybe(step, f"make {possessive(world.name_of(*ids))} sword {found['quality']}")


def gift_line(world: World, line: TypedLine) -> Maybe | Remark | None:
    """`give aki a fine fan`. A sword is kept apart from equipment, which spoils in winter."""
    found = None if line.question or world.staged else _GIFT.fullmatch(line.plain.rstrip("."))
    if not found or len(ids := abbreviated(found["to"], world.samurai)) != 1:
        return None
    thing, quality = slug(found["thing"]), found["quality"] or "normal"
    if not thing or _NO_THING.search(thing):
        return None
    if thing in (*all_swords(world, *ids), *world.samurai[ids[0]].equipment):
        return Remark(f"{world.name_of(*ids)} has that already. Give this one another name.")
    # In "the tip of a sword" or "a sword stand", the thing is no sword.
    if re.search(r"\b(?:sword|katana|blade)$", thing.partition("-of-")[0]):
        change = [f"swords.{thing}", f"quality={quality}"]
    else:
        change = [f"equipment.{thing}", quality]
    if is_made_good(world, world.samurai[ids[0]], quality):
        quality = "normal, which a Clever Daimyo makes good"
    offer = f"add '{found['thing']}' to {possessive(world.name_of(*ids))} belongings, as {quality}"
    return Maybe(Step("Set it", "sheet set", [*ids, *change]), offer)
