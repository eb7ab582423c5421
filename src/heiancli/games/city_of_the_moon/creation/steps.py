"""The making of a court, as steps."""

from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.city_of_the_moon.catalogues.book import (
    ARTS,
    DESTINIES,
    SEASONS,
    VIRTUE_PLAY,
    Bond,
    Goal,
)
from heiancli.games.city_of_the_moon.catalogues.names import BOOK_NAMES, unused
from heiancli.games.city_of_the_moon.court import lessons, turns
from heiancli.games.city_of_the_moon.court.cues import (
    PERSONAGES,
    Cue,
    asked,
    choice_ask,
    seat_label,
)
from heiancli.games.city_of_the_moon.court.ladies import art_name, foes, name_of, related
from heiancli.games.city_of_the_moon.court.people import everyone, known_as, meant_by, stranger
from heiancli.games.city_of_the_moon.court.turns import Gap
from heiancli.games.city_of_the_moon.creation.drawing import Circles
from heiancli.games.city_of_the_moon.model import Court, Destiny

PREPARE = Step("Draw all that the sheets still lack", "party prepare")
_DRAW_LADY = Step("Add a lady drawn by chance", "sheet add", options={"random": True})
_VIRTUES = [
    Choice(virtue, f"{virtue.title()}: {play}", virtue.title())
    for virtue, play in VIRTUE_PLAY.items()
]
_KINDS = [
    Choice("rival", "A rival: they share an Art, and a scene won is worth 2", "A rival"),
    Choice("nemesis", "A nemesis: they share a patron, and a scene won is worth 3", "A nemesis"),
]
_OWN_CHOICES = ("art", "destiny", "destiny_virtue")
_LACKS = {
    "art": "an Art",
    "destiny": "a Destiny",
    "destiny_virtue": "a Virtue for her Destiny",
    "foe": "a rival or a nemesis",
    "creative": "a creative connection",
    "destructive": "a destructive connection",
}
_SEASON = Step(
    label="Begin in another season",
    command="sheet set",
    arguments=[".", "house_rules.first_season"],
    asks=[choice_ask("season", "Which season?", [Choice(s, s.title()) for s in SEASONS])],
)


def setup_cue(court: Court) -> Cue:
    gaps, ladies = list(turns.gaps(court)), court.characters.values()
    if len(ladies) < turns.LEAST_PLAYERS:
        steps = [_make_lady(court), _DRAW_LADY._replace(due=True)]
        says = "The court needs a lady for each player, and two at least."
        if gaps and gaps[0].lacks in _OWN_CHOICES:
            steps.insert(0, _gap_step(court, gaps[0]))
            says = f"{name_of(court, gaps[0].id)} still needs {_LACKS[gaps[0].lacks]}."
        return Cue(says, [steps[0]._replace(direct=True), *steps[1:]])
    id, lacks = gaps[0]
    # The menu is shown where the table may want to seat more players, or to draw everything.
    direct = lacks != "foe" and any(lady.art for lady in ladies)
    steps = [_gap_step(court, gaps[0])._replace(direct=direct)]
    steps += [step._replace(due=True) for step in (_make_lady(court), PREPARE)]
    if lacks in ("art", "destiny"):
        steps.append(invent_step(court, id, lacks))
    says = f"{name_of(court, id)} still needs {_LACKS[lacks]}."
    if lacks == "foe" and not court.relationships:
        says = "Add a lady for each player who has none. Then the ladies choose their foes."
    return Cue(says, [*steps, _SEASON], who=id)


def late_steps(court: Court) -> list[Step]:
    """What is open beside play: a last addition before it begins, or a latecomer's sheet."""
    if not (turns.begun(court) or court.described):
        return [_make_lady(court), _SEASON]
    # A new foe or connection could unmake the scene that is open.
    gap = None if court.scene else next(turns.gaps(court), None)
    return [_gap_step(court, gap), PREPARE] if gap else []


def _art_choices(court: Court, id: str) -> list[Choice]:
    """Rivals share an Art, so one that her rival has chosen is the only choice."""
    arts = {key: Choice(key, f"{art.name}: {art.about}", art.name) for key, art in ARTS.items()}
    arts |= {key: Choice(key, art.name or key) for key, art in court.arts.items()}
    shared = Circles(court).art(court, id)
    return [arts[shared]] if shared in arts else list(arts.values())


