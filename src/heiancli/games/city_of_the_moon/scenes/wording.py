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
# For each pool, ways to say that connections come in: the verb, and the rest. None says that
# the person is in the room, since only the players know that.
_ENTRANCES = {
    "player": (("take", "{}'s side"), ("favour", "{}")),
    "opposition": (("work", "against {}"), ("side", "against {}")),
}


def opening(
    active: str, kind: str, supporting: str, change: str | None, person: str | None
) -> list[Part]:
    """The scene's heading, and at a festival, what she sets out to do. `person` ends it."""
    if change is None or change not in CHANGES:
        partner = f"her {kind} {supporting}" if kind else supporting
        return [tale(f"{active} and {partner}", tag="scene")]
    lead = ""
    if CHANGES[change].own and kind:
        lead = f"With {supporting} {'at her side' if kind == 'companion' else 'against her'}, "
    aim = _AIMS[change].format(other=supporting, person=mid_sentence(person or "someone"))
    heading = tale(_HEADINGS[change].format(active), tag="change")
    return [heading, tale(f"{lead}{active} {aim}.", tag="aim")]


def entrances(people: Sequence[tuple[str, str]], active: str, variant: int = 0) -> list[Part]:
    """One sentence for all who come in together. Each item is a connection and a pool."""
    clauses: list[str] = []
    for side, ways in _ENTRANCES.items():
        if names := [mid_sentence(short_name(person)) for person, at in people if at == side]:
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


def growth(just_named: str, moved: Iterable[tuple[str, str, bool]]) -> list[Part]:
    """One sentence for all that the Virtues do. Each item is a name, a Virtue and whether it rose.

    It says no more than the rules do, since only the players know what a lady feels. If the
    verdict names only one lady, she is `just_named`, and comes first as "She".
    """
    ways: dict[str, dict[bool, list[str]]] = {}
    for name, virtue, rose in sorted(moved, key=lambda each: each[0] != just_named):
        ways.setdefault(name, {}).setdefault(rose, []).append(virtue.title())
    clauses, last = [], ""
    for name, own in ways.items():
        does = " but ".join(
            f"{'grows in' if rose else 'loses some of her'} {both(dict.fromkeys(virtues))}"
            for rose, virtues in own.items()
        )
        subject = "She" if name == just_named else name
        clauses.append(f"so does {name}" if does == last else f"{subject} {does}")
        last = does
    return [tale(f"{', and '.join(clauses)}.")] if clauses else []


def turned(name: str, person: str, bond: str, new: bool, change: str | None) -> Part:
    person = mid_sentence(short_name(person))
    if change == "seduction":
        text = f"She wins the affection of {person}."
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
