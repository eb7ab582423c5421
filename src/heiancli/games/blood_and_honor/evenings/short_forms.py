"""What a Narrator types between rolls: `scene The beach`, `show kuroda`, `Note: he lies`."""

import re

from heiancli.core.errors import WrongCall
from heiancli.core.names import abbreviated, matches
from heiancli.core.prompter import Maybe, Remark, Several, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import first_clan, is_played, named_in
from heiancli.games.blood_and_honor.clans.officers import which_sheet
from heiancli.games.blood_and_honor.evenings.steps import beginnings
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.calendar import SEASONS
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE

_BEGINNING = re.compile(
    r"(?P<verb>(?:(?:begin|start|new|next|a|an|the) +)*)"
    r"(?P<what>(?:night +)?scene|night|adventure)(?: +\d+(?= *[:,.]|$))?"
    r"(?:\.?$|(?P<mark> *[:,] *| +- +| +called +)| +)",
    re.IGNORECASE,
)
_SHOW = re.compile(
    r"(?:show|list|sheet|view|look at|who is|status(?: of)?) +"
    r"(?:me +)?(?:the +)?(.+?)(?: clan)?[.?]?"
)
_ABOUT = re.compile(
    r"(?:(?:what(?:'s| is| are)|show) )?(\S+?)(?:'s)? "
    r"(?:sheet|aspects|virtues|stats"
    r"|(?<='s )(?:beauty|courage|cunning|prowess|strength|wisdom)(?=\?))\??"
)
# The name of a part of the clan's sheet asks to see it, though a step's label may have that word.
_OF_THE_CLAN = re.compile(
    r"(?:(?:show|list) )?(?:the |our )?(?:holdings|provinces|koku|treasury|history|officers)\??"
)
_ASKS_ABOUT = re.compile(
    r"(?:what|which|how (?:many|much|bad|hurt)|does|is)\b(?!.*\b(?:odds|chance|if|vs|against)\b)"
    rf".*\b(?i:{ANY_VIRTUE}|rerolls?|injur|aspect|advantage|reputation|tag)"
)
_SEASON = re.compile(
    r"(?:(?P<order>(?:set|change) (?:the )?season(?: to)?|(?:start|begin) in)|it is|it's) "
    rf"(?P<season>{'|'.join(SEASONS)})"
)
_ATTENDANCE = re.compile(
    r"(.+?) (?:(?P<away>is (?:away|absent)(?: tonight| for (?:now|the (?:next )?(?:scene"
    r"|night)))?)|arrives|is back)"
)
_ENDING = re.compile(
    r"(?:(?:ok|okay|let's|we|we'll)\W+)*(?:end|close|finish|wrap up)(?: of)?(?: the| this)? "
    r"(?P<what>scene|night|evening|session|adventure)(?: here| there| now)?"
    r"|.*\b(?:that's (?:it|all)|we're done|stop(?: here| there)?) for (?:tonight|today|the night)"
    r"|good ?night(?: all| everyone)?|.*\bcall it a night"
)
_LABELLED = re.compile(
    r"(?:(?P<say>say)|(?:(?:gm|my|private|secret) )?note(?: to self)?|private|gm) *: *(?=\S)",
    re.IGNORECASE,
)
# The command that lists each thing.
_LISTS = {
    **dict.fromkeys(
        ("samurai", "people", "npcs", "characters", "everyone", "injuries"), "sheet list"
    ),
    **dict.fromkeys(("honor", "honour", "glory"), "honor"),
    "facts": "adventure facts",
    "notes": "note",
    "tags": "tag",
    "secrets": "reveal",
    "order": "mass-murder order",
}


def beginning_line(world: World, line: TypedLine) -> Step | Maybe | None:
    """A new scene, night or adventure. "Night falls" and "The scene is grim" are story."""
    if not (found := _BEGINNING.match(line.plain)):
        return None
    verbs, what = found["verb"].lower().split(), found["what"].lower()
    title = line.typed[found.end() :].strip()
    ordered = not {"begin", "start", "new"}.isdisjoint(verbs)
    if verbs[:1] in (["a"], ["an"], ["the"]) or (
        verbs and title and not ordered and not found["mark"]
    ):
        return None
    is_scene = what.endswith("scene")
    if title and not (ordered or is_scene or found["mark"] or title[0].isupper()):
        return None
    command = "night scene" if is_scene else what
    if len(title) > 1 and title[0] in '"“' and title[-1] in '"”':
        title = title[1:-1]
    listed = (step for step in beginnings(world) if step.command == command and not title)
    step = next(listed, Step(f"Begin a new {what}", command, options={"title": title or None}))
    return (_before_a_survey_is_used(world, step) if is_scene else None) or step


