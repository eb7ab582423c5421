"""The moves of a scene up to its cards: open it, add to it, tell it and deal it."""

from dataclasses import replace
from typing import Any, TypeAlias

from heiancli.core.errors import WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.names import both, choose, plural
from heiancli.core.parts import Part, bookkeeping, display, tale, view
from heiancli.core.report import Line, Quote, plain
from heiancli.core.results import plain_data
from heiancli.core.steps import Option
from heiancli.games.city_of_the_moon.catalogues.book import CALLS, SIDES, one_of
from heiancli.games.city_of_the_moon.court.actions import narrated, spoken
from heiancli.games.city_of_the_moon.court.ladies import name_of, relation
from heiancli.games.city_of_the_moon.court.people import (
    absent_connections,
    known_as,
    mid_sentence,
    named_in,
    short_name,
)
from heiancli.games.city_of_the_moon.court.speakers import mistyped_speaker
from heiancli.games.city_of_the_moon.court.turns import once
from heiancli.games.city_of_the_moon.court.voice import done_by, is_about_her, sentence
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes import naming, quick, telling, wording
from heiancli.games.city_of_the_moon.scenes import staging as scenes
from heiancli.games.city_of_the_moon.scenes.actions import Add, Deal, Open, Staging, Tell
from heiancli.games.city_of_the_moon.scenes.naming import owners, sole_player
from heiancli.games.city_of_the_moon.scenes.outcomes import change_target, known_person, read
from heiancli.games.city_of_the_moon.scenes.pools import pool_size
from heiancli.games.city_of_the_moon.scenes.results import SceneResult
from heiancli.games.city_of_the_moon.scenes.staging import open_scene
from heiancli.games.city_of_the_moon.scenes.views import (
    cast_of,
    ruling_lines,
    scene_report,
    scene_result,
    title,
)

SceneOutcome: TypeAlias = Outcome[Court, SceneResult]

_FRAMING = ("situation", "stake", "setting")
# In the order in which an entry keeps their words.
_GIVEN = {
    **{key: f"the {key}" for key in _FRAMING},
    "detail": "a detail of the place",
    "virtue": "the Virtue to play",
    "supporting_virtue": "the supporting Virtue",
}
_WHOLE_SCENE = view(lambda now: scene_report(now, now.scene) if now.scene else [])


def scene_given(court: Court, scene: Scene, earlier: Scene | None = None) -> dict[str, Any]:
    """The cast, and whatever of the framing the earlier scene didn't hold."""
    told = (*_FRAMING, "details")
    new = {
        key: getattr(scene, key) for key in told if getattr(scene, key) != getattr(earlier, key, "")
    }
    given = {**new, "details": list(new.get("details", ())), "person": scene.person}
    given["outcome"] = scene.outcome if scene.hands is None else None
    return plain_data(cast_of(court, scene)) | {key: value for key, value in given.items() if value}


def _story(court: Court, staging: Staging, earlier: Scene | None) -> list[Part]:
    scene, parts = open_scene(court), list[Part]()
    active, supporting = name_of(court, scene.active), name_of(court, scene.supporting)
    if earlier is None:
        kind = relation(court, scene.active, scene.supporting)
        person = scene.person
        if person and change_target(scene) != scene.active:
            person = known_as(court.characters[scene.supporting], person)
        # Someone new is in no cast list, so the tale gives all that was said of them.
        if person and known_person(court, scene):
            person = short_name(person)
        parts += wording.opening(active, kind, supporting, scene.change, person)
    for key in _FRAMING:
        parts += spoken(getattr(staging, key), speaker=None, tag=key)
    for text in staging.detail:
        parts += spoken(text, staging.by, "detail")
    text, by = staging.narration or "", staging.by
    new = scene.counters[len(earlier.counters) if earlier else 0 :]
    people = [(played.connection, played.side) for played in new if played.connection]
    # In the tale, "her tutor" could be that of whoever was named last.
    lady = court.characters[scene.active]
    if len(people) == 1 and not named_in(text, people[0][0]):
        text = done_by(short_name(known_as(lady, people[0][0])), text)
    unnamed = [(known_as(lady, p), side) for p, side in people if not named_in(text, p)]
    is_hers = bool(text) and len(people) == 1
    if not is_hers:
        parts += wording.entrances(unnamed, active, court.turn + len(scene.counters))
    # An ending, or what a connection does, is never the speaker's own lady's doing.
    if people:
        echo = [Quote(sentence(text))] if text else ()
        parts += [part._replace(shown=echo) for part in spoken(text, by, "deed")]
        # A sentence of ours could contradict the player's, so her line is only marked.
        names = (mid_sentence(short_name(person)) for person, _ in unnamed if is_hers)
        return parts + [tale(f"({name})", tag="doer") for name in names]
    if earlier and scene.told and not earlier.told:
        return parts + spoken(text, by, "told")
    return parts + narrated(text, by, name_of(court, by) if by else "")


