"""A roll in words: the ruling, the dice, and where each came from."""

from collections.abc import Mapping, Sequence

from heiancli.core.names import both, plural, with_full_stop
from heiancli.core.parts import Part, display, tale, words
from heiancli.core.report import Block, Fields, Grid, Line, Span, Text
from heiancli.games.blood_and_honor.catalogues.court import Kind
from heiancli.games.blood_and_honor.risks.choices import Pool
from heiancli.games.blood_and_honor.risks.contest import DUELS
from heiancli.games.blood_and_honor.risks.rolling import Roll

_MEETINGS: Mapping[Kind, str] = {
    "simple": "{first} takes a risk.",
    "survey": "{first} surveys the scene.",
    "contested": "{first} faces {rest}.",
    "cooperative": "{all} work together.",
    "strike": "{first} strikes at {rest}.",
    "melee": "{first} strikes at {rest}.",
    "duel": "{first} fights a duel with {rest}.",
    "friendly-duel": "{first} fights a friendly duel with {rest}.",
    "initiative": "A fight rages among {all}.",
}


def totals(rolled: Roll, labels: Sequence[str]) -> str:
    """All that is said of a roll whose result the rules of war or spying work out."""
    pairs = zip(labels, rolled.verdicts, strict=True)
    return f"{both(f'{label} rolls {verdict.total}' for label, verdict in pairs)}."


def ruling(rolled: Roll, labels: Sequence[str]) -> str:
    won, verdicts = rolled.victor, rolled.verdicts
    if len(verdicts) == 1:
        total, privilege, kept = verdicts[0]
        who = "The player" if labels[0] == "Side 1" else labels[0]
        if not privilege:
            return f"{who} rolls {total}, short of ten: the Narrator has privilege."
        keeps = f", with {plural(kept, 'wager')}" if kept else ""
        return f"{who} rolls {total} and has privilege{keeps}."
    best = max(verdict.total for verdict in verdicts)
    if rolled.tie:
        tied = both(label for label, v in zip(labels, verdicts, strict=True) if v.total == best)
        return f"{tied} tie at {best}: the Narrator has privilege."
    if won is None:
        return "Nobody makes ten: the Narrator has privilege."
    others = [label for label, v in zip(labels, verdicts, strict=True) if v.privilege]
    if len(others) > 1:
        return f"{both(others)} have privilege, and {labels[won]} speaks first."
    rest = both(str(v.total) for index, v in enumerate(verdicts) if index != won)
    kept = verdicts[won].wagers_kept
    keeps = f", and keeps {plural(kept, 'wager')}" if kept else ""
    if rolled.kind == "cooperative":
        return f"Only {labels[won]} makes ten. {labels[won]} has privilege{keeps}."
    return f"{labels[won]} has privilege, {best} to {rest}{keeps}."


def ruling_says_all(rolled: Roll) -> bool:
    """Whether a grid would show no face and no kept wager that the sentence leaves out."""
    others = (v for index, v in enumerate(rolled.verdicts) if index != rolled.victor)
    plain = rolled.kind not in (*DUELS, "cooperative") and not any(rolled.faces)
    return plain and not any(verdict.wagers_kept for verdict in others)


def headline(rolled: Roll, text: str) -> Line:
    return Line(Span(text, "bad" if rolled.victor is None else "good"))


def faces_text(faces: Sequence[int], thrown: int, between: str = " ") -> str:
    untold = [f"({plural(thrown - len(faces), 'die', 'dice')})"] if thrown > len(faces) else []
    return between.join([*map(str, faces), *untold]) or "none"


def dice_grid(rolled: Roll, labels: Sequence[str]) -> Grid:
    rows: list[list[Text | int]] = []
    for label, stake, faces, verdict in zip(
        labels, rolled.stakes, rolled.faces, rolled.verdicts, strict=True
    ):
        shown = faces_text(faces, stake.thrown) + (" (Meditation)" if stake.meditate else "")
        free = f" + {stake.free_wagers} free" if stake.free_wagers else ""
        wagers = f"{stake.wagers}{free}"
        rows.append([label, stake.dice, wagers, shown, verdict.total, verdict.wagers_kept])
    header = ["", "Dice", "Wagers", "Rolled", "Total", "Keeps"]
    if rolled.kind in DUELS:
        header.append("Glory")
        rows = [[*row, glory] for row, glory in zip(rows, rolled.glory, strict=True)]
    if labels == ["Side 1"]:
        return Grid(header[1:], [rows[0][1:]])
    return Grid(header, rows)


def sources(pool: Pool) -> str:
    """`Beauty 4 + Honor 4`, and then the free wagers."""
    terms = [
        f"{'-' if item.dice < 0 else '+'} {item.label} {abs(item.dice)}"
        for item in pool.items
        if item.dice or not item.free_wagers
    ]
    text = " ".join(terms).removeprefix("+ ") or "no dice: name a Virtue"
    free = " + ".join(f"{item.label} {item.free_wagers}" for item in pool.items if item.free_wagers)
    return f"{text}; free wagers: {free}" if free else text


