"""The book's lists: Arts, Destinies, festivals, changes and poetry games."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from heiancli.core.names import choose, slug

Virtue = Literal["miyabi", "aware"]
Kind = Literal["companion", "rival", "nemesis"]
Bond = Literal["creative", "destructive"]
Side = Literal["player", "opposition"]
Ace = Literal["high", "low"]
Pathway = Literal["court", "art", "love"]
Season = Literal["spring", "summer", "autumn", "winter"]
Lowered = Literal["miyabi", "aware", "none"]
# What a table with real cards says of them.
Called = Literal["won", "lost", "won-special", "lost-special"]

VIRTUES: tuple[Virtue, ...] = ("miyabi", "aware")
KINDS: tuple[Kind, ...] = ("companion", "rival", "nemesis")
BONDS: tuple[Bond, ...] = ("creative", "destructive")
SIDES: tuple[Side, ...] = ("player", "opposition")
ACES: tuple[Ace, ...] = ("high", "low")
SEASONS: tuple[Season, ...] = ("spring", "summer", "autumn", "winter")
CALLS: tuple[Called, ...] = ("won", "lost", "won-special", "lost-special")
LOWERED: tuple[Lowered, ...] = ("miyabi", "aware", "none")

TOP_VIRTUE = 10
FESTIVALS_A_GAME = 3
CONNECTION_COUNTERS = 3
WINE_A_GAME = 5
MOON = "The Moon"

W = TypeVar("W", bound=str)


def one_of(word: str, options: Sequence[W], what: str) -> W:
    """As `choose`, keeping the type of a few fixed words."""
    return options[options.index(choose(word, options, what))]


class Entry(NamedTuple):
    name: str
    about: str


VIRTUE_WORDS = {"miyabi": "elegance", "aware": "feeling"}
VIRTUE_PLAY: dict[Virtue, str] = {
    "miyabi": "she shows skill and poise",
    "aware": "she looks inward, or is tried",
}

SIGNS: dict[Season, str] = {
    "spring": "plum blossom or haze",
    "summer": "cicadas or long rain",
    "autumn": "red leaves or wild geese",
    "winter": "snow or a charcoal brazier",
}

ARTS = {
    "writing": Entry("Writing", "Diaries and tales in the native kana."),
    "poetry": Entry("Poetry", "Verse rich in learned allusion."),
    "music": Entry("Music", "The koto, the lute and the flute."),
    "painting": Entry("Painting", "Screens, fans and picture scrolls."),
    "dance": Entry("Dance", "The slow, formal dances of the palace."),
    "calligraphy": Entry("Calligraphy", "A hand by which its writer is judged."),
    "incense": Entry("Incense Making", "Blending scents for robes and rooms."),
    "cloth-making": Entry("Cloth-making", "Weaving silk and dyeing it."),
    "fashion": Entry("Fashion", "Layering colours that the court will copy."),
}
ART_ALIASES = {"perfume": "incense", "dyeing": "cloth-making", "cloth-dyeing": "cloth-making"}


class Goal(NamedTuple):
    name: str
    # None: the player picks.
    virtue: Virtue | None
    pathway: Pathway | None


DESTINIES = {
    "marriage-to-a-courtier": Goal("Marriage to a Courtier", "miyabi", "court"),
    "handmaiden": Goal("Imperial Handmaiden", "miyabi", "court"),
    "imperial-consort": Goal("Imperial Consort", "miyabi", "court"),
    "empress": Goal("Empress", "miyabi", "court"),
    "mother-of-the-emperor": Goal("Mother of the Emperor", "miyabi", "court"),
    "imperial-patronage": Goal("Imperial Patronage", "miyabi", "art"),
    "masterwork": Goal("Masterwork Completed", "aware", "art"),
    "enlightenment": Goal("Become Enlightened", "aware", "art"),
    "beloved-lover": Goal("Beloved Lover", "aware", "love"),
    "chosen-marriage": Goal("Chosen Marriage", virtue=None, pathway="love"),
}
DESTINY_ALIASES = {
    "handmaiden-to-the-emperor": "handmaiden",
    "handmaiden-to-the-empress": "handmaiden",
    "imperial-mother": "mother-of-the-emperor",
    "enlightened": "enlightenment",
}


class Feast(NamedTuple):
    name: str
    english: str
    season: Season
    about: str


FESTIVALS = {
    "o-kusuri": Feast(
        "O-kusuri and Hagatame", "Medicinal Offerings", "spring",
        "New Year dishes for the Emperor's health",
    ),
    "toka-no-sechie": Feast(
        "Toka no Sechie", "Ceremony of the Poetry Dances", "spring",
        "Ladies dance to songs of the New Year",
    ),
    "jomi": Feast(
        "Jomi", "Festival of the Snake", "spring",
        "A poem for each cup that floats by",
    ),
    "goto": Feast(
        "Goto", "The Holy Light", "spring",
        "Lamps burn until dawn for the North Star",
    ),
    "koromogae": Feast(
        "Koromogae", "Change of Dress", "summer",
        "The palace puts on its summer silks",
    ),
    "kamo-no-matsuri": Feast(
        "Kamo no Matsuri", "Kamo Festival", "summer",
        "A procession decked in hollyhock",
    ),
    "tango": Feast(
        "Tango", "Iris Festival", "summer",
        "Irises on the eaves, horses and archers",
    ),
    "shinko": Feast(
        "Shinko", "The Imperial Alms", "summer",
        "The throne gives alms to the city",
    ),
    "tanabata": Feast(
        "Tanabata", "Festival of the Weaver Star", "autumn",
        "Music for two stars that meet once a year",
    ),
    "urabon": Feast(
        "Urabon", "Festival of the Dead", "autumn",
        "Fires guide the dead home",
    ),
    "iwashimizu-hojoe": Feast(
        "Iwashimizu Hojoe", "The Liberation", "autumn",
        "Caged creatures are let go",
    ),
    "chushu-kangetsu": Feast(
        "Chushu Kangetsu", "The Great Moon Viewing", "autumn",
        "Boats on the lake under the full moon",
    ),
    "choyo-no-en": Feast(
        "Choyo no En", "Chrysanthemum Festival", "winter",
        "Chrysanthemums, in the beds and in the wine",
    ),
    "gosechi-no-mai": Feast(
        "Gosechi no Mai", "Gosechi Dances", "winter",
        "Four dancers give thanks for the rice",
    ),
    "on-butsumyo": Feast(
        "On-Butsumyo", "The General Confession", "winter",
        "Three nights of penance for the year",
    ),
    "tsuina": Feast(
        "Tsuina", "The Devil Chase", "winter",
        "A masked courtier drives out the year's demons",
    ),
}  # fmt: skip
FESTIVAL_ALIASES = {
    "urobone": "urabon",
    "hagatame": "o-kusuri",
    "tooth-hardening": "o-kusuri",
    "tanabata-matsuri": "tanabata",
    **{slug(feast.english): id for id, feast in FESTIVALS.items()},
}


class Change(NamedTuple):
    name: str
    # Who may be the supporting lady.
    scenes: tuple[Kind, ...]
    # Whether it falls on the active lady's own connections, or on the supporting lady's.
    own: bool
    makes: Bond
    creates: bool = False
    converts: bool = False

    @property
    def sweeping(self) -> bool:
        """Possession names nobody: it turns every connection, and rebounds if it fails."""
        return not (self.creates or self.converts)

    @property
    def effect(self) -> str:
        """What a win does."""
        if self.sweeping:
            return "turns all the other lady's creative connections; a loss turns her own"
        old = "destructive" if self.makes == "creative" else "creative"
        if not self.creates:
            return f"turns one of the other lady's {old} connections"
        gift = f"gives {'her' if self.own else 'the other lady'} a new {self.makes} connection"
        return f"{gift}, or turns a {old} one" if self.converts else gift


CHANGES = {
    "accomplishment": Change(
        "Accomplishment", KINDS, own=True, makes="creative", creates=True, converts=True
    ),
    "accusation": Change(
        "Accusation", ("nemesis",), own=False, makes="destructive", creates=True, converts=True
    ),
    "commendation": Change(
        "Commendation",
        ("companion", "rival"),
        own=False,
        makes="creative",
        creates=False,
        converts=True,
    ),
    "humiliation": Change(
        "Humiliation", ("rival", "nemesis"), own=False, makes="destructive", creates=True
    ),
    "introduction": Change(
        "Introduction", ("companion",), own=False, makes="creative", creates=True
    ),
    "seduction": Change("Seduction", KINDS, own=True, makes="creative", creates=True),
    "possession": Change("Possession", ("nemesis",), own=False, makes="destructive"),
}

POETRY_GAMES = {
    "follow-the-leader": Entry("Follow the Leader", "Each in turn adds a line to one poem."),
    "lonely-moon": Entry("Lonely Moon", "Each speaks three lines, on cards of her own."),
    "reflected-moon": Entry("Reflected Moon", "Each speaks three lines in answer to the last."),
}
