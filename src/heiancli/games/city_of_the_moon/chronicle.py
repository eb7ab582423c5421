"""A court's journal as a tale, with a chapter for each party, scene and festival."""

from collections.abc import Sequence

from heiancli.core.names import both, with_full_stop
from heiancli.core.parts import Part, parts_of
from heiancli.core.report import Block, Items, Line, Quote, Report, Section, Span, Text
from heiancli.core.tale import Chronicler, Entry, Passage, Titles, dates, text_in
from heiancli.games.city_of_the_moon.catalogues.book import KINDS
from heiancli.games.city_of_the_moon.court.ladies import art_name, goal_of, name_of, related
from heiancli.games.city_of_the_moon.court.people import mid_sentence, named_in, short_name
from heiancli.games.city_of_the_moon.court.speakers import ladies_in, lady_first_in
from heiancli.games.city_of_the_moon.court.voice import (
    is_about_her,
    is_first_person,
    is_speech,
    poem_in,
    sentence,
    voiced,
)
from heiancli.games.city_of_the_moon.model import Court

_PARTY = {"round", "toast", "party"}
_HEADINGS = {"scene", "change", "festival"}
# Told in the last chapter, lady by lady.
_ENDINGS = {"fate", "epilogue"}
# A scene has one of each. If one is given again, the later wording is told.
_FRAMING = {"situation", "stake", "setting"}
_COURT = (
    "They serve at the Emperor's court in Heian-kyo. There a lady rises by two Virtues: Miyabi, "
    "her elegance, and Aware, her depth of feeling."
)
_WORDS = ("detail", "narration", "told", "deed", "follow-up")


class _Scene:
    """What the entries of one scene say of it."""

    def __init__(self, heading: Part, active: str = "") -> None:
        self.active = active
        # What the players have narrated so far.
        self.story = ""
        self.heading = heading
        self.framing: dict[str, str] = {}
        self.told: set[str] = set()


