"""What a game may add to the prompt: short forms, narration and a board.

To add any of these, a game has a module `prompter` that holds PROMPTER, an instance of a subclass
of `Prompter`. Every method is given the state as the audience knows it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from heiancli.core.board import Board
from heiancli.core.manifest import manifests
from heiancli.core.memo import memo
from heiancli.core.record import EMPTY
from heiancli.core.report import Report
from heiancli.core.steps import Ask, Step, Value

S = TypeVar("S")
# A regular expression for one of the words with which people begin a correction.
OOPS = r"(?:no|sorry|actually|wait|oh|oops|hang on|hold on)"
# A terminal asks before it takes back more moves than this at once.
MOST_UNDONE_UNASKED = 3


class Question(NamedTuple):
    """The question that is waiting for an answer, and the step that it belongs to."""

    step: Step
    ask: Ask


class TypedLine(NamedTuple):
    """A line typed at the prompt."""

    # Exactly as it was typed. Story is taken from here.
    typed: str
    # The same with plain spaces, digits and punctuation. It has the same length as `typed`,
    # so a position found in one is right for the other.
    plain: str
    # None at the `>` line, and for a line that began with a slash.
    question: Question | None = None
    # The id of the person who typed it, under --seat.
    seat: str | None = None
    # It has no capital, and this user's story has. Its words are then for the tool alone.
    is_order: bool = False
    # The journal's entries as the audience knows them, the newest first.
    latest_first: Callable[[], Iterable[Mapping[str, Any]]] = tuple
    # A person typed it. A script's whole short form means what the manual says, with no offer.
    by_hand: bool = False

    def spliced(self, start: int, end: int, text: str = "") -> "TypedLine":
        """The line with `text` in place of a part of it."""
        typed, plain = (each[:start] + text + each[end:] for each in (self.typed, self.plain))
        return self._replace(typed=typed, plain=plain)


class Doubt(NamedTuple):
    """A line that began like a short form but didn't parse. The prompt asks if it is story."""

    reason: str
    # If one word has several meanings: a question for each, and the line to read on a yes.
    rewordings: Sequence[tuple[str, str]] = ()
    # The reason says only that the line sounds like a move, and names no fault in it.
    is_hunch: bool = False


class Reply(NamedTuple):
    """A short form that answers the open question, such as `aoi: The lamp gutters`."""

    text: str
    # Added to the options of the question's step, such as {"by": "aoi"}.
    options: Mapping[str, Value] = EMPTY


class Several(NamedTuple):
    """An answer that takes several steps in place of the question's own, such as two names."""

    steps: Sequence[Step]
    # Each waits until nothing is due from the one before it, as a roll for each player does.
    in_turn: bool = False
    # What to say once all are taken, for steps that are told to be quiet.
    done: str = ""


class Maybe(NamedTuple):
    """A step that a sentence probably asks for. The prompt offers it, and takes it on a yes."""

    step: Step
    # Such as "roll Goro's Courage", to follow "Do you want to".
    offer: str
    # What to type for it, if there is something shorter than the step's own command.
    how: str = ""
    # More steps, which are taken after it.
    then: Several = Several(())
    # What the sentence may mean instead.
    others: "Sequence[Maybe]" = ()
    # The end of the line, if that is another matter. It is read next.
    rest: str = ""
    # A line to read next that the offer speaks of already, for a second step that has questions.
    second_line: str = ""


class Remark(NamedTuple):
    """The answer to a line that needs no move, such as `end the night`."""

    text: str


ShortForm: TypeAlias = Step | Doubt | Reply | Several | Maybe | Remark

_Move = TypeVar("_Move", bound=Step | Maybe)


def step_in(form: object) -> Step | None:
    """The step that a short form takes or offers. None for any other kind of form."""
    step = form.step if isinstance(form, Maybe) else form
    return step if isinstance(step, Step) else None


