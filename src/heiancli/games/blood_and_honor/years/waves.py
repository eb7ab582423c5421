"""A wave of war: each side's sealed orders, and the casualties when both are revealed."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import Outcome, Table
from heiancli.core.names import both, choose, plural
from heiancli.core.report import Block, Items, Line, Section, Span
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.lands import Holding
from heiancli.games.blood_and_honor.model.war import CALCULATIONS, Orders, War
from heiancli.games.blood_and_honor.violence.wounds import injure
from heiancli.games.blood_and_honor.years import shares, troops
from heiancli.games.blood_and_honor.years.building import with_holdings
from heiancli.games.blood_and_honor.years.calculations import advantage, made, next_step
from heiancli.games.blood_and_honor.years.court import members
from heiancli.games.blood_and_honor.years.troops import GARRISON, TROOP_NAMES
from heiancli.games.blood_and_honor.years.wars import (
    destroyed,
    end_war,
    enemy_of,
    stake_of,
    which_war,
    with_war,
)

FATAL = 6


class Dispatch(NamedTuple):
    """One side's orders, in the words typed: each is TARGET or TARGET=POINTS."""

    troops: Sequence[str] = ()
    holdings: Sequence[str] = ()
    injure: Sequence[str] = ()
    aggravate: Sequence[str] = ()
    shield: bool = True
    auto: bool = False


class Casualty(NamedTuple):
    kind: str
    target: str
    before: int
    after: int
    text: str

    def to_data(self) -> dict[str, Any]:
        return {"kind": self.kind, "target": self.target, "from": self.before, "to": self.after}


def _at_stake(state: World, war: War, clan: str) -> tuple[Holding, ...]:
    stake = stake_of(state, war, clan)
    return () if stake is None else state.clans[clan].provinces[stake].holdings


def _ranks_at_stake(state: World, war: War, clan: str) -> Counter[str]:
    return Counter(h.kind for h in _at_stake(state, war, clan) for _ in range(h.rank))


def _in_the_field(state: World, clan: str) -> list[str]:
    return [id for id, samurai in members(state, clan).items() if samurai.quest != "away"]


def _aimed(words: Sequence[str], targets: Collection[str], what: str) -> Iterator[tuple[str, int]]:
    for word in words:
        name, sign, number = word.rpartition("=") if "=" in word else (word, "", "1")
        if not number.isdecimal() or len(number) > 6 or not int(number):
            raise WrongCall(f"In '{word}', give 1 point or more after the {sign}, as in {name}=2.")
        if not targets:
            raise Forbidden(f"The enemy has no {what} to strike. Aim elsewhere.", "no-target")
        yield choose(name, targets, f"enemy {what} called"), int(number)


def _tallied(aims: Iterator[tuple[str, int]], ranks: Mapping[str, int] | None) -> dict[str, int]:
    tally: Counter[str] = Counter()
    for target, points in aims:
        tally[target] += points
        if ranks is not None and tally[target] > ranks[target]:
            raise Forbidden(
                f"'{target}' has only {plural(ranks[target], 'rank')} to lose. Aim fewer.",
                "no-target",
            )
    return dict(tally)


def _read(state: World, war: War, enemy: str, sent: Dispatch) -> Orders:
    bodies, standing = troops.ashigaru(state, enemy), _ranks_at_stake(state, war, enemy)
    generals = {id: state.samurai.get(id) for id in bodies}
    kinds = {kind: shares.kind_of(state, kind) for kind in standing}
    people = {id: state.samurai[id] for id in _in_the_field(state, enemy)}
    wounded = {id: samurai for id, samurai in people.items() if samurai.injuries}
    wounds: dict[str, tuple[int, ...]] = {}
    for id, rank in _aimed(sent.injure, people, "samurai"):
        wounds[id] = (*wounds.get(id, ()), rank)
    return Orders(
        troops=_tallied(_aimed(sent.troops, generals, "body of Ashigaru"), bodies),
        holdings=_tallied(_aimed(sent.holdings, kinds, "holding at stake"), standing),
        injure=wounds,
        aggravate=_tallied(_aimed(sent.aggravate, wounded, "wounded samurai"), None),
        shield=sent.shield,
    )


def _topped_up(
    aimed: Mapping[str, int], room: Mapping[str, int], points: int
) -> tuple[dict[str, int], int]:
    aims = dict(aimed)
    for target, ranks in room.items():
        if (more := min(points, ranks - aims.get(target, 0))) > 0:
            aims[target], points = aims.get(target, 0) + more, points - more
    return aims, points


