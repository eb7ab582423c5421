"""Lines at the prompt that begin a scene, or that play counters in one."""

import re

from heiancli.core.names import COMMON_WORDS, NUMBER_WORDS, slug, word_set
from heiancli.core.prompter import Doubt, Maybe, Reply, ShortForm, TypedLine
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.city_of_the_moon.catalogues.book import CHANGES, CONNECTION_COUNTERS, KINDS
from heiancli.games.city_of_the_moon.court import turns
from heiancli.games.city_of_the_moon.court.cues import asked, story_ask
from heiancli.games.city_of_the_moon.court.ladies import (
    name_of,
    open_connections,
    related,
    relation,
)
from heiancli.games.city_of_the_moon.court.people import (
    absent_connections,
    alike,
    mid_sentence,
    named_in,
    short_name,
)
from heiancli.games.city_of_the_moon.court.speakers import (
    ladies_in,
    lady_called,
    lady_first_in,
    lady_named,
    played_by,
)
from heiancli.games.city_of_the_moon.court.table_talk import player_in_story
from heiancli.games.city_of_the_moon.model import Court, Scene
from heiancli.games.city_of_the_moon.scenes.actions import Play
from heiancli.games.city_of_the_moon.scenes.telling import NearPlay, near_play, read_line

_PLAYS_WINE = re.compile(r"\b(plays?|spends?) (\w+ ){0,2}wine\b", re.IGNORECASE)
_NO_NUMBER = Doubt("To play wine, begin with a name and a signed number: ume +2, or ume -2.")
_BRINGS_IN = re.compile(
    r"(?P<who>(?:[^\s,]+ ){0,2}?)(?:(?:will|also|then) )?"
    r"(?:(?:brings?|bringing|calls?) (?:in|on|upon)|brings?|introduces?|uses?|plays?) "
    r"(?:(?:her|his|my) connection,? )?",
    re.IGNORECASE,
)
_DEALS = re.compile(
    r"(?:let's deal|(?:let's )?deal (?:out )?(?:the )?cards|deal them)[.!]?", re.IGNORECASE
)
_REFRAMES = re.compile(
    r"(?:(?:change|set) the (stake|situation|setting) to |(stake|situation|setting): *)(?=\S)",
    re.IGNORECASE,
)
_ADDS_NOTHING = re.compile(
    r"(.+?) (?:pass(?:es)?|is done|(?:does|adds|has|plays|spends) nothing(?: to add| more)?"
    r"|(?:spends|plays) no wine"
    r"|(?:says nothing,? and )?(?:keeps|saves) (?:her|his) wine|stays out(?: of it)?)[.!]?"
)
# "Her" as an object, as in "slips her a verse" or "smiles at her.", and not as in "her fan".
_HER = re.compile(r"^(\S+ \w+(?: (?:to|at|for|with))?) her(?= (?:an?|the|some)\b|[,.]|$)")
_IN_WORDS = {digits: word for word, digits in NUMBER_WORDS.items()} | {"1": "a"}
_SIGNS = {1: "+", -1: "-", 0: ""}
_NOT_VERBS = COMMON_WORDS | {"I"}
_NOT_DEEDS = word_set("spring morning evening lightning nothing something everything during")
_PUNCTUATION = " ,.:;-–—()"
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


def _tell(line: str) -> Step:
    return Step("Tell the scene", "deal tell", [line])


def counters_line(court: Court, scene: Scene, line: TypedLine) -> ShortForm | None:
    """A line that plays counters. If it may only have been meant to, the player is asked."""
    speaker, plays, start = read_line(court, line.plain)
    text = line.typed[start:]
    if plays:
        if doubt := player_in_story(court, line, start):
            return doubt
        whole, (step, ask) = line.plain[:start] + text, line.question or (None, None)
        asked_lady = step.who if step and ask and ask.name == "narration" else None
        if check := _against_own_side(court, scene, plays, asked_lady, text):
            return check
        # A player who was asked what happens plays her own counters.
        if step and ask and step.who and ask.name == "narration" and not speaker:
            if step.command == "deal tell":
                return Reply(whole)
            whole = f"{slug(step.who)}: {whole}"
        return _tell(whole)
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
    if played := _with_its_counters(court, scene, text):
        return _tell(f"{slug(speaker or '')} {played}".strip())
    if near := near_play(court, line.plain[start:], speaker):
        return _wine_in_words(court, scene, near, speaker, text, line.plain[:start])
    if brought := _brought_in(court, scene, text):
        id, rest = brought
        step = _tell(f"{slug(id or speaker or '')} {rest}".strip())
        known = open_connections(court.characters[scene.active])
        person = next((mid_sentence(short_name(p)) for p in known if rest == f"+{slug(p)}"), None)
        ask = story_ask("narration", f"What does {person} do?", argument=True)
        return step._replace(label=f"Bring in {person}", asks=[ask]) if person else step
    return _NO_NUMBER if _PLAYS_WINE.search(line.plain) else None


def _with_its_counters(court: Court, scene: Scene, text: str) -> str | None:
    """`The Regent frowns -3` brings in the Regent, whom the list of the unplayed shows as -3."""
    if not (found := re.fullmatch(rf"(.+?),? \(?([+-]){CONNECTION_COUNTERS}\)?\.?", text)):
        return None
    known = court.characters[scene.active].connections
    named = [
        person
        for person in absent_connections(court, scene)
        if named_in(found[1], person) and (known[person] == "creative") == (found[2] == "+")
    ]
    if len(named) != 1 or lady_first_in(court, text):
        return None
    return f"+{slug(named[0])} {'' if alike(found[1], named) else found[1]}"


