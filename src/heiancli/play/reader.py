"""Decides what a line means. It serves the `>` line and every question, and it changes nothing.

docs/guides/prompt.md gives the order in which the meanings are tried.
"""

import re
from contextlib import suppress

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.manifest import load_game
from heiancli.core.names import COMMON_WORDS, is_typo, slug
from heiancli.core.prompter import (
    Doubt,
    Reply,
    Several,
    TypedLine,
)
from heiancli.core.steps import Ask, Step
from heiancli.play import corrections, phrases, table_talk
from heiancli.play.answers import has_strict_form, read_answer, spells_a_choice
from heiancli.play.command_names import is_command, mistyped_command
from heiancli.play.instructions import Instructions
from heiancli.play.keyboards import as_key, part
from heiancli.play.likely_answers import JOINT, answer_and_more, by_place_or_name, likely_answer
from heiancli.play.readings import (
    KEY_WORDS,
    Call,
    Guess,
    Pick,
    Press,
    Reading,
    Search,
    Short,
    TwoThings,
    step_in,
)
from heiancli.play.secret_story import LATE_MARK, MARK, as_story

_ENDS_IN_SECRET = re.compile(r"(?P<move>[a-z]+ [a-z\d +-]+?)(?P<mark>,? secret(?:ly)?)(?=$|: )")
_A_SENTENCE = re.compile(r"(?i)(?:s?he|his|her) (?!who)|(?:\S+ ){3,}\S+\.$")
_A_REASON = re.compile(r"(?:s?he|it)(?:'s| is) ")
_OF_THE_PLAYERS = re.compile(
    r"(?i)\b(?:(?:from|tell|to) the players|(?:gm|narrator)(?: eyes)? only)\b"
)


