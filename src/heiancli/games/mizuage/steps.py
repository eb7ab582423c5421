"""The moves that are open, as steps. The prompt and the phones' forms both show these."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations, product

from heiancli.core.errors import HeianError
from heiancli.core.names import fold
from heiancli.core.steps import Ask, Choice, Step, Value
from heiancli.games.mizuage.dice import NO_DICE, ONE_OF_EACH, SKILLS, named, said, unlocked
from heiancli.games.mizuage.ledger import (
    NAMES,
    in_order,
    is_cooperative,
    mats_of,
    name_of,
    opponents_scores,
    rules_of,
)
from heiancli.games.mizuage.model import Ledger
from heiancli.games.mizuage.rules import (
    FIRST_AGE,
    ROLL,
    Action,
    Mat,
    Rules,
    advanced,
    legal,
    may_reroll,
)
from heiancli.games.mizuage.rules import choices as ways_to_settle
from heiancli.games.mizuage.solver.goals import goal_for
from heiancli.games.mizuage.solver.layout import check_solvable
from heiancli.games.mizuage.wording import action_said, effects_said, set_said

SEAT = Step("Seat a player", "sheet add", [NAMES[0]], due=True)
_SEVERAL = "For more than one player, name them all, as in: Aiko, Beth and the computer."
ADVICE = Step("Hint: the best moves", "mizuage advise", options={"top": 3}, key="h")
AGAIN = Step("Play another game", "mizuage again", key="n", deliberate=True)


def step_of(mat: Mat, action: Action) -> Step:
    """The call for one exact move. While she is rolling, settling the year stops her too."""
    label = action_said(action).capitalize()
    if action.move not in ("choose", "ceremony"):
        return Step(label, f"mizuage {action.move}", named(action.dice))
    skill = "none" if action.skill is None else SKILLS[action.skill]
    using = "mixed" if action.dice == ONE_OF_EACH else sum(action.dice)
    plan: dict[str, Value] = {
        "using": using or None,
        "carry": ",".join(named(action.carry)) or None,
    }
    if mat.due == "reroll":
        return Step(label, "mizuage stop", options={"train": skill, **plan})
    return Step(label, "mizuage choose", [skill], options=plan)


def hers(ledger: Ledger, id: str, step: Step) -> Step:
    """The step as this player's. The call names her if others are playing."""
    if len(ledger.players) == 1:
        return step._replace(who=id)
    return step._replace(who=id, options={**step.options, "player": id})


def with_her_name(ledger: Ledger, id: str, step: Step) -> Step:
    """The step as this player's, for a list that holds other players' steps too."""
    name = f"{name_of(ledger, id)}: " if len(ledger.players) > 1 else ""
    return hers(ledger, id, step)._replace(label=name + step.label)


def outline(mat: Mat) -> list[Step]:
    """The kinds of move that are open to her, as hints for the shell."""
    if mat.due == "roll":
        return [Step("Roll", "mizuage roll")]
    if mat.due == "reroll":
        faces = Ask("faces", "Which dice?")
        return [Step("Stop", "mizuage stop"), Step("Reroll", "mizuage reroll", asks=[faces])]
    ask = Ask("skill", "Which skill?") if mat.due == "ceremony" else Ask("number", "Which choice?")
    return [Step("Choose", "mizuage choose", asks=[ask])]


def open_steps(ledger: Ledger) -> list[Step]:
    """Every player's steps, beginning with those of the player whose turn it is."""
    if not ledger.players:
        name = Ask(
            "name", "Name the woman whose life you will play", default=NAMES[0], teach=_SEVERAL
        )
        return [SEAT._replace(arguments=(), asks=[name], direct=True)]
    mats = mats_of(ledger)
    turns = [
        with_her_name(ledger, id, step._replace(due=True))
        for id in in_order(mats)
        for step in _turn(ledger, id, mats[id])
    ]
    return [*turns, *set_up(ledger), *trades(ledger, mats), *_loans(ledger, mats)]


def _turn(ledger: Ledger, id: str, mat: Mat) -> list[Step]:
    if ledger.players[id].computer:
        return [computer_turn(ledger, id, mat)]
    if mat.due == "roll":
        return [roll(mat)]
    rules = rules_of(ledger)
    if not (free := free_slots(rules, mat, ledger.players[id].dice)):
        return settling(ledger, id, mat)
    dice = [Choice(str(slot), f"{face} (die {slot})") for slot, face in free.items()]
    which = Ask("slots", "Which dice?", kind="choice", option="slots", choices=dice, picks=0)
    reroll = Step("Reroll some dice", "mizuage reroll", asks=[which], key="r")
    return [hint(ledger, id, mat), *settling(ledger, id, mat), reroll]


def roll(mat: Mat) -> Step:
    carried = "" if mat.dice == NO_DICE else f", keeping {said(mat.dice)}"
    return step_of(mat, ROLL)._replace(label=f"Roll the dice{carried}", key="r")


def free_slots(rules: Rules, mat: Mat, faces: Sequence[str]) -> dict[int, str]:
    """The face of each die that she may reroll now, by its slot on the mat."""
    if mat.due != "reroll" or not may_reroll(rules, mat):
        return {}
    return {slot: face for slot, face in enumerate(faces, 1) if face != "expense"}


def _policy(ledger: Ledger, id: str, mat: Mat) -> str | None:
    """None for the solver's own choice, or `greedy` where the house rules are too large for it."""
    try:
        check_solvable(rules_of(ledger), mat, goal_for(ledger, opponents_scores(ledger, id)))
    except HeianError:
        return "greedy"
    return None


