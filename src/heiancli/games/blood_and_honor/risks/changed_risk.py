"""A change to the risk that is waiting: `Nao helps`, `against Goro`, or `make it Wisdom`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from heiancli.core.names import possessive, slug
from heiancli.core.prompter import (
    MOST_UNDONE_UNASKED,
    OOPS,
    Maybe,
    Remark,
    Several,
    TypedLine,
    with_options,
)
from heiancli.core.steps import UNDO, Step, Value
from heiancli.games.blood_and_honor.characters.players import named_in, played
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import Entrant, StagedRisk
from heiancli.games.blood_and_honor.risks.contest import CONTESTS, FIGHTS, SURPRISE_DICE
from heiancli.games.blood_and_honor.risks.holding_words import holding_claims
from heiancli.games.blood_and_honor.risks.offers import claims_of
from heiancli.games.blood_and_honor.risks.risk_in_words import as_an_offer, offer_to_roll
from heiancli.games.blood_and_honor.risks.several_rollers import HELP_DICE, a_roll_each
from heiancli.games.blood_and_honor.risks.short_form import meanings
from heiancli.games.blood_and_honor.risks.shorthand import is_terse, people_called
from heiancli.games.blood_and_honor.risks.spoken_risk import any_risk
from heiancli.games.blood_and_honor.risks.staged_steps import ABANDON, is_sealed
from heiancli.games.blood_and_honor.risks.staging import entrant_called, people_in, terms_of
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE, NOT_PROWESS

_TURN = "mass-murder strike"
_LEAD = re.compile(
    rf"(?i)(?:{OOPS}(?:, | (?=wait|it)))*"
    r"(?:actually |wait )?"
)
_ASSISTS = re.compile(
    r"\b(?:backs \w+ up|assists|lends a hand|pitches in|joins in"
    r"|(?:wants to|tries to|will|can) help)\b"
)
_NO_ROLL = re.compile(
    r"(?i)\b(?:no (?:roll|risk)(?: (?:is )?needed|$)|no need to roll|just succeeds|forget the roll)"
)
_SITS_OUT = re.compile(
    r"(?:not|skip) (\w+)|(\w+) (?:skips(?: it| this(?: one)?)?|doesn't roll|isn't (?:there|here))"
)
_HIDES = re.compile(
    r"(?i)(?:(?:make|keep) (?:it|this|that)(?: one| roll| risk)?"
    r"|(?:it|this|that)(?: one| roll| risk)?(?:'s| is| should be)|roll it|do it)"
    r" (?:in |a )?(?:secret(?:ly)?|hidden)(?: roll| risk)?|secret"
)
_SHOWS = re.compile(
    r"(?i)(?:\bnot|n't)(?: be| a)? (?:secret|hidden)|\b(?:it|this|that)(?:'s| is| can be)? public\b"
)
_NEW_STAKE = re.compile(
    r"(?i)(?:change the stake to|(?:the |at )?stake(?: is| should be)?(?=:)|the stake (?:is"
    r"|should be)):? (?=\S)"
)
_NO_SURPRISE = re.compile(
    r"(?i)(?:\b(?:no|not|without|remove)|n't)[ -](?:an? |the )?surprised?\b"
    r"|\b(?:is|was) ready\b|\b(?:sees|saw) it coming"
)
_DUEL_TERMS = re.compile(
    r"(?i)(?:\S+ ){0,4}(?:to the death|(?P<friendly>friendly(?: duel)?|bokken))"
)
_AIMS = re.compile(
    r"\b(?:aims|wants|means|is trying|tries) (?:only )?to (?:wound|injure|disarm|kill)\b"
)
_DROPS = re.compile(
    r"(?P<who>\w+ (?:\d )?)?"
    r"(?P<verb>not|no|drops?|without|remove|(?:does not|doesn't|won't) (?:spend|use)) "
    r"(?:the |his |her )?(?P<claim>[\w -]+?)(?: for \w+)?(?: this time| here| now)?"
)
_SEPARATELY = re.compile(r"\b(?:separately|individually|not together|each roll|a roll each)\b")
_NOT_PROWESS = re.compile(rf"(?i)\b(?:uses?|make it|switch(?:es)? to) (?:{NOT_PROWESS})\b")
_HELPS = re.compile(r"\S+(?: \S+)? (?:helps|is helping)\b(?!.* dice)")
_OTHER_VIRTUE = re.compile(
    r"(?i)(?:\S+ ){0,2}(?:(?:resists|defends|opposes) with|uses?|rolls?|switch(?:es)? to|^with"
    r"|it's|(?:it|this) is|should be|make (?:it|that|his|hers)) "
    rf"(?:his |her )?({ANY_VIRTUE})(?: instead|,? not \w+)?(?: to [^:\d]+)?"
)
_OTHER_ROLLER = re.compile(
    r"(?i)\b(?:\w+s(?: \w+){0,3}|it's \w+) instead\b"
    r"|\b(?:should be|it's) \w+(?: rolling| who rolls|'s roll)"
)
_FOES_DICE = re.compile(
    r"(?i)(?:(?:the |an? )?(\w+(?: \w+)?) (?:resists|opposes)|there(?:'s| is) an? (\w+)"
    r"|it(?:'s| is) (?:opposed|contested|a contest), the (\w+) )\D*(\d+) dice"
)
_JOINS = re.compile(
    r"(?i)(?:(?:it's|it is|this is|make it)(?: a contest| contested)?,? )?"
    r"(?P<rest>(?P<against>vs|versus|against) .+|\S+(?: \S+)? helps\b(?!.* dice).*)"
    r"|(?P<foe>\S+(?: \S+)?) (?:resists|opposes)(?: her| him)?(?P<means> .+)?"
)


class _Change(NamedTuple):
    world: World
    staged: StagedRisk
    line: TypedLine
    # The line without its "no, wait".
    text: str

    @property
    def is_plain_risk(self) -> bool:
        return self.staged.move == "risk" and not self.staged.purpose

    def offer(self, words: Sequence[str], more: str = "", **changed: Value) -> Maybe:
        """The same move with these sides. It keeps whatever is not `changed`."""
        staged = self.staged
        options: dict[str, Value] = {
            "open": True,
            "stake": staged.stake or None,
            "secret": staged.secret,
        }
        terms = terms_of(staged)
        if staged.kind == "strike":
            options["no_surprise"] = not terms.surprise
        elif staged.move == "duel":
            options |= {"friendly": terms.friendly, "title": terms.title or None}
        elif staged.move == _TURN:
            # The words hold every claim that stays, so the fight must not add the others again.
            options |= {"forget": True, "remember": True, "ask": True}
        options |= changed
        return offer_to_roll(self.world, Step("Take a risk", staged.move, words, options), more)

    def with_one_side(self, old: Entrant, new: Entrant, more: str = "") -> Maybe:
        sides = tuple(new if side is old else side for side in self.staged.sides)
        return self.offer(_words_of(replace(self.staged, sides=sides)), more)


def changed_risk(world: World, line: TypedLine) -> Maybe | Several | Remark | None:
    """Offers the whole risk with that change, in place of the waiting one."""
    if world.staged is None:
        return None
    if lead := _LEAD.match(line.plain):
        line = line.spliced(*lead.span())
    if helper := re.fullmatch(r"with (\w+)((?: \w+)*)", line.plain):
        means = f" with{helper[2]}" * bool(helper[2])
        is_named = named_in(world, helper[1])
        line = line.spliced(*helper.span(), f"{helper[1]} helps{means}") if is_named else line
    change = _Change(world, world.staged, line, _ASSISTS.sub("helps", line.plain.rstrip(".")))
    return next(filter(None, (read(change) for read in _CHANGES)), None)


def _words_of(staged: StagedRisk, wagers: bool = False) -> list[str]:
    """The short form that would open this risk again."""
    joint = "with" if staged.kind == "cooperative" else "vs"
    # An offer shows its words, so a sealed wager must be given again.
    wagers = wagers and not is_sealed(staged.kind)
    words = []
    for side in staged.sides:
        if staged.kind == "melee" and not side.sheet:
            # The fight knows its fighters' dice, and finds them by name.
            own = (each for each in side.claims if not each.startswith("called="))
            side = replace(side, who=side.side, claims=tuple(own))
        words += [joint, side.who, *(claim.removeprefix("virtue=") for claim in side.claims)]
        words += [f"w{side.wagers}"] if wagers and side.wagered else []
    return words[1:]


def with_another_aspect(world: World, claim: Step) -> Maybe | None:
    """A side has one Aspect in a risk, so a refused claim may be meant in place of the old one."""
    who, *words = map(str, claim.arguments or [""])
    staged = world.staged
    side = entrant_called(staged, who) if staged and not staged.purpose else None
    old = [each for each in side.claims if each.startswith("aspect=")] if side else []
    if not (staged and side and old and side.sheet and words):
        return None
    own = claims_of(world, side.sheet, staged.kind, [])
    if not any(each.field == "aspect" for word in words for each in meanings(word, own)):
        return None
    new = replace(side, claims=(*(each for each in side.claims if each not in old), *words))
    sides = tuple(new if each is side else each for each in staged.sides)
    if staged.move not in ("risk", "strike", _TURN):
        return None
    change = _Change(world, staged, TypedLine("", ""), "")
    return change.offer(
        _words_of(replace(staged, sides=sides)), ", with that Aspect for the old one"
    )


def _no_roll(change: _Change) -> Maybe | None:
    offer = Maybe(ABANDON, "drop the risk, and roll nothing", "`abandon`")
    return offer if _NO_ROLL.search(change.text) else None


def _sits_it_out(change: _Change) -> Several | None:
    """`not aki` at her own wager, as when each samurai rolls in turn and she is elsewhere."""
    found = _SITS_OUT.fullmatch(change.text) if change.staged.kind == "simple" else None
    if not found:
        return None
    name = found[1] or found[2]
    named = people_called(change.world, name)
    is_the_roller = name in ("he", "she", "him", "her") or (
        named and named == people_in(change.staged)
    )
    return Several([ABANDON]) if is_the_roller else None


def _secrecy_or_stake(change: _Change) -> Maybe | None:
    if not change.is_plain_risk:
        return None
    words, is_secret = _words_of(change.staged, wagers=True), change.staged.secret
    if _SHOWS.search(change.text) if is_secret else _HIDES.fullmatch(change.text):
        return change.offer(words, " in the open" * is_secret, secret=not is_secret)
    if found := _NEW_STAKE.match(change.line.plain):
        stake = change.line.typed[found.end() :]
        return change.offer(words, f", with the stake '{stake}'", stake=stake)
    return None


def _terms_of_a_fight(change: _Change) -> Maybe | Remark | None:
    staged, text = change.staged, change.text
    if staged.move == "strike" and _NO_SURPRISE.search(text):
        return change.offer(_words_of(staged), no_surprise=True)
    if staged.move == _TURN and re.fullmatch(r"(?i)(?:\S+ ){0,3}surprise", text):
        if _NO_SURPRISE.search(text):
            return Remark("A fight among many has no dice for surprise.")
        striker = staged.sides[0]
        step = Step("Claim", "claim", [striker.side, f"+{SURPRISE_DICE}"])
        offer = f"give {striker.name} {SURPRISE_DICE} dice of yours"
        offer += ", since a fight among many has none for surprise"
        return Maybe(step, offer, f"`{striker.side} +{SURPRISE_DICE}`")
    if staged.move == "duel" and (found := _DUEL_TERMS.fullmatch(text)):
        is_friendly = bool(found["friendly"])
        return change.offer(_words_of(staged), friendly=is_friendly, to_the_death=not is_friendly)
    if staged.kind in FIGHTS and _AIMS.search(text):
        return Remark("Roll first. The winner then says whether the blow kills or only injures.")
    if staged.kind in FIGHTS and _NOT_PROWESS.search(text):
        return Remark("Every blow is rolled with Prowess. For another Virtue, take a risk.")
    return None


def _dice_for_help(change: _Change) -> Maybe | None:
    """The help is for whoever else is named, or for a player's side."""
    world, staged, line, text = change
    rolls_alone = staged.kind in (*CONTESTS, "survey")
    named = named_in(world, text) if rolls_alone and _HELPS.match(text) else []
    if not named or named[0] in people_in(staged):
        return None
    sides = sorted(staged.sides, key=lambda e: (e.sheet not in named, e.sheet not in played(world)))
    # In the story it would stand before the roll that it helps, so a short line is only a note.
    told = {"note" if line.is_order or is_terse(line) else "say": line.typed}
    step = Step("Claim", "claim", [sides[0].side, f"+{HELP_DICE}"], told)
    offer = f"give {sides[0].name} {HELP_DICE} dice for the help, since this is rolled alone"
    return Maybe(step, offer, f"`{sides[0].side} +{HELP_DICE}`")


