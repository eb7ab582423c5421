"""A line at the prompt that says who shares the next scene."""

from heiancli.core.names import COMMON_WORDS, slug, word_set
from heiancli.core.prompter import Maybe, TypedLine
from heiancli.core.steps import Step
from heiancli.games.city_of_the_moon.catalogues.book import KINDS
from heiancli.games.city_of_the_moon.court import turns
from heiancli.games.city_of_the_moon.court.ladies import name_of, related
from heiancli.games.city_of_the_moon.court.speakers import ladies_in
from heiancli.games.city_of_the_moon.model import Court

# The words that say no more than who shares a scene.
_CASTING = (
    COMMON_WORDS
    | {*KINDS}
    | word_set(
        "scene vs versus against picks chooses takes plays wants faces meets confronts challenges "
        "visits let like would want have pick choose play please ok s ll d"
    )
)


def casting_line(court: Court, line: TypedLine) -> Step | Maybe | None:
    """`with ume` or `Aoi confronts Ume` begins that scene. A longer sentence is its situation."""
    free, (ids, words) = turns.may_go(court), ladies_in(court, line.plain)
    active = ids[0] if ids[1:] and ids[0] in free else free[0]
    partners = [id for id in ids if id != active]
    if kinds := [kind for kind in KINDS if kind in words]:
        partners = partners or related(court, active, *kinds)
    # A name alone may mean that she goes next.
    if len(partners) != 1 or (partners[0] in free and not (words or ids[1:])):
        return None
    cast = f"{name_of(court, active)}'s scene with {name_of(court, partners[0])}"
    options = {"active": active, "supporting": partners[0]}
    if _CASTING.issuperset(words):
        return Step(f"Begin {cast}", "deal open", options=options)
    step = Step(f"Begin {cast}", "deal open", options={**options, "situation": line.typed})
    return Maybe(step, f"begin {cast}, with that as its situation", f"`with {slug(partners[0])}`")
