"""A sentence after a roll: it may be the outcome, a wager's fact, or story that spends nothing."""

import re

from heiancli.core.names import (
    abbreviated,
    fold,
    meant,
    plural,
    possessive,
)
from heiancli.core.prompter import Maybe, Reply, Several, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import played
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.contest import BLOWS
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.shorthand import is_virtue, reads_as_sentence
from heiancli.games.blood_and_honor.risks.steps import after_roll, is_slain

_GOES_ON = re.compile(
    r"^(?:meanwhile|now|next(?! to)|later|afterwards|back (?:at|in)|cut to|suddenly|just then"
    r"|that (?:night|evening)|(?:the )?next (?:morning|day)|at (?:dawn|dusk|nightfall)"
    r"|they (?:ride|go|head|move on|travel|set off|press|walk|return|arrive|reach))\b"
    r"|'s turn\b|\b(?:attacks?|ambush(?:es)?|bursts? in)\W*$",
    re.IGNORECASE,
)
_ACTS = re.compile(
    r"(\w+) (?:and \w+ \w+|is going|would like|"
    r"(?!(?:is|has|was|knows|owes|owns|needs|loses|wins|likes|loves|hates|fears|believes)\b)\w+s) "
)
_CHANGE_A_SHEET = (
    "strike injure",
    "strike kill",
    "night heal",
    "tag add",
    "tag remove",
    "honor gain",
    "honor lose",
    "mass-murder leave",
)


def credited_fact(world: World, line: TypedLine) -> Reply | Maybe | None:
    """`Nao: The reef is bare`, at a question for a fact, is Nao's fact if she is in the risk."""
    name, colon, _ = line.plain.partition(":")
    text = line.typed[len(name) + 1 :].strip()
    is_asked = line.question is not None and line.question.step.command == "spend fact"
    if not (world.risk and text and (is_asked or not (line.question or world.staged))):
        return None
    now, ids = opened(world), abbreviated(name, world.samurai) if colon else []
    sides = [
        at
        for at, label in enumerate(now.labels)
        if [now.sheet(at)] == ids or (colon and fold(label) == fold(name))
    ]
    if not sides:
        return None
    by = {"by": now.references[sides[0]]}
    if not is_asked:
        step = Step("Tell the fact", "spend fact", [text], options=by)
        may_spend = now.left(sides[0]) and not now.risk.done and reads_as_sentence(line)
        is_risk = any(map(is_virtue, re.findall(r"\w+", text)))
        offer = f"spend a wager of {possessive(now.labels[sides[0]])} on that"
        return Maybe(step, offer, "`fact` first") if may_spend and not is_risk else None
    if now.risk.turn is None or now.turn in sides or not now.left(sides[0]):
        return Reply(text, by)
    step = Step("Tell the fact", "spend fact", [text], options={**by, "force": True})
    return Maybe(step, f"let {now.labels[sides[0]]} spend a wager out of turn", "`pass` first")


def outcome_due(world: World) -> Step | None:
    """The step that tells the open risk's outcome, if it has yet to be told."""
    if world.risk is None or world.staged:
        return None
    now = opened(world)
    # A blow is its own outcome, so what is told after it goes on with the story.
    steps = () if now.risk.kind in BLOWS and not now.blow_undecided else after_roll(now)
    return next((step for step in steps if step.command == "spend outcome"), None)


def as_the_outcome_too(offer: Maybe, line: TypedLine) -> Maybe:
    """A sentence that tells the outcome and changes a sheet needn't be told twice."""
    asked = line.question.step.command if line.question else ""
    changes_a_sheet = offer.step.command in _CHANGE_A_SHEET
    # At the question for a fact, an Injury has an offer of its own, and no wager buys Honor.
    is_fact = asked == "spend fact" and not offer.step.command.startswith(("strike", "honor"))
    is_asked = asked == "spend outcome" or is_fact
    if not (line.question and is_asked and changes_a_sheet) or offer.step.asks:
        return offer
    outcome = line.question.step._replace(arguments=[line.typed], asks=())
    then = Several([with_options(offer.step, say=None), *offer.then.steps])
    too = offer._replace(step=outcome, then=then, how=offer.how or "a line for each")
    if asked == "spend outcome":
        return too
    free = offer._replace(offer=f"{offer.offer}, for no wager")
    return too._replace(offer=f"spend the wager on that, and {offer.offer}", others=[free])


def moved_on(world: World, line: TypedLine) -> Maybe | None:
    """`Meanwhile, Aki finds blood` goes on with the story, and is hardly what a wager buys."""
    if not (line.question and line.question.step.command == "spend fact" and world.risk):
        return None
    # What a player's samurai does next is seldom a fact, if they had no part in the risk.
    acts = _ACTS.match(line.plain)
    ids = set(meant(acts[1], played(world))) if acts else set()
    if not (_GOES_ON.search(line.plain) or ids - set(opened(world).people)):
        return None
    fact = line.question.step._replace(arguments=[line.typed], asks=())
    story = Maybe(Step("Narrate", "say", [line.typed]), "tell that as story, and spend no wager")
    return story._replace(others=[Maybe(fact, "spend a wager on it")])


def late_fact(world: World, line: TypedLine) -> Maybe | None:
    """Where no fact is being asked for but wagers are left, a sentence is offered as one."""
    if line.question or world.risk is None or world.staged or not reads_as_sentence(line):
        return None
    if line.plain[0].islower() and line.plain.endswith("?"):
        return None
    if world.risk.kind == "melee" and world.mass_murder is None:
        # The table has moved on from that strike, since its fight has ended.
        return None
    now = opened(world)
    steps = {step.command: step for step in after_roll(now)}
    if outcome_due(world) and " spends " not in line.plain:
        return None
    # The slain may have last words, but that alone is not worth a question.
    able = [at for at in range(len(now.sides)) if now.left(at) and not is_slain(now, at)]
    # The Narrator needs no wager to make a thing true, so theirs is worth a question only when
    # the sides have begun to take turns at facts.
    is_a_players = any(now.sheet(at) in played(world) for at in able)
    is_likely = is_a_players or now.risk.turn is not None or " spends " in line.plain
    if (step := steps.get("spend fact")) is None or not (able and is_likely):
        return None
    fact = step._replace(arguments=[line.typed], asks=())
    last_words = [now.turn] if now.turn is not None and now.turn not in able else []
    first, *others = (
        Maybe(
            with_options(fact, by=now.references[at], force=at != now.turn and bool(now.risk.turn)),
            f"spend a wager of {possessive(now.labels[at])} on that fact",
            "`fact` first" if at == now.turn else "",
        )
        for at in (*sorted(able, key=lambda at: at != now.turn), *last_words)
    )
    return first._replace(others=others)


def wagers_waiting(world: World) -> str:
    """A reminder for story that is told while wagers are left, since it spends none of them."""
    now = opened(world) if world.risk and not (world.risk.done or world.staged) else None
    if now is None or now.turn is None:
        return ""
    left = plural(now.left(now.turn), "wager")
    return f". {now.labels[now.turn]} still has {left} to spend, with `fact WORDS`"
