"""What a roll does to the campaign before anyone has chosen anything."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from heiancli.core.move import Table
from heiancli.core.names import plural
from heiancli.core.parts import DISCARDS, Part, bookkeeping, display
from heiancli.core.report import Line, Span
from heiancli.core.secrecy import Known
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.scopes import close
from heiancli.games.blood_and_honor.clans.war_ranks import Shift, after_meeting
from heiancli.games.blood_and_honor.honor import pool as honor
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.rolls import OpenRisk, Side
from heiancli.games.blood_and_honor.model.scopes import Until
from heiancli.games.blood_and_honor.model.war import Purpose
from heiancli.games.blood_and_honor.risks.choices import Pool
from heiancli.games.blood_and_honor.risks.contest import FIGHTS
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.rolling import Roll


def require_settled(world: World, table: Table) -> None:
    if world.risk and world.risk.purpose and not world.risk.done:
        table.refuse(
            "risk-pending",
            "The last roll was made for a war or for spies, and has yet to be counted.",
            Step("See what counts it", "next"),
        )


def unspent(world: World) -> list[Part]:
    """Tells the table of the wagers and the blow that a new roll leaves behind."""
    if world.risk is None or world.risk.done:
        return []
    now = opened(world)
    left = [
        f"{label} {plural(now.left(index), 'wager')}"
        for index, label in enumerate(now.labels)
        if now.left(index)
    ]
    text = f"Left unspent from the last risk: {', '.join(left)}."
    known_to: Known = "narrator" if world.risk.secret else "all"
    part = display([Line(Span(text, "faint"))], *now.people, known_to=known_to)
    parts = [part._replace(text=text, tag=DISCARDS)] if left else []
    if now.blow_undecided:
        unhit = Line(Span("Nobody was hit in the last exchange of blows.", "faint"))
        parts.append(display([unhit], *now.people, known_to=known_to))
    return parts


def leave_open(
    world: World, pools: Sequence[Pool], rolled: Roll, stake: str, purpose: Purpose | None
) -> tuple[World, list[Part]]:
    sides = tuple(
        Side(
            who=pool.who,
            troops=pool.troops,
            called="" if pool.who or pool.label == f"Side {number}" else pool.label,
            weapon=pool.weapon if rolled.kind in FIGHTS else "katana",
            virtue=pool.virtue,
            faces=tuple(faces),
            wagers=pool.wagers,
            free_wagers=pool.free_wagers,
            meditate=pool.meditate,
            total=pool.total,
            untold=0 if pool.total is None else pool.stake.thrown,
        )
        for number, (pool, faces) in enumerate(zip(pools, rolled.faces, strict=True), 1)
    )
    risk = OpenRisk(kind=rolled.kind, stake=stake, sides=sides, purpose=purpose)
    # A roll for war or spies is the season's business, which goes on leading the menu.
    planning = world.planning and purpose is not None
    world, news = replace(close(world, Until.ROLL), risk=risk, planning=planning), []
    for one, other in combinations([side.who for side in sides if side.who], 2):
        world, contact = after_meeting(world, one, other)
        news += war_rank_parts(contact)
    if rolled.kind == "survey" and sides[0].who:
        world, told = survey(world, sides[0].who, rolled)
        news += told
    return world, news


def war_rank_parts(shift: Shift | None) -> list[Part]:
    return [bookkeeping(shift.text, *shift.between, known_to="private")] if shift else []


def survey(world: World, id: str, rolled: Roll) -> tuple[World, list[Part]]:
    clan, verdict = honor.pool_of(world, id), rolled.verdicts[0]
    dice = 1 + verdict.wagers_kept if verdict.privilege else 0
    gain = f"For this scene {world.name_of(id)}'s side adds {plural(dice, 'die', 'dice')}"
    told = [bookkeeping(f"{gain}, claimed as 'surveyed'.")] if dice else []
    return world.edit_clan(clan, survey=dice), told
