"""A change to a sheet in two or three words, in any order: `honor +1 aki`, `aki injury 2`."""

import re

from heiancli.core.names import abbreviated, matches
from heiancli.core.prompter import Maybe, ShortForm, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import EVERYBODY, present
from heiancli.games.blood_and_honor.honor.short_forms import honor_line
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.shorthand import risk_line
from heiancli.games.blood_and_honor.violence.injury_line import injury_line

_WHAT = re.compile(r"\b(?:(?P<points>honou?r|glory)|injur[ye]|wound|hurt)\b")
# As in `injure aki 1 twisted ankle`.
_INJURY_AND_REASON = re.compile(r"(?:injure|wound) \w+ [1-5](?= [a-z][^\d:]+$)")
_AMOUNT = re.compile(r"(?<![\w-])(?:rank )?(?P<sign>[+-]?)(?P<count>\d{1,2})\b")


def amount_line(world: World, line: TypedLine) -> ShortForm | None:
    """Honor and Glory need a sign, since `aki honor` claims dice and `glory 2` spends wagers."""
    if reason := _INJURY_AND_REASON.match(line.plain):
        line = line.spliced(reason.end(), reason.end(), ":")
    head = re.split(r":|,? (?:for|because) ", line.plain)[0].lower()
    what, amount = _WHAT.search(head), _AMOUNT.search(head)
    if not (what and amount) or (what["points"] and not amount["sign"]):
        return None
    rest = _AMOUNT.sub("", _WHAT.sub("", head, 1), 1).strip(" ,.").removeprefix("to ")
    names = [_called(world, name.strip()) for name in re.split(",| and ", rest)]
    if not (names := present(world) if rest in EVERYBODY else names) or not all(names):
        return None

    def reworded(words: str) -> TypedLine:
        # An order is no answer to the question that waits, and so spends no wager.
        return line.spliced(0, len(head), words)._replace(question=None)

    who, count = " and ".join(names) + " each" * bool(names[1:]), amount["count"]
    if not what["points"]:
        if not rest or amount["sign"] == "-":
            return None
        said = f"{who} takes a rank {count} injury" if names[1:] else f"injure {who} {count}"
        return injury_line(world, reworded(said))
    # While a risk waits, `aki +2 honor` claims two dice and spends a point of Honor.
    may_be_dice = what[0] != "glory" and what.start() > 0 and names[0] in world.samurai
    if may_be_dice and world.staged:
        return None
    verb = "loses" if amount["sign"] == "-" else "gains"
    change = honor_line(world, reworded(f"{who} {verb} {count} {what[0]}"))
    risk = risk_line(world, line) if may_be_dice else None
    if isinstance(change, Step) and isinstance(risk, Step):
        name = world.name_of(names[0])
        offer = f"have {name} {verb[:-1]} {count} Honor"
        how = f"`honor {amount[0]} {rest}`"
        return Maybe(change, offer, how, others=[offer_to_roll(world, risk)])
    return change


def _called(world: World, name: str) -> str:
    if name in ("", "clan", "the clan"):
        return "the clan"
    ids = abbreviated(name, world.samurai) or matches(name, world.clans)
    return ids[0] if len(ids) == 1 else ""
