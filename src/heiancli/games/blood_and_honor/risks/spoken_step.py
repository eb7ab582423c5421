"""Turns the sides of a spoken risk into the step that opens it."""

from collections.abc import Sequence

from heiancli.core.limits import POOL
from heiancli.core.prompter import TypedLine
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.catalogues.court import WEAPONS, Kind
from heiancli.games.blood_and_honor.characters.players import present
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.mentions import EVERYONE
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import asks_for_sides
from heiancli.games.blood_and_honor.risks.spoken_sides import Side

_BLOWS = {"strikes": "strike", "shoots": "strike", "punches": "strike", "duels": "duel"}
_WEAPON_OF = {"shoots": "bow", "punches": "other"}


def step_of(world: World, line: TypedLine, sides: Sequence[Side], stake: str) -> Step | None:
    """None if the sides make no risk. It asks for the last side's name or dice, if they lack."""
    first, last = sides[0], sides[-1]
    if last.joint == "vs" and last.virtues and any(side.joint in _BLOWS for side in sides):
        # In "An archer shoots at Aki, 4 dice against Goro's Strength", Aki doesn't roll.
        sides = [first, last]
    blow = next((side.joint for side in sides if side.joint in _BLOWS), "")
    if first.who is None or any(len({v.word[:3].lower() for v in s.virtues}) > 1 for s in sides):
        return None
    has_dice = first.virtues or first.who.sort == "stranger" or any(s.virtues for s in sides)
    if (world.mass_murder or last.who is None) if blow else not has_dice:
        return None
    if any(
        side.who is None or (side.who.sort == "stranger" and not side.who.value)
        for side in sides[:-1]
    ):
        return None
    if blow in _WEAPON_OF and not any(each.word.lower() in WEAPONS for each in first.means):
        first.means.append(first.who._replace(sort="claim", word=_WEAPON_OF[blow]))
    _to_their_owners(world, sides, "strike" if blow else "contested")
    if first.who.word == EVERYONE:
        people = [first.who._replace(word=id) for id in present(world)]
        sides = [*(Side("with", who, first.means) for who in people), *sides[1:]]
    words = [
        word for side in sides for word in ("vs" if side.joint != "with" else "with", *_words(side))
    ][1:]
    asks = []
    if last.who is None:
        asks = [Ask("words", "Against whom, and with what?", words=True, example="goro courage")]
    elif last.who.sort == "stranger" and not last.who.value:
        question = f"{last.who.word} has no sheet. How many dice?"
        asks = [Ask("dice", question, kind="number", min=0, max=POOL)]
    if line.question and asks_for_sides(line.question) and not blow:
        return None
    options = {"open": True, "stake": stake or None}
    return (
        Step("Take a risk", _BLOWS.get(blow, "risk"), words, options, asks=asks) if words else None
    )


def _to_their_owners(world: World, sides: Sequence[Side], kind: Kind) -> None:
    """A claim may stand anywhere in the sentence, if only one side could make it."""
    ids = [side.who.value if side.who and side.who.sort == "person" else None for side in sides]
    known = [id for id in ids if id in world.samurai and id]
    theirs = [
        [c for c in claims_of(world, id or None, kind, [f for f in known if f != id]) if c.open]
        for id in ids
    ]
    for side in sides:
        for claim in [each for each in side.means if each.sort == "claim"]:
            able = [s for s, own in zip(sides, theirs, strict=True) if meanings(claim.word, own)]
            if len(able) == 1 and able[0] is not side:
                side.means.remove(claim)
                able[0].means.append(claim)


def _words(side: Side) -> list[str]:
    means = list(dict.fromkeys(each.word.replace('"', "") for each in side.means))
    if side.who is None:
        return []
    if side.who.sort == "person":
        return [side.who.word, *means]
    if not side.who.value:
        return [side.who.word]
    own = [word for word in means if word not in (virtue.word for virtue in side.virtues)]
    return [side.who.value, *[f"called={side.who.word}"] * bool(side.who.word), *own]
