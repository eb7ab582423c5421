"""Finds the command that a call names, importing no other."""

import os
from collections.abc import Sequence
from importlib import import_module

from heiancli.cli import commands
from heiancli.cli.command import REGISTRY, Command
from heiancli.core.errors import WrongCall
from heiancli.core.names import suggest

AREAS = {
    "Any game": "roll new sheet status check log undo merge batch schema rules odds simulate",
    "Blood & Honor": "risk strike duel mass-murder reroll bless spend honor clan night adventure "
    "season war",
    "City of the Moon": "deal resolve-scene party festival",
    "Mizuage": "mizuage",
}


def _modules(folder: str) -> list[str]:
    # A leading underscore marks a module that holds no command.
    names = (name.removesuffix(".py") for name in os.listdir(folder) if name[0] not in "_.")
    return sorted(name.replace("_", "-") for name in names)


def top_names() -> list[str]:
    return _modules(commands.__path__[0])


def load(name: str, only: str | None = None) -> str:
    """Imports a command's module, or those of its package, and returns the docstring."""
    module = import_module(f"{commands.__name__}.{name.replace('-', '_')}")
    if hasattr(module, "__path__"):
        parts = _modules(module.__path__[0])
        for part in [only] if only is not None and only in parts else parts:
            import_module(f"{module.__name__}.{part.replace('-', '_')}")
    return module.__doc__ or ""


def subcommands(name: str) -> dict[str, Command]:
    return {key.split()[1]: found for key, found in REGISTRY.items() if key.startswith(name + " ")}


def all_commands() -> list[Command]:
    """Every command, in the order of the help."""
    order = " ".join(AREAS.values()).split()
    names = sorted(top_names(), key=lambda name: order.index(name) if name in order else len(order))
    for name in names:
        load(name)
    return sorted(REGISTRY.values(), key=lambda c: (names.index(c.name.split()[0]), c.name))


def route(words: Sequence[str]) -> tuple[Command | str, Sequence[str]]:
    """The command and its words, or the name of the group whose help is wanted."""
    name, after = words[0], words[1] if len(words) > 1 else None
    if (known := REGISTRY.get(f"{name} {after}")) is not None:
        return known, words[2:]
    if name not in REGISTRY or subcommands(name):
        if name.startswith("-"):
            raise WrongCall(f"Options come after the command's name: heian COMMAND {name} ...")
        if name not in top_names():
            raise WrongCall(f"There is no command '{name}'. {suggest(name, top_names())}")
        load(name, only=after)
    if (known := REGISTRY.get(f"{name} {after}")) is not None:
        return known, words[2:]
    group, default = subcommands(name), REGISTRY.get(name)
    if group and (after in ("-h", "--help") or (after is None and default is None)):
        return name, words[1:]
    if group and after is not None:
        takes_word = default is not None and any(
            parameter.param_type_name == "argument" for parameter in default.typer.params
        )
        if not after.startswith("-") and not takes_word:
            raise WrongCall(f"There is no command '{name} {after}'. {suggest(after, group)}")
    if default is None:
        raise WrongCall(f"'{name}' needs one of these before its options: {', '.join(group)}.")
    return default, words[1:]
