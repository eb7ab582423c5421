"""What the players are asked to do at each stage of a scene."""

from heiancli.core.report import Block, Fields, Hints, Line
from heiancli.core.steps import Step
from heiancli.games.city_of_the_moon.catalogues.book import (
    CONNECTION_COUNTERS,
    FESTIVALS,
    FESTIVALS_A_GAME,
)
from heiancli.games.city_of_the_moon.court.cues import seat_label
from heiancli.games.city_of_the_moon.court.ladies import (
    MOST_NAMED,
    art_name,
    bonded,
    level,
    name_of,
    needed_virtue,
    other_virtue,
    relation,
)
from heiancli.games.city_of_the_moon.court.people import (
    absent_connections,
    known_as,
    meant_by,
    mid_sentence,
    short_name,
)
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes.outcomes import Reading
from heiancli.games.city_of_the_moon.scenes.quick import special_line

# Keeps a pool inside its limit, however much wine a hand edit has given her.
_MOST_CUPS = 100


def fair_share(court: Court, scene: Scene, id: str, spiteful: bool = True) -> int:
    """Her wine, spread evenly over the scenes that are left to spend it on."""
    # A spiteful lady keeps as much for her foe's scenes as for her own.
    later = max(0, FESTIVALS_A_GAME - len(court.festivals) - 1) * (1 + spiteful)
    claims = 1 + later + (spiteful and scene.supporting not in court.had_turn)
    return min(_MOST_CUPS, court.characters[id].wine // claims)


def _shared_person(court: Court, scene: Scene) -> str:
    hers, other = (court.characters[id] for id in (scene.active, scene.supporting))
    theirs = [name for p in other.connections for name in (p, known_as(other, p))]
    people = (*bonded(hers, "creative"), *hers.connections)
    known = [name for p in people for name in (p, known_as(hers, p))]
    shared = (mid_sentence(p) for p in known if meant_by(p, theirs))
    return next(shared, "someone they both know")


def framing(court: Court, scene: Scene) -> list[Block]:
    """What this kind of scene should be about."""
    kind = relation(court, scene.active, scene.supporting)
    if scene.change:
        where = FESTIVALS[court.festival.name].name if court.festival else "the festival"
        about = f"This {kind} scene takes place at {where}, and no Virtue moves in it."
        return [Line(about)]
    about = {
        "companion": "a private matter, a work of art or her place at court. The stake is "
        "something dear to her",
        "rival": f"their Art, {art_name(court, court.characters[scene.active]) or 'whatever it is'}"
        ". The stake is acclaim, or insight into the craft",
        "nemesis": f"{_shared_person(court, scene)}. The stake is that person's favour",
    }[kind]
    return [Line(f"A {kind} scene is about {about}.")]


def resources(court: Court, scene: Scene) -> Fields:
    """The connections that are still to be played, and everyone's wine."""
    known = court.characters[scene.active].connections
    absent = [
        f"{short_name(person)} {'+' if known[person] == 'creative' else '-'}{CONNECTION_COUNTERS}"
        for person in absent_connections(court, scene)
    ]
    ids = list(dict.fromkeys([scene.active, scene.supporting, *court.characters]))[:MOST_NAMED]
    wine = ", ".join(f"{name_of(court, id)} {court.characters[id].wine}" for id in ids)
    rows = [("Unplayed", ", ".join(absent)), ("Wine", wine)]
    return Fields([row for row in rows if row[1]])


def telling(court: Court, scene: Scene) -> list[Block]:
    active, player = name_of(court, scene.active), seat_label(court, scene.active)
    if scene.closing:
        image = f"{player} may close on the opening image ({scene.setting.rstrip('.')}). "
        text = f"{image if scene.setting else ''}Anyone may add something before the deal."
        return [Line(text), resources(court, scene)]
    if scene.counters:
        return [resources(court, scene)]
    text = f"Tell how {active} enters the scene and strives for the stake."
    if relation(court, scene.active, scene.supporting) == "companion":
        text += " Tell too how the pair get in their own way: their own Virtues oppose them."
    return [Line(text), resources(court, scene)]


def resolving(court: Court, scene: Scene, reading: Reading) -> list[Block]:
    """The choices that the cards have left open, with the commands that a shell needs for them."""
    active, blocks = name_of(court, scene.active), list[Block]()
    if reading.lowers and scene.lower is None:
        needed, nemesis = needed_virtue(court, scene.active), name_of(court, scene.supporting)
        says = f"{nemesis} may lower either of {active}'s Virtues by 1."
        if not level(court.characters[scene.active], needed):
            says = f"{active}'s {needed} can't fall below 0. {nemesis} may lower the other."
        labels: dict[str, str] = {v: f"Lower her {v}" for v in (needed, other_virtue(needed))}
        blocks += [Line(says), _instead("lower", labels | {"none": "Spare her"})]
    if reading.special:
        moves = f"{active} may move her {other_virtue(scene.virtue)} by 1."
        uses = _instead("special", {"raise": "Raise it", "lower": "Lower it", "leave": "Leave it"})
        blocks += [special_line(reading.cards, moves), uses]
    return blocks


def _instead(option: str, labels: dict[str, str]) -> Hints:
    return Hints([Step(label, "resolve-scene", options={option: v}) for v, label in labels.items()])
