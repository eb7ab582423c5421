"""A secret risk is many entries. A terminal offers to reveal them all in one answer."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from heiancli.campaign.moves.reveal import FACTS
from heiancli.core.names import COMMON_WORDS
from heiancli.core.parts import parts_of, summary_of
from heiancli.core.prompter import Several, TypedLine
from heiancli.core.steps import Step
from heiancli.core.topic_search import stems
from heiancli.play.keyboards import as_key
from heiancli.play.open_campaign import OpenCampaign, Position
from heiancli.play.readings import Guess, Reading

_Entry = Mapping[str, Any]
_MOST_OFFERED = 4


def whole_secrets(
    campaign: OpenCampaign, now: Position, line: TypedLine, reading: Reading | None
) -> list[Guess]:
    """The offers for a `reveal` that names only a part of a secret risk, or names no secret."""
    command, *words = as_key(line).replace(",", " ").split() or [""]
    if command != "reveal" or not words or "--" in line.plain:
        return []
    runs = _runs(campaign.secret_entries(), now)
    named = _named_by(runs, words)
    calls = [[word] for word in words] if isinstance(reading, Several) else [words]
    is_named = not COMMON_WORDS.issuperset(words)
    if not (reading and is_named and all(campaign.allows(["reveal", *each]) for each in calls)):
        return _offers(named or runs)
    left_out = [run for run in named if run[1:] and any(str(e["n"]) not in words for e in run)]
    only = Guess(reading, "reveal only what you named", "")
    return [*_offers(left_out), only] if left_out else []


def _runs(entries: Iterable[_Entry], now: Position) -> list[list[_Entry]]:
    """Groups the entries. One that changes what the last one did, such as a risk, goes with it."""
    # Moves of every kind change these, so they join nothing.
    lasting = {FACTS, *now.game.rosters}
    runs: list[list[_Entry]] = []
    for entry in entries:
        last = runs[-1][-1] if runs else None
        # The last throw of a risk is journaled as the risk, so the action's own kind is needed.
        is_roll = (
            entry.get("action_of", entry["move"]).removesuffix(" open") in now.prompter.ends_turns
        )
        goes_on = last and last["n"] == entry["n"] - 1 and _things(last) & _things(entry) - lasting
        if goes_on and not is_roll:
            runs[-1].append(entry)
        else:
            runs.append([entry])
    return runs


def _things(entry: _Entry) -> set[str]:
    return {change["at"][0] for change in entry.get("changes", ())}


def _offers(runs: Sequence[Sequence[_Entry]]) -> list[Guess]:
    """The latest come first."""
    return [_offer(run) for run in reversed(runs)][:_MOST_OFFERED]


def _named_by(runs: Sequence[Sequence[_Entry]], words: Sequence[str]) -> list[Sequence[_Entry]]:
    """The runs that have an entry of one of these numbers, or all of these words."""
    sought = set(stems(" ".join(words))) - COMMON_WORDS - {"secret", "about"}
    return [
        run
        for run in runs
        if any(str(entry["n"]) in words for entry in run)
        or (sought and sought <= set(stems(" ".join(map(_text, run)))))
    ]


def _text(entry: _Entry) -> str:
    return " ".join([summary_of(parts_of(entry)), *entry.get("story", ()), entry.get("say", "")])


def _offer(run: Sequence[_Entry]) -> Guess:
    # The last goes first, so that none warns that the next is still secret.
    steps = [
        Step("Reveal it", "reveal", [entry["n"]], {"quiet": bool(run[1:])})
        for entry in reversed(run)
    ]
    first, last = run[0]["n"], run[-1]["n"]
    which = f"entries {first} to {last}" if run[1:] else f"entry {first}"
    done = f"{which.capitalize()} are made known." if run[1:] else ""
    return Guess(
        Several(steps, done=done), f"reveal {which}: {_text(run[0]).strip().rstrip('.')}", ""
    )
