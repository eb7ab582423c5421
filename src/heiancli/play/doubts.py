"""Asks what a doubtful line meant. Nobody is there to ask in a pipe, so the line is refused."""

from collections.abc import Sequence

from heiancli.core.errors import WrongCall
from heiancli.core.prompter import Doubt, Reply, TypedLine
from heiancli.play.console import Console
from heiancli.play.readings import Guess, Reading, Short
from heiancli.play.secret_story import as_story

_MOST_UNDONE_UNASKED = 3


def settle_guess(console: Console, guess: Guess, story: TypedLine | None) -> Reading | None:
    """What to do in place of the line, if anything. `story` is the line, if it may be story."""
    if not console.interactive:
        console.say_error(f"To {guess.offer}, type {guess.how}.")
    elif (agreed := console.confirm(f"Do you want to {guess.offer}?")) is not False:
        return guess.reading if agreed else _dropped(console)
    return keep_as_story(console, story) if story else _dropped(console)


def reworded(console: Console, doubt: Doubt) -> str | None:
    """Asks about each meaning of an unclear word, and gives the line with the one agreed to.

    Raises WrongCall if the user goes on to another line instead.
    """
    for question, line in doubt.rewordings if console.interactive else ():
        if (agreed := console.confirm(question)) is None:
            raise WrongCall("Nothing was saved. The up arrow brings the line back.")
        if agreed:
            return line
    return None


def may_go_on(console: Console, words: Sequence[str], discarded: str) -> bool:
    """Asks before a call that throws something away, or that takes back many moves."""
    count = words[1] if words[0] == "undo" and words[1:] else ""
    if discarded and not console.interactive:
        raise WrongCall(f"That would replace {discarded}. Finish it, or type `abandon` first.")
    if discarded:
        question = f"Replace {discarded}?"
    elif console.interactive and count.isdecimal() and int(count[:9]) > _MOST_UNDONE_UNASKED:
        console.say_faintly(f"To take out only entry {count}, type `undo entry {count}`.")
        question = f"Take back the last {count} moves?"
    else:
        return True
    return bool(console.confirm(question) or _dropped(console))


def overruled(console: Console, refused: Short, reason: str) -> Short | None:
    console.say_error(reason)
    agreed = console.confirm("Overrule that, and make the move?")
    return refused._replace(more_words=[*refused.more_words, "--force"]) if agreed else None


def keep_as_story(console: Console, line: TypedLine) -> Reply | None:
    if not console.interactive:
        console.say_faintly('Nothing was saved. If the line is story, begin it with ".')
        return None
    return as_story(line.typed) if console.confirm("Keep the line as story?") else _dropped(console)


def _dropped(console: Console) -> Reply | None:
    recall = " The up arrow brings the line back." if console.interactive else ""
    console.say_faintly(f"Nothing was saved.{recall}")
    return None
