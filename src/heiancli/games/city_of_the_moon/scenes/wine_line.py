"""A sentence that plays wine, such as `Sam spends 2 wine: rain falls`."""

import re

from heiancli.core.names import COMMON_WORDS, NUMBER_WORDS, slug, word_set
from heiancli.core.prompter import Doubt
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.city_of_the_moon.catalogues.book import CHANGES
from heiancli.games.city_of_the_moon.court.ladies import name_of, relation
from heiancli.games.city_of_the_moon.court.speakers import ladies_in, played_by
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes.actions import Play
from heiancli.games.city_of_the_moon.scenes.connection_line import brought_in
from heiancli.games.city_of_the_moon.scenes.telling import NearPlay

# "Her" as an object, as in "slips her a verse" or "smiles at her.", and not as in "her fan".
_HER = re.compile(r'^([^"“]*? )her(?= (?:an?|the|some|to|with|from|into)\b|[,.]|$)')
_IN_WORDS = {digits: word for word, digits in NUMBER_WORDS.items()} | {"1": "a"}
_SIGNS = {1: "+", -1: "-", 0: ""}
_NOT_VERBS = COMMON_WORDS | {"I"}
_NOT_DEEDS = word_set("spring morning evening lightning nothing something everything during")
_GOES_ON = word_set("because while so as but which though although until when before after without")
_PUNCTUATION = " ,.:;-–—()"


def tell_step(line: str) -> Step:
    return Step("Tell the scene", "deal tell", [line])


def wine_in_words(
    court: Court, scene: Scene, near: NearPlay, speaker: str | None, text: str, opening: str
) -> Step | Doubt | None:
    """Plays the wine if the line says whose it is and the side is plain. Otherwise it asks."""
    if re.search(r"\b\d+ (?:more|wine)\b", text[near.span[1] :]) and near.span != (0, 0):
        return Doubt("That line gives two amounts of wine. Give their sum, or a line for each.")
    named, active = (
        near.who if near.spelled_out else speaker or near.who,
        name_of(court, scene.active),
    )

    def playing(id: str, sign: str) -> str:
        own = "does her best" if id == scene.active else f"helps {active}"
        deed = own if sign == "+" else "does her worst"
        story = _story_around(text, near.span, name_of(court, id), deed)
        first, _, rest = story.partition(" ")
        story = f"{name_of(court, id)} {rest}" if played_by(court, first) == id else story
        if near.whom and near.whom != id and near.whom not in ladies_in(court, story)[0]:
            # "Her" would have nobody to stand for, once "to help Aoi" has been left out.
            story = _HER.sub(
                lambda found: f"{found[1]} {name_of(court, near.whom or id)}", story, count=1
            )
        if brought := brought_in(court, scene, story):
            story = brought[1]
        return " ".join([*(f"{slug(her)} {sign}{near.cups}" for her in (id, *near.others)), story])

    sign = near.sign
    if near.whom and near.whom != scene.active:
        # Wine for her foe is wine against her.
        sign = _SIGNS[_own_side(court, scene, near.whom) * (1 if sign == "+" else -1)]
    own = _SIGNS[_own_side(court, scene, named)] if named else ""
    # She may help her own foe, if the line says so by name. Several ladies have no one side.
    own = "" if near.others or (sign and near.whom == scene.active) else own
    if named and near.spelled_out and len({sign, own} - {""}) == 1:
        label = f"Play {near.cups} of {name_of(court, named)}'s wine"
        return tell_step(playing(named, sign or own))._replace(label=label)
    able = [id for id, lady in court.characters.items() if lady.wine >= near.cups and id != named]
    # In "Aoi trips -2", Aoi may be the one who is spoken of.
    sure = named if speaker or near.spelled_out or near.span[0] == 0 else None
    sides = {"+": f"{active}'s side: for her", "-": f"The other side: against {active}"}
    choices = [
        Choice(
            playing(id, each),
            sides[each]
            if near.spelled_out
            else f"{name_of(court, id)} plays {near.cups} wine {way} {active}",
        )
        for id in ([sure] if sure else filter(None, [named, *able]))
        for each, way in (("+", "for"), ("-", "against"))
        if sign in ("", each) or near.spelled_out
    ]
    if not choices:
        return Doubt(f"No lady has {near.cups} wine.") if near.sign else None
    only_story = Choice(f"{opening}+0 {text}", "No wine: it is only story")
    question = "Which side is that wine on?" if near.spelled_out else "Does that line play wine?"
    ask = Ask("line", question, kind="choice", choices=[*choices, only_story])
    return Step("Tell the scene", "deal tell", asks=[ask])


