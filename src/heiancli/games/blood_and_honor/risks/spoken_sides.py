"""Works out who takes part in a spoken risk, and gives each side its own words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from heiancli.games.blood_and_honor.risks.mentions import Mention

_RESISTS = ("resists", "defends")


@dataclass
class Side:
    # "with", "vs", "strikes" or "duels". It is empty for the first side.
    joint: str = ""
    # None until the line names them.
    who: Mention | None = None
    means: list[Mention] = field(default_factory=list)
    # The line names others who could as well be on this side.
    guessed: bool = False
    # An amount follows this side's clause, and may be its own or the first side's.
    shares_an_amount: bool = False

    @property
    def virtues(self) -> list[Mention]:
        return [each for each in self.means if each.sort == "virtue"]

    def is_(self, person: Mention) -> bool:
        return self.who is not None and self.who.sort == "person" and self.who.value == person.value


def sides_of(
    subjects: Sequence[Mention],
    runs: Sequence[Sequence[Mention]],
    named: Sequence[Mention],
    clauses: Sequence[Mention] = (),
) -> list[Side]:
    """`subjects` begin the sentence, and `named` are all the people in its story.

    `clauses` are those who begin a later clause, as in "..., and Goro resists with Cunning".
    """
    sides = [Side("with" * bool(at), who) for at, who in enumerate(subjects)] or [Side()]
    for run in runs:
        speaker = [each for each in clauses if each.end <= run[0].start][-1:]
        _share_out([*speaker, *run], sides)
    first, *rest = sides
    for side in rest:
        # In "Aki and Nao tell Goro that Jiro lies, beauty vs his cunning", Goro opposes.
        if side.who is None and (others := [each for each in named if not first.is_(each)]):
            free = [each for each in others if not _is_helper(each, sides)]
            _name(side, free[0] if free else others[-1], sides)
            side.guessed = len({each.value for each in others if not _is_helper(each, sides)}) > 1
    helpers = [side for side in sides if side.joint == "with"]
    # In "Aki and Nao roll Wisdom", both do.
    shared = next((side.virtues for side in (first, *helpers) if side.virtues), [])
    for side in (first, *helpers):
        side.means[:0] = [] if side.virtues else shared
    return [first, *helpers, *(side for side in sides[1:] if side.joint != "with")]


def _is_helper(person: Mention, sides: Sequence[Side]) -> bool:
    return any(side.joint == "with" and side.is_(person) for side in sides)


def _share_out(run: Sequence[Mention], sides: list[Side]) -> None:
    first = side = sides[0]
    # The opponent whose own clause this is, as in "..., the guard has 3 dice and wagers 1".
    subject: Side | None = None
    for at, each in enumerate(run):
        before = [one for one in run[:at] if one.sort != "idle"][-1:]
        follows_a_joint = any(one.sort in ("vs", "blow") for one in before)
        if each.sort in ("vs", "blow"):
            side, subject = _opponent(each.word, sides), None
        elif each.sort == "person":
            # In "Aki lies with Beauty, Goro rolls Cunning", he opposes her.
            joins = any(one.sort in ("link", "help") for one in before)
            # In "Aki, Nao and Goro roll Wisdom", the comma only lists them.
            is_listed = not first.means and all(one.sort != "vs" for one in run) and at < 5
            # In "Aki with Nao Wisdom, Goro Cunning", the comma goes on with the helpers.
            joins = joins or (
                side.joint == "with"
                and [one.word for one in before] == [","]
                and all(one.sort != "roll" for one in run)
            )
            joint = (side.joint or "with") if joins or (is_listed and _has_and(run)) else "vs"
            if any(one.word in _RESISTS for one in run[at + 1 : at + 2]):
                joint = "vs"
            helps = any(one.sort == "help" for one in (*before, *run[at + 1 : at + 2]))
            # In "cunning vs cunning, Nao helps", she is not the opponent who has yet to be named.
            current = first if helps and side is not first else side
            side = _side_for(each, "with" if helps else joint, current, sides)
        elif each.sort == "stranger" and side.who is None:
            side.who = each
        elif each.sort == "stranger" and (last := sides[-1].who) and _lacks_dice(last):
            # "Aki strikes the lookout, he has 2 dice".
            sides[-1].who = last._replace(value=each.value)
        elif each.sort == "stranger" and (named := _foe_with_no_pool(sides)):
            # "Aki plays go against Goro with Cunning, he has 3 dice".
            named.who = each._replace(word=named.who.word) if named.who else each
        elif each.sort == "stranger" and each != first.who:
            sides.append(Side("vs", each))
        elif each.word in ("with", "using") and side.joint != "with" and not first.virtues:
            if at and run[at - 1].word in _RESISTS:
                continue
            # In "Aki strikes Goro with a bow", the bow is Aki's.
            side = first
        elif each.sort == "virtue" and side is first and first.virtues and _is_his(run[:at]):
            # In "Aki lies to Goro with Beauty, he rolls Cunning", a second Virtue is an opponent's.
            (side := _opponent("vs", sides)).means.append(each)
        elif each.sort == "virtue" and not first.virtues and _is_past_a_mark(run[:at]):
            # In "Aki plays go against Goro. Cunning", the Virtue is hers.
            side = first
            first.means.append(each)
        elif _is_for_all(run, at):
            for one in sides:
                one.means.append(each)
        elif each.sort == "amount" and subject:
            _share_after_a_clause(each, first, subject, _is_past_a_mark(run[:at]))
        elif each.sort in ("amount", "code") and any(m.sort in ("mark", "link") for m in before):
            # In "Aki against Goro, wagering 2", the wagers are hers, unless she has some.
            (side if side.joint == "with" or _has_like(first, each) else first).means.append(each)
        elif each.sort in ("virtue", "claim", "code", "amount"):
            side.means.append(each)
        if each.sort in ("person", "stranger") and not follows_a_joint:
            own = side if each.sort == "person" else sides[-1]
            is_clause = each.sort == "person" or each.has_a_verb
            subject = own if own.joint == "vs" and is_clause else None


def _is_his(before: Sequence[Mention]) -> bool:
    return len(before) > 1 and before[-2].word in ("he", "she") and before[-1].sort != "mark"


def _is_past_a_mark(before: Sequence[Mention]) -> bool:
    """Whether a comma or a full stop stands between here and the last side or "vs"."""
    since = takewhile(lambda each: each.sort not in ("person", "stranger", "vs"), reversed(before))
    return any(each.sort == "mark" for each in since)


def _share_after_a_clause(amount: Mention, first: Side, subject: Side, is_apart: bool) -> None:
    """Someone with no sheet has no Honor or bonus, and seldom wagers. Others may have either."""
    has_sheet = subject.who is not None and subject.who.sort == "person"
    is_bonus, is_unsure = amount.word[0] not in "wtr", is_apart and not _has_like(first, amount)
    is_first = (is_unsure and (is_bonus or not has_sheet)) or (amount.word, has_sheet) == (
        "honor",
        False,
    )
    (first if is_first else subject).means.append(amount)
    subject.shares_an_amount |= is_unsure and (has_sheet or not is_bonus)


def _has_like(side: Side, amount: Mention) -> bool:
    """Whether the side has a wager already, or a throw, as the amount is."""
    return any(
        one.sort == "amount" and one.word[0] == amount.word[0] in "wtr" for one in side.means
    )


def _has_and(run: Sequence[Mention]) -> bool:
    return any(one.word == "and" and after.sort == "person" for one, after in pairwise(run))


def _lacks_dice(who: Mention) -> bool:
    return who.sort == "stranger" and not who.value


def _is_for_all(run: Sequence[Mention], at: int) -> bool:
    """As in "1 wager each", or "both using Fog"."""
    if run[at].sort == "claim":
        return any(one.word in ("both", "all") for one in run[:at][-3:])
    return run[at].sort == "amount" and [one.word for one in run[at + 1 : at + 2]] == ["each"]


def _foe_with_no_pool(sides: Sequence[Side]) -> Side | None:
    """Someone who was named as the opponent before the first side's Virtue was."""
    foe, virtues = sides[-1], sides[0].virtues
    is_early = foe.who and foe.who.sort == "person" and virtues and foe.who.end < virtues[0].start
    return foe if is_early and foe.joint == "vs" and not foe.means else None


def _opponent(joint: str, sides: list[Side]) -> Side:
    """In "Aki fools a guard with 3 dice, cunning vs his wisdom", he has been named already."""
    told = (side for side in sides[1:] if side.who and side.who.sort == "stranger")
    if (side := next(told, None) or _foe_with_no_pool(sides)) is None or side.means:
        sides.append(side := Side())
    side.joint = joint
    return side


def _side_for(person: Mention, joint: str, current: Side, sides: list[Side]) -> Side:
    if current.who is None and not sides[0].is_(person):
        _name(current, person, sides)
        return current
    if (side := next((side for side in sides if side.is_(person)), None)) is None:
        sides.append(side := Side(joint, person))
    return side


def _name(side: Side, person: Mention, sides: list[Side]) -> None:
    """In "Aki and Goro haggle, cunning vs cunning", he only seemed to be her helper."""
    sides[1:] = [each for each in sides[1:] if not each.is_(person)]
    side.who = person
