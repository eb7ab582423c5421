"""Tab completion. Typer speaks to the shells; `suggestions` says what may come next."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import typer
from typer._click.shell_completion import CompletionItem, get_completion_class, split_arg_string
from typer._completion_classes import completion_init
from typer._completion_shared import Shells, _get_shell_name, get_completion_script, install

from heiancli.cli.suggestions import suggestions
from heiancli.core.errors import WrongCall
from heiancli.core.names import choose, either

_PROGRAMS = ("heian", "heiancli")
_SHELLS = [shell.value for shell in Shells]


def complete(words: Sequence[str]) -> None:
    """Answers a shell that asks, or else --install-completion or --show-completion [SHELL]."""
    for program in _PROGRAMS:
        if (request := os.environ.get(_variable(program))) is not None:
            _answer(program, request)
            return
    program = "heiancli" if os.path.basename(sys.argv[0]).startswith("heiancli") else "heian"
    shell = _shell(words)
    if words[0] == "--show-completion":
        print(_script(program, shell))
        return
    _, path = install(shell, program, _variable(program))
    if shell == "zsh":
        path.write_text(_script(program, shell) + "\n", "utf-8")
    print(f"Completion for {shell} is installed in {path}.\nIt takes effect in a new terminal.")


def _variable(program: str) -> str:
    return f"_{program.upper()}_COMPLETE"


def _script(program: str, shell: str) -> str:
    script = get_completion_script(prog_name=program, complete_var=_variable(program), shell=shell)
    if shell == "zsh":
        # Zsh loads the script at the first Tab, which would otherwise complete nothing.
        script += f'\nif [[ $funcstack[1] == _{program} ]]; then _{program}_completion "$@"; fi'
    return script


def _shell(words: Sequence[str]) -> str:
    if len(words) == 2 and not words[1].startswith("-"):
        return choose(words[1], _SHELLS, "shell")
    if len(words) == 1:
        for found in (_get_shell_name(), os.path.basename(os.environ.get("SHELL", ""))):
            if found in _SHELLS:
                return found
    raise WrongCall(f"Name the shell, as in 'heian {words[0]} bash': {either(_SHELLS)}.")


def _answer(program: str, request: str) -> None:
    completion_init()
    action, _, shell = request.partition("_")
    dialect: Any = get_completion_class(shell)
    if dialect is None or action not in ("source", "complete"):
        raise WrongCall(
            f"{_variable(program)} is set to '{request}', which no shell sends. Unset it."
        )
    if action == "source":
        print(_script(program, shell))
        return
    # Typer would walk a tree of every command. Ours are loaded one at a time.
    speaker = dialect(None, {}, program, _variable(program))
    speaker.get_completions = _items
    try:
        print(speaker.complete())
    except SystemExit as verdict:
        raise typer.Exit(int(verdict.code or 0)) from None


def _items(before: list[str], word: str) -> list[CompletionItem]:
    # Only bash also tells of the words after the cursor, where -c often stands.
    line = split_arg_string(os.environ.get("COMP_WORDS", ""))
    # An error printed now would land in the middle of the line being typed.
    with suppress(Exception):
        offered = suggestions(before, word, after=line[len(before) + 2 :])
        return [CompletionItem(value, help=about) for value, about in offered.items()]
    return []
