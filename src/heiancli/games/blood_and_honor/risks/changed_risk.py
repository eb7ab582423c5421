"""A change to the risk that is waiting: `Nao helps`, `against Goro`, or `make it Wisdom`."""

import re
from dataclasses import replace
from itertools import pairwise

from heiancli.core.prompter import Maybe, Remark, ShortForm, TypedLine, step_in, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES
from heiancli.games.blood_and_honor.characters.players import named_in, played
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import Entrant, StagedRisk
from heiancli.games.blood_and_honor.risks.contest import CONTESTS, FIGHTS
from heiancli.games.blood_and_honor.risks.risk_in_words import as_an_offer, offer_to_roll
from heiancli.games.blood_and_honor.risks.several_rollers import HELP_DICE
from heiancli.games.blood_and_honor.risks.shorthand import people_called
from heiancli.games.blood_and_honor.risks.spoken_risk import any_risk
from heiancli.games.blood_and_honor.risks.staged_steps import ABANDON, is_sealed
from heiancli.games.blood_and_honor.risks.staging import people_in

_JOINS = re.compile(
    r"(?:(?:no|sorry|actually|wait),? )*(?:(?:it's|it is|this is|make it)(?: a contest"
    r"| contested)?,? )?"
    r"(?P<rest>(?:vs|versus|against) .+|\S+(?: \S+)? helps\b(?!.* dice).*)"
    r"|(?P<foe>\S+(?: \S+)?) (?:resists|opposes)(?: her| him)?(?P<means> .+)?",
    re.IGNORECASE,
)
_ASSISTS = re.compile(
    r"\b(?:backs \w+ up|assists|lends a hand|pitches in|joins in"
    r"|(?:wants to|tries to|will|can) help)\b"
)
_NO_ROLL = re.compile(
    r"(?i)\b(?:no (?:roll|risk)(?: (?:is )?needed|$)|no need to roll|just succeeds|forget the roll)"
)
_HAS_DICE = re.compile(
    r"(?i)(?:(?:the |an? )?(\w+(?: \w+)?) (?:resists|opposes)|there(?:'s| is) an? (\w+))\D*"
    r"(\d+) dice"
)
_HIDES = re.compile(
    r"(?i)(?:(?:actually|no|wait|oh),? )*(?:(?:make|keep) (?:it|this|that)(?: one| roll| risk)?"
    r"|(?:it|this|that)(?: one| roll| risk)?(?:'s| is| should be)|roll it|do it)"
    r" (?:in |a )?(?:secret(?:ly)?|hidden)(?: roll| risk)?"
)
_DUEL_TERMS = re.compile(
    r"(?i)(?:\S+ ){0,4}(?:to the death|(?P<friendly>friendly(?: duel)?|bokken))"
)
_SHOWS = re.compile(
    r"(?i)(?:\bnot|n't)(?: be| a)? (?:secret|hidden)|\b(?:it|this|that)(?:'s| is| can be)? public\b"
)
_AIMS = re.compile(
    r"\b(?:aims|wants|means|is trying|tries) (?:only )?to (?:wound|injure|disarm|kill)\b"
)
_INSTEAD = re.compile(r"(?i)\b(?:(?:does|tries|rolls)(?: it| this| that)?|it's \w+) instead\b")
_HELPS = re.compile(r"\S+(?: \S+)? (?:helps|is helping)\b(?!.* dice)")
_NO_SURPRISE = re.compile(
    r"(?:\b(?:no|not|without|remove)|n't)[ -](?:an? |the )?surprised?\b|\b(?:is|was) ready\b|\bs"
    r"(?:ees|aw) it coming",
    re.IGNORECASE,
)
_NOT_PROWESS = re.compile(
    r"\b(?:use|make it|switch to) (?:beauty|courage|cunning|strength|wisdom)\b", re.IGNORECASE
)
_OTHER_VIRTUE = re.compile(
    r"(?:(?:actually|no|wait|sorry|oops|it's|it is|this is|s?he|let's"
    r"|make (?:it|that)|uses?|rolls?|switch to|with)\b,? )+"
    rf"({'|'.join(VIRTUES)})(?: instead| not \w+)?",
    re.IGNORECASE,
)
_SIDES_VIRTUE = re.compile(
    r"(?:(?:actually|no|wait|sorry),? )*(?:\S+ ){0,2}"
    r"(?:(?:resists|defends|opposes) with|uses?|rolls?|switch(?:es)? to|make (?:it|that|his|hers)) "
    rf"(?:his |her )?({'|'.join(VIRTUES)})(?: instead|,? not \w+)?",
    re.IGNORECASE,
)


