"""A risk that is typed as a Narrator would say it, put into the words of the short form.

`Aki tries to calm him with her Beauty, wagering 2` is `aki beauty w2: to calm him`.
"""

import re

from heiancli.core.limits import POOL
from heiancli.core.names import COMMON_WORDS, NUMBER_WORDS, abbreviated, both, meant, word_set
from heiancli.core.prompter import Doubt, Maybe, Remark, TypedLine
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES, Kind
from heiancli.games.blood_and_honor.characters.players import present
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.shorthand import Said, is_virtue, risk_line, typed_words

_COUNT = rf"(\d{{1,3}}|no|{'|'.join(NUMBER_WORDS)})"
_JOINT = r"[,;]? \(?(?:(?:with|and|for) )?(?:an? )?"
# The letter of the short form for each way to give a number in words.
_AMOUNTS = (
    (
        "w",
        re.compile(
            rf"{_JOINT}(?:wager(?:s|ing)?|betting)(?: of)? {_COUNT}(?: dice| die)?\b\)?",
            re.IGNORECASE,
        ),
    ),
    (
        "+",
        re.compile(
            rf"{_JOINT}(?:plus )?{_COUNT} (?:bonus|extra|more) (?:dice|die)\b", re.IGNORECASE
        ),
    ),
    ("w", re.compile(rf"{_JOINT}{_COUNT} wagers?\b\)?", re.IGNORECASE)),
    (
        "t",
        re.compile(
            rf"{_JOINT}(?:s?he )?(?:roll(?:s|ed|ing)|gets|got|total)"
            r"(?: of| an?)? (\d+)\b(?! dice)\)?",
            re.IGNORECASE,
        ),
    ),
)
# "roll Aki Wisdom", or "roll Wisdom for Aki".
_ORDER = re.compile(
    r"(?:roll (\w+)|(\w+) (?:risk|roll|check)) for (\S+)|(?:roll:?|risk:) ", re.IGNORECASE
)
_UNSHEETED = re.compile(
    rf"(?:(?:the|an?) )?(?P<name>[^\d=]+?)(?: (?:{'|'.join(VIRTUES)}))?"
    r"(?: (?:with |of |at |rolling )?(?P<dice>\d+)(?: dice| die)?(?P<codes>(?: [wtr+]\S+)*))?",
    re.IGNORECASE,
)
# "Aki takes a Courage risk" is a risk, but "Aki takes courage" is story.
_MAKES = re.compile(
    r" (?:makes|needs|takes)(?= an? (?:\w+ )?(?:risk|roll|check|test)\b)", re.IGNORECASE
)
_HELPS = re.compile(r"(?:,| and| with) (\w+) help(?:s|ing)\b")
# The last number of "no wagers, 11".
_BARE_TOTAL = re.compile(r" w\d+(, )\d+\.?$")
_DICE = re.compile(r"(?<=vs \d) dice\b|^[.;]")
_RESISTS = re.compile(
    r"(?<=\w), (\w+) (?:rolls|resists with|defends with)(?= [a-z]+$)", re.IGNORECASE
)
_CONTEST = re.compile(r"\b(?:contest|match|race|compete|wrestle|argue)\b")
_EVERYONE = re.compile(
    r"(?:everyone|everybody|they all|all) rolls? (\w+)(?::? (.+))?", re.IGNORECASE
)
# "An assassin with 4 dice strikes at Aki".
_UNSHEETED_FIRST = re.compile(
    r"(?:an?|the) ((?:\w+ ){1,2}?)(?:with|of) (\d+) dice (?:strikes|attacks)(?: at)? ",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"[wt]\d+")
_STAKE = re.compile(r":| (?=to (?!the death|the blade)\w)")
# Where the words of the risk may go on after its stake.
_RESUMES = re.compile(
    r",? (?=(?:with|using|vs|versus|against|[wt]\d+)\b)|[,.;] | (?=\()", re.IGNORECASE
)
# The words that stand between a name and what it claims.
IDLE_WORDS = word_set(
    "rolls roll rolling risks tries try attempts uses use using claim claims claiming invokes "
    "invoking spends spend spending adds add also plus and with on a an the his her their my "
    "point of both applies + risk check test"
)
# These mark what is still to be asked. Each reads as a number of dice, and nobody types it.
_NO_DICE_GIVEN, _NOBODY_NAMED = "000", "0000"
_SPELLINGS = {**dict.fromkeys(("against", "v", "v."), "vs"), "secretly": "secret"}
_OTHER_WEAPONS = word_set(
    "club staff stick spear yari naginata knife dagger tanto axe fist fists oar"
)
_HELP_DICE = 2
_HELPING = word_set("helps helping helped")


