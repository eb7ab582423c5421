"""Roll dice, in any notation from 3d6 to {2d6,1d12}kh1."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated, Any

from typer import Argument, Option

from heiancli.chance.dice import formatter
from heiancli.chance.dice.judge import check_times, journaled_rolls, rolls, totals
from heiancli.chance.dice.parser import parse
from heiancli.chance.dice.roller import Roll
from heiancli.chance.source import Source
from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.core.move import Outcome, Table
from heiancli.core.report import View

_LINES_A_WRITE = 100


@command(
    "roll",
    (MOVE | DICE) - {"force"},
    "heian roll 4d6kh3 --times 6",
    "heian roll '1d20+5 # attack; 2d6!+3 [fire]'",
)
def roll(
    call: Call,
    words: Annotated[
        list[str], Argument(metavar="EXPR...", help="Joined into one roll; ';' parts several.")
    ],
    times: Annotated[int, Option(metavar="N", help="Roll it this many times.")] = 1,
    secret: Annotated[
        bool, Option("--secret", help="With -c: keep it out of the players' log.")
    ] = False,
) -> None:
    """Roll dice, and show what happened to each. Journaled only with -c.

    \b
    Dice         3d6  d20  d%  4dF
    Arithmetic   + - * / ( )        / rounds down
    Keep, drop   kh3 kl3 dh1 dl1    k3 is kh3
    Explode      ! x x>=5 !!        !! adds into one die
    Reroll       rr1 ro<3           until it stops; once
    Clamp        min2 max5
    Count        cs>=5 t5           comes last
    Sets         {2d6,1d12}kh1
    Words        [label]  # comment
    """
    text = " ".join(words)
    expressions = parse(text)
    check_times(times)
    if call.names_campaign:
        _journal(call, text, times, secret)
        return
    if call.rolled is not None:
        # A wrong count of real dice must be refused before the first total is printed.
        trial = Source(rolled=call.rolled, keep=False)
        for _ in rolls(expressions, times, trial):
            pass
        trial.finish()
    made = rolls(expressions, times, call.chance(keep=False))
    call.show_all(_views(call, list(made) if times == 1 else made))


def _views(call: Call, made: Iterable[Roll]) -> Iterator[View]:
    """Only the form that will be printed is built, which is most of the cost of --times."""
    if call.wants_report:
        lines = map(formatter.line, made)
        while some := list(islice(lines, _LINES_A_WRITE)):
            yield View({}, some)
    elif call.field == "total":
        yield from (View({"total": each.total}, ()) for each in made)
    else:
        yield from (View(formatter.data(each), ()) for each in made)


def _journal(call: Call, text: str, times: int, secret: bool) -> None:
    """One entry holds the whole call, so that one `undo` takes it back."""
    made: list[Roll] = []

    def move(state: Any, table: Table) -> Outcome[Any]:
        made.extend(journaled_rolls(parse(text), times, table.chance))
        given = {"expression": text} | ({"times": times} if times > 1 else {})
        shown = ", ".join(str(each.total) for each in made[:10]) + ", .." * (len(made) > 10)
        summary = f"Rolled {' '.join(text.split())}: {shown}."
        return Outcome(state, "roll", summary, given, totals(made), secret=secret)

    with call.session(write=True) as session:
        played = call.play(session, move)
        outcomes = (
            played.outcome._replace(result=formatter.data(each), report=[formatter.line(each)])
            for each in made
        )
        call.save(session, [call.view_of(played._replace(outcome=each)) for each in outcomes])
