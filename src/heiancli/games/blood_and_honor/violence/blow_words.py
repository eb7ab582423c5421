"""What the readers of blows, Injuries and flights share: whom a line names, and who may be hit."""

import re

from heiancli.core.names import (
    COUNT,
    digits,
    fold,
    meant,
    plural,
)
from heiancli.core.prompter import Maybe, TypedLine, with_options
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.fight_order import fighters, still_in
from heiancli.games.blood_and_honor.risks.open_risk import labels_of, opened, references
from heiancli.games.blood_and_honor.violence.outcomes import loser_first, threat
from heiancli.games.blood_and_honor.violence.steps import blows
from heiancli.games.blood_and_honor.violence.weapons import DEATH, WORST_INJURY

NAME = r"(?:the )?(?P<who>\S+(?: \S+)??)"
MORE = r"(?P<more>(?:[,;:]| (?:from|in|into|on|to|for|with|by|and|at|as|before|but)\b).*)?"
DEEPENS = re.compile(r"\bwagers?\b.*\b(?:wound|injury|blow|rank|worse|deeper)\b")
BREAKS = re.compile(r"\bbreaks? (?:\S+ ){1,2}(?:sword|katana|blade)\b")
_WHAT_RANK = Ask("rank", "Of what rank?", kind="number", min=1, max=WORST_INJURY, default=1)
_PRONOUN = re.compile(
    r"^s?he(?= (?:is|dies|takes|falls)\b)"
    r"|(?P<verb>\b(?:kills?|hits?|wounds?|injures?|slays|beheads|cuts|runs)) (?:him|her)\b"
    r"|^(?=(?:kill|hit)$|(?:injure|wound) \d$)(?P<order>\w+)"
)


def injury_of_any_rank(id: str, line: TypedLine) -> Step:
    if rank := _rank_in(line):
        return Step("Give an Injury", "strike injure", [id, rank], {"say": line.typed})
    return Step("Give an Injury", "strike injure", [id], {"say": line.typed}, asks=[_WHAT_RANK])


def _rank_in(line: TypedLine) -> str:
    found = re.search(r"\brank (\d)\b", line.plain, re.IGNORECASE)
    return found[1] if found else ""


def wound_of_no_sheet(world: World, name: str, line: TypedLine, rank: str = "") -> Maybe | None:
    """The open blow as an Injury, for someone who has no sheet. Only the journal keeps it."""
    if not (blow := open_blow(world, name)) or living(world, name):
        return None
    now = opened(world)
    label = now.labels[now.find(str(blow.arguments[0]))]
    rank, ask = rank or _rank_in(line), _WHAT_RANK._replace(option="rank")
    options = {"rank": rank or None, "say": line.typed}
    step = Step("Give an Injury", blow.command, blow.arguments, options, asks=[] if rank else [ask])
    return Maybe(step, f"only give {label} {f'a rank {rank}' if rank else 'an'} Injury")


def put_out(world: World, fighter: str, line: TypedLine) -> Maybe:
    """A fighter with no sheet has nowhere to keep an Injury."""
    name = unsheeted(world).get(fighter, fighter)
    step = Step("Leave the fight", "mass-murder leave", [fighter], {"say": line.typed})
    offer = f"have {name} drop out of the fight, hurt (with no sheet, the story keeps the Injury)"
    return Maybe(step, offer, f"`mass-murder leave {fighter}`")


def unsheeted(world: World) -> dict[str, str]:
    """The names of the fighters with no sheet who still stand, by their references."""
    if world.mass_murder is None:
        return {}
    everyone = fighters(world)
    names, labels = references(everyone), labels_of(world, everyone)
    return {names[at]: labels[at] for at in still_in(world) if everyone[at].who is None}


def kills(world: World, blow: Step) -> bool:
    """Whether it is the victor's blow at the loser, and a deadly one."""
    now = opened(world)
    return blow.key == "k" and threat(now, now.find(str(blow.arguments[0]))).least == DEATH


def deepened(blow: Step, text: str) -> Maybe:
    """`He puts both wagers into the wound`, or `a wager makes it rank 2`."""
    rank, count = re.search(r"\brank (\d)", text), re.search(rf"\b(both|an?|{COUNT}) wager", text)
    asks = [ask for ask in blow.asks if ask.name != "wagers"]
    if not (rank or count) or asks == list(blow.asks):
        return Maybe(blow, f"land that blow, so that {blow.label}", "k")
    said = count[1].replace("both", "2") if count else ""
    wagers = int(rank[1]) - 1 if rank else int(digits(said))
    step = with_options(blow, wagers=wagers)._replace(asks=asks)
    return Maybe(
        step, f"land that blow, as a rank {wagers + 1} Injury, for {plural(wagers, 'wager')}", "k"
    )


def with_the_loser(world: World, text: str) -> str:
    """Just after an exchange of blows, `kill him` and `he dies` mean whoever lost it."""
    if not any(step.due for step in blows(world)) or (now := opened(world)).rolled.victor is None:
        return text
    loser = now.labels[loser_first(now.rolled.victor)[0]].lower()
    return _PRONOUN.sub(
        lambda found: f"{found['verb'] or found['order'] or ''} {loser}".strip(), text, count=1
    )


def first_match(forms: tuple[re.Pattern[str], ...], text: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(text) for form in forms)), None)


def living(world: World, name: str) -> str | None:
    ids = meant(name, world.samurai)
    return ids[0] if len(ids) == 1 and not world.samurai[ids[0]].dead else None


def open_blow(world: World, name: str) -> Step | None:
    """The blow that the last roll lets fall on someone of this name."""
    steps = {step.arguments[0]: step for step in blows(world) if step.command == "spend hit"}
    if not steps:
        return None
    now, id = opened(world), living(world, name)
    sides = zip(now.references, now.labels, strict=True)
    return next(
        (steps.get(ref) for ref, label in sides if ref == id or fold(label) == fold(name)), None
    )
