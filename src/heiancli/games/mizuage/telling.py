"""Positions and moves, in words and as data."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from shlex import quote
from typing import Any

from heiancli.core.memo import memo
from heiancli.core.names import both, plural
from heiancli.core.report import Block, Fields, Grid, Line, Span, Text, View
from heiancli.games.mizuage.dice import (
    NO_DICE,
    ONE_OF_EACH,
    SKILLS,
    Dice,
    named,
    said,
    sets_in,
    unlocked,
)
from heiancli.games.mizuage.ledger import mats_of, name_of, on_turn, rules_of, verdict
from heiancli.games.mizuage.model import Ledger
from heiancli.games.mizuage.rules import (
    Action,
    Ending,
    Mat,
    Rules,
    account,
    advanced,
    ending,
    forgiven,
    legal,
)

ENDINGS: Mapping[Ending, str] = {
    "mastery": "masters all three skills",
    "coins": "ends her life with coins in hand",
    "even": "ends her life with neither coins nor debt",
    "debt": "ends her life in debt",
    "debt-limit": "owes more than 20",
    "unskilled": "has no skill at 5 for her graduation",
}


def purse(coins: int) -> str:
    return f"debt {-coins}" if coins < 0 else plural(coins, "coin")


def skills_said(mat: Mat) -> str:
    return ", ".join(f"{skill} {level}" for skill, level in zip(SKILLS, mat.skills, strict=True))


def dice_shown(dice: Dice) -> Text:
    shown: list[str | Span] = []
    for place, face in enumerate(named(dice), 1):
        shown += [Span(f"[{place} {face}]", "red" if face == "expense" else "strong"), " "]
    return shown[:-1]


def set_said(dice: Dice) -> str:
    return "one of each" if dice == ONE_OF_EACH else f"{sum(dice)} alike"


def action_said(action: Action) -> str:
    if action.move == "reroll":
        return f"reroll {said(action.dice)}"
    if action.move in ("roll", "stop"):
        return action.move
    text = "train nothing" if action.skill is None else f"train {SKILLS[action.skill]}"
    text += f" ({set_said(action.dice)})" * (action.dice != NO_DICE)
    return text + f", carry {said(action.carry)}" * (action.carry != NO_DICE)


def summary(name: str, rules: Rules, mat: Mat, action: Action, after: Mat) -> str:
    if action.move == "roll":
        kept = f", having carried {said(mat.dice)}" * (mat.dice != NO_DICE)
        return f"{name} rolls at {mat.age}{kept}: {said(after.dice)}."
    if action.move == "reroll":
        return f"{name} rerolls {said(action.dice)}, and has {said(after.dice)}."
    if action.move == "stop":
        return f"{name} stops on {said(mat.dice)}."
    trains = ""
    if (skill := action.skill) is not None:
        trains = f"raises {SKILLS[skill]} to {after.skills[skill]}"
    if action.move == "ceremony":
        deeds = ["graduates", f"is forgiven {forgiven(mat.coins)} of debt", trains]
    else:
        year = account(rules, mat, action)
        sums = {"pays": year.expenses, "repays": year.repaid, "earns": year.earned}
        deeds = [f"{verb} {amount}" for verb, amount in sums.items() if amount]
        deeds += [trains, f"carries {said(after.dice)}" * (after.dice != NO_DICE)]
    text = f"{name} {both(filter(None, deeds)) or 'lets the year pass'}: {purse(after.coins)}."
    return f"{text} She {ENDINGS[end]}." if (end := ending(rules, after)) else text


@memo
def _words(action: Action, rolling: bool) -> str:
    if action.move not in ("choose", "ceremony"):
        return " ".join((action.move, *named(action.dice)))
    words = "stop --train " if rolling else "choose "
    words += "none" if action.skill is None else SKILLS[action.skill]
    if action.dice != NO_DICE:
        words += f" --using {'mixed' if action.dice == ONE_OF_EACH else sum(action.dice)}"
    return words + f" --carry {','.join(named(action.carry))}" * (action.carry != NO_DICE)


def _naming(ledger: Ledger, id: str) -> str:
    return f" --player {quote(id)}" if len(ledger.players) > 1 else ""


def choice_data(rules: Rules, mat: Mat, action: Action) -> dict[str, Any]:
    words = _words(action, mat.due == "reroll")
    data: dict[str, Any] = {"move": words.split()[0], "command": f"mizuage {words}"}
    if action.move == "reroll":
        data["dice"] = list(named(action.dice))
    elif action.move in ("choose", "ceremony"):
        after = advanced(rules, mat, action)
        data |= {
            "train": None if action.skill is None else SKILLS[action.skill],
            "using": list(named(action.dice)),
            "carry": list(named(action.carry)),
            "gained": sum(after.skills) - sum(mat.skills),
            "coins": after.coins,
            "ending": ending(rules, after),
        }
    return data


def _choices(ledger: Ledger, rules: Rules, mats: Mapping[str, Mat]) -> Iterator[dict[str, Any]]:
    for id in on_turn(mats):
        naming, mat = _naming(ledger, id), mats[id]
        for number, action in enumerate(legal(rules, mat), 1):
            data = {"player": id, **choice_data(rules, mat, action)}
            data["command"] += naming
            yield data | {"number": number} if data["move"] == "choose" else data
    rolling = [id for id, mat in mats.items() if mat.due == "reroll"]
    for pair in combinations(rolling, 2):
        offers = [dict.fromkeys(named(unlocked(mats[id].dice))) for id in pair]
        for gives, gets in product(*offers):
            if gives != gets and mats[pair[0]].age == mats[pair[1]].age:
                words = f"mizuage trade {quote(pair[0])} {gives} {quote(pair[1])} {gets}"
                yield {"player": pair[0], "move": "trade", "command": words}


def mat_data(rules: Rules, mat: Mat) -> dict[str, Any]:
    rolled = mat.due in ("reroll", "choose")
    return {
        "age": mat.age,
        "phase": "geisha" if mat.geisha else "maiko",
        "coins": mat.coins,
        "skills": dict(zip(SKILLS, mat.skills, strict=True)),
        "dice": list(named(mat.dice)) if rolled else [],
        "carried": [] if rolled else list(named(mat.dice)),
        "rolls": mat.rolls,
        "due": mat.due,
        "ending": ending(rules, mat),
    }


def choice_grid(rules: Rules, mat: Mat, actions: list[Action]) -> Grid:
    rows: list[list[Text | int]] = []
    for number, action in enumerate(actions, 1):
        after, trains = advanced(rules, mat, action), "nothing"
        if (skill := action.skill) is not None:
            trains = f"{SKILLS[skill]} to {after.skills[skill]}"
            trains += f" ({set_said(action.dice)})" * (action.dice != NO_DICE)
        carry = ",".join(named(action.carry))
        rows.append([number, trains, after.coins, carry, (ending(rules, after) or "")])
    header = ["#", "Train", "Coins", "Carry", "Ending"]
    kept = [column for column in range(5) if column < 3 or any(row[column] for row in rows)]
    return Grid([header[c] for c in kept], [[row[c] for c in kept] for row in rows])


def verdict_line(ledger: Ledger) -> Line:
    outcome, winners = verdict(ledger)
    if outcome == "won":
        names = both(name_of(ledger, id) for id in winners)
        return Line(Span(f"{names} win{'s' * (len(winners) == 1)}.", "good"))
    if outcome == "even":
        return Line(Span("The game is neither won nor lost.", "strong"))
    return Line(Span("The game is lost.", "bad"))


def _prompt(ledger: Ledger, rules: Rules, id: str, mat: Mat) -> tuple[list[Block], list[str]]:
    """What she must decide, and the commands that do it."""
    rows: list[tuple[str, Text]] = [
        (name_of(ledger, id), f"age {mat.age}; {purse(mat.coins)}; {skills_said(mat)}")
    ]
    if mat.dice != NO_DICE:
        rolled = mat.due in ("reroll", "choose")
        rows.append(("Dice", dice_shown(mat.dice)) if rolled else ("Carried", said(mat.dice)))
    actions = legal(rules, mat)
    if mat.due == "roll":
        return [Fields(rows)], ["roll"]
    if mat.due == "ceremony":
        return [Fields(rows), Line("Her graduation raises one skill by 1.")], ["choose SKILL"]
    if mat.due == "choose":
        return [Fields(rows), choice_grid(rules, mat, actions)], ["choose NUMBER"]
    if trains := dict.fromkeys(SKILLS[skill] for skill, _ in sets_in(mat.dice)):
        rows.append(("Can train", ", ".join(trains)))
    if rules.rolls:
        rows.append(("Rolls left", str(max(rules.rolls - mat.rolls, 0))))
    return [Fields(rows)], ["stop", "reroll FACES"][: len(actions)]


def position(ledger: Ledger, id: str) -> View:
    """One player's mat as data, with every move open at the table and a prompt for the next."""
    rules, mats = rules_of(ledger), mats_of(ledger)
    outcome, winners = verdict(ledger)
    choices = list(_choices(ledger, rules, mats))
    data = {
        "player": id,
        **mat_data(rules, mats[id]),
        "over": outcome is not None,
        "outcome": outcome,
        "winners": winners,
        "choices": choices,
        "next": f"heian {choices[0]['command']}" if choices else None,
    }
    if outcome is not None:
        return View(data, [verdict_line(ledger)])
    if id not in (waiting := on_turn(mats)):
        id = waiting[0]
    blocks, commands = _prompt(ledger, rules, id, mats[id])
    lines = [Line(Span(f"heian mizuage {w}{_naming(ledger, id)}", "command")) for w in commands]
    return View(data, [*blocks, *lines])
