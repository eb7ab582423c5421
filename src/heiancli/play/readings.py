"""What a line at the prompt may mean."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from heiancli.core.prompter import Doubt, Remark, Reply, Several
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


# A Reply answers the open question. At the `>` line, it is narration.
Reading: TypeAlias = (
    Press | Pick | Call | Short | Search | Toggle | Reply | Several | Doubt | Guess | Remark
)
