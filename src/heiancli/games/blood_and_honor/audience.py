"""Who sees which sheets: the players as a table, one clan, or one seat."""

from collections.abc import Collection, Mapping
from typing import Any

from heiancli.core.audience import SOMEONE, UNKNOWN, Audience, Visibility
from heiancli.core.changes import Path
from heiancli.games.blood_and_honor.model import World

# All that a stranger knows of a sheet. A field that isn't named here is its owner's affair.
FACES: Mapping[str | int, tuple[str, ...]] = {
    "clans": (
        *("name", "meaning", "heraldry", "daimyo_name", "daimyo_dead", "meibutsu"),
        *("fallen", "narrator", "said"),
    ),
    "samurai": (
        *("name", "meaning", "known_as", "role", "clan", "giri", "daimyo", "reputations"),
        *("dead", "absent", "said"),
    ),
    "children": ("name", "clan", "parents", "daimyos", "born"),
}
# In the Cut-Throat Game, even clanmates must find these out for themselves.
_STRENGTHS = ("virtues", "aspects", "adjusts", "barred", "ancestor", "blessings")
# Secret from the players' table, but not from the clan that holds them.
_CLAN_SECRETS = ("covert", "spies", "learned")
# What is on the table while dice are rolled, and the keys there that are one side's own.
_ROLLS = ("risk", "staged", "mass_murder", "muster")
_SOURCES_OF_DICE = ("virtue", "toward", "claims", "lacks", "sources", "items")
_SEALED = ("wagers", "faces", "total", "seen")
# Maps by id that hold only faces, what both sides of a war can see, or a clan's own orders.
_OPEN_MAPS = (
    *("clans", "samurai", "children"),
    *("stakes", "advantage", "points"),
    *("troops", "injure", "aggravate"),
)


class TableVisibility(Visibility):
    def __init__(self, world: World, audience: Audience) -> None:
        cut_throat = world.house_rules.cut_throat
        named = audience.side if audience.side not in world.clans else None
        self.me = audience.seat or named
        self.clan = world.samurai[self.me].clan if self.me else audience.side
        self.faces_only = _faces_only(world, audience, self.me, self.clan)
        # In the Cut-Throat Game the rest of a clanmate's sheet is still seen.
        self.guarded = {id for id in world.samurai if cut_throat and id != self.me}
        # The clan's Season Actions follow from these players' ranks.
        self.clanmates = {
            id
            for id, each in world.samurai.items()
            if self.clan and each.clan == self.clan and each.role == "samurai" and not each.private
        }
        self.present = {*world.clans, *world.samurai, *world.children}
        super().__init__(
            own={id for id in (self.me, self.clan) if id},
            strangers={id for _, id in self.faces_only} | self.guarded,
        )

    def sees(self, id: str) -> bool:
        return id in self.present and id not in self.strangers

    def knows(self, path: Path) -> bool | None:
        match path:
            case ("clans", self.clan) | ("samurai", self.me):
                return True
            case ("clans", self.clan, field) if field in _CLAN_SECRETS:
                return True
            case ("samurai", id, "giri_rank" | "quest") if id in self.clanmates:
                return True
            # Nothing says any longer whose a removed sheet was, so it too shows only its face.
            case (roster, id, field) if path[:2] in self.faces_only or (
                roster in FACES and id not in self.present
            ):
                return field in FACES[roster]
            case ("samurai", id, field) if id in self.guarded and field in _STRENGTHS:
                return False
            # It may name an Aspect that is being learned.
            case ("clans", _, "actions", _, "what") if self.guarded:
                return False
            # That orders are sealed is known, so that nobody is told to give them again.
            case ("wars", _, "orders") | ("wars", _, "orders", _, "unfinished"):
                return True
            case ("wars", _, "orders", clan, _):
                return clan == self.clan
            case ("staged", "terms"):
                return False
        return None

    def known_secret_keys(self, path: Path, record: Mapping[str, Any]) -> Collection[str]:
        is_mine = path[:2] == ("staged", "sides") and self.me and _sheet_of(record) == self.me
        return _SEALED if is_mine else ()

    def redacted(
        self, path: Path, record: dict[str, Any], hidden: Collection[str]
    ) -> dict[str, Any]:
        if path[:1] == ("facts",) and record.get("about") in hidden:
            return {key: value for key, value in record.items() if key != "about"}
        if not path or path[0] not in _ROLLS or (id := _sheet_of(record)) is None:
            return record
        if id in hidden or not (id.isdecimal() or self.sees(id)):
            record = {key: value for key, value in record.items() if key not in _SOURCES_OF_DICE}
        if id not in hidden:
            return record
        # A secret person's side stands as one with no sheet.
        name = SOMEONE.capitalize()
        if path[0] == "staged":
            return record | {
                "side": str(int(path[-1]) + 1),
                "name": name,
                "who": str(record.get("dice", 0)),
            }
        return {k: v for k, v in record.items() if k not in ("who", "troops")} | {"called": name}

    def without_blanks(self, result: Any, within: str = "") -> Any:
        if isinstance(result, list):
            return [self.without_blanks(each) for each in result]
        if not isinstance(result, dict):
            return result
        return {key: self.without_blanks(result[key], key) for key in self._keys(result, within)}

    def _keys(self, result: dict[str, Any], within: str) -> list[str]:
        # Sealed orders stand in the state as blank ones, which would be taken for the truth.
        if within == "orders" and all(isinstance(each, dict) for each in result.values()):
            return [key for key in result if key == self.clan]
        faces = {id for _, id in self.faces_only}
        keys = [key for key in result if within in _OPEN_MAPS or key not in faces]
        if isinstance(who := result.get("who"), str) and who in self.strangers:
            keys = [key for key in keys if key not in _SOURCES_OF_DICE]
        if isinstance(id := result.get("id"), str) and id in faces and "move" not in result:
            face = (
                "id",
                "samurai",
                "reports",
                "known",
                UNKNOWN,
                *FACES["clans"],
                *FACES["samurai"],
            )
            keys = [key for key in keys if key in face]
        return keys


def _sheet_of(side: Mapping[str, Any]) -> str | None:
    who = side.get("who")
    return who.removesuffix(".troops") if isinstance(who, str) else None


def _faces_only(
    world: World, audience: Audience, me: str | None, clan: str | None
) -> set[tuple[str, str]]:
    """The sheets of which this audience sees only the public face."""
    whole_table = audience == Audience()

    def sees_clan(id: str | None) -> bool:
        own = world.clans.get(id or "")
        if own is None:
            return whole_table
        return id == clan or own.revealed or (whole_table and not own.narrator)

    def sees_person(id: str) -> bool:
        person = world.samurai[id]
        if id == me or person.revealed:
            return True
        if audience.seat or person.private or person.role != "samurai":
            return False
        own = world.clans.get(person.clan or "")
        return not (own and own.narrator) if whole_table else bool(clan) and person.clan == clan

    return (
        {("clans", id) for id in world.clans if not sees_clan(id)}
        | {("samurai", id) for id in world.samurai if not sees_person(id)}
        | {("children", id) for id, child in world.children.items() if not sees_clan(child.clan)}
    )
