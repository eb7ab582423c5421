"""What else a line may mean, once it is known to be no plain answer, command or short form."""

import shlex
from contextlib import suppress

from heiancli.commandkit.shell_text import argv
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.names import slug
from heiancli.core.prompter import TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.play.command_line import split_options
from heiancli.play.command_names import is_command
from heiancli.play.instructions import Instructions
from heiancli.play.keyboards import typed_line
from heiancli.play.readings import Call, Guess, Reading, Short, guess_of
from heiancli.play.secret_story import as_story


def story_of(reader: Instructions, line: TypedLine) -> Reading | None:
    """Keeps the line as story. At a question that wants none, a sentence may still be narration."""
    if line.plain.startswith("/"):
        return None
    if reader.takes_story:
        return as_story(line.typed)
    is_told = reader.prompter.narration(reader.state) and reader.prompter.is_narration(line)
    if is_told and line.plain.count(" ") > 2 and not is_command(reader.names, line):
        return Call(["say", "--", line.typed])
    return None


def claim_or_command(reader: Instructions, line: TypedLine, command: Call) -> Guess | None:
    """At a wager, `honor` alone is a command, but it is more likely meant as a claim."""
    if reader.question is None or reader.takes_story or [*command.words] != [line.plain.lower()]:
        return None
    with suppress(WrongCall, Forbidden):
        step = reader.prompter.short_form(reader.state, line._replace(question=reader.question))
        if isinstance(step, Step) and step.command in reader.prompter.brief_moves:
            other = Guess(command, f"run the command '{line.plain}'", "/ before the line")
            offer = f"take the step '{step.label}', with {line.plain}"
            return Guess(Short(step, []), offer, "a name before it", [other])
    return None


def other_meanings(reader: Instructions, line: TypedLine, tried: Reading | None) -> list[Guess]:
    """The moves that the line's words point to, but for the one that was tried or is offered."""
    # If the rules refused a roll, a looser reading of the same roll is no help.
    refused = tried.step.command if isinstance(tried, Short) else ""
    refused = refused if refused in reader.prompter.ends_turns else ""
    if isinstance(tried, Guess):
        tried = tried.reading
        # An offer to undo, or to look up a rule, has nothing to do with a move's words.
        if not isinstance(tried, Short):
            return []
    first, second, *_ = *line.plain.lower().split(), "", ""
    if is_command(reader.names, line) and second in ("", *reader.commands.subcommands(first)):
        return []
    guesses, offered = [], [tried.step] if isinstance(tried, Short) else []
    with suppress(WrongCall, Forbidden):
        head, options = split_options(line)
        if (told := as_story(head.typed)).options:
            head, options = typed_line(told.text), [*options, "--secret"]
        head = head._replace(
            question=reader.question, seat=reader.seat, latest_first=reader.latest_first
        )
        for each in reader.prompter.possible_moves(reader.state, head):
            if each.step.command == refused:
                continue
            if each.then.steps or not any(_same_call(each.step, step) for step in offered):
                offered += [] if each.then.steps else [each.step]
                guesses.append(guess_of(each, options))
    return guesses


def _same_call(one: Step, other: Step) -> bool:
    """Narration and stakes aside."""
    first, second = (
        slug(shlex.join(argv(with_options(step, say=None, stake=None)))) for step in (one, other)
    )
    return first == second and [*one.asks] == [*other.asks]
