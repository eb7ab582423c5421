"""How the prompt words a question, its choices and its own help."""

from collections.abc import Sequence

from heiancli.core.names import both
from heiancli.core.report import Fields, Grid, Line, Span
from heiancli.core.steps import Ask, Choice

_KEYS = (
    ("undo, redo", "take back an answer or a move; `change X to Y` mends a word"),
    ("? tie, find ox", "look up a rule; search what has been played"),
    ("story, recap", "read it all, or the last night; `publish FOLDER` saves pages"),
    ("status", "run that command, or any other; Tab lists them"),
    ("Ctrl-C, Ctrl-D", "leave a question; leave the prompt (q does too). All is saved"),
)
_KEYS_WITH_BOARD = (("Enter", "take the step that is marked (Enter)"),)
# A board has no numbered steps and asks for no story.
_KEYS_WITHOUT_BOARD = (
    ("2, r, Enter", "take a step by its number, letter or words, or the marked one"),
    ("say WORDS", "add narration to the story"),
    ('/log, "Night', "a slash first forces a command, and a quotation mark story"),
)
# Longer examples get a table of their own, or their wide column would wrap every meaning.
_SHORT_EXAMPLE = 24


def keys_help(phrases: Sequence[tuple[str, str]], on_board: bool) -> list[Fields]:
    """What `?` prints. It must fit a screen of 80 by 24. `phrases` are the game's own."""
    keys = [*(_KEYS_WITH_BOARD if on_board else _KEYS_WITHOUT_BOARD), *_KEYS]
    short = [row for row in phrases if len(row[0]) <= _SHORT_EXAMPLE]
    long = [row for row in phrases if row not in short]
    return [Fields(rows) for rows in (short, long, keys) if rows]


def after_the_story(seat: str | None, for_players: bool) -> str:
    safe = "That is only what the players know, so it is safe to send. " if for_players else ""
    pages = " `change X to Y` mends a word, and `publish FOLDER` writes the players' pages."
    return f"{safe}Every move is saved already.{'' if seat else pages}"


def question_line(ask: Ask, lines_given: int = 0, may_pass: bool = False) -> str:
    """The question, with what it wants and what Enter does. `may_pass`: Enter shows the menu."""
    if lines_given:
        total = f" of {ask.line_count}" if ask.line_count else ""
        return f"  line {lines_given + 1}{total} (Enter to end here): "
    question = ask.question.rstrip()
    notes = [note for note in (_wanted(ask), _on_help(ask), _on_enter(ask, may_pass)) if note]
    if notes and question.endswith(")") and " (" in question:
        question, _, own_note = question[:-1].rpartition(" (")
        notes.insert(0, own_note)
    suffix = f" ({'; '.join(notes)})" if notes else ""
    if ask.default not in (None, ""):
        suffix += f" [{answer_name(ask, str(ask.default))}]"
    if question.endswith("?"):
        return f"{question}{suffix} "
    return f"{question.removesuffix(':')}{suffix}: "


def _wanted(ask: Ask) -> str:
    if ask.kind == "number":
        return "a number" if ask.min is None or ask.max is None else f"{ask.min}-{ask.max}"
    if ask.kind == "choice" and ask.picks != 1:
        return f"choose {ask.picks or 'one or more'}"
    return "a / b / c, or a line at a time" if ask.lines else ""


def _on_help(ask: Ask) -> str:
    return f"? to {ask.help.label[:1].lower()}{ask.help.label[1:]}" if ask.help else ""


def _on_enter(ask: Ask, may_pass: bool) -> str:
    if ask.default is not None:
        return ""
    if ask.required:
        return "Enter for the menu" if may_pass else ""
    if ask.if_skipped:
        return f"Enter: {ask.if_skipped}"
    return "Enter to roll" if ask.dice else ""


def answer_name(ask: Ask, answer: str) -> str:
    """An answer as people read it: a choice is shown by its name, never by its id."""
    names = {choice.value: choice.name or choice.label for choice in ask.choices}
    if answer in names or not names:
        return names.get(answer, answer)
    return both(names.get(value, value) for value in answer.split(","))


def choice_list(choices: Sequence[Choice]) -> Grid | Line:
    """A long list of bare names is run together, so that it fits a screen."""
    if len(choices) > 9 and all(len(choice.label) < 24 for choice in choices):
        return Line("  ".join(f"{n}\u00a0{c.label}" for n, c in enumerate(choices, 1)))
    return Grid(("", ""), [[Span(f"{n:>2}", "strong"), c.label] for n, c in enumerate(choices, 1)])


def expected(ask: Ask) -> str:
    """A sentence that says what a valid answer is."""
    if ask.kind == "choice":
        some = {0: "one or more", 1: "one"}.get(ask.picks, str(ask.picks))
        return f"Choose {some}, by number or by the beginning of a word."
    if ask.kind == "number":
        if ask.min is not None and ask.max is not None:
            return f"Give a number from {ask.min} to {ask.max}."
        if ask.min is not None:
            return f"Give a number, {ask.min} or more."
        return "Give a number." if ask.max is None else f"Give a number, {ask.max} or less."
    if ask.lines:
        return "Give the lines one at a time, or all at once as: first / second / third."
    if ask.wants_story:
        return "Give it in your own words."
    if ask.dice and ask.example.isalpha():
        return "Give the dice's total or every face. Or press Enter, and they are rolled for you."
    what = "what the dice show" if ask.dice else "an answer"
    return f"Give {what}, such as: {ask.example}." if ask.example else f"Give {what}."