def _without_a_claim(change: _Change) -> Maybe | Several | None:
    """`not iron wall`, or `drop the honor`."""
    world, staged, _, text = change
    found = _DROPS.fullmatch(text)
    if not found or staged.purpose or staged.move not in ("risk", "strike", "duel", _TURN):
        return None
    # A pool shows the claim `sword` as "good katana".
    word = re.sub(r".*\bkatana$", "sword", slug(found["claim"]))
    whose, offers = entrant_called(staged, (found["who"] or "").strip()), []
    for side in [whose] if whose else staged.sides:
        named = meanings(word, claims_of(world, side.sheet, staged.kind, []))
        named = named or meanings(word, holding_claims(world, side.sheet))
        words = {f"{c.field.replace('_', '-')}={c.value}" if c.value else c.word for c in named}
        kept = tuple(each for each in side.claims if each not in words)
        if kept != side.claims and not any(c.field == "virtue" for c in named):
            more = f", without {possessive(side.name)} {found['claim']}"
            offers.append(change.with_one_side(side, replace(side, claims=kept), more))
    # The short form itself needs no offer, as long as no wager or throw would be lost.
    is_early = not any(side.wagers or side.thrown for side in staged.sides)
    if len(offers) == 1 and is_early and found["verb"] == "not":
        return Several([with_options(_taking_back(change.line), quiet=True), offers[0].step])
    return offers[0]._replace(others=offers[1:]) if offers else None