def _only_named(court: Court, scene: Scene, staging: Staging) -> list[Part]:
    """A line that names a connection doesn't play her counters, and the table should know."""
    absent = () if scene.dealt else absent_connections(court, scene)
    named = [short_name(each) for each in absent if named_in(staging.narration or "", each)]
    says = "{} is only named, and adds no counters until someone brings that connection in."
    return [display([Line(says.format(name[:1].upper() + name[1:]))]) for name in named]


def scene_outcome(
    court: Court,
    staging: Staging,
    earlier: Scene | None = None,
    deed: str = "",
    brief: bool = False,
) -> SceneOutcome:
    """Of a move that leaves a scene open. A brief report has one line, and no table of pools."""
    scene = open_scene(court)
    given = scene_given(court, scene, earlier)
    given |= {key: text for key in ("by", "narration") if (text := getattr(staging, key))}
    player, opposition = (pool_size(court, scene, side) for side in SIDES)
    if scene.hands is not None:
        given |= {"player": player, "opposition": opposition, "ace": court.house_rules.ace}
    sentence = deed or title(court, scene)
    if staging.plays or not brief:
        sentence += f": {plural(player, 'card' if scene.dealt else 'counter')} against {opposition}"
    summary = bookkeeping(f"{sentence}.")
    shown = [summary] if brief else [summary._replace(shown=()), _WHOLE_SCENE]
    if scene.dealt and not (earlier and earlier.dealt):
        # The report shows these lines with the whole scene. The log and the pages need them too.
        lines = ruling_lines(court, scene, read(court, scene))
        shown += [bookkeeping(plain(line.text))._replace(shown=()) for line in lines]
    parts = [*_story(court, staging, earlier), *shown, *_only_named(court, scene, staging)]
    return Outcome(court, parts, scene_result(court, scene), given=given)


def the_pair(court: Court, action: Any) -> list[str]:
    """The `about` of an action with a resolved staging."""
    return [id for id in (action.staging.active, action.staging.supporting) if id]


def begin(court: Court, action: Open, table: Table) -> Outcome[Court, SceneResult]:
    staging = action.staging
    court = scenes.stage(scenes.begin_scene(court, staging, table), staging, table)
    return scene_outcome(scenes.draw_lots(court, table) if action.lots else court, staging)


OPEN = MoveKind(
    "deal open",
    Open,
    begin,
    resolve=lambda court, action: action._replace(
        staging=naming.for_new_scene(court, action.staging)
    ),
    about=the_pair,
    made_by=lambda court, action: sole_player(
        court, action.staging.active, *owners(court, action.staging)
    ),
    known_to="all",
    details="all",
)


def _for_open_scene(court: Court, staging: Staging) -> Staging:
    """Raises if no scene is open, or if the staging names the ladies of another."""
    scene, staging = open_scene(court), naming.with_ids(court, staging)
    if not scenes.is_open(court, staging):
        raise WrongCall(f"In the open scene, {title(court, scene)}. Leave the two ladies out.")
    return naming.with_cast(court, staging, scene.active, scene.supporting, scene)


def _deed(court: Court, action: Add, earlier: Scene) -> str:
    """What was done, in a few words."""
    scene, staging = open_scene(court), action.staging
    active = name_of(court, scene.active)
    deeds = []
    for played in scene.counters[len(earlier.counters) :]:
        person = mid_sentence(short_name(played.connection or ""))
        does = f"brings in {person}" if person else f"plays {played.wine} wine"
        way = "for" if played.side == "player" else "against"
        whom = "herself" if played.by == scene.active else active
        deeds.append(f"{name_of(court, played.by)} {does} {way} {whom}")
    if action.end:
        deeds.append(f"{active} calls for the end")
    if deeds:
        return both(deeds)
    if action.done and scene.dealt:
        return f"{name_of(court, staging.by) if staging.by else 'The narrator'} tells how it ends"
    speaker = name_of(court, staging.by) if staging.by else ""
    given = [what for key, what in _GIVEN.items() if getattr(staging, key)]
    if given:
        return f"{speaker or 'The table'} gives {both(given)}"
    if staging.narration:
        return f"{speaker} adds to the story" if speaker else "A line is added to the story"
    if action.done:
        return f"{speaker} is done" if scene.closing else f"{speaker} adds nothing"
    return "The scene is changed"


