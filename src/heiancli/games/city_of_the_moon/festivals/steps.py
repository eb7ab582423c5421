"""A festival, as steps: begin it, attempt each lady's change, and end it."""

from collections.abc import Iterator

from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.city_of_the_moon.catalogues.book import CHANGES, FESTIVALS, KINDS
from heiancli.games.city_of_the_moon.court import lessons, turns
from heiancli.games.city_of_the_moon.court.cues import (
    PERSONAGES,
    Cue,
    asked,
    choice_ask,
    seat_label,
)
from heiancli.games.city_of_the_moon.court.ladies import MOST_NAMED, name_of, names_of, related
from heiancli.games.city_of_the_moon.court.people import everyone, stranger
from heiancli.games.city_of_the_moon.festivals.changes import turnable
from heiancli.games.city_of_the_moon.model import Court
from heiancli.games.city_of_the_moon.scenes.opening_steps import partner_choices

_NOBODY = "everyone everybody else passes skip rest end festival"
_END = Step("End the festival", "festival end", key="e", called=_NOBODY)
_PASS_ALL = Step(
    "All who are left pass", "festival pass", options={"all": True}, key="e", called=_NOBODY
)
_AIMS = {
    "accomplishment": "her Art wins an ally, or wins over an enemy",
    "seduction": "she gains a lover or a friend",
    "accusation": "she turns someone against {}",
    "humiliation": "she makes an enemy for {}",
    "introduction": "she finds a patron for {}",
    "possession": "spirits turn every ally against {}, or against her if she fails",
    "commendation": "she reconciles an enemy with {}",
}


def festival_cue(court: Court) -> Cue:
    """It suggests the season's last festival, so that the next scenes fall in the next season."""
    season, opener = turns.season(court), next(iter(court.characters))
    id = [key for key, feast in FESTIVALS.items() if feast.season == season][-1]
    choices = [
        Choice(key, f"{f.english} ({f.name}), in {f.season}", f.english)
        for key, f in FESTIVALS.items()
    ]
    label = f"Begin the last festival of {season}: {FESTIVALS[id].english} ({FESTIVALS[id].name})"
    which = choice_ask("festival", "Which festival?", choices, default=turns.next_festival(court))
    steps = [
        Step(label, "festival begin", [id], who=opener, teach=lessons.FESTIVAL),
        Step("Begin another festival", "festival begin", who=opener, asks=[which], key="a"),
    ]
    year = " in the new year" if turns.in_new_year(court, id) else ""
    return Cue(f"A festival is due{year}.", steps)


def change_cue(court: Court) -> Cue:
    if not (left := turns.yet_to_attempt(court)):
        end = _END._replace(who=next(iter(court.characters)), direct=True)
        return Cue("Every lady has had her turn at this festival.", [end])
    id = left[0]
    passes = [Step(f"{name_of(court, id)} passes", "festival pass", [id], who=id, key="p")]
    if left[1:]:
        # The last festival stays open for the epilogues.
        rest = _END._replace(label="End the festival: all who are left pass")
        passes.append(_PASS_ALL if turns.last_festival(court) else rest)
    attempts = list(attempt_steps(court, id))
    then = f" {names_of(court, left[1:])} may follow." if left[1:] else ""
    says = f"At the festival, {seat_label(court, id)} may attempt a change.{then}"
    return Cue(says, [*attempts[:7], *passes, *attempts[7:]], who=id)


def attempt_steps(court: Court, id: str) -> Iterator[Step]:
    """Each change that this lady could attempt, with each lady on whom it could fall."""
    someone_new = stranger(everyone(court))
    for key, aim in _AIMS.items():
        change = CHANGES[key]
        if change.own:
            choices = partner_choices(court, id, *reversed(KINDS))
            partner = choice_ask(
                "supporting",
                asked(court, id, "who shares the scene?"),
                choices,
                option="supporting",
            )
            step = _attempt(court, id, key, id, aim, someone_new)
            yield step._replace(asks=[*step.asks, partner])
            continue
        for her in related(court, id, *change.scenes)[:MOST_NAMED]:
            if change.creates or change.sweeping or turnable(court, her, change):
                step = _attempt(court, id, key, her, aim.format(name_of(court, her)), someone_new)
                yield step._replace(options={**step.options, "supporting": her}, deliberate=True)


def _attempt(court: Court, id: str, key: str, target: str, aim: str, someone_new: str) -> Step:
    change, asks = CHANGES[key], []
    old = turnable(court, target, change)
    if change.creates:
        feeling = "favour" if change.makes == "creative" else "turn against"
        others = f", or {', '.join(old)}" if old else ""
        question = asked(
            court, id, f"who will {feeling} {name_of(court, target)}? Name someone new{others}"
        )
        asks.append(Ask("person", question, default=next(iter(old), someone_new), help=PERSONAGES))
    elif change.converts:
        enemies = [Choice(person, person) for person in old]
        asks.append(choice_ask("person", asked(court, id, "which enemy?"), enemies))
    return Step(
        label=f"{name_of(court, id)}'s {change.name}: {aim}",
        command="festival attempt",
        arguments=[key],
        options={"active": id, "open": True},
        who=id,
        asks=asks,
        teach=lessons.LAST_FESTIVAL if turns.last_festival(court) else lessons.FESTIVAL,
    )
