"""What is typed after a roll, without the word `spend`: `glory`, `done`, `fact It rains`."""

import re

from heiancli.core.names import abbreviated, slug
from heiancli.core.prompter import Maybe, Reply, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.steps import DONE, PASS, after_roll

# "Fact is, he lied" is a sentence.
_TEXT = re.compile(r"(fact|outcome)(?:(?: \d)? *: *| +(?!is\b|of\b))(?=\S)", re.IGNORECASE)
# "Second wager: ...", or "Aki spends a wager: ...".
_ON_A_FACT = re.compile(
    r"(?:(?P<who>.+?)(?: spends|'s) |spends? )?"
    r"(?:(?:an?|one|1|her|his|another|first|second|third|last) )*"
    r"(?:(?:wager|fact)(?: \d)?(?: on a fact)? *: *"
    r"|wager (?:on (?!glory)|to (?:say|add)(?: that)? |so that ))(?=\S)",
    re.IGNORECASE,
)
_GLORY = re.compile(
    r"(?:(?P<who>\S+) (?=takes|buys|spends|turns))?"
    r"(?:(?:spends?|turns?) (?:\w+ ){0,2}(?:wagers )?)?"
    r"(?:(?:takes?|buys?|for|on|as|to|into) )?"
    r"(?:(\d) )?glory(?: (\d))?"
)
_ENOUGH = re.compile(
    r"(?:(?:i'm|we're|all) )?done|no more(?: facts| wagers)?|no facts?|none|nothing|no|end|enough"
    r"|stop|finish(?:ed)?|that's (?:all|it|enough)|mov(?:e|ing) on|no,? thanks|nope"
    r"|nothing (?:else|more)"
    r"|(?:keep|leave|skip|drop) (?:it|them|the rest|the wagers?)(?: unspent)?|continue"
)


def spending_line(world: World, line: TypedLine) -> Step | None:
    if found := _TEXT.match(line.plain):
        text = line.typed[found.end() :]
        return Step(f"Tell the {found[1]}", f"spend {found[1].lower()}", arguments=[text])
    # A scene may be called Glory.
    if world.risk is None or (line.question and not line.question.step.command.startswith("spend")):
        return None
    if found := _ON_A_FACT.match(line.plain):
        by = {"by": found["who"] and slug(found["who"])}
        return Step("Tell the fact", "spend fact", [line.typed[found.end() :]], options=by)
    word = line.plain.lower().rstrip(".! ")
    listed = {step.command: step for step in reversed(after_roll(opened(world)))}
    if found := _GLORY.fullmatch(word):
        points = found[2] or found[3]
        step = listed.get("spend glory", Step("Turn wagers into Glory", "spend glory"))
        if found["who"]:
            step = step._replace(options={"by": found["who"]})
        return step._replace(arguments=[points], asks=step.asks[1:]) if points else step
    who, _, verb = word.rpartition(" ")
    turn = opened(world).turn
    hers = turn is not None and abbreviated(who, world.samurai) == [opened(world).sheet(turn)]
    if word in ("pass", "i pass", "skip") or (verb == "passes" and hers and "spend fact" in listed):
        return listed.get(PASS.command, DONE)
    if word in ("fact", "outcome"):
        return listed.get(f"spend {word}")
    if word in ("miss", "nobody", "no one"):
        return Step("Nobody is hit", "spend miss")
    return DONE if _ENOUGH.fullmatch(word) else None


def credited_fact(world: World, line: TypedLine) -> Reply | Maybe | None:
    """`Nao: The reef is bare`, at a question for a fact, is Nao's fact if she is in the risk."""
    name, colon, _ = line.plain.partition(":")
    text = line.typed[len(name) + 1 :].strip()
    if not (world.risk and text and line.question and line.question.step.command == "spend fact"):
        return None
    now, ids = opened(world), abbreviated(name, world.samurai) if colon else []
    sides = [at for at in range(len(now.sides)) if [now.sheet(at)] == ids]
    if not sides:
        return None
    by = {"by": now.references[sides[0]]}
    if now.risk.turn is None or now.turn in sides or not now.left(sides[0]):
        return Reply(text, by)
    step = Step("Tell the fact", "spend fact", [text], options={**by, "force": True})
    return Maybe(step, f"let {now.labels[sides[0]]} spend a wager out of turn", "`pass` first")


def outcome_due(world: World) -> Step | None:
    """The step that tells the open risk's outcome, if it has yet to be told."""
    steps = after_roll(opened(world)) if world.risk and not world.staged else ()
    return next((step for step in steps if step.command == "spend outcome"), None)