def any_risk(world: World, line: TypedLine) -> Step | Maybe | Doubt | Remark | None:
    if other := _with_no_name_first(world, line):
        return other
    found = _after_a_sentence(world, line) or _spoken_risk(world, line) or risk_line(world, line)
    return _without_helpers(found) if isinstance(found, Step) else found


def _with_no_name_first(world: World, line: TypedLine) -> Step | Maybe | Doubt | Remark | None:
    if found := _UNSHEETED_FIRST.match(line.plain):
        called = f'called="{found[1].strip().capitalize()}"'
        return risk_line(world, line.spliced(0, found.end(), f"{found[2]} {called} strikes "))
    if (found := _EVERYONE.fullmatch(line.plain)) and is_virtue(found[1]) and present(world):
        sides = [word for id in present(world) for word in ("with", id, found[1].lower())][1:]
        stake = line.typed[found.start(2) :] if found[2] else None
        step = Step("Take a risk", "risk", sides, {"open": True, "stake": stake})
        names = both(map(world.name_of, present(world)))
        return Maybe(step, f"roll that as one risk, in which {names} work together", "each name")
    if (
        (found := _ORDER.match(line.plain))
        and is_virtue(found[1] or "")
        and not _is_side(world, found[3])
    ):
        return Remark(f"Say who rolls, as in: aki {found[1].lower()}")
    return None


def _after_a_sentence(world: World, line: TypedLine) -> Step | Maybe | None:
    """In `Goro runs. Aki chases him, strength vs 2`, the first sentence is narration."""
    end = line.plain.partition(":")[0].find(". ") + 1
    found = _spoken_risk(world, line.spliced(0, end + 1)) if end else None
    if found is None or _spoken_risk(world, line.spliced(end, len(line.plain))):
        return None
    step = found.step if isinstance(found, Maybe) else found
    step = step._replace(options={**step.options, "say": line.typed[:end]})
    return found._replace(step=step) if isinstance(found, Maybe) else step


def _spoken_risk(world: World, line: TypedLine) -> Step | Maybe | None:
    """None unless every word outside the stake is understood."""
    if found := _ORDER.match(line.plain):
        line = line.spliced(
            0, found.end(), f"{found[3]} {found[1] or found[2]}" if found[3] else ""
        )
    first = next(iter(typed_words(world, line, len(line.plain))), "").rstrip(":")
    # "To" may be short for Tomoe, but not at the head of a sentence.
    if first.lower() in COMMON_WORDS or not _is_side(world, first):
        return None
    return _with_a_stake(world, line) or _told_first(world, line) or _with_a_slip(world, line)


def _is_side(world: World, word: str) -> bool:
    return Said(world, (), "contested").is_side(word)


def _with_a_stake(world: World, line: TypedLine) -> Step | None:
    """The sides come first. Wagers, a Virtue or an opponent may follow the stake."""
    found = _STAKE.search(line.plain)
    end = found.start() if found else len(line.plain)
    head, rest = line.spliced(end, len(line.plain)), line.spliced(0, found.end() if found else end)
    has_virtue = any(map(is_virtue, _worded(world, head)[1:]))
    for stake, more in _ways_to_part(rest):
        later = _worded(world, more)
        # The stake of `aki cou to die with honor` claims nothing, and one after a colon is whole.
        resumes = ("vs", "using") if found and found[0] != ":" else ()
        claims = [word for word in later if not _AMOUNT.fullmatch(word)]
        if has_virtue and claims and claims[0] not in resumes and claims[-1] != "applies":
            continue
        words = _sides(world, head, more, stake)
        # Nor does `aki str: to row against the current` name an opponent.
        is_vague = not {_NO_DICE_GIVEN, _NOBODY_NAMED}.isdisjoint(words)
        if more.plain and is_vague and "vs" not in more.plain.split():
            continue
        if words and (any(map(is_virtue, words)) or {"strikes", "duels"} & set(words)):
            step = risk_line(world, _short_line(line, words, stake))
            return _completed(step) if isinstance(step, Step) else None
    return None