def changed_risk(world: World, line: TypedLine) -> Maybe | Remark | None:
    """Offers the whole risk with that change, in place of the waiting one."""
    staged, text = world.staged, _ASSISTS.sub("helps", line.plain.rstrip("."))
    if staged and _NO_ROLL.search(text):
        return Maybe(ABANDON, "drop the risk, and roll nothing", "`abandon`")
    if found := _HAS_DICE.search(re.sub(r"(?i)^(?:(?:no|actually|wait),? )+", "", text)):
        text = f"vs {found[1] or found[2]} {found[3]}"
    if staged and staged.move == "strike" and _NO_SURPRISE.search(text):
        words = _words_of(staged)
        options = {
            "open": True,
            "no_surprise": True,
            "stake": staged.stake or None,
            "secret": staged.secret,
        }
        return Maybe(Step("Strike", "strike", words, options), "roll that strike with no surprise")
    is_plain_risk = staged and not staged.purpose and staged.move == "risk"
    if staged and is_plain_risk and (_SHOWS.search if staged.secret else _HIDES.fullmatch)(text):
        options = {"open": True, "stake": staged.stake or None, "secret": not staged.secret}
        step = Step("Take a risk", "risk", _words_of(staged, wagers=True), options)
        return offer_to_roll(world, step, " in the open" * staged.secret)
    if staged and staged.move == "duel" and (terms := _DUEL_TERMS.fullmatch(text)):
        chosen = {"friendly": bool(terms["friendly"]), "to_the_death": not terms["friendly"]}
        options = {"open": True, "stake": staged.stake or None, "secret": staged.secret, **chosen}
        return offer_to_roll(world, Step("Fight a duel", "duel", _words_of(staged), options))
    if staged and staged.kind in FIGHTS and _AIMS.search(text):
        return Remark("Roll first. The winner then says whether the blow kills or only injures.")
    if staged and staged.kind in FIGHTS and _NOT_PROWESS.search(text):
        return Remark("Every blow is rolled with Prowess. For another Virtue, take a risk.")
    if staged and staged.kind in CONTESTS and _HELPS.match(text):
        return _dice_for_help(world, staged, line)
    if staged is None or staged.move != "risk" or staged.purpose:
        return None
    if staged.sides[1:] and (other := _with_another_virtue(world, staged, line)):
        return other
    if _INSTEAD.search(text) and (other := _with_another_roller(world, staged, text)):
        return other
    if staged.kind == "contested":
        # In a contest, only the opponent can be changed.
        if not re.match(
            r"(?i)(?:(?:no|sorry|actually|it's|it is|make it)\W+)*(?:vs|versus|against) ", text
        ):
            return None
        staged = replace(staged, sides=staged.sides[:1])
    if (found := _OTHER_VIRTUE.fullmatch(text)) and not staged.sides[1:]:
        said = re.sub(
            rf"\b(?:{'|'.join(VIRTUES)})\b", found[1], " ".join(_words_of(staged)), count=1
        )
    elif (found := _JOINS.fullmatch(text)) and (named_in(world, text) or " helps" not in text):
        rest = found["rest"] or f"vs {found['foe']}{found['means'] or ''}"
        said = f"{' '.join(_words_of(staged))}, {re.sub(r' (?:her|him|them|out)$', '', rest)}"
    else:
        return None
    risk = any_risk(world, TypedLine(said, said))
    if not isinstance(risk, Step | Maybe):
        return None
    return as_an_offer(world, with_options(risk, stake=staged.stake or None, secret=staged.secret))


