"""What a line at the prompt may mean."""

import shlex
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from heiancli.commandkit.shell_text import argv
from heiancli.core.prompter import Doubt, Maybe, Remark, Reply, Several, with_options
from heiancli.core.steps import Step

Key: TypeAlias = Literal["enter", "quit", "help", "more", "undo", "cancel", "tale", "recap"]

KEY_WORDS: dict[str, Key] = {
    "": "enter",
    "q": "quit",
    "quit": "quit",
    "exit": "quit",
    "?": "help",
    "help": "help",
    "more": "more",
    "menu": "more",
    "undo": "undo",
    "cancel": "cancel",
}


class Press(NamedTuple):
    """One of the prompt's own keys."""

    key: Key


class Pick(NamedTuple):
    """An open step, by its number or letter."""

    step: Step


class Call(NamedTuple):
    words: Sequence[str]


class Short(NamedTuple):
    """A short form, with any options that were typed after it."""

    step: Step
    more_words: Sequence[str]


class Search(NamedTuple):
    """The open steps whose labels hold the line's words."""

    steps: Sequence[Step]
    # The line is the one step's own verb and object, as `end scene` is, and it spends nothing.
    sure: bool = False


class Toggle(NamedTuple):
    """Keys that hold or release pieces on a board."""

    keys: str


class Guess(NamedTuple):
    """What a line probably asks for. The prompt offers it, and does it only on a yes."""

    reading: "Reading"
    # Such as "undo", to follow "Do you want to". In an offer to undo, {} stands for what is undone.
    offer: str
    # What to type for it.
    how: str
    # What the line may mean instead.
    others: "Sequence[Guess]" = ()


class TwoThings(NamedTuple):
    """A line that begins with a move, and goes on to something else."""

    first: "Reading"
    rest: str


# A Reply answers the open question. At the `>` line, it is narration.
Reading: TypeAlias = (
    Press
    | Pick
    | Call
    | Short
    | Search
    | Toggle
    | Reply
    | Several
    | Doubt
    | Guess
    | Remark
    | TwoThings
)


def guess_of(maybe: Maybe, options: Sequence[str] = ()) -> Guess:
    """`options` were typed after the line."""
    how = maybe.how or f"`{shlex.join(argv(maybe.step))}`"
    reading: Reading = Short(maybe.step, options)
    if maybe.then.steps:
        steps = [maybe.step, *maybe.then.steps]
        is_secret = "--secret" in options
        steps = [with_options(step, secret=True) if is_secret else step for step in steps]
        reading = maybe.then._replace(steps=steps)
    others = [guess_of(each, options) for each in maybe.others]
    if maybe.rest:
        offer = f"{maybe.offer}, and then read '{maybe.rest}'"
        return Guess(TwoThings(reading, maybe.rest), offer, how, others)
    reading = TwoThings(reading, maybe.second_line) if maybe.second_line else reading
    return Guess(reading, maybe.offer, how, others)


def step_in(reading: Reading | None) -> Step | None:
    """The first step that a short form takes or offers."""
    reading = reading.reading if isinstance(reading, Guess) else reading
    if isinstance(reading, Several):
        return reading.steps[0]
    return reading.step if isinstance(reading, Short) else None
