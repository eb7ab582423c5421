"""What the solver says, in words and as data."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from heiancli.chance.figures import percent
from heiancli.core.names import choose, plural
from heiancli.core.record import record
from heiancli.core.report import Block, Fields, Grid, Hints, Line, Span, Text, View
from heiancli.core.results import OPTIONAL, SPREAD, Result
from heiancli.core.rows import ROWS
from heiancli.core.steps import Step
from heiancli.games.mizuage import views
from heiancli.games.mizuage.dice import NO_DICE, named, said
from heiancli.games.mizuage.ledger import (
    current_player,
    is_competitive,
    is_cooperative,
    mats_of,
    name_of,
    require_players,
    rules_of,
)
from heiancli.games.mizuage.model import Ledger
from heiancli.games.mizuage.results import (
    OpenMove,
)
from heiancli.games.mizuage.rules import Mat, Rules, ending
from heiancli.games.mizuage.solver.advice import DIGITS, Advice
from heiancli.games.mizuage.solver.review import Decision
from heiancli.games.mizuage.solver.table_advice import adviser_for, estimated_win
from heiancli.games.mizuage.solver.tables import Tables
from heiancli.games.mizuage.steps import hers
from heiancli.games.mizuage.verdicts import verdict
from heiancli.games.mizuage.wording import ENDINGS, action_said


@record
class Rated(Result):
    move: Annotated[OpenMove, SPREAD]
    win: Annotated[
        float | None,
        "The chance of winning after it, by best play. Not for a competitor.",
        OPTIONAL,
    ] = None
    worth: Annotated[
        float | None, "For a competitor, how `rival` rates it, from 0 to 1.", OPTIONAL
    ] = None
    cost: Annotated[float | None, "How far that is below the best.", OPTIONAL] = None


@record
class Advised(Result):
    win: Annotated[float, "The chance of winning by best play. For a competitor, an estimate."]
    player: Annotated[str, "The player's id."]
    choices: Annotated[Sequence[Rated], "Every open move, the best first.", ROWS]
    next: Annotated[Step | None, "The best, as a whole command."]


@record
class Reviewed(Result):
    entry: Annotated[int, "The number of the journal entry."]
    age: Annotated[int, "Her age then."]
    dice: Annotated[Sequence[str], "The dice on the table."]
    played: Annotated[Rated, "What she did."]
    best: Annotated[Rated, "What was best."]
    cost: Annotated[float, "The chance of winning that it lost."]


@record
class Review(Result):
    outcome: Annotated[str | None, "How the game ended."]
    cost: Annotated[float, "The sum of the costs."]
    mistakes: Annotated[int, "How many choices cost anything."]
    decisions: Annotated[Sequence[Reviewed], "Every choice, in order.", ROWS]


def _points(cost: float) -> str:
    return "" if not cost else f"{cost * 100:.2f}" if cost >= 5e-5 else "<0.01"


def _said(mat: Mat, advice: Advice) -> str:
    stops = mat.due == "reroll" and advice.action.move == "choose"
    return f"stop, {action_said(advice.action)}" if stops else action_said(advice.action)


def _rated(ledger: Ledger, rules: Rules, mat: Mat, advice: Advice) -> Rated:
    move = views.open_move(rules, mat, advice.action)
    return (
        Rated(move=move, worth=advice.win)
        if is_competitive(ledger)
        else Rated(move=move, win=advice.win)
    )


def _figure(ledger: Ledger, worth: float) -> str:
    """A chance, or for a competitor a rating out of 100."""
    return f"{worth * 100:.2f}" if is_competitive(ledger) else percent(worth)


def finished_line(rules: Rules, mat: Mat) -> Line:
    end = ending(rules, mat)
    assert end is not None
    return Line(f"The game is over for her: she {ENDINGS[end]}.")


def advice_view(ledger: Ledger, who: str | None, tables: Tables, top: int | None) -> View[Advised]:
    """Her chance, then the `top` best moves, and then the command for the best one."""
    require_players(ledger)
    id = current_player(ledger) if who is None else choose(who, ledger.players, "player")
    rules, mat, competing = rules_of(ledger), mats_of(ledger)[id], is_competitive(ledger)
    adviser = adviser_for(ledger, id, tables)
    ranked = adviser.ranked(mat)
    highest = ranked[0].win if ranked else adviser.win(mat)
    win = estimated_win(ledger, id, tables) if competing else highest

    def rated(advice: Advice) -> Rated:
        found = replace(
            _rated(ledger, rules, mat, advice), cost=round(highest - advice.win, DIGITS)
        )
        if len(ledger.players) > 1:
            command = hers(ledger, id, found.move.command)
            found = replace(found, move=replace(found.move, command=command))
        return found

    moves = list(map(rated, ranked))
    best = moves[0].move.command if moves else None
    result = Advised(win=win, player=id, choices=moves, next=best)
    if best is None:
        review = Hints([Step("Review her choices", "mizuage review")], labelled=False)
        return View(
            result, [finished_line(rules, mat), *([] if ledger.players.keys() - {id} else [review])]
        )
    report: list[Block] = [_chance_line(ledger, id, win)]
    if top == 0:
        return View(result, report)
    if mat.due in ("reroll", "choose"):
        report.append(Line(f"Her dice: {said(mat.dice)}."))
    if mat.due != "roll":
        rows = [
            [
                _figure(ledger, each.win),
                _points(highest - each.win),
                _said(mat, each),
            ]
            for each in ranked[:top]
        ]
        report.append(Grid(["Out of 100" if competing else "Win", "Behind best", "Move"], rows))
    return View(result, [*report, Hints([best], labelled=False)])


def _chance_line(ledger: Ledger, id: str, win: float) -> Line:
    name, chance = name_of(ledger, id), Span(percent(win), "strong")
    if is_cooperative(ledger):
        return Line([f"With no further trade, {name} meets the goal with chance ", chance, "."])
    if is_competitive(ledger):
        estimate = Span(f"{win:.0%}", "strong")
        return Line([f"{name} wins about ", estimate, " of the time, if everyone plays well."])
    return Line(["Best play wins ", chance, " from here."])


def review_view(ledger: Ledger, decisions: Sequence[Decision], every: bool) -> View[Review]:
    cost = round(sum(decision.cost for decision in decisions), DIGITS)
    slips = sum(decision.cost > 0 for decision in decisions)
    reviewed = [
        Reviewed(
            entry=each.entry,
            age=each.mat.age,
            dice=named(each.mat.dice),
            played=_rated(ledger, each.rules, each.mat, each.played),
            best=_rated(ledger, each.rules, each.mat, each.best),
            cost=each.cost,
        )
        for each in decisions
    ]
    result = Review(outcome=verdict(ledger).outcome, cost=cost, mistakes=slips, decisions=reviewed)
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
            dice = "" if each.mat.dice == NO_DICE else f" on {said(each.mat.dice)}"
            lost = f"lost {_points(each.cost)} points" if each.cost else "lost nothing"
            lines = [f"{lost}{dice}"]
            for label, advice in [("played", each.played), ("best  ", each.best)][
                : 1 + bool(each.cost)
            ]:
                lines.append(f"{label} {_figure(ledger, advice.win):>7}  {_said(each.mat, advice)}")
            rows.append((f"#{each.entry}, age {each.mat.age}", "\n".join(lines)))
    report.append(Fields(rows))
    return View(result, [*report, *views.verdict_lines(ledger)])


def costliest_view(ledger: Ledger, decisions: Sequence[Decision], top: int) -> View[Review]:
    """The same result as `review_view`, with a report that is short enough to end a game on."""
    result = review_view(ledger, decisions, every=False).result
    worst = sorted((each for each in decisions if each.cost), key=lambda each: -each.cost)[:top]
    if not worst:
        return View(result, [Line("None of her choices could have been bettered.")])
    what = "her rough chance in 100" if is_competitive(ledger) else "her chance"
    rows: list[tuple[str, Text]] = [
        (
            f"Age {each.mat.age}",
            ("" if each.mat.due == "ceremony" else f"With {said(each.mat.dice)}, she chose: ")
            + f"{_said(each.mat, each.played)}.\nBetter: {_said(each.mat, each.best)}. "
            + f"That took {what} from {_figure(ledger, each.best.win)} to "
            + f"{_figure(ledger, each.played.win)}.",
        )
        for each in worst
    ]
    count = f"{len(decisions) - result.mistakes} of {plural(len(decisions), 'choice')}"
    return View(
        result, [Line(Span(f"{count} were the best. The costliest:", "strong")), Fields(rows)]
    )
