"""A roll that was typed wrongly: `oops, Aki's was 16, not 17`. Every other die stays as it lay."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from heiancli.core.action import from_data
from heiancli.core.names import plural, possessive
from heiancli.core.prompter import Maybe, Several, TypedLine
from heiancli.core.steps import UNDO, Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.choices import Choices, Terms
from heiancli.games.blood_and_honor.risks.contest import DUELS, require_thrown, resolve
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.real_dice import faces_of, read_throw
from heiancli.games.blood_and_honor.risks.spelling import spelled

Entry = Mapping[str, Any]

_OLD = re.compile(r"\b(?:not|instead of|wasn't|rather than|from|typed|said) (?:an? )?(\d[\d, ]*)")
_NEW = re.compile(r"\b[1-6](?:[ ,+]+(?:and )?(?:a )?[1-6]\b)+|\d+")
_NO_ROLL = re.compile(
    r"\b(?:wager\w*|rank|honou?r|glory|injury|has|entry)\b|\d (?:\w+ )?(?:dice|die)\b"
)


class _Thrown(NamedTuple):
    side: str
    name: str
    dice: int
    faces: Sequence[int]
    total: int | None

    @property
    def roll(self) -> str:
        return f"r{','.join(map(str, self.faces))}" if self.total is None else f"t{self.total}"


def corrected_roll(world: World, line: TypedLine, latest_first: Iterable[Entry]) -> Maybe | None:
    text, sides = line.plain.lower(), _thrown(world)
    named = [each for each in sides if each.side in named_in(world, line.plain)]
    named = named or [
        each for each in sides if re.search(rf"\b{re.escape(each.name.lower())}\b", text)
    ]
    for each in named:
        text = text.replace(each.name.lower(), "")
    # In "one of those was a 5, so 10", only the last number is the roll.
    text = re.sub(r".*\d.*\b(?:so|total|makes|making)\b(?=\D*\d+\W*$)", "", text)
    old, new = _OLD.search(text), _NEW.findall(_OLD.sub("", text))
    if len(new) != 1 or _NO_ROLL.search(text):
        return None
    was = old and sum(map(int, re.findall(r"\d{1,9}", old[1])))
    same = [each for each in sides if (each.total or sum(each.faces)) == was]
    total, rolled = read_throw(" ".join(re.findall(r"\d+", new[0])))
    faces, (later, entries) = faces_of(rolled or ""), _last_roll(latest_first)
    fitting = [each for each in sides if len(faces) in (0, each.dice)]
    given = [each for each in fitting if each.total is not None and not faces]
    one_die = [] if same else list(_with_one_die_changed(named or sides[::-1], was, total))
    # With no more to go on, the roll that was typed last is the likeliest.
    whole = named or same or given or fitting[::-1]
    offers = []
    for right in one_die or [each._replace(faces=faces, total=total) for each in whole]:
        require_thrown(right.name, right.dice, right.faces or None, right.total)
        after = [right if each.side == right.side else each for each in sides]
        count, steps = _thrown_again(entries, after, right) or _opened_again(world, entries, after)
        offer = f"make {possessive(right.name)} roll {right.roll[1:].replace(',', ' ')}"
        is_spent = later and not world.staged
        is_the_same = is_spent and _ruling(world, sides) == _ruling(world, after)
        kept = _made_again(later) if is_the_same else []
        if later:
            offer += (
                f", and {'keep' if kept else 'take back'} the {plural(len(later), 'move')} since"
            )
        quiet = len(kept) == len(later)
        back = UNDO._replace(arguments=[len(later) + count], options={"quiet": quiet})
        again = Several([*steps, *kept])
        offers += [Maybe(back, offer, "`undo`, and the roll", again)] if steps else []
    return offers[0]._replace(others=offers[1:]) if offers else None


def _ruling(world: World, sides: Sequence[_Thrown]) -> list[tuple[bool, int]]:
    """Who has privilege, and who keeps all, half or none of two wagers."""
    totals = [sum(each.faces) if each.total is None else each.total for each in sides]
    verdicts = resolve(opened(world).risk.kind, totals, [2] * len(sides))
    return [(each.privilege, each.wagers_kept) for each in verdicts]


def _made_again(later: Sequence[Entry]) -> list[Step]:
    """The moves that spent what the roll gave, oldest first. Empty if any can't be typed again."""
    steps = []
    for entry in reversed(later):
        action = dict(entry.get("action", {}))
        argument = "by" if entry["move"] == "spend first" else None
        arguments = [
            action.pop(key) for key in ("text", "points", "who", argument) if key in action
        ]
        options = {"defence": action.pop("named", None), **action}
        if any(isinstance(value, dict) for value in options.values()):
            return []
        options |= {key: entry.get(key) for key in ("secret", "say", "note")}
        options |= {"force": "forced" in entry, "quiet": True}
        steps.append(Step("Make it again", entry["move"], arguments, options))
    return steps


