"""Who else a spoken risk may mean, where its sentence leaves a side in doubt."""

import re
from collections.abc import Sequence

from heiancli.core.prompter import TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in, played
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.foe_names import foe_in
from heiancli.games.blood_and_honor.risks.mentions import Mention
from heiancli.games.blood_and_honor.risks.shorthand import JOINTS
from heiancli.games.blood_and_honor.risks.spoken_sides import Side


def rename_the_foe(
    world: World, sides: Sequence[Side], people: Sequence[Mention], line: TypedLine
) -> None:
    """A name for bare dice is a guess, and it may have fallen on the roller or on a thing."""
    first = sides[0].who
    others = {each.value for each in people if may_resist(world, each, sides)}
    for side in sides[1:]:
        if not (first and side.who and side.who.sort == "stranger" and side.who.value):
            continue
        name = side.who.word
        # "I'll give him 3 dice" may be a bonus instead.
        side.guessed |= line.plain.startswith(("I ", "I'"), side.who.start)
        is_own = named_in(world, name) == [first.value]
        is_spoken = (
            name.lower() in line.plain[side.who.start - len(name) - 1 : side.who.end].lower()
        )
        is_a_thing = name and not (is_spoken or name in line.plain or foe_in(f"the {name.lower()}"))
        # In "Goro runs. Aki grabs him, Strength against 3 dice", they are Goro's.
        is_him = not name and re.search(r"s (?:him|her)[,.]", line.plain)
        if is_own or ((is_a_thing or is_him) and len(others) == 1):
            side.who = side.who._replace(word=world.name_of(*others) if len(others) == 1 else "")


def oppose_the_narrators_people(world: World, sides: Sequence[Side], line: TypedLine) -> None:
    """In "Aki rolls Cunning, and Goro rolls Wisdom", the Narrator's Goro is hardly her helper."""
    if len(sides) != 2 or sides[1].joint != "with" or re.search("help|together", line.plain):
        return
    first, last = (side.who for side in sides)
    if first and last and first.sort == last.sort == "person" and sides[0].virtues:
        is_apart = (
            line.plain[: last.start].endswith(" and ") and sides[0].virtues[0].end < last.start
        )
        if is_apart and (first.value in played(world)) != (last.value in played(world)):
            sides[1].joint, sides[1].guessed = "vs", True


def with_an_amount_moved(step: Step, sides: Sequence[Side]) -> list[Step]:
    """The same contest, with the amount that was said last on the other side."""
    amounts = [(m, side) for side in sides for m in side.means if m.sort == "amount"]
    if len(sides) != 2 or not (sides[1].shares_an_amount and amounts):
        return []
    if "vs" not in step.arguments or step.asks:
        return []
    last, side = max(amounts, key=lambda each: each[0].start)
    cut = step.arguments.index("vs")
    ours, theirs = list(step.arguments[:cut]), list(step.arguments[cut:])
    (ours if side is sides[0] else theirs).remove(last.word)
    (theirs if side is sides[0] else ours).append(last.word)
    return [step._replace(arguments=[*ours, *theirs])]


def _joint_amount(sides: Sequence[Side], subjects: Sequence[Mention], mark: str) -> Mention | None:
    """The one wager or bonus in a sentence such as "Aki and Nao lift it, 3 wagers"."""
    found = [m for side in sides for m in side.means if m.sort == "amount" and m.word[0] == mark]
    is_joint = len(subjects) > 1 and all(side.who in subjects for side in sides)
    return found[0] if is_joint and len(found) == 1 else None


def none_wagered_by_all(sides: Sequence[Side], subjects: Sequence[Mention]) -> None:
    if (wager := _joint_amount(sides, subjects, "w")) and wager.word == "w0":
        for side in sides:
            side.means += [wager] * (wager not in side.means)


def with_a_shared_amount(
    step: Step, sides: Sequence[Side], subjects: Sequence[Mention]
) -> list[Step]:
    """It may be each one's. Wagers may also be theirs to share out when they are asked."""
    amount = _joint_amount(sides, subjects, "w") or _joint_amount(sides, subjects, "+")
    if amount is None:
        return []
    bare = [word for word in step.arguments if word != amount.word]
    each = [word for own in bare for word in ([amount.word, own] if own in JOINTS else [own])]
    readings = [[*each, amount.word], *[bare] * amount.word.startswith("w")]
    return [step._replace(arguments=words) for words in readings]


def in_the_open(step: Step) -> list[Step]:
    words = [word for word in step.arguments if word != "secret"]
    return [with_options(step._replace(arguments=words), secret=None)]


def may_resist(world: World, person: Mention, sides: Sequence[Side]) -> bool:
    """The dead can't, and a line says so if two players' samurai are at odds."""
    sheet, first = world.samurai.get(person.value), sides[0].who
    own = world.samurai.get(first.value) if first else None
    is_friend = sheet and own and own.clan and sheet.clan == own.clan and sheet.role == "samurai"
    return not (any(side.is_(person) for side in sides) or is_friend or (sheet and sheet.dead))


def the_other_way_round(step: Step, sides: Sequence[Side], told: str) -> list[Step]:
    """In "Aki asks where Goro was. He lies, beauty vs cunning", the Beauty may be either's."""
    words = list(step.arguments)
    are_people = [side.who and side.who.sort for side in sides] == ["person", "person"]
    if not (are_people and "vs" in words and re.search(r"(?i)(?:[.!?;,]| but) s?he \w+s\b", told)):
        return []
    at = words.index("vs") + 1
    words[0], words[at] = words[at], words[0]
    return [step._replace(arguments=words)]


def other_foes(step: Step, sides: Sequence[Side], people: Sequence[Mention]) -> list[Step]:
    """The same risk against each of the others who may be its opponent."""
    free = {p.value: p.word for p in people if not any(side.is_(p) for side in sides)}
    words = list(step.arguments)
    if step.command != "risk" or step.asks:
        return []
    if "vs" not in words:
        return [step._replace(arguments=[*words, "vs", name]) for name in free.values()]
    at = words.index("vs") + 1
    names = free.values() if any(side.guessed for side in sides) else ()
    return [step._replace(arguments=[*words[:at], name, *words[at + 1 :]]) for name in names]


def give_each_the_same(sides: Sequence[Side], subjects: Sequence[Mention], line: TypedLine) -> None:
    """In `aki, nao each courage +1`, what follows the Virtue is for both."""
    listed = [side for side in sides if side.who in subjects]
    if listed[1:] and re.match(r" (?:each|both) ", line.plain[subjects[-1].end :]):
        # After a comma, the line may speak of only one of them.
        after = line.plain[subjects[-1].end :]
        end = subjects[-1].end + len(after.partition(",")[0])
        for side in listed[:-1]:
            side.means += [m for m in listed[-1].means if m not in side.means and m.start < end]
