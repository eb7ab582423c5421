from typing import Annotated, Any

from typer import Argument, Option

from heiancli.campaign.session import Session
from heiancli.campaign.values import read_fields
from heiancli.cli.call import Call
from heiancli.cli.command import DICE, MOVE, command
from heiancli.core.errors import WrongCall
from heiancli.core.game import Newcomer
from heiancli.core.move import Outcome, Table
from heiancli.core.names import fold, slug
from heiancli.core.report import Fields, Line, View
from heiancli.core.shapes import shape_of


@command(
    "sheet add",
    MOVE | DICE,
    "heian sheet add --fields -c clan.yaml",
    "heian sheet add Kenshin --clan hashiba --giri yojimbo --random -c clan.yaml",
    "heian sheet add Sakura --art painting --destiny masterwork -c court.yaml",
    open_options=True,
)
def add(
    call: Call,
    words: Annotated[
        list[str] | None,
        Argument(metavar="NAME [--FIELD VALUE]", help="The name, then any of the game's fields."),
    ] = None,
    id: Annotated[
        str | None, Option("--id", metavar="ID", help="The key in the file. Default: the name.")
    ] = None,
    random: Annotated[bool, Option("--random", help="Leave to chance what isn't given.")] = False,
    fields: Annotated[bool, Option("--fields", help="List this game's fields instead.")] = False,
) -> None:
    """Add a samurai, a lady of the court or a geisha.

    --fields lists what the campaign's game takes. FIELD=VALUE does as well as --FIELD VALUE.
    """
    with call.session(write=not fields) as session:
        shape = shape_of(session.game.newcomer)
        if fields:
            about = {name: field.spec.about for name, field in shape.fields.items()}
            rows = [(f"--{name.replace('_', '-')}", text) for name, text in about.items()]
            call.show(View({"fields": about}, [Fields(rows) if rows else Line("Only a name.")]))
            return
        name, pairs = _split(words or [])
        # With a name as a field, the bare word is the id.
        named = [pair.partition("=")[2] for pair in pairs if pair.startswith("name=")]
        id, name = id or slug(name or "".join(named[-1:])), named[-1] if named else name
        data = read_fields(shape, [p for p in pairs if not p.startswith("name=")], session.data)
        _check_id(session, id, random)
        newcomer = Newcomer(id, name or id, shape.decode(data), random)

        def join(state: Any, table: Table) -> Outcome[Any]:
            return session.game.add(state, newcomer, table)

        call.save(session, [call.view_of(call.play(session, join))])


def _split(words: list[str]) -> tuple[str, list[str]]:
    """The name, and each field as FIELD=VALUE. An option with no value is true."""
    names: list[str] = []
    pairs: list[str] = []
    rest = list(words)
    while rest:
        word = rest.pop(0)
        if "=" in word:
            pairs.append(word.removeprefix("--"))
        elif word.startswith("--"):
            valued = rest and not rest[0].startswith("--")
            pairs.append(f"{word[2:]}={rest.pop(0) if valued else 'true'}")
        else:
            names.append(word)
    return " ".join(names), pairs


def _check_id(session: Session[Any], id: str, random: bool) -> None:
    if not id and not random:
        raise WrongCall("Give a name, as in 'heian sheet add Sumi', or --random.")
    for taken in getattr(session.state, session.game.rosters[0]):
        if fold(taken) == fold(id):
            raise WrongCall(
                f"'{taken}' is in the campaign already. Give another --id, or use 'sheet set'.",
                "duplicate-id",
            )
