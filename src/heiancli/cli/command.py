"""Declares commands, and turns one into a Typer command only when it is called."""

import dataclasses
import inspect
import re
from collections.abc import Callable, Collection, Sequence
from copy import copy
from functools import cached_property
from typing import Any, TypeVar

import typer
from typer.core import TyperCommand, TyperOption

from heiancli.cli.call import Call
from heiancli.core.errors import WrongCall
from heiancli.core.memo import memo

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., None])

# The shared options that a command takes, by their names in Call. Join them with `|`.
OUTPUT = frozenset({"json", "format", "field"})
READ = OUTPUT | {"campaign"}
MOVE = READ | {"dry_run", "note", "force", "report_to"}
SEED = frozenset({"seed"})
DICE = SEED | {"rolled"}
CARDS = SEED | {"cards"}

REGISTRY: dict[str, "Command"] = {}

_QUOTED = re.compile(r"""'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)""", re.DOTALL)
_WORD = re.compile(r"""((?:[^\s'"\\]|'[^']*'|"(?:[^"\\]|\\.)*"|\\.)+)|(\S)""", re.DOTALL)
_NEGATIVE = re.compile(r"-(?:[\d(.{]|[dD][\d%fF])")


class Signature:
    """A function's parameters as a Typer command.

    A parameter whose type is a dataclass stands for that class's fields, which is how several
    commands take one set of options. Of Call's fields, only the `shared` ones appear.
    """

    def __init__(self, function: Callable[..., Any], shared: Collection[str] = ()) -> None:
        self.function = function
        self.groups: dict[str, tuple[type, list[str]]] = {}
        own: list[inspect.Parameter] = []
        last: list[inspect.Parameter] = []
        for parameter in inspect.signature(function).parameters.values():
            kind = parameter.annotation
            if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
                own.append(parameter)
                continue
            members = list(inspect.signature(kind).parameters.values())
            if kind is Call:
                members = [member for member in members if member.name in shared]
            (last if kind is Call else own).extend(members)
            self.groups[parameter.name] = (kind, [member.name for member in members])
        self.parameters = [p.replace(kind=inspect.Parameter.KEYWORD_ONLY) for p in own + last]

    def typer_command(self, name: str, **settings: Any) -> TyperCommand:
        def collect(**values: Any) -> dict[str, Any]:
            return values

        collect.__signature__ = inspect.Signature(self.parameters)  # type: ignore[attr-defined]
        collect.__annotations__ = {p.name: p.annotation for p in self.parameters}
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(name, **settings)(collect)
        built = typer.main.get_command(app)
        assert isinstance(built, TyperCommand)
        return built

    def arguments(self, values: dict[str, Any]) -> dict[str, Any]:
        values = dict(values)
        for name, (kind, members) in self.groups.items():
            values[name] = kind(**{member: values.pop(member) for member in members})
        return values


class Command:
    def __init__(
        self,
        name: str,
        function: Callable[..., None],
        shared: Collection[str],
        examples: list[str],
        open_options: bool,
    ) -> None:
        self.name = name
        self.function = function
        self.shared = shared
        self.examples = examples
        self.open_options = open_options
        self.help = inspect.getdoc(function) or ""

    @cached_property
    def signature(self) -> Signature:
        return Signature(self.function, self.shared)

    @cached_property
    def typer(self) -> TyperCommand:
        # \b keeps the help formatter from joining the lines.
        epilog = "\b\nExample:\n" + "\n".join(f"  {line}" for line in self.examples)
        return self.signature.typer_command(
            self.name.split()[-1],
            help=self.help,
            epilog=epilog,
            context_settings={
                "help_option_names": ["-h", "--help"],
                "ignore_unknown_options": self.open_options,
            },
        )

    def parse(self, words: Sequence[str]) -> dict[str, Any]:
        """The function's arguments."""
        return self.signature.arguments(_parse(self.typer, f"heian {self.name}", words))


