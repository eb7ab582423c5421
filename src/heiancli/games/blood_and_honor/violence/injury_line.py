"""An Injury of a given rank: `injure aki 2`, or `Genzo takes a rank 3 injury`."""

import re

from heiancli.core.names import (
    COUNT,
    abbreviated,
    afterthought,
    digits,
    slug,
)
from heiancli.core.prompter import Maybe, Several, TypedLine, with_options
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import EVERYBODY, named_in, present
from heiancli.games.blood_and_honor.characters.uses import office
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.violence.blow_words import (
    DEEPENS,
    MORE,
    NAME,
    deepened,
    first_match,
    kills,
    open_blow,
    put_out,
    unsheeted,
    with_the_loser,
    wound_of_no_sheet,
)
from heiancli.games.blood_and_honor.violence.outcomes import loser_first
from heiancli.games.blood_and_honor.violence.steps import blows

_RANK = rf"(?P<rank>{COUNT})"
_TAKES = r"(?P<who>.+?) (?:only |just |also )?(?:takes?|gets?|suffers?|has) (?:only )?(?:an? )?"
_INJURIES = tuple(
    re.compile(form + MORE)
    for form in (
        rf"(?:injure|wound) {NAME}(?: (?:at |for )?(?:rank )?{_RANK})?",
        rf"{_TAKES}(?:(?:rank|level)[ -])?{_RANK} (?:injury|wound)",
        rf"{_TAKES}(?:injury|wound),? (?:of |at )?(?:rank )?{_RANK}",
        rf"{NAME} is (?:injured|wounded|hurt),? (?:at |for )?(?:rank )?{_RANK}",
        rf"(?:\S+ ){{1,3}}(?:wounds|injures) {NAME},? (?:at |for )?rank {_RANK}",
        rf"give {NAME} an? (?:rank[ -])?{_RANK} (?:injury|wound)",
    )
)
_SPARED_LESSON = "That blow could have killed, so an Injury in its place costs no wagers."


def injury_line(world: World, line: TypedLine) -> Step | Several | Maybe | None:
    """An Injury of a given rank, for one person or for `Aki and Nao each`."""
    found = first_match(_INJURIES, with_the_loser(world, line.plain.lower().rstrip(".! ")))
    if not found:
        return _injury_in_a_sentence(world, line)
    rank = [digits(found["rank"])] if found["rank"] else []
    # The move tells of the Injury itself, so only what the line adds is kept.
    more = line.typed.rstrip(".! ")[-len(found["more"]) :] if found["more"] else ""
    is_whole = re.match(r",? (?:and|but|as|before|with|by|at|into)\b", more)
    told = {"say": line.typed if more and is_whole else afterthought(more) or None}
    names = re.split(r",? and |, ", re.sub(r" (?:each|both|all)$", "", found["who"]))
    names = present(world) if names[0] in EVERYBODY else names
    if names[0] in ("both", "they") and world.risk:
        names = [id for id in opened(world).people if id in world.samurai] or names
    ids = [abbreviated(name, world.samurai) for name in names]
    blow = open_blow(world, found["who"])
    if blow and blow.due and rank and any(_can_deepen(ask, int(rank[0])) for ask in blow.asks):
        # That Injury is the blow itself, which the striker's wagers pay for.
        landed = with_options(deepened(blow, f"rank {rank[0]}"), **told)
        # A sentence is asked about, since the blow spends wagers. An order is not.
        return landed.step if line.plain.lower().startswith("injure ") else landed
    if ids and all(len(each) == 1 for each in ids):
        first, *rest = (Step("Give an Injury", "strike injure", [*id, *rank]) for id in ids)
        first = first._replace(options=told, teach=_guards_lesson(world, ids[0][0]))
        if blow and blow.due and kills(world, blow):
            first = first._replace(teach=f"{_SPARED_LESSON} {first.teach}".strip())
        return Several([first, *rest]) if rest else _or_as_a_fact(world, line, first)
    # In `wound bandit 2`, the number is a part of the name.
    standing, named = unsheeted(world), (slug(found["who"]), slug(" ".join([found["who"], *rank])))
    wounded = next((ref for ref in standing if ref in named), None)
    rank = [] if wounded == named[1] != named[0] else rank
    hurt = wound_of_no_sheet(world, standing[wounded] if wounded else found["who"], line, *rank)
    hurt = hurt and with_options(hurt, **told)
    if hurt and line.plain.lower().startswith(("injure ", "wound ")) and (rank or not wounded):
        return hurt.step
    if wounded is None:
        return hurt or _injury_in_a_sentence(world, line)
    return put_out(world, wounded, line)._replace(others=[hurt] if hurt else [])


def _guards_lesson(world: World, id: str) -> str:
    """An Injury that is given by hand asks about no defence."""
    clan = world.samurai[id].clan
    mates = (each for each in present(world) if each != id and world.samurai[each].clan == clan)
    guard = next((each for each in mates if office(world.samurai[each]) == "yojimbo"), None)
    how = f"`{slug(guard or '')} takes it for {slug(id)}`"
    return f"A Yojimbo may take an Injury just after it falls: {how}." if guard and clan else ""


def _injury_in_a_sentence(world: World, line: TypedLine) -> Maybe | None:
    """`Aki is shot in the arm, rank 3 injury`, where nobody else is named."""
    found = re.search(r"\brank (\d) (?:injury|wound)\b", line.plain, re.IGNORECASE)
    ids: set[str | None] = {*named_in(world, line.plain)} if found else set()
    if found and any(step.due for step in blows(world)):
        now = opened(world)
        loser, victor = map(now.sheet, loser_first(now.rolled.victor))
        if DEEPENS.search(line.plain):
            return None
        if ids <= {victor} and not re.search(
            r"\b(?:takes|gets|suffers|is) (?:an? |rank|\w+ed)", line.plain
        ):
            # In "Aki spares him and takes his hand", the Injury is the loser's.
            ids = {loser}
    if not found or len(ids) != 1 or not (id := ids.pop()):
        return None
    step = Step("Give an Injury", "strike injure", [id, found[1]], {"say": line.typed})
    offer = f"give {world.name_of(id)} a rank {found[1]} Injury"
    either = _or_as_a_fact(world, line, step)
    return (
        either
        if isinstance(either, Maybe)
        else Maybe(step, offer, f"`wound {slug(id)} {found[1]}`")
    )


def _or_as_a_fact(world: World, line: TypedLine, injury: Step) -> Step | Maybe:
    """An Injury that is told where a fact is asked for may be what that wager buys."""
    if not (line.question and line.question.step.command == "spend fact" and injury.options["say"]):
        return injury
    who, *rank = map(str, injury.arguments)
    given = f"give {world.name_of(who)} a rank {''.join(rank) or 1} Injury"
    fact = line.question.step._replace(arguments=[line.typed], asks=())
    then, free = Several([with_options(injury, say=None)]), Maybe(injury, f"{given}, for no wager")
    return Maybe(fact, f"spend the wager on that, and {given}", "a line for each", then, [free])


def _can_deepen(ask: Ask, rank: int) -> bool:
    return ask.name == "wagers" and 0 < rank - 1 <= (ask.max or 0)
