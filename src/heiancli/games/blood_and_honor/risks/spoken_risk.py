"""A risk that is typed as a Narrator would say it, put into the words of the short form.

`Aki tries to calm him with her Beauty, wagering 2` is `aki beauty w2: to calm him`.
"""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from heiancli.core.prompter import (
    Maybe,
    Remark,
    Several,
    ShortForm,
    TypedLine,
    followed_by,
    step_in,
    with_options,
)
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.last_clause import OF_THE_RULES, LastClause, last_clause
from heiancli.games.blood_and_honor.risks.mentions import (
    EVERYONE,
    KINDS_OF_CLAIM,
    Mention,
    mentions,
)
from heiancli.games.blood_and_honor.risks.risk_in_words import as_an_offer, offer_to_roll
from heiancli.games.blood_and_honor.risks.rule_runs import rule_runs
from heiancli.games.blood_and_honor.risks.several_rollers import a_roll_each, without_helpers
from heiancli.games.blood_and_honor.risks.shorthand import (
    Said,
    is_terse,
    risk_line,
    short_words,
)
from heiancli.games.blood_and_honor.risks.spoken_sides import Side, sides_of
from heiancli.games.blood_and_honor.risks.spoken_stake import TRIES, stake_of
from heiancli.games.blood_and_honor.risks.spoken_step import step_of
from heiancli.games.blood_and_honor.risks.unsure_sides import (
    give_each_the_same,
    in_the_open,
    may_resist,
    none_wagered_by_all,
    oppose_the_narrators_people,
    other_foes,
    rename_the_foe,
    the_other_way_round,
    with_a_shared_amount,
    with_an_amount_moved,
)
from heiancli.games.blood_and_honor.risks.usual_order import (
    in_two_sentences,
    in_usual_order,
    once_more,
    stake_last,
    with_fighters_dice,
    with_named_dice_first,
    with_whole_codes,
)
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE

_SENTENCE_END = re.compile(r"(?<!\bvs)(?<!\bv)[.!?;] ")
_CONTEST = re.compile(r"\b(?:contest(?:ed)?|opposed|each other|match|race|compete|wrestle|argue)\b")
_ODDS = re.compile(r"(?:what(?: are|'s) the )?(?:odds|chances?)(?: of| for| if)? ", re.IGNORECASE)
_DICE_COUNT = re.compile(r"\b\d+ dice\b")
_RULES_OWN = ("virtue", "amount", "code")
_UNCLAIMED = re.compile(
    r",? (?:and|plus) ((?:\w+ ){0,3}?\w+)(?=,? (?:vs|versus|against)\b|, (?:wager|\w+ wager))"
    r"|,? (?:and|plus) ((?:his|her) \w+(?: \w+)?)\.?$"
)
_ONE_BY_ONE = re.compile(r"\b(?:each|separately|every(?:one|body) (?:roll|make))", re.IGNORECASE)
# "Aki secretly follows him" may be hidden only from him.
_STEALTH = re.compile(r"\bsecretly (?!rolls?|makes|tries|risks)\w+s\b")
# "Aki examines the ox, Cunning" is a risk, but "Aki is old, cunning" only describes her.
_DEED_AND_VIRTUE = re.compile(
    rf"\w+ (?!(?:is|was|has|seems|looks|sounds|becomes|grows|shows|lacks)\b)\w+s \w+ [^,]+[,.] "
    rf"(?i:{ANY_VIRTUE})\.?"
)
_BOTH = re.compile(r"\b(?:[Bb]oth|each)\b")
_JOINTLY = re.compile(r"together|help|joint|cooperat|wager|\bw\d")
_APART = re.compile(
    r"\b(?:(?:each|all|both)(?: of \w+)? (?:roll|make|tr)|separately|individually|a roll each"
    rf"|rolls \w+,? and \w+ rolls|(?:{ANY_VIRTUE}) each)"
)
_GROUP = re.compile(r" (?:vs|against) ([2-9]) (\w+) (?:of |with )?\d")


def any_risk(world: World, line: TypedLine) -> ShortForm | None:
    if asked := _ODDS.match(line.plain):
        return _odds(any_risk(world, line.spliced(*asked.span())))
    line = with_fighters_dice(world, in_two_sentences(with_whole_codes(line)))
    line = stake_last(world, once_more(world, with_named_dice_first(world, line)))
    found = _spoken(world, line) or risk_line(world, line)
    if isinstance(found, Step) and any(str(word).startswith("rank=") for word in found.arguments):
        found = found._replace(teach="A rank that you give for a blank Virtue stays on the sheet.")
    elif isinstance(found, Step) and line.by_hand:
        found = _as_one_side(world, line, found) or found
    if isinstance(found, Maybe) and not found.then.steps:
        first, *rest = (
            without_helpers(world, each.step) or each for each in (found, *found.others)
        )
        offer = first._replace(others=rest)
        return followed_by(offer, found.rest) if found.rest else offer
    return without_helpers(world, found) or found if isinstance(found, Step) else found


