"""A roll in stages: the pools are shown, each side wagers and throws unseen, and all is revealed.

Nothing is paid until the last throw, which makes the whole move from what was sealed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from heiancli.chance.source import Source
from heiancli.core.audience import is_public_face
from heiancli.core.errors import Forbidden, HeianError, WrongCall
from heiancli.core.move import Outcome, Table
from heiancli.core.names import both, with_full_stop
from heiancli.core.parts import Part, bookkeeping, display
from heiancli.core.report import Line
from heiancli.core.results import R
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import Entrant, StagedRisk
from heiancli.games.blood_and_honor.model.war import Purpose
from heiancli.games.blood_and_honor.risks import aftermath, real_dice, staged_steps, views
from heiancli.games.blood_and_honor.risks.choices import Choices, Pool, Terms
from heiancli.games.blood_and_honor.risks.contest import DUELS, FIGHTS
from heiancli.games.blood_and_honor.risks.open_risk import staged_result
from heiancli.games.blood_and_honor.risks.play import RolledMove, play
from heiancli.games.blood_and_honor.risks.pools import Setup, gathered, looked_up, most_wagers
from heiancli.games.blood_and_honor.risks.results import Staged
from heiancli.games.blood_and_honor.risks.sheet_pools import lacking, require_ranks, with_ranks
from heiancli.games.blood_and_honor.risks.side_names import find_side, pool_references
from heiancli.games.blood_and_honor.risks.spelling import read, spelled
from heiancli.games.blood_and_honor.risks.staged_steps import ABANDON
from heiancli.games.blood_and_honor.risks.supplies import blessings_of


def staged_of(world: World) -> StagedRisk:
    if world.staged is None:
        raise Forbidden("No risk waits for wagers or throws.", "no-staged-risk", staged_steps.OPEN)
    return world.staged


def find_entrant(staged: StagedRisk, word: str) -> int:
    return find_side(word, [each.side for each in staged.sides], [e.name for e in staged.sides])


def entrant_called(staged: StagedRisk, word: str) -> Entrant | None:
    """None if the word names no side, or several."""
    try:
        return staged.sides[find_entrant(staged, word)] if word else None
    except WrongCall:
        return None


def people_in(staged: StagedRisk) -> list[str]:
    return list(dict.fromkeys(each.sheet for each in staged.sides if each.sheet))


def open_in_stages(
    move: RolledMove[R],
    world: World,
    sides: Sequence[Choices],
    terms: Terms,
    table: Table,
    purpose: Purpose | None = None,
) -> Outcome[World, R | Staged]:
    if (earlier := world.staged) is not None:
        names = both(each.name for each in earlier.sides)
        if earlier.answered or earlier.purpose or any(e.thrown or e.wagers for e in earlier.sides):
            table.refuse("risk-pending", f"The risk of {names} is not yet decided.", ABANDON)
        table.warn(f"This replaces the undecided risk of {names}.")
    aftermath.require_settled(world, table)
    world, staged, pools = count_pools(move, world, sides, terms, table)
    staged = replace(staged, purpose=purpose)
    if not any(each.awaited for each in staged.sides):
        return decide(move, world, staged, table, shown=False)
    given = {"sides": pool_references(pools)}
    # A side that answers from another seat has to be told who asks, and for what.
    stake = f" At stake: {with_full_stop(staged.stake)}" if staged.stake else ""
    asks = stake or any(each.unclaimed for each in staged.sides)
    lead = f"{views.meeting(staged.kind, [pool.label for pool in pools])}{stake} " if asks else ""
    outcome = announce(world, staged, pools, given, lead)
    return outcome._replace(parts=[*aftermath.unspent(world), *outcome.parts])


def count_pools(
    move: RolledMove[R], world: World, sides: Sequence[Choices], terms: Terms, table: Table
) -> tuple[World, StagedRisk, list[Pool]]:
    """The staged risk that these sides make, and the world with any new rank of a Virtue."""
    setup = move.set_up(world, sides, terms, table)._replace(staged=True)
    # Wagers or dice that are given already need the rank now. Anyone else is asked for it.
    given = looked_up(setup.world, setup.kind, setup.sides)
    hasty = (side for side in given if side.wagers or side.rolled or side.total is not None)
    require_ranks(world, setup.kind, hasty, table)
    _, sides, pools = gathered(setup, table)
    pools = real_dice.shared_out(pools)
    real_dice.require_possible(pools)
    fight = (world.mass_murder, world.muster) if setup.kind in ("melee", "initiative") else ()
    staged = StagedRisk(
        move=move.kind.name,
        kind=setup.kind,
        sides=_entrants(setup, sides, pools),
        terms=spelled(terms._replace(stake="")),
        stake=terms.stake.strip(),
        forced=tuple(code for code in dict.fromkeys(table.overruled) if code != "risk-pending"),
        secret=any(each.secret for each in fight if each),
    )
    return with_ranks(world, sides, pools), staged, pools


def announce(
    world: World, staged: StagedRisk, pools: Sequence[Pool], given: Mapping[str, Any], lead: str
) -> Outcome[World, Staged]:
    staged = with_wagers_shown(staged)
    counted = [pool for pool, each in zip(pools, staged.sides, strict=True) if each.counted]
    unknown = both(each.name for each in staged.sides if not each.counted)
    dice = [views.counts(counted), unknown and f"{unknown} still to be counted"]
    rolled_for = both(each.name for each in staged.sides if each.auto and each.dice)
    rolls = "rolls only the place in the order" if staged.kind == "initiative" else "rolls"
    unasked = f"The tool {rolls} for {rolled_for}, with no wagers unless you add some."
    parts = [
        bookkeeping(f"{lead}Pools: {'; '.join(filter(None, dice))}."),
        display([Line(unasked)] if rolled_for and terms_of(staged).ask else []),
        *views.source_parts(counted),
        *views.weapon_parts(counted if staged.kind in FIGHTS and staged.kind not in DUELS else []),
        *seen_parts(staged),
        staged_steps.WAITING,
    ]
    result = staged_result(staged, [pool.items for pool in pools])
    return Outcome(
        replace(world, staged=staged), parts, result, given=given, about=people_in(staged)
    )


def _entrants(
    setup: Setup[World], sides: Sequence[Choices], pools: Sequence[Pool]
) -> tuple[Entrant, ...]:
    stated = [
        side.wagers is not None or pool.stake.down for side, pool in zip(sides, pools, strict=True)
    ]
    most, entrants = most_wagers(setup.kind, pools), []
    for at, (side, pool, name) in enumerate(zip(sides, pools, pool_references(pools), strict=True)):
        lacks = None if pool.stake.down or pool.wagers else lacking(setup.world, setup.kind, side)
        chosen = pool.dice or pool.troops or side.virtue or side.auto or stated[at]
        unclaimed = bool(lacks or (pool.who and not chosen))
        # A side with no dice has nothing to throw. If that is every side, the table is given
        # time to see that something was left out.
        idle = not (pool.dice or unclaimed) and any(each.dice for each in pools)
        entrants.append(
            Entrant(
                side=name,
                name=pool.label,
                who=side.who if side.bare else name,
                claims=spelled(side._replace(wagers=None, total=None, rolled=None, auto=False)),
                dice=pool.dice,
                most_wagers=most[at],
                auto=side.auto or idle,
                sees="no-designs" in blessings_of(side),
                wagered=(any(stated) if setup.kind in DUELS else stated[at]) or not most[at],
                wagers=pool.wagers,
                thrown=pool.stake.down,
                faces=pool.faces or (),
                total=pool.total,
                unclaimed=unclaimed,
                lacks=lacks,
            )
        )
    return tuple(entrants)


def with_wagers_shown(staged: StagedRisk) -> StagedRisk:
    """Copies each wager to where those who may know it can read it."""
    made = {each.side: each.wagers for each in staged.sides if each.wagered and each.counted}
    aloud = staged.kind == "cooperative" or (
        staged.kind in DUELS and len(made) == len(staged.sides)
    )
    sides = tuple(
        replace(
            each,
            announced=made.get(each.side) if aloud else None,
            seen={side: n for side, n in made.items() if each.sees and side != each.side},
        )
        for each in staged.sides
    )
    return replace(staged, sides=sides)


def seen_parts(staged: StagedRisk) -> list[Part]:
    return [
        display([Line(f"{each.name} sees that {seen}.")], each.sheet, known_to="sealed")
        for each in staged.sides
        if each.sheet and (seen := staged_steps.seen_wagers(staged, each))
    ]


def is_locked(staged: StagedRisk, entrant: Entrant) -> bool:
    """A wager that I Have No Designs has shown to an opponent can't be changed."""
    return (
        entrant.wagered
        and entrant.counted
        and any(e.sees for e in staged.sides if e is not entrant)
    )


