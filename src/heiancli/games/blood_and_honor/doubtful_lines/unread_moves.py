"""Spots a sentence that sounds like a move, but that no short form has read."""

import re

from heiancli.core.names import COMMON_WORDS, abbreviated, meant, word_set
from heiancli.core.prompter import Doubt, TypedLine
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.contest import BLOWS
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.shorthand import ORDERS, is_virtue
from heiancli.games.blood_and_honor.risks.story_after_roll import outcome_due
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE
from heiancli.games.blood_and_honor.violence.attack_words import ATTACKS

_ROLLS = r"(?:rolls?|risks?|tries|try)"
_ALL = re.compile(r"\b(?:the clan|pool|everyone|everybody)\b", re.IGNORECASE)
# These need no name beside them.
_ALWAYS = re.compile(
    rf"\b(?:tag(?:s|ged)?(?! along)|(?:{ANY_VIRTUE}) (?:\d|contest)|re-?rolls?|same roll"
    rf"|(?:contest|test) of (?:{ANY_VIRTUE})"
    r"|costs? (?:\w+ ){1,3}honou?r|^honou?r (?:goes|drops|rises|is now)"
    r"|wagering \w+|\d dice|initiative(?! to))\b",
    re.IGNORECASE,
)
_SPENDING = re.compile(
    r"\b(?:(?<!the )(?<!a )wagers?|a wager (?:to|on|for)|(?<!the )facts|next (?:scene|roll|risk))\b"
)
# After a roll, a line in lower case with one of these is seldom story.
_TO_THE_TOOL = re.compile(
    r"^(?=[a-z]).*?\b(spends? (?:one|two|\d|the (?:rest|other|last))|(?:an?|one|no) fact|outcome"
    r"|mov(?:e|ing) on\W*$|the (?:roll|dice)|should (?:be|have been)|(?:last|other) one\W*$)"
    r"|(?<=[.,;] )((?i:fact|wager)):"
)
# A gambling den may be called the Three Dice.
_TITLE = re.compile(r"(?<=\w )[A-Z][a-z]+ (?:Dice|Wagers?)\b")
_TRIES = re.compile(r"\S+(?: \S+)? (?:tries|attempts|is trying) to ")
# "Rolls stealth" and "a perception check" are risks, but "rolls over" is story.
_NO_VIRTUE = re.compile(
    r"\brolls (?!(?:over|up|down|away|aside|back|clear|off|out|in|free|sideways)\b)\w+(?:$|,| to )"
    r"|\brolls to (?!(?:his|her|the|an?|one) )"
    r"|\b(?<!to )(?<!and )check\W*$|\b(?:makes|needs) an? (?:\w+ )?(?:roll|check)\b"
)
_VIOLENCE = re.compile(
    rf"(?i)\b(?:strikes?|duels?|spars?|attacks?|shoots|stabs|draws on)\b|"
    rf"(?:{ATTACKS.pattern})\w* at h(?:im|er)\b"
)
_FALLS = re.compile(
    r"\b(?:flees?|dies|is dead|is killed|runs|escapes|surrenders|retreats|dives)\b", re.IGNORECASE
)
_VIRTUE = rf"\b(?:{ANY_VIRTUE})\b"
_ROLL = re.compile(rf"\b(?:rolls? {_VIRTUE}|{_VIRTUE} (?:rolls?|risk|checks?)\b)", re.IGNORECASE)
_RISK = re.compile(rf"[a-z]+ {_VIRTUE}|\w+ .*\b[wt]\d+\b")
# In lower case and with no amount, honor and glory are ordinary words.
_RULE_WORD = re.compile(
    rf"(?i:(?<=[,.;:] ){_VIRTUE}(?=[,.;]|$))|"
    rf"(?i:\b{_ROLLS}\b.*{_VIRTUE}|\b(?:rank \d|wagers (?:\d|two|three))\b"
    r"|\b(?:\d|no|two|three|his|her|last|spends? \w+) (?:wagers?|dice)\b"
    r"|\b(?:takes?|gets?|suffers?) an? injury\b|\binjury\b.*\d|\branks? of\b"
    r"|\b(?:\d+|spends|gains|loses|earns|claims)(?: an?)? (?:honou?r|glory)\b"
    r"|\bpoints? of (?:honou?r|glory)\b|\b(?:honou?r|glory) points?\b)"
    r"|(?i:\b(?:gains|earns|gets) (?:an?|the) (?:new )?(?:reputation|aspect)\b)"
    rf"|(?i:{_VIRTUE} \d|\b(?:for|into|as|takes?|buys?) glory\b|\b(?:his|her|their) turn\b)"
    r"|(?i:\b(?:a|for|her|his) blessing\b|\bis (?:fully )?healed\b|^the clan \w+ \w+ koku\b)"
    r"|(?i:\b(?:a compel|compels \w+'s|is compelled|ability(?! to)|heals|(?:a|one) rank"
    r"|(?:calls?|shouts?|declares?) \W?strike|vs|versus|(?:rolls|tries) again)\b)"
    rf"|(?<=\w )(?:Honou?r|Glory|{ANY_VIRTUE.title()})\b"
)
# A line that has only names, common words and these tells no story.
_TERMS = word_set(
    "wager wagers passes pass spends rolls rolled rerolls claims turn glory privilege same"
)
# These tell no story either, though they are no sign of a move.
_SMALL_WORDS = COMMON_WORDS | word_set(
    "all both each too also take takes get gets use uses does more again just now rest"
)


