"""Lines at the prompt that play counters in a scene, or that end or reframe it."""

import re

from heiancli.core.names import slug
from heiancli.core.prompter import Doubt, Reply, ShortForm, TypedLine
from heiancli.core.steps import Ask, Step
from heiancli.games.city_of_the_moon.catalogues.book import CONNECTION_COUNTERS
from heiancli.games.city_of_the_moon.court.cues import asked
from heiancli.games.city_of_the_moon.court.speakers import lady_called, lady_named
from heiancli.games.city_of_the_moon.court.table_talk import player_in_story
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes.connection_line import brought_in, with_its_counters
from heiancli.games.city_of_the_moon.scenes.telling import near_play, read_line
from heiancli.games.city_of_the_moon.scenes.wine_line import (
    against_own_side,
    tell_step,
    wine_in_words,
)

_PLAYS_WINE = re.compile(r"\b(plays?|spends?) (\w+ ){0,2}wine\b", re.IGNORECASE)
_NO_NUMBER = Doubt("To play wine, say how much, as in: Ume spends 2 wine: rain falls")
_DEALS = re.compile(
    r"(?:let's deal|(?:let's )?deal (?:out )?(?:the )?cards|deal them)[.!]?", re.IGNORECASE
)
_REFRAMES = re.compile(
    r"(?:(?:change|set) the (stake|situation|setting) to |(stake|situation|setting): *)(?=\S)",
    re.IGNORECASE,
)
# The story follows this, as in "Aoi spends no wine, she only smiles".
_NO_WINE = re.compile(
    r"(.+?) (?:(?:doesn't|does not|won't) (?:spend|play|use) any|(?:spends|plays) no"
    r"|(?:keeps|saves) her) wine(?:[,:;.]| -)? "
    r"(?P<joint>(?:and|but) )?(?!for |to )(?=\S)"
)
_ADDS_NOTHING = re.compile(
    r"(.+?) (?:pass(?:es)?|is done|(?:does|adds|has|plays|spends) nothing(?: to add| more)?"
    r"|(?:spends|plays) no wine"
    r"|(?:says nothing,? and )?(?:keeps|saves) (?:her|his) wine(?: for later)?"
    r"|stays out(?: of it)?)[.!]?"
)


def counters_line(court: Court, scene: Scene, line: TypedLine) -> ShortForm | None:
    """A line that plays counters. If it may only have been meant to, the player is asked."""
    speaker, plays, start = read_line(court, line.plain)
    text = line.typed[start:]
    if plays:
        if doubt := player_in_story(court, line, start):
            return doubt
        whole, (step, ask) = line.plain[:start] + text, line.question or (None, None)
        asked_lady = step.who if step and ask and ask.name == "narration" else None
        if check := against_own_side(court, scene, plays, asked_lady, text):
            return check
        # A player who was asked what happens plays her own counters.
        if step and ask and step.who and ask.name == "narration" and not speaker:
            if step.command == "deal tell":
                return Reply(whole)
            whole = f"{slug(step.who)}: {whole}"
        return tell_step(whole)
    if not line.question and (id := lady_called(court, line.plain.removesuffix(":"))):
        ask = Ask("narration", asked(court, id, "what happens?"))
        return Step("Tell the scene", "deal tell", [f"{slug(id)}:"], who=id, asks=[ask])
    if line.question or scene.dealt:
        return None
    if _DEALS.fullmatch(line.plain):
        return Step("Deal", "deal")
    if found := _REFRAMES.match(line.plain):
        part = (found[1] or found[2]).lower()
        return Step(f"Change the {part}", "deal add", options={part: line.typed[found.end() :]})
    if (found := _ADDS_NOTHING.fullmatch(line.plain)) and (id := lady_named(court, found[1])):
        return Step("Add nothing", "deal add", options={"by": id, "done": True})
    if (found := _NO_WINE.match(line.plain)) and (id := lady_named(court, found[1])):
        story = line.typed[found.end() :]
        goes_on = found["joint"] and re.match(r"(?:\w+ly |just )?[a-z]+s\b", story)
        options = {"by": id, "narration": f"she {story}" if goes_on else story}
        return Step("Add to the story", "deal add", options=options)
    if played := with_its_counters(court, scene, text):
        return tell_step(f"{slug(speaker or '')} {played}".strip())
    near = near_play(court, line.plain[start:], speaker)
    # The 3 of "brings in the Regent (+3)" is the Regent's, and no wine.
    is_theirs = near and near.cups == CONNECTION_COUNTERS and not re.search("wine|cup", text)
    if (not near or is_theirs) and (brought := brought_in(court, scene, text)):
        id, rest = brought
        return tell_step(f"{slug(id or speaker or '')} {rest}".strip())
    if near:
        return wine_in_words(court, scene, near, speaker, text, line.plain[:start])
    return _NO_NUMBER if _PLAYS_WINE.search(line.plain) else None
