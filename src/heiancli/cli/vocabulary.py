"""The values that an argument or an option may take, from the catalogues and the campaign."""

import os
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from heiancli.cli import routes
from heiancli.cli.call import FORMATS
from heiancli.cli.command import Command
from heiancli.core.errors import HeianError
from heiancli.core.game import GAME_IDS, Game
from heiancli.core.names import slug
from heiancli.core.shapes import AnyOf, Flag, ListOf, MapOf, RecordOf, Shape, Word, shape_of
from heiancli.games import load_game

if TYPE_CHECKING:
    from heiancli.campaign.session import Session

_FILES = ("FILE", "PATH", "SCRIPT", "BASE", "OURS", "THEIRS")
_PEOPLE = ("WHO", "PLAYER", "OTHER", "GIVER", "VICTIM", "MOTHER", "FATHER")
# Metavars that name a kind of thing by another word.
_KINDS = {"PERSON": "connection"}


class Slot(NamedTuple):
    """An argument or an option's value, which its name and its metavar describe."""

    name: str
    metavar: str
    # The arguments typed so far.
    arguments: list[str]
    # False for a field that `sheet add` takes as an option.
    declared: bool = True


class Vocabulary:
    def __init__(self, command: Command, campaign: str | None) -> None:
        self.command = command.name
        self.path = os.path.expanduser(campaign or os.environ.get("HEIAN_CAMPAIGN", ""))

    @cached_property
    def session(self) -> "Session[Any] | None":
        # Opening a pipe or a device could hang the shell.
        if not os.path.isfile(self.path):
            return None
        from heiancli.campaign.session import open_file

        try:
            with open_file(self.path, load_game) as session:
                return session
        except HeianError:
            return None

    @cached_property
    def games(self) -> list[Game[Any]]:
        """The command's own game, or else the campaign's, or else all three."""
        first, last = self.command.split()[0], self.command.split()[-1]
        word = last if first in ("odds", "simulate") else first
        for area, names in routes.AREAS.items():
            if word in names.split() and slug(area) in GAME_IDS:
                return [load_game(area)]
        return [self.session.game] if self.session else list(map(load_game, GAME_IDS))

    def values(self, slot: Slot) -> Collection[str]:
        if slot.metavar in _FILES:
            return ()
        if "|" in slot.metavar:
            return slot.metavar.split("|")
        if (special := self._special(slot)) is not None:
            return special
        if not slot.declared:
            records = (shape_of(game.newcomer) for game in self.games)
            fields = (record.child(slot.name.replace("-", "_")) for record in records)
            if choices := [value for field in fields for value in self._choices(field)]:
                return choices
        parts = slot.metavar.replace(" ", "=").split("=")
        for kind in (slot.name, *(_KINDS.get(part, slug(part)) for part in parts)):
            if kind.upper() in _PEOPLE and parts[0] in _PEOPLE:
                return self._sheets(people_only=True)
            if found := [*self._catalogue(kind), *self._own(kind)]:
                return found
        return ()

    def _special(self, slot: Slot) -> Collection[str] | None:
        match self.command, slot.name:
            case "new" | "schema", "game":
                return GAME_IDS
            case _, "house-rule":
                games = [load_game(id) for id in GAME_IDS if id in slot.arguments] or self.games
                rules = (shape_of(game.model).fields["house_rules"] for game in games)
                return [key for shape in rules for key in _paths(shape)]
            case "rules", "game" | "words":
                from heiancli.cli.commands._topics import BOOK_IDS, open_book

                if slot.name == "game":
                    return BOOK_IDS
                return [topic.id for id in BOOK_IDS for topic in open_book(id).topics]
            case "check", "ignore":
                from heiancli.campaign.rule_ids import RULES

                checks = (check.rule for id in GAME_IDS for check in load_game(id).checks())
                return [rule.id for rule in (*RULES, *checks)]
            case "check", "format":
                return (*FORMATS, "github", "sarif", "junit")
            case "log", "kind":
                return [slug(e["move"]) for e in self.session.entries()] if self.session else ()
            case ("log", "person") | ("sheet show" | "sheet set" | "sheet remove", "who"):
                return self._sheets()
            case "sheet set", "field-name" | "value":
                return self._setting(*slot.arguments)
            case ("sheet add", "words" | "id") | ("new", _):
                return ()
        return None

    def newcomer_options(self) -> dict[str, str]:
        return {
            f"--{name.replace('_', '-')}": field.spec.about
            for game in self.games
            for name, field in shape_of(game.newcomer).fields.items()
        }

    def _sheets(self, people_only: bool = False) -> list[str]:
        if self.session is None:
            return []
        rosters = self.session.game.rosters[: 1 if people_only else None]
        return [id for roster in rosters for id in self.session.data.get(roster, ())]

    def _catalogue(self, kind: str) -> Iterator[str]:
        for game in self.games:
            for name, slugs in game.catalogues().items():
                if slug(name) == kind:
                    yield from slugs

    def _own(self, kind: str) -> Iterator[str]:
        """The keys of the campaign's maps of this kind: its `clans`, a lady's `connections`."""
        if kind and self.session is not None:
            plurals = (f"{kind}s", f"{kind.removesuffix('y')}ies")
            for path, shape, value in self.session.loaded.shape.walk(self.session.data):
                if isinstance(shape, MapOf) and slug(str(path[-1])) in plurals:
                    yield from value

    def _setting(self, who: str, field: str | None = None) -> Collection[str]:
        if self.session is None:
            return ()
        from heiancli.campaign.values import field_path
        from heiancli.cli.commands.sheet import find
        from heiancli.core.changes import value_at

        root, data = self.session.loaded.shape, self.session.data
        owner = () if who == "." else find(self.session, who)
        if (sheet := root.at(owner)) is None or field is None:
            return list(_paths(sheet))
        return list(self._choices(sheet.at(field_path(sheet, value_at(data, owner), field, data))))

    def _choices(self, shape: Shape | None) -> Iterator[str]:
        match shape:
            case Flag():
                yield from ("true", "false")
            case Word():
                yield from shape.spec.of
                if shape.spec.ref and self.session is not None:
                    yield from self.session.data.get(shape.spec.ref, ())
            case ListOf():
                yield from self._choices(shape.item)
            case AnyOf():
                yield from (value for member in shape.members for value in self._choices(member))


def _paths(shape: Shape | None) -> Iterator[str]:
    """A record's fields, and as `virtues.beauty`, those of the records inside it."""
    if isinstance(shape, RecordOf):
        for name, field in shape.fields.items():
            yield name
            yield from (f"{name}.{inner}" for inner in _paths(field))
    elif isinstance(shape, MapOf):
        yield from shape.key.spec.of
