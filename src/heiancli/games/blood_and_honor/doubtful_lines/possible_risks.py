"""The rolls that a doubtful line may ask for, from the people, Virtues and dice that it names."""

import re
from collections.abc import Iterator

from heiancli.core.limits import POOL
from heiancli.core.names import COUNT, digits
from heiancli.core.prompter import Maybe, TypedLine, with_options
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.foe_names import foe_in
from heiancli.games.blood_and_honor.risks.mentions import mentions, weapon_in
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.rule_runs import rule_runs
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE
from heiancli.games.blood_and_honor.violence.attack_words import ATTACKS
from heiancli.games.blood_and_honor.violence.strangers_blow import strike_at

_ROLLS = re.compile(r"\b(?:roll|risk|check|contest|vs\b|versus|tr(?:y|ies) to)", re.IGNORECASE)
_OPPOSES = re.compile(r"\b(?:vs|versus|against|contest\w*|resists?|oppose[sd])\b", re.IGNORECASE)
_BLOW = re.compile(
    rf"{ATTACKS.pattern}|\b(?:duel|spar|single combat|surprise|ambush)", re.IGNORECASE
)
_NO_SURPRISE = r"\bboth\b|same time|at once|each other|\b(?:no|not|without)[ -]surprise"
_DICE = re.compile(rf"\b({COUNT})[ -](?:dice|die)\b|\b(?:vs|{ANY_VIRTUE}) (\d)\b", re.IGNORECASE)


def possible_risks(world: World, line: TypedLine) -> Iterator[Maybe]:
    said = mentions(world, line.plain)
    virtues = [each for each in said if each.sort == "virtue"]
    blow = _BLOW.search(line.plain)
    # While a roll is under way, talk of dice or of blows is about that roll.
    is_busy = world.staged or world.mass_murder or (world.risk and opened(world).blow_undecided)
    is_roll = any(v.telling for v in virtues) or (
        (blow or _ROLLS.search(line.plain) or _DICE.search(line.plain)) and not is_busy
    )
    if not is_roll or not (people := named_in(world, line.plain)):
        return
    runs = rule_runs(line.plain, said)
    end = virtues[0].start if virtues else 0
    who, other = people[0], next(iter(people[1:]), None)
    if (
        blow
        and other
        and re.search(r" [a-z]+(?:,| and| but|\.) \S+(?: \S+)? $", line.plain[: blow.start()])
    ):
        # In "Goro runs and Aki shoots him", the one who is named last strikes.
        *earlier, last = named_in(world, line.plain[: blow.start()]) or [who]
        who, other = (last, earlier[0]) if earlier else (who, other)
    foe_from = next((each.start for each in said if each.sort == "vs"), len(line.plain))
    own_end = min([foe_from, *(each.start for each in virtues[1:])])
    own = [m for run in runs for m in run if m.start < own_end and m.sort in ("claim", "amount")]
    mine = [each for each in virtues[:1] if each.start < foe_from]
    means = [each.word.lower() for each in (*mine, *own) if each.telling or each in virtues]
    theirs = [each.word.lower() for each in virtues if each not in mine][:1]
    is_deed = runs and virtues and runs[0][0].sort == "blow"
    told = line.typed[: runs[0][0].start if runs and not is_deed else end or None].strip(" ,:;(")
    told = told if " " in told else line.typed[:end].strip(" ,:;(")
    told = re.sub(r"^\S+ rolls?$| (?:with|using)$|, \w+ dice$|(?<= contest) of$", "", told)
    options = {"open": True, "stake": told if " " in told else None}
    if any(each.word == "secret" and each.telling for each in said):
        options["secret"] = True
    is_duel = blow and blow[0].lower() in ("duel", "spar", "single combat")
    command = "risk" if virtues or not blow else "duel" if is_duel else "strike"
    if command != "risk":
        options |= {"stake": None, "say": re.sub(r", (?:\w+ dice|by surprise).*", "", line.typed)}
    if command == "duel":
        options["friendly"] = bool(re.search(r"\bspar|friendly|bokken|wooden", line.plain))
        options["to_the_death"] = "to the death" in line.plain
    if command == "strike" and re.search(_NO_SURPRISE, line.plain):
        options["no_surprise"] = True
    name = world.name_of(who)
    step = Step(f"{name} takes a risk", command, [who, *means], options)

    def roll(*words: str) -> Maybe:
        unused = (
            m for m in said if m.sort == "claim" and m.telling and m.word.lower() not in words
        )
        more = ", and give any other claims at the wager" * any(unused)
        return offer_to_roll(world, step._replace(arguments=words), more)

    foe = (
        world.name_of(other)
        if other
        else foe_in(line.plain[: blow.start()] if blow else "") or foe_in(told)
    )
    foe = "" if named_in(world, foe) == [who] else foe
    called = [f"called={foe}"] if foe else []
    dice = _DICE.search(line.plain)
    count = digits((dice[1] or dice[2]).lower()) if dice else ""
    if dice and other and dice.start() < foe_from < len(line.plain):
        # In "Goro pulls, 3 dice, against Aki's strength", the dice are his own.
        yield roll(count, f"called={name}", "vs", other, *theirs)
    elif dice:
        first = next(each.start for each in said if each.sort == "person" or each is said[-1])
        striker = foe_in(line.plain[:first])
        blow_at = [count, *[f"called={striker}"] * bool(striker), *weapon_in(line.plain), "vs", who]
        if command == "strike" and blow and (striker or blow.start() < first):
            yield roll(*blow_at)
        elif command == "risk" and striker and not virtues:
            # In "An assassin drops on Aki, 5 dice", no word says whether that is a blow.
            strike = Step("Strike", "strike", blow_at, {"open": True, "say": told or None})
            yield offer_to_roll(world, strike)
        yield roll(who, *means, "vs", count, *called)
        if command == "risk" and not (foe or _OPPOSES.search(line.plain)):
            yield roll(count, f"called={name}", *(m.word for m in said if m.sort == "amount"))
    elif other:
        theirs = theirs or (means[:1] if mine and " contest" in line.plain else [])
        weapon = weapon_in(line.plain) if command == "strike" else []
        yield roll(who, *dict.fromkeys([*means, *weapon]), "vs", other, *theirs)
        if command == "duel" and not (options["friendly"] or options["to_the_death"]):
            bout = with_options(step._replace(arguments=[who, *means, "vs", other]), friendly=True)
            yield offer_to_roll(world, bout)
    elif command == "strike" and blow and not named_in(world, line.plain[: blow.start()]):
        # Whoever is named only after the verb is the one who is struck.
        striker = foe_in(f"the {line.plain[: blow.start()].lower()}") or "Attacker"
        unranked = strike_at(who, striker, "".join(weapon_in(line.plain)) or None)
        is_ready = bool(options.get("no_surprise"))
        offer = f"roll a strike by {striker} at {name}, with {'no ' * is_ready}surprise"
        yield Maybe(with_options(unranked, no_surprise=is_ready), offer)
    elif theirs or blow or _OPPOSES.search(line.plain):
        ask = Ask("dice", "How many dice has the opponent?", kind="number", min=0, max=POOL)
        unknown = step._replace(arguments=[who, *means, "vs", *[foe] * bool(foe)], asks=[ask])
        yield offer_to_roll(world, unknown)
    if command == "risk":
        yield roll(who, *means)
        if other:
            yield roll(who, *means, "with", other, *(theirs or means[:1]))
