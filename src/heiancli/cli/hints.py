"""Rules suggest the next command without knowing the file. This adds it, ready to paste."""

from shlex import quote
from typing import Any

from heiancli.core.report import Span, View


def with_campaign(view: View, path: str, in_report: bool) -> View:
    """Adds `-c FILE` to each command in the report, or else to the result's `next`."""

    def complete(command: str) -> str:
        words = command.split()
        needs_file = words[:1] == ["heian"] and words[1:2] not in (["new"], ["rules"])
        return f"{command} -c {quote(path)}" if needs_file and "-c" not in words else command

    def visit(part: Any) -> Any:
        if isinstance(part, Span):
            return Span(complete(part.text), part.tone) if part.tone == "command" else part
        if hasattr(part, "_make"):
            return part._make(map(visit, part))
        return type(part)(map(visit, part)) if isinstance(part, list | tuple) else part

    if in_report:
        return View(view.result, visit(view.report))
    if isinstance(command := view.result.get("next"), str):
        return View({**view.result, "next": complete(command)}, view.report)
    return view
