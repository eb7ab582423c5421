"""An open scene, as steps: tell it, deal it and resolve it. Each step is one player's."""

from collections.abc import Iterator
from itertools import cycle, islice

from heiancli.chance.cards import DECK
from heiancli.core.limits import POOL
from heiancli.core.steps import Ask, Choice, Step, choices_of
from heiancli.games.city_of_the_moon.catalogues.book import (
    CONNECTION_COUNTERS,
    SIDES,
    VIRTUE_WORDS,
    VIRTUES,
    Side,
)
from heiancli.games.city_of_the_moon.court import lessons
from heiancli.games.city_of_the_moon.court.cues import Cue, asked, choice_ask, story_ask
from heiancli.games.city_of_the_moon.court.ladies import (
    level,
    name_of,
    needed_virtue,
    other_virtue,
    relation,
)
from heiancli.games.city_of_the_moon.court.people import (
    absent_connections,
    mid_sentence,
    short_name,
)
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes import guidance
from heiancli.games.city_of_the_moon.scenes.opening_steps import framing_steps
from heiancli.games.city_of_the_moon.scenes.outcomes import Reading, read
from heiancli.games.city_of_the_moon.scenes.pools import pool_size
from heiancli.games.city_of_the_moon.scenes.staging import all_done, still_telling

_ODDS = Step("See the chances", "odds scene", key="o", called="odds")
_RESOLVE = Step("Resolve the scene", "resolve-scene")
_CALLS = {
    "won": "She won",
    "lost": "She lost",
    "won-special": "Won, and the opposition had more face cards",
    "lost-special": "Lost, and the opposition had more face cards",
}
_SPECIAL = {"raise": "Raise it by 1", "lower": "Lower it by 1", "leave": "Leave it as it is"}


def scene_cue(court: Court, scene: Scene) -> Cue:
    id, name = scene.active, name_of(court, scene.active)
    if scene.dealt:
        reading = read(court, scene)
        steps = [_resolving_step(court, scene, reading), *_decline_steps(court, scene, reading)]
        guide = [] if scene.told else guidance.resolving(court, scene, reading)
        return Cue(
            f"{name}'s scene is dealt, and not resolved.",
            steps,
            who=id,
            guide=guide,
            usual=_RESOLVE,
        )
    says, guide = f"{name}'s scene is open.", guidance.telling(court, scene)
    connections, real = list(_connection_steps(court, scene)), _real_card_steps(court, scene)
    others = [*_wine_steps(court, scene), _narration_step(court, scene)]
    if scene.closing:
        deal = Step(
            "Deal a card for each counter",
            "deal",
            who=_dealer(court, scene),
            key="d",
            called="draw cards resolve scene",
        )
        steps = [deal, *real, *connections, *others, *_done_steps(court, scene), _ODDS]
        return Cue(says, steps, who=id, guide=guide)
    end = Step(
        f"{name} calls for the end of the scene, once all have played",
        "deal add",
        options={"end": True},
        who=id,
        key="e",
        called="end finish close wrap up resolve everyone done draw cards",
        teach=lessons.COUNTERS,
    )
    steps = [end, *connections, *others, real[0], _ODDS]
    if framing := framing_steps(court, scene):
        guide = [] if scene.framed or scene.situation else guidance.framing(court, scene)
    usual = next(iter(connections), None) or _usual_wine(court, scene) or end
    return Cue(says, [*framing, *steps], who=id, guide=guide, usual=usual._replace(asks=()))


def _dealer(court: Court, scene: Scene) -> str | None:
    """A seat deals only once the others are done. At a shared prompt, the table may at any time."""
    return scene.active if all_done(court, scene) else None


def _done_steps(court: Court, scene: Scene) -> Iterator[Step]:
    for id in still_telling(court, scene):
        yield Step(
            label=f"{name_of(court, id)}: I'm done, so the cards can be dealt",
            command="deal add",
            options={"by": id, "done": True},
            who=id,
            due=True,
            group="Say that a player is done",
        )


def _room(court: Court, scene: Scene, side: Side) -> int:
    return POOL - pool_size(court, scene, side)


def _connection_steps(court: Court, scene: Scene) -> Iterator[Step]:
    known, active = court.characters[scene.active].connections, name_of(court, scene.active)
    for person in absent_connections(court, scene):
        helps = known[person] == "creative"
        id, way = (scene.active, "for") if helps else (scene.supporting, "against")
        if _room(court, scene, "player" if helps else "opposition") >= CONNECTION_COUNTERS:
            name = mid_sentence(person)
            yield Step(
                label=f"Bring in {name}: {CONNECTION_COUNTERS} counters {way} {active}",
                command="deal add",
                options={"by": id, "connection": person},
                who=id,
                asks=[
                    story_ask(
                        "narration",
                        asked(court, id, f"what does {mid_sentence(short_name(person))} do?"),
                    )
                ],
                teach=lessons.COUNTERS,
            )


