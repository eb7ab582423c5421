"""Turns a command typed at the prompt into the words of a call.

It differs from a shell in two ways. A quotation mark counts only at the start of a word, so
`Goro's` needs no care. And a command that ends in free text gets the rest of the line as typed.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from heiancli.commandkit.command import Command
from heiancli.commandkit.shell_text import as_argument
from heiancli.commandkit.words import split_words
from heiancli.core.errors import WrongCall
from heiancli.core.prompter import TypedLine
from heiancli.play.keyboards import part, without_stop

# A quoted word, which may follow NAME=, or else a bare one.
_WORD = re.compile(r"""([^\s"'=]+=)?(["'])(.*?)\2(?=:?(?:\s|$))|\S+""")
_LONG_OPTION = re.compile(r"--[a-zA-Z]")


class Commands(NamedTuple):
    """What the prompt needs of the command line."""

    # The first words that a game's campaign takes, by the game's id.
    names: Callable[[str], Collection[str]]
    headline: Callable[[str], str]
    # The command that words name, or the name of a group of commands, and the rest of the words.
    route: Callable[[Sequence[str]], tuple[Command | str, Sequence[str]]]
    # The words that may follow a command's name, such as `gain` after `honor`.
    subcommands: Callable[[str], Collection[str]]
    # Prints the help of a command, of a group, or with "" of the whole program.
    print_help: Callable[[Command | str], None]
    # What could finish a word after these words, in the campaign that the function opens.
    suggest: Callable[[Sequence[str], str, Callable[[], object]], dict[str, str]]


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    quoted: bool


def _words(line: TypedLine) -> Iterator[_Word]:
    for found in _WORD.finditer(line.plain):
        text = found[0]
        if found[2]:
            text = (found[1] or "") + line.typed[found.start(3) : found.end(3)]
        elif line.typed[found.start()] in "—–―" and re.match(r"-[a-zA-Z]{2}", text):
            # Phones and word processors turn two hyphens into a dash.
            text = f"-{text}"
        yield _Word(text, found.start(), found.end(), quoted=bool(found[2]))


def split(line: TypedLine) -> list[str]:
    """The words of a line that holds no free text."""
    return [_checked(word, line) for word in _words(line)]


def _checked(word: _Word, line: TypedLine) -> str:
    if word.quoted:
        return word.text
    if word.text[0] == '"' or (word.text[0] == "'" and word.text.count("'") == 1):
        raise WrongCall("A quotation mark is never closed. Close it, or leave it out.")
    return without_stop(word.text) if word.end == len(line.plain) else word.text


def split_options(line: TypedLine) -> tuple[TypedLine, list[str]]:
    """Splits off the long options, which run from the first `--` to a colon or the end.

    Returns the rest of the line, and the options' words.
    """
    words = list(_words(line))
    for at, word in enumerate(words):
        dashed = line.plain[word.start : word.start + 2] == "--"
        # After a long dash there may be more of a sentence, so only these count as options.
        if (dashed and _LONG_OPTION.match(word.text)) or word.text in ("--secret", "--dry-run"):
            colons = (w.end - 1 for w in words[at:] if w.text.endswith(":") and not w.quoted)
            end = next(colons, len(line.plain))
            before, (after, more) = part(line, 0, word.start), split_options(part(line, end))
            rest = line._replace(typed=before.typed + after.typed, plain=before.plain + after.plain)
            return rest, [*split(part(line, word.start, end)), *more]
    return line, []


def command_words(line: TypedLine, commands: Commands) -> list[str]:
    """The call that a line makes. Its first word is known to be a command's name."""
    words = list(_words(line))
    names = [without_stop(word.text).lower() for word in words[:2]]
    if names[0] == "heian":
        # It was copied from a shell or from the manual, so it is quoted for a shell.
        return split_words(line.plain if line.plain.isascii() else line.typed)[1:] or ["help"]
    if names[0] == "help":
        return [word.lower() for word in split(line)]
    found, rest = commands.route(names)
    used = len(names) - len(rest)
    if isinstance(found, str):
        return names
    return [*names[:used], *_arguments(found, words[used:], line)]


def _arguments(command: Command, words: Sequence[_Word], line: TypedLine) -> Iterator[str]:
    options, text_at = command.parser.options, command.text_argument

    def flag_of(word: _Word) -> str:
        """Empty unless the word is an option. A mistyped one counts, so that it is refused."""
        name = without_stop(word.text.partition("=")[0]).lower()
        if word.quoted and line.plain[word.start] != "-":
            return ""
        known = name in options or name in ("-h", "--help")
        return name if known or _LONG_OPTION.match(line.plain, word.start) else ""

    at = count = 0
    text_given = False
    while at < len(words):
        word, at = words[at], at + 1
        if word.text == "--" and not word.quoted:
            rest = part(line, word.end)
            yield from ["--", *([rest.typed] if count == text_at else split(rest))]
            return
        if flag := flag_of(word):
            _, equals, value = word.text.partition("=")
            yield flag + equals + value
            wants_value = flag in options and options[flag].takes_value
            if not equals and at < len(words) and (wants_value or flag not in options):
                value_word, at = words[at], at + 1
                is_text = flag in options and options[flag].word == "TEXT" and not value_word.quoted
                # Once the arguments are all given, the words that follow can only be more text.
                wanted = sum(not each.flags for each in command.parameters)
                takes_rest = is_text and count >= wanted and text_at is None
                while takes_rest and at < len(words) and not flag_of(words[at]):
                    at += 1
                typed = line.typed[value_word.start : words[at - 1].end]
                yield typed if is_text and typed[0] not in "\"'" else _checked(value_word, line)
        elif text_given:
            raise WrongCall(
                "An option stands in the middle of the text. Move it to the end. If it is part "
                "of the text, put -- before the text."
            )
        elif count == text_at:
            first = at
            while at < len(words) and not flag_of(words[at]):
                at += 1
            # A name, unlike story, may be put in quotation marks that are not part of it.
            is_name = word.quoted and at == first and not command.ends_in_story
            yield as_argument(word.text if is_name else line.typed[word.start : words[at - 1].end])
            text_given = True
        elif word.text.startswith("#") and not word.quoted:
            return
        else:
            count += 1
            yield _checked(word, line)
