"""The words that may come next on a command line: commands, options, and then their values."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from typer.core import TyperArgument, TyperOption

from heiancli.cli import routes
from heiancli.cli.command import REGISTRY, Command
from heiancli.cli.vocabulary import Slot, Vocabulary
from heiancli.core.names import fold, slug

_FIRST_OPTIONS = ("--help", "--version", "--install-completion", "--show-completion")
# Shells evaluate what they are offered, and a campaign may come from anyone.
_INERT = re.compile(r"[\w.=+-]+")


class _Typed(NamedTuple):
    arguments: list[str]
    # The option that waits for its value.
    pending: str | None


def suggestions(before: Sequence[str], word: str, after: Sequence[str] = ()) -> dict[str, str]:
    """Each word that could finish `word`, with a line about it. With none, shells offer files."""
    # Bash parts `--virtue=be` into three words; the other shells leave it whole.
    before, head = [part for part in before if part != "="], ""
    if word == "=":
        word = ""
    elif word.startswith("--") and "=" in word:
        flag, _, word = word.partition("=")
        before, head = [*before, flag], f"{flag}="
    if before[:1] == ["help"]:
        before = before[1:]
    if not before:
        return _starting(
            dict.fromkeys(_FIRST_OPTIONS if word[:1] == "-" else routes.top_names(), ""), word
        )
    name, *rest = before
    if name in _FIRST_OPTIONS[2:] and not rest:
        return _starting(dict.fromkeys(("bash", "zsh", "fish", "powershell"), ""), word)
    if name not in routes.top_names():
        return {}

    routes.load(name, only=rest[0] if rest else None)
    group = routes.subcommands(name)
    offered = {} if rest else _starting({k: group[k].help for k in sorted(group)}, word)
    found, rest = (
        (group[rest[0]], rest[1:]) if rest and rest[0] in group else (REGISTRY.get(name), rest)
    )
    if found is not None:
        vocabulary = Vocabulary(found, _campaign([*rest, *after]))
        offered |= _within(found, rest, word, vocabulary)
    return {head + value: about.split("\n")[0] for value, about in offered.items()}


def _starting(offers: dict[str, str], word: str) -> dict[str, str]:
    return {value: about for value, about in offers.items() if value.startswith(word)}


def _campaign(words: Sequence[str]) -> str | None:
    words = [part for word in words for part in re.split(r"(?<=^--campaign)=", word) if part != "="]
    named = [path for flag, path in pairwise(words) if flag in ("-c", "--campaign")]
    return named[-1] if named else None


def _within(found: Command, words: Sequence[str], word: str, known: Vocabulary) -> dict[str, str]:
    options = {
        flag: option
        for option in found.typer.params
        if isinstance(option, TyperOption) and not option.hidden
        for flag in (*option.opts, *option.secondary_opts)
    }
    typed = _read(words, options, found.open_options)
    if typed.pending is None and word.startswith("-"):
        flags = {flag: option.help or "" for flag, option in options.items() if flag[1] == "-"}
        extra = known.newcomer_options() if found.open_options else {}
        return _starting({**flags, **extra, "--help": ""}, word)

    parameter: TyperOption | TyperArgument | None
    if typed.pending is not None:
        parameter = options.get(typed.pending)
        name = max(parameter.opts, key=len) if parameter else typed.pending
    else:
        places = [p for p in found.typer.params if isinstance(p, TyperArgument)]
        places += [places[-1]] * len(words) if places and places[-1].nargs < 0 else []
        if len(typed.arguments) >= len(places):
            return {}
        parameter = places[len(typed.arguments)]
        name = parameter.name or ""
    metavar = (parameter.metavar or "") if parameter else ""
    if "SIDE" in metavar:
        return _side(found, word, known)
    slot = Slot(
        slug(name),
        re.sub(r'[]["]|\.\.\.', "", metavar),
        typed.arguments,
        declared=parameter is not None,
    )
    head, comma, last = word.rpartition(",")
    values = (value if _INERT.fullmatch(value) else slug(value) for value in known.values(slot))
    return {
        head + comma + value: ""
        for value in values
        if _INERT.fullmatch(value) and (value.startswith(last) or _begins(value, last))
    }


def _begins(value: str, typed: str) -> bool:
    """As commands read names: in any letter case, with or without accents."""
    return bool(fold(typed)) and fold(value).startswith(fold(typed))


def _read(words: Sequence[str], options: dict[str, TyperOption], open_options: bool) -> _Typed:
    arguments, pending = [], None
    for word in words:
        if pending is not None:
            pending = None
        elif option := options.get(word):
            pending = None if option.is_flag or option.count else word
        elif word.startswith("--"):
            pending = word if open_options and "=" not in word else None
        else:
            arguments.append(word)
    return _Typed(arguments, pending)


def _side(found: Command, text: str, known: Vocabulary) -> dict[str, str]:
    """A further side is written as the first is, inside one quoted word."""
    head, space, word = text.rpartition(" ")
    sides = [members for name, (_, members) in found.signature.groups.items() if name != "call"]
    own = {
        flag for p in found.typer.params if any(p.name in side for side in sides) for flag in p.opts
    }
    return {
        head + space + value: about
        for value, about in _within(found, head.split(), word, known).items()
        if value in own or not value.startswith("-")
    }
