"""The open steps as a menu, in which each keeps its number for as long as it stays open."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count, zip_longest

from heiancli.core.names import slug
from heiancli.core.report import Block, Grid, Line, Span, Text, plain
from heiancli.core.steps import Ask, Choice, Step
from heiancli.render.cells import width

SHOWN = 9
# The longest label that shares a line of 80 columns.
_HALF_WIDTH = 33
_BLANK: list[Text] = ["", ""]


def is_group(step: Step) -> bool:
    """Whether it is the one line that stands for a group of steps. It has no command of its own."""
    return not step.command


def folded(steps: Sequence[Step]) -> list[Step]:
    """The steps, with each group as one step that asks which of its members is meant."""
    lines = []
    for step in steps:
        members = [each for each in steps if each.group == step.group] if step.group else [step]
        if len(members) == 1:
            lines.append(step)
        elif step is members[0]:
            choices = [Choice(value=each.identity, label=each.label) for each in members]
            which = Ask(name="step", question="Which?", kind="choice", choices=choices)
            lines.append(
                Step(
                    label=step.group,
                    command="",
                    due=step.due,
                    asks=[which],
                    deliberate=step.deliberate,
                    id=f"group {step.group}",
                )
            )
    return lines


class Menu:
    def __init__(self) -> None:
        self.steps: Sequence[Step] = ()
        # The steps as they are listed, with the groups folded.
        self.lines: Sequence[Step] = ()
        # On a board, digits hold pieces, so steps go by their letters alone.
        self.by_letter = False
        # False while the board wants a step to be chosen by its letter.
        self.enter_works = True
        # By a step's identity. A step gets its number when it is first shown, so a number never
        # takes a step that nobody has seen.
        self._numbers: dict[str, int] = {}
        # The numbers of steps that have a letter and aren't due, such as taking a risk. They close
        # and open all evening, so meanwhile only a due step, which soon closes, may borrow one.
        self._reserved: dict[str, int] = {}
        # The identities that several steps have had at once.
        self._shared: set[str] = set()
        # The labels that have been shown whole. Once is enough for what follows a colon.
        self._explained: set[str] = set()

    def update(self, steps: Sequence[Step], by_letter: bool) -> None:
        self.steps = self._with_unique_ids(steps)
        self.lines, self.by_letter = folded(self.steps), by_letter

    def _with_unique_ids(self, steps: Sequence[Step]) -> list[Step]:
        """Gives unique identities to steps that make the same call, by adding their labels."""
        counts = Counter(step.identity for step in steps)
        self._shared |= {identity for identity, n in counts.items() if n > 1}
        apart: dict[str, Step] = {}
        for step in steps:
            if step.identity in self._shared:
                # What follows a bracket or a colon is a tally, which changes as the game goes on.
                step = step._replace(id=step.identity + re.split("[(:]", step.label)[0])
            while step.identity in apart:
                step = step._replace(id=f"{step.identity}+")
            apart[step.identity] = step
        return list(apart.values())

    @property
    def on_enter(self) -> Step | None:
        """The step that Enter takes. It never passes over a due step for one that isn't due."""
        if not self.enter_works:
            return None
        safe = next((step for step in self.lines if not step.deliberate), None)
        return safe if safe and (safe.due or not any(step.due for step in self.lines)) else None

    def open_step(self, identity: str) -> Step | None:
        return next((s for s in (*self.steps, *self.lines) if s.identity == identity), None)

    def by_key(self, key: str) -> Step | None:
        return next((step for step in self.steps if key and step.key == key), None)

    def by_label(self, text: str) -> Step | None:
        """The one step whose label this is, whole or as far as a comma, a colon or a bracket."""
        found = [
            step
            for step in self.steps
            if slug(text) in (slug(step.label), slug(re.split("[(,:]", step.label)[0]))
        ]
        return found[0] if len(found) == 1 else None

    def by_number(self, text: str) -> Step | None:
        found = (identity for identity, number in self._numbers.items() if str(number) == text)
        return self.open_step(next(found, ""))

    def search(self, text: str) -> list[Step]:
        """The steps whose labels match every word of `text`. The start of a word is enough."""
        if not re.search(r"[^\W\d]", text):
            # A stray "+2" must not find a step whose label happens to have a 2.
            return []
        begun = [f"-{slug(word)}" for word in text.split()]

        def matching(steps: Sequence[Step]) -> list[Step]:
            return [step for step in steps if all(b in f"-{slug(step.label)}" for b in begun)]

        return matching(self.steps) or matching(self.lines)

    def blocks(self, whole: bool = False) -> list[Block]:
        shown = self.lines if whole or self.by_letter else self.lines[:SHOWN]
        if (first := self.on_enter) and first not in shown:
            shown = [*shown, first]
        if not (rest := [step for step in self.lines if step not in shown]):
            return [self.grid(shown)]
        keyed = "".join(f" {step.key}: {self._label(step)}." for step in rest if self._key(step))
        more = Line(Span(f"`more` lists {len(rest)} more; a word finds one.{keyed}", "faint"))
        return [self.grid(shown), more]

    def grid(self, steps: Sequence[Step], marks_enter: bool = True) -> Grid:
        self._number(steps)
        first = self.on_enter if marks_enter else None
        if not self.by_letter:
            steps = sorted(steps, key=lambda step: self._numbers[step.identity])
        rows = [self._row(step, on_enter=step is first) for step in steps]
        if len(rows) > 4 and all(width(plain(label)) <= _HALF_WIDTH for _, label in rows):
            half = (len(rows) + 1) // 2
            pairs = zip_longest(rows[:half], rows[half:], fillvalue=_BLANK)
            rows = [left + right for left, right in pairs]
        return Grid([""] * len(rows[0]), rows)

    def _number(self, steps: Sequence[Step]) -> None:
        still_open = {step.identity for step in (*self.steps, *self.lines)}
        self._numbers = {key: n for key, n in self._numbers.items() if key in still_open}
        if not self._numbers and still_open.isdisjoint(self._reserved):
            # The game has moved on to something else, so the menu begins again at 1.
            self._reserved = {}
        for step in steps:
            if step.identity in self._numbers or self.by_letter:
                continue
            taken = set(self._numbers.values())
            number = self._reserved.get(step.identity)
            if number is None or number in taken:
                theirs = (n for id, n in self._reserved.items() if id in still_open or not step.due)
                taken.update(theirs)
                number = next(n for n in count(1) if n not in taken)
            self._numbers[step.identity] = number
            if step.key and not step.due:
                self._reserved[step.identity] = number

    def _row(self, step: Step, on_enter: bool) -> list[Text]:
        name = self._key(step) if self.by_letter else self._numbers[step.identity]
        keys = ["" if self.by_letter else self._key(step), "Enter" if on_enter else ""]
        also = ", ".join(filter(None, keys))
        label: list[str | Span] = [
            self._label(step),
            *([Span(f"  ({also})", "faint")] if also else []),
        ]
        return [Span(f"{name:>2}", "strong"), label]

    def _label(self, step: Step) -> str:
        """A chore with a letter is in the menu all evening, and a short label keeps two columns."""
        is_known = step.put_away and step.key and step.label in self._explained
        return step.label.partition(":")[0] if is_known else step.label

    def shown(self) -> None:
        self._explained |= {step.label for step in self.lines}

    def _key(self, step: Step) -> str:
        """Where two steps have one letter, it belongs to the first."""
        return step.key if self.by_key(step.key) is step else ""
