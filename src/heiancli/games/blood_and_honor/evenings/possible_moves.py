"""The moves that a doubtful line may ask for, found by its topic and not by its wording.

A line about Honor that names Aki offers to give her some, or take some. Nothing here is done
unasked, so each offer need only say exactly what it would do. A step asks for whatever is lacking.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from heiancli.core.names import COUNT, digits, plural, possessive
from heiancli.core.prompter import Maybe, TypedLine, with_options
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import first_clan, named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks import fight_order
from heiancli.games.blood_and_honor.risks.possible_risks import possible_risks
from heiancli.games.blood_and_honor.roll_steps import after_a_roll, while_staged
from heiancli.games.blood_and_honor.violence.weapons import WORST_INJURY

# The words that point to an open step, by its command. The surest come first.
_OPEN_STEPS = {
    "spend glory": "glory",
    "spend first": "first",
    "spend hit": "hit|kill|die[sd]|dead|blow|cut|wound|injur",
    "spend miss": "miss|spare|nobody|no one|neither|disarm|unhurt|parr",
    "spend break": "break|broke|shatter|snap",
    "reroll": "re-?roll|luck",
    "bless": "bless|pray",
    "abandon": "abandon|back(?:s|ed)? (?:out|down|off)|no (?:roll|risk)|forget",
    "mass-murder pass": "pass|skip|hold|wait|hide|turn",
    "mass-murder leave": "flee|fled|run|surrender|leave|escape|retreat|out of",
    "mass-murder join": "join|jumps? in|into the fight|arrive|more",
    "mass-murder end": "end|over|finish|stop",
    "spend pass": "pass|wager|skip|keep|rest|enough|done",
    "spend done": "pass|wager|skip|keep|rest|enough|done",
}
_LESS = re.compile(
    r"\b(?:los[et]|cost|dock|minus|deduct|remove|less|fewer|penalty|take.* away)|-\d"
)


class _Said(NamedTuple):
    world: World
    line: TypedLine
    # Those who are named, or else the one whose question it is.
    people: Sequence[str]

    def has(self, starts: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:{starts})", self.line.plain))

    def amount(self, unit: str) -> int | None:
        """The number that stands beside this word."""
        form = rf"\b({COUNT}|an?) (?:\w+ ){{0,2}}?(?:{unit})|(?:{unit})\w*,? (?:\w+ )??({COUNT})\b"
        found = re.search(form, self.line.plain.lower())
        return int(digits(found[1] or found[2])[:4]) if found else None

    @property
    def is_less(self) -> bool:
        return bool(_LESS.search(self.line.plain.lower()))


def possible_moves(world: World, line: TypedLine) -> Iterator[Maybe]:
    asked = line.question and line.question.step.who
    said = _Said(world, line, named_in(world, line.plain) or ([asked] if asked else []))
    for topic in _TOPICS:
        yield from topic(said)


def _offer(step: Step) -> Maybe:
    return Maybe(step, f"take the step '{step.label}'")


def _open_steps(said: _Said) -> Iterator[Maybe]:
    steps = while_staged(said.world) if said.world.staged else after_a_roll(said.world)
    theirs = [s for s in steps if s.due or not said.people or s.who in (None, *said.people)]
    for command, words in _OPEN_STEPS.items():
        yield from (_offer(step) for step in theirs if step.command == command and said.has(words))


def _more_dice(said: _Said) -> Iterator[Maybe]:
    """The line is about the sides that it names, or else the one that is being asked."""
    if (staged := said.world.staged) is None:
        return
    text = said.line.plain.lower()
    named = [each for each in staged.sides if each.name.lower() in text]
    asked = said.line.question.step.arguments[:1] if said.line.question else ()
    for side in named or [each for each in staged.sides if each.side in asked]:
        if said.has("honou?r") and side.sheet:
            step = Step("Claim", "claim", [side.side, "honor"])
            yield Maybe(step, f"spend 1 Honor on dice for {side.name}")
        if count := said.amount("free wager"):
            step = Step("Claim", "claim", [side.side], {"free_wagers": count})
            yield Maybe(step, f"give {side.name} {plural(count, 'free wager')}")
        elif count := said.amount("dice|die\\b|bonus"):
            dice = plural(count, "die", "dice")
            step = Step("Claim", "claim", [side.side], {"dice": -count if said.is_less else count})
            yield Maybe(
                step,
                f"take {dice} from {side.name}"
                if said.is_less
                else f"give {side.name} {dice} more",
            )
    for step in while_staged(said.world):
        is_theirs = step.arguments and step.arguments[0] in ([e.side for e in named] or asked)
        if (
            step.command == "claim"
            and step.asks
            and is_theirs
            and said.has("claim|us|invok|tag|add")
        ):
            yield _offer(step)


def _honor(said: _Said) -> Iterator[Maybe]:
    whose = next(iter(said.people), first_clan(said.world))
    if not (said.has("honou?r") and whose):
        return
    world, points = said.world, said.amount("honou?r") or 1
    name = world.name_of(whose) if whose in world.samurai else world.clan_name(whose)
    if said.has("spend|use|pay|burn"):
        if whose in world.samurai and not world.staged:
            step = Step("Spend Honor", "honor detail", [whose], asks=[Ask("text", "What is true?")])
            yield Maybe(step, f"spend 1 Honor on a detail of {possessive(name)}")
        return
    gain = Maybe(Step("Gain", "honor gain", [whose, points]), f"add {points} Honor for {name}")
    loss = Maybe(Step("Lose", "honor lose", [whose, points]), f"take {points} Honor for {name}")
    yield from (loss, gain) if said.is_less else (gain, loss)


def _glory(said: _Said) -> Iterator[Maybe]:
    points = said.amount("glory") or 1
    for id in said.people[:2] if said.has("glory") else ():
        name = said.world.name_of(id)
        if said.is_less:
            step = Step("Lose Glory", "sheet set", [id, "glory"], {"add": -points})
            yield Maybe(step, f"take {points} Glory from {name}")
        else:
            step = Step("Award Glory", "honor glory", [id, points])
            yield Maybe(step, f"award {name} {points} Glory, for no wagers")


def _injuries(said: _Said) -> Iterator[Maybe]:
    if not said.has("injur|wound|hurt|rank|heal") or said.has("tag"):
        return
    rank = said.amount("rank|injur|wound")
    for id in said.people[:2]:
        name = said.world.name_of(id)
        if said.world.samurai[id].injuries and said.has("heal|drop|down|less|reduc|recover|mend"):
            ask = Ask("ranks", "By how many ranks?", "number", option="by-hand", min=1, default=1)
            step = Step("Heal an Injury", "night heal", [id], asks=[ask])
            yield Maybe(step, f"heal {possessive(name)} Injury")
        elif rank:
            step = Step("Give an Injury", "strike injure", [id, rank], {"say": said.line.typed})
            yield Maybe(step, f"give {name} a rank {rank} Injury")
        else:
            ask = Ask("rank", "Of what rank?", kind="number", min=1, max=WORST_INJURY, default=1)
            step = Step("Give an Injury", "strike injure", [id], asks=[ask])
            yield Maybe(with_options(step, say=said.line.typed), f"give {name} an Injury")


def _tags(said: _Said) -> Iterator[Maybe]:
    for id in said.people[:1] if said.has("tag") and not said.world.staged else ():
        step = Step("Tag", "tag add", options={"on": id}, asks=[Ask("tag", "Which Tag?")])
        yield Maybe(step, f"put a Tag on {said.world.name_of(id)}")


def _fights(said: _Said) -> Iterator[Maybe]:
    is_free = not (said.world.mass_murder or said.world.muster or said.world.staged)
    if is_free and said.has("fight|attack|ambush|brawl|initiative|combat|melee"):
        yield _offer(fight_order.JOIN)


_TOPICS: Sequence[Callable[[_Said], Iterator[Maybe]]] = (
    _more_dice,
    lambda said: possible_risks(said.world, said.line),
    _open_steps,
    _honor,
    _glory,
    _injuries,
    _tags,
    _fights,
)