def _destiny_choices(court: Court) -> list[Choice]:
    goals: dict[str, Goal | Destiny] = {**DESTINIES, **court.destinies}
    return [
        Choice(
            id,
            f"{goal.name or id}: needs 10 in {(goal.virtue or '').title() or 'either Virtue'}",
            goal.name or id,
        )
        for id, goal in goals.items()
    ]


def _make_lady(court: Court) -> Step:
    asks = [
        Ask(
            name="name",
            question=f"What is {'the next' if court.characters else 'the first'} lady's name?",
            default=unused(BOOK_NAMES, court.characters)[0],
            help=Step("See the book's names", "rules", ["names"]),
        ),
        Ask("player", "Who plays her?", required=False, option="player"),
    ]
    return Step(
        "Add a lady for another player", "sheet add", asks=asks, key="a", teach=lessons.SETTING
    )


def invent_step(court: Court, id: str, kind: str) -> Step:
    asks = [Ask("name", "What is it called?")]
    if kind == "destiny":
        asks.append(
            choice_ask("virtue", "In which Virtue does it need 10?", _VIRTUES, option="virtue")
        )
    label = f"{name_of(court, id)} invents {_LACKS[kind]} of her own"
    return Step(label, "party invent", [kind], options={"for": id}, who=id, asks=asks)


def _gap_step(court: Court, gap: Gap) -> Step:
    id, lacks = gap
    name = name_of(court, id)
    match lacks:
        case "foe":
            return relate_step(court, id)
        case "creative" | "destructive":
            return _connect_step(court, id, lacks)
        case "art":
            ask = choice_ask(
                "art", f"what is {name}'s Art?", _art_choices(court, id), teach=lessons.ART
            )
        case "destiny":
            ask = choice_ask(
                "destiny",
                f"what is {name}'s Destiny?",
                _destiny_choices(court),
                teach=lessons.DESTINY,
            )
        case "destiny_virtue":
            ask = choice_ask("virtue", f"in which Virtue does {name}'s Destiny need 10?", _VIRTUES)
    ask = ask._replace(question=asked(court, id, ask.question), option=ask.name)
    return Step(
        f"{name} chooses {_LACKS[lacks]}",
        "party choose",
        [id],
        who=id,
        asks=[ask],
        teach=lessons.SETTING,
    )


def relate_step(court: Court, id: str) -> Step:
    circles, name = Circles(court), name_of(court, id)
    if not (likely := circles.likely_foes(court, id)):
        return _DRAW_LADY
    others = [
        Choice(
            her,
            ", ".join(filter(None, [seat_label(court, her), art_name(court, lady)])),
            name_of(court, her),
        )
        for her, lady in court.characters.items()
        if her != id
    ]
    kind = next(iter(circles.fitting_kinds(court, id, likely[0])), None)
    asks = [
        choice_ask(
            "kind",
            asked(court, id, f"what kind of foe has {name}?"),
            _KINDS,
            default=kind,
            teach=lessons.FOES,
        ),
        choice_ask("other", "Who is it?", others, default=likely[0]),
    ]
    return Step(
        f"Give {name} a rival or a nemesis",
        "party relate",
        [id],
        who=id,
        asks=asks,
    )


def _connect_step(court: Court, id: str, bond: Bond) -> Step:
    name, namer, person = name_of(court, id), id, None
    if bond == "creative":
        if person := Circles(court).patron(court, id):
            owner = next(lady for lady in court.characters.values() if person in lady.connections)
            person = known_as(owner, person)
    else:
        namer = foes(court, id)[0]
    shared = " Nemeses share a patron" if person else ""
    if person is None or meant_by(person, court.characters[id].connections):
        person, shared = stranger(everyone(court)), ""
    if bond == "creative" and not shared and related(court, id, "nemesis"):
        shared = " Her nemesis will share this patron"
    does = "helps" if bond == "creative" else "hinders"
    question = asked(court, namer, f"who at court {does} {name}?{shared}")
    ask = Ask("person", question, default=person, help=PERSONAGES, teach=lessons.CONNECTIONS)
    return Step(
        f"Name {name}'s {bond} connection", "party connect", [id, bond], who=namer, asks=[ask]
    )
