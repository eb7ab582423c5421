"""The state of a campaign. Each record joins its fields of play to those of the seasons."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from heiancli.core.record import EMPTY, Spec, record
from heiancli.games.blood_and_honor.catalogues.court import Virtue
from heiancli.games.blood_and_honor.model.table import ClanAtTable, Evening, Person, TableRules
from heiancli.games.blood_and_honor.model.years import Domain, Life, Realm, SeasonRules


@record
class Samurai(Life, Person):
    """A samurai, a ronin or a minor character."""

    def rank(self, virtue: Virtue) -> int:
        """The dice that a Virtue gives: none for the weakness."""
        rank = self.virtues.get(virtue, 0)
        return 0 if rank == "W" else rank


@record
class Clan(Domain, ClanAtTable):
    """A clan, with its Daimyo and its lands."""


@record
class HouseRules(SeasonRules, TableRules):
    """Rulings that this table plays differently."""


@record
class World(Realm, Evening):
    """A campaign of Blood & Honor."""

    house_rules: Annotated[HouseRules, Spec("Rulings that this table plays differently.")] = (
        HouseRules()
    )
    clans: Annotated[Mapping[str, Clan], Spec("The clans, by id.")] = EMPTY
    samurai: Annotated[Mapping[str, Samurai], Spec("The people, by id.")] = EMPTY

    def with_clan(self, id: str, clan: Clan) -> "World":
        return replace(self, clans={**self.clans, id: clan})

    def with_samurai(self, id: str, samurai: Samurai) -> "World":
        return replace(self, samurai={**self.samurai, id: samurai})

    def edit_clan(self, id: str, **fields: Any) -> "World":
        return self.with_clan(id, replace(self.clans[id], **fields))

    def edit_samurai(self, id: str, **fields: Any) -> "World":
        return self.with_samurai(id, replace(self.samurai[id], **fields))

    def name_of(self, id: str) -> str:
        return self.samurai[id].name or id

    def clan_name(self, id: str) -> str:
        return self.clans[id].name or id