def _before_a_survey_is_used(world: World, scene: Step) -> Maybe | None:
    """A survey lasts for one scene, but a Narrator may name that scene only after the roll."""
    surveyed = [(id, clan.survey) for id, clan in world.clans.items() if clan.survey]
    if not (surveyed and world.risk and world.risk.kind == "survey"):
        return None
    kept = Several([Step("Keep it", "sheet set", [id, "survey", dice]) for id, dice in surveyed])
    ended = Maybe(scene, "begin that scene, which ends the survey")
    return Maybe(scene, "begin that scene, and keep the survey for it", then=kept, others=[ended])


def looking_line(world: World, line: TypedLine) -> Step | None:
    """`show kuroda`, or at the `>` line a clan's name alone."""
    text = line.plain.lower()
    if line.question is None and re.match(
        r"how much (?:honou?r|glory)\b(?: (?:do|does|is|has|left)\b|\?)|who has (?:honou?r|glory)",
        text,
    ):
        return Step("List them", "honor")
    if re.fullmatch(r"who(?: is|'s) (?:injured|hurt|wounded|dead|here)\??", text):
        return Step("List them", _LISTS["samurai"])
    if line.question is None and text in _LISTS:
        return Step("List them", _LISTS[text])
    if line.question is None and (clans := matches(text.rstrip("."), world.clans)):
        id = clans[0]
    elif line.question is None and _OF_THE_CLAN.fullmatch(text) and (ours := first_clan(world)):
        id = ours
    elif (
        (found := _ABOUT.fullmatch(text)) and len(ids := abbreviated(found[1], world.samurai)) == 1
    ) or (_ASKS_ABOUT.match(line.plain) and len(ids := named_in(world, text)) == 1):
        id = ids[0]
    elif found := _SHOW.fullmatch(text):
        if found[1] in _LISTS:
            return Step("List them", _LISTS[found[1]])
        if found[1] in ("clan", "our") and (ours := first_clan(world)):
            return Step("Show a sheet", "sheet show", arguments=[ours])
        try:
            id = which_sheet(world, found[1], "samurai or clan")
        except WrongCall:
            if " " in found[1] or line.plain[0].isupper():
                return None
            raise
    else:
        return None
    return Step("Show a sheet", "sheet show", arguments=[id])


def ending_line(world: World, line: TypedLine) -> Remark | None:
    """The rules end a scene, a night or an adventure only by beginning the next."""
    if not (found := _ENDING.fullmatch(line.plain.lower().rstrip(".!"))):
        return None
    what = found["what"] if found["what"] in ("scene", "adventure") else "night"
    leave = " All is saved: `recap` tells tonight's story, and q leaves." if what == "night" else ""
    return Remark(f"This {what} lasts until you begin the next, with `{what} TITLE`.{leave}")


def season_line(world: World, line: TypedLine) -> Step | Maybe | None:
    """`set the season to winter` corrects the calendar. No season's end is played."""
    found = None if line.question else _SEASON.fullmatch(line.plain.lower().rstrip("."))
    if not found or found["season"] == world.calendar.season:
        return None
    step = Step("Set the season", "sheet set", [".", "calendar.season", found["season"]])
    offer = f"set the calendar to {found['season']}"
    return step if found["order"] else Maybe(step, offer, f"`set season to {found['season']}`")


def attendance_line(world: World, line: TypedLine) -> Step | None:
    """`Jiro is away` or `Jiro arrives`, at the `>` line."""
    found = None if line.question else _ATTENDANCE.fullmatch(line.plain.lower().rstrip(".!"))
    ids = abbreviated(found[1], world.samurai) if found else []
    if not found or len(ids) != 1 or world.samurai[ids[0]].dead:
        return None
    if found["away"]:
        return Step("Be away", "night away", arguments=ids) if is_played(world, ids[0]) else None
    return Step("Arrive", "night arrive", arguments=ids) if world.samurai[ids[0]].absent else None


def labelled_line(world: World, line: TypedLine) -> Step | None:
    """`Note:` or `Say:`, and then the text."""
    found = _LABELLED.match(line.plain)
    command = "say" if found and found["say"] else "note"
    return found and Step(command, command, arguments=[line.typed[found.end() :]])


def aside(world: World, line: TypedLine) -> Maybe | None:
    """`(He is lying)` and `Ren is secretly a spy` may not be meant for the players."""
    is_bracketed = re.fullmatch(r"\([^()]+\)", line.plain)
    if line.question and not (is_bracketed and line.question.step.command.startswith("spend")):
        return None
    if not (is_bracketed or re.search(r"\bis secretly\b", line.plain)):
        return None
    note = Step("Keep a note", "note", [line.typed[1:-1] if is_bracketed else line.typed])
    return Maybe(note, "keep that from the players, as a private note", "note: before it")
