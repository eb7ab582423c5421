"""What wagers, Honor and abilities have made true."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated

from heiancli.core.errors import WrongCall
from heiancli.core.names import meant, slug
from heiancli.core.record import record
from heiancli.core.report import Grid, Line, View
from heiancli.core.results import SPREAD, Result
from heiancli.core.rows import ROWS
from heiancli.games.blood_and_honor.model import Clan, Samurai, World
from heiancli.games.blood_and_honor.model.world import Fact


@record
class NumberedFact(Result):
    number: Annotated[int, "Its place among all the facts, from 1."]
    fact: Annotated[Fact, SPREAD]


@record
class Truth(Result):
    about: Annotated[str, "The person or clan whose sheet holds it."]
    text: Annotated[str, "What is true."]


@record
class Overheard(Result):
    by: Annotated[str, "The Spy Master."]
    text: Annotated[str, "What was heard."]


@record
class Facts(Result):
    facts: Annotated[Sequence[NumberedFact], "The facts found, oldest first.", ROWS]
    truths: Annotated[Sequence[Truth], "With words: the truths on sheets that are not facts too."]
    overheard: Annotated[Sequence[Overheard], "With words: what was overheard, oldest first."]


def stated(text: str) -> str:
    if not text.strip():
        raise WrongCall("The text is empty. Say what is true.")
    return text.strip()


def add(world: World, text: str, by: str, source: str, about: str | None = None) -> World:
    fact = Fact(text=stated(text), by=by, about=about, source=source, night=world.night or None)
    return replace(world, facts=(*world.facts, fact))


def mentions(text: str, name: str) -> bool:
    """Whether the text has the name as whole words, with or without a possessive."""
    text, name = slug(re.sub(r"['’]s\b", "", text)), slug(name)
    # Japanese is written without spaces.
    return f"-{name}-" in f"-{text}-" if name.isascii() else name in text


def known_of(world: World, id: str) -> list[Fact]:
    """The facts that are about a person or a clan, or that name them."""
    name = world.name_of(id) if id in world.samurai else world.clan_name(id)
    # "Lady Ren" is mostly just Ren, unless that is somebody else's name too.
    is_titled, words = name.startswith(("Lord ", "Lady ")), name.split()
    parts = [] if " the " in name else words[1:] if is_titled else words[-1:]
    own = [w for w in parts if w.isalpha() and w[0].isupper() and meant(w, world.samurai) == [id]]
    own = [word for word in own if not meant(word, world.clans)]

    def names_them(text: str) -> bool:
        # "The Mizuno" are Lady Mizuno's whole family.
        text = re.sub(r"\b[Tt]he [A-Z]\w+", "", text) if is_titled else text
        return any(mentions(text, word) for word in own)

    return [f for f in world.facts if f.about == id or mentions(f.text, name) or names_them(f.text)]


def view(world: World, words: str, last: int | None, overheard: Iterable[Overheard]) -> View[Facts]:
    wanted = slug(words).split("-")
    names = {id: world.clan_name(id) for id in world.clans}
    names |= {id: world.name_of(id) for id in world.samurai}

    def fits(*texts: str) -> bool:
        return all(word in slug(" ".join(texts)) for word in wanted)

    facts = [
        NumberedFact(number=number, fact=fact)
        for number, fact in enumerate(world.facts, 1)
        if fits(fact.text, fact.by, fact.source, names.get(fact.about or "", ""))
    ][-(last or 0) :]
    truths, heard = [], []
    if words:
        heard = [each for each in overheard if fits(each.text, names.get(each.by, ""), "overheard")]
        listed = {each.fact.text for each in facts} | {each.text for each in heard}
        sheets: list[tuple[str, Clan | Samurai]] = [*world.clans.items(), *world.samurai.items()]
        truths = [
            Truth(about=id, text=text)
            for id, sheet in sheets
            for text in sheet.truths
            if text not in listed and fits(text, sheet.name or id, "truth")
        ]
    rows: list[tuple[int | str, str, str, str]] = [
        (
            each.number,
            _with_subject(each.fact.text, names.get(each.fact.about or "")),
            each.fact.by,
            each.fact.source + ", secret" * each.fact.secret,
        )
        for each in facts
    ]
    rows += [("", _with_subject(each.text, names[each.about]), "", "truth") for each in truths]
    rows += [("", each.text, names.get(each.by, each.by), "overheard") for each in heard]
    none = f"Nothing known mentions '{words}'." if words else "No facts yet: wagers buy them."
    report = Grid(["", "Fact", "By", "From"], rows) if rows else Line(none)
    return View(Facts(facts=facts, truths=truths, overheard=heard), [report])


def _with_subject(text: str, name: str | None) -> str:
    return f"{name}: {text}" if name and not mentions(text, name) else text
