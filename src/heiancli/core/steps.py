"""What can be done next, as data. Only `commandkit` turns any of it into shell text."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from heiancli.core.record import EMPTY

# The value of an option. True gives a bare switch, a tuple gives the option once for each item, and
# None or False leaves the option out.
Value: TypeAlias = str | int | bool | tuple[str, ...] | None


class Choice(NamedTuple):
    value: str
    # What people read. It uses names, never ids, and may say what choosing it does.
    label: str
    # A short name, to show it as the default when the label is long.
    name: str = ""
    # Among several picks, at most one may have the same value here. It is a noun, like "Aspect".
    one_of: str = ""


class Ask(NamedTuple):
    """A question that is asked before a step is taken.

    It may be shown at a terminal or on a page, so its wording never mentions a key such as Enter.
    """

    name: str
    question: str
    kind: Literal["text", "number", "choice"] = "text"
    required: bool = True
    # The option that takes the answer, without its dashes. If None, the answer is an argument.
    option: str | None = None
    min: int | None = None
    max: int | None = None
    choices: Sequence[Choice] = ()
    # How many choices the user must pick, or 0 for "one or more". The answer joins them with
    # commas.
    picks: int = 1
    # The answer if none is given. It must not spend anything or pick a target.
    default: str | int | None = None
    # An example of a valid answer, for text that must follow a pattern.
    example: str = ""
    # The answer isn't shown while it is typed, as for a secret wager.
    hidden: bool = False
    # The answer is a few words, so a sentence is more likely meant for the next question.
    brief: bool = False
    # Text of several lines, like a poem.
    lines: bool = False
    # Each word of the answer is an argument of its own, like the claims of a risk.
    words: bool = False
    # The step to run if the user types `?` instead of an answer.
    help: "Step | None" = None
    # A regular expression that the whole answer must match.
    pattern: str = ""
    # The answer is what real dice showed. Without one, the tool rolls.
    dice: bool = False
    # What happens if an optional question gets no answer, such as "drawn by lot".
    if_skipped: str = ""
    # With `lines`, the text is complete once it has this many.
    line_count: int | None = None
    # A sentence or two for newcomers, shown the first time that the question is asked.
    teach: str = ""
    # Numbers that are allowed but unwise, each with a few words that a page shows beside it.
    cautions: Sequence[tuple[int, str]] = ()

    @property
    def wants_story(self) -> bool:
        """Whether the answer is the user's own words, with no form to follow."""
        has_form = self.example or self.pattern or self.words or self.dice
        return self.kind == "text" and not has_form

    @property
    def only_answer(self) -> str | None:
        """The answer to a question that has only one choice, and so needn't be asked."""
        one = self.required and len(self.choices) == self.picks == 1
        return self.choices[0].value if one else None


class Step(NamedTuple):
    """A command that the user could run next. If a game lists it as open, it must succeed."""

    label: str
    # Such as "spend fact".
    command: str
    arguments: Sequence[str | int] = ()
    # The options, by their names without dashes: {"hold_back": True} gives --hold-back.
    options: Mapping[str, Value] = EMPTY
    who: str | None = None
    due: bool = False
    asks: Sequence[Ask] = ()
    # If this is the first open step, the prompt asks its questions at once and shows no menu.
    direct: bool = False
    # A letter that the user can press at the prompt to take this step.
    key: str = ""
    # It spends something scarce or picks a target, so Enter never takes it.
    deliberate: bool = False
    # Steps with the same group share one line of a menu, which has this as its label.
    group: str = ""
    # The computer's own move. If this is the first open step, the prompt takes it without asking.
    automatic: bool = False
    # A sentence or two for newcomers, shown the first time that the step is on top or is taken.
    teach: str = ""
    # Only needed if its arguments or options change while it stays the same step to a user.
    id: str = ""
    # It is best taken before the player's due step, so a page shows it above that step.
    prepares: bool = False
    # It is no part of what the table is playing now, so a page folds it away under this label.
    put_away: str = ""
    # Other words by which people ask for it, beside those of its label.
    called: str = ""

    @property
    def identity(self) -> str:
        """A key that tells this step from the others, and doesn't change while it is open."""
        options = {name: value for name, value in self.options.items() if value is not None}
        asks = [ask.name for ask in self.asks if ask.required]
        return self.id or repr((self.command, list(self.arguments), options, asks))

    @property
    def ready(self) -> bool:
        """Whether the step can run without any question being answered."""
        return not any(ask.required for ask in self.asks)


class Option(NamedTuple):
    """Advice to make the same call again with one more option: "LABEL with --NAME VALUE"."""

    label: str
    name: str
    value: str | int | None = None


Remedy: TypeAlias = Step | Option


def remedies(given: Remedy | Sequence[Remedy] | None) -> tuple[Remedy, ...]:
    return (given,) if isinstance(given, Step | Option) else tuple(given or ())


def choices_of(labels: Mapping[str, str]) -> list[Choice]:
    return [Choice(value, label) for value, label in labels.items()]


def due_first(steps: Sequence[Step]) -> list[Step]:
    return sorted(steps, key=lambda step: not step.due)


UNDO = Step("Take back a move", "undo")
STATUS = Step("See where the game stands", "status")
CHECK = Step("See what is wrong with the file", "check")