def hint(ledger: Ledger, id: str, mat: Mat) -> Step:
    policy = _policy(ledger, id, mat)
    label = f"Take the hint: {'chase a set' if policy else 'the move with the best chance'}"
    return Step(label, "mizuage auto", options={"moves": 1, "policy": policy}, key="y")


def computer_turn(ledger: Ledger, id: str, mat: Mat) -> Step:
    options: dict[str, Value] = {"until": mat.age + 1, "policy": _policy(ledger, id, mat)}
    label = "Let the computer play her turn"
    return Step(label, "mizuage auto", options=options, key="y", automatic=True)


def settling(ledger: Ledger, id: str, mat: Mat) -> list[Step]:
    """A step for each way to train, the best first. Its key is the skill's initial, or s."""
    rules = rules_of(ledger)
    if mat.due == "ceremony":
        ways = sorted(legal(rules, mat), key=lambda way: -mat.skills[way.skill or 0])
    else:
        ways = ways_to_settle(rules, mat)
    steps: list[Step] = []
    for way in ways:
        if way.carry != NO_DICE:
            continue
        key = "s" if way.skill is None else SKILLS[way.skill][0]
        if key in (taken := {step.key for step in steps}):
            # A smaller set for the same skill, which leaves more dice to earn or to carry.
            key = next((spare for spare in "jlabfi" if spare not in taken), "")
        label = f"{_settling_said(way)}: {effects_said(ledger, id, mat, way)}"
        alike = [each for each in ways if each[:3] == way[:3]]
        asks = _carry_question(rules, mat, alike, name_of(ledger, id))
        steps.append(step_of(mat, way)._replace(label=label, key=key, asks=asks))
    return steps


def _settling_said(way: Action) -> str:
    if way.move == "ceremony":
        return "Graduate"
    return (
        "Stop, and train nothing"
        if way.skill is None
        else f"Stop, and train with {set_said(way.dice)}"
    )


def _carry_question(rules: Rules, mat: Mat, ways: Sequence[Action], name: str) -> list[Ask]:
    """`ways` train alike, and the best stands first: most coins, and then most dice carried."""
    if len(ways) == 1:
        return []
    best = advanced(rules, mat, ways[0]).coins
    # The list keeps one order from turn to turn: nothing, then single dice, and then more.
    listed = sorted(ways, key=lambda way: (sum(way.carry), [-count for count in way.carry]))
    costs = [best - advanced(rules, mat, way).coins for way in listed]
    choices = [
        Choice(
            value=",".join(named(way.carry)) or "none",
            label=said(way.carry) + (f" (she earns {cost} less)" if cost else ""),
            name=said(way.carry),
        )
        for way, cost in zip(listed, costs, strict=True)
    ]
    carry = Ask(
        "carry",
        f"Which spare dice does {name} carry into her next turn?",
        kind="choice",
        required=False,
        option="carry",
        choices=choices,
        default=choices[listed.index(ways[0])].value,
        teach="A carried die starts the next turn on the same face. She may still reroll it then.",
    )
    return [carry]


def set_up(ledger: Ledger) -> Iterator[Step]:
    """The steps that change who plays and how, which are offered until the first roll."""
    if any((mat.age, mat.due) != (FIRST_AGE, "roll") for mat in mats_of(ledger).values()):
        return
    taken = set(map(fold, ledger.players))
    if free := [name for name in NAMES if fold(name) not in taken]:
        name = Ask("name", "The new player's name", default=free[0])
        yield Step("Seat another player", "sheet add", asks=[name], key="p")
        yield Step("Seat a computer player", "sheet add", [free[0], "computer=true"], key="o")
    if len(ledger.players) > 1:
        other = "competitive" if is_cooperative(ledger) else "cooperative"
        yield Step(f"Make the game {other}", "sheet set", [".", "house_rules.mode", other], key="g")


def traders(ledger: Ledger, mats: Mapping[str, Mat]) -> list[str]:
    """Those who are rolling. The computer never trades."""
    return [id for id in mats if mats[id].due == "reroll" and not ledger.players[id].computer]


def tradable_faces(mat: Mat) -> list[str]:
    return list(dict.fromkeys(named(unlocked(mat.dice))))


def trades(ledger: Ledger, mats: Mapping[str, Mat]) -> Iterator[Step]:
    """Swaps of one die for another. A swap needs both players' word, so it is nobody's own step."""
    for one, other in combinations(traders(ledger, mats), 2):
        for gives, gets in product(tradable_faces(mats[one]), tradable_faces(mats[other])):
            if gives != gets and mats[one].age == mats[other].age:
                yield Step(
                    f"{name_of(ledger, one)}: Trade {gives} for {name_of(ledger, other)}'s {gets}",
                    "mizuage trade",
                    [one, gives, other, gets],
                    group="Trade dice",
                    deliberate=True,
                )


def _loans(ledger: Ledger, mats: Mapping[str, Mat]) -> Iterator[Step]:
    for one, other in permutations(traders(ledger, mats), 2):
        if mats[one].age == mats[other].age:
            for face in tradable_faces(mats[one]):
                yield Step(
                    f"{name_of(ledger, one)}: Lend {face} to {name_of(ledger, other)}",
                    "mizuage trade",
                    [one, face, other],
                    who=one,
                    group="Lend a die",
                    deliberate=True,
                )
