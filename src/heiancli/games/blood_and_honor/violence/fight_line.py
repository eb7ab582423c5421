"""A list of fighters at the prompt: `goro, jiro and mariko fight ronin and 2 bandits of 3 dice`."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

from heiancli.core.errors import WrongCall
from heiancli.core.limits import POOL
from heiancli.core.names import COMMON_WORDS, COUNT, both, digits, meant, slug
from heiancli.core.prompter import OOPS, Maybe, Reply, TypedLine, with_options
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import named_in, present
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import StagedRisk
from heiancli.games.blood_and_honor.risks.fight_order import JOIN
from heiancli.games.blood_and_honor.risks.mentions import weapon_in
from heiancli.games.blood_and_honor.risks.short_form import ANY_WEAPON
from heiancli.games.blood_and_honor.risks.shorthand import CODE, Said, is_terse, typed_words
from heiancli.games.blood_and_honor.risks.staging import people_in
from heiancli.games.blood_and_honor.violence.attack_words import begins_with_a_group, groups_in
from heiancli.games.blood_and_honor.violence.groups import is_count

_VERBS = ("fight", "fights")
# "with 3 dice each", "(3 dice)" and the like, which the short form writes as "of 3".
_GROUP_DICE = re.compile(
    rf"(?:,? with| at|[,;.] (?:[Tt]he )?\w+ (?:have|has|roll)|,| of)?"
    rf" \(?({COUNT}) dice(?: each)?\)?"
)
# "Aki and Nao are ambushed by three bandits with 4 dice each".
_SETS_UPON = re.compile(r"\b(?:attack|ambush|fight|rush|charge|jump)(?:e?s|e?d)?\b|\bset upon\b")
_COMES_IN = re.compile(
    r"(?: \w+s and)? (?:\w+s in(?:to)?|enters|joins in)(?: the (?:fight|fray|melee))?\W*$"
)
_SENDS = re.compile(rf"\b(?:his|her|of his|of her) (?:{COUNT} )?\w+ (?:to |attack|rush|charge)")
_ALL = re.compile(r"\b(?:the (?:party|samurai|players|group|three)|everyone|them|us)\b")
_MORE = re.compile(rf"(?i)({COUNT}) more (\w+) .*?({COUNT}) dice(?: each)?\W*")
_IN_TOO = re.compile(
    r"\b(?:in (?:the fight|it|this|too)|is (?:there|with the)|joins?|fights? too|jumps? in)\b"
)
_THEIR_DICE = re.compile(
    rf"(?i)(?:{OOPS},? )*(?:the )?(\w+) (?:have|has|get|roll) ({COUNT}) dice"
    rf"(?: each)?\W*"
)
_STAYS_OUT = re.compile(r"\b(?:(?:stays|keeps|is) out|(?:isn't|is not) (?:in|there|fighting))\b")
_BARE_DICE = re.compile(
    r"\b(?<!of )[2-9] (?:(?!of |and |vs |fight)[a-z]+ ){1,2}(\d)\b(?! (?!and)\w)"
)
_ARMED = re.compile(
    rf"(?<=\d),? (?:each )?(?:(?:armed )?with (?:an? )?|(?:and )?(?=\w+s\b))({ANY_WEAPON})s?\b"
)
_JOINS = ("join", "joins")
_SEPARATORS = (",", "and", "&", "vs", "with", "against", *_VERBS, *_JOINS)


def fight_line(world: World, line: TypedLine) -> Step | Reply | Maybe | None:
    return _listed_fight(world, line) or _told_fight(world, line)


def _listed_fight(world: World, line: TypedLine) -> Step | Reply | Maybe | None:
    """With `fights` it rolls for the order. While a fight gathers, those who are named join it."""
    staged = world.staged
    if (
        staged
        and staged.move == "mass-murder"
        and (changed := _other_fighters(world, staged, line))
    ):
        return changed
    if world.mass_murder and (found := _MORE.fullmatch(line.plain)):
        group = [digits(found[1].lower()), found[2], "of", digits(found[3])]
        return Maybe(
            Step("Join", JOIN.command, group), f"bring {' '.join(group)} dice into the fight"
        )
    if world.mass_murder and (more := re.match(rf"(?i){COUNT}( more) ", line.plain)):
        line = line.spliced(*more.span(1))
    if world.mass_murder and (found := _COMES_IN.search(line.plain)):
        line = line.spliced(*found.span(), " joins")
    if early := re.search(rf"( with (?:{ANY_WEAPON})s?)(,? \d dice(?: each)?)", line.plain):
        line = line.spliced(*early.span(), early[2] + early[1])
    while found := _GROUP_DICE.search(line.plain.partition(":")[0]):
        line = line.spliced(*found.span(), f" of {digits(found[1])}")
    for armed in reversed([*_ARMED.finditer(line.plain.partition(":")[0])]):
        line = line.spliced(*armed.span(), f" {armed[1]}")
    if is_terse(line):
        line = _in_a_fights_words(line)
    head = line.plain.partition(":")[0]
    words = typed_words(world, line, len(head), commas=True)
    if [word.lower() for word in words[-2:]] == ["the", "fight"]:
        words = words[:-2]
    lower = [word.lower() for word in words]
    asked = line.question is not None and line.question.step.command == JOIN.command
    # Once the fight is on, a name begins a strike or a risk, though a newcomer may be waiting.
    gathers = world.muster and not (line.question or world.staged or world.mass_murder)
    joins = gathers or (world.mass_murder and not set(_JOINS).isdisjoint(lower))
    if line.question and line.question.step.command in ("duel", "strike") and lower[1:2] == ["and"]:
        return Reply(shlex.join([words[0], "vs", *words[2:]])) if line.question.ask.words else None
    fights = not set(_VERBS).isdisjoint(lower[:-1])
    sides = _sides(world, words) if asked or joins or fights else []
    if fights and not line.question and sides[1:] and _lacks_dice(world, sides):
        arguments = [*(word for side in sides for word in ("vs", *side)), "of"][1:]
        ask = Ask("dice", "How many dice has each?", kind="number", min=1, max=POOL)
        step = Step(
            "Begin a fight", "mass-murder", arguments, {"open": True, "ask": True}, asks=[ask]
        )
        offer = f"begin a fight among {both(map(' '.join, sides))}"
        return Maybe(step, offer, "their dice too, as in: 3 bandits of 4 dice")
    unknown = [side for side in sides if not _is_fighter(world, side)]
    if fights and is_terse(line) and unknown and len(unknown) < len(sides) > 2:
        # A looser reading would begin the fight without them.
        name = " ".join(unknown[0])
        raise WrongCall(
            f"'{name}' has no sheet. Give their dice, as in: {name} {'of ' * name[0].isdecimal()}3"
        )
    if not sides or unknown:
        return None
    first, *rest = sides
    others = {"against": tuple(map(shlex.join, rest))}
    if asked:
        return Reply(shlex.join(first), others)
    if joins:
        return Step("Join the fight", JOIN.command, arguments=first, options=others)
    stake = line.typed[len(head) + 1 :].strip() or None
    arguments = [*first, *(word for side in rest for word in ("vs", *side))]
    options = {"open": True, "ask": True, "stake": stake}
    return Step("Begin a fight", "mass-murder", arguments, options=options) if rest else None


def _in_a_fights_words(line: TypedLine) -> TypedLine:
    """`aki, nao vs 2 bandits 3` is `aki, nao fight 2 bandits of 3`."""
    if order := re.match(r"fight:? (.+?) vs ", line.plain):
        line = line.spliced(order.end(1), order.end(), " fight ").spliced(0, order.start(1))
    head = line.plain.partition(":")[0]
    if re.match(r"\w+, .* vs |.* fights? ", head):
        for found in reversed([*_BARE_DICE.finditer(head)]):
            line = line.spliced(found.start(1), found.start(1), "of ")
    is_a_crowd = re.match(r"\w+, .*?( vs )(?=.*\bof \d)", line.plain.partition(":")[0])
    return line.spliced(*is_a_crowd.span(1), " fight ") if is_a_crowd else line


def _other_fighters(world: World, staged: StagedRisk, line: TypedLine) -> Maybe | None:
    """`Aki is in the fight too`, or `the bandits have 4 dice`, before the order has been rolled."""
    named, fighting = named_in(world, line.plain), people_in(staged)
    gone = [id for id in named if id in fighting and _STAYS_OUT.search(line.plain)]
    new = [id for id in named if id not in fighting and _IN_TOO.search(line.plain)]
    kept = [each for each in staged.sides if each.sheet not in gone]
    if found := _THEIR_DICE.fullmatch(line.plain):
        # "Bandits" and "boatmen" begin as "Bandit 2" and "Boatman 1" do.
        theirs = [e for e in kept if not e.sheet and slug(e.name).startswith(slug(found[1])[:4])]
        kept = [replace(each, who=digits(found[2])) if each in theirs else each for each in kept]
    strangers = [] if new else _joining(world, line)
    if not (gone or new or strangers or kept != [*staged.sides]):
        return None
    sides = [
        *([each.who, *each.claims, *["auto"] * each.auto] for each in kept),
        *zip(new),
        *strangers,
    ]
    words = [word for side in sides for word in ("vs", *side)][1:]
    options = {"open": True, "ask": True, "stake": staged.stake or None, "secret": staged.secret}
    changed = (
        both([*map(world.name_of, gone or new), *map(" ".join, strangers)])
        or f"{found[2] if found else ''} dice for each of them"
    )
    too = " too" * bool(new or strangers)
    offer = f"list the same fight again, {'without' if gone else 'with'} {changed}{too}"
    return Maybe(Step("Begin a fight", "mass-murder", words, options), offer)


def _joining(world: World, line: TypedLine) -> list[list[str]]:
    """Those with no sheet, in `sentry 3 joins`."""
    found = re.fullmatch(r"(.+?)(?: dice)? joins?(?: the fight| in)?(?: too)?", line.plain)
    sides = _sides(world, typed_words(world, line, found.end(1), commas=True)) if found else []
    return sides if all(_is_fighter(world, side) for side in sides) else []


def _told_fight(world: World, line: TypedLine) -> Step | Maybe | None:
    """A sentence in which one group meets some people. It is kept as narration too."""
    dice, told = _GROUP_DICE.findall(line.plain), _GROUP_DICE.sub("", line.typed)
    groups, words = groups_in(told), re.findall(r"[\w+=-]+", told)
    if len(groups) != 1 or dice[1:] or any(map(CODE.fullmatch, words)) or world.mass_murder:
        return None
    ids = named_in(world, told)
    # In "Three ronin burst in, 3 dice each", it may be a fight, and with everyone.
    is_unsure = bool(dice and begins_with_a_group(told)) and not (ids and _SETS_UPON.search(told))
    is_unsure = is_unsure and not (_ALL.search(told) and _SETS_UPON.search(told))
    # In "Goro sends his four guards to attack", he is not the one whom they fight.
    is_unsure = is_unsure or bool(
        dice and ids and _SENDS.search(told) and not {*ids} & {*present(world)}
    )
    is_all = (is_unsure or _ALL.search(told)) and not any(id in ids for id in present(world))
    people = " and ".join([*ids, *present(world) * bool(is_all)])
    is_fight = is_unsure or _SETS_UPON.search(told.lower())
    if not (people and is_fight and (dice or not line.question)):
        return None
    group = " ".join(
        [*groups[0], *(f"of {digits(count)}" for count in dice), *weapon_in(told)[: len(dice)]]
    )
    leads = dice and told.startswith(groups[0][0])
    sides = f"{group} fight {people}" if leads else f"{people} fight {group}"
    found = _listed_fight(world, TypedLine(sides, sides))
    if is_unsure and isinstance(found, Step):
        names = both(map(world.name_of, people.split(" and ")))
        found = Maybe(found, f"begin a fight between them and {names}", f"`{sides}`")
    is_order = re.match(r"(?i)start|begin|fight", told)
    return (
        with_options(found, say=None if is_order else told)
        if isinstance(found, Step | Maybe)
        else None
    )


def _lacks_dice(world: World, sides: Sequence[Sequence[str]]) -> bool:
    """Whether the last side is a group such as `3 bandits`, and the others are whole."""
    *others, (count, *name) = sides
    is_group = is_count(count) and count not in ("a", "an")
    plain = 0 < len(name) < 3 and all(word.isalpha() and word not in COMMON_WORDS for word in name)
    return is_group and plain and all(_is_fighter(world, side) for side in others)


def _is_group(words: Sequence[str]) -> bool:
    return bool(re.match(r"(?:\S+ ){1,4}of \d+\b", " ".join(words)))


def _sides(world: World, words: Sequence[str]) -> list[list[str]]:
    """Where only a space parts two fighters, the second begins with a name or a group's count."""
    sides: list[list[str]] = [[]]
    for at, word in enumerate(words):
        if word.lower() in _SEPARATORS:
            sides.append([])
            continue
        side = sides[-1]
        if side and _is_fighter(world, side):
            said = Said(world, [*side, word], "strike")
            is_claim = said.is_side(side[0]) and not _is_group(side) and not said.unknown()
            is_name = meant(word, world.samurai) or (said.is_side(word) and not is_claim)
            is_group = is_count(word) and _is_group(words[at:])
            # In "2 bandits of 3 dice", the number is a count and the name is no person's.
            in_group = is_count(side[0]) and _is_group([*side, *words[at:]]) and "of" not in side
            if (is_group or (is_name and not word.isdecimal())) and not in_group:
                sides.append([])
        sides[-1].append(word)
    return [side for side in sides if side]


def _is_fighter(world: World, words: Sequence[str]) -> bool:
    if _is_group(words):
        return True
    # A name may stand before the dice of someone with no sheet: "Retainer 3".
    named = len(words) > 1 and words[1].isdecimal()
    return not Said(world, words[1:] if named else words, "strike").unknown()
