"""Options that several of the game's commands take."""

from typing import Annotated

from typer import Option

Who = Annotated[
    str | None,
    Option("--player", "-p", metavar="WHO", help="Whose move it is, if that isn't plain."),
]
Train = Annotated[
    str | None, Option("--train", metavar="SKILL", help="The skill to train, or none.")
]
Using = Annotated[
    str | None,
    Option(
        "--using",
        metavar="3|4|5|mixed",
        help="The set: so many alike, or one of each. Default: the best.",
    ),
]
Carry = Annotated[
    str | None, Option("--carry", metavar="FACES", help="Dice to keep for the next year.")
]
