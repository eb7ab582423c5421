"""The names of connections. A short name means the same person wherever it is typed."""

import re
from collections.abc import Collection, Iterable

from heiancli.core.move import Table
from heiancli.core.names import choose, either, fold, matches, meant, possessive, slug
from heiancli.games.city_of_the_moon.catalogues.names import PERSONAGES, TITLES, strangers
from heiancli.games.city_of_the_moon.court.ladies import name_of, open_connections, stands_for
from heiancli.games.city_of_the_moon.model import Court, Lady, Scene


def _by_name(people: Iterable[str]) -> dict[str, dict[str, str]]:
    return {person: {"name": person} for person in people}


def meant_by(word: str, people: Collection[str]) -> list[str]:
    """Those whose whole name it is, or failing that, whose name has it among its words."""
    return meant(word, _by_name(people))


def alike(word: str, people: Iterable[str]) -> list[str]:
    """Those whose name holds every word of this one, in any order. Articles don't count."""
    words = set(slug(word).split("-")) - {"the", "a", "an", ""}
    return [person for person in people if words and words <= set(slug(person).split("-"))]


def by_title(title: str, people: Collection[str]) -> list[str]:
    """The historical personage whom the book's list calls this, as Michinaga is the Regent."""
    titled = (PERSONAGES[key].name for key, own in TITLES.items() if fold(own) == fold(title))
    return [name for name in titled if name in people]


def find_person(word: str, people: Iterable[str], what: str) -> str:
    return choose(word, _by_name(people), what)


def mid_sentence(person: str) -> str:
    """`The Regent` gives `the Regent`."""
    first, space, rest = person.partition(" ")
    return f"{first.lower()} {rest}" if space and first in ("The", "Her", "His", "An") else person


def short_name(person: str) -> str:
    """`Ukon, her nurse` gives `Ukon`, and so do `her nurse, Ukon` and `her nurse Ukon`."""
    if found := re.fullmatch(
        r"(?:[Hh]er|[Mm]y)(?: [a-z-]+)+ (?<! of )(?<! the )([A-Z][^,]*)(?:,.*)?", person
    ):
        return found[1]
    first, _, second = person.partition(", ")
    is_role = first.partition(" ")[0].lower() in ("her", "my")
    is_name = re.match(r"(?!who|an? )(?:[a-z]+ ){0,3}[A-Z]", second)
    return second.partition(", ")[0] if is_role and is_name else first


def named_in(text: str, person: str) -> bool:
    """Whether a line of story names this person, by the last word of a part of the name."""
    # Of "a critic who never forgets a line", that word is "critic".
    parts = (
        re.split(r"(?:^| )(?:who\w*|that|with|in|from|for|and) ", part)[0]
        for part in person.split(", ")
    )
    words = [slug(part).rpartition("-")[2] for part in parts]
    # "The Dowager" is Empress Dowager Senshi, but "the Empress Teishi" is not.
    titles = re.findall(r"\b[Tt]he ([A-Z]\w+)\b(?! [A-Z])", text)
    own = person.replace(",", " ").split()
    if any(title in own or by_title(title, [person]) for title in titles):
        return True
    return any(word and stands_for(word, re.sub(r"['’]s\b", "", text)) for word in words)


def known_as(lady: Lady, person: str) -> str:
    """What the other ladies call a connection of hers. "Her uncle" is not their uncle."""
    first, _, rest = person.partition(" ")
    if first.lower() not in ("her", "my") or not rest:
        return person
    name = short_name(person)
    if name.lower().startswith(("her ", "my ")) and lady.name:
        name = f"{possessive(lady.name)} {name.partition(' ')[2]}"
    return name[:1].upper() + name[1:]


def everyone(court: Court) -> list[str]:
    """Every lady's connections, each once."""
    ladies = court.characters.values()
    people = (person for lady in ladies for person in open_connections(lady))
    return list({fold(person): person for person in people}.values())


def absent_connections(court: Court, scene: Scene) -> list[str]:
    """The active lady's connections who have not yet come into the scene."""
    known = open_connections(court.characters[scene.active])
    named = (meant_by(played.connection, known) for played in scene.counters if played.connection)
    present = {fold(found[0]) for found in named if found}
    return [person for person in known if fold(person) not in present]


def newcomer(court: Court, id: str, word: str, table: Table) -> str:
    """The whole name of someone who is not yet among this lady's connections."""
    for person in open_connections(court.characters[id]):
        if stands_for(person, word):
            table.warn(f"{word} is taken as someone other than {name_of(court, id)}'s {person}.")
    ladies = court.characters.values()
    found = meant_by(word, [known_as(lady, p) for lady in ladies for p in open_connections(lady)])
    if matches(word, found):
        return word
    if len(found) == 1:
        table.warn(f"'{word}' is taken as {found[0]}. For someone else, give a fuller name.")
        return found[0]
    if found := found or alike(word, everyone(court)):
        table.warn(f"'{word}' is taken as someone new, and not as {either(found)}.")
        return word
    return next((p.name for key, p in PERSONAGES.items() if word in (key, slug(p.name))), word)


def stranger(known: Collection[str]) -> str:
    """A courtier whose name can't be taken for one of these."""
    tried = list(known)
    while meant_by(name := strangers(tried)[0], known):
        tried.append(name)
    return name
