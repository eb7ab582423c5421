"""What a new risk keeps of the waiting one that it replaces."""

from itertools import pairwise

from heiancli.core.prompter import Maybe, ShortForm, step_in, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.shorthand import people_called
from heiancli.games.blood_and_honor.risks.staging import people_in


def with_the_waiting_stake(world: World, found: ShortForm | None) -> ShortForm | None:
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
