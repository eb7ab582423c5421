"""A risk that is typed as a Narrator would say it, put into the words of the short form.

`Aki tries to calm him with her Beauty, wagering 2` is `aki beauty w2: to calm him`.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile

from heiancli.core.names import both, possessive
from heiancli.core.prompter import (
    Maybe,
    Remark,
    Several,
    ShortForm,
    TypedLine,
    followed_by,
    with_options,
)
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.foe_names import foe_in
from heiancli.games.blood_and_honor.risks.last_clause import OF_THE_RULES, LastClause, last_clause
from heiancli.games.blood_and_honor.risks.mentions import (
    EVERYONE,
    KINDS_OF_CLAIM,
    Mention,
    mentions,
)
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.rule_runs import rule_runs
from heiancli.games.blood_and_honor.risks.shorthand import (
    Said,
    risk_line,
    short_words,
)
from heiancli.games.blood_and_honor.risks.spoken_sides import Side, sides_of
from heiancli.games.blood_and_honor.risks.spoken_step import step_of
from heiancli.games.blood_and_honor.risks.usual_order import in_usual_order, once_more, stake_last

_SENTENCE_END = re.compile(r"(?<!\bvs)(?<!\bv)[.!?;] ")
_TRIES = re.compile(r"(?:\S+ ){1,2}(?:tries|attempts) (?=to )")
_CONTEST = re.compile(r"\b(?:contest(?:ed)?|opposed|each other|match|race|compete|wrestle|argue)\b")
_ODDS = re.compile(r"(?:what(?: are|'s) the )?(?:odds|chances?)(?: of| for| if)? ", re.IGNORECASE)
_DICE_COUNT = re.compile(r"\b\d+ dice\b")
_RULES_OWN = ("virtue", "amount", "code")
HELP_DICE = 2
_UNCLAIMED = re.compile(
    r",? (?:and|plus) ((?:\w+ ){0,3}?\w+)(?=,? (?:vs|versus|against)\b|, (?:wager|\w+ wager))"
    r"|,? (?:and|plus) ((?:his|her) \w+(?: \w+)?)\.?$"
)
_ONE_BY_ONE = re.compile(r"\b(?:each|separately|every(?:one|body) (?:roll|make))", re.IGNORECASE)
_BOTH = re.compile(r"\b(?:both|each)\b")
_APART = re.compile(
    r"\b(?:(?:each|all|both)(?: of \w+)? (?:roll|make|tr)|separately|individually|a roll each)"
)


def any_risk(world: World, line: TypedLine) -> ShortForm | None:
    if asked := _ODDS.match(line.plain):
        return _odds(any_risk(world, line.spliced(*asked.span())))
    line = stake_last(world, once_more(world, line))
    found = _spoken(world, line) or risk_line(world, line)
    if isinstance(found, Maybe) and not found.then.steps:
        first, *rest = (_alone(world, each.step) or each for each in (found, *found.others))
        offer = first._replace(others=rest)
        return followed_by(offer, found.rest) if found.rest else offer
    return _alone(world, found) or found if isinstance(found, Step) else found


def _odds(risk: ShortForm | None) -> Step | None:
    step = risk.step if isinstance(risk, Maybe) else risk
    if not isinstance(step, Step) or step.asks:
        return None
    return Step("See the odds", f"odds {step.command}", step.arguments)


def _spoken(world: World, line: TypedLine) -> Step | Maybe | Several | Remark | None:
    """In `Goro runs. Aki chases him, strength vs 2`, the first sentence is narration."""
    for end in _SENTENCE_END.finditer(line.plain.partition(":")[0]):
        told, rest = line.spliced(end.end(), len(line.plain)), line.spliced(0, end.end())
        if rule_runs(told.plain, earlier := mentions(world, told.plain)):
            break
        if any(each.sort == "person" for each in earlier) and _lacks_a_subject(world, rest):
            break
        found, say = _sentence(world, rest, earlier), told.typed.strip("; ")
        if isinstance(found, Several):
            return found._replace(steps=[with_options(found.steps[0], say=say), *found.steps[1:]])
        if isinstance(found, Step | Maybe):
            return with_options(found, say=say)
    return _sentence(world, line)


def _lacks_a_subject(world: World, line: TypedLine) -> bool:
    """As `She rolls Cunning` does, where a Virtue comes before anyone is named."""
    sorts = (each.sort for each in mentions(world, in_usual_order(line).plain))
    return (
        next((each for each in sorts if each in ("person", "stranger", "virtue")), "") == "virtue"
    )


def _sentence(
    world: World, line: TypedLine, earlier: Sequence[Mention] = ()
) -> Step | Maybe | Several | Remark | None:
    """`earlier` is the sentence before it, which may name the "him" of this one."""
    line = in_usual_order(line)
    said = mentions(world, line.plain)
    runs = rule_runs(line.plain, said)
    has_head = bool(runs) and runs[0][0] == said[0]
    if not runs:
        return _with_a_slip(world, line, said)
    words, kind = short_words(world, line)
    if not words or (has_head and not runs[1:] and not Said(world, words, kind).unknown()):
        return None
    ruled = [each for run in runs for each in run]
    if (last := last_clause(line, said, ruled)) and (two := _and_more(world, line, last, earlier)):
        return two
    if _DICE_COUNT.search(_stake(line, runs, Side())) and not (has_head and ":" in line.plain):
        # Those dice are somebody's, and a risk without them would be the wrong one.
        return None
    named = [each for each in said if each.sort == "person" and each.telling and each not in ruled]
    subjects = [] if has_head else _subjects(said)
    clauses = _clauses(line, [each for each in named if each not in subjects])
    is_named_again = [each.sort for each in ruled if each.sort != "mark"][:2] == [
        "person",
        "virtue",
    ]
    if later := [each for each in clauses if each.end <= runs[0][0].start and not is_named_again]:
        # In "Goro lies, and Aki sees through it with Wisdom", she may be the one who rolls.
        subjects = later[-1:]
    # In "That night Aki writes to Goro, with Beauty", the first who is named may be rolling.
    only = [each for each in named[:1] if each.end <= runs[0][0].start]
    before = [each for each in earlier if each.sort == "person" and each.telling]
    # In "Aki bribes Goro to free Jiro's son", Jiro is the less likely to oppose her.
    owners = [each for each in named if line.plain[: each.end].endswith("'s")]
    foes = [*(each for each in named if each not in owners), *owners, *reversed(before)]
    sides = sides_of(subjects or only, runs, foes, () if is_named_again else clauses)
    _rename_the_foe(world, sides, foes, line)
    if [each.sort for each in said[:2]] == ["roll", "virtue"] and sides[0].who is None:
        return Remark(f"Say who rolls, as in: aki {said[1].word.lower()}")
    if len(sides) == 1 and sides[0].virtues and sides[0].who and sides[0].who.sort == "stranger":
        # In "A guard with 3 dice looks for Aki, she rolls Cunning", the Virtue is hers.
        sides += [Side("vs", each, sides[0].virtues) for each in named[:1]]
    if len(sides) == 1 and (_BOTH.search(line.plain) or " contest" in line.plain):
        others = [each for each in foes if not sides[0].is_(each)]
        sides += [Side("vs", each, sides[0].virtues, guessed=True) for each in others[:1]]
    for person, verb in pairwise(said):
        # "Nao helps with the ledger" may follow the rest as a sentence of its own.
        is_helper = (person.sort, verb.sort) == ("person", "help") and verb not in ruled
        if is_helper and not any(side.is_(person) for side in sides):
            sides.insert(1, Side("with", person, sides[0].virtues))
    if _CONTEST.search(line.plain) and [side.joint for side in sides] == ["", "with"]:
        sides[1].joint = "vs"
    # In "Cunning, dog and two graves vs 3", something was claimed that nobody has.
    if unclaimed := _UNCLAIMED.match(line.plain, runs[0][-1].end):
        is_claim = runs[0][-1].sort in ("virtue", "claim") and all(
            each.start >= unclaimed.end() for run in runs[1:] for each in run
        )
        unclaimed = unclaimed if is_claim else None
    if unclaimed:
        runs[0] = [*runs[0], Mention("story", "", *unclaimed.span())]
    is_everyone, foe = sides[0].who is not None and sides[0].who.word == EVERYONE, sides[-1].who
    if is_everyone and foe and foe.sort == "stranger" and not foe.value:
        # In "Everyone rolls Courage against the ghost", it has no dice, and is only the stake.
        sides, runs = sides[:-1], [[*takewhile(lambda each: each.sort != "vs", runs[0])], *runs[1:]]
    if not runs[0] or not (step := step_of(world, line, sides, _stake(line, runs, sides[0]))):
        return None
    if step.command != "risk" and step.options["stake"] and ":" not in line.plain:
        # What is left of "Goro draws a knife and lunges at Aki" is no stake.
        end = next((m.start for m in ruled if m.sort in ("amount", "code")), None)
        step = with_options(step, stake=None, say=line.typed[:end].rstrip(", "))
    if not (sides[1:] or sides[0].virtues) and (world.mass_murder or " dice each" in line.plain):
        # Those dice are a group's or a newcomer's, for a fight.
        return None
    if any(each.word == "secret" and each.telling and each not in ruled for each in said):
        step = with_options(step, secret=":" not in line.plain)
    if (is_everyone or _APART.search(line.plain)) and (each := _a_roll_each(world, step)):
        is_plain = has_head and _ONE_BY_ONE.search(line.plain) and "together" not in line.plain
        return Several([each.step, *each.then.steps], in_turn=True) if is_plain else each
    asked = line.question.step.command if line.question and line.question.ask.wants_story else ""
    if step.command != "risk" and not has_head and asked:
        # An outcome may well tell of a blow, but a wager seldom buys one.
        return offer_to_roll(world, step) if asked == "spend fact" else None
    # In "Aki questions Goro with Cunning", he may well resist.
    objects = [each for each in named if each.end <= runs[0][0].start] if not has_head else []
    bystanders = [
        each for each in objects if each not in owners and _may_resist(world, each, sides)
    ]
    is_alone = all(side.joint in ("", "with") for side in sides)
    stake = "" if ":" in line.plain else str(step.options["stake"] or "")
    unread = OF_THE_RULES.search(stake) or re.search(r"\d", stake)
    turned = _the_other_way_round(step, sides, line.plain[: runs[0][0].start])
    turned += _with_an_amount_moved(step, sides)
    doubts = (later, unclaimed, unread, turned, is_alone and bystanders)
    is_guess = any(doubts) or any(side.guessed for side in sides)
    if (has_head or subjects) and not is_guess and _is_plain(line, said, runs):
        return step
    lacking = f", with no dice for '{unclaimed[1] or unclaimed[2]}'" if unclaimed else ""
    lacking += f", and keep '{stake}' as its stake" if unread else ""
    rivals = [*turned, *_other_foes(step, sides, bystanders if is_alone else foes)]
    offer = offer_to_roll(world, step, lacking)
    return offer._replace(others=[offer_to_roll(world, each) for each in rivals])


def _rename_the_foe(
    world: World, sides: Sequence[Side], people: Sequence[Mention], line: TypedLine
) -> None:
    """A name for bare dice is a guess, and it may have fallen on the roller or on a thing."""
    first = sides[0].who
    others = {each.value for each in people if _may_resist(world, each, sides)}
    for side in sides[1:]:
        if not (first and side.who and side.who.sort == "stranger" and side.who.value):
            continue
        name = side.who.word
        # "I'll give him 3 dice" may be a bonus instead.
        side.guessed |= line.plain.startswith(("I ", "I'"), side.who.start)
        is_own = named_in(world, name) == [first.value]
        is_spoken = (
            name.lower() in line.plain[side.who.start - len(name) - 1 : side.who.end].lower()
        )
        is_a_thing = name and not (is_spoken or name in line.plain or foe_in(f"the {name.lower()}"))
        if is_own or (is_a_thing and len(others) == 1):
            side.who = side.who._replace(word=world.name_of(*others) if len(others) == 1 else "")


def _with_an_amount_moved(step: Step, sides: Sequence[Side]) -> list[Step]:
    """The same contest, with the amount that was said last on the other side."""
    amounts = [(m, side) for side in sides for m in side.means if m.sort == "amount"]
    if len(sides) != 2 or not (sides[1].shares_an_amount and amounts):
        return []
    last, side = max(amounts, key=lambda each: each[0].start)
    cut = step.arguments.index("vs")
    ours, theirs = list(step.arguments[:cut]), list(step.arguments[cut:])
    (ours if side is sides[0] else theirs).remove(last.word)
    (theirs if side is sides[0] else ours).append(last.word)
    return [step._replace(arguments=[*ours, *theirs])]


def _may_resist(world: World, person: Mention, sides: Sequence[Side]) -> bool:
    """The dead can't, and a line says so if two players' samurai are at odds."""
    sheet, first = world.samurai.get(person.value), sides[0].who
    own = world.samurai.get(first.value) if first else None
    is_friend = sheet and own and own.clan and sheet.clan == own.clan and sheet.role == "samurai"
    return not (any(side.is_(person) for side in sides) or is_friend or (sheet and sheet.dead))


def _the_other_way_round(step: Step, sides: Sequence[Side], told: str) -> list[Step]:
    """In "Aki asks where Goro was. He lies, beauty vs cunning", the Beauty may be either's."""
    words = list(step.arguments)
    are_people = [side.who and side.who.sort for side in sides] == ["person", "person"]
    if not (are_people and "vs" in words and re.search(r"(?i)(?:[.!?;,]| but) s?he \w+s\b", told)):
        return []
    at = words.index("vs") + 1
    words[0], words[at] = words[at], words[0]
    return [step._replace(arguments=words)]


