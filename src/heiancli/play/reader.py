"""Decides what a line means. It serves the `>` line and every question, and it changes nothing.

docs/guides/prompt.md gives the order in which the meanings are tried.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from heiancli.commandkit.command import Command
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.manifest import load_game
from heiancli.core.names import COMMON_WORDS, is_typo
from heiancli.core.prompter import (
    Doubt,
    Maybe,
    Prompter,
    Question,
    Remark,
    Reply,
    Several,
    TypedLine,
)
from heiancli.core.steps import Ask, Step
from heiancli.play import corrections, phrases, table_talk
from heiancli.play.answers import has_strict_form, read_answer, spells_a_choice
from heiancli.play.command_line import Commands, command_words, split_options
from heiancli.play.command_names import is_command, is_sentence, mistyped_command
from heiancli.play.keyboards import as_key, part
from heiancli.play.menu import Menu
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
)
from heiancli.play.secret_story import LATE_MARK, MARK, as_story

# These are not in KEY_WORDS, since a word one letter away from them, such as `talk`, is no typo.
_TALE_WORDS = ("story", "tale", "chronicle", "export", "save")
_LEAD = re.compile(rf"(?:(?:{phrases.LEAD_WORD}|then|and)[,:]? )+", re.IGNORECASE)
# These commands only show something, so `show` may stand before them.
_SHOWN = ("status", "log")
# After `log`, these are its options even without dashes. Any other word is searched for.
_LOG_OPTIONS = ("grep", "help", "players", "tale", "rolls")


class Reader(NamedTuple):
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
    def _other_steps(self) -> list[Step]:
        own = self.question and self.question.step.identity
        return [step for step in self.menu.steps if step.identity != own]

    def may_be_story(self, line: TypedLine) -> bool:
        return self.takes_story and not line.plain.startswith("/")

    def read(self, line: TypedLine) -> Reading:
        """Raises WrongCall for a line that means nothing here."""
        if line.plain.startswith("/"):
            line, at_menu = part(line, 1), self._replace(question=None, slashed=True)
            if not line.plain:
                raise WrongCall("Type a command after the slash, such as /status.")
            if as_key(line) == "undo":
                return Call(["undo"])
            return at_menu._without_story(line, at_menu._instruction(line))
        if line.plain.startswith('"') and (self.takes_story or self.question is None):
            # The mark only says "this is story", unless the line closes it.
            closed = '"' in line.plain[1:] or not line.plain[1:]
            if closed and (move := self._after_speech(line)):
                return move
            text = line.typed if closed else part(line, 1).typed
            return as_story(text) if self.takes_story else Call(["say", "--", text])
        if mark := LATE_MARK.search(line.plain):
            line = line.spliced(*mark.span()).spliced(0, 0, "secret: ")
        if mark := MARK.match(line.plain):
            return self._secret(line, part(line, mark.end()))
        if self.question is not None and not self.takes_story and line.plain:
            return self._in_set_question(line, self.question.ask)
        found = self._instruction(line)
        at_top = self.question is None
        if at_top and (found is None or isinstance(found, Doubt)) and (order := self._order(line)):
            return order
        if not self.takes_story or (at_top and not self.prompter.is_narration(line)):
            return self._without_story(line, found)
        if found is None and at_top and (" " not in line.plain or line.plain[0].islower()):
            # One word, or words in lower case, are more likely the name of a step than narration.
            found = self._search(line)
        if found is None or isinstance(found, Doubt):
            found = self._table_talk(line) or found
        return found or self._near_miss(line) or Reply(line.typed)

    def _after_speech(self, line: TypedLine) -> Guess | None:
        """Words after a quotation may name a move. It is only offered, since the line is story."""
        with suppress(WrongCall, Forbidden):
            if self.question is None and isinstance(found := self._short_form(line), Short):
                label = found.step.label
                return Guess(found, label[0].lower() + label[1:], "the move before the quotation")
        return None

    def _secret(self, line: TypedLine, rest: TypedLine) -> Reading:
        """What follows `secret:` is story or a short form, and either way its move is secret."""
        try:
            found = self._short_form(rest)
        except (WrongCall, Forbidden) as error:
            return Doubt(error.message)
        match found:
            case Short(step, more_words):
                return Short(step, [*more_words, "--secret"])
            case Guess(Short(step, more_words)):
                return found._replace(reading=Short(step, [*more_words, "--secret"]))
            case Reply(text, options):
                return Reply(text, {**options, "secret": True})
            case Doubt(reason):
                return Doubt(reason)
        asked = self.question and self.commands.route(self.question.step.command.split())[0]
        # A secret is no answer to a question such as "Its crest and colors?".
        if self.takes_story and (not isinstance(asked, Command) or asked.ends_in_story):
            return as_story(line.typed)
        return Call(["say", "--secret", "--", rest.typed])

    def _table_talk(self, line: TypedLine) -> Guess | None:
        """Where story is wanted, catches a question about the game, or the words of a step."""
        if line.plain.startswith("secret ") and " " in (rest := part(line, len("secret "))).plain:
            hidden = self._secret(rest.spliced(0, 0, "secret: "), rest)
            return Guess(hidden, "keep that from the players", "secret: before it")
        if call := table_talk.lookup(line.plain, load_game(self.state.game)):
            if call == ["status"]:
                return Guess(Call(call), "see where the game stands", "`status`")
            return Guess(Call(call), "look that up in the rules", "? before the question")
        sought = table_talk.search_words(line.plain)
        # "Find Goro" may well answer a question, and "find the abbot" is story anywhere.
        terse = 0 < len(sought) < 3 and COMMON_WORDS.isdisjoint(sought)
        if terse and (self.question is None or line.plain[0].islower()):
            return Guess(Call(["log", *sought]), "search what has been played", "/ before the line")
        return self._named_step(line)

    def _order(self, line: TypedLine) -> Search | None:
        """Where no story is asked for, a line such as `end the fight` takes its step."""
        steps = phrases.steps_named(line.plain, self._other_steps)
        steps = [step for step in steps if step.due] or steps
        sure = len(steps) == 1 and phrases.is_an_order(line.plain, steps[0])
        is_free = sure and (steps[0].asks or not steps[0].deliberate)
        return Search(steps, sure=True) if is_free else None

    def _named_step(self, line: TypedLine) -> Guess | None:
        steps = phrases.steps_named(line.plain, self._other_steps)
        how = "/ before the line"
        if steps[1:]:
            return Guess(Search(steps), "see the steps that have those words", how)
        return Guess(Pick(steps[0]), f"take the step '{steps[0].label}'", how) if steps else None

    def _lookup(self, line: TypedLine) -> list[str] | None:
        """The call that answers a question or a search, where the line can't be story."""
        if sought := table_talk.search_words(line.plain):
            return ["log", *sought]
        return table_talk.lookup(line.plain, load_game(self.state.game))

    def _in_set_question(self, line: TypedLine, ask: Ask) -> Reading:
        """Reads a line when the question wants a number, a choice, dice or a fixed pattern."""
        word = as_key(line)
        if not has_strict_form(ask):
            found = None if word == ask.example.lower() else self._instruction(line)
            # Only the step's command can validate such an answer, so pass on even a doubtful short
            # form.
            if found is None or (isinstance(found, Doubt) and not is_command(self.names, line)):
                return Reply(read_answer(ask, line))
            return found
        try:
            answer = Reply(read_answer(ask, line))
        except WrongCall:
            # Check for a mistyped command such as `stauts` first, because a game's short forms may
            # accept any word.
            if (
                word not in KEY_WORDS
                and not is_command(self.names, line)
                and (typo := mistyped_command(self.commands, self.names, line))
            ):
                return typo
            if ask.help and phrases.steps_named(word, [ask.help]):
                return Press("help")
            if call := self._lookup(line):
                return Call(call)
            found = self._instruction(line)
            if (found is None or isinstance(found, Doubt)) and " " in word:
                found = (
                    self._order(line)
                    or _likely_answer(ask, line)
                    or self._named_step(line)
                    or found
                )
            if found is None or (isinstance(found, Doubt) and not is_command(self.names, line)):
                raise
            return found
        is_instruction = len(word) > 1 and (word in KEY_WORDS or word in self.names)
        if ask.choices and is_instruction and not spells_a_choice(ask, word):
            return self._instruction(line) or answer
        return answer

    def _without_story(self, line: TypedLine, found: Reading | None) -> Reading:
        if isinstance(found, Doubt) and not is_command(self.names, line):
            found = self._search(line) or found
        if found := found or self._search(line):
            return found
        if call := self._lookup(line):
            return Call(call)
        if guess := self._named_step(line):
            return guess
        word = line.typed.split()[0]
        if word.isdecimal():
            raise WrongCall(f"No step in the menu has the number {word}. `more` lists them all.")
        near = next((name for name in self.names if is_typo(word.lower(), name)), None)
        remedy = f"The closest is '{near}'." if near else "Type ? for the keys."
        remedy += ' Story may begin with ".' if self.takes_story and not near else ""
        raise WrongCall(f"'{line.typed if not near else word}' is no step and no command. {remedy}")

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
        if corrections.wants_undo(word) and not is_verse:
            return self._correction(line)
        if entry := corrections.about_an_entry(line):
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
            is_unread = found is None or isinstance(found, Doubt)
            return (is_unread and corrections.replacement(line, self.latest_first())) or found
        except (WrongCall, Forbidden) as error:
            return Doubt(error.message)

    def _correction(self, line: TypedLine) -> Reading:
        """A game may have a move for the correction itself, such as a changed wager."""
        with suppress(WrongCall, Forbidden):
            mended = self._short_form(line)
            if isinstance(mended, Short) and mended.step.command in self.prompter.corrections:
                return mended
        if reworded := corrections.replacement(line, self.latest_first()):
            return reworded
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
                # `new scene` parses as a call of `new`, which would look for a game called scene.
                # So would `roll goro courage` for dice, and `tag remove goro drunk` for a Tag.
                worded = found.name in ("new", "tag remove") or (
                    found.name == "roll" and "".join(rest[:1]).isalpha()
                )
                if worded and isinstance(short := self._short_form(line), Short | Remark | Several):
                    return short
        except WrongCall:
            # A person may be named as a command is, and a short form may begin as one does.
            with suppress(WrongCall, Forbidden):
                if isinstance(short := self._short_form(line), Short | Reply | Several):
                    return short
            raise
        return Call(words)

    def _short_form(self, line: TypedLine) -> Reading | None:
        head, options = split_options(line)
        form = None
        if head.plain:
            head = head._replace(question=self.question, seat=self.seat)
            form = self.prompter.short_form(self.state, head)
        if isinstance(form, Step):
            if options:
                # The options say what the step would have asked.
                form = form._replace(asks=[ask for ask in form.asks if not ask.words])
            return Short(form, options)
        if isinstance(form, Maybe):
            return Guess(Short(form.step, options), form.offer, form.how)
        if options and not isinstance(form, Doubt):
            return Doubt(f"'{options[0]}' is an option, but the line begins with no command.")
        return form

    def _search(self, line: TypedLine) -> Search | None:
        word = as_key(line)
        steps = [] if word.isdecimal() else self.menu.search(word)
        return Search(steps) if steps else None

    def _near_miss(self, line: TypedLine) -> Doubt | None:
        """Where story is wanted, catches a line that is more likely a typing mistake."""
        if re.fullmatch(r"[\d ,]+|[!-~]", word := as_key(line)):
            return Doubt(f"Words are wanted here, and '{word}' is no key that works here.")
        if table_talk.tells_nothing(word):
            skips = " Enter passes over a question." if self.question else ""
            return Doubt(f"'{word}' seems to be said to the tool, but it is no step.{skips}")
        return mistyped_command(self.commands, self.names, line)


def _likely_answer(ask: Ask, line: TypedLine) -> Guess | None:
    """Offers the choice or the number that a sentence names among other words."""
    if number := phrases.number_among(ask, line.plain):
        return Guess(Reply(number), f"answer {number}", "the number alone")
    if ask.picks != 1 or (meant := phrases.choice_meant(ask, line.plain)) is None:
        return None
    choice = meant.choice
    return Guess(Reply(choice.value), f"choose {choice.name or choice.label}", "its number")