def command(
    name: str, shared: Collection[str], *examples: str, open_options: bool = False
) -> Callable[[F], F]:
    """Declares `heian NAME`. The docstring is its help, and a `Call` parameter its way out.

    A name of two words is a subcommand. A one-word name beside such is the group's default.
    With `open_options`, options that it doesn't know reach it as arguments.
    """
    assert examples, "every --help shows an example"

    def declare(function: F) -> F:
        REGISTRY[name] = Command(name, function, shared, list(examples), open_options)
        return function

    return declare


def parse_side(options: type[T], text: str, option: str) -> T:
    """Reads the quoted value of an option such as --against as a dataclass of options."""
    try:
        return options(**_parse(_side_command(options), option, split_words(text)))
    except WrongCall as error:
        raise WrongCall(f'In {option} "{text}": {error.message}', error.code) from None


def split_words(text: str) -> list[str]:
    """Words as a POSIX shell splits them, up to any comment. shlex takes ten times as long."""
    words = []
    for word, stray in _WORD.findall(text):
        if stray:
            raise WrongCall("A quote is never closed. Close it, or put \\ before it.")
        if word.startswith("#"):
            break
        words.append(_QUOTED.sub(_unquote, word))
    return words


def _unquote(part: re.Match[str]) -> str:
    single, double, escaped = part.groups()
    return re.sub(r'\\(["\\$`])', r"\1", double) if double else single or escaped or ""


@memo
def _side_command(options: type) -> TyperCommand:
    return Signature(options).typer_command("side", add_help_option=False)


def _parse(built: TyperCommand, name: str, words: Sequence[str]) -> dict[str, Any]:
    words = _arguments_last(built, words)
    flags = frozenset(word.partition("=")[0] for word in words if word.startswith("-"))
    try:
        narrowed, defaults = _narrowed(built, flags)
        assert built.callback is not None
        values: dict[str, Any] = built.callback(
            **defaults | narrowed.make_context(name, words).params
        )
    except typer.TyperException as error:
        message = getattr(error, "format_message", error.__str__)().rstrip()
        stop = "" if message.endswith((".", "?")) else "."
        remedy = f" See '{name} --help'." if built.add_help_option else ""
        raise WrongCall(message + stop + remedy) from None
    return values


@memo
def _narrowed(built: TyperCommand, flags: frozenset[str]) -> tuple[TyperCommand, dict[str, Any]]:
    """The command without the options that a call leaves out, and their defaults.

    Typer works through every option on every call, which would be most of the cost of a batch.
    """
    spellings = {p: {*p.opts, *p.secondary_opts} for p in built.params}
    if not flags <= set().union(*spellings.values()):
        return built, {}
    unused = [
        parameter
        for parameter, names in spellings.items()
        if isinstance(parameter, TyperOption) and not parameter.required and not names & flags
    ]
    narrowed = copy(built)
    narrowed.params = [parameter for parameter in built.params if parameter not in unused]
    narrowed.add_help_option = False
    parser = narrowed.make_parser(typer.Context(narrowed))
    narrowed.make_parser = lambda ctx: parser  # type: ignore[method-assign]
    return narrowed, {str(parameter.name): parameter.default for parameter in unused}


def _arguments_last(built: TyperCommand, words: Sequence[str]) -> list[str]:
    """Moves the arguments behind `--`, so that a negative number isn't taken for an option."""
    if built.context_settings.get("ignore_unknown_options") or not any(map(_NEGATIVE.match, words)):
        return list(words)
    valued = {
        flag
        for option in built.params
        if isinstance(option, TyperOption) and not option.is_flag and not option.count
        for flag in option.opts
    }
    options: list[str] = []
    arguments: list[str] = []
    rest = iter(words)
    for word in rest:
        if word == "--":
            arguments += rest
        elif word.startswith("-") and word != "-" and not _NEGATIVE.match(word):
            options.append(word)
            if word in valued:
                if (value := next(rest, None)) is None:
                    raise WrongCall(f"Option '{word}' needs a value after it.")
                options.append(value)
        else:
            arguments.append(word)
    return [*options, "--", *arguments]