def completed(state: World, war: War, clan: str, orders: Orders) -> Orders:
    """Spends the points that orders leave over on the quickest way to destroy the enemy."""
    enemy, points = enemy_of(war, clan), advantage(war, clan) - orders.cost
    generals = {id: n for id, n in troops.ashigaru(state, enemy).items() if id != GARRISON}
    standing = _ranks_at_stake(state, war, enemy)
    men, points = _topped_up(orders.troops, generals, points)
    # A razed Garrison takes its Ashigaru with it, so only those housed elsewhere need points.
    walls, points = _topped_up(orders.holdings, {GARRISON: 0} | standing, points)
    razed, _ = _raze(state, war, enemy, walls)
    men, points = _topped_up(men, {GARRISON: troops.garrison_rank(razed, enemy)}, points)
    spared = [id for id in _in_the_field(state, enemy) if id not in orders.injure]
    wounds, _ = _topped_up({}, dict.fromkeys(spared, FATAL), points)
    injuries = {**orders.injure, **{id: (rank,) for id, rank in wounds.items()}}
    return replace(orders, troops=men, holdings=walls, injure=injuries)


def _ready(state: World, clans: Sequence[str]) -> War:
    war = which_war(state, clans)
    if war.fought:
        raise Forbidden("This season's wave is over. 'heian season end' brings the next.", "fought")
    if made(war) < CALCULATIONS:
        raise Forbidden(f"The calculations come first: {next_step(war)}", "not-calculated")
    return war


def seal(state: World, clans: Sequence[str], sent: Dispatch, table: Table) -> Outcome[World]:
    """Keeps the orders of the first clan named, in place of any it gave before."""
    war, clan = _ready(state, clans), choose(clans[0], state.clans, "clan")
    orders, points = _read(state, war, enemy_of(war, clan), sent), advantage(war, clan)
    name = state.clan_name(clan)
    if orders.cost > points:
        table.refuse(
            "no-advantage",
            f"{name} has {plural(points, 'Advantage Point')}, and these orders take {orders.cost}.",
        )
    if sent.auto:
        orders = completed(state, war, clan, orders)
    state, war = with_war(state, war, orders={**war.orders, clan: orders})
    summary = f"{name} seals its orders, with {orders.cost} of its {plural(points, 'point')} spent."
    return Outcome(
        state,
        "war orders",
        summary,
        given={"clan": clan},
        details={"clan": clan, "advantage": points, "spent": orders.cost},
        report=[Line(summary), Line(["Next: ", Span(next_step(war), "command")])],
        secret=True,
    )


def _cut_down(state: World, clan: str, aims: Mapping[str, int]) -> tuple[World, list[Casualty]]:
    found = []
    for id, before in troops.ashigaru(state, clan).items():
        if ranks := min(before, aims.get(id, 0)):
            if id == GARRISON:
                state, whose = troops.lose_garrison(state, clan, ranks), "The garrison's"
            else:
                state, whose = troops.lose_ranks(state, id, ranks), f"{state.name_of(id)}'s"
            fate = f"fall to rank {before - ranks}" if ranks < before else "are destroyed"
            found.append(
                Casualty("troops", id, before, before - ranks, f"{whose} Ashigaru {fate}.")
            )
    return state, found


def _raze(
    state: World, war: War, clan: str, aims: Mapping[str, int]
) -> tuple[World, list[Casualty]]:
    """Of several holdings of one kind, the least falls first."""
    stake, holdings = stake_of(state, war, clan), list(_at_stake(state, war, clan))
    if stake is None or not aims:
        return state, []
    found, left, housed = [], dict(aims), shares.share(state, clan, "ashigaru")
    after = {}
    for index, holding in sorted(enumerate(holdings), key=lambda each: each[1].rank):
        if ranks := min(holding.rank, left.get(holding.kind, 0)):
            left[holding.kind] -= ranks
            after[index] = rank = holding.rank - ranks
            fate = f"falls to rank {rank}" if rank else "is destroyed"
            text = f"The {shares.kind_name(state, holding.kind)} {fate}."
            found.append(Casualty("holding", holding.kind, holding.rank, rank, text))
    standing = [replace(h, rank=after[i]) if i in after else h for i, h in enumerate(holdings)]
    state = with_holdings(state, clan, stake, [holding for holding in standing if holding.rank])
    # The barracks of men already dead are the first to burn.
    garrison, burnt = state.clans[clan].garrison, housed - shares.share(state, clan, "ashigaru")
    state = state.edit_clan(clan, garrison=replace(garrison, lost=max(0, garrison.lost - burnt)))
    return shares.settled(state, clan), found