def _told(pool: Pool) -> bool:
    """Whether it is more than the number typed."""
    return bool(pool.who) or len(pool.items) > 1


def itemised(pools: Sequence[Pool]) -> list[Block]:
    rows = [(pool.label, sources(pool)) for pool in pools if _told(pool)]
    if rows and [pool.label for pool in pools] == ["Side 1"]:
        return [Line(rows[0][1])]
    return [Fields(rows)] if rows else []


def counts(pools: Sequence[Pool]) -> str:
    return ", ".join(f"{pool.label} {plural(pool.dice, 'die', 'dice')}" for pool in pools)


def source_parts(pools: Sequence[Pool]) -> list[Part]:
    """Where each side's dice came from, which only those who see its sheet are shown."""
    alone = [pool.label for pool in pools] == ["Side 1"]
    return [
        display(
            [Line(sources(pool) if alone else f"{pool.label}: {sources(pool)}")],
            *filter(None, [pool.who]),
            known_to="private" if pool.who else "all",
        )
        for pool in pools
        if _told(pool) and pool.items
    ]


def weapon_parts(pools: Sequence[Pool]) -> list[Part]:
    """A blow kills or only injures by its weapon, so the table should see how that was read."""
    names = both(pool.label for pool in pools if pool.weapon != "katana" and not pool.troops)
    return [display([Line(f"With no katana: {names}.")])] if names else []


def tale_names(labels: Sequence[str]) -> list[str]:
    """A side that has no name is a stranger in the tale."""
    unnamed = [index for index, label in enumerate(labels) if label == f"Side {index + 1}"]
    names = ["Someone", "another", *["yet another"] * len(labels)]
    return [names[unnamed.index(i)] if i in unnamed else label for i, label in enumerate(labels)]


def sentence(text: str) -> str:
    """It may begin with one of those strangers."""
    for word in ("another", "yet another"):
        if text.startswith(f"{word} "):
            return text[0].upper() + text[1:]
    return text.replace(" Someone", " someone")


def meeting(kind: Kind, labels: Sequence[str]) -> str:
    """The tale's opening of a roll."""
    first, *rest = tale_names(labels)
    return sentence(_MEETINGS[kind].format(first=first, rest=both(rest), all=both([first, *rest])))


def result_in_words(rolled: Roll, labels: Sequence[str]) -> str:
    """Who came out ahead, as a sentence of its own."""
    names, won = tale_names(labels), rolled.victor
    if rolled.kind == "initiative":
        best = max(verdict.total for verdict in rolled.verdicts)
        first = [n for n, v in zip(names, rolled.verdicts, strict=True) if v.total == best]
        return sentence(f"{both(first)} {'move' if first[1:] else 'moves'} first.")
    if rolled.kind == "cooperative" and won is not None:
        return "They win the roll."
    return sentence(f"{'Nobody' if won is None else names[won]} wins the roll.")


def _verdict(rolled: Roll, names: Sequence[str]) -> str:
    """Privilege is only the right to say what happens, so nobody is said to succeed or fail."""
    won = rolled.victor
    if rolled.kind == "cooperative":
        if won is not None and not all(each.privilege for each in rolled.verdicts):
            able = [name for name, v in zip(names, rolled.verdicts, strict=True) if v.privilege]
            return f"and {both(able)} {'win' if able[1:] else 'wins'} the roll."
        return "but lose the roll." if won is None else "and win the roll."
    if won is None:
        return "but nobody wins the roll." if names[1:] else "but loses the roll."
    return f"but {names[won]} wins the roll." if won else "and wins the roll."


def in_the_tale(rolled: Roll, labels: Sequence[str], title: str, stake: str) -> list[Part]:
    """Who faced whom, for what, and who came out ahead, with no numbers."""
    names = tale_names(labels)
    if not (stake or title) and set(names).isdisjoint(labels):
        return []
    opening = f"{with_full_stop(title)} " if title else ""
    met = meeting(rolled.kind, labels)
    at_stake = [words(stake, tag="stake")._replace(shown=())] if stake else []
    if rolled.kind == "initiative":
        return [tale(opening + met, tag="roll"), *at_stake, tale(result_in_words(rolled, labels))]
    verdict, met = sentence(_verdict(rolled, names)), met.removesuffix(".")
    if not stake.startswith("to "):
        return [tale(f"{opening}{met}, {verdict}", tag="roll"), *at_stake]
    # The stake goes in the middle of the sentence: "Aki sets out to swim, and wins the roll."
    attempt = f"{names[0]} sets out" if rolled.kind == "simple" else met
    return [tale(opening + attempt, tag="attempt"), *at_stake, tale(verdict)]


def tool_rolled(pools: Sequence[Pool]) -> list[Block]:
    """Beside real dice, whose the tool threw: a list that was cut short must not pass unseen."""
    own = [label for label, count in (pool.to_draw for pool in pools) if count]
    if own and any(pool.faces is not None for pool in pools):
        return [Line(Span(f"The tool rolled for {both(own)}.", "faint"))]
    return []
