"""Join two branches of a campaign, as a git merge driver."""

from typing import Annotated, Literal

from typer import Argument, Option

from heiancli.campaign import storage
from heiancli.campaign.loader import load
from heiancli.campaign.merge import merge as merged
from heiancli.cli.call import Call
from heiancli.cli.command import OUTPUT, command
from heiancli.core.errors import InvalidCampaign
from heiancli.core.names import plural
from heiancli.core.report import Items, Line, View
from heiancli.games import load_game


@command(
    "merge",
    OUTPUT | {"dry_run"},
    "heian merge base.yaml ours.yaml theirs.yaml",
    "heian merge base.yaml ours.yaml theirs.yaml --prefer theirs",
)
def merge(
    call: Call,
    base: Annotated[str, Argument(metavar="BASE", help="The file before the branches parted.")],
    ours: Annotated[str, Argument(metavar="OURS", help="Our branch. The result is written here.")],
    theirs: Annotated[str, Argument(metavar="THEIRS", help="The other branch.")],
    prefer: Annotated[
        Literal["ours", "theirs"] | None,
        Option(metavar="ours|theirs", help="Settle each conflict for this side."),
    ] = None,
) -> None:
    """Replay the other branch's moves on ours: tallies add up, and both journals are kept."""
    # Git hands over temporary files, beside which a sidecar would be litter.
    file = None if call.dry_run else storage.LockedFile(ours, ".merge_file_" not in ours)
    try:
        sides = [load(path, storage.read(path), load_game) for path in (base, ours, theirs)]
        content, conflicts, replayed = merged(sides[0], sides[1], sides[2], prefer)
        if content is None:
            remedy = "Edit a branch" if prefer else "Settle with --prefer ours or --prefer theirs"
            lines = [
                f"The branches have {plural(len(conflicts), 'conflict')}, so ours is as it was.",
                *(f"- {conflict.message}" for conflict in conflicts),
                f"{remedy}, or undo a move on one side, and merge again.",
            ]
            raise InvalidCampaign("\n".join(lines), "merge-conflict")
        settled = [conflict.message for conflict in conflicts]
        summary = (
            f"{'Would merge' if call.dry_run else 'Merged'} {plural(replayed, 'move')} of theirs."
        )
        if settled:
            summary += f" Settled for {prefer}:"
        result = {"replayed": replayed, "settled": settled, "dry_run": call.dry_run}
        view = View(result, [Line(summary), Items(settled)])
        call.answer(view)  # A wrong --field is refused before the save.
        if file is not None:
            file.replace(content)
    finally:
        if file is not None:
            file.release()
    call.show(view)