def _other_foes(step: Step, sides: Sequence[Side], people: Sequence[Mention]) -> list[Step]:
    """The same risk against each of the others who may be its opponent."""
    free = {p.value: p.word for p in people if not any(side.is_(p) for side in sides)}
    words = list(step.arguments)
    if step.command != "risk" or step.asks:
        return []
    if "vs" not in words:
        return [step._replace(arguments=[*words, "vs", name]) for name in free.values()]
    at = words.index("vs") + 1
    names = free.values() if any(side.guessed for side in sides) else ()
    return [step._replace(arguments=[*words[:at], name, *words[at + 1 :]]) for name in names]


def _and_more(
    world: World, line: TypedLine, last: LastClause, earlier: Sequence[Mention]
) -> Maybe | None:
    """The risk with the claims of its last clause, or else with that clause as the next line."""
    head = line.spliced(last.joint, len(line.plain))
    risk = _sentence(world, head, earlier) or risk_line(world, head)
    if not isinstance(risk, Step | Maybe):
        return None
    offer = risk if isinstance(risk, Maybe) else offer_to_roll(world, risk)
    if not last.claims:
        return followed_by(offer, line.typed[last.start :])
    claims = "".join(f", using {each.word}" for each in last.claims)
    more = _sentence(world, head.spliced(last.joint, last.joint, claims), earlier)
    if not isinstance(more, Step | Maybe):
        return None
    claimed = more if isinstance(more, Maybe) else offer_to_roll(world, more)
    whole = with_options(offer, stake=line.typed)._replace(others=())
    return claimed._replace(others=[*claimed.others, whole])


