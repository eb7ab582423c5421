"""A campaign's journal as a tale: a chapter for each night and for each season between them."""

from collections.abc import Sequence

from heiancli.core.audience import is_public_face
from heiancli.core.names import both, with_full_stop
from heiancli.core.parts import Part, parts_of
from heiancli.core.report import Items, Line, Quote, Report, Section, Span, Text
from heiancli.core.tale import (
    Chronicler,
    Entry,
    Passage,
    Titles,
    credited,
    ids_concerned,
    nights_of,
)
from heiancli.games.blood_and_honor.catalogues.court import GIRI
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.violence.renown import UNTITLED_DUELS

# The tags of the parts that are headings, and not sentences.
_HEADINGS = ("night", "adventure", "scene", "season")
_BLOWS = ("spend hit", "spend miss", "strike injure", "strike kill", "mass-murder leave")


class ClanTale(Chronicler):
    def __init__(self, world: World, journal: Sequence[Entry]):
        super().__init__(journal)
        self.world = world
        # What the paragraph in hand is about: a roll, or the first word of a move's name.
        self._topic = ""

    def opening(self) -> Report:
        world, cast = self.world, list[Text]()
        for clan in [*world.clans, None]:
            people = [id for id, each in world.samurai.items() if each.clan == clan]
            cast += [self._portrait(id) for id in people if self.appears(id)]
        houses = [
            f"the {clan.name or id}" + (f" (under {clan.daimyo_name})" if clan.daimyo_name else "")
            for id, clan in world.clans.items()
        ]
        clans = [Line(f"The {'clans' if houses[1:] else 'clan'}: {both(houses)}.")]
        return [Section("The cast", [*clans[: len(houses)], Items(cast)])] if cast else []

    def _portrait(self, id: str) -> Text:
        samurai = self.world.samurai[id]
        words = [samurai.known_as] if samurai.known_as else []
        if samurai.clan in self.world.clans and samurai.clan:
            office = f"{GIRI[samurai.giri].title} " if samurai.giri else ""
            words.append(f"{office}of the {self.world.clan_name(samurai.clan)}")
        elif samurai.role == "samurai":
            words.append("a ronin")
        if known := [name for name in samurai.reputations if not name.startswith(UNTITLED_DUELS)]:
            words.append(f"known as “{known[0]}”")
        if samurai.dead:
            words.append("now dead")
        if samurai.secret:
            words.append("still a secret")
        return [Span(self.world.name_of(id), "strong"), "".join(f", {each}" for each in words)]

    def appears(self, id: str) -> bool:
        """A stranger is named only if this audience is told of something that they did."""
        if not is_public_face(self.world.samurai[id]):
            return super().appears(id)
        entries = self.journal if self.extract is None else self.extract
        return any(id in ids_concerned(entry) and self.is_told(entry) for entry in entries)

    def titles(self) -> list[Titles]:
        """A new night or a new season begins a chapter. Adventures and scenes are its parts."""
        nights, found = nights_of(self.journal, self.world.night), list[Titles]()
        marks = [{p.tag: p.text for p in parts_of(e) if p.tag in _HEADINGS} for e in self.journal]
        pairs = list(zip(self.journal, marks, strict=True))
        named = {nights[entry["n"]]: own["night"] for entry, own in pairs if "night" in own}
        night, season, chapter, section, adventure, in_chapter = 0, "", "", "", "", ""
        for index, (entry, headings) in enumerate(pairs):
            if (now := headings.get("season") or _season(entry) or season) != season:
                season, chapter, section, adventure, in_chapter = now, now, "", "", ""
            adventure = headings.get("adventure", adventure)
            if nights[entry["n"]] not in (night, 0):
                night, section = nights[entry["n"]], ""
                in_chapter = self._adventure_after(index) or adventure
                title, *more = dict.fromkeys([named.get(night) or in_chapter, in_chapter])
                chapter = ": ".join(filter(None, [f"Night {night}", title]))
                chapter += f" ({in_chapter})" if any(more) else ""
            if headings.get("adventure") or headings.get("scene"):
                own = ["" if adventure == in_chapter else adventure, headings.get("scene")]
                section = ": ".join(filter(None, own))
            found.append((chapter or "Undated", *([section] if section else [])))
        return found

    def _adventure_after(self, index: int) -> str:
        """The title of an adventure that begins before anything else is told."""
        parts = (p for entry in self.journal[index : index + 30] for p in parts_of(entry))
        first = next((p for p in parts if p.role != "bookkeeping" and p.tag != "night"), None)
        return first.text if first and first.tag == "adventure" else ""

    def says_first(self, entry: Entry) -> bool:
        return entry["move"] in _BLOWS

    def tell(self, entry: Entry, passage: Passage) -> None:
        if not passage.blocks and entry.get("time", {}).get("night") and _begins_night(entry):
            passage.add(Line(Span(f"{_season(entry)}.", "faint")))
        follows_roll = any(change["at"][0] in _ROLLS for change in entry.get("changes", ()))
        topic = "roll" if follows_roll else entry["move"].split()[0]
        if topic != self._topic:
            passage.new_paragraph()
        self._topic = topic
        super().tell(entry, passage)

    def tell_part(self, part: Part, entry: Entry, passage: Passage) -> None:
        match part.tag:
            case tag if tag in _HEADINGS:
                passage.new_paragraph()
            case "roll":
                passage.new_paragraph()
                passage.sentence(Span(with_full_stop(part.text), "strong"))
            case "attempt":
                passage.new_paragraph()
                passage.sentence(Span(part.text, "strong"))
            case "stake" if any(each.tag == "attempt" for each in parts_of(entry)):
                passage.sentence(Span(f"{part.text.rstrip('. ')},", "strong"))
            case "stake":
                passage.sentence([Span("At stake:", "faint"), " ", with_full_stop(part.text)])
            case "outcome":
                # The outcome stands before the facts, whichever was said first.
                facts = [block for block in passage.blocks[-1:] if isinstance(block, Items)]
                told = Quote(with_full_stop(part.text))
                if not facts or not passage.replace(facts, [told, *facts]):
                    passage.add(told)
            case "fact" if part.role == "words":
                speaker = next(iter(part.about or ()), "")
                name = self.world.name_of(speaker) if speaker in self.world.samurai else ""
                passage.item(credited(with_full_stop(part.text), name))
            case _:
                super().tell_part(part, entry, passage)


# The keys of the state that a roll, and whatever is spent from it, change.
_ROLLS = ("risk", "mass_murder")


def _begins_night(entry: Entry) -> bool:
    return any(change["at"] == ["night"] for change in entry.get("changes", ()))


def _season(entry: Entry) -> str:
    time = entry.get("time", {})
    return f"{str(time['season']).title()} of year {time.get('year')}" if "season" in time else ""
