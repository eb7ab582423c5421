"""More claims for a side of a staged risk, such as a defender's Honor. The pools are recounted."""

import re
from collections.abc import Iterator
from dataclasses import replace

from heiancli.chance.source import Source
from heiancli.core.errors import Forbidden, HeianError, WrongCall
from heiancli.core.move import Outcome, Table
from heiancli.core.names import plural, possessive
from heiancli.core.parameters import Input
from heiancli.core.parts import bookkeeping
from heiancli.core.results import R
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import Entrant, StagedRisk
from heiancli.games.blood_and_honor.risks.choices import Choices, Pool
from heiancli.games.blood_and_honor.risks.claim_words import SWITCHES, Claim
from heiancli.games.blood_and_honor.risks.claims import HONOR_DICE, virtue_of
from heiancli.games.blood_and_honor.risks.contest import CONTESTS, DUELS, FIGHTS
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.play import RolledMove
from heiancli.games.blood_and_honor.risks.resolving import resolved_sides, tags_exist
from heiancli.games.blood_and_honor.risks.results import Staged
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.spelling import read, spelled
from heiancli.games.blood_and_honor.risks.staged_steps import virtue_ask
from heiancli.games.blood_and_honor.risks.staging import (
    announce,
    count_pools,
    decide,
    find_entrant,
    is_locked,
    staged_of,
    terms_of,
)
from heiancli.games.blood_and_honor.risks.wagers import side_owner

# The claims that have steps of their own, or that aren't a player's to choose from a list.
_NOT_LISTED = ("virtue", "honor", "blessing", "auto", "weapon", "meditate")


def _side(entrant: Entrant) -> Choices:
    side = read(Choices(entrant.who), entrant.claims)
    if entrant.auto and (entrant.dice or entrant.lacks):
        return side._replace(auto=True, wagers=entrant.wagers if entrant.wagered else None)
    return side


def _chose_weakness(world: World, entrant: Entrant) -> bool:
    """The weakness gives no dice, so another Virtue may take its place."""
    ranks = world.samurai[entrant.who].virtues if entrant.who in world.samurai else {}
    return any(rank == "W" and f"virtue={key}" in entrant.claims for key, rank in ranks.items())


def _carried_over(before: StagedRisk, after: StagedRisk, index: int) -> StagedRisk:
    """Wagers are made on the pools as announced, so they are made again if a pool has changed.

    A wager that an opponent has seen stands. So does one that was made before the claimant's
    pool was known at all.
    """
    pairs = list(zip(before.sides, after.sides, strict=True))
    same = [
        (o.dice, o.most_wagers, o.counted) == (n.dice, n.most_wagers, n.counted) for o, n in pairs
    ]
    first_count = not before.sides[index].counted and before.kind not in DUELS
    sides = []
    for at, (old, new) in enumerate(pairs):
        if old.thrown and not same[at]:
            raise Forbidden("Dice are down, so the pools stand.", "too-late").public()
        if all(same) or (same[at] and first_count):
            new = replace(old, claims=new.claims, sees=new.sees, lacks=new.lacks)
        elif is_locked(before, old) and old.most_wagers:
            new = replace(new, wagered=True, wagers=min(old.wagers, new.most_wagers))
        sides.append(replace(new, sees=old.sees or new.sees))
    return replace(before, sides=tuple(sides), forced=after.forced, answered=True)


def resolve_claim(world: World, said: Choices) -> Choices:
    staged = staged_of(world)
    index = find_entrant(staged, said.who)
    # The others are there for their Tags and their names. A seat may not know them all.
    sides = [
        Choices(each.who if each.sheet in world.samurai else "0", called=each.name)
        for each in staged.sides
    ]
    own = staged.sides[index]
    # A holding's name is checked against the Virtue, which may have been claimed already.
    earlier = _side(own).virtue if said.words else ()
    virtue = (*earlier, *said.virtue)
    sides[index] = said._replace(who=own.who, called=said.called or own.name, virtue=virtue)
    side = resolved_sides(world, staged.kind, sides)[index]
    return side._replace(who=own.side, called=said.called, virtue=side.virtue[len(earlier) :])