def _wound(state: World, clan: str, orders: Orders, shield: bool) -> tuple[World, list[Casualty]]:
    blows = [(id, rank, True) for id, rank in orders.aggravate.items()]
    blows += [(id, rank, False) for id, ranks in orders.injure.items() for rank in ranks]

    def old_wound(id: str, deepens: bool) -> int:
        return max(state.samurai[id].injuries, default=0) if deepens else 0

    found = []
    # The worst come first, so that they are the ones the troops stop.
    for id, rank, deepens in sorted(blows, key=lambda b: -b[1] - old_wound(b[0], b[2])):
        if id not in _in_the_field(state, clan):
            continue
        name, was = state.name_of(id), old_wound(id, deepens)
        if shield and (guards := troops.shields(state, id)):
            commander = state.samurai[guards[0]]
            before = troops.troop_rank(commander)
            state = troops.lose_ranks(state, guards[0])
            men = f"{state.name_of(guards[0])}'s {TROOP_NAMES[commander.giri or '']}"
            text = f"{men} take an Injury for {name}, and fall to rank {before - 1}."
            found.append(Casualty("shield", guards[0], before, before - 1, text))
            continue
        if was:
            rest = list(state.samurai[id].injuries)
            rest.remove(was)
            state = state.edit_samurai(id, injuries=tuple(rest))
        state = injure(state, id, was + rank)
        if state.samurai[id].dead:
            found.append(Casualty("death", id, was, was + rank, f"{name} is killed."))
        else:
            now = min(was + rank, FATAL - 1)
            deed = (
                f"{name}'s Injury deepens to rank {now}"
                if was
                else f"{name} takes a rank {now} Injury"
            )
            found.append(Casualty("injury", id, was, now, deed + "."))
    return state, found


def reveal(state: World, clans: Sequence[str], auto: bool, table: Table) -> Outcome[World]:
    war = _ready(state, clans)
    orders = dict(war.orders)
    for clan in war.between:
        if clan not in orders and auto:
            orders[clan] = completed(state, war, clan, Orders())
        elif clan not in orders and advantage(war, clan):
            table.refuse(
                "no-orders",
                f"{state.clan_name(clan)} has sealed no orders. Use 'heian war orders {clan}', or "
                "add --auto here.",
            )
    losses: dict[str, list[Casualty]] = {}
    for clan in war.between:
        own, theirs = (orders.get(id, Orders()) for id in (clan, enemy_of(war, clan)))
        state, men = _cut_down(state, clan, theirs.troops)
        state, walls = _raze(state, war, clan, theirs.holdings)
        state, wounds = _wound(state, clan, theirs, own.shield)
        losses[clan] = men + walls + wounds
    state, war = with_war(state, war, orders={}, fought=True)
    fallen = [clan for clan in war.between if destroyed(state, war, clan)]
    summary = f"{both(map(state.clan_name, war.between))} fight wave {war.wave}."
    deaths = [c for casualties in losses.values() for c in casualties if c.kind == "death"]
    summary += "".join(f" {death.text}" for death in deaths)
    ending: dict[str, Any] = {"winner": None, "province": None}
    closing: list[Block] = []
    if fallen:
        state, ending, text = end_war(state, war, fallen[0] if len(fallen) == 1 else None)
        verb = "is" if len(fallen) == 1 else "are both"
        summary += f" {both(map(state.clan_name, fallen))} {verb} destroyed. {text}"
    else:
        ways = ["heian season end", "heian war surrender CLAN", "heian war peace"]
        spans = [Span(way, "command") for way in ways]
        closing = [Line(["Next: ", spans[0], " to fight on, ", spans[1], " or ", spans[2]])]
    sections = [
        Section(f"{state.clan_name(clan)}'s losses", [Items([c.text for c in lost] or ["None."])])
        for clan, lost in losses.items()
    ]
    return Outcome(
        state,
        "war reveal",
        summary,
        given={"between": list(war.between), "wave": war.wave},
        result={"over": bool(fallen), **ending},
        details={
            "wave": war.wave,
            "casualties": {clan: [c.to_data() for c in lost] for clan, lost in losses.items()},
            "deaths": [death.target for death in deaths],
        },
        report=[Line(Span(summary, "strong")), *sections, *closing],
    )