def _completed(step: Step) -> Step:
    """Asks for the opponent's name or dice, if the line left them out. That side stands last."""
    if step.arguments[-1] == _NOBODY_NAMED:
        ask = Ask("words", "Against whom, and with what?", words=True, example="goro courage")
        return step._replace(arguments=step.arguments[:-1], asks=[ask])
    *words, dice, called = ("", "", *map(str, step.arguments))
    if dice != _NO_DICE_GIVEN:
        return step
    name = called.partition("=")[2]
    ask = Ask("dice", f"{name} has no sheet. How many dice?", kind="number", min=0, max=POOL)
    return step._replace(arguments=[*words[2:], name], asks=[ask])


def _told_first(world: World, line: TypedLine) -> Step | Maybe | None:
    """`Aki searches the tower with Wisdom` may be a risk, or only what she does."""
    first, *rest = typed_words(world, line, len(line.plain))
    helpers = (
        rest[1:2]
        if rest[:1] in (["and"], ["helps"]) and _is_side(world, "".join(rest[1:2]))
        else []
    )
    for _, more in _ways_to_part(line):
        words = _sides(world, line._replace(typed=first, plain=first), more, line.typed)
        is_sure = any(_AMOUNT.fullmatch(word) or word == "vs" for word in words)
        virtue = next((w for w in words[1:] if is_virtue(w) and (w[4:] or is_sure)), None)
        if not virtue or _NO_DICE_GIVEN in words:
            continue
        at = words.index("vs") if "vs" in words else len(words)
        named = {id for word in words for id in meant(word, world.samurai)}
        helpers = [each for each in helpers if named.isdisjoint(abbreviated(each, world.samurai))]
        joint = "vs" if _CONTEST.search(line.plain) else "with"
        words[at:at] = [word for helper in helpers for word in (joint, helper, virtue)]
        stake = re.sub(
            r",? (?:both|together)$", "", line.typed[: len(line.typed) - len(more.typed)]
        )
        step = risk_line(world, _short_line(line, words, stake))
        if not isinstance(step, Step):
            continue
        if is_sure:
            return _completed(step)
        return Maybe(step, f"roll that as the risk `{' '.join(words)}`", f"`{' '.join(words)}`")
    return None


def _with_a_slip(world: World, line: TypedLine) -> Step | None:
    """`Aki rolls Wisdom with her dgo` is still a risk, so that the rule names the unknown word."""
    end = found.start() if (found := _STAKE.search(line.plain)) else len(line.plain)
    words = _worded(world, line.spliced(end, len(line.plain)))
    if not (words[2:] and words[1].lower() in ("rolls", "risks") and is_virtue(words[2])):
        return None
    stake = line.typed[end:].lstrip(": ")
    step = risk_line(world, _short_line(line, _without_idle_words(world, words), stake))
    return step if isinstance(step, Step) else None


def _without_helpers(step: Step) -> Step | Maybe:
    """A contest has no helpers, so it offers the Narrator's dice in their place."""
    words = list(map(str, step.arguments))
    if step.command != "risk" or not ("with" in words and "vs" in words[words.index("with") :]):
        return step
    alone = [*words[: words.index("with")], f"+{_HELP_DICE}", *words[words.index("vs") :]]
    offer = f"give {_HELP_DICE} dice for the help instead, since in a contest each rolls alone"
    return Maybe(step._replace(arguments=alone), offer, f"`{' '.join(alone)}`")


def _ways_to_part(line: TypedLine) -> list[tuple[str, TypedLine]]:
    """Each way to part a line into its stake and more words of the risk, the most words first."""
    starts = [found.start() for found in _RESUMES.finditer(line.plain)]
    return [(line.typed[:at], line.spliced(0, at)) for at in (*starts, len(line.plain))]


def _short_line(line: TypedLine, words: list[str], stake: str) -> TypedLine:
    text = " ".join(re.sub(r"^(\w+=)?(.* .*)", r'\1"\2"', word) for word in words)
    text += f": {stake}" if stake.strip() else ""
    return line._replace(typed=text, plain=text)


def _sides(world: World, head: TypedLine, more: TypedLine, stake: str) -> list[str]:
    """The words of the short form, or none if any is no part of a risk."""
    words, later = (_worded(world, each) for each in (head, more))
    # The name may be given again, as in "Aki argues with Goro, Aki courage".
    if (
        later
        and words
        and set(meant(later[0], world.samurai)) & set(meant(words[0], world.samurai))
    ):
        later = later[1:]
    # What follows the stake belongs to the first side, up to any opponent that it names.
    cut = later.index("vs") if "vs" in later else len(later)
    own = next(
        (at for at, word in enumerate(words) if word in ("vs", "strikes", "duels")), len(words)
    )
    words = _opponents(world, [*words[:own], *later[:cut], *words[own:], *later[cut:]], stake)
    words = _without_idle_words(world, _own_means(world, words))
    kind: Kind = "strike" if {"strikes", "duels"} & set(words) else "contested"
    return [] if not words or Said(world, words, kind).unknown() else words