def _as_one_side(world: World, line: TypedLine, risk: Step) -> Maybe | None:
    """In a fight, `2 porters of 3 dice` are two sides. In a contest they roll once."""
    group = _GROUP.search(line.plain)
    if not (group and risk.command == "risk" and f"called={group[2].title()}" in risk.arguments):
        return None
    return offer_to_roll(world, risk, f", with the {group[1]} of them as one side")


def _odds(risk: ShortForm | None) -> Step | None:
    if (step := step_in(risk)) is None or step.asks:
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
            # A blow has no stake, so its own sentence is kept as narration too.
            step = step_in(found)
            if (
                step
                and step.command != "risk"
                and not re.search(r"\d| strikes | duels ", rest.plain)
            ):
                say = f"{say} {step.options.get('say') or rest.typed}"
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
    as_typed, line = line, in_usual_order(line)
    said = mentions(world, line.plain)
    runs = rule_runs(line.plain, said)
    has_head = bool(runs) and runs[0][0] == said[0]
    if not runs:
        return _with_a_slip(world, line, said)
    words, kind = short_words(world, line)
    if not words or (has_head and not runs[1:] and not Said(world, words, kind).unknown()):
        # It is a short form, though it may have become one only by that rewording.
        return None if line == as_typed or earlier else step_in(risk_line(world, line))
    begins_as_one = [each.sort for each in said[:2]] == ["person", "virtue"] and is_terse(line)
    if begins_as_one and not has_head:
        # One word of that short form is a slip. Read as a sentence, it would lose its first side.
        return None
    ruled = [each for run in runs for each in run]
    if (last := last_clause(line, said, ruled)) and (two := _and_more(world, line, last, earlier)):
        return two
    if _DICE_COUNT.search(stake_of(line, runs, Side())) and not (has_head and ":" in line.plain):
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
    rename_the_foe(world, sides, foes, line)
    for side in sides[1:]:
        # Someone who is named only in the stake may be no more than its subject.
        side.guessed |= bool(
            side.who and side.who not in ruled and ":" in line.plain[: side.who.start]
        )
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
    oppose_the_narrators_people(world, sides, line)
    none_wagered_by_all(sides, subjects)
    give_each_the_same(
        sides, subjects or [m for m in said if m.sort == "person"][: len(sides)], line
    )
    is_everyone, foe = sides[0].who is not None and sides[0].who.word == EVERYONE, sides[-1].who
    if is_everyone and foe and foe.sort == "stranger" and not foe.value:
        # In "Everyone rolls Courage against the ghost", it has no dice, and is only the stake.
        sides, runs = sides[:-1], [[*takewhile(lambda each: each.sort != "vs", runs[0])], *runs[1:]]
    if not runs[0] or not (step := step_of(world, line, sides, stake_of(line, runs, sides[0]))):
        return None
    lead_in, _, stake = str(step.options["stake"] or "").partition(": ")
    if lead_in and stake and line.typed.endswith(f": {stake}"):
        # The words before the colon only say who rolls what.
        note = as_typed.typed.partition(": ")[0] if " " in lead_in else None
        step = with_options(step, stake=stake, note=note)
    if step.command != "risk" and step.options["stake"] and ":" not in line.plain:
        # What is left of "Goro draws a knife and lunges at Aki" is no stake.
        end = next((m.start for m in ruled if m.sort in ("amount", "code")), None)
        step = with_options(step, stake=None, say=line.typed[:end].rstrip(", "))
    if not (sides[1:] or sides[0].virtues) and (world.mass_murder or " dice each" in line.plain):
        # Those dice are a group's or a newcomer's, for a fight.
        return None
    is_a_stranger = not sides[1:] and sides[0].who and sides[0].who.sort == "stranger"
    if is_a_stranger and not sides[0].virtues and named_in(world, line.plain.partition(":")[0]):
        # In "An assassin drops on Aki, 5 dice", she will hardly leave him unopposed.
        return None
    if any(each.word == "secret" and each.telling and each not in ruled for each in said):
        step = with_options(step, secret=":" not in line.plain or None)
    if (is_everyone or _APART.search(line.plain)) and (each := a_roll_each(world, step)):
        is_plain = has_head and _ONE_BY_ONE.search(line.plain) and "together" not in line.plain
        return Several([each.step, *each.then.steps], in_turn=True) if is_plain else each
    is_listed = sides[1:] and all(side.who in _listed(said) for side in sides)
    if is_listed and not _JOINTLY.search(line.plain) and (each := a_roll_each(world, step)):
        # "Aki and Nao roll Courage" doesn't say whether they help each other.
        together, *rest = each.others
        return together._replace(others=[each._replace(others=()), *rest])
    asked = line.question.step.command if line.question and line.question.ask.wants_story else ""
    if step.command != "risk" and not has_head and asked:
        # An outcome may well tell of a blow, but a wager seldom buys one.
        return offer_to_roll(world, step) if asked == "spend fact" else None
    # In "Aki questions Goro with Cunning", he may well resist.
    objects = [each for each in named if each.end <= runs[0][0].start] if not has_head else []
    bystanders = [each for each in objects if each not in owners and may_resist(world, each, sides)]
    is_alone = all(side.joint in ("", "with") for side in sides)
    stake = "" if ":" in line.plain else str(step.options["stake"] or "")
    unread = OF_THE_RULES.search(stake) or re.search(r"\d|\b(?:gets|has|adds|uses)$", stake)
    turned = the_other_way_round(step, sides, line.plain[: runs[0][0].start])
    turned += with_an_amount_moved(step, sides)
    if later and not sides[1:] and (first := _subjects(said)) and first[0].value != later[-1].value:
        turned += [step._replace(arguments=[first[0].word, *step.arguments[1:]])]
    turned += with_a_shared_amount(step, sides, subjects)
    if _STEALTH.search(line.plain):
        turned += in_the_open(step)
    doubts = (later, unclaimed, unread, turned, is_alone and bystanders)
    is_guess = any(doubts) or any(side.guessed for side in sides)
    if (has_head or subjects) and not is_guess and _is_plain(line, said, runs):
        return step
    lacking = f", with no dice for '{unclaimed[1] or unclaimed[2]}'" if unclaimed else ""
    lacking += f", and keep '{stake}' as its stake" if unread else ""
    if step.command == "duel" and {"friendly", "to-the-death"}.isdisjoint(step.arguments):
        turned += [with_options(step, friendly=True)]
    rivals = [*turned, *other_foes(step, sides, bystanders if is_alone else foes)]
    offer = offer_to_roll(world, step, lacking)
    return offer._replace(others=[offer_to_roll(world, each) for each in rivals])


