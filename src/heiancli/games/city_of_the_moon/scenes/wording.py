"""How the chronicle words a scene. Entries from earlier releases are given the same parts."""

from collections.abc import Iterable, Sequence

from heiancli.core.names import both
from heiancli.core.parts import Part, bookkeeping, tale
from heiancli.games.city_of_the_moon.catalogues.book import CHANGES
from heiancli.games.city_of_the_moon.court.people import mid_sentence, short_name
from heiancli.games.city_of_the_moon.court.voice import sentence

# What a lady sets out to do at a festival. `other` shares the scene. `person` is the connection.
_AIMS = {
    "accomplishment": "hopes that her Art will please {person}",
    "seduction": "hopes to grow close to {person}",
    "accusation": "accuses {other} before {person}",
    "humiliation": "sets out to shame {other} before {person}",
    "introduction": "hopes to present {other} to {person}",
    "commendation": "speaks well of {other} to {person}",
    "possession": "calls the spirits down on {other}",
}
_HEADINGS = {
    "accomplishment": "{} shows her Art",
    "seduction": "{} seeks a heart",
    "accusation": "{} makes an accusation",
    "humiliation": "{} plots a humiliation",
    "introduction": "{} makes an introduction",
    "commendation": "{} puts in a good word",
    "possession": "{} calls on the spirits",
}
# Each list has several ways to say one thing, so that a tale of nine scenes doesn't repeat itself.
_WINS = (
    "{active} has her wish.",
    "The day is {active}'s.",
    "{active} prevails.",
    "So it ends as {active} hoped.",
    "Fortune favours {active}.",
)
_LOSSES = (
    "{active} is disappointed.",
    "The day goes against {active}.",
    "{active} has hoped in vain.",
)
_DEFEATS = (
    "{foe} has the better of {active}.",
    "The day goes to {foe}, and not to {active}.",
    "{foe} outdoes {active}.",
)
_CHANGES_MADE = ("{} has her way.", "{} succeeds.", "It goes as {} planned.")
_CHANGES_FAILED = ("{}'s attempt comes to nothing.", "{} does not succeed.")
_GROWTH = {
    ("miyabi", True): (
        "gains in refinement",
        "is the more admired",
        "grows in elegance",
        "rises in the court's esteem",
        "carries herself with a new grace",
        "is spoken of as a lady of taste",
        "gains in poise",
        "is watched with a new respect",
        "finds that her name carries further",
        "stands higher at court",
        "is quoted behind many a screen",
    ),
    ("miyabi", False): (
        "loses a little of her poise",
        "is the less admired",
        "sinks in the court's esteem",
    ),
    ("aware", True): (
        "gains in depth of feeling",
        "grows in understanding",
        "feels the world more keenly",
        "is the wiser for it",
        "knows her own heart better",
        "sees more clearly how things pass",
        "is deeply moved",
        "will not soon forget it",
        "takes it to heart",
        "understands something that she did not before",
        "is quietly changed",
    ),
    ("aware", False): (
        "hardens her heart a little",
        "feels the world less keenly",
        "grows a little colder",
    ),
}
# For each pool, ways to say that connections come in: the verb, and the rest.
_ENTRANCES = {
    "player": (("take", "{}'s side"), ("stand", "by {}"), ("come", "to {}'s aid")),
    "opposition": (("work", "against {}"), ("stand", "in {}'s way"), ("make", "trouble for {}")),
}


def opening(
    active: str, kind: str, supporting: str, change: str | None, person: str | None
) -> list[Part]:
    """The scene's heading, and at a festival, what she sets out to do."""
    if change is None or change not in CHANGES:
        partner = f"her {kind} {supporting}" if kind else supporting
        return [tale(f"{active} and {partner}", tag="scene")]
    lead = ""
    if CHANGES[change].own and kind:
        lead = f"With {supporting} {'at her side' if kind == 'companion' else 'against her'}, "
    aim = _AIMS[change].format(
        other=supporting, person=mid_sentence(short_name(person or "someone"))
    )
    heading = tale(_HEADINGS[change].format(active), tag="change")
    return [heading, tale(f"{lead}{active} {aim}.", tag="aim")]


def entrances(people: Sequence[tuple[str, str]], active: str, variant: int = 0) -> list[Part]:
    """One sentence for all who come in together. Each item is a connection and a pool."""
    clauses: list[str] = []
    for side, ways in _ENTRANCES.items():
        if names := [mid_sentence(short_name(person)) for person, at in people if at == side]:
            # After another name, "her uncle" would seem to be that person's.
            names.sort(key=lambda name: not name.startswith("her "))
            verb, rest = ways[variant % len(ways)]
            rest = rest.replace("{}'s", "{}").format("her") if clauses else rest.format(active)
            clauses.append(f"{both(names)} {verb}{'' if names[1:] else 's'} {rest}")
    return [tale(sentence(", while ".join(clauses)), tag="connection")] if clauses else []


def verdict(active: str, foe: str, change: str | None, won: bool, variant: int) -> list[Part]:
    """The ruling, and then how the chronicle tells it. `foe` is empty in a companion's scene."""
    if change in CHANGES:
        text = f"{active} has her way." if won else f"{active}'s attempt comes to nothing."
        told = _CHANGES_MADE if won else _CHANGES_FAILED
        return [bookkeeping(text), tale(told[variant % len(told)].format(active), tag="verdict")]
    ways = _WINS if won else _DEFEATS if foe else _LOSSES
    return [
        bookkeeping(f"{active} {'wins' if won else 'loses'} the stake."),
        tale(ways[variant % len(ways)].format(active=active, foe=foe), tag="verdict"),
    ]


def growth(just_named: str, moved: Iterable[tuple[str, str, bool]], variant: int) -> list[Part]:
    """A sentence for each lady. Each item is her name, a Virtue, and whether it rose.

    If the verdict names only one lady, she is `just_named`, and comes first as "She".
    """
    clauses: dict[str, list[tuple[str, bool]]] = {}
    for at, (name, virtue, rose) in enumerate(moved):
        ways = _GROWTH[virtue, rose]
        clauses.setdefault(name, []).append((ways[(variant + 3 * at) % len(ways)], rose))
    hers = [("She", clauses.pop(just_named))] if just_named in clauses else []
    parts = []
    for name, own in (*hers, *clauses.items()):
        joint = ", and " if len({rose for _, rose in own}) == 1 else ", but "
        parts.append(tale(f"{name} {joint.join(clause for clause, _ in own)}."))
    return parts


def turned(name: str, person: str, bond: str, new: bool, change: str | None) -> Part:
    person = mid_sentence(short_name(person))
    if change == "seduction":
        text = f"She wins the heart of {person}."
    elif bond == "creative":
        text = (
            f"{name} finds an ally in {person}."
            if new
            else f"{name} wins the goodwill of {person}."
        )
    else:
        text = (
            f"{name} gains an enemy in {person}."
            if new
            else f"{name} loses the goodwill of {person}."
        )
    return tale(text)
