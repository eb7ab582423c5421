"""Tags that stay on a person, a place or a thing until they are taken off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import MoveKind, Outcome, Table
from heiancli.core.names import both, choose, fold, matches, slug
from heiancli.core.parameters import PERSON, Input, in_state
from heiancli.core.parts import display, story
from heiancli.core.record import record
from heiancli.core.report import Grid, Line, View
from heiancli.core.results import KEPT, Result
from heiancli.core.rows import ROWS
from heiancli.core.steps import Ask, Option, Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.rolls import PlaceTag
from heiancli.games.blood_and_honor.risks.claims import TAG_DICE


@record
class ListedTag(Result):
    tag: Annotated[str, "The Tag."]
    on: Annotated[str, "A samurai's id, or the place or the thing. Empty for the scene itself."]


@record
class Tags(Result):
    tags: Annotated[Sequence[ListedTag], "Those that have been given and not taken off.", ROWS]


@record
class Tagged(Result):
    tag: Annotated[str, "The Tag.", KEPT]
    on: Annotated[str, "A samurai's id, or the place or the thing.", KEPT]


def _given(world: World) -> list[ListedTag]:
    placed = [ListedTag(tag=each.text, on=each.place) for each in world.tags]
    return placed + [ListedTag(tag=tag, on=id) for id, s in world.samurai.items() for tag in s.tags]


class TagAction(NamedTuple):
    text: Annotated[
        str,
        Input("The Tag, such as On Fire!", word="TAG", argument=True, text=True),
        in_state(World, lambda world: [each.tag for each in _given(world)]),
    ]
    on: Annotated[
        str, Input("A place, a thing, or a samurai's id or name.", word="WHAT"), PERSON
    ] = ""


def _resolve(world: World, action: TagAction) -> TagAction:
    """Only a whole name means a samurai, so that "hay" can be a heap of hay."""
    on = next(iter(matches(action.on, world.samurai)), action.on.strip())
    return TagAction(action.text.strip(), on)


def _bearer(world: World, on: str) -> str:
    return world.name_of(on) if on in world.samurai else on or "the scene"


def give(world: World, action: TagAction, table: Table) -> Outcome[World, Tagged]:
    text, on = action
    if not text:
        raise WrongCall("Say what the Tag is, such as: On Fire!")
    if any((fold(each.tag), fold(each.on)) == (fold(text), fold(on)) for each in _given(world)):
        raise Forbidden(f"The Tag '{text}' is on {_bearer(world, on)} already.", "second-tag")
    if on in world.samurai:
        world = world.edit_samurai(on, tags=(*world.samurai[on].tags, text))
    else:
        world = replace(world, tags=(*world.tags, PlaceTag(text=text, place=on)))
    claimant = "An opponent" if on in world.samurai else "Anyone"
    parts = [
        story(f"The Tag '{text}' is now on {_bearer(world, on)}."),
        display([Line(f"{claimant} may claim it as {slug(text)}, for {TAG_DICE} dice.")]),
    ]
    return Outcome(world, parts, Tagged(tag=text, on=on))


def _resolve_removal(world: World, action: TagAction) -> TagAction:
    text, on = _resolve(world, action)
    there = [each for each in _given(world) if not on or fold(each.on) == fold(on)]
    text = choose(text, {each.tag: {"name": each.tag} for each in there}, "Tag")
    places = [each.on for each in there if each.tag == text]
    if len(places) > 1 and "" not in places:
        message = f"'{text}' is on {both(_bearer(world, place) for place in places)}."
        raise WrongCall(message, "ambiguous-name", Option("Say which", "on", "WHAT"))
    return TagAction(text, min(places))


def remove(world: World, action: TagAction, table: Table) -> Outcome[World, Tagged]:
    text, on = action
    if ListedTag(tag=text, on=on) not in _given(world):
        raise Forbidden(f"There is no Tag '{text}' on {_bearer(world, on)}.", "no-such-tag")
    gone = [each for each in world.tags if (each.text, each.place) == (text, on)]
    if gone:
        world = replace(world, tags=tuple(each for each in world.tags if each not in gone))
    else:
        world = world.edit_samurai(on, tags=tuple(t for t in world.samurai[on].tags if t != text))
    said = story(f"The Tag '{text}' is gone from {_bearer(world, on)}.")
    secret = any(each.secret for each in gone)
    return Outcome(world, [said], Tagged(tag=text, on=on), secret=secret)


def _about(world: World, action: TagAction) -> list[str]:
    return [action.on] if action.on in world.samurai else []


GIVE = MoveKind(
    "tag add",
    TagAction,
    give,
    resolve=_resolve,
    about=_about,
    made_by="narrator",
    known_to="all",
    details="all",
)
REMOVE = MoveKind(
    "tag remove",
    TagAction,
    remove,
    resolve=_resolve_removal,
    about=_about,
    made_by="narrator",
    known_to="all",
    details="all",
)


def view(world: World) -> View[Tags]:
    given = _given(world)
    grid = Grid(["Tag", "On"], [[each.tag, _bearer(world, each.on)] for each in given])
    return View(Tags(tags=given), [grid if given else Line("No Tags have been given.")])


def open_steps(world: World) -> Iterator[Step]:
    on = Ask(
        "on",
        "On which place, thing or person?",
        required=False,
        option="on",
        if_skipped="the scene",
    )
    yield Step(
        "Put a Tag on something", "tag add", asks=[Ask("tag", "What is the Tag?"), on], group="Tags"
    )
    for each in _given(world):
        label = f"Take the Tag '{each.tag}' off {_bearer(world, each.on)}"
        yield Step(
            label, "tag remove", arguments=[each.tag], options={"on": each.on or None}, group="Tags"
        )
