"""Answers in a player's own words while the court is made."""

import re

from heiancli.core.names import is_typo, slug, starting_with
from heiancli.core.prompter import Maybe, Question, TypedLine
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.city_of_the_moon.court.people import alike, everyone, meant_by
from heiancli.games.city_of_the_moon.creation.steps import invent_step
from heiancli.games.city_of_the_moon.model import Court


def same_person(court: Court, text: str, question: Question) -> Step | None:
    """Asks whether "the Captain" is the Captain Sanekata whom the court knows already."""
    (step, ask), people = question, everyone(court)
    if ask.name != "person" or ask.choices or ask != step.asks[0] or meant_by(text, people):
        return None
    if not (known := alike(text, people)):
        return None
    choices = [*(Choice(each, each) for each in known), Choice(text, "Someone new")]
    which = Ask("person", f"Who is '{text}'?", kind="choice", choices=choices)
    return step._replace(asks=[which, *step.asks[1:]])


def invention(court: Court, text: str, question: Question) -> Step | None:
    """An Art or a Destiny that is not on the list is one of the player's own."""
    step, ask = question
    if step.command != "party choose" or ask.name == "virtue" or not step.who:
        return None
    names = {choice.value: [choice.label] for choice in ask.choices}
    words = {word for choice in ask.choices for word in slug(choice.name).split("-")}
    slip = starting_with(text, names) or any(is_typo(slug(text), word) for word in words)
    if slip or len(text) < 2 or not text[0].isalpha():
        return None
    # "Flute music" is an Art of her own, but a whole sentence about music is more likely talk.
    if len(text.split()) > 2 and any(f"-{slug(c.name)}-" in f"-{slug(text)}-" for c in ask.choices):
        return None
    invent = invent_step(court, step.who, ask.name)
    asks = [
        each._replace(question=f"'{text}' is a Destiny of your own. {each.question}")
        for each in invent.asks[1:]
    ]
    return invent._replace(arguments=[*invent.arguments, text], asks=asks)


def newcomer_line(line: TypedLine) -> Maybe | None:
    """While the court is made, a name alone at the menu is probably the next lady's."""
    if not re.fullmatch(r"[A-Z]\w+(?: [A-Z]\w+){0,2}", line.plain):
        return None
    ask = Ask("player", "Who plays her?", required=False, option="player")
    step = Step(f"Add {line.typed}", "sheet add", [line.typed], asks=[ask])
    return Maybe(step, f"add a lady called {line.typed}", "a")
