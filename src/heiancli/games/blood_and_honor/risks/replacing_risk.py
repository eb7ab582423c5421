"""What a new or recounted risk keeps of the waiting one."""

from itertools import pairwise

from heiancli.core.prompter import Maybe, ShortForm, TypedLine, step_in, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.contest import DUELS
from heiancli.games.blood_and_honor.risks.shorthand import people_called
from heiancli.games.blood_and_honor.risks.staging import people_in


def with_the_waiting_stake(
    world: World, line: TypedLine, found: ShortForm | None
) -> ShortForm | None:
    """A risk that replaces a secret one stays secret, if anyone takes part in both.

    For the very same people it keeps the old stake too, unless it has one of its own.
    """
    staged, step = world.staged, step_in(found)
    if not (staged and step and isinstance(found, Step | Maybe)):
        return found
    if step.command not in ("risk", "strike", "duel", "mass-murder"):
        return found
    people, before = _people_of(world, step), {*people_in(staged)}
    if step.command == staged.move and people == before and not step.options.get("stake"):
        found = with_options(found, stake=staged.stake or None)
    # Only `make it public` sets this option to False. Any other line leaves it out.
    is_made_public = step.options.get("secret") is False
    stays_secret = staged.secret and (people == before or people & before) and not is_made_public
    return with_options(found, secret=True) if stays_secret else found


def _people_of(world: World, roll: Step) -> set[str]:
    sides = pairwise(["vs", *map(str, roll.arguments)])
    names = (word for joint, word in sides if joint in ("vs", "with"))
    return {id for name in names for id in people_called(world, name) if id}


def wagers_lost(before: World, after: World) -> list[Step]:
    """A claim has the wagers made again. Those of the sides that claimed nothing can stand.

    A duel's bid can't, since it may now be the other side's to make.
    """
    old, new = before.staged, after.staged
    if not (old and new) or old.kind in DUELS or len(old.sides) != len(new.sides):
        return []
    return [
        Step(
            f"{now.name} wagers as before. `{now.side} wagers N` changes that.",
            "wager",
            [now.side, was.wagers],
        )
        for was, now in zip(old.sides, new.sides, strict=True)
        if was.wagered
        and not now.wagered
        and was.claims == now.claims
        and was.wagers <= now.most_wagers
    ]
