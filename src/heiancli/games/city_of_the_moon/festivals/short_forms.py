"""Lines at the prompt that attempt a change at a festival."""

import re

from heiancli.core.names import COMMON_WORDS, abbreviated, is_abbreviation, slug, word_set
from heiancli.core.prompter import Maybe, TypedLine
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.city_of_the_moon.catalogues.book import CHANGES
from heiancli.games.city_of_the_moon.court import turns
from heiancli.games.city_of_the_moon.court.cues import asked
from heiancli.games.city_of_the_moon.court.ladies import name_of
from heiancli.games.city_of_the_moon.court.speakers import ladies_in, lady_called, lady_named
from heiancli.games.city_of_the_moon.festivals.steps import attempt_steps
from heiancli.games.city_of_the_moon.model import Court
from heiancli.games.city_of_the_moon.scenes.opening_steps import partner_choices

# How a sentence may begin the word for each change.
_VERBS = {
    "accomplishment": ("accomplish", "perform"),
    "accusation": ("accus", "denounc"),
    "commendation": ("commend", "reconcil", "prais"),
    "humiliation": ("humiliat", "shame", "embarrass"),
    "introduction": ("introduc",),
    "seduction": ("seduc", "woos", "flirt"),
    "possession": ("possess", "curse"),
}
_PERSON = re.compile(
    r"(?:seduces|woos|before|to|for) ((?:the )?[A-Z][\w'-]*(?: [A-Z][\w'-]*)*)\.?$"
)
# The words that say no more than who attempts a change, and on whom.
_ATTEMPTING = COMMON_WORDS | word_set(
    "try tries attempt attempts want wants would like choose chooses pick picks play plays does "
    "goes against let ok please s ll d"
)


def festival_line(court: Court, line: TypedLine) -> Step | Maybe | None:
    if line.plain.lower().rstrip(".") in ("pass", "i pass") and (
        left := turns.yet_to_attempt(court)
    ):
        return Step("Pass", "festival pass", [left[0]])
    step = _festival_move(court, line.plain.split())
    return step or _in_a_sentence(court, line)


def _in_a_sentence(court: Court, line: TypedLine) -> Step | Maybe | None:
    """`Aoi accuses Ume`. If the sentence says more, it is offered as the scene's situation."""
    (ids, words), left = ladies_in(court, line.plain), turns.yet_to_attempt(court)
    verbs = {word: key for word in words for key in _VERBS if word.startswith(_VERBS[key])}
    if len(changes := set(verbs.values())) != 1 or not left:
        return None
    # In "accuse Ume", the lady who is named is not the one who acts.
    is_subject = ladies_in(court, " ".join(line.plain.split()[:2]).split(next(iter(verbs)))[0])[0]
    id, change = is_subject[0] if is_subject else left[0], changes.pop()
    steps = [step for step in attempt_steps(court, id) if step.arguments[0] == change]
    steps = [step for step in steps if step.options.get("supporting") in ids] or steps
    step = steps[0] if len(steps) == 1 and id in left else _open_attempt(court, id, [change])
    # In "Aoi seduces Prince Atsu", the Prince answers the question of who it is.
    found = _PERSON.search(line.plain)
    asks = [ask for ask in step.asks if ask.name != "person" or ask.choices]
    if found and not lady_named(court, found[1]) and len(steps) == 1 and asks != list(step.asks):
        person = line.typed[found.start(1) : found.end(1)]
        step = step._replace(arguments=[*step.arguments, person[0].upper() + person[1:]], asks=asks)
        words = [w for w in words if w not in (*slug(person).split("-"), "before")]
    if _ATTEMPTING.issuperset(set(words) - set(verbs)):
        return step
    offer = f"begin {name_of(court, id)}'s {CHANGES[change].name}, with that as its situation"
    step = step._replace(options={**step.options, "situation": line.typed})
    return Maybe(step, offer, f"`{slug(id)} {change}`")


def _festival_move(court: Court, words: list[str]) -> Step | None:
    """`ume commendation`, `ume pass` or `ume`. The lady who is named first is the one who acts."""
    for length in (3, 2, 1):
        if id := lady_called(
            court, " ".join(words[:length]).lower().removesuffix("'s").rstrip(":")
        ):
            words = [id, *words[length:]]
            break
    else:
        return None
    meant = words[1:] and is_abbreviation(words[1])
    found = abbreviated(words[1], [*CHANGES, "pass", "passes"]) if meant else []
    passes = bool(found) and found[0].startswith("pass")
    if words[1:] and (not found or (passes and words[2:])):
        # "Ume lights a lamp" and "Ume passes the cup" are story.
        return None
    if passes:
        return Step("Pass", "festival pass", [id])
    possible = [
        step for step in attempt_steps(court, id) if not found or step.arguments[0] in found
    ]
    rest = " ".join(words[2:]) if found else ""
    if rest and (target := lady_called(court, rest.lower())):
        possible = [
            step for step in possible if step.options.get("supporting") in (target, None)
        ] or possible
    elif rest and len(found) == 1:
        return Step(
            "Attempt a change",
            "festival attempt",
            [found[0], rest],
            options={"active": id, "open": True},
        )
    if len(possible) == 1 and id in turns.yet_to_attempt(court):
        return possible[0]
    return _open_attempt(
        court,
        id,
        found if len(found) == 1 else list(dict.fromkeys(str(s.arguments[0]) for s in possible)),
    )


def _open_attempt(court: Court, id: str, changes: list[str]) -> Step:
    """Asks for whatever the line left open. If she may not attempt it, the rule says why."""
    kinds = dict.fromkeys(kind for key in changes for kind in CHANGES[key].scenes)
    named = [Choice(key, f"{CHANGES[key].name}: {CHANGES[key].effect}") for key in changes]
    asks = [Ask("change", asked(court, id, "which change?"), kind="choice", choices=named)]
    partners = partner_choices(court, id, *kinds)
    if partners and id in turns.yet_to_attempt(court):
        asks.append(
            Ask(
                "supporting",
                asked(court, id, "with whom?"),
                kind="choice",
                option="supporting",
                choices=partners,
            )
        )
        asks.append(Ask("person", "Which connection does it make or turn?", required=False))
    return Step(
        "Attempt a change", "festival attempt", options={"active": id, "open": True}, asks=asks
    )