def with_options(move: _Move, **options: Value) -> _Move:
    """A step, or the offer of one, with more options."""
    if isinstance(move, Maybe):
        others = [with_options(each, **options) for each in move.others]
        return cast(_Move, move._replace(step=with_options(move.step, **options), others=others))
    return cast(_Move, move._replace(options={**move.options, **options}))


def followed_by(offer: Maybe, rest: str) -> Maybe:
    """The offer, with the rest of the line to be read next whichever meaning is chosen."""
    others = [followed_by(each, rest) for each in offer.others]
    return offer._replace(rest=rest, how="a line for each", others=others)


class Prompter(Generic[S]):
    # Examples of the short forms, each with its meaning, for the prompt's help.
    phrases: Sequence[tuple[str, str]] = ()
    # The commands that replace an earlier answer, so that "sorry, make that 2" needs no undo.
    corrections: Sequence[str] = ()
    # The commands that take only a few words, so that a line may go on to something else.
    brief_moves: Sequence[str] = ()
    # The commands which show that the table has moved on, so that no step should wait its turn.
    ends_turns: Sequence[str] = ()
    # The commands that follow a step, and so wait while its questions are open.
    waits: Sequence[str] = ()
    # The commands that only carry on a roll which has been opened.
    within_a_roll: Sequence[str] = ()
    # The commands that roll at once unless they are given --open, which a terminal adds for them.
    asks_before_rolling: Sequence[str] = ()

    def short_form(self, state: S, line: TypedLine) -> ShortForm | None:
        """Reads a line as the game's own shorthand. Returns None if it is ordinary words.

        Return a step only if the line can't be a sentence of story. Raising WrongCall has the same
        effect as returning a Doubt, and so does a step that is then refused. The prompt has already
        taken options such as `--secret` off the end of the line, and adds them to the step.
        """
        return None

    def possible_moves(self, state: S, line: TypedLine) -> Iterable[Maybe]:
        """What a doubtful line may ask for, going by its words alone. The likeliest comes first."""
        return ()

    def lesser_moves(self, state: S, refused: Step) -> Iterable[Maybe]:
        """A refused step with a part left out. The prompt offers the first that the rules allow."""
        return ()

    def corrected(
        self, state: S, line: TypedLine, latest_first: Iterable[Mapping[str, Any]]
    ) -> Maybe | None:
        """Plays the last moves again as a correction asks, such as `that was 11, not 9`."""
        return None

    def narration(self, state: S) -> Step | None:
        """The step for story typed at the `>` line. The story answers its first question."""
        return None

    def is_narration(self, line: TypedLine) -> bool:
        """Whether ordinary words at the `>` line may be story. If not, they search the steps."""
        return True

    def discards(self, state: S, command: str) -> Step | None:
        """The step that throws away whatever unfinished thing is in this command's way.

        Its label names that thing. The prompt asks before it takes the step.
        """
        return None

    def answers_lost(self, before: S, after: S) -> Sequence[Step]:
        """The steps that give again the answers which the last move has wiped out."""
        return ()

    def board(self, state: S, held: frozenset[str], seat: str | None = None) -> Board | None:
        """The board to keep in view, if the game has one. `held` has the held pieces' keys."""
        return None

    def sealed_by(self, state: S, seat: str) -> Report:
        """What the seat has chosen unseen, as a reminder on its own page."""
        return []

    def at_a_glance(self, state: S) -> Report:
        """What every page shows near its top, such as the dice or cards that are in play."""
        return ()

    def left_held(
        self, state: S, entry: Mapping[str, Any], seat: str | None
    ) -> frozenset[str] | None:
        """The keys of the pieces that the newest journal entry left held, or None."""
        return None


@memo
def prompter_of(game: str) -> Prompter[Any]:
    """The PROMPTER of the game with this id, or a default one that adds nothing."""
    module = f"{manifests()[game].package}.prompter"
    return import_module(module).PROMPTER if find_spec(module) else Prompter()
