"""What is left of a roll that the rules refused, so that one wrong word costs no whole line."""

import re
from collections.abc import Iterator

from heiancli.core.names import is_typo
from heiancli.core.prompter import Maybe, Several
from heiancli.core.steps import UNDO, Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.changed_risk import with_another_aspect
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import CODE, JOINTS, Said, is_virtue

_ASKED_AGAIN = (("the dice", r"[tr]\d[\d,]*"), ("the wagers and the dice", r"[wtr]\d[\d,]*"))


def lesser_rolls(world: World, refused: Step) -> Iterator[Maybe]:
    """Those that leave out the least come first."""
    if refused.command == "claim":
        yield from filter(None, [with_another_aspect(world, refused)])
        yield from _before_the_dice(world, refused)
    if refused.command not in ("risk", "strike", "duel") or refused.asks:
        return
    words = list(map(str, refused.arguments))

    def without(left_out: set[int], more: str) -> Maybe:
        kept = [word for at, word in enumerate(words) if at not in left_out]
        return offer_to_roll(world, refused._replace(arguments=kept), more)

    for what, form in _ASKED_AGAIN:
        if amounts := {at for at, word in enumerate(words) if re.fullmatch(form, word)}:
            yield without(amounts, f", and give {what} again")
    said = Said(world, words, "contested" if refused.command == "risk" else "strike")
    claims, holdings = said.claims(), said.holdings()
    for at, word in enumerate(words):
        is_side = at == 0 or words[at - 1] in JOINTS
        if is_side or word in JOINTS or is_virtue(word) or CODE.fullmatch(word):
            continue
        if words.count("vs") == 1 and at > (vs := words.index("vs")):
            # In `aki strikes goro honor`, the last word was meant for her.
            moved = [*words[:vs], word, *words[vs:at], *words[at + 1 :]]
            yield offer_to_roll(world, refused._replace(arguments=moved))
        # `den` names a holding, and so is no slip for `deadly`.
        near = [] if meanings(word, holdings) else claims
        for right in dict.fromkeys(each.word for each in near):
            if any(is_typo(word.lower(), each) for each in (right, right[: max(3, len(word))])):
                mended = refused._replace(arguments=[*words[:at], right, *words[at + 1 :]])
                yield offer_to_roll(world, mended, f", taking '{word}' for {right}")
        yield without({at}, f", without '{word}'")


def _before_the_dice(world: World, claim: Step) -> Iterator[Maybe]:
    """No claim can follow a throw, but the Narrator may take that throw back."""
    thrown = [side for side in world.staged.sides if side.thrown] if world.staged else []
    if len(thrown) == 1:
        offer = f"take back the last move, so that {thrown[0].name} throws after that claim"
        yield Maybe(UNDO, offer, "`undo`, and the claim", Several([claim]))
