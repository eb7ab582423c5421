"""Wagers or throws for sides that aren't being asked yet: `Aki wagers 2, Goro 1`, or `14 to 9`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from heiancli.core.names import COUNT, both, digits, slug
from heiancli.core.prompter import OOPS, Maybe, Remark, Several, TypedLine
from heiancli.core.steps import UNDO, Step
from heiancli.games.blood_and_honor.characters.players import played
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import StagedRisk
from heiancli.games.blood_and_honor.risks.contest import DUELS
from heiancli.games.blood_and_honor.risks.staged_steps import is_sealed, waiting
from heiancli.games.blood_and_honor.risks.staging import entrant_called

_VERBS = {"wager": "wagers?|bids?|bets?|w", "throw": "rolls?|rolled|gets|got|throws|t"}
_SORRY = re.compile(rf"^(?:{OOPS}\W+)*")
_CHANGE = re.compile(
    rf"{_SORRY.pattern}"
    r"(?:(?:make|change) (?:that|it)(?: to)? |only "
    r"|s?he (?:wants|wanted|meant|makes|takes|has) (?:only |to )?)?"
    rf"(?:(?P<before>{COUNT}) wagers?"
    rf"|(?:(?P<who>.+?) )??(?:only |just )?(?:wagers?|w) ?(?:to |only |just )?(?P<after>{COUNT}))"
    rf"(?:,? (?:instead|not \w+))?"
)
_SWAP = re.compile(
    rf"{_SORRY.pattern}(?:(?:it's |it was )?(?:the )?(?:other|wrong) way a?round"
    r"|swap(?: them| those| the wagers)?)(?:[:,] (?P<numbers>(?:\w+ \d+,? ?)+))?"
)
_ALL_ALIKE = re.compile(
    rf"(?:they )?(?:both|each|all|everyone|everybody) (?:wagers? |bids? |bets? )?({COUNT})"
    rf"|(?:they )?(?:wager |bet )?({COUNT})(?: wagers?| dice| die)? (?:each|apiece|for both)"
    r"|(?:nobody|no one|neither) wagers"
    r"|(?:no wagers?|none|nothing|zero|0) (?:for|from|on) (?:either|any\w*|every\w+|all|both)\b.*"
)
_WAGER_AND_THROW = re.compile(
    rf"(?:s?he )?(?:(no|{COUNT})(?: wagers?)?|(?:wagers? |w)({COUNT}))(?:,? and |, | )"
    r"(?:s?he )?(?:(?:rolls|rolled|gets|got|total) (?:an? )?|t|(?=(?:you )?roll)|(?<=wagers, )|"
    r"(?<=wager, ))"
    r"(\d[\d ]*|(?:you )?roll(?: it| for \w+)?)"
)
_TWO_CODES = re.compile(r"w?(\d+),? ([tr]\d[\d, ]*)")
_ALL_BUT = re.compile(
    rf"(?:s?he )?(?:keeps?|rolls?) ({COUNT})(?: dice| die)?,?(?: and)? (?:wagers?|bets?) the rest"
)
_KEEPS_SOME = re.compile(
    rf"(?:s?he(?:'ll)? )?(?:keeps?|rolls?) {COUNT}(?: dice| die)?,?(?: and)? (?:wagers?|bets?) "
    rf"({COUNT})"
)
_THE_OTHERS = re.compile(
    r"(?:,? and |[,;.] )(?:(?:the (?:others?|rest)|every(?:one|body) else|(?P<no>nobody"
    r"|no one) else)"
    rf"(?: wagers?| bets?)?(?: (?P<after>{COUNT}))?(?: wagers?| each)?"
    rf"|(?P<before>{COUNT})(?: each)? (?:for|from) (?:the (?:others?|rest)|\w+ else))$"
)
_ROLLED_ALREADY = re.compile(
    r"(?:s?he )?(?:rolls|rolled|got) (?:an? )?(\d\d|\d(?:,? \d)+|(?<=rolled )\d)"
)
_NUMBER_FIRST = re.compile(rf"\b({COUNT})(?: wagers?)? (?:for|from) ([^,;]+?)(?=[,;]| and |$)")
# As in `aki 2 goro 1`.
_NAMED_NUMBERS = re.compile(
    r"[a-z][\w-]+(?: [wt]?\d+)+(?: (?!and|wager|to\b)[a-z][\w-]+(?: [wt]?\d+)+)+"
)
_ROLL_THE_REST = re.compile(
    r"(?:[,;.] (?:and )?| and )(?:you |the tool |i'll |i )?rolls? "
    r"(?:for [\w ]+|the (?:rest|other)|hers|his|theirs|[\w ]+'s)$"
    r"|(?<=\d)(?:,| and|,? [a-z]\w+(?: \d)?) roll$"
)
_ROLL_FIRST = re.compile(
    r"(?:\w+ rolls?|roll for (?:the )?\w+(?: \d)?),(?: and)? (\w+ (?:\w+ )?\d+)"
)
_ROLL_ALL = re.compile(
    r"(?:you )?roll (?:for )?(?:both|everyone|all|them all|them both|initiative)(?: of them)?"
)
_NONE_AND_ROLL = re.compile(rf"(?:no wagers?|none|0),? (?:and |just )*{_ROLL_ALL.pattern}")
# Other words for a wager, and the plain ones.
_PLAINLY = {
    r"\b(?:(?:doesn't|does not|won't) wager|not wagering)\b": "0",
    r"\b(?:plays it safe|(?:wagers? )?nothing)\b": "0",
    r"(?<=\w )no wagers?\b(?! (?:for|from|on)\b)": "0",
    r"\bholds? back\b": "wagers",
    r" this time\b|^i (?:wager|bet) (?=\w+ for )|(?:'s| is)(?= 0$)": "",
}
_NO_THROW = re.compile(r"\b(?:skip|pass|fails?|nothing|no dice|next)\b")
_SEVERAL_TOTALS = r"(?=.*(?:[7-9t]|\d\d))t?\d+(?: t?\d+)+"
_PRONOUNS = ("he", "she", "him", "her")
_BETWEEN = re.compile(r",? (?:and|to) |[,;/] ?")


def wager_line(world: World, line: TypedLine) -> Step | Several | Remark | Maybe | None:
    staged = world.staged
    steps = (
        {step.arguments[0]: step for step in waiting(staged) if step.arguments} if staged else {}
    )
    command = next((step.command for step in steps.values()), "")
    if not staged or command not in _VERBS:
        return None
    text = line.plain.lower().rstrip(".")
    for other, plain in _PLAINLY.items() if command == "wager" else ():
        text = re.sub(other, plain, text)
    text = _with_the_narrators_side(world, staged, text.replace(" for real:", ""))
    if command == "wager" and line.question and re.fullmatch(r"s?he 0", text):
        none = line.question.step._replace(arguments=[*line.question.step.arguments, 0], asks=())
        return Maybe(none, "answer this question with no wager", "0") if len(steps) > 1 else none
    if command == "wager" and line.question and text == "no wagers":
        return _no_wagers(line.question.step, [*steps.values()])
    heard = [side.wagers for side in staged.sides if side.wagered and not is_sealed(staged.kind)]
    if command == "wager" and line.question and heard and text in ("same", "the same"):
        step = line.question.step
        return step._replace(arguments=[*step.arguments, heard[-1]], asks=())
    if command == "wager" and line.question and (found := _ALL_BUT.fullmatch(text)):
        step, ask = line.question
        if (spare := (ask.max or 0) - int(digits(found[1])[:4])) >= 0:
            return step._replace(arguments=[*step.arguments, spare], asks=())
    if command == "wager" and line.question and (found := _KEEPS_SOME.fullmatch(text)):
        step = line.question.step
        return step._replace(arguments=[*step.arguments, digits(found[1])], asks=())
    if command == "wager" and _NONE_AND_ROLL.fullmatch(text):
        first, *others = (
            step._replace(arguments=[side, 0], asks=()) for side, step in steps.items()
        )
        offer = "have nobody wager, and roll for every side"
        return Maybe(first, offer, "a line for each", Several(others), second_line="roll for all")
    if command == "wager" and (found := _THE_OTHERS.search(text)):
        return _with_the_others(world, line, steps, found)
    if command == "wager" and not staged.sides[1:] and (found := _ROLLED_ALREADY.fullmatch(text)):
        who = staged.sides[0].side
        throw = Several([Step("Throw", "throw", [who, found[1]])])
        offer = f"wager nothing, and take {found[1]} as the roll"
        return Maybe(Step("Wager", "wager", [who, 0]), offer, "the wagers first", throw)
    if command == "wager" and line.question and (found := _TWO_CODES.fullmatch(text)):
        who = str(line.question.step.arguments[0])
        return Several(
            [Step("Wager", "wager", [who, found[1]]), Step("Throw", "throw", [who, found[2]])]
        )
    if command == "wager" and not staged.sides[1:] and (found := _WAGER_AND_THROW.fullmatch(text)):
        who, count = staged.sides[0].side, found[1] or found[2]
        wager = Step("Wager", "wager", [who, "0" if count == "no" else digits(count)])
        return Several(
            [wager, Step("Throw", "throw", [who, "roll" if "roll" in found[3] else found[3]])]
        )
    if command == "throw" and not staged.sides[1:] and not staged.sides[0].dice:
        return Step("Throw", "throw") if _NO_THROW.search(text) else None
    asked = line.question.step.arguments[:1] if line.question and command == "throw" else ()
    if changed := _changed_wager(staged, re.sub(r"\bno(?= wagers?$)", "0", text), *map(str, asked)):
        return changed
    if changes := _changed_wagers(staged, text) or _swapped_wagers(staged, text):
        return changes
    if command == "wager" and (found := _ALL_ALIKE.fullmatch(text)):
        count = digits(found[1] or found[2] or "0")
        return Several(
            [step._replace(arguments=[side, count], asks=()) for side, step in steps.items()]
        )
    if _ROLL_ALL.fullmatch(text):
        if command == "wager":
            return Remark("The wagers come before the dice. Enter wagers nothing.")
        return Several([step._replace(asks=()) for step in steps.values()])
    if command == "throw" and (found := _ROLL_FIRST.fullmatch(text)):
        said = f"{found[1].replace(' has ', ' ')}, roll the rest"
        return wager_line(world, line.spliced(0, len(line.plain), said))
    if command == "throw" and (found := _ROLL_THE_REST.search(text)):
        head = line.spliced(found.start(), len(line.plain))
        if asked and (own := re.match(r"(?:s?he \w+ )?(?=\d[\d ]*$)", head.plain)):
            head = head.spliced(0, own.end(), f"{asked[0]} ")
        given_by_hand = wager_line(world, head)
        if isinstance(given_by_hand, Several):
            return _and_the_rest(given_by_hand, steps)
    # Two totals may be given as "9 vs 8". In place of wagers, that is a new risk.
    text = re.sub(r" (?:vs\.?|against) ", " to ", text) if command == "throw" else text
    text = _NUMBER_FIRST.sub(r"\2 \1", text)
    for each in (each for each in staged.sides if " " in each.name):
        text = re.sub(rf"\b{re.escape(each.name.lower())}(?= [wt]?\d)", slug(each.name), text)
    if _NAMED_NUMBERS.fullmatch(text):
        text = re.sub(r"(?<=\d) (?=[a-z])", ", ", text)
    # A throw may be given face by face, unless a comma could as well part two faces.
    faces = r"(?: \d)*" if command == "throw" and not re.search(r"\d(?:,| and) ?\d", text) else ""
    form = rf"(?:(\D.*?):? )??(?:(?:{_VERBS[command]}) ?(?:an? )?)?({COUNT}{faces})(?: wagers?)?"
    # Two bare numbers can only be two wagers, but they may be the faces of one throw.
    bare = re.fullmatch(r"w?\d+(?: +w?\d+)*" if command == "wager" else _SEVERAL_TOTALS, text)
    given = [re.fullmatch(form, part) for part in (text.split() if bare else _BETWEEN.split(text))]
    if bare and command == "throw" and 1 < len(given) < len(steps):
        return _the_first_few(staged, [*steps.values()], text.split())
    answers = {}
    for place, found in enumerate(given):
        name = found and found[1] not in _PRONOUNS and found[1]
        name = name and name.removeprefix("the ")
        if not found or not (name or len(given) == len(steps) > 1):
            return None
        if not name:
            side = [*steps][place]
        elif named := entrant_called(staged, name):
            side = named.side
        elif len(given) == len(staged.sides) > 1 and staged.sides[place].side.isdecimal():
            # A side that was given only as dice may be called anything: "Aki 17, guard 9".
            side = staged.sides[place].side
        else:
            return None
        answers[side] = digits(found[2])
    if staged.kind in DUELS and command == "wager" and len(answers) > len(steps):
        return Remark("A duel has one bid. The larger pool makes it, and the other must match it.")
    if command == "throw" and len(answers) == 1 and not answers.keys() <= steps.keys():
        return Maybe(UNDO, "take back the last move, since those dice are down", "`undo`")
    if len(answers) != len(given):
        return None
    if not answers.keys() <= steps.keys():
        # Beside a wager that is asked for, one that has been made may be given again.
        is_a_change = command == "wager" and answers.keys() & steps.keys()
        return _wagers(answers) if is_a_change else None
    in_order = [steps[side]._replace(arguments=[side, n], asks=()) for side, n in answers.items()]
    if len(in_order) == 2 and all(found and found[1] in _PRONOUNS for found in given):
        return _either_way(staged, *in_order)
    return Several(in_order)


def _the_first_few(staged: StagedRisk, asked: Sequence[Step], totals: Sequence[str]) -> Maybe:
    """Fewer totals than sides go to those who would be asked first."""
    names = {side.side: side.name for side in staged.sides}
    first, *rest = (
        step._replace(arguments=[*step.arguments, total], asks=())
        for step, total in zip(asked, totals, strict=False)
    )
    whose = both(names[str(step.arguments[0])] for step in (first, *rest))
    return Maybe(first, f"take those as the totals of {whose}", "their names", Several(rest))


def _no_wagers(asked: Step, waiting: Sequence[Step]) -> Step | Maybe:
    own, *others = (
        step._replace(arguments=[*step.arguments, 0], asks=())
        for step in (asked, *(each for each in waiting if each.arguments != asked.arguments))
    )
    alone = Maybe(own, "answer only this question with no wager", "0")
    everyone = Maybe(own, "have nobody wager", "`nobody wagers`", Several(others), [alone])
    return everyone if others else own


def _with_the_others(
    world: World, line: TypedLine, steps: Mapping[Any, Step], others: re.Match[str]
) -> Several | None:
    """`Aki 4, the others none`."""
    count = "0" if others["no"] else others["after"] or others["before"]
    head = others.string[: others.start()]
    if line.question and re.fullmatch(COUNT, head):
        head = f"{line.question.step.arguments[0]} {head}"
    given = wager_line(world, line._replace(typed=head, plain=head))
    if not (count and isinstance(given, Several)):
        return None
    return _and_the_rest(given, steps, digits(count))


def _and_the_rest(given: Several, steps: Mapping[Any, Step], *answer: str) -> Several:
    """Those steps, and then the same answer for every side that they leave out."""
    done = {step.arguments[0] for step in given.steps}
    rest = (
        s._replace(arguments=[side, *answer], asks=())
        for side, s in steps.items()
        if side not in done
    )
    return Several([*given.steps, *rest])


def _with_the_narrators_side(world: World, staged: StagedRisk, text: str) -> str:
    """`I wager 1` and `me 1` speak for the one side that no player has."""
    theirs = [side.side for side in staged.sides if side.sheet not in played(world)]
    # A side that was given only as dice has no name, and goes by its place in the line.
    theirs = ["narrator" if side.isdecimal() else side for side in theirs]
    if len(theirs) != 1 or len(staged.sides) != 2:
        return text
    return re.sub(r"\b(?:i (?:wager|bet|got|rolled)|me)(?= \w+(?:$|,| and ))", theirs[0], text)


def _either_way(staged: StagedRisk, one: Step, other: Step) -> Maybe:
    """No sheet says who is "he" and who is "she". The numbers may be hidden, so none is shown."""
    names = {side.side: side.name for side in staged.sides}

    def offer(first: Step, second: Step) -> Maybe:
        steps = [
            step._replace(arguments=[step.arguments[0], given.arguments[1]])
            for step, given in ((first, one), (second, other))
        ]
        words = f"take the first number for {names[str(first.arguments[0])]}"
        return Maybe(steps[0], words, "their names", Several(steps[1:]))

    return offer(one, other)._replace(others=[offer(other, one)])


def _wagers(counts: Mapping[Any, str]) -> Several:
    return Several([Step("Wager", "wager", [side, count]) for side, count in counts.items()])


def _swapped_wagers(staged: StagedRisk, text: str) -> Maybe | None:
    """`Oops, the other way round`, when two sides have wagered and neither has thrown."""
    is_open = all(side.wagered and not side.thrown for side in staged.sides)
    if not (is_open and len(staged.sides) == 2 and (found := _SWAP.fullmatch(text))):
        return None
    one, other = staged.sides
    counts = {one.side: str(other.wagers), other.side: str(one.wagers)}
    for name, count in re.findall(r"(\w+) (\d+)", found["numbers"] or ""):
        if (named := entrant_called(staged, name)) is None:
            return None
        counts[named.side] = count
    first, second = _wagers(counts).steps
    offer = f"{'change' if found['numbers'] else 'swap'} the wagers of {one.name} and {other.name}"
    return Maybe(first, offer, "a line for each", Several([second]))


def _changed_wagers(staged: StagedRisk, text: str) -> Several | None:
    """In `Aki wagers 2, Goro 1`, the verb serves both."""
    first, *rest = _BETWEEN.split(_SORRY.sub("", text))
    rest = [re.sub(rf"(?<!wagers)(?<!wager) (?={COUNT}$)", " wagers ", part) for part in rest]
    steps = [step for part in (first, *rest) if (step := _changed_wager(staged, part))]
    return Several(steps) if rest and len(steps) > len(rest) else None


def _changed_wager(staged: StagedRisk, text: str, asked: str = "") -> Step | None:
    """`make that 2 wagers` or `Aki wagers 2`, for a side that has wagered and not yet thrown."""
    if not (found := _CHANGE.fullmatch(text)):
        return None
    # With several sides, the line must say whose wager it is.
    name = found["who"] if found["who"] not in ("he", "she", None) else asked
    if (side := entrant_called(staged, name) if name else staged.sides[0]) is None:
        return None
    count = found["before"] or found["after"]
    step = Step("Change a wager", "wager", [side.side, digits(count)])
    return step if side.wagered and (name or not staged.sides[1:]) else None
