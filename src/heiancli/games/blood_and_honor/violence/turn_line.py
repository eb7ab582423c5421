"""A strike in a fight among many, as it is told: `Bandit 1 swings his club at Goro`."""

import re
from collections.abc import Sequence

from heiancli.core.names import possessive, slug
from heiancli.core.prompter import Maybe, Remark, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.contest import SURPRISE_DICE
from heiancli.games.blood_and_honor.risks.fight_order import (
    END,
    NEW_ROUND,
    due,
    fighters,
    likely_foes,
    still_in,
    strike_step,
)
from heiancli.games.blood_and_honor.risks.mentions import Mention, mentions, weapon_in
from heiancli.games.blood_and_honor.risks.open_risk import labels_of, opened
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.shorthand import CODE, Said, is_terse, is_virtue
from heiancli.games.blood_and_honor.risks.steps import DONE
from heiancli.games.blood_and_honor.risks.virtue_words import NOT_PROWESS
from heiancli.games.blood_and_honor.violence.attack_words import ATTACKS
from heiancli.games.blood_and_honor.violence.fighter_words import (
    fighter_called,
    fighter_labels,
    with_numbers,
    with_the_striker_named,
    with_the_target_in_full,
)
from heiancli.games.blood_and_honor.violence.melee import PASS_STEP
from heiancli.games.blood_and_honor.violence.steps import blows

_ATTACK = re.compile(
    r"(?:the )?(?P<one>\S+(?: \S+)?) (?:attacks(?: at)?|charges|goes for"
    r"|(?:swings|lunges|slashes|cuts|strikes) at"
    r"|throws an? \w+ at|stabs(?: at)?|strikes(?=.*(?: with| using|,) | \S+ \d+$)) "
    r"(?:the )?(?P<other>[^\s,]+(?: \d+)?)"
    r"(?:(?:,? (?:with|using|and)|,) .+)?",
    re.IGNORECASE,
)
_SEE_THE_ORDER = Step("See who strikes next", "mass-murder order")
_WHO_IS_NEXT = re.compile(
    r"(?i)(?:order|next (?:turn|strike)|whose (?:turn|go)(?: is it)?|who(?:'s| is| goes| strikes) "
    r"(?:next|up|now|in the fight"
    r"|fighting))\W*"
)
_NEW_ROUND = re.compile(
    r"(?i)(?:(?:next|new|another) (?:round|wave)|round (?:\d+|two|three)|(?:re-?)?roll (?:for )?"
    r"(?:initiative|"
    r"(?:the )?order).*)\W*"
)
_TURN_OF = re.compile(r"(?i)(?:(?:now|next|it's),? )*(.+)(?:'s turn| is (?:next|up))\W*")
_OVER = re.compile(
    r"(?i)(?:(?:the )?fight(?: is|'s)? (?:over|ends|done)|end (?:the )?fight|that (?:ends"
    r"|finishes) the fight)\W*"
)
_AGAIN = re.compile(r"(?:again,? )?(?:the )?same (?:one|guy|man|target|foe)(?:,? again)?")
_HE_PASSES = re.compile(r"(?i)s?he (?:passes|holds (?:back|off))\W*")
_PASS = re.compile(rf"{_HE_PASSES.pattern}|(?:pass|skip|\S+(?: \d+)? holds (?:back|off))\W*")
_CONTEST = re.compile(rf"(?i)\b(?:{NOT_PROWESS})\b.* (?:vs|against) \w+ \d+\W*$")
_PROTECTS = re.compile(r"^\S+(?: \S+)? (?:guards|protects|shields|covers|defends|stands by) ")
_HOLDS = re.compile(
    r"\b(?:skips|passes|holds (?:back|off|h\w+ (?:strike|action))"
    r"|(?:hangs|stays|keeps|stands) back|does nothing|waits|hides|takes cover)\b"
)