def _wine_steps(court: Court, scene: Scene) -> Iterator[Step]:
    """Any player may spend wine on either side."""
    active = name_of(court, scene.active)
    for side, way, option in zip(SIDES, ("for", "against"), ("wine", "wine_against"), strict=True):
        room = _room(court, scene, side)
        for id, lady in court.characters.items():
            if (most := min(lady.wine, room)) < 1 or (id, way) == (scene.active, "against"):
                continue
            share = guidance.fair_share(court, scene, id)
            whom = "herself" if id == scene.active else active
            advice = (
                f" {share} would leave a like share for each later scene"
                if 0 < share < most
                else ""
            )
            question = asked(court, id, f"how much of your {lady.wine} wine?{advice}")
            yield Step(
                label=f"{name_of(court, id)} plays wine {way} {whom}",
                command="deal add",
                options={"by": id},
                who=id,
                asks=[
                    Ask(
                        "cups", question, kind="number", option=option, min=1, max=most, help=_ODDS
                    ),
                    story_ask("narration", f"What does {name_of(court, id)} do, or what happens?"),
                ],
                deliberate=True,
                # Every seat is asked to play while the scene is told.
                due=not (scene.closing or framing_steps(court, scene)),
                group=f"Play wine {way} {active}",
                id=f"wine {way} {id}",
            )


def _usual_wine(court: Court, scene: Scene) -> Step | None:
    """For a script that follows `next`: the lady and her foe each play a fair share, once."""
    poured = {played.by for played in scene.counters if played.wine}
    pair = zip(SIDES, (scene.active, scene.supporting), ("wine", "wine_against"), strict=True)
    for side, id, option in () if scene.change else pair:
        share = min(guidance.fair_share(court, scene, id), _room(court, scene, side))
        friend = side == "opposition" and relation(court, scene.active, id) == "companion"
        if share > 0 and id not in poured and not friend:
            return Step(f"{name_of(court, id)} plays wine", "deal add", options={option: share})
    return None


def _narration_step(court: Court, scene: Scene) -> Step:
    example = f"{name_of(court, scene.active)} spends 2 wine: a bird sings"
    ask = Ask("narration", "What happens?", option="narration")
    return Step(
        f"Add to the story (a line such as '{example}' plays wine too)", "deal add", asks=[ask]
    )


def _real_card_steps(court: Court, scene: Scene) -> list[Step]:
    player, opposition = (pool_size(court, scene, side) for side in SIDES)
    question = (
        f"Deal {player} cards for {name_of(court, scene.active)} and {opposition} against. "
        f"More red cards win. In a tie the highest red card wins (aces {court.house_rules.ace}, "
        "hearts over diamonds), and with no red card she loses. How did it go?"
    )
    outcome = Ask(
        "outcome", question, kind="choice", option="outcome", choices=choices_of(_CALLS), dice=True
    )
    id = _dealer(court, scene)
    steps = [Step("Use real cards, and just say who won", "deal", who=id, asks=[outcome], key="r")]
    if example := " ".join(islice(cycle(DECK), player + opposition)):
        question = f"Her {player} cards and then the opposition's {opposition}, as in KH 10S"
        cards = Ask("cards", question, option="cards", example=example, dice=True)
        steps.append(
            Step("List each real card, to have them judged", "deal", who=id, asks=[cards], key="c")
        )
    return steps


def _resolving_step(court: Court, scene: Scene, reading: Reading) -> Step:
    """The narrator, then a winning nemesis, then the active lady. The last to choose resolves."""
    active = name_of(court, scene.active)
    if not scene.told:
        id = reading.narrator or scene.active
        result = f"how does {active} {'win' if reading.ruling.winner == 'player' else 'lose'}?"
        question = (
            asked(court, id, result) if reading.narrator else f"Holder of the lowest card, {result}"
        )
        return Step(
            label="Tell how the scene ends",
            command="deal add",
            options={"by": reading.narrator, "done": True},
            who=id,
            asks=[
                story_ask("narration", question, teach=lessons.SPECIAL if reading.special else "")
            ],
            direct=True,
        )
    step = _RESOLVE._replace(who=scene.active, direct=True)
    if reading.lowers and scene.lower is None:
        lady, id = court.characters[scene.active], scene.supporting
        targets = [
            Choice(v, f"{v.title()} ({VIRTUE_WORDS[v]}), from {level(lady, v)}", v.title())
            for v in VIRTUES
        ]
        ask = choice_ask(
            "lower",
            asked(court, id, f"which of {active}'s Virtues falls by 1?"),
            [*targets, Choice("none", "Neither")],
            option="lower",
            default=needed_virtue(court, scene.active),
            teach=lessons.GRADES,
        )
        command = "deal choose" if reading.special else step.command
        return step._replace(
            label=f"Lower a Virtue of {active}'s", command=command, who=id, asks=[ask]
        )
    if reading.special:
        question = asked(
            court, scene.active, f"what becomes of {active}'s {other_virtue(scene.virtue).title()}?"
        )
        use = choice_ask(
            "special", question, choices_of(_SPECIAL), option="special", teach=lessons.SPECIAL
        )
        follow_up = story_ask("follow_up", asked(court, scene.active, "what brings that about?"))
        return step._replace(label="Use the special success", asks=[use, follow_up])
    return step


def _decline_steps(court: Court, scene: Scene, reading: Reading) -> list[Step]:
    gains = {scene.active: reading.prize.active, scene.supporting: reading.prize.supporting}
    return [
        Step(
            f"{name_of(court, id)} chooses not to raise her Virtue, though she may",
            "deal choose",
            options={"decline": id},
            who=id,
            deliberate=True,
        )
        for id, gain in gains.items()
        if gain and id not in scene.declined and not scene.change
    ]