def set_up_again(
    move: RolledMove[R], world: World, staged: StagedRisk, table: Table
) -> Setup[World]:
    sides = [
        read(Choices(each.who), each.claims)._replace(wagers=each.wagers) for each in staged.sides
    ]
    setup = move.set_up(replace(world, staged=None), sides, terms_of(staged), table)
    return setup._replace(staged=True)


def terms_of(staged: StagedRisk) -> Terms:
    return read(Terms(stake=staged.stake), staged.terms)


def require_standing(move: RolledMove[R], world: World, staged: StagedRisk, table: Table) -> None:
    """Moves made since the risk was opened may have taken what it counted on."""
    trial = Table(Source(keep=False), force=True)
    try:
        pools = gathered(set_up_again(move, world, staged, trial), trial)[2]
    except HeianError as error:
        message = f"The risk can no longer be made as it was opened. {error.message}"
        raise Forbidden(message, "risk-changed", ABANDON) from None
    if [pool.dice for pool in pools] != [each.dice for each in staged.sides]:
        now = ", ".join(f"{pool.label} {pool.dice}" for pool in pools)
        message = f"The pools have changed since the risk was opened: {now}."
        raise Forbidden(message, "risk-changed", ABANDON)
    for code in dict.fromkeys(trial.overruled):
        if code not in staged.forced:
            message = f"A move made since the risk was opened has taken what it needs ({code})."
            table.refuse(code, message, ABANDON)


