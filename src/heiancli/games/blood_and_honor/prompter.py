"""Blood & Honor's short forms at the prompt."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import tee
from typing import Any

from heiancli.core.names import both
from heiancli.core.prompter import Maybe, Prompter, ShortForm, TypedLine
from heiancli.core.report import Report
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.creation.short_forms import set_up_line
from heiancli.games.blood_and_honor.doubtful_lines.clauses import (
    move_in_a_clause,
    with_a_second_move,
)
from heiancli.games.blood_and_honor.doubtful_lines.corrected_move import corrected_move
from heiancli.games.blood_and_honor.doubtful_lines.kept_words import (
    with_capitals,
    with_its_reason,
    with_the_rest_as_a_note,
    without_rule_talk,
)
from heiancli.games.blood_and_honor.doubtful_lines.lesser_rolls import lesser_rolls
from heiancli.games.blood_and_honor.doubtful_lines.possible_moves import possible_moves
from heiancli.games.blood_and_honor.doubtful_lines.unread_moves import unread_move
from heiancli.games.blood_and_honor.evenings.ability_line import (
    ability_line,
    named_ability,
    survey_line,
)
from heiancli.games.blood_and_honor.evenings.listed_orders import (
    an_order_each,
    with_the_others_named,
)
from heiancli.games.blood_and_honor.evenings.narrated_move import narrated_move
from heiancli.games.blood_and_honor.evenings.short_forms import (
    aside,
    attendance_line,
    beginning_line,
    ending_line,
    labelled_line,
    looking_line,
    season_line,
)
from heiancli.games.blood_and_honor.honor.short_forms import honor_line
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks import open_view
from heiancli.games.blood_and_honor.risks.changed_risk import changed_risk
from heiancli.games.blood_and_honor.risks.claim_line import claim_line
from heiancli.games.blood_and_honor.risks.corrected_roll import corrected_roll
from heiancli.games.blood_and_honor.risks.likely_claims import likely_claim
from heiancli.games.blood_and_honor.risks.met_before import (
    against_them_too,
    with_known_dice,
    with_the_last_weapon,
    without_asking_again,
)
from heiancli.games.blood_and_honor.risks.misplaced_claims import for_either_side, with_a_named_tag
from heiancli.games.blood_and_honor.risks.replacing_risk import wagers_lost, with_the_waiting_stake
from heiancli.games.blood_and_honor.risks.reroll_line import reroll_line
from heiancli.games.blood_and_honor.risks.retold_words import recredited_fact, retold_words
from heiancli.games.blood_and_honor.risks.shared_words import (
    with_both_meanings,
    with_the_dice_of_a_claim,
)
from heiancli.games.blood_and_honor.risks.shorthand import reads_as_sentence
from heiancli.games.blood_and_honor.risks.spending_line import spending_line
from heiancli.games.blood_and_honor.risks.spoken_risk import any_risk
from heiancli.games.blood_and_honor.risks.story_after_roll import (
    as_the_outcome_too,
    credited_fact,
    late_fact,
    moved_on,
    outcome_due,
    wagers_waiting,
)
from heiancli.games.blood_and_honor.risks.terms_in_a_stake import (
    with_a_named_weapon,
    with_terms_from_the_stake,
)
from heiancli.games.blood_and_honor.risks.wager_line import wager_line
from heiancli.games.blood_and_honor.seasons.building_line import building_line
from heiancli.games.blood_and_honor.sheets.belongings_lines import gift_line, sword_line
from heiancli.games.blood_and_honor.sheets.short_forms import (
    clan_line,
    condition_line,
    correction_line,
    likely_tag,
    untag_line,
    virtues_line,
)
from heiancli.games.blood_and_honor.sheets.signed_amounts import amount_line
from heiancli.games.blood_and_honor.violence.fight_line import fight_line
from heiancli.games.blood_and_honor.violence.flight_line import flight_line
from heiancli.games.blood_and_honor.violence.injury_line import injury_line
from heiancli.games.blood_and_honor.violence.shielded_line import (
    shielded_early,
    shielded_late,
    shielded_line,
    undefended_line,
)
from heiancli.games.blood_and_honor.violence.spoken_blows import spoken_blow
from heiancli.games.blood_and_honor.violence.strangers_blow import strangers_blow
from heiancli.games.blood_and_honor.violence.told_blow import told_blow
from heiancli.games.blood_and_honor.violence.turn_line import told_strike, turn_line

# Each reads one kind of line, and gives None for any other. The first to answer is taken.
_FORMS: Sequence[Callable[[World, TypedLine], ShortForm | None]] = (
    shielded_late,
    named_ability,
    amount_line,
    set_up_line,
    beginning_line,
    ending_line,
    labelled_line,
    undefended_line,
    spending_line,
    reroll_line,
    credited_fact,
    wager_line,
    shielded_early,
    changed_risk,
    sword_line,
    claim_line,
    fight_line,
    turn_line,
    looking_line,
    attendance_line,
    correction_line,
    virtues_line,
    clan_line,
    condition_line,
    untag_line,
    season_line,
    flight_line,
    shielded_line,
    injury_line,
    spoken_blow,
    told_strike,
    strangers_blow,
    honor_line,
    survey_line,
    any_risk,
    ability_line,
    building_line,
    gift_line,
    move_in_a_clause,
    likely_claim,
    likely_tag,
    unread_move,
    moved_on,
    told_blow,
    late_fact,
    aside,
)
# Each takes the form that was read, and adds what the line's other words call for.
_SECOND_LOOKS: Sequence[Callable[[World, TypedLine, ShortForm | None], ShortForm | None]] = (
    with_terms_from_the_stake,
    with_a_named_weapon,
    with_both_meanings,
    with_the_dice_of_a_claim,
    for_either_side,
    against_them_too,
    without_asking_again,
    with_a_named_tag,
    with_the_last_weapon,
    with_the_waiting_stake,
    with_a_second_move,
    without_rule_talk,
    with_its_reason,
    with_the_rest_as_a_note,
    with_capitals,
)
# A move that is only guessed from a line's words needs just these.
_FOR_A_GUESS = (
    without_asking_again,
    with_the_last_weapon,
    without_rule_talk,
    with_the_rest_as_a_note,
    with_capitals,
)
_ROLLS = ("risk", "strike", "duel", "mass-murder", "mass-murder roll", "mass-murder strike")
_SAY = Step("Kept as story", "say", asks=[Ask("text", "What happens?")])


def _first_form(world: World, line: TypedLine) -> ShortForm | None:
    return next(filter(None, (read(world, line) for read in _FORMS)), None)


class ClanPrompter(Prompter[World]):
    phrases = (
        ("hay bea fog vs goro cun", "a risk: who, what they claim, and vs or with whom"),
        ("7 w3 t19 vs guard 6", "dice for a sheet; w is the wagers, and t the total"),
        ("hay bea secret: to flee", "an option without its dashes, and what is at stake"),
        ("goro strikes hay", "a strike; likewise duels"),
        ("k; n; injure hay 2", "the loser is hit; nobody is; an Injury of rank 2"),
        ("honor +1 hay", "changes Honor; likewise glory"),
        ("The tide turns.", "a sentence is story, or the outcome if one is due"),
        ("fact The gate is open", "spends a wager; likewise glory, pass and done"),
        ("scene At the ferry", "a new scene; likewise night and adventure"),
        ("goro, hay fight 2 bandits of 3 dice", "a fight among many"),
        ("show hay; note: ...; secret: ...", "a sheet; a private note; secret story"),
        ("npc Rokuro pro4 cun2: owes the abbot", "a new person, and your private note"),
        ("samurai Aki karo wis cun bea cou pro", "a player's samurai; Virtues best first"),
        ("clan Mori kind wis dojo; rival Oda", "the players' clan, or one of yours"),
    )

    corrections = ("wager", "sheet set")
    brief_moves = ("spend glory", "spend pass", "claim", "reroll", "wager")
    waits = ("spend fact", "spend glory", "spend done")
    within_a_roll = ("claim", "wager", "throw")
    asks_before_rolling = ("risk", "strike", "duel")
    ends_turns = (*_ROLLS, "abandon", "night scene", "night")

    def short_form(self, state: World, line: TypedLine) -> ShortForm | None:
        line = with_known_dice(state, with_the_others_named(state, line))
        read = partial(_first_form, state)
        if whole := an_order_each(line, read) or narrated_move(line, read):
            return whole
        found = _first_form(state, line)
        for check in _SECOND_LOOKS:
            found = check(state, line, found)
        return as_the_outcome_too(found, line) if isinstance(found, Maybe) else found

    def possible_moves(self, state: World, line: TypedLine) -> Iterable[Maybe]:
        for each in possible_moves(state, line):
            found: ShortForm | None = each
            for check in _FOR_A_GUESS:
                found = check(state, line, found)
            if isinstance(found, Maybe):
                yield as_the_outcome_too(found, line)

    def lesser_moves(self, state: World, refused: Step) -> Iterable[Maybe]:
        return lesser_rolls(state, refused)

    def corrected(
        self, state: World, line: TypedLine, latest_first: Iterable[Mapping[str, Any]]
    ) -> Maybe | None:
        readers = (recredited_fact, retold_words, corrected_move, corrected_roll)
        copies = zip(readers, tee(latest_first, len(readers)), strict=True)
        return next(filter(None, (read(state, line, entries) for read, entries in copies)), None)

    def discards(self, state: World, command: str) -> Step | None:
        ends_a_strike = command == "mass-murder end" and state.mass_murder
        if state.staged is None or not (command in _ROLLS or ends_a_strike):
            return None
        if state.staged.move == "mass-murder":
            return Step("the fight's first list", "abandon")
        return Step(
            f"the undecided risk of {both(each.name for each in state.staged.sides)}", "abandon"
        )

    def answers_lost(self, before: World, after: World) -> Sequence[Step]:
        return wagers_lost(before, after)

    def sealed_by(self, state: World, seat: str) -> Report:
        return open_view.sealed_wagers(state, seat)

    def at_a_glance(self, state: World) -> Report:
        return open_view.at_a_glance(state)

    def narration(self, state: World) -> Step:
        return outcome_due(state) or _SAY._replace(label=_SAY.label + wagers_waiting(state))

    def is_narration(self, line: TypedLine) -> bool:
        return reads_as_sentence(line)


PROMPTER = ClanPrompter()
