"""An open scene, as data and as a report."""

from typing import Literal

from heiancli.core.report import Block, Fields, Grid, Line, Span, Text
from heiancli.games.city_of_the_moon.catalogues.book import CHANGES, SIDES
from heiancli.games.city_of_the_moon.court.cues import seat_label
from heiancli.games.city_of_the_moon.court.ladies import name_of, player_of, relation
from heiancli.games.city_of_the_moon.court.people import mid_sentence
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes.outcomes import (
    Reading,
    change_target,
    known_person,
    read,
)
from heiancli.games.city_of_the_moon.scenes.pools import hand_sizes, pool_size, shares
from heiancli.games.city_of_the_moon.scenes.quick import card_spans, winner_line
from heiancli.games.city_of_the_moon.scenes.results import CardsHeld, Cast, SceneResult

_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def title(court: Court, scene: Scene) -> str:
    active, supporting = name_of(court, scene.active), name_of(court, scene.supporting)
    partner = f"her {relation(court, scene.active, scene.supporting)} {supporting}"
    if scene.change:
        aim = f" ({scene.person})" if scene.person else ""
        return f"{active} attempts {CHANGES[scene.change].name}{aim}, with {partner}"
    return f"{active} plays a scene with {partner}"


def cast_of(court: Court, scene: Scene) -> Cast:
    kind = relation(court, scene.active, scene.supporting)
    return Cast(type=kind, active=scene.active, supporting=scene.supporting, change=scene.change)


def _effect(court: Court, scene: Scene) -> Literal["create", "convert"] | None:
    if not scene.change:
        return None
    return "convert" if CHANGES[scene.change].sweeping or known_person(court, scene) else "create"


def scene_result(court: Court, scene: Scene) -> SceneResult:
    reading = read(court, scene) if scene.dealt else None
    hands = [CardsHeld(by=hand.by, side=hand.side, cards=hand.cards) for hand in scene.hands or ()]
    return SceneResult(
        cast=cast_of(court, scene),
        virtue=scene.virtue,
        supporting_virtue=scene.supporting_virtue,
        situation=scene.situation,
        stake=scene.stake,
        setting=scene.setting,
        names_stake=scene.names_stake,
        change=scene.change,
        person=scene.person,
        effect=_effect(court, scene),
        pools={side: pool_size(court, scene, side) for side in SIDES},
        counters=shares(court, scene),
        closing=scene.closing,
        dealt=scene.dealt,
        ruling=reading.ruling if reading else None,
        cards=reading.cards if reading else None,
        hands=None if scene.hands is None else hands,
        narrator=reading.narrator if reading else None,
    )


def _aim(court: Court, scene: Scene) -> str:
    """What winning a change would do."""
    if not scene.change:
        return ""
    change, whose = CHANGES[scene.change], f"{name_of(court, change_target(scene))}'s"
    if change.sweeping:
        loss = f"A loss converts {name_of(court, scene.active)}'s own."
        return f"converts all {whose} creative connections to destructive. {loss}"
    if known := known_person(court, scene):
        return f"converts {whose} connection with {mid_sentence(known)} to {change.makes}"
    return f"creates {whose} new {change.makes} connection with {mid_sentence(scene.person or '')}"


def scene_report(court: Court, scene: Scene) -> list[Block]:
    report: list[Block] = [Line(Span(f"{title(court, scene)}.", "strong"))]
    told = {"Situation": scene.situation, "Stake": scene.stake, "A win": _aim(court, scene)}
    if (chooser := scene.names_stake) is not None and not scene.framed:
        other = scene.supporting if chooser == scene.active else scene.active
        for label, id in (("Situation", other), ("Stake", chooser)):
            told[label] = told[label] or f"for {player_of(court, id)} to choose"
    if scene.change == "commendation" and cast_of(court, scene).type == "rival":
        told["Against it"] = (
            f"{name_of(court, scene.supporting)}'s own Virtue, since they are rivals"
        )
    report += [Fields([row for row in told.items() if row[1]]), pool_grid(court, scene)]
    return report + (ruling_lines(court, scene, read(court, scene)) if scene.dealt else [])


def pool_grid(court: Court, scene: Scene) -> Grid:
    """A row for each player in each pool, in the order of the deal."""
    parts = shares(court, scene)

    def sources(side: str, by: str) -> str:
        own = (share for share in parts if (share.side, share.by) == (side, by))
        return ", ".join(f"{share.source} {share.counters}" for share in own if share.counters)

    sides = {"player": f"For {name_of(court, scene.active)}", "opposition": "Against her"}
    held: list[tuple[str, str, Text | int]]
    if scene.hands is None:
        held = [(side, by, size) for (side, by), size in hand_sizes(parts).items()]
    else:
        held = [(hand.side, hand.by, card_spans(hand.cards)) for hand in scene.hands]
    return Grid(
        ("Side", "Played by", "Counters" if scene.hands is None else "Cards", "From"),
        [(sides[side], name_of(court, by), what, sources(side, by)) for side, by, what in held],
    )


def ruling_lines(court: Court, scene: Scene, reading: Reading) -> list[Line]:
    verdict = winner_line(reading.ruling, reading.cards, name_of(court, scene.active))
    if reading.narrator is None:
        return [verdict, Line("Whoever holds the lowest card narrates.")]
    lowest = reading.ruling.lowest_card
    holds = why = ""
    if lowest:
        holds = f"holds the lowest card, the {lowest[:-1]} of {_SUITS[lowest[-1]]}, and "
        ranks = [card[:-1] for hand in scene.hands or () for card in hand.cards]
        why += f" Aces are {court.house_rules.ace}." if "A" in ranks else ""
        if ranks.count(lowest[:-1]) > 1:
            why += " Among equal ranks, clubs are lowest, then diamonds, hearts and spades."
    return [verdict, Line(f"{seat_label(court, reading.narrator)} {holds}narrates.{why}")]