def _own_means(world: World, words: list[str]) -> list[str]:
    """In `Aki strikes Goro with a bow`, the bow is Aki's. So is a Virtue, if she has none yet."""
    at = next((at for at, word in enumerate(words) if word in ("vs", "strikes", "duels")), 0)
    own, (joint, *means) = words[:at], words[at + 2 :] or [""]
    if not at or joint not in ("with", "using") or not means or any(map(is_virtue, own[1:])):
        return words
    if words[at] == "strikes" and means[-1].lower() in _OTHER_WEAPONS:
        means[-1] = "other"
    return words if _is_side(world, means[0]) else [*own, *means, *words[at : at + 2]]


def _opponents(world: World, words: list[str], stake: str) -> list[str]:
    """Spells out `against his Cunning`, and `against a guard with 3 dice`."""
    if "vs" not in words[1:] or words[-1] == "vs":
        return words
    at = len(words) - words[::-1].index("vs")
    first, *rest = words[at:]
    if first.lower() in ("his", "her", "him") or first.lower() in VIRTUES:
        own = {id for word in words[:at] for id in abbreviated(word, world.samurai)}
        named = [id for word in re.findall(r"\w+", stake) for id in meant(word, world.samurai)]
        # In "Aki and Nao rush Goro" the last who is named is the opponent, and Nao is a helper.
        others = [id for id in named if id not in own]
        if not others:
            return [*words[:at], _NOBODY_NAMED]
        return [*words[:at], others[-1], *[first] * is_virtue(first), *rest]
    found = _UNSHEETED.fullmatch(" ".join(words[at:]))
    name = found["name"].split() if found else []
    said = Said(world, (), "contested")
    # A number stands in for the sheet of someone who has one.
    is_counted = bool(found and found["dice"] and not any(map(is_virtue, words[at:])))
    is_known = any(
        said.is_side(word.removesuffix("'s")) or said.is_misspelt_name(word) or is_virtue(word)
        for word in name
    )
    if not found or (is_known and not is_counted):
        return words
    called = f"called={found['name'][0].upper()}{found['name'][1:]}"
    return [*words[:at], found["dice"] or _NO_DICE_GIVEN, called, *(found["codes"] or "").split()]


def _worded(world: World, line: TypedLine) -> list[str]:
    if found := _MAKES.search(line.plain):
        line = line.spliced(*found.span())
    if found := _DICE.search(line.plain):
        line = line.spliced(*found.span())
    if found := _RESISTS.search(line.plain):
        line = line.spliced(*found.span(), f" vs {found[1]}")
    if found := _HELPS.search(line.plain):
        line = line.spliced(*found.span(), f" with {found[1]}")
    for letter, pattern in _AMOUNTS:
        while found := pattern.search(line.plain):
            count = found[1].lower()
            number = "0" if count == "no" else NUMBER_WORDS.get(count, count)
            line = line.spliced(*found.span(), f" {letter}{number}")
    if found := _BARE_TOTAL.search(line.plain):
        line = line.spliced(*found.span(1), " t")
    # The first word of a line is a name, so one is put before words that begin with none.
    words = typed_words(world, line.spliced(0, 0, "0 "), len(line.plain) + 2)[1:]
    words = list(filter(None, (word.strip("()") for word in words)))
    # In "the Fog aspect" the word adds nothing. Alone, it is left to be refused.
    plain = [word for word in words if word.lower() not in ("aspect", "reputation")]
    has_claim = any(not is_virtue(word) and word.lower() not in IDLE_WORDS for word in plain[1:])
    return [_SPELLINGS.get(word.lower(), word) for word in (plain if has_claim else words)]


def _without_idle_words(world: World, words: list[str]) -> list[str]:
    kept = words[:1]
    for word, after in zip(words[1:], [*words[2:], ""], strict=False):
        joins = word.lower() in ("with", "and", *_HELPING) and after.lower() not in COMMON_WORDS
        if joins and after and not is_virtue(after) and _is_side(world, after):
            kept.append("with")
        elif word.lower() not in IDLE_WORDS:
            # "against Goro's Cunning"
            kept.append(word.removesuffix("'s") if kept[-1] == "vs" else word)
    return kept
