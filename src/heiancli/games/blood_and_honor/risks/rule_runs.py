"""Finds the parts of a sentence that are said to the rules. The rest is what is at stake.

In `Aki calms him with her Beauty, wagering 2`, that part runs from "with" to the end.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from heiancli.core.names import word_set
from heiancli.games.blood_and_honor.risks.mentions import KINDS_OF_CLAIM, Mention

# Story may go on after the rules' words with one of these: "rolls Wisdom to read it".
_GOES_ON = word_set(
    "to for as or so while but because when if on at in before after not about until whether over "
    "from during since into upon though without trying hoping"
)
_EMPTY = ("link", "idle", "mark", "vs")
_CLOSING = KINDS_OF_CLAIM | word_set("applies check test together each point contest unopposed")
_CLAIMING = word_set("using invoking invokes claiming claims adding adds plus tagging")
_MEANS = ("virtue", "claim", "amount", "code", "help")


def rule_runs(text: str, said: Sequence[Mention]) -> list[Sequence[Mention]]:
    return [said[start:end] for start, end in _spans(text, said)]


def _spans(text: str, said: Sequence[Mention]) -> Iterator[tuple[int, int]]:
    for is_story, group in groupby(range(len(said)), lambda at: _is_story(text, said, at)):
        if is_story:
            continue
        first, *_ = stretch = list(group)
        ends = (at + 1 for at in reversed(stretch) if _may_end(said, at))
        start, end = next((at for at in stretch if _may_start(text, said, at)), None), next(ends, 0)
        if start is not None and _tells(text, said[start:end], is_head=start == 0):
            yield start, end
        elif said[first].sort == "stranger":
            yield first, first + 1
        elif secretly := [at for at in stretch if _is_done_secretly(said, at)]:
            yield secretly[0], secretly[0] + 1


def _is_done_secretly(said: Sequence[Mention], at: int) -> bool:
    """`Aki secretly bribes him` is hidden. It can be revealed later, but a leak can't be undone."""
    return (
        at > 0 and said[at - 1].sort == "person" and said[at].word == "secret" and said[at].telling
    )


def _is_story(text: str, said: Sequence[Mention], at: int) -> bool:
    """A person is a part of the story too, unless the line says how they take part."""
    this, last = said[at], said[at - 1].sort if at else None
    if this.sort != "person":
        return this.sort == "story"
    if text[this.start : this.end].endswith("'s"):
        rest = [each.sort for each in said[at + 1 :]]
        return last not in ("vs", "roll") and not (rest[:1] == ["virtue"] and "vs" in rest)
    if last in ("vs", "blow", "help") or all(each.sort != "story" for each in said[:at]):
        return False
    after = (each.sort for each in said[at + 1 :] if each.sort not in ("link", "idle", "roll"))
    return next(after, None) not in _MEANS


def _may_start(text: str, said: Sequence[Mention], at: int) -> bool:
    this, after = said[at], [each.sort for each in said[at + 1 : at + 3]]
    if this.sort == "link":
        # In "Aki pleads with Goro", he is no helper.
        return after[:1] != ["person"] or after[1:] == ["help"]
    if this.sort == "amount":
        # In "to win 2 wagers", they are what is at stake.
        return bool(re.match("(?i)wager|bet|spend|roll|give|plus|s?he ", text[this.start :]))
    if this.sort == "virtue":
        return at == 0 or after[:1] == ["roll"] or (after[:1] == ["vs"] and said[at + 1].telling)
    return at == 0 or this.sort in ("mark", "roll", "vs", "blow", "code", "stranger")


def _may_end(said: Sequence[Mention], at: int) -> bool:
    this, rest = said[at], said[at + 1 :]
    if all(each.sort == "mark" for each in rest) or this.sort == "stranger":
        return True
    if this.sort in _EMPTY and this.word not in _CLOSING:
        return False
    if this.sort == "person" and at and said[at - 1].sort == "blow":
        return True
    if rest[0].word == "and" and rest[1:]:
        # "And slips by" is story, but "and fgo" is a claim with a typo. Several words before "vs"
        # name something that nobody has, and the risk is offered without it.
        is_unclaimed = "vs" in (each.sort for each in rest[3:6])
        return rest[1].sort == "person" or rest[1].word.endswith("s") or is_unclaimed
    if rest[0].word == ",":
        return len(rest) > 2
    return rest[0].sort == "mark" or rest[0].word.lower() in _GOES_ON


def _tells(text: str, run: Sequence[Mention], is_head: bool) -> bool:
    """Whether these words can hardly be story."""
    sorts = [each.sort for each in run]
    if is_head and "virtue" in sorts:
        return True
    words = [each for each in run if each.sort != "idle"]
    if any(link.word in _CLAIMING and each.sort == "claim" for link, each in pairwise(words)):
        return True
    # What follows the colon of a short form is its stake, as in `aki cou: to hold against Goro`.
    is_stake = bool(run) and ":" in text[: run[0].start]
    names_a_foe = ("vs", "person") in pairwise(sorts)
    telling = (each for each in run if each.telling and each.sort != "person")
    return any(telling) or (names_a_foe and not is_stake)
