"""A strike in a fight among many, as it is told: `Bandit 1 swings his club at Goro`."""

import re
from collections.abc import Sequence

from heiancli.core.errors import WrongCall
from heiancli.core.names import ORDINALS, slug
from heiancli.core.prompter import Maybe, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.fight_order import due, fighters
from heiancli.games.blood_and_honor.risks.mentions import Mention, mentions, weapon_in
from heiancli.games.blood_and_honor.risks.open_risk import labels_of, references
from heiancli.games.blood_and_honor.risks.side_names import find_side
from heiancli.games.blood_and_honor.violence.melee import PASS_STEP

_ATTACK = re.compile(
    r"(?:the )?(?P<one>\S+(?: \S+)?) (?:attacks|charges"
    r"|(?:swings|lunges|slashes|cuts|strikes)(?: back| again)? at"
    r"|strikes(?=.* (?:with|using) )) (?:the )?(?P<other>\S+(?: \d+)?)"
    r"(?:(?:,? (?:with|using)|,) .+)?",
    re.IGNORECASE,
)


def turn_line(world: World, line: TypedLine) -> Step | Maybe | None:
    """In a fight, `Bandit 1 attacks Goro` or `Goro strikes bandit 1 with Dig Two Graves`."""
    if world.mass_murder and re.fullmatch(r"(?i)next (?:round|wave|turn|strike)\W*", line.plain):
        return Step("See who strikes next", "mass-murder order")
    is_asked = line.question and line.question.step.command == "mass-murder strike"
    if is_asked and re.fullmatch(
        r"(?i)(?:pass|skip|\S+(?: \d+)? holds (?:back|off))\W*", line.plain
    ):
        return Maybe(PASS_STEP, "let the next strike go by", "`mass-murder pass`")
    if not world.mass_murder or (line.question and line.question.ask.wants_story):
        return None
    line = _numbered(line)
    if not (found := _ATTACK.fullmatch(line.plain.rstrip(".!"))):
        return None
    one, other = (_fighter_called(world, found[name]) for name in ("one", "other"))
    if not (one and other):
        return None
    said = mentions(world, line.plain)
    step = _strike(one, other, line, said)
    is_understood = all(each.sort != "story" for each in said if each.start >= found.end("other"))
    return step if is_understood else _offered(step, line)


def _strike(one: str, other: str, line: TypedLine, said: Sequence[Mention]) -> Step:
    """With the sentence's weapon, and the claims and amounts that follow `with` or a comma."""
    start = next((each.start for each in said if each.sort in ("link", "mark")), len(line.plain))
    claims = (m.word for m in said if m.sort in ("claim", "amount", "code") and m.start > start)
    means = dict.fromkeys([*weapon_in(line.plain), *claims])
    return Step("Strike", "strike", [one, *means, "vs", other], {"open": True})


def _offered(strike: Step, line: TypedLine) -> Maybe:
    short = " ".join(map(str, strike.arguments)).replace(" vs ", " strikes ")
    return Maybe(with_options(strike, say=line.typed), f"roll that as `{short}`", "those words")


def told_strike(world: World, line: TypedLine) -> Maybe | None:
    """`Thug 2 swings his club at Aki` begins with one whose turn it is, and names one other."""
    if not world.mass_murder or world.staged or (line.question and line.question.ask.wants_story):
        return None
    everyone, words = fighters(world), f"-{slug(_numbered(line).plain)}-"
    labels = dict(zip(references(everyone), labels_of(world, everyone), strict=True))
    places = {
        ref: max(words.find(f"-{each}-") for each in (ref, slug(labels[ref]))) for ref in labels
    }
    named = sorted((ref for ref in labels if places[ref] >= 0), key=places.__getitem__)
    if len(named) != 2 or places[named[0]] or [*labels].index(named[0]) not in due(world):
        return None
    one, other = named
    if line.plain.count(" ") < 5 and " strikes " in line.plain:
        # That is the short form itself, which needs no offer.
        return None
    return _offered(_strike(one, other, line, mentions(world, line.plain)), line)


def _numbered(line: TypedLine) -> TypedLine:
    """`The second bandit` is Bandit 2."""
    while found := re.search(rf"(?i)\b(?:the )?({'|'.join(ORDINALS)}) (\w+)", line.plain):
        line = line.spliced(*found.span(), f"{found[2]} {ORDINALS.index(found[1].lower()) + 1}")
    return line


def _fighter_called(world: World, name: str) -> str | None:
    everyone = fighters(world)
    names = references(everyone)
    try:
        return names[find_side(slug(name), names, labels_of(world, everyone))]
    except WrongCall:
        return None