def unread_move(world: World, line: TypedLine) -> Doubt | None:
    """A sentence that no form reads, but that names a person and uses a word of the rules."""
    if line.question and not line.question.ask.wants_story:
        return None
    # "Great strength" is a fair answer to what a name means.
    if line.question and line.question.step.command.startswith(("sheet", "clan")):
        return None
    while title := _TITLE.search(line.plain):
        line = line.spliced(*title.span())
    words = re.findall(r"\w+", re.sub(r"'s\b", "", line.plain))
    named = bool(named_in(world, line.plain) or _ALL.search(line.plain))
    if world.mass_murder and re.search(r"[^\W\d] \d+\b", line.plain):
        # Fighters with no sheet are numbered, as in Bandit 2.
        named = True
    if not named and _RISK.match(line.plain) and words[0] not in COMMON_WORDS:
        return Doubt(f"That looks like a risk, but nobody is called '{words[0]}'.")
    if found := _ROLL.search(line.plain):
        return Doubt(f"'{found[0]}' sounds like a risk, such as: aki courage: to stand firm")
    if line.question and ORDERS.match(line.plain):
        return Doubt(f"'{words[0]}' sounds like an order, but the line is no move. /? lists them.")
    if found := _ALWAYS.search(line.plain) or _SPENDING.search(line.plain):
        return _sounds_like_a_move(found[0])
    is_spending = line.question and line.question.step.command.startswith("spend")
    if is_spending and (found := _TO_THE_TOOL.search(line.plain)):
        return _sounds_like_a_move(found[1] or found[2])
    if world.mass_murder and (found := re.search(r"(?i)\bend the fight\b", line.plain)):
        return _sounds_like_a_move(found[0])
    # Here a slip would spend a wager, so a word of the rules is doubtful with no name too.
    if not (
        named or is_spending or re.search(r"\d (?:honou?r|glory)\b", line.plain, re.IGNORECASE)
    ):
        return None
    if _lists_sides(world, line.plain):
        return Doubt("That looks like a risk. Join its sides with 'vs' or 'with'.")
    if world.mass_murder and _FALLS.search(line.plain):
        return Doubt("Story takes nobody out of the fight.")
    if found := _RULE_WORD.search(line.plain):
        return _sounds_like_a_move(found[0])
    is_free = not line.question and outcome_due(world) is None
    is_between_blows = not line.question and world.risk and not opened(world).blow_undecided
    has_fought = is_between_blows and world.risk and world.risk.kind in BLOWS
    may_fight = (
        (is_free or has_fought) and not world.mass_murder and named_in(world, line.plain)[1:]
    )
    if may_fight and (found := _VIOLENCE.search(line.plain)):
        return _sounds_like_a_move(found[0])
    if not line.question and len(words) < 6 and (found := re.search(_VIRTUE, line.plain)):
        return _sounds_like_a_move(found[0])
    if _NO_VIRTUE.search(line.plain) or (is_free and _TRIES.match(line.plain)):
        return Doubt("That may be a risk, though it names no Virtue.", is_hunch=True)
    if is_spending and (
        found := re.match(r"[a-z]\S*(?: \S+){0,3} (glory|honou?r)\W*$", line.plain)
    ):
        return _sounds_like_a_move(found[1])
    if is_spending and "glory" in words and len(words) < 8:
        return _sounds_like_a_move("glory")
    others = [w.lower() for w in words if not (w.isdecimal() or meant(w, world.samurai))]
    terms = [word for word in others if word in _TERMS]
    if terms and set(others) <= _TERMS | _SMALL_WORDS:
        return _sounds_like_a_move(terms[0])
    return None


def _sounds_like_a_move(words: str) -> Doubt:
    return Doubt(f"'{words}' sounds like a move, and story changes no sheet.", is_hunch=True)


def _lists_sides(world: World, text: str) -> bool:
    """`ren, daigo cun: ...` has only people and Virtues before its colon."""
    head = text.partition(":")[0].lower()
    words = re.findall(r"\w+", head)
    virtues = [w for w in words if is_virtue(w)]
    people = [w for w in words if w not in virtues and abbreviated(w, world.samurai)]
    return len(people) > 1 and bool(virtues) and len(people + virtues) == len(words)
