"""Asks what a doubtful line meant. Nobody is there to ask in a pipe, so the line is refused."""

from collections.abc import Sequence

from heiancli.core.errors import WrongCall
from heiancli.core.prompter import (
    MOST_UNDONE_UNASKED,
    Doubt,
    Question,
    Reply,
    Several,
    with_options,
)
from heiancli.core.report import Grid, Span, Text
from heiancli.play.console import Console
from heiancli.play.readings import Call, Guess, Reading, Short, step_in

# Digits are no use here, since a wager that was typed ahead would choose a meaning.
_LETTERS = "abcde"


def settle(
    console: Console,
    guesses: Sequence[Guess],
    story: Reading | None,
    less_likely: Sequence[Guess],
    waiting: Question | None,
) -> Reading | None:
    """Asks what a line meant. `story` keeps it as story, and `less_likely` follow a no."""
    if not console.interactive:
        for guess in guesses:
            console.say_error(f"To {guess.offer}, type {guess.how}.")
        remedy = ' If the line is story, begin it with ".' if story else ""
        console.say_faintly(f"Nothing was saved.{remedy}")
        return None
    if (step := step_in(guesses[0]) if guesses else None) and step.options.get("say"):
        console.say_faintly(f"With that move, the story would read: {step.options['say']}")
    elif step and step.options.get("note"):
        console.say_faintly("With that move, your words would be kept as a private note.")
    meanings: dict[str, Reading] = {"s": story} if story else {}
    if first := guesses[0].reading if guesses else story:
        meanings["y"] = first
    if guesses[1:]:
        lettered = dict(zip(_LETTERS, guesses, strict=False))
        meanings |= {letter: guess.reading for letter, guess in lettered.items()}
        offers = {letter: guess.offer for letter, guess in lettered.items()}
        offers |= {"s": story_offer(story, waiting)} if story else {}
        if any(_is_the_answer(guess.reading, story, waiting) for guess in guesses):
            del offers["s"]
        rows: list[list[Text]] = [[Span(f" {key}", "strong"), text] for key, text in offers.items()]
        console.say(Grid(("", ""), rows))
        on_enter = "other meanings" if less_likely else "none"
        question = f"Which did you mean? (a letter or two; Enter for {on_enter}) "
    elif guesses:
        keys = "y, or n for other meanings" if less_likely else "y/n"
        keys += f"{';' if less_likely else ', or'} s for story" * bool(story)
        question = f"Do you want to {guesses[0].offer}? ({keys}) [n] "
    else:
        question = f"Keep the line as story{_its_step(story, waiting)}? (y/n) [n] "
    # A mistyped command is simply typed again. A sentence would be lost, and the line after a
    # key that failed would answer the wrong question.
    is_costly = isinstance(story, Reply) and (story.text[:1].isupper() or not story.text[1:])
    answer = console.letter(question, "".join(meanings), insists=bool(guesses or is_costly))
    if answer == "n" and less_likely:
        return settle(console, less_likely, story, (), waiting)
    chosen = [meanings[letter] for letter in answer or "" if letter in meanings]
    if not chosen[1:]:
        return chosen[0] if chosen else _dropped(console)
    if moves := _one_after_another(chosen):
        return moves
    console.say_faintly("Those can't be taken together. Choose one.")
    return settle(console, guesses, story, less_likely, waiting)


def story_offer(story: Reading, waiting: Question | None) -> str:
    return f"keep the line as story{_its_step(story, waiting)}"


def _its_step(story: Reading | None, waiting: Question | None) -> str:
    """Story that answers a question takes its step, which may spend something."""
    return f" ({waiting.step.label})" if waiting and isinstance(story, Reply) else ""


def _is_the_answer(meant: Reading, story: Reading | None, waiting: Question | None) -> bool:
    if isinstance(meant, Short) and isinstance(story, Call):
        return [meant.step.command, "--", *meant.step.arguments] == [*story.words]
    if not (waiting and isinstance(meant, Short) and isinstance(story, Reply)):
        return False
    return meant.step.command == waiting.step.command and [*meant.step.arguments] == [story.text]


def _one_after_another(chosen: Sequence[Reading]) -> Several | None:
    """Only moves that ask nothing, and that have no options to lose, can be joined."""
    moves = [each for each in chosen if isinstance(each, Short)]
    are_whole = moves == chosen and not any(each.step.asks or each.more_words for each in moves)
    return Several([each.step for each in moves]) if are_whole else None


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
    elif console.interactive and count.isdecimal() and int(count[:9]) > MOST_UNDONE_UNASKED:
        console.say_faintly(f"To take out only entry {count}, type `undo entry {count}`.")
        question = f"Take back the last {count} moves?"
    else:
        return True
    return bool(console.confirm(question) or _dropped(console))


def overruled(
    console: Console, refused: Short | Several, reason: str, lesser: Sequence[Guess]
) -> Reading | None:
    """Offers to force a refused move. `lesser` is what the rules would allow of it."""
    console.say_error(reason)
    forced: Reading
    if isinstance(refused, Short):
        forced = refused._replace(more_words=[*refused.more_words, "--force"])
    else:
        # The steps before the last only make room for it, as an undo does.
        *first, last = refused.steps
        forced = refused._replace(steps=[*first, with_options(last, force=True)])
    if lesser:
        overrule = Guess(forced, "overrule that, and make the move", "--force")
        return settle(console, [overrule, *lesser], None, (), None)
    return forced if console.confirm("Overrule that, and make the move?") else None


def _dropped(console: Console) -> Reply | None:
    console.say_faintly("Nothing was saved. The up arrow brings the line back.")
    return None