def _with_one_die_changed(
    sides: Iterable[_Thrown], old: object, new: int | None
) -> Iterator[_Thrown]:
    """As in `that was a 6, not a 5`."""
    for side in sides:
        if new and new <= 6 and old in side.faces:
            at = side.faces.index(old)
            yield side._replace(faces=(*side.faces[:at], new, *side.faces[at + 1 :]))


def _thrown(world: World) -> list[_Thrown]:
    if world.staged:
        down = (each for each in world.staged.sides if each.thrown)
        return [_Thrown(e.side, e.name, e.dice - e.wagers, e.faces, e.total) for e in down]
    if world.risk is None:
        return []
    now = opened(world)
    sides = zip(now.references, now.labels, now.sides, strict=True)
    return [_Thrown(ref, name, each.thrown, each.faces, each.total) for ref, name, each in sides]


def _kind(entry: Entry) -> str:
    return str(entry.get("action_of", entry["move"]))


def _last_roll(latest_first: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The entries that spend what the roll gave, and the roll's own, each the newest first."""
    later: list[Entry] = []
    entries: list[Entry] = []
    for entry in latest_first:
        if not entries and entry["move"].startswith("spend"):
            later.append(entry)
            continue
        entries.append(entry)
        if _kind(entry) not in ("throw", "wager"):
            break
    return later, entries


def _thrown_again(
    entries: Sequence[Entry], sides: Sequence[_Thrown], right: _Thrown
) -> tuple[int, list[Step]] | None:
    """How many entries to take back, and the throws to make in their place."""
    throws = [e["action"]["who"] for e in takewhile(lambda e: _kind(e) == "throw", entries)]
    if right.side not in throws:
        return None
    count = throws.index(right.side) + 1
    # The tool threw for a side that has no entry of its own, as the last throw was made.
    again = [each for each in sides if each.side in throws[:count] or each.side not in throws]
    again = [each for each in again if each.dice and each is not right]
    return count, [Step("Throw", "throw", [each.side, each.roll]) for each in (*again, right)]


def _opened_again(
    world: World, entries: Sequence[Entry], thrown: Sequence[_Thrown]
) -> tuple[int, list[Step]]:
    """For a roll that was given in the line that opened the risk. All that followed is kept."""
    if not entries or _kind(entry := entries[-1]) != "risk open":
        return 0, []
    action = entry["action"]
    chosen = from_data(tuple[Choices, ...], action["sides"])
    if world.staged:
        kind, wagers = (
            world.staged.kind,
            {e.side: e.wagers if e.wagered else None for e in world.staged.sides},
        )
    else:
        now = opened(world)
        kind, wagers = (
            now.risk.kind,
            {r: e.wagers for r, e in zip(now.references, now.sides, strict=True)},
        )
    # A duel's one bid can't be given side by side.
    if len(chosen) != len(wagers) or (kind in DUELS and entries[1:]):
        return 0, []
    joint, rolls = "with" if kind == "cooperative" else "vs", {e.side: [e.roll] for e in thrown}
    words = []
    for side, (ref, wagered) in zip(chosen, wagers.items(), strict=True):
        bare = side._replace(
            total=None, rolled=None, wagers=wagered if entries[1:] else side.wagers
        )
        words += [joint, side.who, *spelled(bare), *rolls.get(ref, ())]
    terms = from_data(Terms, action.get("terms", {}))
    options = {field: value for field, value in terms._asdict().items() if value}
    options |= {"open": True, "surprise": None, "no_surprise": not terms.surprise}
    options |= {key: entry.get(key) for key in ("secret", "say", "note")}
    return len(entries), [Step("Take a risk", action["move"], words[1:], options)]
