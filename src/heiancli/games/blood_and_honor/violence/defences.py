"""The defences that are open against a blow."""

from collections.abc import Iterator
from typing import NamedTuple

from heiancli.core.errors import Forbidden
from heiancli.core.names import choose, either
from heiancli.core.steps import Option
from heiancli.games.blood_and_honor.clans import shares
from heiancli.games.blood_and_honor.honor.pool import clan_at_hand
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.sheet_pools import label_of
from heiancli.games.blood_and_honor.violence.blows import bodyguards, fatal, landing, shields
from heiancli.games.blood_and_honor.violence.weapons import DEATH, Blow, Defence

NONE = "none"


class OpenDefence(NamedTuple):
    word: str
    # Its label says what it does.
    option: Option
    defence: Defence


def open_defences(world: World, victim: str, blow: Blow) -> Iterator[OpenDefence]:
    if blow.bullet or (clan := clan_at_hand(world.samurai[victim])) is None:
        return
    if fatal(world, *landing(world, victim, blow)) and world.clans[clan].honor:
        label = f"1 Honor (of {world.clans[clan].honor}) turns a death into a rank 5 Injury"
        yield OpenDefence("honor", Option(label, "honor"), Defence(honor=True))
    if not blow.lethal and (left := shares.left(world, clan, "sumo")):
        label = f"Sumo training shrugs it off ({left} left)"
        yield OpenDefence("sumo", Option(label, "sumo"), Defence(sumo=True))
    for index, id in enumerate(shields(world, victim, blow)):
        label = f"{label_of(world, id, True)} take it, and lose a rank"
        if index:
            option = Option(label, "shielded_by", id)
            yield OpenDefence(f"{id}.troops", option, Defence(shielded_by=id))
        else:
            yield OpenDefence("troops", Option(label, "troops"), Defence(troops=True))
    for id in bodyguards(world, victim, blow):
        less = world.samurai[id].giri_rank
        how = f"as a rank {DEATH - less} Injury" if blow.lethal else f"lessened by {less}"
        label = f"{world.name_of(id)} takes it, {how}"
        yield OpenDefence(id, Option(label, "taken_by", id), Defence(taken_by=id))


def _offered(world: World, victim: str, blow: Blow) -> dict[str, Defence]:
    """Honor is kept if the blow turns out not to kill."""
    offered = {each.word: each.defence for each in open_defences(world, victim, blow)}
    if not fatal(world, *landing(world, victim, blow)):
        offered["honor"] = Defence()
    return offered | {NONE: Defence()}


def defence_word(world: World, word: str) -> str:
    """The whole word for a defence: one of the fixed ones, a Yojimbo's id, or `ID.troops`."""
    guards = {f"{id}.troops": None for id in world.samurai if word.endswith(".troops")}
    known = {**world.samurai, **guards, **dict.fromkeys(["honor", "sumo", "troops", NONE])}
    return choose(word, known, "defence")


def picked(world: World, victim: str, blow: Blow, word: str) -> Defence:
    if word not in (offered := _offered(world, victim, blow)):
        raise Forbidden(
            f"That defence isn't open to {world.name_of(victim)} against this blow. Choose "
            f"{either(offered)}.",
            "no-defence",
        )
    return offered[word]
