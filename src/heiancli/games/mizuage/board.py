"""The screen of the terminal game: one player's mat, her dice, and the keys of her turn.

It is kept short enough for a terminal of 80 by 24, with the menu under it.
"""

from collections.abc import Iterator, Sequence

from heiancli.core.board import Board
from heiancli.core.figures import Track
from heiancli.core.names import both, plural
from heiancli.core.report import Block, Fields, Grid, Line, Span, Text
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.mizuage import guide, sheets, steps, views
from heiancli.games.mizuage.dice import HAND, SKILLS, Dice, counted, sets_in
from heiancli.games.mizuage.ledger import current_player, mats_of, name_of, on_turn, rules_of
from heiancli.games.mizuage.model import Ledger
from heiancli.games.mizuage.rules import (
    DEBT_LIMIT,
    FIRST_AGE,
    GEISHA_AGE,
    LEVELS_A_COIN,
    Mat,
    Rules,
    advanced,
    choices,
    ending,
    gain,
)
from heiancli.games.mizuage.verdicts import result_if
from heiancli.games.mizuage.wording import ENDINGS, purse, skills_said

# A borrowed tenth die has no key of its own. `r 10` and `k 10` reach it.
_DIE_KEYS = "123456789"
_REVIEWED = 3
# The labels of the tracks are this wide, and the rows under them line up with those.
_LABEL_WIDTH = len("Conversation")
_DIE_WIDTH = len("1 conversation")


def board(ledger: Ledger, held: frozenset[str], seat: str | None = None) -> Board | None:
    """The board of the player whose turn it is, or of `seat`. None until someone is playing."""
    if not ledger.players:
        return None
    if not (waiting := on_turn(mats_of(ledger))):
        return _closing(ledger, seat)
    id = seat or current_player(ledger)
    rules, mat, faces = rules_of(ledger), mats_of(ledger)[id], ledger.players[id].dice
    free = steps.free_slots(rules, mat, faces)
    thrown = [slot for slot in free if str(slot) not in held]
    danger = Span(guide.danger(ledger, mat).text, "red")
    rows: list[tuple[str, Text]] = [
        ("Skills", Span(skills_said(mat), "strong")),
        ("Goal".ljust(_LABEL_WIDTH), guide.goal(ledger)),
        ("Danger (!)", danger),
        *_others(ledger, id),
    ]
    report: list[Block] = [
        Line(Span(_heading(ledger, id, mat), "strong")),
        *_tracks(ledger, mat),
        Fields(rows),
        *map(Line, guide.lesson(ledger, mat)),
    ]
    # A phone shows the tracks and the other players further down, so that her move stays in view.
    standing = Span(f"age {mat.age}; {purse(mat.coins)}; {skills_said(mat)}", "strong")
    on_page: list[Block] = [
        Fields([("Now", standing), ("Goal", guide.goal(ledger)), ("Danger", danger)]),
        *map(Line, guide.lesson(ledger, mat)),
    ]
    if id not in waiting:
        report.append(Line(f"Waiting for {both(name_of(ledger, each) for each in waiting)}."))
        return Board(report, [_chance(ledger, id)], on_page=on_page)
    if mat.due in ("reroll", "choose"):
        report += _dice(rules, mat, faces, list(free), thrown)
        on_page += [Track("Dice", faces, at=None), Line(_rerolls_left(rules, mat, list(free)))]
    # A seat can lend her own dice, but can't act for another player or change the game.
    others = _lending(ledger, id) if seat else [*_trading(ledger, id), *steps.set_up(ledger)]
    return Board(
        report=report,
        steps=[*_turn(ledger, id, mat, thrown), *others],
        # A locked die's key does nothing, but it mustn't be left on the line either.
        toggles=_DIE_KEYS[: len(faces)],
        turn=f"{id} {mat.age} {len(faces)}",
        player="" if ledger.players[id].computer else name_of(ledger, id),
        instead_of_enter=""
        if ledger.players[id].computer
        else _instead_of_enter(ledger, id, mat, faces, thrown),
        on_page=on_page,
    )


