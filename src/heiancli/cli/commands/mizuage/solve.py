from typing import Annotated

from typer import Option

from heiancli.campaign.values import read_fields
from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.cli.commands.mizuage._cache import open_tables
from heiancli.core.report import Line, Span, View
from heiancli.core.shapes import shape_of
from heiancli.games.mizuage.game import GAME
from heiancli.games.mizuage.ledger import mat_of, solo_rules, soloist
from heiancli.games.mizuage.model import HouseRules
from heiancli.games.mizuage.rules import Mat
from heiancli.games.mizuage.solver.advice import Adviser
from heiancli.games.mizuage.solver.views import finished_line


@command(
    "mizuage solve",
    READ,
    "heian mizuage solve",
    "heian mizuage solve --house-rule rolls=3",
    "heian mizuage solve -c geisha.yaml",
)
def solve(
    call: Call,
    new: Annotated[
        bool, Option("--new", help="Solve a new game under the campaign's house rules.")
    ] = False,
    house_rule: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="Change a ruling. May be repeated.")
    ] = None,
) -> None:
    """Give the exact chance of winning a solo game by best play.

    The game is a new one, or with -c itself, the campaign's from where it stands.
    """
    house, player = HouseRules(), None
    if call.names_campaign or (new and call.has_campaign):
        with call.session(GAME) as session:
            ledger = session.state
        house = ledger.house_rules
        if ledger.players and not new:
            player = ledger.players[soloist(ledger, "--new solves one under its house rules.")]
    shape = shape_of(HouseRules)
    rules = solo_rules(shape.decode(shape.encode(house) | read_fields(shape, house_rule or [], {})))
    mat = mat_of(rules, player) if player else Mat()
    win = Adviser(rules, open_tables()).win(mat)
    where = f"from here, at age {mat.age}," if player else "a new game"
    line = Line([f"Best play wins {where} with chance ", Span(f"{win:.6f}", "strong"), "."])
    report = [line]
    if mat.due == "over":
        report = [finished_line(rules, mat), Line("--new solves a new game under its house rules.")]
    call.show(View({"win": win, "age": mat.age, "house_rules": rules._asdict()}, report))
