from heiancli.chance.budget import Budget, product_steps
from heiancli.chance.dice.odds import distribution
from heiancli.chance.figures import Figures, ratio
from heiancli.chance.summary import Summary
from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.cli.commands._totals import Question, headline, show_totals
from heiancli.cli.commands.odds._shared import Exact
from heiancli.core.report import Line, Span, View


@command(
    "odds roll",
    READ,
    "heian odds roll 4d6kh3 --at-least 15",
    "heian odds roll 2d6 1d12 '1d8!+2'",
)
def roll(call: Call, question: Question, exact: Exact = False) -> None:
    """The exact chance of each total of a dice expression, or of several side by side."""
    figures, band = Figures(exact), question.band
    budget = Budget("Estimate them with 'heian simulate roll' and the same expression.")
    answers, notes = [], []
    for expression in question.expressions():
        totals = distribution(expression, budget)
        # Writing each total out is work too, and lowest terms are far more.
        size = product_steps(totals.bits, totals.bits if exact else 0)
        budget.spend(len(totals) * (40 + size * (8 if exact else 4)))
        summary = Summary(expression.text, totals)
        result, chance = {"cut_off": summary.cut_off}, ""
        if band is not None:
            result["chance"] = summary.chance(band)
            chance = figures.chance(result["chance"])
        report = headline(summary, figures.amount(summary.mean), band, chance)
        answers.append((summary, View(figures.data(result), report)))
        if summary.cut_off:
            lost = ratio(summary.cut_off) if exact else f"{float(summary.cut_off):.1e}"
            text = f"{expression.text} can explode without end: a chance of {lost} was cut off."
            notes.append(Line(Span(text, "faint")))
    show_totals(call, answers, figures, notes)
