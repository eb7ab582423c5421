"""Reads the risk that lies open: its verdicts, the wagers left, and whose turn it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from heiancli.core.errors import Forbidden
from heiancli.core.memo import memo_last
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.rolls import OpenRisk, Party, Side
from heiancli.games.blood_and_honor.model.staged import StagedRisk
from heiancli.games.blood_and_honor.risks import rolling, staged_steps
from heiancli.games.blood_and_honor.risks.choices import Item
from heiancli.games.blood_and_honor.risks.contest import BLOWS, Stake
from heiancli.games.blood_and_honor.risks.results import (
    SideStanding,
    Staged,
    StagedSide,
    Standing,
)
from heiancli.games.blood_and_honor.risks.rolling import Roll
from heiancli.games.blood_and_honor.risks.sheet_pools import label_of
from heiancli.games.blood_and_honor.risks.side_names import find_side, reference

# The wagers of these buy dice or strikes, and are never spent on facts.
_SELF_SPENDING = ("survey", "initiative")


def labels_of(world: World, parties: Sequence[Party]) -> list[str]:
    return [
        label_of(world, party.who, party.troops)
        if party.who in world.samurai and party.who
        else party.called or party.who or f"Side {number}"
        for number, party in enumerate(parties, 1)
    ]


def references(parties: Sequence[Party]) -> list[str]:
    return [
        reference(party.who, party.troops, party.called or f"Side {index + 1}", index)
        for index, party in enumerate(parties)
    ]


def find_party(world: World, word: str, parties: Sequence[Party]) -> int:
    return find_side(word, references(parties), labels_of(world, parties))


class Open(NamedTuple):
    world: World
    risk: OpenRisk
    rolled: Roll
    labels: Sequence[str]

    @property
    def sides(self) -> Sequence[Side]:
        return self.risk.sides

    @property
    def references(self) -> list[str]:
        return references(self.sides)

    @property
    def tellers(self) -> list[int]:
        """Those who have privilege and have yet to use it, the victor first."""
        entitled = [at for at, verdict in enumerate(self.rolled.verdicts) if verdict.privilege]
        entitled.sort(key=lambda index: index != self.rolled.victor)
        return [index for index in entitled if not self.sides[index].narrated]

    @property
    def begun(self) -> bool:
        """Whether anything has been decided that rests on the dice as they lie."""
        return any(side.spent or side.struck or side.narrated for side in self.sides)

    @property
    def blow_undecided(self) -> bool:
        """Whether it has yet to be said who is hit in an exchange of blows."""
        risk = self.risk
        # Telling the outcome decides nothing, or "He cuts him in two" would leave him standing.
        gone_on = any(side.struck or side.spent for side in self.sides)
        gone_on = gone_on or (risk.kind == "melee" and self.world.mass_murder is None)
        return risk.kind in BLOWS and not (
            gone_on or risk.missed or risk.done or self.injured_by_hand or self.has_left
        )

    @property
    def has_left(self) -> bool:
        """Whether one of the sides has since left the fight that they struck in."""
        everyone = self.world.mass_murder.fighters if self.world.mass_murder else ()
        gone = {ref for ref, each in zip(references(everyone), everyone, strict=True) if each.gone}
        return self.risk.kind == "melee" and not gone.isdisjoint(self.references)

    @property
    def injured_by_hand(self) -> bool:
        """Whether the Narrator has given an Injury since the roll, which stands for its blow."""
        everyone = self.world.samurai.items()
        # A Yojimbo may have taken it for one of the sides.
        sheets = (each for id, each in everyone if id in self.people or each.giri == "yojimbo")
        return any(each.fresh_injury for each in sheets) and not any(s.struck for s in self.sides)

    def left(self, index: int) -> int:
        side = self.sides[index]
        if side.cancelled or self.risk.kind in _SELF_SPENDING:
            return 0
        return max(0, self.rolled.verdicts[index].wagers_kept - side.spent)

    def first_with_wagers(self, start: int) -> int | None:
        count = len(self.sides)
        return next((i % count for i in range(start, start + count) if self.left(i % count)), None)

    @property
    def turn(self) -> int | None:
        """Who spends next. Until that has been chosen, the victor is taken to begin."""
        chosen = self.risk.turn
        return self.first_with_wagers((self.rolled.victor or 0) if chosen is None else chosen - 1)

    def find(self, word: str) -> int:
        return find_party(self.world, word, self.sides)

    def sheet(self, index: int) -> str | None:
        """The id of the samurai who is that side in person."""
        side = self.sides[index]
        return None if side.troops else side.who

    def owner(self, index: int | None) -> list[str]:
        """The sheet whose player makes that side's moves, troops included, if it has one."""
        who = None if index is None else self.sides[index].who
        return [who] if who else []

    @property
    def people(self) -> list[str]:
        return list(dict.fromkeys(side.who for side in self.sides if side.who))

    def edit(self, index: int, **fields: Any) -> "Open":
        sides = list(self.sides)
        sides[index] = replace(sides[index], **fields)
        return self.change(sides=tuple(sides))

    def change(self, **fields: Any) -> "Open":
        return opened(replace(self.world, risk=replace(self.risk, **fields)))


@memo_last
def opened(world: World) -> Open:
    risk = world.risk
    if risk is None:
        raise Forbidden("No risk is open.", "no-open-risk", staged_steps.OPEN)
    stakes = [
        Stake(
            side.thrown + side.wagers,
            side.wagers,
            side.free_wagers,
            side.meditate,
            total=side.total,
        )
        for side in risk.sides
    ]
    faces = [side.faces for side in risk.sides]
    rolled = rolling.read(risk.kind, stakes, faces, world.house_rules.defeated_minimum)
    return Open(world, risk, rolled, labels_of(world, risk.sides))


def standing(now: Open) -> Standing:
    sides = [
        SideStanding(
            who=side.who,
            name=now.labels[index],
            rolled=side.faces,
            verdict=rolling.side_verdict(now.rolled.verdicts[index]),
            wagers_left=now.left(index),
        )
        for index, side in enumerate(now.sides)
    ]
    return Standing(
        kind=now.risk.kind,
        sides=sides,
        victor=now.rolled.victor_number,
        turn=None if now.turn is None else now.turn + 1,
        stake=now.risk.stake or None,
    )


def staged_result(staged: StagedRisk, sources: Sequence[Sequence[Item]] = ()) -> Staged:
    sides = [
        StagedSide(
            who=each.sheet,
            name=each.name,
            dice=each.dice,
            sources=sources[index] if sources else None,
            wagered=each.wagered,
            thrown=each.thrown,
            wagers=each.announced,
        )
        for index, each in enumerate(staged.sides)
    ]
    return Staged(kind=staged.kind, sides=sides, stake=staged.stake or None)
