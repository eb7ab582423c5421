from collections.abc import Iterator
from typing import Annotated, Any

from typer import Argument, Option

from heiancli.campaign.moves.set_field import SET_FIELD, FieldSet, SetField, sheet_path
from heiancli.campaign.session import Session, added_faults
from heiancli.campaign.values import field_path
from heiancli.commandkit.command import command
from heiancli.commandkit.fields import paths, values
from heiancli.commandkit.options import MOVE
from heiancli.commandkit.runner import Made, Runner
from heiancli.core.changes import value_at
from heiancli.core.errors import CallWarning, WrongCall
from heiancli.core.parameters import SHEET, Completer, Input, LineSoFar
from heiancli.core.parts import display
from heiancli.core.report import Line, Span


def _fields(typed: LineSoFar) -> Iterator[str]:
    if (session := typed.session) is not None:
        yield from paths(session.loaded.shape.at(sheet_path(session.state, typed.arguments[0])))


def _values(typed: LineSoFar) -> Iterator[str]:
    if (session := typed.session) is not None:
        owner, data = sheet_path(session.state, typed.arguments[0]), session.data
        sheet = session.loaded.shape.at(owner)
        path = field_path(sheet, value_at(data, owner), typed.arguments[1], data)
        yield from values(sheet.at(path), typed)


@command(
    "sheet set",
    MOVE,
    "heian sheet set sumi coins -8 -c geisha.yaml",
    "heian sheet set oda koku --add 2 -c clan.yaml",
    "heian sheet set hayate injuries 1,2 -c clan.yaml",
    "heian sheet set . title 'The Plum Years' -c court.yaml",
)
def set_field(
    run: Runner,
    who: Annotated[
        str, Argument(metavar="ID", help="An id or a name, or . for the campaign."), SHEET
    ],
    field_name: Annotated[
        str,
        Argument(metavar="FIELD", help="A key such as coins, music or virtues.beauty."),
        Completer(_fields),
    ],
    value: Annotated[
        str | None,
        Argument(metavar="VALUE", help="A list is a,b and a map is a=1,b=2."),
        Completer(_values),
        Input("", text=True),
    ] = None,
    add: Annotated[
        int | None, Option(metavar="N", help="Change a number by N instead. N may be negative.")
    ] = None,
    unset: Annotated[bool, Option("--unset", help="Remove the field instead.")] = False,
) -> Made[FieldSet]:
    """Set one field of a sheet."""
    if [value is not None, add is not None, unset].count(True) != 1:
        raise WrongCall("Give one of a value, --add N and --unset, as in: sheet set sumi coins 3")
    session = run.open(write=True)
    before = session.data
    played = run.play(session, SET_FIELD(SetField(who, field_name, value, add)))
    warnings = _new_warnings(session, before)
    if run.options.wants_report and not run.options.silent:
        lines = display([Line(Span(text, "faint")) for text in warnings], known_to="narrator")
        outcome = played.outcome._replace(parts=[*played.outcome.parts, lines])
        played = played._replace(outcome=outcome)
    elif not run.options.has_audience:
        # There is no report to hold them, so they go to standard error.
        run.warnings += map(CallWarning, warnings)
    return run.made(played)


def _new_warnings(session: Session[Any], before: dict[str, Any]) -> list[str]:
    return [
        f"`check` now warns: {fault.message} {fault.fix}"
        for rule, fault in added_faults(session.loaded, session.data, before, warnings=True)
        if rule.severity == "warning"
    ]
