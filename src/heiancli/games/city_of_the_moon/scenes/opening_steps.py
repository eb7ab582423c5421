"""The start of a scene, as steps: who shares it, and each player's part in framing it."""

from collections.abc import Iterator
from dataclasses import replace

from heiancli.core.report import Line
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.city_of_the_moon.catalogues.book import (
    SIGNS,
    TOP_VIRTUE,
    VIRTUE_PLAY,
    VIRTUE_WORDS,
    VIRTUES,
    Kind,
    Virtue,
)
from heiancli.games.city_of_the_moon.court import lessons, turns
from heiancli.games.city_of_the_moon.court.cues import (
    Cue,
    asked,
    choice_ask,
    lady_choices,
    seat_label,
    story_ask,
)
from heiancli.games.city_of_the_moon.court.ladies import (
    MOST_NAMED,
    destiny_virtue,
    level,
    name_of,
    names_of,
    needed_virtue,
    other_virtue,
    related,
    ties_of,
    with_level,
)
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes.naming import stake_and_situation
from heiancli.games.city_of_the_moon.scenes.showdown import PRIZES

_PRIZES: dict[Kind, str] = {
    "nemesis": "+3 Virtue if she wins; if not, she may lose 1, and +1 for {}",
    "rival": "+2 Virtue if she wins; if not, +1 for {}",
    "companion": "+1 Virtue each if she wins, but all their Virtues count against them",
}
_HANDICAP = " (all their Virtues count against them)"


def casting_cue(court: Court) -> Cue:
    id, *others = free = turns.may_go(court)
    name, says = name_of(court, id), f"It is the turn of {seat_label(court, id)}."
    if others:
        says = f"The next scene is for {names_of(court, free, 'or')}."
    steps = [
        Step(
            label=f"{name} with her {kind} {name_of(court, her)}: "
            + prize.format(f"the {kind}")
            + _warning(court, id, kind),
            command="deal open",
            options={"active": id, "supporting": her},
            who=id,
            teach=lessons.SCENES,
        )
        for kind, prize in _PRIZES.items()
        for her in related(court, id, kind)[:MOST_NAMED]
    ]
    lots = _cast_step(
        court, id, f"{name}'s scene, but chance picks which of the two says what is at stake"
    )
    steps.append(lots._replace(options={"active": id, "lots": True}, key="l"))
    steps += [
        _cast_step(court, her, f"{name_of(court, her)} goes next") for her in others[:MOST_NAMED]
    ]
    guide = Line(f"{says} She chooses who shares her scene, and so how much Virtue is at stake.")
    return Cue(says, [*steps, *_order_step(court)], who=id, guide=[guide])


def _warning(court: Court, id: str, kind: Kind) -> str:
    """Says so if even a win in this kind of scene would put her Destiny out of reach."""
    needed = needed_virtue(court, id)
    risen = level(court.characters[id], needed) + PRIZES[kind, "player"].active
    after = replace(
        with_level(court, id, needed, min(risen, TOP_VIRTUE)),
        had_turn=turns.once(court.had_turn, id),
    )
    is_lost = turns.out_of_reach(after, id) and not turns.out_of_reach(court, id)
    return ". That is too little for her Destiny" if is_lost else ""


def partner_choices(court: Court, id: str, *kinds: Kind) -> list[Choice]:
    """The other ladies of these kinds, in that order."""
    ties = ties_of(court, id).items()
    return [
        Choice(
            her,
            f"{seat_label(court, her)}, her {kind}{_HANDICAP * (kind == 'companion')}",
            name_of(court, her),
        )
        for kind in kinds
        for her, tie in ties
        if tie == kind
    ]


def _cast_step(court: Court, id: str, label: str) -> Step:
    question = asked(court, id, "who shares the scene?")
    ask = choice_ask(
        "supporting", question, partner_choices(court, id, *_PRIZES), option="supporting"
    )
    return Step(label, "deal open", options={"active": id}, who=id, asks=[ask])


