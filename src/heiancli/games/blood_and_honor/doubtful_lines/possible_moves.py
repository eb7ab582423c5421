"""The moves that a doubtful line may ask for, found by its topic and not by its wording.

A line about Honor that names Aki offers to give her some, or take some. Nothing here is done
unasked, so each offer need only say exactly what it would do. A step asks for whatever is lacking.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from heiancli.core.names import COMMON_WORDS, COUNT, afterthought, both, digits, possessive, slug
from heiancli.core.prompter import Maybe, Several, TypedLine, with_options
from heiancli.core.steps import Ask, Step, Value
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES
from heiancli.games.blood_and_honor.characters.players import first_clan, named_in
from heiancli.games.blood_and_honor.characters.traits import aspects_of
from heiancli.games.blood_and_honor.clans.shares import kinds
from heiancli.games.blood_and_honor.doubtful_lines.possible_claims import (
    any_claim,
    more_dice,
    tagged_injuries,
    unlisted_tag,
)
from heiancli.games.blood_and_honor.doubtful_lines.possible_fights import A_FIGHT, possible_fights
from heiancli.games.blood_and_honor.doubtful_lines.possible_risks import possible_risks
from heiancli.games.blood_and_honor.doubtful_lines.wording import Wording
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE
from heiancli.games.blood_and_honor.steps import open_steps
from heiancli.games.blood_and_honor.violence.blow_words import injury_of_any_rank
from heiancli.games.blood_and_honor.violence.told_blow import told_blow

# The words that point to an open step, by its command. The surest come first.
_OPEN_STEPS = {
    "spend glory": "glory",
    "spend first": "first",
    "spend hit": "hit|kill|die[sd]|dead|blow|cut|wound|injur",
    "spend miss": "miss|spare|nobody|no one|neither|disarm|unhurt|parr",
    "spend break": "break|broke|shatter|snap",
    "reroll": "re-?roll|luck",
    "bless": "bless|pray",
    "bless grant": "bless|pray",
    "honor rank": "reputation|glory on",
    "honor negate": "cancel|negate|irreproach",
    "night use": "abilit",
    "night flashback": "flashback",
    "abandon": "abandon|back(?:s|ed)? (?:out|down|off)|no (?:roll|risk)|forget",
    "mass-murder pass": "pass|skip|hold|wait|hide|turn",
    "mass-murder leave": (
        r"flee|fled|runs?\b(?! in)|dive|die[sd]|dead|surrender|leave|escape|retreat|out of"
    ),
    "mass-murder join": (
        r"join|(?:jump|run|come|rushe|charge)s in\b|(?<!the )fight\b|arrive|attack|ambush|brawl"
        "|initiative"
    ),
    "mass-murder end": "end|over|finish|stop",
    "spend pass": "pass|wagers|skip|keep|rest|enough|done",
    "spend done": "pass|wagers|skip|keep|rest|enough|done|next|no more",
    "night heal": "heal",
}
# A sentence that asks for one of these is also the story of it.
_NARRATED = ("spend hit", "spend miss", "spend break", "mass-murder leave", "mass-murder join")
_REPUTATION = re.compile(r"(?i:reputation)(?: of| as|:|,)? [\"“]?([A-Z][\w' -]*\w)")
_CONDITION = re.compile(r"\b(?:is|as) (?:now )?(\w+(?: \w+)??)(?: now)?(?=[,.;]| \(|$)")
_TAG = re.compile(r"\btag(?:s|ged)?(?: it| him| her| [\w ]+ as)?:? [\"“]?([A-Z]\w*(?: \w+)?)")
_TAG_LAST = re.compile(r"\b(?:the|an?) [\"“]?(\w+(?: \w+)?)[\"”]? tag\b")


def possible_moves(world: World, line: TypedLine) -> Iterator[Maybe]:
    asked = line.question and line.question.step.who
    # In "He fails, and takes an Injury", he is the one who rolled.
    rolled = opened(world).people if world.risk and not world.staged and line.question else []
    meant = [asked] if asked else [id for id in rolled if id in world.samurai]
    said = Wording(world, line, named_in(world, line.plain) or meant)
    for topic in _TOPICS:
        yield from topic(said)


def _offer(step: Step) -> Maybe:
    return Maybe(step, f"take the step '{step.label}'")


def _open_steps(said: Wording) -> Iterator[Maybe]:
    steps = open_steps(said.world)
    theirs = [s for s in steps if s.due or not said.people or s.who in (None, *said.people)]
    if any(step.command == "spend hit" and step.key for step in theirs):
        # The blow with a key falls on the loser, and a sentence hardly asks for the other.
        theirs = [step for step in theirs if step.command != "spend hit" or step.key]
    for command, words in _OPEN_STEPS.items():
        for step in (each for each in theirs if each.command == command and said.has(words)):
            is_told = command in _NARRATED and said.line.plain.count(" ") > 2
            is_told = is_told and not said.has("dice")
            yield with_options(_offer(step), say=said.line.typed) if is_told else _offer(step)


def _honor(said: Wording) -> Iterator[Maybe]:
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
    clan = world.clans.get(world.samurai[whose].clan or "" if whose in world.samurai else whose)
    if clan and said.has(rf"(?:down to|up to|now at|now has|is now|is at) {COUNT}\b"):
        change = points - clan.honor
        step = Step("Set", "honor gain" if change > 0 else "honor lose", [whose, abs(change)])
        yield from [Maybe(step, f"make the Honor pool {points}")] * bool(change)
        return
    why = re.search(r"(?: for| because|:) .+", said.line.plain)
    told = {"say": why and afterthought(said.line.typed[why.start() :])}
    gain, loss = (
        Maybe(
            Step(verb, f"honor {verb}", [whose, points], told), f"have {name} {verb} {points} Honor"
        )
        for verb in ("gain", "lose")
    )
    if said.is_less or said.has("gain|earn|win|award|add|up\\b|rise") or "+" in said.line.plain:
        yield loss if said.is_less else gain
    else:
        yield from (gain, loss)


def _compels(said: Wording) -> Iterator[Maybe]:
    for id in said.people[:1] if said.has("compel") else ():
        words, name = set(slug(said.line.plain).split("-")) - COMMON_WORDS, said.world.name_of(id)
        aspects = aspects_of(said.world, id)
        named = [key for key, each in aspects.items() if words & {*slug(each.name).split("-")}]
        for key in named or aspects:
            step = Step("Compel", "honor compel", [id, key], {"say": said.line.typed})
            yield Maybe(step, f"compel {possessive(name)} {aspects[key].name}, for 1 Honor")


def _newcomer(said: Wording) -> Iterator[Maybe]:
    """`The chief is called Iron Bear, prowess 4`."""
    ranks = re.findall(rf"\b({ANY_VIRTUE}) (\d)\b", said.line.plain.lower())
    name = re.search(r"(?:(?<=\w )|^(?!The |An? ))[A-Z]\w+(?: [A-Z]\w+)*", said.line.typed)
    if ranks and name and not named_in(said.world, name[0]) and name[0].lower() not in VIRTUES:
        options: dict[str, Value] = {"npc": True, "virtues": tuple(map("=".join, ranks))}
        yield Maybe(Step("Add", "sheet add", [name[0]], options), f"add {name[0]} to your people")


def _glory(said: Wording) -> Iterator[Maybe]:
    if said.has("spends? (?:\\w+ )?glory"):
        return
    points = said.amount("glory") or 1
    if said.has("glory") and said.people[1:] and not said.is_less:
        counts = [int(digits(n)[:4]) for n in re.findall(rf"\b({COUNT})\b", said.line.plain)]
        counts = counts if len(counts) == len(said.people) else [points] * len(said.people)
        awards = list(zip(said.people, counts, strict=True))
        first, *rest = (Step("Award Glory", "honor glory", award) for award in awards)
        each = both(f"{said.world.name_of(id)} {count}" for id, count in awards)
        yield Maybe(first, f"award {each} Glory", then=Several(rest))
    for id in said.people[:2] if said.has("glory") else ():
        name = said.world.name_of(id)
        if said.is_less:
            step = Step("Lose Glory", "sheet set", [id, "glory"], {"add": -points})
            yield Maybe(step, f"take {points} Glory from {name}")
        else:
            step = Step("Award Glory", "honor glory", [id, points])
            yield Maybe(step, f"award {name} {points} Glory, for no wagers")


def _injuries(said: Wording) -> Iterator[Maybe]:
    if not said.has("injur|wound|hurt|rank|heal") or said.has("tag|injuries$"):
        return
    rank = said.amount("rank|injur|wound")
    if len(ranks := re.findall(r"\brank (\d)\b", said.line.plain)) == len(said.people) > 1:
        hurt = list(zip(said.people, ranks, strict=True))
        first, *rest = (Step("Give an Injury", "strike injure", each) for each in hurt)
        each = both(f"{said.world.name_of(id)} a rank {rank} Injury" for id, rank in hurt)
        yield Maybe(first, f"give {each}", then=Several(rest))
    if (blow := told_blow(said.world, said.line)) and not said.has("heal"):
        injuries = (each._replace(others=()) for each in (blow, *blow.others))
        yield from (each for each in injuries if not each.step.command.startswith("spend"))
        return
    # Whoever is named last is the likelier to be hurt, as in "Aki only wounds Goro".
    for id in reversed(said.people[:2]):
        name = said.world.name_of(id)
        is_hurt = said.world.samurai[id].injuries
        if said.has("heal|recover|mend|remove|clear|lower") and not is_hurt:
            continue
        if is_hurt and said.has(
            "heal|remove|clear|drop|down|less|lower|reduc|recover|mend|bind|bandag|tend|treat|stitch"
        ):
            ask = Ask("ranks", "By how many ranks?", "number", option="by-hand", min=1, default=1)
            step = Step("Heal an Injury", "night heal", [id], asks=[ask])
            if max(is_hurt) == 1:
                step = step._replace(options={"by_hand": 1}, asks=())
            yield Maybe(step, f"heal {possessive(name)} Injury")
        elif rank:
            step = Step("Give an Injury", "strike injure", [id, rank], {"say": said.line.typed})
            yield Maybe(step, f"give {name} a rank {rank} Injury")
        else:
            yield Maybe(injury_of_any_rank(id, said.line), f"give {name} an Injury")


def _tags(said: Wording) -> Iterator[Maybe]:
    if not said.has("tag") or said.world.staged:
        return
    forms = (form.search(said.line.typed) for form in (_TAG, _TAG_LAST, _CONDITION))
    found = next(filter(None, forms), None)
    if tag := found[1][0].upper() + found[1][1:] if found else "":
        step, what = Step("Tag", "tag add", [tag]), f"put the Tag '{tag}'"
    else:
        step, what = Step("Tag", "tag add", asks=[Ask("tag", "Which Tag?")]), "put a Tag"
    offers = [
        Maybe(with_options(step, on=id), f"{what} on {said.world.name_of(id)}")
        for id in said.people[:2]
    ]
    elsewhere = step._replace(asks=[*step.asks, Ask("on", "On what?", option="on")])
    is_named = named_in(said.world, said.line.plain)
    offers.insert(len(offers) if is_named else 0, Maybe(elsewhere, f"{what} on something else"))
    yield from offers


def _belongings(said: Wording) -> Iterator[Maybe]:
    """What the Narrator changes by hand: the clan's koku or holdings, or a Reputation."""
    if (koku := said.amount("koku")) and (clan := first_clan(said.world)):
        is_paid = said.is_less or said.has("pay|paid|spend")
        step = Step("Change koku", "sheet set", [clan, "koku"], {"add": -koku if is_paid else koku})
        yield Maybe(step, f"have the clan {'pay' if is_paid else 'gain'} {koku} koku")
    holdings = (key for key in kinds(said.world) if f"-{key}-" in f"-{slug(said.line.plain)}-")
    if (
        said.has("add|pick|brings?")
        and (kind := next(holdings, None))
        and (clan := first_clan(said.world))
    ):
        step = Step("Add a holding", "clan finish", [clan], {"holding": kind})
        yield Maybe(step, f"give the clan a rank of {kinds(said.world)[kind].name}, for no action")
    if said.people and (found := _REPUTATION.search(said.line.typed)):
        if said.has("spends|buys|glory"):
            step = Step("Buy a rank", "honor rank", [said.people[0], found[1]])
            yield Maybe(step, f"spend Glory on a rank of '{found[1]}'")
        step = Step("Give one", "sheet set", [said.people[0], f"reputations.{found[1]}", 1])
        name = said.world.name_of(said.people[0])
        yield Maybe(step, f"give {name} the Reputation '{found[1]}' at rank 1, for no Glory")


