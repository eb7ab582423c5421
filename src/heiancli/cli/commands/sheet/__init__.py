"""Add, show, set, list and remove people."""

from typing import Annotated, Any

from typer import Argument, Option

from heiancli.campaign.secrets import without_secrets
from heiancli.campaign.session import Session
from heiancli.core.names import choose

Who = Annotated[str, Argument(metavar="ID", help="An id or a name.")]
Players = Annotated[bool, Option("--players", help="Leave out notes and secrets.")]


def find(session: Session[Any], word: str) -> tuple[str, str]:
    """The roster and the id that a word means. `clans.oda` settles a tie; else people win."""
    rosters = {name: getattr(session.state, name) for name in session.game.rosters}
    prefix, _, rest = word.partition(".")
    if prefix in rosters and rest:
        return prefix, choose(rest, rosters[prefix], "sheet")
    everyone = {id: name for name in reversed(rosters) for id in rosters[name]}
    id = choose(word, {id: rosters[name][id] for id, name in everyone.items()}, "sheet")
    return everyone[id], id


def visible_state(session: Session[Any], players: bool) -> Any:
    if not players:
        return session.state
    shape = session.loaded.shape
    return shape.decode(without_secrets(shape, session.data))
