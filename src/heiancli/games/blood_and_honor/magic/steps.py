"""Blessings, offered to those who have them and at their moment."""

from collections.abc import Iterator
from typing import Any

from heiancli.core.audience import is_public_face
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.blood_and_honor.catalogues.blessings import BLESSINGS
from heiancli.games.blood_and_honor.characters import blessing_supply as supply
from heiancli.games.blood_and_honor.characters import players
from heiancli.games.blood_and_honor.characters.traits import aspects_of
from heiancli.games.blood_and_honor.magic.moments import Prayer, objections
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import Entrant, StagedRisk
from heiancli.games.blood_and_honor.risks.choices import Choices
from heiancli.games.blood_and_honor.risks.late_claims import could_claim
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.play import RolledMove
from heiancli.games.blood_and_honor.risks.staging import staged_of

_PRAY = "Pray for one of the clan's Blessings"


def _short(slug: str) -> str:
    return BLESSINGS[slug].name.removeprefix("I Have ")


def _choice(slug: str) -> Choice:
    """Three Blessings do the same thing, so each is shown with its name."""
    return Choice(slug, f"{_short(slug)}: {BLESSINGS[slug].text}", name=_short(slug))


def _worth_it(world: World, id: str, slug: str) -> bool:
    """Most that act on a risk do nothing unless another side has wagers."""
    if not BLESSINGS[slug].on_the_risk:
        return True
    now = opened(world)
    others = [index for index in range(len(now.sides)) if now.sheet(index) != id]
    if now.risk.kind == "initiative":
        return any(now.rolled.verdicts[at].wagers_kept for at in others)
    return not now.risk.done and any(map(now.left, others))


def _timely(world: World, id: str) -> list[str]:
    """Those that can be paid for, and that answer something which has just happened."""
    return [
        slug
        for slug, blessing in BLESSINGS.items()
        if blessing.moment != "story" and not any(objections(world, Prayer(slug, id)))
        if supply.can_invoke(world, id, slug) and _worth_it(world, id, slug)
    ]


def _pressing(world: World, slug: str) -> bool:
    """Whether the table should stop for it."""
    if not BLESSINGS[slug].on_the_risk:
        return False
    now = opened(world)
    return not (now.begun or now.risk.told or now.risk.missed)


def timely(world: World) -> Iterator[Step]:
    """Any Blessing could be asked of the clan's Shrine or Onmyōji, so those share one step."""
    for id, samurai in world.samurai.items():
        name, shared = world.name_of(id), []
        for slug in () if is_public_face(samurai) else _timely(world, id):
            if supply.owns(world, id, slug):
                label, due = f"{name} invokes {_short(slug)}", _pressing(world, slug)
                yield Step(label, "bless", arguments=[slug, id], who=id, due=due, deliberate=True)
            else:
                shared.append(_choice(slug))
        if shared:
            ask = Ask("blessing", "Which Blessing?", kind="choice", choices=shared)
            # With only one to choose from, the step asks nothing, so its label must name it.
            which = "one of the clan's Blessings" if shared[1:] else shared[0].name
            label = f"{name} prays for {which}"
            yield Step(
                label, "bless", options={"by": id}, who=id, asks=[ask], deliberate=True, group=_PRAY
            )


def _claimed(
    world: World, move: RolledMove[Any], staged: StagedRisk, own: Entrant, step: Step, slug: str
) -> Iterator[Step]:
    said, asks = Choices(own.side, blessing=(slug,)), []
    foes = [each for each in staged.sides if each is not own]
    if slug == "no-castle" and foes:
        # The Narrator's people keep their wagers, and so need the dice for them.
        most = min(
            [own.most_wagers or own.dice, *(f.dice - f.wagers for f in foes if f.auto and f.wagers)]
        )
        said = said._replace(trade=most)
        asks = [
            Ask(
                "trade",
                "How many dice are given up?",
                kind="number",
                option="trade",
                min=1,
                max=most,
            )
        ]
        if foes[1:] and not any(word.startswith("at=") for word in own.claims):
            said, choices = said._replace(at=foes[0].side), [Choice(f.side, f.name) for f in foes]
            asks.append(Ask("at", "Against whom?", kind="choice", option="at", choices=choices))
    if f"blessing={slug}" not in own.claims and could_claim(move, world, said):
        yield step._replace(command="claim", arguments=[own.side, slug], asks=asks)


def with_the_dice(world: World, move: RolledMove[Any]) -> Iterator[Step]:
    """Those of a staged risk. One's own are due until the first wager is asked for and given."""
    staged = staged_of(world)
    early = not any(each.wagered and each.most_wagers and not each.auto for each in staged.sides)
    for own in (each for each in staged.sides if each.who in world.known_samurai):
        for slug in (slug for slug, blessing in BLESSINGS.items() if blessing.before_roll):
            if not supply.can_invoke(world, own.who, slug):
                continue
            held = supply.owns(world, own.who, slug)
            step = Step(
                f"{own.name} invokes {_short(slug)}",
                "bless",
                arguments=[slug, own.who],
                who=own.who,
                due=early and held,
                deliberate=True,
                group="" if held else _PRAY,
            )
            if slug != "no-designs":
                yield from _claimed(world, move, staged, own, step, slug)
            elif not any(objections(world, Prayer(slug, own.who))):
                yield step


def _held(world: World, id: str, slug: str) -> Iterator[Step]:
    step = Step(
        f"{world.name_of(id)} invokes {_short(slug)}",
        "bless",
        arguments=[slug, id],
        who=id,
        deliberate=True,
        group="Invoke a Blessing",
    )
    if slug == "no-strategy":
        yield step._replace(asks=[Ask("target", "Who or what is studied?", option="target")])
    elif slug == "no-enemy":
        others = [key for key, each in world.samurai.items() if key != id and not each.dead]
        aims = [
            Choice(f"{foe}.{key}", f"{world.name_of(foe)}: {aspect.name}")
            for foe in others
            for key, aspect in aspects_of(world, foe).items()
        ]
        ask = Ask("aspect", "Whose Aspect?", kind="choice", option="aspect", choices=aims)
        yield from [step._replace(asks=[ask])] if aims else []
    elif not any(objections(world, Prayer(slug, id))):
        yield step


def at_leisure(world: World) -> Iterator[Step]:
    """Those whose moment only the table can tell, and the giving of one."""
    present = players.present(world)
    for id in present:
        for slug, blessing in BLESSINGS.items():
            own = supply.owns(world, id, slug) and supply.can_invoke(world, id, slug)
            if own and blessing.moment == "story":
                yield from _held(world, id, slug)
    new = {id: supply.unheld(world, id) for id in present if supply.shared_source(world, id)}
    if takers := [Choice(id, world.name_of(id)) for id, slugs in new.items() if slugs]:
        free = [slug for slug in BLESSINGS if all(slug in new[each.value] for each in takers)]
        gifts = [_choice(slug) for slug in free]
        asks = [Ask("who", "To whom?", kind="choice", choices=takers)]
        if gifts:
            asks.append(
                Ask(
                    "blessing",
                    "Which?",
                    kind="choice",
                    required=False,
                    choices=gifts,
                    if_skipped="one by chance",
                )
            )
        yield Step("Give a Blessing", "bless grant", asks=asks, deliberate=True)