class Reader(Instructions):
    @property
    def _other_steps(self) -> list[Step]:
        own = self.question and self.question.step.identity
        return [step for step in self.menu.steps if step.identity != own]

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
        if hidden := self._marked_secret(line):
            return hidden
        if two := self._two_things(line):
            return two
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
        if isinstance(found, Doubt):
            found = self._story_and_more(line) or found
        if found is None or isinstance(found, Doubt):
            found = self._table_talk(line) or found
        elif isinstance(found, Guess) and line.plain[0].islower():
            found = _with_another_meaning(found, self._table_talk(line))
        if found and (either := self._a_word_or_a_move(line, found)):
            return either
        return found or self._near_miss(line) or self._one_ahead(line) or Reply(line.typed)

    def _a_word_or_a_move(self, line: TypedLine, found: Reading) -> Guess | None:
        """A name may well mean Night, though that word is a command too."""
        if not (self.question and self.question.ask.brief and line.by_hand):
            return None
        answer = Guess(Reply(line.typed), f"answer '{line.typed}'", '" before it')
        if isinstance(found, Doubt) and line.plain[0].isupper():
            return answer
        if not (isinstance(found, Call | Short | Pick) and line.plain[1:].isalpha()):
            return None
        move = Guess(found, f"run the command `{line.plain.lower()}`", "/ before it")
        return answer._replace(others=[move])

    def _one_ahead(self, line: TypedLine) -> Guess | None:
        """`She sells secrets.` is hardly what a name means, and nor is another sheet's choice."""
        if not (self.question and self.question.ask.wants_story):
            return None
        for step in (each for each in self.menu.steps if each.direct and each.asks):
            if any(slug(line.plain) == choice.value for choice in step.asks[0].choices):
                offer = f"give that answer to the step '{step.label}'"
                return Guess(TwoThings(Pick(step), line.typed), offer, "its step's number first")
        if not (self.question.ask.brief and _A_SENTENCE.match(line.plain)):
            return None
        offer = "pass over this question, and give that line to the next"
        return Guess(TwoThings(Press("enter"), line.typed), offer, "an empty line first")

    def _marked_secret(self, line: TypedLine) -> Reading | None:
        """In `injure aki 2 secret`, the last word is the option. In a sentence it is story."""
        found = _ENDS_IN_SECRET.match(line.plain)
        if not found or not COMMON_WORDS.isdisjoint(found["move"].split()):
            return None
        with suppress(WrongCall, Forbidden):
            move = self._short_form(line.spliced(*found.span("mark")), secret=True)
            step = step_in(move)
            # A title may end in that word, and a roll's own reader knows it.
            if step and step.command not in self.prompter.ends_turns:
                return move
        return None

    def _two_things(self, line: TypedLine) -> Guess | None:
        """`Two for glory, and the gate is open` begins with a move that the whole line is not."""
        if not (joint := JOINT.search(line.plain)) or is_command(self.names, line):
            return None
        head, tail = part(line, 0, joint.start()), part(line, joint.end())
        if len(head.plain) == 1 and (keyed := self._keyed_step(head.plain)) and keyed.deliberate:
            offer = f"take the step '{keyed.label}', and then read '{tail.typed}'"
            return Guess(TwoThings(Short(keyed, []), tail.typed), offer, "a line for each")
        with suppress(WrongCall, Forbidden):
            first = step_in(begun := self._short_form(head))
            if (
                not (begun and first)
                or first.asks
                or first.command not in self.prompter.brief_moves
            ):
                return None
            whole = self._short_form(line)
            if isinstance(whole, Several) or (step_in(whole) or first)[:3] != first[:3]:
                return None
            # The second half may say the first again, as in `her name, child of law`, or say why.
            again = step_in(self._short_form(tail))
            is_again = again and first.arguments[1:] and again.arguments[1:] == first.arguments[1:]
            if step_in(whole) and (is_again or _A_REASON.match(tail.plain)):
                return None
            is_apart = isinstance(whole, Guess) and tail.typed[0].isupper()
            if step_in(whole) and not (is_apart or step_in(self._short_form(tail))):
                return None
            rest = tail.typed[:1].upper() + tail.typed[1:]
            offer = begun.offer if isinstance(begun, Guess) else f"take '{head.typed}' as a move"
            both = TwoThings(begun.reading if isinstance(begun, Guess) else begun, rest)
            if self.question and self.question.ask.hidden:
                # Either part may hold a wager that must stay unseen.
                return Guess(both, "take that line as two moves", "a line for each")
            return Guess(both, f"{offer}, and then read '{rest}'", "a line for each")
        return None

    def _story_and_more(self, line: TypedLine) -> Guess | None:
        """`The gate is open, and the rest for glory` answers the question, and then goes on."""
        for joint in reversed([*JOINT.finditer(line.plain)]) if self.question else ():
            head, tail = part(line, 0, joint.start()), part(line, joint.end())
            with suppress(WrongCall, Forbidden):
                is_move = isinstance(self._short_form(tail), Short | Several)
                if is_move and " " in head.plain and self._instruction(head) is None:
                    offer = f"answer '{head.typed}', and then read '{tail.typed}'"
                    return Guess(TwoThings(Reply(head.typed), tail.typed), offer, "a line for each")
        return None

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
            found = self._short_form(rest, secret=True)
        except (WrongCall, Forbidden) as error:
            return Doubt(error.message)
        match found:
            case Short() | Guess() | Several():
                return found
            case Reply(text, options):
                return Reply(text, {**options, "secret": True})
            case Doubt(reason):
                return Doubt(reason)
        asked = self._asked_command
        # A secret is no answer to a question such as "Its crest and colors?".
        if self.takes_story and (asked is None or asked.ends_in_story):
            return as_story(line.typed)
        return Call(["say", "--secret", "--", rest.typed])

    def _table_talk(self, line: TypedLine) -> Reading | None:
        """Where story is wanted, catches a question about the game, or the words of a step."""
        mark = re.match(r"secret |[Ss]ecretly,? ", line.plain)
        if mark and " " in (rest := part(line, mark.end())).plain:
            hidden = self._secret(rest.spliced(0, 0, "secret: "), rest)
            return Guess(hidden, "keep that from the players", "secret: before it")
        if self.takes_narration and _OF_THE_PLAYERS.search(line.plain):
            hidden = self._secret(line.spliced(0, 0, "secret: "), line)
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
        if corrections.may_correct(line):
            return self._correction(line)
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
            if ask.help and phrases.asks_for(word, ask.help):
                return Press("help")
            if call := self._lookup(line):
                return Call(call)
            found = self._instruction(line)
            if (found is None or isinstance(found, Doubt)) and " " in word:
                found = (
                    self._order(line)
                    or answer_and_more(ask, line)
                    or likely_answer(ask, line)
                    or self._named_step(line)
                    or found
                )
            if found is None or (isinstance(found, Doubt) and not is_command(self.names, line)):
                raise
            return found
        if line.by_hand and (either := by_place_or_name(ask, word)):
            return either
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

    def _near_miss(self, line: TypedLine) -> Doubt | None:
        """Where story is wanted, catches a line that is more likely a typing mistake."""
        if re.fullmatch(r"[\d ,]+|[!-~]", word := as_key(line)):
            return Doubt(f"Words are wanted here, and '{word}' is no key that works here.")
        if table_talk.tells_nothing(word):
            skips = " Enter passes over a question." if self.question else ""
            return Doubt(f"'{word}' seems to be said to the tool, but it is no step.{skips}")
        return mistyped_command(self.commands, self.names, line)


def _with_another_meaning(move: Guess, talk: Reading | None) -> Guess:
    """A line in lower case that may be a move may also be a question, or a wish to go back."""
    if not isinstance(talk, Guess) or not isinstance(talk.reading, Call | Press):
        return move
    is_offered = talk.reading in (each.reading for each in (move, *move.others))
    return move if is_offered else move._replace(others=[*move.others, talk])
