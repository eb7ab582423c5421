"""The moves of a Full Moon Party up to its toasts: narration, a round's cards, and the poems."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from heiancli.core.action import PLAYER
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.move import MoveKind, Outcome, Table, nobody
from heiancli.core.names import choose, either
from heiancli.core.parameters import PERSON, Input, among
from heiancli.core.parts import Part, bookkeeping, tale, words
from heiancli.core.report import Grid, Line, Span, View
from heiancli.games.city_of_the_moon.catalogues.book import POETRY_GAMES
from heiancli.games.city_of_the_moon.court import turns
from heiancli.games.city_of_the_moon.court.actions import Who, narrated, spoken, the_lady
from heiancli.games.city_of_the_moon.court.ladies import find_lady, lady_ids, name_of
from heiancli.games.city_of_the_moon.court.voice import as_verse
from heiancli.games.city_of_the_moon.model import Court
from heiancli.games.city_of_the_moon.parties import rounds
from heiancli.games.city_of_the_moon.parties.results import LineTold, PartyRound, PoemSpoken


class Narrate(NamedTuple):
    text: Annotated[
        str | None,
        Input("What is told. Default: told aloud.", word="[TEXT]", argument=True, text=True),
        PLAYER,
    ] = None
    who: Annotated[
        str | None, Input("Whose player speaks.", word="WHO", name="by"), PERSON, PLAYER
    ] = None


def narrate(court: Court, action: Narrate, table: Table) -> Outcome[Court, LineTold]:
    """Before a party's first round, this is the speaker's part in describing it."""
    if court.scene is not None:
        raise Forbidden("That would be a line of the open scene.", "scene-open")
    id, text = action.who, (action.text or "").strip() or None
    describes = turns.due(court) == "party" and not court.party and id not in court.described
    if id and describes:
        court = replace(court, described=(*court.described, id))
        parts = [
            bookkeeping(
                f"{name_of(court, id)} {'describes the party' if text else 'writes no detail'}."
            ),
            *spoken(text, id, "detail"),
        ]
    elif text:
        name = name_of(court, id) if id else ""
        says = f"{name} adds to the story." if id else "A line is added to the story."
        parts = [bookkeeping(says), *narrated(text, id, name)]
    else:
        raise WrongCall("The line is empty. Give the narration.")
    return Outcome(court, parts, LineTold(text=text))


NARRATE = MoveKind(
    "party tell",
    Narrate,
    narrate,
    resolve=lady_ids("who"),
    about=the_lady,
    made_by=lambda court, action: the_lady(court, action) or court.characters,
    known_to="all",
    details="all",
)


class BeginRound(NamedTuple):
    poetry_game: Annotated[
        str | None,
        Input(f"{either(POETRY_GAMES)}. Default: the least played.", word="[GAME]", argument=True),
        among(POETRY_GAMES),
        PLAYER,
    ] = None
    theme: Annotated[
        tuple[str, ...], Input("Choose a theme. May be repeated.", word="TEXT", text=True), PLAYER
    ] = ()
    motif: Annotated[
        tuple[str, ...], Input("Choose a motif. May be repeated.", word="TEXT", text=True), PLAYER
    ] = ()


def round_view(court: Court) -> View[PartyRound]:
    """The party's latest round."""
    assert court.party
    played, number, count = court.party[-1], len(court.party), rounds.round_count(court)
    game, cards = POETRY_GAMES[played.game], rounds.cards_of(court, played)
    # A party outlasts its count if a lady leaves it.
    place = f"round {number} of {count}" if number <= count else f"round {number}"
    heading = Span(f"Full Moon Party, {place}: {game.name}.", "strong")
    rows = [(name_of(court, c.who) if c.who else "Everyone", c.theme, c.motif) for c in cards]
    return View(
        PartyRound(round=number, rounds=count, game=played.game, cards=cards),
        [Line(heading), Line(game.about), Grid(("Poet", "Theme", "Motif"), rows)],
    )


def round_tale(game: str, subject: str) -> Part:
    """In Lonely Moon each poem has a subject of its own, which is told with the poem."""
    on = f", on {subject}" if subject and game != rounds.SOLO else ""
    return tale(f"They play {POETRY_GAMES[game].name}{on}.", tag="round")


def begin_round(court: Court, action: BeginRound, table: Table) -> Outcome[Court, PartyRound]:
    court = rounds.begin_round(court, action.poetry_game, action.theme, action.motif, table)
    drawn, report = round_view(court)
    subjects = "; ".join(f"{card.theme} and {card.motif}" for card in drawn.cards)
    summary = f"Round {drawn.round} of the party is {POETRY_GAMES[drawn.game].name}, on {subjects}."
    parts = [bookkeeping(summary)._replace(shown=report), round_tale(drawn.game, subjects)]
    return Outcome(court, parts, drawn)


def _with_game(court: Court, action: BeginRound) -> BeginRound:
    word = action.poetry_game
    return action._replace(
        poetry_game=None if word is None else choose(word, POETRY_GAMES, "poetry game")
    )


ROUND = MoveKind(
    "party round",
    BeginRound,
    begin_round,
    resolve=_with_game,
    about=nobody,
    made_by="anyone",
    known_to="all",
    details="all",
)


class Recite(NamedTuple):
    who: Who
    text: Annotated[
        str | None,
        Input(
            "Her words, with ' / ' between lines. Default: spoken aloud.",
            word="[TEXT]",
            argument=True,
            text=True,
        ),
        PLAYER,
    ] = None


def recite(court: Court, action: Recite, table: Table) -> Outcome[Court, PoemSpoken]:
    """With no text, her verse was only spoken."""
    id, now, verse = action.who, rounds.open_round(court), (action.text or "").strip()
    if not (now if action.text is None else verse):
        raise WrongCall("The poem is empty. Put its words after the lady.")
    given: dict[str, str | int] = {"who": id}
    if court.party and now:
        given |= {"round": len(court.party), "game": now.game}
        kept = "\n".join(filter(None, (now.poems.get(id), verse)))
        poems = {**now.poems, id: kept} if kept else now.poems
        court = rounds.with_round(
            court, replace(now, spoken=turns.once(now.spoken, id), poems=poems)
        )
    if cards := rounds.her_cards(court, id):
        given |= {"theme": cards.theme, "motif": cards.motif}
    linked = now is not None and now.game == rounds.LINKED
    parts = [bookkeeping(f"{name_of(court, id)} speaks her {'line' if linked else 'poem'}.")]
    if verse:
        given["poem"] = verse
        parts.append(words(verse, id, tag="line" if linked else "poem"))
    return Outcome(court, parts, PoemSpoken(poem=action.text), given=given)


POEM = MoveKind(
    "party poem",
    Recite,
    recite,
    resolve=lambda court, action: Recite(
        who=find_lady(court, action.who), text=action.text and as_verse(action.text)
    ),
    about=the_lady,
    made_by="owner",
    known_to="all",
    details="all",
)