def _with_another_virtue(world: World, staged: StagedRisk, line: TypedLine) -> Maybe | None:
    """`Goro resists with Cunning` changes one side's Virtue. With no name, it is the one asked."""
    if not (found := _SIDES_VIRTUE.fullmatch(line.plain.rstrip("."))):
        return None
    asked = line.question.step.arguments[:1] if line.question else ()
    ids = named_in(world, line.plain)
    meant = [side for side in staged.sides if side.sheet in ids or (not ids and side.side in asked)]
    virtue = f"virtue={found[1].lower()}"
    if len(meant) != 1 or ids[1:] or meant[0].unclaimed or virtue in meant[0].claims:
        return None
    claims = (virtue, *(each for each in meant[0].claims if "virtue=" not in each))
    return _with_one_side_changed(world, staged, meant[0], replace(meant[0], claims=claims))


def _with_another_roller(world: World, staged: StagedRisk, text: str) -> Maybe | None:
    """`Nao does it instead` keeps the Virtue, since the other claims were someone else's."""
    new, first = (
        [id for id in named_in(world, text) if id not in people_in(staged)],
        staged.sides[0],
    )
    if len(new) != 1:
        return None
    virtue = tuple(each for each in first.claims if "virtue=" in each)
    return _with_one_side_changed(world, staged, first, replace(first, who=new[0], claims=virtue))


def _with_one_side_changed(world: World, staged: StagedRisk, old: Entrant, new: Entrant) -> Maybe:
    sides = tuple(new if side is old else side for side in staged.sides)
    options = {"open": True, "stake": staged.stake or None, "secret": staged.secret}
    words = _words_of(replace(staged, sides=sides))
    return offer_to_roll(world, Step("Take a risk", "risk", words, options))


def _words_of(staged: StagedRisk, wagers: bool = False) -> list[str]:
    """The short form that would open this risk again."""
    joint = "with" if staged.kind == "cooperative" else "vs"
    # An offer shows its words, so a sealed wager must be given again.
    wagers = wagers and not is_sealed(staged.kind)
    words = (
        word
        for side in staged.sides
        for word in (
            joint,
            side.who,
            *side.claims,
            *[f"w{side.wagers}"] * (wagers and side.wagered),
        )
    )
    return [word.removeprefix("virtue=") for word in words][1:]


def with_the_waiting_stake(world: World, found: ShortForm | None) -> ShortForm | None:
    """A risk that replaces a secret one stays secret, if anyone takes part in both.

    For the very same people it keeps the old stake too, unless it has one of its own.
    """
    staged, step = world.staged, step_in(found)
    if not (staged and step and isinstance(found, Step | Maybe)):
        return found
    if step.command not in ("risk", "strike", "duel"):
        return found
    people, before = _people_of(world, step), {*people_in(staged)}
    if step.command == staged.move and people == before and not step.options.get("stake"):
        found = with_options(found, stake=staged.stake or None)
    is_the_same = (people == before or people & before) and step.options.get("secret") is not False
    return with_options(found, secret=True) if staged.secret and is_the_same else found


def _dice_for_help(world: World, staged: StagedRisk, line: TypedLine) -> Maybe | None:
    """The help is for whoever else is named, or for a player's side."""
    named = named_in(world, line.plain)
    if not named or named[0] in people_in(staged):
        return None
    sides = sorted(staged.sides, key=lambda e: (e.sheet not in named, e.sheet not in played(world)))
    step = Step("Claim", "claim", [sides[0].side, f"+{HELP_DICE}"], {"say": line.typed})
    offer = (
        f"give {sides[0].name} {HELP_DICE} dice for the help, since in a contest each rolls alone"
    )
    return Maybe(step, offer, f"`{sides[0].side} +{HELP_DICE}`")


def _people_of(world: World, roll: Step) -> set[str]:
    sides = pairwise(["vs", *map(str, roll.arguments)])
    names = (word for joint, word in sides if joint in ("vs", "with"))
    return {id for name in names for id in people_called(world, name) if id}
