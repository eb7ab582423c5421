"""The open steps of violence: the victor's blows, the turns of a fight, and ways to begin one."""

from collections.abc import Iterator

from heiancli.core.names import plural, possessive
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.blood_and_honor.characters import players
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks import fight_order as order
from heiancli.games.blood_and_honor.risks.contest import BLOWS
from heiancli.games.blood_and_honor.risks.open_risk import Open, labels_of, opened, references
from heiancli.games.blood_and_honor.violence import defences, muster
from heiancli.games.blood_and_honor.violence.groups import MOST_FIGHTERS
from heiancli.games.blood_and_honor.violence.hits import who_lands
from heiancli.games.blood_and_honor.violence.melee import PASS_STEP
from heiancli.games.blood_and_honor.violence.outcomes import Threat, loser_first, threat
from heiancli.games.blood_and_honor.violence.sword_breaking import break_steps

_STAGED = {"open": True}
_MISS = Step("Nobody is hit", "spend miss", due=True, key="n")


def _sides(question: str) -> Ask:
    return Ask("sides", question, words=True, example="4 vs 3")


STRIKE = Step(
    "Strike", "strike", (), options=_STAGED, asks=[_sides("Who strikes, vs whom?")], key="s"
)
_DUELISTS = [
    _sides("Who duels, vs whom?"),
    Ask("title", "The duel's title? It becomes a Reputation", required=False, option="title"),
]
DUELS = (
    Step("Fight a duel with live steel", "duel", (), options=_STAGED, asks=_DUELISTS),
    Step(
        "Fight a friendly duel", "duel", (), options={**_STAGED, "friendly": True}, asks=_DUELISTS
    ),
)


def _blow(now: Open, target: int, each: Threat) -> Step:
    asks = []
    if each.wagers:
        question = f"{possessive(now.labels[1 - target])} wagers in the Injury, a rank each"
        asks.append(Ask("wagers", question, kind="number", option="wagers", min=0, max=each.wagers))
    if each.defences:
        choices = [Choice(defence.word, defence.option.label) for defence in each.defences]
        choices.append(Choice(defences.NONE, "None: the blow lands"))
        asks.append(
            Ask(
                "defence",
                f"{possessive(each.name)} defence?",
                kind="choice",
                option="defence",
                choices=choices,
            )
        )
    label = f"{each.told}, unless defended" if each.defences else each.told
    key = "k" if target == loser_first(now.rolled.victor)[0] else ""
    # It stays the same step when a fact has taken the wagers that it asked about.
    step = each.step._replace(id=f"hit {each.side}", deliberate=True)
    return step._replace(label=label, who=who_lands(now, target), asks=asks, key=key)


def blows(world: World) -> list[Step]:
    """They are due until the victor has said who is hit, or has gone on to something else."""
    if world.risk is None or world.risk.kind not in BLOWS or len(world.risk.sides) != 2:
        return []
    now = opened(world)
    if not world.samurai.keys() >= set(now.people):
        return []
    if now.risk.done or now.has_left or (now.risk.kind == "melee" and world.mass_murder is None):
        return []
    told = now.risk.told or any(side.narrated for side in now.sides)
    if now.injured_by_hand or (told and any(side.struck for side in now.sides)):
        return break_steps(now)
    undecided, won = now.blow_undecided, now.rolled.victor
    steps = [
        _blow(now, target, threat(now, target))._replace(due=undecided)
        for target in loser_first(now.rolled.victor)
        # Once the loser is hit, nobody asks whether the victor is to die too.
        if _can_be_hit(now, target) and not (target == won and now.sides[1 - target].struck)
    ]
    if undecided:
        miss = _MISS._replace(who=next(iter(now.owner(won)), None), deliberate=won is not None)
        steps.insert(0 if won is None else len(steps), miss)
    return [*steps, *break_steps(now)]


def _can_be_hit(now: Open, target: int) -> bool:
    id = now.sheet(target)
    dead = id is not None and now.world.samurai[id].dead
    return not (now.risk.missed or now.sides[target].struck or dead)


def _rolling(world: World, step: Step, direct: bool) -> Step:
    """A fight's next roll. If it would leave wagers unspent it says so, and waits in the menu."""
    now = opened(world) if world.risk and not world.risk.done else None
    counts = [(name, now.left(at)) for at, name in enumerate(now.labels)] if now else []
    left = ", ".join(f"{name} {plural(count, 'wager')}" for name, count in counts if count)
    label = f"{step.label} (leaves unspent: {left})" if left else step.label
    options = {**_STAGED, "ask": True}
    return step._replace(label=label, options=options, direct=direct and not left)


def _joining(world: World, direct: bool) -> Iterator[Step]:
    count, [ask] = len(muster.roster(world)), order.JOIN.asks
    if count + 2 > MOST_FIGHTERS:
        return
    enough = count > 1 and world.muster is not None
    ask = ask._replace(
        question="Who else fights?", required=not enough, if_skipped="nobody" if enough else ""
    )
    yield order.JOIN._replace(
        label="Someone joins the fight", asks=[ask], due=direct, direct=direct, id="join"
    )


def _leaving(world: World) -> Iterator[Step]:
    everyone = order.fighters(world)
    names, labels = references(everyone), labels_of(world, everyone)
    if choices := [Choice(names[at], labels[at]) for at in order.still_in(world)]:
        ask = Ask("who", "Who leaves?", kind="choice", choices=choices)
        yield Step("Someone flees or stands aside", "mass-murder leave", asks=[ask])


def _turns(world: World, ready: list[int]) -> Iterator[Step]:
    for index in ready:
        yield _rolling(world, order.strike_step(world, index), direct=True)._replace(due=True)
    fighter = order.fighters(world)[ready[0]]
    name = labels_of(world, order.fighters(world))[ready[0]]
    yield PASS_STEP._replace(label=f"{name} lets the strike go by", who=fighter.who)


def _players_joining(world: World) -> Iterator[Step]:
    there = {each.who for each in muster.roster(world) if not each.troops}
    for id in players.present(world) if len(muster.roster(world)) < MOST_FIGHTERS else ():
        if id not in there:
            label = f"{world.name_of(id)} joins the fight"
            yield Step(
                label, "mass-murder join", arguments=[id], who=id, group="A player joins the fight"
            )


def fight(world: World) -> Iterator[Step]:
    """The steps of a mass murder that is gathering, or under way."""
    if world.mass_murder is None and world.muster is None:
        return
    ready = order.due(world) if world.mass_murder else []
    over = world.mass_murder is not None and not world.muster and order.seems_over(world)
    if over:
        yield order.END._replace(due=True)
    if ready:
        yield from _turns(world, ready)
    gathering = world.muster is not None and not ready
    closed = world.muster is not None and world.muster.closed and len(muster.roster(world)) > 1
    joining = list(_joining(world, direct=gathering and not closed))
    roll = muster.ROLL if gathering else order.NEW_ROUND
    if gathering and not closed:
        yield from joining
    if not ready and len(muster.roster(world)) > 1:
        yield _rolling(world, roll, direct=closed)._replace(due=not over)
    if closed or not gathering:
        yield from joining
    if not over:
        yield order.END
    if world.mass_murder:
        yield from _leaving(world)
    yield from _players_joining(world)


def openings(world: World) -> list[Step]:
    return [] if world.mass_murder or world.muster or world.staged else [STRIKE, order.JOIN, *DUELS]
