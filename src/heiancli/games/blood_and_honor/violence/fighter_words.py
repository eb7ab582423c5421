"""Finds the fighter whom some words mean, such as `the second bandit` or `he`."""

import re

from heiancli.core.errors import WrongCall
from heiancli.core.names import ORDINALS, slug
from heiancli.core.prompter import TypedLine
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.fight_order import (
    due,
    fighters,
    still_in,
)
from heiancli.games.blood_and_honor.risks.open_risk import labels_of, opened, references
from heiancli.games.blood_and_honor.risks.shorthand import is_terse
from heiancli.games.blood_and_honor.risks.side_names import find_side


def with_the_striker_named(world: World, line: TypedLine) -> TypedLine:
    """At "At whom?", a line that begins with `he` or `she` is about the one whose turn it is."""
    is_asked = line.question and line.question.step.command == "mass-murder strike"
    if not (is_asked and line.question and (he := re.match(r"(?i)s?he\b", line.plain))):
        return line
    ref = str(line.question.step.arguments[0])
    return line.spliced(*he.span(), fighter_labels(world)[ref] if he[0].istitle() else ref)


def with_the_target_in_full(world: World, line: TypedLine) -> TypedLine:
    """`goro strikes hay` names Hayate. Only a short form has its names cut short."""
    found = re.search(r" strikes (\w{3,})\b(?! \d)", line.plain) if is_terse(line) else None
    target = fighter_called(world, found[1]) if found else None
    return line.spliced(*found.span(1), target) if found and target else line


def fighter_labels(world: World) -> dict[str, str]:
    everyone = fighters(world)
    return dict(zip(references(everyone), labels_of(world, everyone), strict=True))


def with_numbers(world: World, line: TypedLine) -> TypedLine:
    """`The second bandit` is Bandit 2, and `the last bandit` is the only one who still stands."""
    names = [*fighter_labels(world).values()]
    standing = [names[at] for at in still_in(world) if fighters(world)[at].who is None]
    for the in re.finditer(r"(?i)\bthe (?:last |other |remaining )?(\w+)\b(?! \d)", line.plain):
        if len(meant := [n for n in standing if n.lower().split()[0] == the[1].lower()]) == 1:
            return with_numbers(world, line.spliced(*the.span(), meant[0]))
    if (
        one := re.search(r"(?i)\bthe one (?:who|that) (?:just )?\w+ (\w+)\W*$", line.plain)
    ) and world.risk:
        last = opened(world).labels
        meant = [n for n in last if n in standing]
        if len(meant) == 1 and (
            one[1] in ("him", "her") or {*named_in(world, one[1])} & {*opened(world).people}
        ):
            line = line.spliced(*one.span(), meant[0])
    if near := re.search(
        r"(?i)\b(?:the (?:nearest|closest|next)|an?|one of the) (\w+?)s?\W*$", line.plain
    ):
        # Those of a group are alike, so the first who stands will do.
        meant = [n for n in standing if re.fullmatch(rf"(?i){re.escape(near[1])} \d+", n)]
        line = line.spliced(*near.span(), meant[0]) if meant else line
    if group := re.match(
        r"(?i)(?:both|all|the)(?: the| three)? (\w{3})\w*(?:s|men) (?=\w+[^s] )", line.plain
    ):
        # They strike one by one, so the line is about the next of them.
        in_turn = [*(names[at] for at in due(world)), *standing]
        meant = [n for n in in_turn if n in standing and n.lower().startswith(group[1].lower())]
        line = line.spliced(*group.span(), f"{meant[0]} ") if meant else line
    while found := re.search(rf"(?i)\b(?:the )?({'|'.join(ORDINALS)}) (\w+)", line.plain):
        line = line.spliced(*found.span(), f"{found[2]} {ORDINALS.index(found[1].lower()) + 1}")
    return line


def fighter_called(world: World, name: str) -> str | None:
    labels = fighter_labels(world)
    try:
        return [*labels][find_side(slug(name), [*labels], [*labels.values()])]
    except WrongCall:
        return None