def turn_line(world: World, line: TypedLine) -> Step | Maybe | None:
    """In a fight, `Bandit 1 attacks Goro` or `Goro strikes bandit 1 with Dig Two Graves`."""
    if world.mass_murder and _WHO_IS_NEXT.fullmatch(line.plain):
        return _SEE_THE_ORDER
    if world.mass_murder and not world.staged and _NEW_ROUND.fullmatch(line.plain):
        return _new_round(world)
    if world.mass_murder and _OVER.fullmatch(line.plain):
        return END
    is_asked = line.question and line.question.step.command == "mass-murder strike"
    is_free = world.mass_murder and not (line.question or world.staged) and due(world)
    if (is_asked or is_free) and line.plain.lower() in ("pass", "skip"):
        return _passing(world) if is_free else PASS_STEP
    if (is_asked and _PASS.fullmatch(line.plain)) or (is_free and _HE_PASSES.fullmatch(line.plain)):
        return Maybe(PASS_STEP, "let the next strike go by", "`mass-murder pass`")
    if not world.mass_murder or (line.question and line.question.ask.wants_story):
        return None
    line = with_the_striker_named(world, line)
    if is_asked and line.question and (aimed := _target_and_codes(world, line)):
        return aimed
    if (is_asked or is_free) and (named := _named_target(world, with_numbers(world, line))):
        return named
    if not world.staged and (back := _strikes_back(world, line)):
        return back
    if late := _yet_to_roll(world, line):
        return _new_round(world, f", so that {late} has a place in it")
    if _is_a_short_form(line):
        return None
    line = with_numbers(world, line)
    if (at_whom := re.fullmatch(r"(?:at|against) (.+)", line.plain)) and due(world):
        # The answer to a wrong offer, as in "no, at Bandit 2".
        line = line.spliced(
            0, at_whom.start(1), f"{[*fighter_labels(world)][due(world)[0]]} attacks "
        )
    target = re.match(r"(\S+(?: \d+)?),? (?:with|using|invoking|from) ", line.plain)
    if is_asked and line.question and target and fighter_called(world, target[1]):
        # "Bandit 2, with Fog" answers "At whom?", and claims too.
        line = line.spliced(0, 0, f"{line.question.step.arguments[0]} attacks ")
    if (found := _TURN_OF.fullmatch(line.plain)) and (one := fighter_called(world, found[1])):
        at = [*fighter_labels(world)].index(one)
        return strike_step(world, at) if at in due(world) else _SEE_THE_ORDER
    if again := re.search(r"(?<=s) (?:again|back)(?:,| at) ", line.plain):
        line = line.spliced(*again.span(), " at ")
    if not (found := _ATTACK.fullmatch(line.plain.rstrip(".!"))):
        return None
    one, other = (fighter_called(world, found[name]) for name in ("one", "other"))
    if not (one and other):
        return None
    said = mentions(world, line.plain)
    step = _strike(one, other, line, said)
    is_understood = all(each.sort != "story" for each in said if each.start >= found.end("other"))
    return step if is_understood else _offered(world, step, line, said)


def _strikes_back(world: World, line: TypedLine) -> Step | None:
    """The target is the other side of the striker's last roll. With none, the turn asks for one."""
    labels = fighter_labels(world)
    refs, one = [*labels], None
    if _AGAIN.fullmatch(line.plain) and due(world):
        one = refs[due(world)[0]]
    elif found := re.fullmatch(r"(.+) (?:strikes|attacks|hits) (?:back|again)\W*", line.plain):
        one = fighter_called(world, found[1])
    if not one:
        return None
    last = opened(world).labels if world.risk else []
    foes = [refs[at] for at in still_in(world) if refs[at] != one and labels[refs[at]] in last]
    if labels[one] in last and len(foes) == 1:
        return Step("Strike", "strike", [one, "vs", foes[0]], {"open": True})
    at = refs.index(one)
    return with_options(strike_step(world, at), open=True, ask=True) if at in due(world) else None


def _is_a_short_form(line: TypedLine) -> bool:
    """Such as `aki w1 strikes bandit 2: to clear the door`, or `nao cun: to cut the rope`."""
    words = line.plain.partition(":")[0].split()
    has_more = ":" in line.plain or any(map(CODE.fullmatch, words))
    is_roll = (has_more and "strikes" in words) or any(map(is_virtue, words[1:2]))
    return is_roll and is_terse(line) and "with" not in words[2:]


def _passing(world: World) -> Step | Maybe:
    """At the menu, `pass` may be said of the next strike or of the last one's wagers."""
    if world.risk is None or world.risk.done or opened(world).turn is None:
        return PASS_STEP
    unspent = Maybe(DONE, "leave those wagers unspent", "`done`")
    return Maybe(PASS_STEP, "let the next strike go by", "`mass-murder pass`", others=[unspent])