def _instead_of_enter(
    ledger: Ledger, id: str, mat: Mat, faces: Sequence[str], thrown: Sequence[int]
) -> str:
    """Enter is pressed by habit, so it never risks the game, picks a skill or spoils a set."""
    if mat.due == "ceremony":
        return "Choose the skill by its letter."
    rules = rules_of(ledger)
    ways = choices(rules, mat) if mat.due != "roll" else []
    results = [result_if(ledger, id, advanced(rules, mat, way)) for way in ways]
    # With no dice to reroll, Enter takes the first way to settle the year.
    on_enter = results[0] if results and not thrown else None
    for good, does in (("wins", "win the game"), ("helps", "meet the goal")):
        if good in results and on_enter != good:
            return f"She can {does} by stopping now. Choose a step by its letter."
    if on_enter == "loses" and set(results) != {"loses"}:
        return "The first of these loses the game. Choose a step by its letter."
    kept = counted(face for slot, face in enumerate(faces, 1) if slot not in thrown)
    if thrown and _best_gain(kept) < _best_gain(mat.dice):
        return "Enter won't break up her set. Train with it, hold it, or reroll with r."
    pairs = [skill for skill in SKILLS if faces.count(skill) == 2]
    if thrown and pairs and not any(kept[: len(SKILLS)]):
        pair = max(pairs, key=lambda skill: mat.skills[SKILLS.index(skill)])
        return f"`k {pair[0]}` keeps her {pair} pair and rerolls the rest. r rerolls the pair too."
    return ""


def _best_gain(dice: Dice) -> int:
    return max((gain(used, geisha=False) for _, used in sets_in(dice)), default=0)


def _ages(rules: Rules, mat: Mat) -> list[int]:
    return sorted({*range(FIRST_AGE, GEISHA_AGE), *rules.geisha_ages, mat.age})


def _heading(ledger: Ledger, id: str, mat: Mat) -> str:
    ages = _ages(rules_of(ledger), mat)
    rank = "a geisha" if mat.geisha else "a maiko (apprentice)"
    turn = f"turn {ages.index(mat.age) + 1} of {len(ages)}"
    name, when = name_of(ledger, id), "graduation" if mat.due == "ceremony" else turn
    if len(ledger.players) == 1:
        return f"{name}, {rank}: {when}"
    # Each seat's name stands in a place of its own, so that a change of player catches the eye.
    indent = "=" * (3 + 8 * (list(ledger.players).index(id) % 3))
    return f"{indent} {name.upper()}, {rank}: {when} ==="


def _tracks(ledger: Ledger, mat: Mat) -> Iterator[Track]:
    """Her age and her coins, with a ! on the space of the next danger."""
    rules, danger = rules_of(ledger), guide.danger(ledger, mat)
    ages = _ages(rules, mat)
    spaces = [f"{age}!" if age == danger.age else str(age) for age in ages]
    yield Track("Age", spaces, ages.index(mat.age))
    coins = sheets.track("Debt" if mat.coins < 0 else "Coins", abs(mat.coins), DEBT_LIMIT)
    yield coins._replace(spaces=[*coins.spaces, "21!"]) if danger.age is None else coins


def _others(ledger: Ledger, id: str) -> Iterator[tuple[str, Text]]:
    rules = rules_of(ledger)
    for other, mat in mats_of(ledger).items():
        if other != id:
            end, player = ending(rules, mat), ledger.players[other]
            facts = [purse(mat.coins), skills_said(mat)]
            facts += [f"she {ENDINGS[end]}"] if end else []
            facts += [f"her dice: {', '.join(player.dice)}"] if player.dice else []
            facts += ["the computer plays her"] if player.computer and not end else []
            yield name_of(ledger, other), "; ".join(facts)


def _dice(
    rules: Rules, mat: Mat, faces: Sequence[str], free: Sequence[int], thrown: Sequence[int]
) -> list[Block]:
    """Every die takes the same room, so that none moves when another is held or rerolled."""
    top: list[Text] = []
    under: list[Text] = []
    for slot, face in enumerate(faces, 1):
        rate = mat.skills[SKILLS.index(face)] // LEVELS_A_COIN if face in SKILLS else 0
        earns = f"earns {rate}" if mat.geisha and rate else ""
        if face == "expense":
            state = Span("locked", "red")
        elif slot in free and slot not in thrown:
            state = Span(f"HELD {earns}".strip(), "good")
        else:
            state = Span(earns, "faint")
        top.append(
            Span(
                f"{slot} {face}".ljust(_DIE_WIDTH),
                "strong" if state.tone == "faint" else state.tone,
            )
        )
        under.append(state._replace(text=f"  {state.text}"))
    rows: list[list[Text]] = []
    for start in range(0, len(faces), HAND):
        rows += [[*row[start : start + HAND], *[""] * HAND][:HAND] for row in (top, under)]
    keys = f" 1-{min(len(faces), 9)} hold or release at once; letters need Enter." if free else ""
    return [
        Line(_rerolls_left(rules, mat, free) + keys),
        *([Grid([""] * HAND, rows)] if rows else []),
    ]