class CourtTale(Chronicler):
    def __init__(self, court: Court, journal: Sequence[Entry]):
        self.court = court
        self.parts = {entry["n"]: parts_of(entry) for entry in journal}
        # What is said with a resolution is the scene's ending. It is taken out of its entry, to
        # be told before the verdict and not after it.
        self.said_at_end = {
            entry["n"]: entry["say"]
            for entry in journal
            if "say" in entry and any(part.tag == "verdict" for part in self.parts[entry["n"]])
        }
        entries = [
            {k: v for k, v in entry.items() if k != "say"}
            if entry["n"] in self.said_at_end
            else entry
            for entry in journal
        ]
        super().__init__(entries)
        # By the number of each entry from the scene's opening to its verdict.
        self.scenes = self._find_scenes()
        self.endings: dict[str, dict[str, str]] = {}
        # The poem that a round of Follow the Leader has made so far, and its poets.
        self.linked: list[Block] = []
        self.lines: list[tuple[str, str]] = []
        self.last_tag, self.last_entry = "", 0
        # The lady whom the last sentence of narration was about.
        self.subject: str | None = None

    def _find_scenes(self) -> dict[int, _Scene]:
        found, scene = {}, None
        actives = {entry["n"]: text_in(entry, "given", "active") for entry in self.journal}
        for number, parts in self.parts.items():
            for part in parts:
                if part.tag in ("scene", "change"):
                    scene = _Scene(part, active=actives[number])
                elif part.tag in _PARTY or part.tag == "festival":
                    scene = None
                elif scene and part.tag in _FRAMING:
                    scene.framing[part.tag] = part.text
            if scene:
                found[number] = scene
            if any(part.tag == "verdict" for part in parts):
                scene = None
        return found

    def name(self, id: str) -> str:
        return name_of(self.court, id) if id in self.court.characters else id.capitalize()

    def opening(self) -> Report:
        introduced: set[str] = set()
        cast = [self._portrait(id, introduced) for id in self.court.characters]
        return [Section("The ladies", [Line(_COURT), Items(cast)])] if cast else []

    def _portrait(self, id: str, introduced: set[str]) -> Text:
        lady = self.court.characters[id]
        art, goal = art_name(self.court, lady), goal_of(self.court, lady).name
        text = f" ({lady.player})" if lady.player else ""
        text += f" excels in {art}." if art else " is at court."
        text += f" Her Destiny: {with_full_stop(goal)}" if goal else ""
        foes = {
            kind: related(self.court, id, kind) for kind in reversed(KINDS) if kind != "companion"
        }
        ties = [f"{kind} to {both(map(self.name, her))}" for kind, her in foes.items() if her]
        text += f" She is {', and '.join(ties)}." if ties else ""
        first = self._first_connections(id)
        for label, bond in (("On her side", "creative"), ("Against her", "destructive")):
            # "Ukon, her nurse" is only Ukon to the next lady who knows her.
            people = [
                mid_sentence(short_name(person) if person in introduced else person)
                for person in first
                if first[person] == bond
            ]
            listed = "; ".join(people) if any(", " in each for each in people) else both(people)
            text += f" {label}: {with_full_stop(listed)}" if people else ""
        introduced.update(first)
        return [Span(self.name(id), "strong"), text]

    def _first_connections(self, id: str) -> dict[str, str | None]:
        """Her connections before any scene changed them, so that the cast gives nothing away."""
        first: dict[str, str | None] = dict(self.court.characters[id].connections)
        for entry in reversed(self.journal):
            for change in entry.get("changes", ()) if entry["n"] in self.scenes else ():
                match change["at"]:
                    case ["characters", who, "connections", person] if (
                        who == id and person in first
                    ):
                        first[person] = change.get("from")
        return first

    def titles(self) -> list[Titles]:
        whens = dates(self.journal)
        # A turn is one party or one scene, so all that is told in it shares one heading.
        chapters: dict[str, str] = {}
        seasons: dict[str, str] = {}
        for entry, when in zip(self.journal, whens, strict=True):
            if season := text_in(entry, "time", "season"):
                seasons[when] = season.capitalize()
            for part in self.parts[entry["n"]]:
                if part.tag in ("festival", "scene"):
                    chapters[when] = part.text
                elif part.tag in _PARTY or (part.tag == "detail" and entry["n"] not in self.scenes):
                    chapters[when] = "A Full Moon Party"
        found: list[Titles] = []
        for entry, when in zip(self.journal, whens, strict=True):
            scene = self.scenes.get(entry["n"])
            within = [scene.heading.text] if scene and scene.heading.tag == "change" else []
            title = ": ".join(filter(None, (seasons.get(when, when), chapters.get(when))))
            found.append((title, *within))
        return found

    def tell_part(self, part: Part, entry: Entry, passage: Passage) -> None:
        speaker, scene = next(iter(part.about or ()), ""), self.scenes.get(entry["n"])
        follows, same_entry = self.last_tag, self.last_entry == entry["n"]
        self.last_tag, self.last_entry = part.tag, entry["n"]
        if part.tag not in (*_WORDS, "settled stake"):
            self.subject = None
        match part.tag:
            case tag if tag in _HEADINGS:
                pass
            case tag if tag in _ENDINGS:
                told = self.endings.setdefault(speaker, {})
                told[tag] = part.text
                if tag == "epilogue":
                    told["as typed"] = text_in(entry, "given", "epilogue")
            case "settled stake" | "situation" | "stake" | "setting":
                self._frame(part, scene or _Scene(part), passage)
            case "narration" if text_in(entry, "given", "speaker"):
                super().tell_part(part, entry, passage)
            case tag if tag in _WORDS:
                self._tell_words(part, follows, same_entry, scene, passage)
            case "connection" if scene and self._already_named(part, entry, scene):
                self.last_tag = follows
            case "poem":
                theme, motif = (text_in(entry, "given", key) for key in ("theme", "motif"))
                shared = text_in(entry, "given", "game") == "reflected-moon"
                on = f", on {theme} and {motif}" if theme and motif and not shared else ""
                for block in _poem(f"{self.name(speaker)}{on}", part.text):
                    passage.add(block)
            case "line":
                self._link(speaker, part.text, follows == "line", passage)
            case "doer":
                passage.sentence(Span(part.text, "faint"))
            case "aside":
                passage.add(Line(Span(part.text, "faint")))
            case "verdict":
                if ending := self.said_at_end.get(entry["n"]):
                    passage.add(Line(sentence(ending)))
                passage.new_paragraph()
                passage.sentence(Span(part.text, "strong"))
            case "aim" | "round" | "party" | "connection":
                if not part.tag == follows == "connection":
                    passage.new_paragraph()
                passage.sentence(part.text)
            case tag:
                if tag == "toast" and follows != "round":
                    passage.new_paragraph()
                super().tell_part(part, entry, passage)

    def _tell_words(
        self, part: Part, follows: str, same_entry: bool, scene: _Scene | None, passage: Passage
    ) -> None:
        speaker, text = next(iter(part.about or ()), ""), part.text
        of_connection = follows == "connection" and same_entry
        describes = part.tag == "detail" and follows in ("setting", "detail")
        own = part.tag in ("narration", "follow-up")
        # Only her own line tells who "she" is. In an ending it may be anyone, and stays as typed.
        teller, speaker = speaker, speaker if own and not of_connection else ""
        # "She" needs no name if the last sentence was about the same lady.
        goes_on = speaker and is_about_her(text) and speaker == self.subject and not is_speech(text)
        if not (
            describes or of_connection or goes_on or (follows, part.tag) == ("told", "follow-up")
        ):
            passage.new_paragraph()
        if scene:
            scene.story += f" {text}"
        name = self.name(speaker) if speaker and not goes_on else ""
        told = voiced(name, text)
        # After a sentence that names two ladies, "she" could be either.
        alone = len(ladies_in(self.court, told)[0]) <= 1 - bool(goes_on)
        self.subject = (speaker if goes_on else lady_first_in(self.court, told)) if alone else None
        _narrate(name, text, passage)
        if teller and not own and is_first_person(text):
            passage.sentence(Span(f"(as {self.name(teller)} tells it)", "faint"))

    def _already_named(self, part: Part, entry: Entry, scene: _Scene) -> bool:
        """Whether the scene's story has named all who come in, and nothing more is told of them."""
        lady = self.court.characters.get(scene.active)
        if lady is None or text_in(entry, "given", "narration"):
            return False
        people = [person for person in lady.connections if named_in(part.text, person)]
        return bool(people) and all(named_in(scene.story, person) for person in people)

    def _frame(self, part: Part, scene: _Scene, passage: Passage) -> None:
        tag = "stake" if part.tag == "settled stake" else part.tag
        if tag in scene.told:
            return
        scene.told.add(tag)
        text = sentence(scene.framing.get(tag, part.text))
        if tag == "situation":
            scene.story += f" {text}"
        if tag == "setting" or "setting" in scene.told:
            passage.new_paragraph()
        passage.sentence([Span("At stake:", "faint"), " ", text] if tag == "stake" else text)

    def _link(self, poet: str, line: str, continues: bool, passage: Passage) -> None:
        """Each line of Follow the Leader joins the poem that stands before it."""
        earlier = self.linked if continues and passage.blocks[-2:] == self.linked else []
        self.lines = [*(self.lines if earlier else ()), (self.name(poet), line)]
        poets, lines = zip(*self.lines, strict=True)
        self.linked = _poem(both(dict.fromkeys(poets)), "\n".join(lines))
        del passage.blocks[len(passage.blocks) - len(earlier) :]
        for block in self.linked:
            passage.add(block)

    def closing(self) -> Report:
        blocks: list[Block] = []
        for id in dict.fromkeys((*self.court.characters, *self.endings)):
            told, lady = self.endings.get(id, {}), self.court.characters.get(id)
            on_sheet = lady.epilogue if lady and (told or self.extract is None) else ""
            # It may have been reworded since, on the sheet or in the journal.
            reworded = on_sheet and on_sheet != told.get("as typed")
            epilogue = on_sheet if reworded else told.get("epilogue")
            if heading := told.get("fate") or (epilogue and self.name(id)):
                blocks += [Line(Span(heading, "strong")), *([Quote(epilogue)] if epilogue else [])]
        return [Section("Epilogue", blocks)] if blocks else []


def _narrate(name: str, text: str, passage: Passage) -> None:
    lead, verse = poem_in(text)
    if not verse:
        passage.sentence(voiced(name, text))
        return
    if lead := voiced(name, lead).removesuffix(".") if lead else name:
        passage.add(Line(Span(f"{lead}:", "faint")))
    passage.add(Quote(verse))


def _poem(poets: str, verse: str) -> list[Block]:
    return [Line(Span(f"{poets}:", "faint")), Quote(verse)]