def _taking_back(line: TypedLine) -> Step:
    """A risk that has only just been opened is undone, so that the log shows no abandoned one."""
    for count, entry in enumerate(islice(line.latest_first(), MOST_UNDONE_UNASKED), 1):
        if entry.get("say") or entry.get("note") or line.seat:
            break
        if entry["move"] == "risk open":
            return UNDO._replace(arguments=[count])
        if entry["move"] not in ("claim", "wager"):
            break
    return ABANDON


def _a_roll_each(change: _Change) -> Maybe | None:
    if change.staged.kind != "cooperative" or not _SEPARATELY.search(change.text):
        return None
    each = a_roll_each(change.world, change.offer(_words_of(change.staged)).step)
    return each and each._replace(others=())


def _another_virtue(change: _Change) -> Maybe | None:
    """`Goro resists with Cunning` changes one side's Virtue. With no name, it is the one asked."""
    world, staged, line, text = change
    if not (change.is_plain_risk and (found := _OTHER_VIRTUE.fullmatch(text))):
        return None
    asked = line.question.step.arguments[:1] if line.question else ()
    ids = named_in(world, text)
    meant = [
        side
        for side in staged.sides
        if side.sheet in ids or (not ids and (side.side in asked or not staged.sides[1:]))
    ]
    virtue = f"virtue={found[1].lower()}"
    if len(meant) != 1 or ids[1:] or meant[0].unclaimed:
        return None
    # "Let him use Courage" may be about any side, and most likely one that has no dice.
    sides = meant if ids else sorted(staged.sides, key=lambda e: (bool(e.dice), e not in meant))
    offers = [
        change.with_one_side(side, replace(side, claims=(virtue, *_but_the_virtue(side))))
        for side in sides
        if virtue not in side.claims and (side.sheet or side in meant)
    ]
    return offers[0]._replace(others=offers[1:]) if offers else None


