"""The sheet of a stranger: the public face, and what spies have reported."""

from collections.abc import Sequence
from typing import Annotated

from heiancli.core.record import record
from heiancli.core.report import Block, Items, Line, Section, Span, View
from heiancli.core.results import Result
from heiancli.games.blood_and_honor.espionage.learning import known_of, reports_section
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.war import Intelligence
from heiancli.games.blood_and_honor.sheets import samurai as people
from heiancli.games.blood_and_honor.sheets.results import Known
from heiancli.games.blood_and_honor.war.views import ranks_section


@record
class Face(Result):
    reports: Annotated[Sequence[Intelligence], "For another clan's sheet: what spies report."]
    known: Known


def _page(world: World, id: str, title: str, blocks: list[Block]) -> View[Face]:
    reports = known_of(world, id)
    unknown = Line(Span("The rest of this sheet is private.", "faint"))
    page = Section(title, [*blocks, *(reports_section(world, reports) or [unknown])])
    return View(Face(reports=reports, known=people.known(world, id)), [page])


def _heard(world: World, id: str, truths: Sequence[str]) -> list[Block]:
    """What has been said of a stranger in open play, or revealed."""
    truths = list(dict.fromkeys(truths))
    return [*people.section("Truths", Items(truths)), *people.known_section(world, id, truths)]


def samurai_face(world: World, id: str) -> View[Face]:
    samurai = world.samurai[id]
    rows = [
        ("Known as", samurai.known_as),
        ("Meaning", samurai.meaning),
        ("Clan", people.allegiance(world, samurai)),
        ("Office", people.post(samurai)),
        ("Reputation", ", ".join(samurai.reputations)),
        ("Health", people.condition(samurai)),
    ]
    blocks = [
        people.filled(rows),
        *_heard(world, id, [*samurai.truths, *samurai.said]),
    ]
    return _page(world, id, world.name_of(id), blocks)


def clan_face(world: World, id: str) -> View[Face]:
    clan = world.clans[id]
    rows = [
        ("Meaning", clan.meaning),
        ("Heraldry", clan.heraldry),
        ("Daimyo", "dead" if clan.daimyo_dead else clan.daimyo_name),
        ("Meibutsu", clan.meibutsu),
    ]
    sworn = [key for key, samurai in world.samurai.items() if samurai.clan == id]
    blocks = [
        people.filled(rows),
        *_heard(world, id, [*clan.truths, *clan.said]),
        *people.section("Samurai", people.cast(world, sworn)),
        *ranks_section(world, id),
    ]
    return _page(world, id, f"The {world.clan_name(id)} Clan", blocks)