def _story_around(text: str, span: tuple[int, int], name: str, deed: str) -> str:
    """What is left of a line without its talk of wine, as a sentence.

    `deed` says what the wine does, such as "helps Aoi".
    """
    head, colon, told = text.partition(": ")
    if span == (0, 0) and colon and re.search(r"\b(?:wine|cups?)\b", head):
        return told
    if span == (0, 0):
        # The cups are a part of the sentence, where a figure would look out of place.
        return re.sub(r"\b(\d+) (?=cups?\b)", lambda n: f"{_IN_WORDS.get(n[1], n[1])} ", text)
    before, after = text[: span[0]].rstrip(" (,;-"), text[span[1] :].lstrip(_PUNCTUATION)
    mark = text[span[1] :].lstrip(") ")[:1]
    joint = mark if after and mark in ",:;." else ""
    if before.endswith(" and") and after.startswith("to "):
        return f"{before} tries {after}"
    if before and (found := re.match(r"(?:on|for|into) (?:it|this|that)\b(?! \w)", after)):
        # "On it" was said of the wine.
        return re.sub(r",? and$", "", before) + after[found.end() :]
    if before.endswith(" and") and after.startswith("on "):
        return f"{before} makes use of {after[3:]}"
    if re.match(r"[a-z]+s ", text[span[0] :]) and text[: span[0]].endswith(", ") and mark != ":":
        # "Aoi, trembling, spends 2 wine and sings" still needs its verb.
        return f"{before}, {after[4:] if after.startswith('and ') else f'{deed}{joint} {after}'}"
    if before:
        return f"{re.sub(r',? (?:and|by|while|so)$', '', before)}{joint} {after}".strip()
    # After a colon or a dash the story is a sentence of its own, whatever its first word.
    if not after or mark in ":;.-–—":
        return after
    return _going_on(
        after, name, deed, after_comma=mark == ",", as_herself=text[:2].lower() == "i "
    )


def _going_on(after: str, name: str, deed: str, after_comma: bool, as_herself: bool) -> str:
    """What follows "Aoi spends 2 wine". Unless that is a sentence, `deed` replaces the wine."""
    first, _, rest = after.partition(" ")
    second = rest.partition(" ")[0]
    if first == "and" and re.match(r"(?:\w+ly |then )?(?!his |this )[a-z]+s\b", rest):
        return f"{name} {rest.removeprefix('then ')}"
    if first == "and" and as_herself and second not in _NOT_VERBS:
        return f"I {rest}"
    if (
        first in ("and", "as", "so")
        and second != "that"
        and (first != "as" or second not in ("a", "an", "if"))
    ):
        return rest
    if re.fullmatch(r"[a-z]{3,}ing", first) and first not in _NOT_DEEDS:
        return f"{name} {deed}, {after}" if deed.startswith("helps") else f"{name} tries {after}"
    if first == "by" and not deed.startswith("helps") and second.endswith("ing"):
        return f"{name} tries {rest}"
    # "For once she is silent" is whole too.
    if after_comma and first not in _GOES_ON:
        return after
    if first == "to":
        return f"{name} tries {after}"
    if first in ("on", "for", "with") and second in ("a", "an", "the", "her"):
        return f"{name} makes use of {rest}"
    if first == "into":
        return f"{name} throws herself {after}"
    is_linked = first in _GOES_ON or first in ("on", "for", "with", "by", "in", "at")
    return f"{name} {deed}{',' * after_comma} {after}" if is_linked else after


def _own_side(court: Court, scene: Scene, id: str) -> int:
    """1 if this lady wants the active lady to win, -1 if to lose, and 0 if she is an onlooker."""
    if id != scene.supporting:
        return int(id == scene.active)
    if scene.change and not CHANGES[scene.change].own:
        return 1 if CHANGES[scene.change].makes == "creative" else -1
    return 1 if relation(court, scene.active, id) == "companion" else -1


def against_own_side(
    court: Court, scene: Scene, plays: tuple[Play, ...], asked_lady: str | None, story: str
) -> Step | None:
    """Asks if a lady's wine would hurt her, since a plus is easily taken to mean "for me"."""
    play, *more = plays
    id = play.by or asked_lady
    if more or not id or play.wine * (side := _own_side(court, scene, id)) >= 0:
        return None
    name, cups = name_of(court, id), abs(play.wine)
    active = "herself" if id == scene.active else name_of(court, scene.active)
    choices = [
        Choice(f"{slug(id)} {sign}{cups} {story}", f"{way} {active}")
        for sign, way in (("+", "For"), ("-", "Against"))[::side]
    ]
    way = "for" if play.wine > 0 else "against"
    question = f"That plays {name}'s {cups} wine {way} {active}. Which side is it meant for?"
    ask = Ask("line", question, kind="choice", choices=choices)
    return Step("Tell the scene", "deal tell", asks=[ask])
