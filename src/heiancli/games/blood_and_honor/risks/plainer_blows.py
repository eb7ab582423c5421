"""Rewords a blow in lower case, such as `aki strikes back`, toward its short form."""

import re

from heiancli.core.names import meant, slug
from heiancli.core.prompter import TypedLine
from heiancli.games.blood_and_honor.characters.players import played
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.short_form import ANY_WEAPON

BLOW = r"strikes|attacks|shoots|stabs|duels|fights?"
# In `jiro 2 bandits 3`, the number after his name counts a group.
_NAME_AND_DICE = re.compile(
    rf"\b([a-z]\w+) (\d)(?: dice)?\b(?! wagers?| (?!{BLOW}|and |vs )\w+ (?:\w+ )?(?:of )?\d)"
)
_UNSURPRISED = re.compile(
    r",? (?:but |and )?(?:(?:with )?no surprise|without surprise|not by surprise"
    r"|s?he(?: is|'s) (?:ready|not surprised))\b"
)
_TAGGING = re.compile(
    rf" (?:{BLOW}) [^,]+?(?P<all>,? (?:tagging|and tags) (?:his |her )?(?P<tag>\w+))(?=,|$)"
)
_WHY = re.compile(r"(?<=surprise),? (?=(?:since|because|as|s?he) )")
_ONCE_MORE = re.compile(
    rf" (?:{BLOW})(?P<target> (?:the )?\w+)??(?P<word> (?:back|again))(?! at)\b"
)


def plainer_blow(world: World, line: TypedLine, head: str) -> TypedLine | None:
    """The line with one part reworded, or None. `head` is what stands before its colon."""
    if not re.search(rf" (?:{BLOW}) ", head):
        return None
    if armed := re.search(rf" (with (?:an?|his|her) )(?:{ANY_WEAPON}) (?:{BLOW}) ", head):
        return line.spliced(*armed.span(1))
    if found := _TAGGING.search(head):
        return line.spliced(*found.span("all")).spliced(
            found.start(), found.start(), f" {found['tag']}"
        )
    if found := _UNSURPRISED.search(head):
        return line.spliced(*found.span(), " no-surprise")
    if ":" not in line.plain and (found := _WHY.search(head)):
        return line.spliced(*found.span(), ": ")
    return _from_the_sheet(world, line, head) or _at_the_last_foe(world, line, head)


def _from_the_sheet(world: World, line: TypedLine, head: str) -> TypedLine | None:
    """In `jiro 3 strikes aki`, the 3 is Jiro's Prowess. Bare dice could take no Injury."""
    for found in _NAME_AND_DICE.finditer(head):
        if len(ids := meant(found[1], world.samurai)) == 1:
            rank = world.samurai[ids[0]].virtues.get("prowess")
            more = int(found[2]) - (rank if isinstance(rank, int) else 0)
            word = f" rank={found[2]}" if rank is None else f" {more:+}" * bool(more)
            return line.spliced(found.end(1), found.end(), word)
    return None


def _at_the_last_foe(world: World, line: TypedLine, head: str) -> TypedLine | None:
    """`aki strikes back` means the other side of her last roll."""
    if not (found := _ONCE_MORE.search(head)):
        return None
    # Our ruling: whoever has just struck is not surprised by the answer.
    ready = " no-surprise" * (found["word"] == " back" and "surprise" not in head)
    if found["target"]:
        return line.spliced(*found.span("word"), ready)
    labels = opened(world).labels if world.risk else []
    name = head.removeprefix("the ").split()[0]
    strikers = [each for each in labels if f"-{name}" in f"-{slug(each)}"]
    others = [each for each in labels if each not in strikers]
    if labels and not strikers and {*meant(name, world.samurai)} & {*played(world)}:
        # A Yojimbo or a friend answers the blow that was aimed at another.
        now = opened(world)
        others = [each for at, each in enumerate(labels) if now.sheet(at) not in played(world)]
        strikers = [name]
    if len(strikers) != 1 or len(others) != 1:
        return None
    return line.spliced(*found.span("word"), f" {others[0].lower()}{ready}")
