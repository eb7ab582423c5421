"""The making of clans and samurai, as steps whose choices say what they do."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from heiancli.core.names import both
from heiancli.core.report import Hints, Line, Report
from heiancli.core.steps import Ask, Option, Step
from heiancli.games.blood_and_honor.catalogues.aspects import NONE_OF_US
from heiancli.games.blood_and_honor.catalogues.blessings import BLESSINGS
from heiancli.games.blood_and_honor.catalogues.court import (
    GIRI,
    Virtue,
)
from heiancli.games.blood_and_honor.characters import traits
from heiancli.games.blood_and_honor.characters.unfinished import CLAN_ASPECTS, blanks, clan_blanks
from heiancli.games.blood_and_honor.clans.officers import members, officers
from heiancli.games.blood_and_honor.creation import newcomers, virtues
from heiancli.games.blood_and_honor.creation import questions as ask
from heiancli.games.blood_and_honor.creation.by_chance import CHOSEN_ASPECTS, free_aspects
from heiancli.games.blood_and_honor.creation.lands import open_picks
from heiancli.games.blood_and_honor.model import Samurai, World
from heiancli.games.blood_and_honor.model.calendar import Calendar

OTHER_ID = Option("Give another", "id", "ID")
_BY_CHANCE = {"random": True}


def still_to_choose(missing: Sequence[str], steps: Callable[[], list[Step]]) -> Report:
    return [Line(f"Still to choose: {both(missing)}."), Hints(steps)] if missing else []


def _about(name: str, asks: Iterable[Ask]) -> list[Ask]:
    """Several sheets may be half made at once, so each question says whose it is."""
    return [each._replace(question=f"{name}: {each.question}") for each in asks]


def finish_clan(world: World, id: str) -> list[Step]:
    clan, name, asks = world.clans[id], world.clan_name(id), []
    if not clan.daimyo:
        asks.append(ask.pick("daimyo", "What kind of Daimyo rules?", ask.daimyos(clan.narrator)))
    if not clan.virtue:
        asks.append(ask.pick("virtue", "Which Virtue do its samurai gain 1 in?", ask.virtues()))
    had = {*clan.aspects, *free_aspects(world, id)}
    if (wanted := CLAN_ASPECTS - len(had)) > 0:
        others = ask.aspects(world, [each for each in traits.all_aspects(world) if each not in had])
        asks.append(ask.pick("aspects", f"Which {wanted} Aspects does it teach?", others, wanted))
    if not clan.meibutsu:
        asks.append(ask.text("meibutsu", "What is its province famed for?"))
    if not (clan.meaning and clan.heraldry):
        asks.append(ask.meaning("What does its name mean (2 dice when it fits)?", clan.meaning))
    if not clan.heraldry:
        asks.append(ask.text("heraldry", "Its crest and colors?"))
    asks = _about(f"The {name} clan", asks)
    choose = Step(
        f"Choose what the {name} clan is", "clan finish", arguments=[id], who=id, asks=asks
    )
    chance = Step(
        f"Leave the rest of {name} to chance",
        "clan finish",
        arguments=[id],
        options=_BY_CHANCE,
        who=id,
    )
    return [choose, chance] if any(each.required for each in asks) else [chance]


def _lowerable(world: World, samurai: Samurai) -> list[Virtue]:
    return virtues.may_lower(virtues.at_best(world, samurai.clan, samurai.virtues))


def _aspect_asks(world: World, samurai: Samurai) -> Iterator[Ask]:
    had = {*samurai.aspects, *free_aspects(world, samurai.clan)}
    anywhere = [each for each in traits.all_aspects(world) if each not in (*had, NONE_OF_US)]
    taught = world.clans[samurai.clan].aspects if samurai.clan else ()
    offered = [each for each in taught if each not in had] if taught else anywhere
    wanted = CHOSEN_ASPECTS - len(had - {*free_aspects(world, samurai.clan)})
    if 0 < wanted <= len(offered):
        question = f"Which {wanted} Aspects, for 3 dice each?" if wanted > 1 else "Which Aspect?"
        yield ask.pick("aspects", question, ask.aspects(world, offered), wanted)
        if samurai.advantage == "bonus-aspect":
            others = ask.aspects(world, [each for each in anywhere if each not in taught])
            yield ask.pick("aspects", "And the Bonus Aspect?", others)._replace(name="bonus")


def _samurai_asks(world: World, id: str) -> Iterator[Ask]:
    """In three rounds, since the Advantage depends on the Virtues, and the rest on it."""
    samurai = world.samurai[id]
    missing = blanks(samurai)
    revered = world.clans[samurai.clan].virtue if samurai.clan else None
    if "giri" in missing and samurai.clan:
        clan = samurai.clan
        vacant_first = sorted(GIRI, key=lambda giri: bool(officers(world, clan, giri)))
        yield ask.pick("giri", "Which office?", ask.offices(vacant_first))
    if "virtues" in missing:
        yield ask.ranking(revered)
        return
    if "advantage" in missing:
        advantages = ask.advantages(world)
        if not _lowerable(world, samurai):
            del advantages["blessed-virtue"]
        yield ask.pick("advantage", "Which Advantage?", advantages)
        return
    if "raises" in missing:
        raisable = virtues.may_raise(samurai.virtues, revered)
        yield ask.pick("raises", "Which gains 1?", ask.virtues(raisable))
    if "lowers" in missing:
        yield ask.pick("lowers", "Which loses 1?", ask.virtues(_lowerable(world, samurai)))
    if "ancestor" in missing:
        blessings = {key: f"{each.name}: {each.text}" for key, each in BLESSINGS.items()}
        yield ask.pick("ancestor", "Which Blessing does the Ancestor give?", blessings)
    if samurai.advantage == "blood-oath" and not samurai.oath:
        yield ask.text("oath", "What task is sworn?")
    yield from _aspect_asks(world, samurai)
    if "reputations" in missing:
        yield Ask(
            name="reputation", question="Known for what?", option="reputation", default="Loyal"
        )
    # Everyone is asked, so that a table can tell which question comes next.
    if "reputations" in missing or ("aspects" in missing and not samurai.truths):
        yield ask.meaning("What does the name mean (1 die when it fits)?", samurai.meaning)
        yield ask.text("truth", "One true thing about them?")


def finish_samurai(world: World, id: str) -> list[Step]:
    name, asks = world.name_of(id), _about(world.name_of(id), _samurai_asks(world, id))
    # Each round has questions of its own, and so a label of its own.
    missing = blanks(world.samurai[id])
    what = "Virtues" if "virtues" in missing else "Advantage" if "advantage" in missing else ""
    label = f"Choose {name}'s {what}" if what else f"Make {name}'s last choices"
    choose = Step(label, "sheet finish", arguments=[id], who=id, asks=asks)
    chance = Step(
        f"Leave the rest of {name} to chance",
        "sheet finish",
        arguments=[id],
        options=_BY_CHANCE,
        who=id,
    )
    return [choose, chance] if any(each.required for each in asks) else [chance]


def _picks(world: World, clan: str) -> list[Step]:
    """Each player picks a holding, and says one true thing about the clan."""
    ranks = sum(h.rank for land in world.clans[clan].provinces.values() for h in land.holdings)
    players = [s for s in members(world, clan).values() if s.role == "samurai"]
    lands = ask.holdings(world, open_picks(world, clan))
    if ranks >= len(players) or not lands or world.clans[clan].narrator:
        return []
    asks = [
        ask.pick("holding", f"Which holding is added to {world.clan_name(clan)}?", lands),
        ask.text("truth", "And one true thing about the clan?"),
    ]
    label = f"Pick a holding for {world.clan_name(clan)}, one for each player"
    due = not ranks or any(map(blanks, players))
    return [Step(label, "clan finish", arguments=[clan], who=clan, due=due, asks=asks)]


def _new_lord(world: World, clan: str) -> Ask:
    kind = ask.pick("kind", "What kind of Daimyo?", ask.daimyos(world.clans[clan].narrator))
    return kind._replace(option=None, default=None)


def succession(world: World, clan: str) -> Step:
    label = f"Name the next Daimyo of {world.clan_name(clan)}"
    asks = [_new_lord(world, clan), ask.text("name", "The new lord's name?")]
    return Step(label, "clan daimyo", arguments=[clan], who=clan, due=True, asks=asks)


def _promotions(world: World) -> Iterator[Step]:
    for id, clan in world.known_clans.items():
        if serving := {who: world.name_of(who) for who in officers(world, id)}:
            who = ask.pick("officer", "Who takes the Daimyo's place?", serving)
            yield Step(
                f"An officer becomes Daimyo of {world.clan_name(id)}",
                "clan daimyo",
                arguments=[id],
                who=id,
                due=clan.daimyo_dead,
                asks=[who._replace(default=None), _new_lord(world, id)],
                deliberate=True,
                group="" if clan.daimyo_dead else "An officer becomes Daimyo",
            )


def replacements(world: World) -> Iterator[tuple[str, Step]]:
    """For each of the dead whose office stands empty."""
    for id, samurai in world.known_samurai.items():
        clan, giri = samurai.clan, samurai.giri
        if samurai.dead and clan and giri and not officers(world, clan, giri):
            label = f"A new {GIRI[giri].name} replaces {world.name_of(id)}"
            yield id, Step(label, "sheet add", options={"replaces": id, **_BY_CHANCE})


def begun(world: World) -> bool:
    played = world.night or world.adventure or world.risk or world.wars
    acted = any(clan.all_actions for clan in world.clans.values())
    return bool(played) or acted or world.calendar != Calendar()


def _unfinished(world: World) -> Iterator[Step]:
    for id, clan in world.clans.items():
        if clan_blanks(clan):
            yield from (step._replace(due=True) for step in finish_clan(world, id))
    if not begun(world):
        yield from (step for id in world.known_clans for step in _picks(world, id))
    # The newest comes first, so that an older sheet's questions never break in on it.
    for id, samurai in reversed([*world.samurai.items()]):
        if blanks(samurai):
            yield from (step._replace(due=True) for step in finish_samurai(world, id))


def open_steps(world: World) -> list[Step]:
    if not world.clans:
        return newcomers.clans(world)
    unfinished = list(_unfinished(world))
    steps = [step for step in unfinished if step.due]
    if not begun(world):
        # Before play, the questions follow one another with no menu between.
        steps = [step._replace(direct=bool(step.asks)) for step in steps]
    elif len(steps) > 2:
        steps = [step._replace(group="Finish a half-made sheet") for step in steps]
    steps += [succession(world, id) for id, clan in world.known_clans.items() if clan.daimyo_dead]
    steps += [step for _, step in replacements(world)]
    steps += [*newcomers.people(world, begun(world)), *newcomers.clans(world)]
    steps += [step for step in _promotions(world) if step.due or begun(world)]
    return [*steps, *(step for step in unfinished if not step.due)]