def _but_the_virtue(side: Entrant) -> list[str]:
    return [each for each in side.claims if "virtue=" not in each]


def _another_roller(change: _Change) -> Maybe | None:
    """`Nao does it instead` keeps only the Virtue, since the other claims were someone else's."""
    world, staged, _, text = change
    new = [id for id in named_in(world, text) if id not in people_in(staged)]
    may_change = staged.move in ("risk", "strike", "duel") and not staged.purpose
    if not (may_change and len(new) == 1 and _OTHER_ROLLER.search(text)):
        return None
    old = named_in(world, text.partition("instead of ")[2])
    first = next((side for side in staged.sides if side.sheet in old), staged.sides[0])
    virtue = tuple(each for each in first.claims if "virtue=" in each)
    return change.with_one_side(first, replace(first, who=new[0], claims=virtue))


def _another_side(change: _Change) -> Maybe | None:
    """A helper or an opponent joins. In a contest, only the opponent can be changed."""
    world, staged, _, text = change
    if found := _FOES_DICE.search(text):
        text = f"vs {found[1] or found[2] or found[3]} {found[4]}"
    found = _JOINS.fullmatch(text) if change.is_plain_risk else None
    if not found or (" helps" in text and not named_in(world, text)):
        return None
    if staged.kind == "contested":
        if not found["against"]:
            return None
        staged = replace(staged, sides=staged.sides[:1])
    rest = found["rest"] or f"vs {found['foe']}{found['means'] or ''}"
    said = f"{' '.join(_words_of(staged))}, {re.sub(r' (?:her|him|them|out)$', '', rest)}"
    risk = any_risk(world, TypedLine(said, said))
    if not isinstance(risk, Step | Maybe):
        return None
    return as_an_offer(world, with_options(risk, stake=staged.stake or None, secret=staged.secret))


_CHANGES: Sequence[Callable[[_Change], Maybe | Several | Remark | None]] = (
    _no_roll,
    _sits_it_out,
    _secrecy_or_stake,
    _terms_of_a_fight,
    _dice_for_help,
    _a_roll_each,
    _without_a_claim,
    _another_virtue,
    _another_roller,
    _another_side,
)