def _a_roll_each(world: World, together: Step) -> Maybe | None:
    words = list(map(str, together.arguments))
    cut = words.index("vs") if "vs" in words else len(words)
    words, foe = words[:cut], words[cut:]
    if "with" not in words or together.asks:
        return None
    sides = [list(own) for is_joint, own in groupby(words, "with".__eq__) if not is_joint]
    names = [both(map(world.name_of, named_in(world, own[0]))) or own[0] for own in sides]
    first, *rest = (
        together._replace(label=f"{possessive(name)} risk", arguments=[*own, *foe])
        for name, own in zip(names, sides, strict=True)
    )
    as_one = _alone(world, together) or Maybe(
        together, "roll one risk, in which they work together"
    )
    offer = f"roll a risk each for {both(names)}, one after another"
    return Maybe(first, offer, "a line for each", Several(rest, in_turn=True), [as_one])


def _subjects(said: Sequence[Mention]) -> list[Mention]:
    """Those who begin the sentence, as in "Aki and Nao lift it" or "A guard with 3 dice looks"."""
    if said[1:] and said[1].sort == "stranger":
        return [said[1]]
    first = takewhile(lambda m: m.sort in ("person", "help") or m.word in (",", "and"), said)
    return [each for each in first if each.sort == "person"] if said[0].sort == "person" else []