def _rerolls_left(rules: Rules, mat: Mat, free: Sequence[int]) -> str:
    if not free:
        return ""
    left = rules.rolls - mat.rolls
    return f"{plural(left, 'reroll')} left." if rules.rolls else "Reroll as often as you like."


def _turn(ledger: Ledger, id: str, mat: Mat, thrown: Sequence[int]) -> Iterator[Step]:
    own: list[Step] = []
    if ledger.players[id].computer:
        own = [steps.computer_turn(ledger, id, mat)]
    elif mat.due == "roll":
        own = [steps.roll(mat)]
    else:
        own = [*_reroll(thrown), *steps.settling(ledger, id, mat)]
        own.append(steps.ADVICE)
        own.append(steps.hint(ledger, id, mat)._replace(label="Take the hint"))
    yield from (steps.hers(ledger, id, step._replace(due=True)) for step in own)
    yield _chance(ledger, id)


def _chance(ledger: Ledger, id: str) -> Step:
    step = Step(
        "Her chance of winning",
        "mizuage advise",
        options={"top": 0},
        key="w",
        called="win odds chances",
    )
    return steps.hers(ledger, id, step)


def _reroll(thrown: Sequence[int]) -> Iterator[Step]:
    if thrown:
        numbers = ", ".join(map(str, thrown))
        dice = "dice" if thrown[1:] else "die"
        label = f"Reroll {dice} {numbers}"
        yield Step(label, "mizuage reroll", options={"slots": numbers.replace(" ", "")}, key="r")


def _trading(ledger: Ledger, id: str) -> Iterator[Step]:
    """A trade with anyone who has rolled, and a roll for the next who hasn't."""
    mats = mats_of(ledger)
    if id not in (rolling := steps.traders(ledger, mats)):
        return
    others = [
        other
        for other in on_turn(mats)
        if other != id and mats[other].age == mats[id].age and not ledger.players[other].computer
    ]
    # The keys that are left. With more partners than that, the short form reaches the rest.
    for key, other in zip("txez", [each for each in others if each in rolling], strict=False):
        name = name_of(ledger, other)
        asks = [
            _which_die("gives", f"What does {name_of(ledger, id)} give?", mats[id]),
            Ask("other", "To whom?", kind="choice", choices=[Choice(other, name)]),
            _which_die("gets", f"What does {name} give?", mats[other]),
        ]
        label = f"Trade or lend a die with {name}"
        yield Step(label, "mizuage trade", [id], asks=asks, key=key, deliberate=True, id=label)
    if waiting := [other for other in others if mats[other].due == "roll"]:
        label = f"Let {name_of(ledger, waiting[0])} roll now, so that they can trade"
        yield steps.hers(ledger, waiting[0], Step(label, "mizuage roll", key="p"))


def _lending(ledger: Ledger, id: str) -> list[Step]:
    return [
        step._replace(
            label=f"Lend a die to {step.asks[1].choices[0].label}", asks=step.asks[:2], who=id
        )
        for step in _trading(ledger, id)
        if step.command == "mizuage trade"
    ]


def _which_die(name: str, question: str, mat: Mat) -> Ask:
    faces = [Choice(face, face) for face in steps.tradable_faces(mat)]
    return Ask(name, question, kind="choice", choices=[*faces, Choice("none", "nothing")])


def _closing(ledger: Ledger, seat: str | None) -> Board:
    """How it ended, the costliest choices, and the offer of another game."""
    report: list[Block] = [
        Fields(
            [
                (name_of(ledger, id), f"age {mat.age}; {purse(mat.coins)}; {skills_said(mat)}")
                for id, mat in mats_of(ledger).items()
            ]
        ),
        *(Line(guide.epilogue(ledger, id, mat)) for id, mat in mats_of(ledger).items()),
        *views.verdict_lines(ledger),
    ]
    leave = "The game is over. Type n for another, or q to leave."
    review = Step("Review her costliest choices", "mizuage review", options={"top": _REVIEWED})
    people = (
        [seat] if seat else [id for id, player in ledger.players.items() if not player.computer]
    )
    if len(people) == 1:
        return Board(
            report,
            [steps.AGAIN],
            show=steps.hers(ledger, people[0], review),
            instead_of_enter=leave,
        )
    players = [Choice(id, name_of(ledger, id)) for id in ledger.players]
    whose = Ask("player", "Whose choices?", kind="choice", option="player", choices=players)
    review = review._replace(label="Review a player's costliest choices", asks=[whose], key="v")
    return Board(report, [steps.AGAIN, review], instead_of_enter=leave)
