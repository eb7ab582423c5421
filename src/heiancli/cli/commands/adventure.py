"""Begin an adventure; give charms; predict; list facts."""

from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, READ, command
from heiancli.cli.commands._samurai import Text, Who
from heiancli.games.blood_and_honor import facts
from heiancli.games.blood_and_honor.evening import adventure
from heiancli.games.blood_and_honor.game import GAME

By = Annotated[str | None, Option(metavar="WHO", help="Which Onmyōji, if there are several.")]


@command("adventure", MOVE, 'heian adventure --title "The Ferry" -c clan.yaml')
def begin(
    call: Call, title: Annotated[str, Option(metavar="TEXT", help="For the chronicle.")] = ""
) -> None:
    """Begin the next adventure: three a season at most. Charms and predictions lapse."""
    call.move(GAME, lambda world, table: adventure.begin(world, title.strip(), table))


@command("adventure charm", MOVE, "heian adventure charm hayate travel -c clan.yaml")
def charm(
    call: Call,
    who: Who,
    theme: Annotated[str, Argument(metavar="THEME", help="The kind of risk that it helps.")],
    by: By = None,
) -> None:
    """Have the Onmyōji give a charm: a free wager on one kind of risk, claimed with --charm."""
    call.move(GAME, lambda world, table: adventure.charm(world, who, theme, by, table))


@command("adventure predict", MOVE, 'heian adventure predict "Steel in the rain" -c clan.yaml')
def predict(call: Call, text: Text, by: By = None) -> None:
    """Have the Onmyōji predict a risk: dice for those in it, claimed with --prediction."""
    call.move(GAME, lambda world, table: adventure.predict(world, text, by, table))


@command("adventure facts", READ, "heian adventure facts ferry -c clan.yaml")
def list_facts(
    call: Call,
    words: Annotated[
        list[str] | None, Argument(metavar="WORDS", help="List only the facts with these.")
    ] = None,
    last: Annotated[int | None, Option(min=1, metavar="N", help="Only the latest.")] = None,
) -> None:
    """List what wagers, Honor and abilities have made true."""
    call.look(GAME, lambda world: facts.view(world, " ".join(words or []), last))
