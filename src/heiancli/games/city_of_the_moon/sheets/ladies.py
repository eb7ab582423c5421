"""The sheets of a lady and of the whole court."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from heiancli.core.figures import Areas, SpareLines, Strand, Track, Web
from heiancli.core.names import fold
from heiancli.core.notes import private_sections
from heiancli.core.record import record
from heiancli.core.report import (
    Block,
    Fields,
    Grid,
    Quote,
    Section,
    Text,
    Tone,
    View,
)
from heiancli.core.results import SPREAD, Result
from heiancli.games.city_of_the_moon.catalogues.book import (
    BONDS,
    FESTIVALS,
    KINDS,
    TOP_VIRTUE,
    VIRTUES,
    Kind,
)
from heiancli.games.city_of_the_moon.court import turns
from heiancli.games.city_of_the_moon.court.ladies import (
    MOST_NAMED,
    DestinyStanding,
    art_name,
    bonded,
    goal_of,
    level,
    name_of,
    standing,
    standings,
    ties_of,
)
from heiancli.games.city_of_the_moon.court.people import known_as, mid_sentence, short_name
from heiancli.games.city_of_the_moon.endings.epilogues import epilogues
from heiancli.games.city_of_the_moon.model import Court

_TONES: dict[str, Tone] = {
    "companion": "faint",
    "rival": "strong",
    "nemesis": "bad",
    "creative": "good",
    "destructive": "bad",
}
_POOLS = (
    ("For her", "In her scene, put the counters that help her here. Each draws a card."),
    ("Against her", "Put the counters that hinder her here."),
)
# A lady's page has room for so many connections, and always a few lines more.
_LINES, _SPARE_LINES = 8, 3
_PATH = [str(step) for step in range(TOP_VIRTUE + 1)]


@record
class LadySheet(Result):
    standing: Annotated[DestinyStanding, SPREAD]
    relationships: Annotated[Mapping[str, Kind], "What every other lady is to her."]


@record
class CourtSheet(Result):
    standings: Annotated[Mapping[str, DestinyStanding], "How near each lady is to her Destiny."]


def listing(court: Court) -> Grid:
    return Grid(
        ("Id", "Name", "Art", "Destiny", "Miyabi", "Aware", "Wine"),
        [
            (
                *(id, name_of(court, id), art_name(court, lady), goal_of(court, lady).name),
                *(lady.miyabi, lady.aware, lady.wine),
            )
            for id, lady in court.characters.items()
        ],
    )


def standings_grid(court: Court) -> Grid:
    return Grid(
        ("Lady", "Miyabi", "Aware", "Wine", "Destiny", "Progress"),
        [
            (
                *(name_of(court, id), lady.miyabi, lady.aware, lady.wine),
                *(goal_of(court, lady).name, turns.progress(court, id)),
            )
            for id, lady in court.characters.items()
        ],
    )


def all_fields(court: Court) -> Section:
    return Section(
        "The court",
        [Section(name_of(court, id), [lady_fields(court, id)]) for id in court.characters],
    )


def lady_fields(court: Court, id: str, connections: bool = True) -> Fields:
    lady, stands = court.characters[id], turns.progress(court, id)
    goal = goal_of(court, lady).name
    rows: list[tuple[str, Text]] = [
        ("Player", lady.player),
        ("Art", art_name(court, lady)),
        ("Destiny", goal and f"{goal} ({stands})"),
        ("Wine", str(lady.wine)),
    ]
    ties = ties_of(court, id).items()
    for kind in reversed(KINDS):
        names = [name_of(court, her) for her, tie in ties if tie == kind]
        many = kind == "companion" and len(names) > MOST_NAMED
        rows.append((kind.title(), "everyone else" if many else ", ".join(names)))
    for bond in BONDS if connections else ():
        people = bonded(lady, bond)
        rows.append((bond.title(), "; ".join([*people[:1], *map(mid_sentence, people[1:])])))
    return Fields([row for row in rows if row[1]])


def _web(court: Court, ids: Sequence[str]) -> Web:
    """These ladies' ties. Companions are drawn only around one lady: a court's would be a blur."""
    names = {id: name_of(court, id) for id in court.characters}
    # A node is known by its label, so namesakes must differ and a shared connection must not.
    bearers = Counter(names.values())
    labels = {id: f"{name} ({id})" if bearers[name] > 1 else name for id, name in names.items()}
    people: dict[str, str] = {}
    strands = []
    drawn = set()
    for id in ids:
        drawn.add(id)
        ties = ties_of(court, id)
        few = len(ids) == 1 and list(ties.values()).count("companion") <= MOST_NAMED
        for other, kind in ties.items():
            if other not in drawn and (kind != "companion" or few):
                strands.append(Strand(labels[id], labels[other], kind, _TONES[kind]))
        if len(ids) == 1 and not few:
            strands.append(Strand(labels[id], "everyone else", "companion", _TONES["companion"]))
    for id in ids:
        for person, bond in court.characters[id].connections.items():
            called = short_name(known_as(court.characters[id], person))
            end = people.setdefault(fold(called), called)
            strands.append(Strand(labels[id], end, bond, _TONES[bond]))
    return Web([labels[id] for id in ids], strands)


def _paths(court: Court, id: str) -> list[Block]:
    return [Track(virtue.title(), _PATH, level(court.characters[id], virtue)) for virtue in VIRTUES]


def _afterword(court: Court, id: str) -> list[Block]:
    lady = court.characters[id]
    told = [Section("Epilogue", [Quote(lady.epilogue)])] if lady.epilogue else []
    return [*told, *private_sections(lady)]


def _lady_blocks(court: Court, id: str) -> list[Block]:
    return [lady_fields(court, id), *_paths(court, id), *_afterword(court, id)]


def lady_sheet(court: Court, id: str) -> View[LadySheet]:
    """One page to play on."""
    people = court.characters[id].connections
    listed = Fields([(bond.title(), name) for name, bond in people.items()])
    blocks: list[Block] = [
        lady_fields(court, id, connections=False),
        *_paths(court, id),
        Section("Connections", [listed, SpareLines(max(_LINES - len(people), _SPARE_LINES))]),
        *([] if turns.due(court) == "over" else [Areas(_POOLS)]),
        *_afterword(court, id),
        Section("Her web", [_web(court, [id])._replace(printed=False)]),
    ]
    result = LadySheet(standing=standing(court, id), relationships=ties_of(court, id))
    return View(result, [Section(name_of(court, id), blocks)])


def court_sheet(court: Court) -> View[CourtSheet]:
    held = ", ".join(FESTIVALS[id].name for id in court.festivals)
    facts = [("Now", f"{turns.when(court)}, in {turns.season(court)}"), ("Festivals", held)]
    blocks: list[Block] = [Fields([fact for fact in facts if fact[1]])]
    if court.characters:
        web = _web(court, list(court.characters))
        blocks += [standings_grid(court), Section("The web of the court", [web])]
    if turns.due(court) == "over":
        blocks.append(epilogues(court))
    blocks += [Section(name_of(court, id), _lady_blocks(court, id)) for id in court.characters]
    page = Section(court.title or "City of the Moon", [*blocks, *private_sections(court)])
    return View(CourtSheet(standings=standings(court)), [page])