def add(court: Court, action: Add, table: Table) -> Outcome[Court, SceneResult]:
    earlier, staging = open_scene(court), action.staging
    if not scenes.is_open(court, staging):
        raise WrongCall(f"That is for another scene. In the open one, {title(court, earlier)}.")
    if action.done and staging.by is None and not earlier.dealt:
        raise WrongCall("Say who is done.", remedy=Option("Name her", "by", "WHO"))
    if not staging.only_words or action.lots or action.end:
        court = scenes.stage(court, staging, table)
    elif not (staging.narration or action.done):
        remedies = [
            Option("Play wine", "wine", "WHO=N"),
            Option("Bring someone in", "connection", "PERSON"),
        ]
        raise WrongCall("Say what comes in.", remedy=remedies)
    scene = open_scene(scenes.draw_lots(court, table) if action.lots else court)
    scene = replace(scene, closing=scene.closing or action.end)
    if action.done and scene.dealt:
        scene = replace(scene, told=True)
    elif action.done and staging.by and scene.closing:
        scene = replace(scene, ready=once(scene.ready, staging.by))
    elif action.done and staging.by:
        scene = replace(scene, framed=once(scene.framed, staging.by))
    court = replace(court, scene=scene)
    rest = replace(scene, counters=earlier.counters, closing=earlier.closing)
    brief = action.done or rest == earlier
    return scene_outcome(court, staging, earlier, _deed(court, action, earlier), brief)


def _adders(court: Court, action: Add) -> list[str]:
    scene, ids = open_scene(court), owners(court, action.staging)
    if action.end or action.lots:
        ids.append(scene.active)
    if action.done and scene.dealt:
        ids.append(read(court, scene).narrator)
    return sole_player(court, *ids)


ADD = MoveKind(
    "deal add",
    Add,
    add,
    resolve=lambda court, action: action._replace(staging=_for_open_scene(court, action.staging)),
    about=the_pair,
    made_by=_adders,
    known_to="all",
    details="all",
    continues=("scene",),
)


def _read_line(court: Court, action: Tell) -> Tell:
    open_scene(court)
    if not (text := action.line.strip()):
        return action
    speaker, plays, start = telling.read_line(court, text)
    said = Staging(narration=text[start:] or None, by=action.staging.by, plays=plays)
    staging = _for_open_scene(court, said)
    # With no name before it, the line is spoken by whoever plays its first counters.
    players = (play.by for play in staging.plays if play.wine or play.connection)
    # But in "-2 she trips", the line is about the active lady, and not about whoever plays it.
    usual = None if is_about_her(text[start:]) else next(players, None)
    return Tell(line="", staging=staging._replace(by=speaker or staging.by or usual))


def tell(court: Court, action: Tell, table: Table) -> Outcome[Court, SceneResult]:
    staging = action.staging
    if staging.active is None or not (staging.narration or staging.plays):
        raise WrongCall("The line adds nothing. Write it as in: ume +2 a warbler sings")
    if not staging.plays and (near := telling.near_play(court, staging.narration or "")):
        start = f"{near.who or 'WHO'} {near.sign or '+'}{near.cups}"
        table.warn(f"No wine was played. A line that plays wine begins with it: '{start} ...'.")
    if slip := mistyped_speaker(court, staging.narration or ""):
        table.warn(f"The line is kept as it was typed. {slip}")
    return add(court, Add(staging), table)


TELL = MoveKind(
    "deal tell",
    Tell,
    tell,
    resolve=_read_line,
    about=the_pair,
    made_by=lambda court, action: sole_player(court, *owners(court, action.staging)),
    known_to="all",
    details="all",
    continues=("scene",),
)


def deal(court: Court, action: Deal, table: Table) -> Outcome[Court, SceneResult]:
    """With an outcome, the table has dealt cards of its own."""
    earlier = court.scene if scenes.is_open(court, action.staging) else None
    court = scenes.staged(court, action.staging, table)
    if action.outcome is None:
        court = scenes.deal_hands(court, table)
    else:
        called = one_of(action.outcome, CALLS, "outcome")
        court = replace(court, scene=replace(open_scene(court), outcome=called))
    outcome = scene_outcome(
        court, action.staging, earlier, "The cards are dealt" if earlier else ""
    )
    return outcome._replace(recorded_as=quick.DEAL)


def _dealers(court: Court, action: Deal) -> list[str]:
    """The active player, once she has called for the end and the others are done."""
    scene = court.scene
    if not (scene and scenes.is_open(court, action.staging) and scenes.all_done(court, scene)):
        return []
    return sole_player(court, scene.active, *owners(court, action.staging))


DEAL = MoveKind(
    "deal scene",
    Deal,
    deal,
    resolve=lambda court, action: Deal(
        staging=naming.for_any_scene(court, action.staging),
        outcome=action.outcome and choose(action.outcome, CALLS, "outcome"),
    ),
    about=the_pair,
    made_by=_dealers,
    known_to="all",
    details="all",
    continues=("scene",),
)