def may_claim(world: World, said: Choices) -> list[str]:
    foes = [each.sheet for each in staged_of(world).sides if each.side != said.who]
    return side_owner(world, said) if tags_exist(world, said, foes) else []


def claim(
    move: RolledMove[R], world: World, said: Choices, table: Table
) -> Outcome[World, R | Staged]:
    before = staged_of(world)
    index = find_entrant(before, said.who)
    entrant = before.sides[index]
    if not said.stated() or {"wagers", "total", "rolled"} & set(said.stated()):
        raise WrongCall("Name what is claimed, such as honor. Wagers and dice come afterwards.")
    if entrant.counted and any(each.thrown for each in before.sides):
        raise Forbidden("Dice are down, so the pools stand.", "too-late").public()
    if "no-designs" in said.blessing and entrant.sees:
        raise Forbidden(f"{entrant.name} sees the other wagers already.", "blessing-used")
    if is_locked(before, entrant) and entrant.most_wagers and not entrant.auto:
        table.refuse(
            "wager-seen", f"{possessive(entrant.name)} wager has been seen, so that pool stands."
        )
    sides = [_side(each) for each in before.sides]
    if said.virtue and _chose_weakness(world, entrant):
        sides[index] = sides[index]._replace(virtue=())
    sides[index] = read(sides[index], spelled(said))
    world, recounted, pools = count_pools(
        move, replace(world, staged=None), sides, terms_of(before), table
    )
    staged = _carried_over(before, recounted, index)
    if not any(each.awaited for each in staged.sides):
        return decide(move, world, staged, table, shown=False)
    lead = f"{entrant.name} claims more. " if entrant.counted else ""
    outcome = announce(world, staged, pools, {"side": entrant.side}, lead)
    notes = []
    if said.honor and entrant.sheet and (clan := world.samurai[entrant.sheet].clan):
        cost = f"{entrant.name} takes {HONOR_DICE} dice for 1 of {world.clan_name(clan)}'s Honor"
        paid = f"{cost}, which is paid when the dice are thrown."
        notes.append(bookkeeping(paid, clan, known_to="private"))
    pairs = zip(before.sides, staged.sides, strict=True)
    if any(old.wagered and old.most_wagers and not new.wagered for old, new in pairs):
        notes.append(bookkeeping("The pools have changed, so the wagers are made again."))
    return outcome._replace(parts=[outcome.parts[0], *notes, *outcome.parts[1:]])


def could_claim(move: RolledMove[R], world: World, said: Choices) -> bool:
    try:
        claim(move, world, said, Table(Source(keep=False)))
    except HeianError:
        return False
    return True


def _pool_with(move: RolledMove[R], world: World, own: Entrant, *words: str) -> Pool | None:
    """A side's pool as it would be with these claims too. None if the rules refuse them."""
    staged = staged_of(world)
    trial = Table(Source(keep=False), force=True)
    try:
        sides = [read(_side(each), words if each is own else ()) for each in staged.sides]
        pools = count_pools(move, replace(world, staged=None), sides, terms_of(staged), trial)[2]
    except HeianError:
        return None
    return pools[staged.sides.index(own)]


def _gain(before: Pool, after: Pool) -> str:
    dice, wagers = after.dice - before.dice, after.free_wagers - before.free_wagers
    gains = [dice and plural(dice, "die", "dice"), wagers and plural(wagers, "free wager")]
    return " and ".join(f"+{gain}" for gain in gains if gain) or "No dice now"


