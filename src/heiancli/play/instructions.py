"""Reads a line as a key, a command or a short form. `Reader` decides what else it may be."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from heiancli.commandkit.command import Command
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.prompter import (
    Doubt,
    Maybe,
    Prompter,
    Question,
    Remark,
    Reply,
    Several,
    TypedLine,
    with_options,
)
from heiancli.core.steps import Step
from heiancli.play import corrections, phrases, table_talk
from heiancli.play.answers import has_strict_form
from heiancli.play.command_line import Commands, command_words, split_options
from heiancli.play.command_names import is_command, is_sentence
from heiancli.play.keyboards import as_key, part
from heiancli.play.menu import Menu, is_group
from heiancli.play.readings import (
    KEY_WORDS,
    Call,
    Guess,
    Pick,
    Press,
    Reading,
    Search,
    Short,
    Toggle,
    TwoThings,
    guess_of,
)

# These are not in KEY_WORDS, since a word one letter away from them, such as `talk`, is no typo.
_TALE_WORDS = ("story", "tale", "chronicle", "export", "save")
_LEAD = re.compile(rf"(?:(?:{phrases.LEAD_WORD}|then|and)[,:]? )+", re.IGNORECASE)
_I_MEANT = re.compile(r"(?i)(?:\w+,? )?I meant (\w+(?: \w+)?)")
_IN_A_RISK = re.compile(r"\w+(?: [\w-]+){0,4} (?:vs|[wt]\d+)\b")
# These commands only show something, so `show` may stand before them.
_SHOWN = ("status", "log")
# After `log`, these are its options even without dashes. Any other word is searched for.
_LOG_OPTIONS = ("grep", "help", "players", "tale", "rolls")


def _may_be_worded(command: str, rest: Sequence[str]) -> bool:
    """Whether a line that parses as this command is more likely a short form.

    `new scene` would look for a game called scene, `roll goro courage` for dice, `tag remove goro
    drunk` for a Tag, and `reroll both ones` for a side.
    """
    first = "".join(rest[:1])
    if command == "roll":
        return first.isalpha() or "dice" in rest
    is_a_die = first in ("a", "the", "his", "her", "both")
    return command in ("new", "tag remove") or (command == "reroll" and is_a_die)


class Instructions(NamedTuple):
    commands: Commands
    # The commands of this game. Other games' commands are ordinary words, so that "night falls" is
    # story in a game with no `night` command.
    names: Collection[str]
    menu: Menu
    prompter: Prompter[Any]
    state: Any
    question: Question | None = None
    seat: str | None = None
    # The journal's entries as the audience knows them, the newest first.
    latest_first: Callable[[], Iterable[Mapping[str, Any]]] = tuple
    # The line began with a slash, so it is never story.
    slashed: bool = False

    @property
    def takes_story(self) -> bool:
        if self.question is not None:
            return self.question.ask.wants_story
        return not self.slashed and self.prompter.narration(self.state) is not None

    @property
    def takes_narration(self) -> bool:
        """Whether the story that is wanted is prose, and no poem, name or title."""
        if self.question is None or not self.takes_story:
            return self.takes_story
        asked = self._asked_command
        return asked is not None and asked.ends_in_story and not self.question.ask.lines

    @property
    def _asked_command(self) -> Command | None:
        """The command that the open question is for."""
        found = self.question and self.commands.route(self.question.step.command.split())[0]
        return found if isinstance(found, Command) else None

    def _instruction(self, line: TypedLine) -> Reading | None:
        """A key, a command or a short form. None for ordinary words."""
        word = as_key(line)
        if word in KEY_WORDS:
            return Press(KEY_WORDS[word])
        if word == "u" and self.menu.by_letter:
            return Press("undo")
        if word == "recap":
            return Press("recap")
        if word in _TALE_WORDS:
            return Press("tale")
        # A poem may well begin "Wait, no", and nobody corrects a move in verse.
        is_verse = line.plain.count(" / ") > 1
        if retyped := corrections.retyped(line, self.latest_first):
            return retyped
        if corrections.wants_undo(word) and not is_verse:
            return self._correction(line)
        if entry := corrections.about_an_entry(line, self.latest_first):
            return entry
        if (shown := re.sub(r"^(?:show|list|view)(?: me)?(?: the)? ", "", word)) in _SHOWN:
            return Call([shown])
        if word.startswith("?") and (command := corrections.correcting_command(word[1:].strip())):
            return Call(["help", command])
        if word.startswith("?"):
            return Call(["rules", *line.plain[1:].split()])
        if self.question is None and self.menu.by_letter and re.fullmatch(r"[\d ,]+", word):
            return Toggle(re.sub(r"\D", "", word))
        if (step := self._keyed_step(word)) is not None:
            return Pick(step)
        if self.question is None and word.isdecimal():
            return None
        if keyed := self._key_and_text(line):
            return keyed
        # In a question, a label may also be an answer, unless it is long and story isn't wanted.
        takes_label = self.question is None or (word.count(" ") > 1 and not self.takes_story)
        if takes_label and (step := self.menu.by_label(word)) is not None:
            return Pick(step)
        try:
            if is_command(self.names, line) and not (
                self.takes_story and is_sentence(self.commands, self.state, line)
            ):
                return self._command(line)
            found = self._after_a_lead(line) or self._short_form(line) or self._leaving(line)
            if found is None or isinstance(found, Doubt):
                return corrections.replacement(line, self.latest_first()) or found
            return found
        except (WrongCall, Forbidden) as error:
            return Doubt(error.message)

    def _correction(self, line: TypedLine) -> Reading:
        """A game may have a move for the correction itself, such as a changed wager."""
        with suppress(WrongCall, Forbidden):
            mended = self._short_form(line)
            meant = mended.reading if isinstance(mended, Guess) else mended
            steps = [meant.step] if isinstance(meant, Short) else []
            for step in meant.steps[:1] if isinstance(meant, Several) else steps:
                replaces = self.prompter.discards(self.state, step.command)
                if mended and (replaces or step.command in self.prompter.corrections):
                    return mended
        if replayed := self.prompter.corrected(self.state, line, self.latest_first()):
            return guess_of(replayed)
        if reworded := corrections.replacement(line, self.latest_first()):
            return reworded
        if self.question and (found := _I_MEANT.fullmatch(line.plain)):
            rest = line.typed[found.start(1) :]
            offer = "take back {}, and then read '" + rest + "'"
            return Guess(TwoThings(Press("undo"), rest), offer, "a line for each")
        hides = re.search(r"secret|hide", line.plain)
        again = ", to tell it again after secret:" if hides else ""
        return Guess(Press("undo"), "take back {}" + again, "`undo`")

    def _after_a_lead(self, line: TypedLine) -> Reading | None:
        """What `ok, goro rolls courage` means without its first word."""
        if lead := _LEAD.match(line.plain):
            with suppress(WrongCall, Forbidden):
                found = self._short_form(part(line, lead.end()))
                if isinstance(found, Short | Guess | Several):
                    return found
        return None

    def _leaving(self, line: TypedLine) -> Guess | None:
        if self.question and table_talk.wants_to_leave(line.plain):
            return Guess(Press("cancel"), "leave this question", "`cancel`")
        return None

    def _keyed_step(self, word: str) -> Step | None:
        if self.question is None:
            return self.menu.by_number(word) or self.menu.by_key(word)
        ask, step = self.question.ask, self.menu.by_key(word)
        # In a list of choices a letter abbreviates one, and in loose forms it may be the answer.
        if step is None or ask.choices or not (ask.wants_story or has_strict_form(ask) or step.due):
            return None
        return step

    def _key_and_text(self, line: TypedLine) -> Short | None:
        """`k: He falls` takes that step. The text answers its question, or else is narration."""
        # In "a Mori rider comes", the letter is a word.
        found = re.match(r"([a-z])(?:: +(?=\S)|(?<![ai]) +(?=[A-Z]))", line.plain)
        if not found or (step := self._keyed_step(found[1])) is None or is_group(step):
            return None
        text = line.typed[found.end() :]
        if not (step.asks and step.asks[0].wants_story):
            return None if any(ask.words for ask in step.asks) else Short(step, ["--say", text])
        answered = step._replace(arguments=[*step.arguments, text], asks=step.asks[1:])
        return None if step.asks[0].option else Short(answered, [])

    def _command(self, line: TypedLine) -> Reading:
        try:
            words = command_words(line, self.commands)
            if words[0] == "log" and line.plain.lower().split()[0] == "log":
                options = [f"--{word}" for word in takewhile(_LOG_OPTIONS.__contains__, words[1:])]
                words[1 : len(options) + 1] = options
                words[1:1] = ["--last"] * (len(words) == 2 and words[1].isdecimal())
            found, rest = self.commands.route(words) if words[0] != "help" else ("", ())
            # `new` can't run at the prompt, so `new scene` more likely names a step.
            if (
                not isinstance(found, str)
                and found.standalone
                and rest
                and (steps := self._search(line))
            ):
                return steps
            if not isinstance(found, str) and {"-h", "--help"}.isdisjoint(rest):
                found.parse(rest)
                worded = _may_be_worded(found.name, rest)
                if found.ends_in_story and _IN_A_RISK.match(line.plain):
                    # `say cun vs ume` is a risk of Sayo's.
                    with suppress(WrongCall, Forbidden):
                        if isinstance(short := self._short_form(line), Short):
                            return Guess(
                                short, "take that as a move, and not as story", "the whole name"
                            )
                if worded and isinstance(
                    short := self._short_form(line), Short | Remark | Several | Guess
                ):
                    return short
        except WrongCall:
            # A person may be named as a command is, and a short form may begin as one does.
            with suppress(WrongCall, Forbidden):
                short = self._short_form(line)
                may_offer = isinstance(short, Guess) and line.plain.lower().startswith(
                    ("new ", "next ", "tag ")
                )
                if short and (may_offer or isinstance(short, Short | Reply | Several)):
                    return short
            raise
        return Call(words)

    def _short_form(self, line: TypedLine, secret: bool = False) -> Reading | None:
        head, options = split_options(line)
        hidden = ["--secret"] * secret
        form = None
        if head.plain:
            head = head._replace(
                question=self.question, seat=self.seat, latest_first=self.latest_first
            )
            form = self.prompter.short_form(self.state, head)
        if isinstance(form, Step):
            if options:
                # The options say what the step would have asked.
                form = form._replace(asks=[ask for ask in form.asks if not ask.words])
            return Short(form, [*options, *hidden])
        if isinstance(form, Maybe):
            return guess_of(form, [*options, *hidden])
        if isinstance(form, Several) and secret:
            return form._replace(steps=[with_options(step, secret=True) for step in form.steps])
        if options and not isinstance(form, Doubt):
            return Doubt(f"'{options[0]}' is an option, but the line begins with no command.")
        return form

    def _search(self, line: TypedLine) -> Search | None:
        word = as_key(line)
        steps = [] if word.isdecimal() else self.menu.search(word)
        return Search(steps) if steps else None
