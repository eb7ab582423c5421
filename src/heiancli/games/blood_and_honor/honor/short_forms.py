"""Honor and Glory that are typed as sentences: `Aki gains 2 honor for the rescue`."""

import re

from heiancli.core.names import COUNT, abbreviated, afterthought, both, digits, matches, slug
from heiancli.core.prompter import Several, TypedLine, with_options
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import EVERYBODY, first_clan, present
from heiancli.games.blood_and_honor.model import World

_POINTS = rf"(?:(?P<points>an?|{COUNT}) )?(?:(?:more|points? of) )?"
_CHANGE = re.compile(
    r"(?:(?:give|award) (?P<to>.+?)|(?P<who>.+?) "
    r"(?P<verb>gains?|earns?|gets?|loses?|wins?(?= \d))(?: the clan)?) "
    rf"{_POINTS}(?P<what>honou?r|glory)(?:(?<=glory) each)?"
    r"(?P<why>(?:[,:]| for| because| by| -) .+)?"
)
_DETAIL = re.compile(
    rf"(?P<who>.+?) spends {_POINTS}honou?r(?: (?:on|for|to add) a (?:detail|fact))?"
    r"(?: *: *|(?<=detail), |(?<=fact), | to (?:say|declare|add(?! a (?:detail|fact))|establish)"
    r"(?: that)? | so that )(?=\S)"
)
_TERSE_DETAIL = re.compile(
    r"(?=.*detail)(?:detail )?(?P<who>\w+)(?:(?: honou?r)? detail)?: +(?=\S)"
)
_POOL = re.compile(
    r"(?P<verb>(?:add|gain|lose|remove|take|deduct) |[+-](?=\d))(?P<points>(?:\w+ )*?honou?r)"
    r"(?: (?:to|from) (?:the|our) (?:clan(?:'s)? )?(?:honou?r )?(?:pool|clan))?(?P<why>[,: ].+)?"
)
_SPENDS = re.compile(rf"(?P<who>\S+(?: \S+)?) spends {_POINTS}honou?r")
_COMPEL = re.compile(
    r"(?:i |the narrator )?compels? (?P<who>[^\s:,]+?)(?:'s| with)? (?P<aspect>[^:,]+)"
    r"(?P<why>[:,].+)?"
)


def honor_line(world: World, line: TypedLine) -> Step | Several | None:
    text = line.plain.lower().rstrip(".!")
    if (found := _DETAIL.match(text) or _TERSE_DETAIL.match(text)) and (
        id := _whose(world, found["who"])
    ):
        return Step("Spend Honor", "honor detail", [id, line.typed[found.end() :]])
    if (found := _COMPEL.fullmatch(text)) and (id := _whose(world, found["who"])):
        why = line.typed[found.start("why") + 1 :].strip() if found["why"] else ""
        why = afterthought(why) if why[:1].islower() else why
        return Step(
            "Compel", "honor compel", [id, slug(found["aspect"])], options={"say": why or None}
        )
    # Before the dice fall, Honor is spent on more of them.
    found = None if world.staged else _SPENDS.fullmatch(text)
    if found and (id := _whose(world, found["who"])):
        ask = Ask("text", "What does the Honor make true? (For dice, claim it before the roll.)")
        return Step("Spend Honor on a detail", "honor detail", [id], asks=[ask], deliberate=True)
    if found := _POOL.fullmatch(text):
        verb = "gains" if found["verb"] in ("add ", "gain ", "+") else "loses"
        text = f"the clan {verb} {found['points']}{found['why'] or ''}"
    found = _CHANGE.fullmatch(text)
    if not found:
        return None
    ids = _several(world, found) if found["points"] else []
    if not (ids := ids or [*filter(None, [_whose(world, found["to"] or found["who"])])]):
        return None
    # As an outcome, "Aki loses honor" is story. With a number it is a move.
    if line.question and not found["points"]:
        return None
    loses = (found["verb"] or "").startswith("lose")
    if found["what"] == "glory" and (loses or ids[0] not in world.samurai):
        return None
    command = "honor glory" if found["what"] == "glory" else "honor lose" if loses else "honor gain"
    points = digits(found["points"] or "")
    why = line.typed.rstrip(".!")[-len(found["why"]) :] if found["why"] else ""
    why = "" if why.rstrip(".!") in (" for that", " for this", " for it") else why
    # The tale tells of Honor but not of Glory, whose reason therefore needs a sentence.
    is_deed = why and found["what"] == "glory"
    wins = "win" if ids[1:] else "wins"
    told = f"{both(map(world.name_of, ids))} {wins} Glory{why}" if is_deed else afterthought(why)
    first, *rest = (Step("Change Honor", command, [id, *filter(None, [points])]) for id in ids)
    first = with_options(first, say=told or None)
    return Several([first, *rest]) if rest else first


def _several(world: World, change: re.Match[str]) -> list[str]:
    """Those who gain, in `Everyone gets 1 glory` or `Aki and Nao each gain 1 glory`."""
    who = re.sub(r" (?:each|both|all)$", "", said := change["to"] or change["who"])
    if change["what"] != "glory" and who == said:
        # The pool is shared, so "Aki and Nao gain 1 Honor" may be one point between them.
        return []
    if who in (*EVERYBODY, "they"):
        # A ronin with a full sheet may well be the Narrator's.
        return [id for id in present(world) if world.samurai[id].clan] or present(world)
    ids = [_whose(world, name) for name in re.split(r",? and |, ", who)]
    return [id for id in ids if id] if ids[1:] and all(id in world.samurai for id in ids) else []


def _whose(world: World, name: str) -> str | None:
    """A living samurai, or a clan."""
    if name in ("the clan", "clan"):
        return first_clan(world)
    ids = [id for id in abbreviated(name, world.samurai) if not world.samurai[id].dead]
    ids = ids or matches(name.removesuffix(" clan"), world.clans)
    return ids[0] if len(ids) == 1 else None
