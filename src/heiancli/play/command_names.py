"""Whether a line begins with a command's name, with a slip for one, or only with the same word."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from heiancli.core.errors import WrongCall
from heiancli.core.manifest import load_game
from heiancli.core.names import COMMON_WORDS, abbreviated, is_abbreviation, is_typo
from heiancli.core.prompter import Doubt, TypedLine
from heiancli.play.command_line import Commands
from heiancli.play.keyboards import as_key, without_stop
from heiancli.play.readings import KEY_WORDS

# A line that begins with one of these is a command, however much it reads like a sentence.
_TAKE_ANY_WORDS = ("say", "note", "rules", "log", "heian")


def is_command(names: Collection[str], line: TypedLine) -> bool:
    first = without_stop(line.plain.partition(" ")[0]).lower()
    return first in names or first in ("heian", "help")


def is_sentence(commands: Commands, state: Any, line: TypedLine) -> bool:
    """Whether a line that begins with a command's name is story, as "Honor demands it" is."""
    first, *rest = as_key(line).partition(":")[0].split()
    if not rest or first in (*KEY_WORDS, *_TAKE_ANY_WORDS):
        return False
    if not all(re.fullmatch(r"[^\W\d][\w'-]*\W*", word) and word != "vs" for word in rest):
        return False
    second, game = rest[0], load_game(state.game)
    for name in commands.subcommands(first):
        if is_typo(second, name) or (is_abbreviation(second) and name.startswith(second)):
            return False
    sheets = (getattr(state, roster) for roster in game.rosters)
    if is_abbreviation(second) and any(abbreviated(second, each) for each in sheets):
        return False
    common = sum(word in COMMON_WORDS for word in rest)
    if line.plain[0].isupper():
        return bool(common) or second.endswith(("s", "ed"))
    return common > 1 and len(rest) > 3


def mistyped_command(commands: Commands, names: Collection[str], line: TypedLine) -> Doubt | None:
    first, *rest = as_key(line).split()
    for name in (*names, *KEY_WORDS):
        # Short words have too many neighbours: "Sayo" is a name, not a slip for `say`.
        near = len(name) > 3 and first[0] == name[0] and is_typo(first, name)
        # With a capital it may be a name, such as Mori, unless its letters are only swapped.
        alone = not rest and (line.plain.islower() or sorted(first) == sorted(name))
        if near and (alone or (rest and _has_subcommand(commands, name, rest[0]))):
            return Doubt(f"'{first}' is no command. The closest is '{name}'.")
    return None


def _has_subcommand(commands: Commands, name: str, word: str) -> bool:
    with suppress(WrongCall):
        return not commands.route([name, word])[1]
    return False