def _label(each: Claim) -> str:
    field = each.field.replace("_", " ").capitalize()
    name = each.value if each.field == "reputation" else each.name or each.value
    if each.field == "gear" and each.value == each.word:
        # Standard equipment is known only by its id, such as ancient-sword.
        name = each.word.replace("-", " ")
    label = f"{field}: {name}" if each.value else _SWITCH_LABELS[each.field]
    return label + _COSTS.get(each.field, "")


# A side has one of each of these at most.
_ONLY_ONE = {"aspect": "Aspect", "prediction": "prediction", "weak_point": "weak point"}
_COSTS = {
    "prediction": " (this uses it up)",
    "tag_injuries": " (their clan gains Honor)",
}
# The first phrase of each option's help. The rest gives the dice, which are counted here.
_SWITCH_LABELS = {
    field: re.split("[:.]", next(m.about for m in hint.__metadata__ if isinstance(m, Input)))[0]
    for field, hint in Choices.__annotations__.items()
    if field in SWITCHES
}


def _is_to_wager(own: Entrant) -> bool:
    return own.counted and not own.wagered


def _more_dice(move: RolledMove[R], world: World, own: Entrant) -> Iterator[Step]:
    staged = staged_of(world)
    others = (each.who for each in staged.sides if each is not own)
    foes = [id for id in others if id in world.samurai and staged.kind in CONTESTS]
    made = read(Choices(own.who), own.claims)
    closed = [field for field in _ONLY_ONE if getattr(made, field)]
    # Injuries are tagged only in a physical risk.
    if virtue_of(staged.kind, made) not in ("prowess", "strength"):
        closed.append("tag_injuries")
    claims, choices = claims_of(world, own.who, staged.kind, foes), []
    now = _pool_with(move, world, own)
    for each in claims:
        word = f"{each.field.replace('_', '-')}={each.value}" if each.value else each.word
        if not each.open or each.field in (*_NOT_LISTED, *closed) or word in own.claims:
            continue
        if now and (then := _pool_with(move, world, own, word)):
            # Only bare words can be joined by commas, so FIELD=VALUE is kept for namesakes.
            value = each.word if meanings(each.word, claims) == [each] else word
            label = f"{_gain(now, then)}. {_label(each)}"
            choices.append(Choice(value, label, one_of=_ONLY_ONE.get(each.field, "")))
    if choices:
        question = f"What else helps {own.name}?"
        yield Step(
            f"{own.name} claims more dice",
            "claim",
            arguments=[own.side],
            who=own.sheet,
            asks=[Ask("claim", question, kind="choice", choices=choices, picks=0)],
            group="Claim more dice",
            prepares=_is_to_wager(own),
        )


def claim_steps(move: RolledMove[R], world: World) -> Iterator[Step]:
    """Each side's Honor and further claims, until a die is thrown."""
    staged = staged_of(world)
    if any(each.thrown for each in staged.sides):
        return
    awaited = next((each for each in staged.sides if not each.wagered), None)
    for own in staged.sides:
        if own.who not in world.known_samurai or (own.auto and own.dice) or is_locked(staged, own):
            continue
        if _chose_weakness(world, own) and staged.kind not in (*FIGHTS, "survey"):
            question = f"A weakness gives no dice. Which Virtue does {own.name} roll instead?"
            asks = [virtue_ask(world, own.who, question)]
            label = f"{own.name} chooses another Virtue"
            yield Step(label, "claim", arguments=[own.side], who=own.sheet, asks=asks)
        if "honor" not in own.claims and could_claim(move, world, Choices(own.side, honor=1)):
            yield Step(
                f"{own.name} spends 1 Honor of the clan's for {HONOR_DICE} dice",
                "claim",
                arguments=[own.side, "honor"],
                who=own.sheet,
                # In a fight the tool opens the roll, so this is the one chance to ask for it.
                due=own is awaited and staged.kind in FIGHTS,
                key="h" if own is awaited else "",
                deliberate=True,
                group="" if own is awaited else "Claim more dice",
                prepares=_is_to_wager(own),
            )
        yield from _more_dice(move, world, own)