def _clauses(line: TypedLine, named: Sequence[Mention]) -> list[Mention]:
    """Those who begin a clause of their own, as in "..., and Goro resists"."""
    return [
        each
        for each in named
        if re.search(r"(?:[,;.]| and| while| but) $", line.plain[: each.start])
        and re.match(r" (?:\w+ly )?\w+s\b", line.plain[each.end :])
    ]


def _is_plain(line: TypedLine, said: Sequence[Mention], runs: Sequence[Sequence[Mention]]) -> bool:
    """Whether the line can only be a risk. `Aki searches with Wisdom` may be only story."""
    ruled = [each for run in runs for each in run]
    left = (each for each in said if each not in ruled and ":" not in line.plain[: each.start])
    if any(m.word in KINDS_OF_CLAIM or (m.telling and m.sort in _RULES_OWN) for m in left):
        # A word of the rules is left in the stake, so the Narrator should see how it was read.
        return False
    after = [each for each in said if each not in ruled and each.start > runs[0][-1].end]
    if any(m.sort == "claim" and m.telling and ":" not in line.plain[: m.start] for m in after):
        return False
    is_blow = any(each.sort == "blow" for each in ruled)
    if is_blow and any(each.sort == "stranger" and not each.value for each in ruled):
        # "Aki strikes the gong" is no strike.
        return False
    if any(each.sort in ("roll", "amount", "code", "vs", "stranger", "help") for each in ruled):
        return True
    if runs[0][0] != said[0]:
        # An Aspect or a Reputation beside the Virtue is claimed, and not just told.
        claimed = {each.sort for each in ruled if each.telling} >= {"virtue", "claim"}
        return claimed or bool(_TRIES.match(line.plain))
    if is_blow and ":" not in line.plain:
        # "Aki strikes Goro as honest" is no strike.
        return (
            bool(re.search(" strikes | duels ", line.plain))
            and len(ruled) >= len(said) - 1
            and said[-1].sort != "story"
        )
    return not re.match(r"\S+(?: \S+)?, with", line.plain)


