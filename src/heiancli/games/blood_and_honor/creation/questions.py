"""The questions of creation, whose choices say what each does."""

from collections.abc import Iterable, Mapping, Sequence

from heiancli.core.steps import Ask, Choice
from heiancli.games.blood_and_honor.catalogues.advantages import ADVANTAGES
from heiancli.games.blood_and_honor.catalogues.court import (
    DAIMYOS,
    GIRI,
    VIRTUE_USES,
    VIRTUES,
    Virtue,
)
from heiancli.games.blood_and_honor.characters import traits
from heiancli.games.blood_and_honor.clans.shares import kind_name
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.seasons.building import produce


def pick(name: str, question: str, labels: Mapping[str, str], picks: int = 1) -> Ask:
    """A required choice for the option of this name, whose default is the first."""
    # A label is a name, a colon, and what choosing it does.
    choices = [Choice(id, label, name=label.partition(": ")[0]) for id, label in labels.items()]
    first = ",".join(list(labels)[:picks])
    return Ask(
        name=name,
        question=question,
        kind="choice",
        option=name,
        choices=choices,
        picks=picks,
        default=first,
    )


def maybe(name: str, question: str, labels: Mapping[str, str], otherwise: str = "none") -> Ask:
    return pick(name, question, labels)._replace(required=False, default=None, if_skipped=otherwise)


def text(name: str, question: str) -> Ask:
    return Ask(name=name, question=question, required=False, option=name)


def meaning(question: str, known: str) -> Ask:
    """It is asked for a name in the catalogue too, or the next answer might be typed here."""
    return text("meaning", question)._replace(default=known or None, brief=True)


def virtues(some: Sequence[Virtue] = VIRTUES) -> dict[str, str]:
    return {virtue: f"{virtue.title()}: {VIRTUE_USES[virtue]}" for virtue in some}


def aspects(world: World, some: Iterable[str]) -> dict[str, str]:
    found = {id: traits.aspect(world, id) for id in some}
    return {id: ": ".join(filter(None, (a.name, a.invoke))) for id, a in found.items()}


def advantages(world: World) -> dict[str, str]:
    found = {id: traits.advantage(world, id) for id in (*ADVANTAGES, *world.advantages)}
    return {id: f"{each.name}: {each.text}" for id, each in found.items()}


def daimyos(narrators: bool) -> dict[str, str]:
    """The Evil Daimyo is the Narrator's secret, so the players aren't offered him."""
    kinds = {id: lord for id, lord in DAIMYOS.items() if narrators or id != "evil"}
    return {id: f"{lord.name}: {lord.boon}" for id, lord in kinds.items()}


def offices(some: Iterable[str] = GIRI) -> dict[str, str]:
    return {id: f"{GIRI[id].name} ({GIRI[id].title}): {GIRI[id].ability}" for id in some}


def holdings(world: World, some: Iterable[str]) -> dict[str, str]:
    return {kind: f"{kind_name(world, kind)}: {produce(world, kind, 1)}" for kind in some}


def ranking(revered: Virtue | None) -> Ask:
    order = sorted(VIRTUES, key=lambda virtue: virtue != revered)
    labels = virtues(order)
    if revered:
        labels[revered] += " (the clan adds 1)"
    return pick(
        "ranking", "Best first, for 4 3 3 2 2 and a weakness (no dice)?", labels, picks=len(order)
    )
