"""Names for ladies and for the people in their lives."""

from collections.abc import Collection, Iterable

from heiancli.core.names import fold
from heiancli.games.city_of_the_moon.catalogues.book import Entry

SURNAMES = (
    "Konoe", "Kujo", "Ichijo", "Gojo", "Hirohata", "Fujiwara", "Daigo", "Kuga", "Oimikado",
    "Saionji", "Sanjo", "Tokudaiji", "Shigenoi", "Nakayama", "Nanba", "Asukai", "Nomiya", "Matsuki",
    "Jimyoin", "Shijo", "Yamashina", "Washio", "Minase", "Reizei", "Kajuji", "Karasuma",
)  # fmt: skip

GIVEN_NAMES = (
    "Ai", "Akako", "Aoi", "Ayame", "Cho", "Haya", "Hoshi", "Kaede", "Kameko", "Kei", "Kichi",
    "Kita", "Kohana", "Machi", "Midori", "Nami", "Nori", "Nozomi", "Rei", "Ren", "Sakura", "Shika",
    "Shina", "Sorano", "Sumi", "Taka", "Tori", "Toyo", "Umeko", "Yayoi", "Yumi",
)  # fmt: skip

# The book's names for women, with their meanings. The lists above are fixed by the seed recipe.
BOOK_NAMES = {
    "Ai": "love", "Akako": "red", "Ayame": "iris", "Cho": "butterfly", "Dai": "great",
    "Haya": "quick", "Hoshi": "star", "Kaede": "maple leaf", "Kameko": "tortoise child",
    "Kei": "reverence", "Kichi": "fortunate", "Kita": "north", "Kohana": "little flower",
    "Leiko": "arrogant", "Machi": "ten thousand", "Midori": "green", "Nami": "wave",
    "Nori": "doctrine", "Nozomi": "hope", "Rai": "trust", "Rei": "gratitude", "Ren": "water lily",
    "Rini": "bunny", "Sakura": "cherry blossom", "Shika": "deer", "Shina": "virtue",
    "Sorano": "of the sky", "Sumi": "clear", "Taka": "honorable", "Tori": "bird",
    "Toyo": "plentiful", "Umeko": "patient", "Usagi": "moon", "Yayoi": "March",
    "Yei": "flourishing", "Yumi": "beauty",
}  # fmt: skip

# The personages whom people call by a title that is no part of the name.
TITLES = {"michinaga": "The Regent"}
PERSONAGES = {
    "ichijo": Entry("Emperor Ichijo", "He holds the throne in 1001."),
    "teishi": Entry("Empress Teishi", "Ichijo's Empress, whom Sei Shonagon serves."),
    "michizane": Entry(
        "Sugawara no Michizane", "A scholar who died in exile, and whose ghost is feared."
    ),
    "michinaga": Entry(
        "Fujiwara no Michinaga", "The Regent, who governs by marrying off his daughters."
    ),
    "kukai": Entry("Kukai", "Kobodaishi, the monk and calligrapher who founded Shingon."),
    "komachi": Entry("Ono no Komachi", "A poet, as famous for her beauty as for her verse."),
    "narihira": Entry(
        "Ariwara no Narihira", "A poet with more love affairs than anyone can count."
    ),
    "seimei": Entry("Abe no Seimei", "The court's reader of stars and omens."),
    "murasaki": Entry(
        "Murasaki Shikibu", "She writes The Tale of Genji, and is Sei Shonagon's rival."
    ),
    "shonagon": Entry("Sei Shonagon", "She writes The Pillow Book, and is Murasaki's rival."),
}

COURTIERS = (
    "The Regent", "The Chamberlain", "The Kamo Priestess", "The Crown Prince", "The Diviner",
    "Minister of the Left", "Minister of the Right", "The Empress Dowager", "The Abbot of Hiei",
    "The Guards Captain", "The Middle Counsellor", "Governor of Harima", "Governor of Ise",
    "Mistress of the Robes", "The Old Nurse", "Her Stepmother", "Her Elder Brother", "Her Father",
    "The Third Princess", "The Nun of Ono", "The Master of Music", "The Doctor of Letters",
    "The Wisteria Consort", "The Prince of War", "A Former Suitor", "The Palace Exorcist",
    "The Retired Emperor", "The Keeper of Books", "A Page from Akashi", "The Lady of Sanjo",
)  # fmt: skip


def unused(stock: Collection[str], taken: Iterable[str]) -> list[str]:
    """The names not yet taken. Once all are, they come round again with a number."""
    known, names, lap = set(map(fold, taken)), list(stock), 1
    while not (free := [name for name in names if fold(name) not in known]):
        lap += 1
        names = [f"{name} {lap}" for name in stock]
    return free


def strangers(known: Iterable[str]) -> list[str]:
    return unused(COURTIERS, known)
