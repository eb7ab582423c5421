"""The parts of entries that the first two releases wrote without them.

This is the only code that knows those entries' wording. All that happens at a court is public.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from heiancli.core.names import slug
from heiancli.core.parts import Part, bookkeeping, tale
from heiancli.core.tale import Entry, records_in, text_in
from heiancli.games.city_of_the_moon.catalogues.book import FESTIVALS, POETRY_GAMES
from heiancli.games.city_of_the_moon.court.actions import spoken
from heiancli.games.city_of_the_moon.court.ladies import name_of
from heiancli.games.city_of_the_moon.endings.epilogues import fate
from heiancli.games.city_of_the_moon.festivals.moves import festival_tale
from heiancli.games.city_of_the_moon.model import Court
from heiancli.games.city_of_the_moon.parties.moves import round_tale
from heiancli.games.city_of_the_moon.parties.rounds import LINKED
from heiancli.games.city_of_the_moon.parties.toasts import UNRECORDED, toast_tale
from heiancli.games.city_of_the_moon.scenes import wording

_POEM = re.compile(r"(?P<poet>.*?)(?:, on .*)?:\n(?P<verse>(?s:.*))")
_VIRTUE = re.compile(r"(?:^|\. )([^.]+?)'s (miyabi|aware) (rises|falls) from")


def released_parts(court: Court, entry: Entry) -> list[Part] | None:
    match entry["move"].split():
        case ["deal", *_] | ["festival", "attempt"]:
            parts = list(_scene(court, entry))
        case ["resolve-scene"]:
            parts = list(_resolution(court, entry))
        case ["party", move]:
            parts = list(_party(court, entry, move))
        case ["festival", move]:
            parts = list(_festival(court, entry, move))
        case ["sheet", "add" | "finish"]:
            parts = []
        case _:
            return None
    summary = bookkeeping(entry.get("summary", ""))
    return [part._replace(known_to="all") for part in (summary, *parts)]


def _name(court: Court, id: str) -> str:
    return name_of(court, id) if id in court.characters else id.capitalize()


def _written(entry: Entry, *at: str) -> Iterator[tuple[list[Any], Any]]:
    """Each value that the entry put under these keys of the state, with the rest of its path."""
    for change in entry.get("changes", ()):
        if "to" in change and change["at"][: len(at)] == list(at):
            yield change["at"][len(at) :], change["to"]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _scene(court: Court, entry: Entry) -> Iterator[Part]:
    """The first release kept a scene's framing only in the entry's changes."""
    new: dict[str, Any] = {}
    opens = entry["move"] in ("deal open", "festival attempt")
    for path, value in _written(entry, "scene"):
        if not path and isinstance(value, Mapping):
            new, opens = dict(value), True
        elif path and path[0] in ("details", "counters"):
            new[path[0]] = [*new.get(path[0], ()), *_listed(value)]
        elif path:
            new[path[0]] = value

    def text(key: str) -> str:
        return text_in(entry, "given", key) or str(new.get(key, ""))

    active = _name(court, text("active"))
    if opens and active:
        supporting = _name(court, text("supporting"))
        yield from wording.opening(active, text("type"), supporting, text("change"), text("person"))
    for key in ("situation", "stake", "setting"):
        yield from spoken(text(key), speaker=None, tag=key)
    for detail in new.get("details", ()):
        yield from spoken(str(detail), speaker=None, tag="detail")
    for played in new.get("counters", ()):
        if isinstance(played, Mapping) and played.get("connection"):
            yield from wording.entrances(
                [(str(played["connection"]), played.get("side", ""))], active
            )
    for line in entry.get("story", ()):
        yield from spoken(line, text("by"), "narration")


def _resolution(court: Court, entry: Entry) -> Iterator[Part]:
    if not (active := text_in(entry, "given", "active")):
        return
    told = dict(text.partition(": ")[::2] for text in entry.get("story", ()))
    yield from spoken(told.get("Stake"), speaker=None, tag="settled stake")
    won = text_in(entry, "result", "winner") == "player"
    yield from spoken(told.get("Follow-up"), active, "follow-up")
    kind = text_in(entry, "given", "change")
    yield wording.verdict(_name(court, active), foe="", change=kind, won=won, variant=entry["n"])[
        -1
    ]
    moved = _VIRTUE.findall(entry.get("summary", ""))
    grown = ((name, virtue, verb == "rises") for name, virtue, verb in moved)
    yield from wording.growth(_name(court, active), grown)
    for change in entry.get("changes", ()):
        match change["at"]:
            case ["characters", id, "connections", person] if "to" in change:
                new = "from" not in change
                yield wording.turned(
                    "She" if id == active else _name(court, id), person, change["to"], new, kind
                )


def _party(court: Court, entry: Entry, move: str) -> Iterator[Part]:
    game, awards = text_in(entry, "result", "game"), entry.get("result", {}).get("awards")
    if move == "round" and game in POETRY_GAMES:
        yield round_tale(game, entry.get("summary", "").partition(", on ")[2].removesuffix("."))
    elif move == "toast" and isinstance(awards, Mapping) and awards:
        yield toast_tale([_name(court, str(id)) for id in awards.values()])
    elif move == "record":
        yield UNRECORDED
    poets = [each.get("who") for each in records_in(entry, "given", "poems")]
    for index, text in enumerate(entry.get("story", ())):
        found = _POEM.match(text)
        verse, name = (found["verse"], found["poet"]) if found else (text, "A poet")
        poet = text_in(entry, "given", "who") or next(iter(poets[index:]), None) or slug(name)
        # The first release didn't record the game, but only Follow the Leader asks for one line.
        game = text_in(entry, "given", "game") or ("" if "\n" in verse else LINKED)
        yield from spoken(verse, poet, "line" if move == "poem" and game == LINKED else "poem")


def _festival(court: Court, entry: Entry, move: str) -> Iterator[Part]:
    story = entry.get("story", ())
    if move == "begin":
        begun = (value for _, value in _written(entry, "festival") if isinstance(value, Mapping))
        id = text_in(entry, "result", "festival") or next(begun, {}).get("name", "")
        yield from festival_tale(id) if id in FESTIVALS else ()
    elif move == "end" and story:
        yield from (tale(fate(court, her), her, tag="fate") for her in court.characters)
    elif move == "epilogue":
        yield from spoken("\n".join(story), text_in(entry, "given", "who"), "epilogue")
