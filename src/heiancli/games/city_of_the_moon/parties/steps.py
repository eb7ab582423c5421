"""A Full Moon Party, as steps: its description, and in each round the poems and the toast."""

from heiancli.core.report import Block, Line, Quote, Span
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.city_of_the_moon.catalogues.book import POETRY_GAMES, SIGNS
from heiancli.games.city_of_the_moon.court import lessons, turns
from heiancli.games.city_of_the_moon.court.cues import (
    Cue,
    asked,
    choice_ask,
    lady_choices,
    seat_label,
    story_ask,
)
from heiancli.games.city_of_the_moon.court.ladies import name_of, names_of
from heiancli.games.city_of_the_moon.model import Court, Round
from heiancli.games.city_of_the_moon.parties import rounds

RECORD = Step("End the party", "party record")
_TOAST = Step("Draw the toasts by lot", "party toast", options={"random": True})


def party_cue(court: Court) -> Cue:
    played, count = len(court.party or ()), rounds.round_count(court)
    if (now := rounds.open_round(court)) is not None:
        return _round_cue(court, now)
    if played >= count:
        return Cue("The party has had all its rounds.", [RECORD])
    # The players take turns to choose the game.
    chooser = list(court.characters)[played % len(court.characters)]
    games = _round_steps(court, chooser)
    if played:
        says = f"{seat_label(court, chooser)} chooses the game for round {played + 1} of {count}."
        return Cue(says, [*games, *_record_steps(court)])
    silent = [_describe_step(court, id) for id in court.characters if id not in court.described]
    says = (
        "The ladies are gathering."
        if silent
        else f"{seat_label(court, chooser)} chooses the first game."
    )
    says = says if court.described else "A Full Moon Party is due."
    return Cue(says, [*silent, *games, *_record_steps(court)], usual=games[0])


def _describe_step(court: Court, id: str) -> Step:
    season, question = turns.season(court), "add a detail of the party"
    if not court.described:
        question = f"where is the party? Give a sign of {season}, such as {SIGNS[season]}"
    return Step(
        label=f"{name_of(court, id)} describes the party",
        command="party tell",
        options={"by": id},
        who=id,
        asks=[story_ask("text", asked(court, id, question), argument=True, teach=lessons.PARTY)],
        due=True,
        direct=True,
        group="Describe the party",
        teach=lessons.SETTING if court.turn == 1 else "",
    )


def _round_steps(court: Court, chooser: str) -> list[Step]:
    games = {id: POETRY_GAMES[id] for id in rounds.open_games(court)}
    steps = [
        Step(
            f"{game.name}: {game.about.rstrip('.').lower()}",
            "party round",
            [id],
            who=chooser,
            key=id[0],
            teach=lessons.ROUNDS,
        )
        for id, game in games.items()
    ]
    cards = (
        ["theme", "motif"]
        if 0 < len(court.party or ()) < rounds.round_count(court) - 1
        else ["theme"]
    )
    asks = [
        choice_ask("game", "Which game?", [Choice(id, game.name) for id, game in games.items()]),
        *(
            Ask(card, f"The {card}", required=False, option=card, if_skipped="drawn")
            for card in cards
        ),
    ]
    own = Step("A round on a theme of your own", "party round", who=chooser, asks=asks, key="o")
    return [*steps, own]


def _round_cue(court: Court, now: Round) -> Cue:
    others = [_TOAST._replace(deliberate=True), *_record_steps(court)]
    if poets := [id for id in court.characters if id not in now.spoken]:
        # Only in Lonely Moon does no poem answer the one before it.
        steps = [
            _poem_step(court, now, id) for id in (poets if now.game == rounds.SOLO else poets[:1])
        ]
        return Cue(f"{seat_label(court, poets[0])} speaks next.", [*steps, *others])
    voters = [id for id in court.characters if id not in now.votes]
    steps = [_vote_step(court, now, id) for id in voters] or [_TOAST]
    says = (
        f"The toast waits for {names_of(court, voters)}."
        if now.votes
        else "It is time for the toast."
    )
    guide = [Line(says), *([] if now.votes else poems_again(court, now))]
    return Cue(says, [*steps, *others[not voters :]], guide=guide, usual=_TOAST)


def poems_again(court: Court, now: Round) -> list[Block]:
    return [
        block
        for id, poem in now.poems.items()
        if id in court.characters
        for block in (Line(Span(f"{name_of(court, id)}:", "faint")), Quote(poem))
    ]


def _poem_step(court: Court, now: Round, id: str) -> Step:
    cards, linked = rounds.her_cards(court, id), now.game == rounds.LINKED
    verse = "one line" if linked else "three lines"
    subject = f" on {cards.theme} and {cards.motif}" if cards else ""
    ask = story_ask(
        "text", asked(court, id, f"{verse}{subject}"), argument=True, teach=lessons.POEMS
    )
    return Step(
        label=f"{name_of(court, id)} speaks {verse}",
        command="party poem",
        arguments=[id],
        who=id,
        asks=[ask if linked else ask._replace(lines=True, line_count=3)],
        direct=True,
    )


def _vote_step(court: Court, now: Round, id: str) -> Step:
    def with_first_line(choice: Choice) -> Choice:
        line = now.poems.get(choice.value, "").partition("\n")[0]
        return Choice(
            choice.value, f"{choice.label}: {line}" if line else choice.label, choice.label
        )

    poets = lady_choices(court, (her for her in court.characters if her != id))
    ask = Ask(
        name="poet",
        question=asked(court, id, "whose verse do you toast?"),
        kind="choice",
        required=False,
        choices=list(map(with_first_line, poets)),
        default=poets[0].value if len(poets) == 1 else None,
        if_skipped="by lot",
        teach=lessons.TOAST,
    )
    return Step(
        f"{name_of(court, id)} toasts a poet", "party vote", [id], who=id, asks=[ask], direct=True
    )


def _record_steps(court: Court) -> list[Step]:
    left, ids = rounds.unpaid(court).rounds, list(court.characters)
    least, most = min(counts := rounds.game_counts(court)), max(counts)
    question = f"How many toasts did {names_of(court, ids)} each win, of {left * len(ids)}?"
    example = " ".join([str(left)] * len(ids))
    asks = [
        Ask(
            "toasts",
            question,
            required=False,
            example=example,
            words=True,
            if_skipped="equal shares",
        )
    ]
    if least < most:
        games = Ask(
            "games", "How many kinds of game?", kind="number", required=False, option="games"
        )
        asks.append(games._replace(min=least, max=most, default=least))
    rest = "the rest of the" if court.party else "the"
    aloud = f"Play {rest} rounds aloud, and only give their toasts"
    return [
        Step(f"Skip {rest} poetry, and share out its wine equally", "party record", key="s"),
        Step(aloud, "party record", asks=asks, key="t", deliberate=True, id="aloud"),
    ]