def _brought_in(court: Court, scene: Scene, text: str) -> tuple[str | None, str] | None:
    """`Sam brings in Ukon, who frowns` gives Sam's lady, and `+ukon Ukon frowns`."""
    if not (found := _BRINGS_IN.match(text)):
        return None
    who, words = found["who"].strip(), text[found.end() :].split()
    if not (id := lady_named(court, who) if who else None) and who.lower() not in (
        "",
        "i",
        "let's",
    ):
        return None
    known = open_connections(court.characters[scene.active])
    for count in range(len(words), 0, -1):
        name = " ".join(words[:count])
        if re.fullmatch(r"(?:both|all)(?: of)?(?: her)? connections\W?", name):
            return id, f"+all {' '.join(words[count:])}"
        people = alike(re.sub(r"(?i)^(her|his|my) ", "", name), known)
        # "The flute" is not Hakuga, her flute teacher.
        if len(people) == 1 and (named_in(name, people[0]) or words[count - 1][0].isupper()):
            break
    else:
        return None
    person, rest = short_name(people[0]), " ".join(words[count:]).lstrip(_PUNCTUATION)
    first, _, more = rest.partition(" ")
    if first == "who":
        rest = f"Then comes {mid_sentence(person)}, {rest}"
    elif rest.rstrip(".") in ("too", "also", "as well", "again", "now"):
        rest = ""
    elif first == "to":
        rest = f"{person} comes {rest}"
    elif first in ("for", "against") and len(more.split()) < 3:
        rest = ""
    return id, f"+{slug(people[0])} {more if first == 'and' else rest}".strip()


def _story_around(text: str, span: tuple[int, int], name: str, deed: str) -> str:
    """What is left of a line without its talk of wine, as a sentence.

    `deed` says what the wine does, such as "helps Aoi".
    """
    if span == (0, 0):
        # The cups are a part of the sentence, where a figure would look out of place.
        return re.sub(r"\b(\d+) (?=cups?\b)", lambda n: f"{_IN_WORDS.get(n[1], n[1])} ", text)
    before, after = text[: span[0]].rstrip(" (,;-"), text[span[1] :].lstrip(_PUNCTUATION)
    if before:
        before = re.sub(r",? (?:and|by|while|with|for|so)$", "", before)
        comma = "," if after and text[span[1] :].lstrip(")").startswith((",", ":")) else ""
        return f"{before}{comma} {after}".strip()
    # After a colon or a dash the story is a sentence of its own, whatever its first word.
    if text[span[1] :].lstrip().startswith(tuple(":;.-–—")):
        return after
    first, _, rest = after.partition(" ")
    if first == "and" and re.match(r"(?!his |this )[a-z]+s\b", rest):
        return f"{name} {rest}"
    if first == "and" and text[:2].lower() == "i " and rest.partition(" ")[0] not in _NOT_VERBS:
        return f"I {rest}"
    # "For once she is silent" is whole too.
    if text[span[1] :].startswith(",") and first in ("on", "for", "with", "by", "to"):
        return after
    if first in ("and", "as", "so"):
        return rest
    if re.fullmatch(r"[a-z]{3,}ing", first) and first not in _NOT_DEEDS:
        return f"{name} {deed}, {after}"
    leads = {"to": "sets out to", "by": f"{deed} by"}
    leads |= dict.fromkeys(("on", "for", "with"), "makes use of")
    return f"{name} {leads[first]} {rest}" if first in leads else after


def _wine_in_words(
    court: Court, scene: Scene, near: NearPlay, speaker: str | None, text: str, opening: str
) -> Step | Doubt | None:
    """Plays the wine if the line says whose it is and the side is plain. Otherwise it asks."""
    named, active = (
        near.who if near.spelled_out else speaker or near.who,
        name_of(court, scene.active),
    )

    def playing(id: str, sign: str) -> str:
        deed = (
            "does her part"
            if id == scene.active
            else f"{'helps' if sign == '+' else 'hinders'} {active}"
        )
        story = _story_around(text, near.span, name_of(court, id), deed)
        first, _, rest = story.partition(" ")
        story = f"{name_of(court, id)} {rest}" if played_by(court, first) == id else story
        if near.whom and near.whom != id:
            # "Her" would have nobody to stand for, once "to help Aoi" has been left out.
            story = _HER.sub(
                lambda found: f"{found[1]} {name_of(court, near.whom or id)}", story, count=1
            )
        if brought := _brought_in(court, scene, story):
            story = brought[1]
        return f"{slug(id)} {sign}{near.cups} {story}"

    sign = near.sign
    if near.whom and near.whom != scene.active:
        # Wine for her foe is wine against her.
        sign = _SIGNS[_own_side(court, scene, near.whom) * (1 if sign == "+" else -1)]
    own = _SIGNS[_own_side(court, scene, named)] if named else ""
    # She may help her own foe, if the line says so by name.
    own = "" if sign and near.whom == scene.active else own
    if named and near.spelled_out and len({sign, own} - {""}) == 1:
        label = f"Play {near.cups} of {name_of(court, named)}'s wine"
        return _tell(playing(named, sign or own))._replace(label=label)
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


def _own_side(court: Court, scene: Scene, id: str) -> int:
    """1 if this lady wants the active lady to win, -1 if to lose, and 0 if she is an onlooker."""
    if id != scene.supporting:
        return int(id == scene.active)
    if scene.change and not CHANGES[scene.change].own:
        return 1 if CHANGES[scene.change].makes == "creative" else -1
    return 1 if relation(court, scene.active, id) == "companion" else -1


def _against_own_side(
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