def _stake(line: TypedLine, runs: Sequence[Sequence[Mention]], first: Side) -> str:
    """What is left of the line without the words that are said to the rules."""
    for run in reversed(runs):
        is_inside = (
            line.plain[run[0].start - 1 : run[0].start] + line.plain[run[-1].end :][:1] == "  "
        )
        line = line.spliced(run[0].start - is_inside, run[-1].end)
    if found := _TRIES.match(line.plain):
        line = line.spliced(*found.span())
    text = re.sub(r"^[\s,:;.)-]+|[\s,;(-]+$|,? (?:both|together|who)$", "", line.typed)
    if first.who and first.who.sort == "stranger" and text.lower().endswith(first.who.word.lower()):
        return ""
    # In "to scare the boatman, the boatman has 2 dice", he need be named only once.
    text = re.sub(r"\b(\w+) ?, (?:the|an?) \1$", r"\1", text)
    text = re.sub(r" (?=[,:]|\. )", "", text)
    if not first.who:
        return text
    name = re.escape(first.who.word)
    text = re.sub(rf"(?i)^(?:the|an?) {name} (?=to )|(?<=[.!?]) {name}$", "", text)
    return text.replace("and", first.who.word, text.startswith("and "))


def _with_a_slip(world: World, line: TypedLine, said: Sequence[Mention]) -> Step | None:
    """`Aki rolls Wisdom with her dgo` is still a risk, so that the rule names the unknown word."""
    if [each.sort for each in said[:3]] != ["person", "roll", "virtue"]:
        return None
    head = list(takewhile(lambda each: each.word not in ("to", ":"), said))
    words = [each.word for each in head if each.sort not in ("roll", "link", "idle", "mark")]
    stake = line.typed[head[-1].end :].lstrip(": ")
    return Step("Take a risk", "risk", words, {"open": True, "stake": stake or None})


def _alone(world: World, step: Step) -> Maybe | None:
    """A contest has no helpers, so it offers the Narrator's dice in their place."""
    words = list(map(str, step.arguments))
    if step.command != "risk" or not ("with" in words and "vs" in words[words.index("with") :]):
        return None
    alone = [*words[: words.index("with")], f"+{HELP_DICE}", *words[words.index("vs") :]]
    why = f", with those {HELP_DICE} dice for the help, since in a contest each rolls alone"
    return offer_to_roll(world, step._replace(arguments=alone), why)