def _and_more(
    world: World, line: TypedLine, last: LastClause, earlier: Sequence[Mention]
) -> Maybe | None:
    """The risk with the claims of its last clause, or else with that clause as the next line."""
    head = line.spliced(last.joint, len(line.plain))
    risk = _sentence(world, head, earlier) or risk_line(world, head)
    if not isinstance(risk, Step | Maybe):
        return None
    offer = as_an_offer(world, risk)
    if not last.claims:
        return followed_by(offer, line.typed[last.start :])
    claims = "".join(f", using {each.word}" for each in last.claims)
    more = _sentence(world, head.spliced(last.joint, last.joint, claims), earlier)
    if not isinstance(more, Step | Maybe):
        return None
    claimed = as_an_offer(world, more)
    whole = with_options(offer, stake=line.typed)._replace(others=())
    return claimed._replace(others=[*claimed.others, whole])


def _subjects(said: Sequence[Mention]) -> list[Mention]:
    """Those who begin the sentence, as in "Aki and Nao lift it" or "A guard with 3 dice looks"."""
    if said[1:] and said[1].sort == "stranger":
        return [said[1]]
    first = takewhile(lambda m: m.sort in ("person", "help") or m.word in (",", "and"), said)
    return [each for each in first if each.sort == "person"] if said[0].sort == "person" else []


def _listed(said: Sequence[Mention]) -> list[Mention]:
    """Those who are named in "Aki and Nao roll". It is empty for any other beginning."""
    first = list(takewhile(lambda m: m.sort == "person" or m.word in (",", "and"), said))
    return first if said[len(first) :] and said[len(first)].sort == "roll" else []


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
    is_short = line.plain[0].islower() and runs[0][0] == said[0] and ":" in line.plain
    unread = (m for m in said if m not in ruled and ":" not in line.plain[: m.end])
    if is_short and any(each.sort in ("story", "claim") for each in unread):
        # Before a short form's colon, every word was meant for the rules.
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
    if any(each.word == "unopposed" for each in ruled):
        return True
    if runs[0][0] != said[0]:
        # An Aspect or a Reputation beside the Virtue is claimed, and not just told.
        claimed = {each.sort for each in ruled if each.telling} >= {"virtue", "claim"}
        return claimed or bool(TRIES.match(line.plain) or _DEED_AND_VIRTUE.fullmatch(line.plain))
    if is_blow and ":" not in line.plain:
        # "Aki strikes Goro as honest" is no strike.
        return (
            bool(re.search(" strikes | duels ", line.plain))
            and len(ruled) >= len(said) - 1
            and said[-1].sort != "story"
        )
    return not re.match(r"\S+(?: \S+)?, with", line.plain)


def _with_a_slip(world: World, line: TypedLine, said: Sequence[Mention]) -> Step | None:
    """`Aki rolls Wisdom with her dgo` is still a risk, so that the rule names the unknown word."""
    if [each.sort for each in said[:3]] != ["person", "roll", "virtue"]:
        return None
    head = list(takewhile(lambda each: each.word not in ("to", ":"), said))
    words = [each.word for each in head if each.sort not in ("roll", "link", "idle", "mark")]
    stake = line.typed[head[-1].end :].lstrip(": ")
    return Step("Take a risk", "risk", words, {"open": True, "stake": stake or None})