def _named_target(world: World, line: TypedLine) -> Step | Maybe | None:
    """A fighter's name alone is the next strike's target. `bandit` is the first who stands."""
    labels, ready = fighter_labels(world), due(world)
    standing = [[*labels][at] for at in still_in(world)]
    alike = (ref for ref in standing if re.fullmatch(rf"{slug(line.plain)}-\d+", ref))
    is_name = re.fullmatch(r"\w{3,}(?: \d+)?", line.plain)
    target = next(alike, None) or fighter_called(world, line.plain) if is_name else None
    one = line.question.step.arguments[0] if line.question else [*labels][ready[0]]
    if target not in standing or target == one or any(step.due for step in blows(world)):
        return None
    step = Step("Strike", "strike", [one, "vs", str(target)], {"open": True})
    return step if line.question else offer_to_roll(world, step)


def _target_and_codes(world: World, line: TypedLine) -> Maybe | None:
    """At "At whom?", the wager in `bandit 1 w2` is likelier the striker's than the target's."""
    found = re.fullmatch(r"(\S+(?: \d+)?+),? (.+)", line.plain)
    target = fighter_called(world, found[1]) if found else None
    if not (found and target and line.question):
        return None
    one, codes = str(line.question.step.arguments[0]), found[2].split()
    if Said(world, [one if one in world.samurai else "0", *codes], "strike").unknown():
        return None
    if any(word in ("strikes", "vs", "with") or is_virtue(word) for word in codes):
        return None
    ours, theirs = (
        offer_to_roll(world, Step("Strike", "strike", words, {"open": True}))
        for words in ([one, *codes, "vs", target], [one, "vs", target, *codes])
    )
    return None if target == one else ours._replace(others=[theirs])


def _new_round(world: World, why: str = "") -> Step | Maybe:
    step = with_options(NEW_ROUND, open=True, ask=True)
    if not due(world):
        return Maybe(step, f"roll for a new order{why}") if why else step
    offer = f"give up the strikes that are left, and roll for a new order{why}"
    waiting = Maybe(_SEE_THE_ORDER, "play this round out first, and see who strikes next")
    return Maybe(with_options(step, force=True), offer, others=[waiting])


def _yet_to_roll(world: World, line: TypedLine) -> str:
    """Someone in this attack who joined in mid-round, and can't strike or be struck yet."""
    late = world.muster.fighters if world.muster and ATTACKS.search(line.plain) else ()
    fighting = {*fighter_labels(world).values()}
    words = f"-{slug(line.plain)}-"
    names = (name for name in labels_of(world, late) if name not in fighting)
    return next((name for name in names if f"-{slug(name)}-" in words), "")


def _strike(one: str, other: str, line: TypedLine, said: Sequence[Mention]) -> Step:
    """With the sentence's weapon, and the claims and amounts that follow `with` or a comma."""
    start = next((each.start for each in said if each.sort in ("link", "mark")), len(line.plain))
    claims = (m.word for m in said if m.sort in ("claim", "amount", "code") and m.start > start)
    # A fight among many has no dice for surprise, so they are the Narrator's own gift.
    words = (f"+{SURPRISE_DICE}" if word == "surprise" else word for word in claims)
    means = dict.fromkeys([*weapon_in(line.plain), *words])
    return Step("Strike", "strike", [one, *means, "vs", other], {"open": True})


def _offered(world: World, strike: Step, line: TypedLine, said: Sequence[Mention]) -> Maybe:
    """The sentence is kept as narration, as far as its first amount or its claims."""
    end = next((each.start for each in said if each.sort in ("amount", "code")), None)
    claimed = next((each.start for each in said if each.sort == "claim" and each.telling), None)
    if claimed and (comma := re.search(r", (?:with|using|invoking) ", line.plain[:claimed])):
        end = min(end or claimed, comma.start())
    told = re.sub(r"(?:[,;]| and| with)* *$", "", line.typed[:end])
    return offer_to_roll(world, with_options(strike, say=told))