def _facts(said: Wording) -> Iterator[Maybe]:
    """`She uses her wagers: the door is oiled, and the dog is asleep`."""
    question, text = said.line.question, said.line.typed.partition(": ")[2]
    if question and question.step.command == "spend fact" and not text:
        if re.search(r"\b(?:spends|uses) (?:\w+ ){1,2}wager\b", said.line.plain):
            fact = question.step._replace(arguments=[said.line.typed], asks=())
            spenders = [id for id in said.people[:1] if id in opened(said.world).people]
            for id in spenders:
                offer = f"spend a wager of {possessive(said.world.name_of(id))} on that"
                yield Maybe(with_options(fact, by=id), offer)
            yield from [Maybe(fact, "spend a wager on that, as a fact")] * (not spenders)
    elif question and question.step.command == "spend fact":
        first, *rest = (
            question.step._replace(arguments=[fact], asks=())
            for fact in re.split(
                r"[,;]? and " if said.has("facts|wagers") else r"[,;] and |[;.] ", text
            )
        )
        if rest:
            yield Maybe(first, f"spend {len(rest) + 1} wagers, a fact each", then=Several(rest))
        yield Maybe(first._replace(arguments=[text]), f"spend a wager on '{text}'")


def _rolls(said: Wording) -> Iterator[Maybe]:
    fights, risks = (find(said.world, said.line) for find in (possible_fights, possible_risks))
    return chain(fights, risks) if A_FIGHT.search(said.line.plain) else chain(risks, fights)


_TOPICS: Sequence[Callable[[Wording], Iterator[Maybe]]] = (
    _facts,
    _compels,
    _newcomer,
    more_dice,
    tagged_injuries,
    unlisted_tag,
    _rolls,
    _injuries,
    _open_steps,
    _honor,
    _glory,
    _tags,
    _belongings,
    any_claim,
)
