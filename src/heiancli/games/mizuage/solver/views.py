"""What the solver says, in words and as data."""

from collections.abc import Sequence
from typing import Any

from heiancli.chance.figures import percent
from heiancli.core.names import plural
from heiancli.core.report import Block, Fields, Grid, Line, Report, Span, Text, View
from heiancli.games.mizuage import telling
from heiancli.games.mizuage.dice import NO_DICE, named, said
from heiancli.games.mizuage.ledger import mats_of, rules_of, soloist, verdict
from heiancli.games.mizuage.model import Ledger
from heiancli.games.mizuage.rules import Mat, Rules, ending
from heiancli.games.mizuage.solver.advice import DIGITS, Advice, Adviser
from heiancli.games.mizuage.solver.review import Decision
from heiancli.games.mizuage.solver.tables import Tables


def _points(cost: float) -> str:
    return "" if not cost else f"{cost * 100:.2f}" if cost >= 5e-5 else "<0.01"


def _said(mat: Mat, advice: Advice) -> str:
    stops = mat.due == "reroll" and advice.action.move == "choose"
    return "stop, " * stops + telling.action_said(advice.action)


def _data(rules: Rules, mat: Mat, advice: Advice) -> dict[str, Any]:
    return {**telling.choice_data(rules, mat, advice.action), "win": advice.win}


def finished_line(rules: Rules, mat: Mat) -> Line:
    end = ending(rules, mat)
    assert end is not None
    return Line(f"The game is over, with no move left: she {telling.ENDINGS[end]}.")


def advice_view(ledger: Ledger, tables: Tables, top: int | None) -> View:
    """The report opens with the ranking, and ends with the best move's command."""
    id = soloist(ledger, "The solver knows no trades or rivals.")
    rules, mat = rules_of(ledger), mats_of(ledger)[id]
    adviser = Adviser(rules, tables)
    ranked = adviser.ranked(mat)
    win = ranked[0].win if ranked else adviser.win(mat)
    moves = [{**_data(rules, mat, each), "cost": round(win - each.win, DIGITS)} for each in ranked]
    command = f"heian {moves[0]['command']}" if moves else None
    result = {"win": win, "player": id, "choices": moves, "next": command}
    if command is None:
        review = Line(Span("heian mizuage review", "command"))
        return View(result, [finished_line(rules, mat), review])
    report: list[Block] = [Line(["Best play wins ", Span(percent(win), "strong"), " from here."])]
    if mat.due in ("reroll", "choose"):
        report.append(Line(telling.dice_shown(mat.dice)))
    if mat.due != "roll":
        rows = [[percent(each.win), _points(win - each.win), _said(mat, each)] for each in ranked]
        report.append(Grid(["Win", "Cost", "Move"], rows[:top]))
    return View(result, [*report, Line(Span(command, "command"))])


def hint(ledger: Ledger, tables: Tables) -> Report:
    """For the prompt, where the command would be no use."""
    return advice_view(ledger, tables, 4).report[:-1]


def review_view(ledger: Ledger, decisions: Sequence[Decision], every: bool) -> View:
    cost = round(sum(decision.cost for decision in decisions), DIGITS)
    slips = sum(decision.cost > 0 for decision in decisions)
    result = {
        "outcome": verdict(ledger).outcome,
        "cost": cost,
        "mistakes": slips,
        "decisions": [
            {
                "entry": each.entry,
                "age": each.mat.age,
                "dice": list(named(each.mat.dice)),
                "played": _data(each.rules, each.mat, each.played),
                "best": _data(each.rules, each.mat, each.best),
                "cost": each.cost,
            }
            for each in decisions
        ],
    }
    if not decisions:
        return View(result, [Line("The journal holds no choices yet. Play first.")])
    headline = f"{plural(len(decisions), 'choice')}, "
    headline += (
        f"{slips} below the best: {_points(cost)} points lost." if slips else "all the best."
    )
    report: list[Block] = [Line(Span(headline, "strong"))]
    rows: list[tuple[str, Text]] = []
    for each in decisions:
        if each.cost or every:
            dice = f" on {said(each.mat.dice)}" * (each.mat.dice != NO_DICE)
            lost = f"lost {_points(each.cost)} points" if each.cost else "lost nothing"
            lines = [f"{lost}{dice}"]
            for label, advice in [("played", each.played), ("best  ", each.best)][
                : 1 + bool(each.cost)
            ]:
                lines.append(f"{label} {percent(advice.win):>7}  {_said(each.mat, advice)}")
            rows.append((f"#{each.entry}, age {each.mat.age}", "\n".join(lines)))
    report.append(Fields(rows))
    return View(result, [*report, telling.verdict_line(ledger)] if result["outcome"] else report)