def told_strike(world: World, line: TypedLine) -> Step | Maybe | Remark | None:
    """`Thug 2 swings his club at Aki` begins with one whose turn it is, and names one other."""
    if not world.mass_murder or world.staged or (line.question and line.question.ask.wants_story):
        return None
    if _is_a_short_form(line):
        return None
    line = with_the_target_in_full(world, with_the_striker_named(world, line))
    # In "Aki cuts at the one who speared Nao", Nao is no target.
    main = re.sub(r" who .*", "", with_numbers(world, line).plain)
    labels, words = fighter_labels(world), f"-{slug(main)}-"
    places = {
        ref: max(words.find(f"-{each}-") for each in (ref, slug(labels[ref]))) for ref in labels
    }
    named = sorted((ref for ref in labels if places[ref] >= 0), key=places.__getitem__)
    ready = {[*labels][at]: at for at in due(world)}
    if not named or places[named[0]]:
        return None
    if _CONTEST.search(line.plain) or re.search(rf"(?i): (?:{NOT_PROWESS})\b", line.plain):
        return None
    if any(step.due for step in blows(world)) and not ATTACKS.search(line.plain):
        # The sentence tells how the last strike ends.
        return None
    if named[0] not in ready:
        return _out_of_turn(world, line, named[0])
    # In "Thug 1 and Thug 2 attack Aki", the second is no target.
    one, *others = (ref for ref in named if ref == named[0] or f"-and-{ref}-" not in words)
    if _HOLDS.search(line.plain) or (
        _PROTECTS.search(line.plain) and not ATTACKS.search(line.plain)
    ):
        told = with_options(PASS_STEP, say=line.typed)
        offer = f"let {possessive(labels[one])} strike go by"
        return PASS_STEP if words.endswith("-passes-") else Maybe(told, offer)
    if not others and ATTACKS.search(line.plain):
        foes = likely_foes(world, ready[one])
        is_unknown = re.search(r"(?:s|at|for) [A-Z]", main)
        others = [] if foes[1:] or is_unknown else [[*labels][at] for at in foes]
    if not others and ATTACKS.search(line.plain):
        step = with_options(strike_step(world, ready[one]), open=True, ask=True)
        offer = f"roll {possessive(labels[one])} strike"
        if any(m.telling and m.sort in ("claim", "amount") for m in mentions(world, line.plain)):
            offer += ", and give its claims and wagers after the target"
        return Maybe(step, offer, f"`{one} strikes WHOM`")
    if len(others) != 1 or (line.plain.count(" ") < 5 and " strikes " in line.plain):
        # The short form itself needs no offer.
        return None
    said = mentions(world, line.plain)
    strike = _offered(world, _strike(one, others[0], line, said), line, said)
    virtues = [m.word.lower() for m in said if m.sort == "virtue" and m.telling]
    if not virtues or virtues == ["prowess"]:
        return strike
    foe = fighters(world)[[*labels].index(others[0])]
    theirs = [foe.who] if foe.who else [str(foe.dice), f"called={labels[others[0]]}"]
    risk = Step("Take a risk", "risk", [one, virtues[0], "vs", *theirs], {"open": True})
    offer = f"roll {possessive(labels[one])} {virtues[0]} against {labels[others[0]]}, as no strike"
    return Maybe(risk, offer, others=[strike._replace(offer=f"{strike.offer}, with Prowess")])


def _out_of_turn(world: World, line: TypedLine, fighter: str) -> Maybe | Remark | None:
    """At "At whom?", `Nao hides behind the cart` does not choose her as the target."""
    is_asked = line.question and line.question.step.command == "mass-murder strike"
    name, ready = fighter_labels(world)[fighter], due(world)
    if not ready or line.plain.count(" ") < 2 or " strikes " in line.plain:
        return None
    if ATTACKS.search(line.plain) and (is_asked or line.plain.rstrip(".").endswith(" again")):
        return Remark(
            f"It is not {possessive(name)} turn. {strike_step(world, ready[0]).label} first."
        )
    if not is_asked or line.plain.lower().startswith(f"{name.lower()},"):
        return None
    if re.search(
        r"\d|\b(?:rolls?|tries|honou?r|glory|injur|wound|tag)", line.plain.removeprefix(name)
    ):
        return None
    leaves = Step("Leave the fight", "mass-murder leave", [fighter], {"say": line.typed})
    story = Maybe(Step("Narrate", "say", [line.typed]), "tell that as story")
    return story._replace(others=[Maybe(leaves, f"take {name} out of the fight")])
