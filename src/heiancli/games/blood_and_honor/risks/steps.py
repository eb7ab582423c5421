"""The steps of a risk that has been rolled: rerolls, the outcome, and wagers spent in turn."""

from heiancli.core.names import plural, possessive
from heiancli.core.parts import hints
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.blood_and_honor.characters import uses
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.contest import BLOWS, FIGHTS, TARGET, WAGERS_FOR_GLORY
from heiancli.games.blood_and_honor.risks.open_risk import Open, opened

SHOW = Step("See who has wagers", "spend")
PASS = Step("Let the turn go by", "spend pass", key="p")
DONE = Step("Leave the rest unspent", "spend done", key="d")


def _could_gain(now: Open, index: int, rerolls: int) -> bool:
    """Whether the best that the rerolls could give would change the side's standing."""
    side, totals = now.sides[index], [verdict.total for verdict in now.rolled.verdicts]
    total, rivals = totals[index], [*totals[:index], *totals[index + 1 :]]
    best = total + 5 * min(rerolls, side.faces.count(1) + side.untold)
    if now.risk.kind == "initiative":
        return any(total <= rival <= best for rival in rivals)
    return total < TARGET <= best or max(TARGET, total) <= max(rivals, default=0) <= best


def _player(now: Open, index: int | None) -> str | None:
    return next(iter(now.owner(index)), None)


def rerolls(now: Open) -> list[Step]:
    """One that could change the result is due, until it is declined."""
    if now.begun or now.risk.done:
        return []
    steps: list[Step] = []
    for index, side in enumerate(now.sides):
        id, name = now.sheet(index), now.labels[index]
        left = uses.left(now.world, id, "reroll") if id and id in now.world.samurai else 0
        if not (id and left and side.may_show_one) or side.meditate:
            continue
        which = "a 1" if 1 in side.faces else "a 1, if one shows"
        face = Ask("face", "The new die", required=False, dice=True, pattern="[1-6]", example="4")
        step = Step(
            f"{name} rerolls {which} ({left} left)",
            "reroll",
            arguments=[id],
            who=id,
            due=not (side.stands or now.risk.told or now.risk.missed)
            and _could_gain(now, index, left),
            asks=[face],
            key="" if steps else "l",
            called="lucky luck uses",
            deliberate=True,
        )
        steps.append(step)
    return steps


def _outcome(now: Open) -> list[Step]:
    ask = Ask("outcome", "What happens?")
    if now.rolled.victor is None:
        step = Step("The Narrator tells the outcome", "spend outcome", asks=[ask], key="o")
        return [] if now.risk.told else [step]
    return [
        Step(
            f"{now.labels[index]} tells the outcome",
            "spend outcome",
            options={"by": now.references[index]} if len(now.sides) > 1 else {},
            who=_player(now, index),
            asks=[
                ask
                if index == now.rolled.victor
                else ask._replace(question=f"What does {now.labels[index]} add?")
            ],
            key="o",
        )
        for index in now.tellers[:1]
    ]


def _lives(now: Open, index: int) -> bool:
    sheet = now.world.samurai.get(now.sheet(index) or "")
    return sheet is not None and not sheet.dead


def _fact(now: Open, index: int) -> Step:
    name, left = now.labels[index], now.left(index)
    short = (
        f"; Glory takes {WAGERS_FOR_GLORY}"
        if left < WAGERS_FOR_GLORY and _player(now, index)
        else ""
    )
    return Step(
        f"{name} spends a wager on a fact",
        "spend fact",
        options={"by": now.references[index]},
        who=_player(now, index),
        asks=[Ask("fact", f"{possessive(name)} fact ({plural(left, 'wager')} left{short})")],
        key="f",
        # The slain may still have last words, but Enter should not ask for them.
        deliberate=is_slain(now, index),
    )


def is_slain(now: Open, index: int) -> bool:
    return now.risk.kind in FIGHTS and now.sides[index].struck and not _lives(now, index)


def _glory(now: Open, index: int) -> list[Step]:
    id, can_pay = now.sheet(index), now.left(index) >= WAGERS_FOR_GLORY
    if not id or id not in now.world.samurai or not can_pay or is_slain(now, index):
        return []
    asks = []
    if tainted := now.world.samurai[id].tainted:
        toward = Ask(
            "toward",
            "Toward the repair of a Reputation?",
            kind="choice",
            required=False,
            option="toward",
            choices=[Choice(name, name) for name in tainted],
        )
        asks.append(toward)
    label = f"{now.labels[index]} turns {WAGERS_FOR_GLORY} wagers into Glory"
    by = {"by": now.references[index]}
    return [Step(label, "spend glory", options=by, who=id, asks=asks, key="g", deliberate=True)]


def _spending(now: Open) -> list[Step]:
    if (turn := now.turn) is None:
        return []
    others = [index for index in range(len(now.sides)) if index != turn and now.left(index)]
    steps = [_fact(now, turn), *_glory(now, turn)]
    if others and now.risk.turn is None:
        steps += [
            Step(
                f"{now.labels[index]} spends first",
                "spend first",
                arguments=[now.references[index]],
                who=_player(now, now.rolled.victor),
                group="Another side spends first" if others[1:] else "",
                teach="The sides take turns to spend their wagers, one fact at a time. The winner "
                "begins, or lets another side begin.",
            )
            for index in others
            if not is_slain(now, index)
        ]
    elif others:
        label, who = f"{now.labels[turn]} passes", _player(now, turn)
        steps.append(PASS._replace(label=label, who=who, deliberate=is_slain(now, turn)))
    return steps


def last_to_speak(now: Open) -> str | None:
    """The one player who still has something to spend or tell, and so may end the risk."""
    busy = {*now.tellers, *(index for index in range(len(now.sides)) if now.left(index))}
    return _player(now, busy.pop()) if len(busy) == 1 and not now.risk.purpose else None


def after_roll(now: Open) -> list[Step]:
    """In a fight the blow is the outcome, so nothing here is due but a reroll."""
    lucky = rerolls(now)
    if now.risk.done or now.risk.purpose:
        return lucky
    spending, done = _spending(now), DONE._replace(who=last_to_speak(now))
    outcome = [] if now.risk.kind in ("initiative", "survey") else _outcome(now)
    if now.risk.kind in BLOWS and not now.blow_undecided:
        # The blow has told the outcome, so Enter should not ask for it again.
        outcome = [step._replace(deliberate=True) for step in outcome]
    late = any(side.spent for side in now.sides)
    steps = [*spending, *outcome] if late else [*outcome, *spending]
    if not steps or now.risk.kind in FIGHTS:
        return [*steps, *lucky]
    if late and not spending:
        return [*steps, done, *lucky]
    # All are due, so that no chore of the season stands between them. Glory is never pressing.
    first, *rest = (step._replace(due=not step.deliberate) for step in (*steps, done))
    return [first._replace(direct=True), *lucky, *rest]


def hinted(world: World) -> list[Step]:
    """Any reroll, and the first two steps after it, are enough for a shell."""
    if world.risk is None:
        return []
    now = opened(world)
    rest = [step for step in after_roll(now) if step.command not in ("reroll", DONE.command)]
    return [*rerolls(now), *rest[:2]]


NEXT = hints(hinted)
REROLLS = hints(lambda world: rerolls(opened(world)) if world.risk else [])