def _down(pool: Pool, entrant: Entrant) -> Pool:
    if not entrant.thrown:
        return pool
    return pool._replace(
        faces=entrant.faces if entrant.total is None else None, total=entrant.total
    )


def can_recount(world: World, staged: StagedRisk) -> bool:
    """False for an audience that doesn't know every side's sheet and claims."""
    return not any(
        is_public_face(world.samurai[id]) for id in people_in(staged) if id in world.samurai
    )


def still_stands(move: RolledMove[R], world: World, staged: StagedRisk) -> bool:
    if not can_recount(world, staged):
        return True
    try:
        require_standing(move, world, staged, Table(Source(keep=False)))
    except Forbidden:
        return False
    return True


def decide(
    move: RolledMove[R], world: World, staged: StagedRisk, table: Table, shown: bool = True
) -> Outcome[World, R]:
    require_standing(move, world, staged, table)
    allowed, terms = Table(table.chance, force=True), terms_of(staged)
    setup = set_up_again(move, world, staged, allowed)
    paid, sides, pools = gathered(setup, allowed)
    pools = [_down(pool, each) for pool, each in zip(pools, staged.sides, strict=True)]
    played = play(setup, paid, sides, pools, terms, allowed, purpose=staged.purpose, staged=shown)
    table.overruled += allowed.overruled
    return move.finish(played, terms)
