from collections.abc import Callable
from functools import partial
from typing import Annotated

from typer import Option

from heiancli.chance.source import Source
from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, SEED, command
from heiancli.cli.commands.mizuage._cache import open_tables
from heiancli.core.errors import WrongCall
from heiancli.core.move import Chance
from heiancli.core.names import choose
from heiancli.core.report import Fields, View
from heiancli.games.mizuage import moves, telling
from heiancli.games.mizuage.game import GAME
from heiancli.games.mizuage.ledger import mats_of, on_turn, rules_of, soloist
from heiancli.games.mizuage.model import Ledger
from heiancli.games.mizuage.policies import POLICIES, SIMPLE
from heiancli.games.mizuage.rules import Action, Mat
from heiancli.games.mizuage.solver.advice import Adviser


@command(
    "mizuage auto",
    (MOVE | SEED) - {"force"},
    "heian mizuage auto -c game.yaml",
    "heian mizuage auto --policy greedy --until 16 -c game.yaml",
)
def auto(
    call: Call,
    policy: Annotated[
        str, Option(metavar="|".join(POLICIES), help="How the choices are made.")
    ] = "best",
    until: Annotated[
        int | None, Option(metavar="AGE", help="Stop on reaching this age. Default: the end.")
    ] = None,
) -> None:
    """Play on by a policy, with every move in the journal."""
    policy = choose(policy, POLICIES, "policy")
    with call.session(GAME, write=True) as session:
        moves.mover(session.state, None)
        decide, entries = _decider(session.state, policy), []
        while waiting := on_turn(mats := mats_of(session.state)):
            if until is not None and mats[waiting[0]].age >= until:
                break
            # The policy's own luck is kept apart, so that an entry's draws are only its dice.
            seed = session.chance(call.seed, blind=call.dry_run).seed
            whim = Source(seed and f"{seed}:policy", session.next_number, keep=False)
            move = partial(moves.next_by, partial(decide, chance=whim))
            entries.append(call.play(session, move).entry)
            call.note = None
        if not entries:
            raise WrongCall(f"The game has reached age {until} already. Give a later --until.")
        shown, report = telling.position(session.state, entries[-1]["given"]["who"])
        years = [entry for entry in entries if "gained" in entry["result"]]
        result = {
            "policy": policy,
            "moves": [{key: entry[key] for key in ("n", "move", "summary")} for entry in entries],
            **shown,
            "dry_run": call.dry_run,
        }
        story = Fields([(entry["when"], entry["summary"]) for entry in years])
        call.save(session, [View(result, [story, *report])])


def _decider(ledger: Ledger, policy: str) -> Callable[..., Action]:
    rules = rules_of(ledger)
    if policy in SIMPLE:
        return partial(SIMPLE[policy], rules)
    soloist(ledger, "Use --policy greedy or random.")
    adviser = Adviser(rules, open_tables())

    def best(mat: Mat, chance: Chance) -> Action:
        return adviser.ranked(mat)[0].action

    return best
