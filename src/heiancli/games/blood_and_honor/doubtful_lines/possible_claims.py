"""The dice that a doubtful line may give to a side, or take from it, while a risk waits."""

import re
from collections.abc import Iterator

from heiancli.core.names import COMMON_WORDS, COUNT, digits, plural
from heiancli.core.prompter import Maybe
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.doubtful_lines.wording import Wording
from heiancli.games.blood_and_honor.risks.claims import TAG_DICE
from heiancli.games.blood_and_honor.risks.contest import FIGHTS
from heiancli.games.blood_and_honor.risks.mentions import weapon_in
from heiancli.games.blood_and_honor.roll_steps import while_staged
from heiancli.games.blood_and_honor.violence.strike import SURPRISE

_NO_SWORD = r"unarmed|bare.?hand|fists|(?:no|drops?|without) (?:\w+ )?(?:sword|katana|weapon)"
_TAGS_WORDS = re.compile(
    r"\b[Tt]ags? (?:(?:his|her|the|\w+'s) )?(?:as )?(?!injur|wound)(\w[\w ]*?)(?: tag)?"
    r"(?: for .*|[,.].*)?$"
)


def more_dice(said: Wording) -> Iterator[Maybe]:
    """The line is about the sides that it names, or else the one that is being asked."""
    if (staged := said.world.staged) is None:
        return
    text = said.line.plain.lower()
    ids = named_in(said.world, said.line.plain)
    named = [each for each in staged.sides if each.sheet in ids or each.name.lower() in text]
    asked = said.line.question.step.arguments[:1] if said.line.question else ()
    for side in named or [each for each in staged.sides if each.side in asked]:
        if said.has("honou?r") and side.sheet:
            step = Step("Claim", "claim", [side.side, "honor"])
            yield Maybe(step, f"spend 1 Honor on dice for {side.name}")
        if staged.kind == "melee" and said.has("surpris|ambush") and not said.has("no\\b|not\\b"):
            step = Step("Claim", "claim", [side.side], {"dice": SURPRISE.dice})
            offer = f"give {side.name} {SURPRISE.dice} dice, though this fight has no surprise"
            yield Maybe(step, offer)
        if staged.kind in FIGHTS and (said.has(_NO_SWORD) or weapon_in(text) == ["other"]):
            step = Step("Claim", "claim", [side.side], {"weapon": "other"})
            yield Maybe(step, f"have {side.name} fight with no katana")
        elif said.has("drop|remove|without|can't") and not said.amount("dice|die\\b"):
            ask = Ask("dice", "How many? Put a minus first", "number", option="dice", max=-1)
            step = Step("Claim", "claim", [side.side], asks=[ask._replace(default=-1)])
            yield Maybe(step, f"take dice from {side.name}")
        if count := said.amount("free wager"):
            step = Step("Claim", "claim", [side.side], {"free_wagers": count})
            yield Maybe(step, f"give {side.name} {plural(count, 'free wager')}")
        elif said.has("bonus|extra di") and not re.search(rf"\b(?:{COUNT}|an?)\b", text):
            ask = Ask("dice", "How many?", "number", option="dice", min=1)
            step = Step("Claim", "claim", [side.side], asks=[ask])
            yield Maybe(step, f"give {side.name} more dice")
        elif count := said.amount("dice|die\\b|bonus") or _signed(text):
            dice = plural(count, "die", "dice")
            step = Step("Claim", "claim", [side.side], {"dice": -count if said.is_less else count})
            yield Maybe(
                step,
                f"take {dice} from {side.name}"
                if said.is_less
                else f"give {side.name} {dice} more",
            )


def _signed(text: str) -> int | None:
    found = re.search(
        rf"(?:(?<!\w)[+-]|\bminus )(\d)\b|\b({COUNT}) (?:more|fewer)\b(?! wager)", text
    )
    return int(digits(found[1] or found[2])[:4]) if found else None


def unlisted_tag(said: Wording) -> Iterator[Maybe]:
    """`Goro tags her bad temper` names a Tag that no sheet has, which the Narrator may allow."""
    staged, question = said.world.staged, said.line.question
    if not (staged and (found := _TAGS_WORDS.search(said.line.plain))):
        return
    named = named_in(said.world, said.line.plain[: found.start()])
    asked = question.step.arguments[:1] if question else ()
    tag = said.line.typed[slice(*found.span(1))]
    sides = sorted(staged.sides, key=lambda side: side.side not in asked)
    before = said.line.plain[: found.start()].lower()
    for side in [e for e in sides if e.sheet in named or e.name.lower() in before] or sides[:2]:
        step = Step("Claim", "claim", [side.side], {"tag": tag})
        yield Maybe(step, f"give {side.name} {TAG_DICE} dice for '{tag}', as a Tag and no Injury")


def tagged_injuries(said: Wording) -> Iterator[Maybe]:
    """Only one who faces the injured may tag the Injuries, whoever the line names."""
    staged = said.world.staged
    claims = {claim for side in staged.sides for claim in side.claims} if staged else set()
    is_physical = staged and (
        staged.kind in FIGHTS or claims & {"virtue=prowess", "virtue=strength"}
    )
    is_meant = said.has("injur|wound|hurt") or (
        is_physical and said.has(r"tags? (?:his|her|the|\w+'s) ")
    )
    sides = staged.sides if staged and is_meant else ()
    injured = {id for id, sheet in said.world.samurai.items() if sheet.injuries}
    hurt = [side for side in sides if side.sheet in injured]
    taggers = named_in(said.world, "".join(re.findall(r"^\w+(?= tags )", said.line.plain)))
    able = (side for side in sides if side.sheet in taggers or not taggers)
    for side in (each for each in able if any(other is not each for other in hurt)):
        step = Step("Claim", "claim", [side.side, "tag-injuries"])
        yield Maybe(step, f"have {side.name} tag the other side's Injuries")


def any_claim(said: Wording) -> Iterator[Maybe]:
    """Before the dice fall, a sentence that is nothing else most likely asks for more of them."""
    asked = said.line.question.step.arguments[:1] if said.line.question else ()
    is_sentence = not COMMON_WORDS.isdisjoint(said.line.plain.lower().split())
    for step in while_staged(said.world) if said.world.staged and is_sentence else ():
        is_named = step.who in named_in(said.world, re.sub(r"\w+'s\b", "", said.line.plain))
        is_theirs = is_named or step.arguments[:1] == asked
        if step.prepares and step.asks and is_theirs and step.who:
            yield Maybe(step, f"choose from what else {said.world.name_of(step.who)} may claim")