def _order_step(court: Court) -> Iterator[Step]:
    left = turns.waiting(court)
    drawn = court.house_rules.turn_order == "random"
    if drawn and 1 < len(left) <= MOST_NAMED and all(id.isalnum() for id in left):
        choices = lady_choices(court, left)
        ask = Ask("order", "The order of scenes", kind="choice", choices=choices, picks=len(left))
        label = "Give the order of scenes, from your own lots"
        yield Step(label, "sheet set", [".", "order"], asks=[ask], key="o")


def framing_steps(court: Court, scene: Scene) -> list[Step]:
    """Empty once everyone has had her say, or if one command has framed the scene for them all."""
    if scene.closing or (scene.stake and not scene.framed):
        return []
    if scene.active in scene.framed:
        ids = dict.fromkeys((scene.supporting, *court.characters))
        return [_frame_step(court, scene, id) for id in ids if id not in scene.framed]
    if (id := stake_and_situation(scene)[1]) != scene.active and not scene.situation:
        meeting = f"{name_of(court, scene.active)} meets {name_of(court, id)}"
        ask = Ask(
            "situation",
            asked(court, id, "what is the situation?"),
            option="situation",
            default=meeting,
        )
        label = f"{name_of(court, id)} chooses the situation"
        return [Step(label, "deal add", options={"by": id}, who=id, asks=[ask], direct=True)]
    return [_frame_step(court, scene, scene.active)]


def _frame_step(court: Court, scene: Scene, id: str) -> Step:
    """All that one player is asked before the scene is told."""
    (names_stake, names_situation), asks = stake_and_situation(scene), []
    if id == names_situation and not scene.situation:
        question = "where and how does she try it?" if scene.change else "what is the situation?"
        asks.append(story_ask("situation", asked(court, id, question)))
    # At a festival the change itself is the stake.
    if id == names_stake and not (scene.stake or scene.change):
        asks.append(story_ask("stake", asked(court, id, "what is at stake?"), teach=lessons.STAKE))
    # No Virtue moves at a festival, so each lady simply plays her higher one.
    if id == scene.active and not scene.change:
        season = turns.season(court)
        place = f"set the place, with a sign of {season} such as {SIGNS[season]}"
        asks.append(_virtue_ask(court, id, "virtue", scene.virtue))
        asks.append(story_ask("setting", asked(court, id, place)))
    elif id == scene.supporting and not scene.change:
        asks.append(_virtue_ask(court, id, "supporting_virtue", scene.supporting_virtue))
    if id != scene.active:
        asks.append(story_ask("detail", asked(court, id, "add a detail of the place")))
    label = (
        f"{name_of(court, id)} {'frames' if id == scene.active else 'adds a detail to'} the scene"
    )
    return Step(
        label,
        "deal add",
        options={"by": id, "done": True},
        who=id,
        due=True,
        asks=asks,
        direct=True,
        id=f"frame {id}",
    )


def _virtue_ask(court: Court, id: str, option: str, now: Virtue) -> Ask:
    def choice(virtue: Virtue) -> Choice:
        needed = " (her Destiny needs this)" if virtue == destiny_virtue(court, id) else ""
        if needed and turns.out_of_reach(court, id):
            needed = " (her Destiny is out of reach)"
        points = level(court.characters[id], virtue)
        if points >= TOP_VIRTUE:
            needed = " (more cards, but it can rise no further)"
        return Choice(
            virtue,
            f"{virtue.title()} {points} ({VIRTUE_WORDS[virtue]}): {VIRTUE_PLAY[virtue]}{needed}",
            virtue.title(),
        )

    question = asked(court, id, f"which Virtue does {name_of(court, id)} play?")
    if level(court.characters[id], full := other_virtue(now)) >= TOP_VIRTUE:
        question += f" Her {full.title()} is at its limit, so only {now.title()} can rise"
    ask = choice_ask(
        option,
        question,
        list(map(choice, VIRTUES)),
        option=option,
        default=now,
        teach=lessons.VIRTUE,
    )
    return ask._replace(required=False)
