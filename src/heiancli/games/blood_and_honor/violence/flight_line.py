"""Someone leaves a fight: `Bandit 1 flees`, or `the bandits surrender`."""

import re

from heiancli.core.names import (
    both,
    slug,
)
from heiancli.core.prompter import Maybe, Several, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.staged_steps import ABANDON
from heiancli.games.blood_and_honor.risks.staging import entrant_called
from heiancli.games.blood_and_honor.violence.blow_words import (
    MORE,
    unsheeted,
)

_FLEES = re.compile(
    r"(?:the )?((?:\S+ ){1,3}?)(?P<first>\w+s (?:\S+ ){0,4}and )?"
    r"(?:flees|runs(?: away| off|$|(?= (?:for|from|into|to) (?!the f(?:ight|ray))))"
    r"|bolts|escapes|leaves the fight|surrenders|yields|gives up|begs|is knocked out)" + MORE
)
_ALL_FLEE = re.compile(
    r"(?:(?:the|both|all|other|remaining|last|rest of|two|three|\d) )*"
    r"(?:others|rest|they|two|three|(?P<group>\w+))(?: all| both)? "
    r"(?:(?:flee|run away|run off|surrender|yield|scatter|give up)(?:,? .*)?|run"
    r"|(?:throw|lay) down their \w+)"
)
_LISTED_FLEE = re.compile(
    r"(\w+?)s? \d+(?:(?:,| and|, and) (?:\1 )?\d+)+ (?:flee|run(?: away| off)?|surrender)"
)


def flight_line(world: World, line: TypedLine) -> Step | Several | Maybe | None:
    """Where an outcome or a fact is asked for, a sentence about a flight may be only that."""
    found = _flight(world, line)
    if found and world.staged and world.staged.kind == "melee":
        steps = found.steps if isinstance(found, Several) else [found]
        if any(entrant_called(world.staged, str(each.arguments[0])) for each in steps):
            # A strike can't be rolled once one of its sides has gone.
            return Several([with_options(ABANDON, quiet=True), *steps])
    if not (found and line.question and line.question.ask.wants_story and line.plain[0].isupper()):
        return found
    first, *rest = found.steps if isinstance(found, Several) else [found]
    names = both(
        unsheeted(world).get(str(s.arguments[0]), str(s.arguments[0]).title())
        for s in (first, *rest)
    )
    return Maybe(first, f"take {names} out of the fight", "/ before the line", Several(rest))


def _flight(world: World, line: TypedLine) -> Step | Several | None:
    """`Bandit 1 flees`, or `The other bandits flee`."""
    text, bare = line.plain.lower().rstrip(".! "), unsheeted(world)
    if re.match(r"(?:change|replace|find|search) ", text):
        # The line is about a flight that has been told already.
        return None
    if line.question and line.question.step.command == "mass-murder strike":
        text = re.sub(r"^s?he\b", str(line.question.step.arguments[0]), text)
    if (world.mass_murder or world.muster) and (found := _FLEES.fullmatch(text)):
        if "," in found[1]:
            # In "Aki passes, she runs for help", the running only explains another move.
            return None
        says_more = found["first"] or found["more"]
        is_bare = re.search(r"(?:flees|leaves the fight)$", text) and not says_more
        told = {"say": None if is_bare else line.typed}
        # "The last bandit" is the only one who still stands.
        name = slug(re.sub(r"^(?:last|other|remaining|wounded) ", "", found[1]))
        standing = [ref for ref in bare if ref.startswith(name)]
        if text.startswith("the last ") and not named_in(world, name):
            # He may be called anything, as when the last of the ashigaru is "the last spearman".
            standing = standing or [*bare]
        who = standing[0] if len(standing) == 1 else name
        called = bare.get(who) or both(map(world.name_of, named_in(world, who)))
        if not called and text.count(" ") > 2 and not re.search(r"\d$", name):
            # In "drops his spear and runs", the first word is nobody's name.
            return None
        verb = re.search(
            r" (?:surrenders|yields|gives up|is knocked out|runs (?:away|off)|bolts)$", text
        )
        if called and verb and not says_more:
            # The move only says that he leaves the fight, which would read as an escape.
            told = {"say": line.typed if line.plain[0].isupper() else f"{called}{verb[0]}."}
        elif called and told["say"] and line.plain[0].islower():
            # In the story, "he" might be read as whoever was last named.
            told = {"say": re.sub(r"^s?he\b", lambda _: called, line.typed)}
        label = f"Take {called or who.title()} out of the fight"
        return Step(label, "mass-murder leave", [who], told)
    if world.mass_murder and (listed := _LISTED_FLEE.fullmatch(text)):
        refs = [f"{listed[1]}-{number}" for number in re.findall(r"\d+", text)]
        return Several([Step("Leave the fight", "mass-murder leave", [ref]) for ref in refs])
    if not (found := _ALL_FLEE.fullmatch(text)):
        return None
    # "Bandits" and "boatmen" begin as "Bandit 2" and "Boatman 1" do.
    group = slug(found["group"] or "")[:4]
    fleeing = [ref for ref in bare if ref.startswith(group)]
    steps = [Step("Leave the fight", "mass-murder leave", [ref]) for ref in fleeing]
    return Several([steps[0]._replace(options={"say": line.typed}), *steps[1:]]) if steps else None
