"""Rewords a spoken risk into the order that its reader expects: who, with what, and for what."""

import re

from heiancli.core.names import COMMON_WORDS
from heiancli.core.prompter import OOPS, TypedLine
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.fight_order import fighters
from heiancli.games.blood_and_honor.risks.mentions import OFFICES, mentions
from heiancli.games.blood_and_honor.risks.rule_runs import rule_runs
from heiancli.games.blood_and_honor.risks.shorthand import (
    Said,
    is_virtue,
    people_called,
    short_words,
)
from heiancli.games.blood_and_honor.risks.virtue_words import ANY_VIRTUE

_ROLL_FOR = re.compile(
    r"(?:secretly )?(?:roll \w+|\w+ (?:risk|roll|check))"
    r"( for (?!th(?:e|at|is)\b)(\S+?))[.:,]?(?= |$)",
    re.IGNORECASE,
)
_SHORT_VIRTUE = rf"(?:{ANY_VIRTUE}|bea|cou|cun|pro|str|wis)\b"
# Other words for a part of a risk, and the plain ones.
_PLAINLY = [
    (re.compile(other, re.IGNORECASE), plain)
    for other, plain in {
        r"^(?:ok|okay|right|so),? (?=(?-i:[A-Z]))": "",
        r", (?:opposed|contested),(?= \w+ dice)": ", against",
        r"(?<= )\+ (\d)\b": r"+\1",
        rf"\b({ANY_VIRTUE}) \+ (?=[a-z])(?!{OFFICES})": r"\1 ",
        r"\b(vs\.?|against) (?:his|her|their) (\d+) dice\b": r"\1 \2 dice",
        r"\b(vs\.?|against) (\d+)d6?\b": r"\1 \2 dice",
        r"\b(vs\.?|against) (an?|the) (\d+)[ -]di(?:c?e) (\w+)": r"\1 \2 \4 with \3 dice",
        r"(?<=, )(?:and )?the \w+ gives (?:him|her) (\w+) (?:dice|die)": r"\1 bonus dice",
        r"(?<=, )s?he gets (his|her) name (?:dice|die)": r"using \1 name",
        rf"^(?!the |an? )(.*?\b(?:{ANY_VIRTUE})) \(?([0-6])\)?(?= (?:against|vs"
        rf"|versus)\b)": r"\1 rank=\2",
        r", (?:and |but )?(the \w+) (?:resists|opposes(?: her| him)?)(?=,|\W*$)"
        r"(?!.*\d dice)": r", against \1",
        rf"^(\w+):(?= (?:{ANY_VIRTUE})\b)": r"\1",
        rf"^(?:each|all|every(?:one|body))(?: samurai)?(?= {_SHORT_VIRTUE})": "everyone rolls",
        rf"^((?:\w+, ?)*\w+)(?:, ?| and )(\w+)( each)?(?= {_SHORT_VIRTUE})": r"\1 and \2\3 roll",
        rf"^({ANY_VIRTUE}) (?:rolls?|checks?),? (?:all a?round|(?:for|from) every"
        rf"(?:one|body))": r"everyone rolls \1",
        r"^(\w+)'s player(?= rolls)": r"\1",
        r"^I(?:'ll)? roll for (\w+)": r"\1 rolls",
        r"(?<=\d wager)(s?) this time\b": r"\1",
        r"(?<=, )let the (?:tool|computer) roll\b": "you roll",
        r"(?<=, )(s?he)'s got(?= \w+ dice)": r"\1 has",
        r"(?<=, )(s?he)'ll (wager|spend|use)\b": r"\1 \2s",
        r"(?<=, )s?he (?:wagers nothing|(?:isn't|is not) wagering|doesn't wager)": "no wagers",
        r"(?<=, )(\w+) di(?:c?e) wagered": r"wagering \1",
        r"(?<=, )(?:with |and )?an? (?:bonus|extra) die\b": "1 bonus die",
        rf"\b({ANY_VIRTUE}|roll|check) (?:and|plus|\+) (?:{OFFICES})(?! giri| dut)": r"\1 and giri",
    }.items()
]
_SPLIT_CODE = re.compile(
    r" [wtr](?P<code> )\d| r[1-6](?:,[1-6])*(?P<face>,? )[1-6]\b(?! dice)"
    r"| w\d (?P<faces>)[1-6],? [1-6]\b"
)
_NAMED_DICE = re.compile(
    r"(?P<name>[a-z]+(?: (?!vs|strikes|duels|fights?\b)[a-z]+){0,2}) (?P<dice>\d\d?)(?: dice)?"
    r"(?=: (?:to|whether) |(?: \S+){0,2} (?:vs|strikes|attacks|shoots|stabs|duels) )"
)
_I_MEANT = re.compile(rf"{OOPS},? (?:it's|it is|make it|I meant) (?=[A-Z])")
_GIVE_ME = re.compile(
    r"(?:(?P<who>\w+), )?(?:give me|make|I need) an? (?P<virtue>\w+) (?:roll|risk|check)"
    r"(?P<why>.*?)(?(who)|(?:,| from) (?P<last>\w+))\.?",
    re.IGNORECASE,
)
_LEAD = re.compile(
    r"(?:(?:I (?:want|need|ask)|have|let|make|can|could) (?=\S+ (?:to )?(?:roll|make)))", re.I
)
# The last number of "no wagers, 11".
_BARE_TOTAL = re.compile(r"wager(?:s|ing \w+)?, ()\d+\.?$")
_AGAINST_HIS = re.compile(rf"(?i)\b({ANY_VIRTUE}) (?:vs|against) (?:his|hers)(?=[,.]|$)")
_SAME = re.compile(
    r"(?:and |now )?(?:(?:the )?same (?:roll |risk |thing )?(?:again )?for (\w+)"
    r"|(\w+) (?:too|as well|does the same|tries (?:too|again|instead|next|the same)|rolls (?:too"
    r"|again)))"
    r"(?=[,.]|$| w)",
    re.IGNORECASE,
)
_BARE_FACES = re.compile(rf"(?i)(?:{ANY_VIRTUE}|wagers?), ()[1-6](?: [1-6])+\.?$")
_WHO_THROWS = re.compile(
    r"(?:,(?: and)?| and) (?:(?:I|I'll|you|the tool) rolls?(?: it| for \w+)?|roll (?:it|(?:it "
    r"|them )?for \w+)"
    r"|(?:with )?(?:real|table) dice)\.?$"
)


def once_more(world: World, line: TypedLine) -> TypedLine:
    """`Same for Aki` is the last risk again, with her in it."""
    risk, found = world.risk, _SAME.match(line.plain)
    if not (risk and risk.sides[0].virtue) or world.staged:
        return line
    if not found and (same := re.search(r"(?<=, )same (?:roll|risk|virtue)\b", line.plain)):
        return line.spliced(*same.span(), risk.sides[0].virtue)
    if not found or risk.kind != "simple":
        return line
    # Where wagers are being spent, it may as well mean that she spends hers in the same way.
    is_spending = line.question and line.question.step.command == "spend fact"
    if is_spending or not named_in(world, who := found[1] or found[2]):
        return line
    again = line.spliced(0, found.end(), f"{who} rolls {risk.sides[0].virtue}")
    is_shared = risk.stake.startswith("to ") and ":" not in line.plain
    end = len(again.plain)
    return again.spliced(end, end, f": {risk.stake}") if is_shared else again


def with_whole_codes(line: TypedLine) -> TypedLine:
    """`w 2`, `r5 4 1` and `r5, 4, 1` are written `w2` and `r5,4,1`."""
    while found := _SPLIT_CODE.search(line.plain.partition(":")[0]):
        line = line.spliced(
            *found.span(found.lastgroup or 0),
            {"face": ",", "faces": "r"}.get(found.lastgroup or "", ""),
        )
    return line


def with_named_dice_first(world: World, line: TypedLine) -> TypedLine:
    """`old guard 3 vs aki cun` begins with someone who has no sheet."""
    found = _NAMED_DICE.match(line.plain)
    if not found or world.mass_murder or not COMMON_WORDS.isdisjoint(found["name"].split()):
        return line
    if any(people_called(world, word) or is_virtue(word) for word in found["name"].split()):
        return line
    name = line.typed[: found.end("name")].capitalize()
    if re.search(r" (?:attacks|shoots|stabs) | with ", line.plain.partition(":")[0]):
        return line.spliced(*found.span(), f"a {found['name']} with {found['dice']} dice")
    return line.spliced(*found.span(), f'{found["dice"]} called="{name}"')


def in_two_sentences(line: TypedLine) -> TypedLine:
    """In `Goro sneers at Aki, who rolls Courage`, what Goro does is only narration."""
    found = re.search(r"\b([A-Z]\w+), who (?=rolls )", line.plain)
    return line.spliced(found.end(1), found.end(), f". {found[1]} ") if found else line


def with_fighters_dice(world: World, line: TypedLine) -> TypedLine:
    """In a fight, `vs Bandit 1` means that fighter with all his dice, and not a bandit of 1 die."""
    bare = [each for each in fighters(world) if not each.who] if world.mass_murder else []
    for fighter in bare:
        form = rf"(?i)\b(?:vs|against) ({re.escape(fighter.called)})(?=$|[,.:])"
        if fighter.called and (found := re.search(form, line.plain)):
            return line.spliced(*found.span(1), f"{fighter.called} with {fighter.dice} dice")
    return line


def stake_last(world: World, line: TypedLine) -> TypedLine:
    """In `Aki tries to poison him: aki cunning vs goro`, the stake was put first."""
    told, _, short = line.plain.rpartition(": ")
    rest = line.spliced(0, len(told) + 2)
    if not told or rule_runs(told, mentions(world, told)) or not named_in(world, told):
        return line
    if re.match(rf"(?i)(?:{ANY_VIRTUE})(?:$| vs | \+| and )", short):
        # In `Aki talks him round: beauty vs courage`, the first half says who rolls.
        return line.spliced(len(told), len(told) + 1, ",")
    words, kind = short_words(world, rest)
    said = Said(world, words, kind)
    is_whole = words[1:] and not said.unknown() and not words[0].isdecimal() and said.is_risk()
    return (
        rest.spliced(len(short), len(short), f": {line.typed[: len(told)]}") if is_whole else line
    )


def in_usual_order(line: TypedLine) -> TypedLine:
    """`Roll Wisdom for Aki` and `Have Aki roll Wisdom` get her name first."""
    for other, plain in _PLAINLY:
        if found := other.search(line.plain):
            line = line.spliced(*found.span(), found.expand(plain))
    if found := _I_MEANT.match(line.plain):
        line = line.spliced(*found.span())
    if found := _GIVE_ME.fullmatch(line.plain):
        who, why = found["who"] or found["last"], line.typed[slice(*found.span("why"))]
        line = line.spliced(0, len(line.plain), f"{who} rolls {found['virtue']}{why}")
    if found := _ROLL_FOR.match(line.plain):
        line = line.spliced(*found.span(1)).spliced(0, 0, f"{found[2]} ")
    if found := re.match(r"(?i)roll (\d+ dice) for (?=the |an? )(.+)", line.plain):
        line = line.spliced(0, found.end(), f"{found[2]} rolls {found[1]}")
    if found := _LEAD.match(line.plain):
        line = line.spliced(*found.span())
    if found := _AGAINST_HIS.search(line.plain):
        line = line.spliced(found.end(), found.end(), f" {found[1]}")
    if found := _WHO_THROWS.search(line.plain):
        is_ours = not re.search(r"\b(?:I|dice|vs|against)\b", line.plain[: found.end()])
        line = line.spliced(*found.span(), ", using auto" * is_ours)
    if found := _BARE_FACES.search(line.plain):
        line = line.spliced(*found.span(1), "rolled ")
    if found := _BARE_TOTAL.search(line.plain):
        line = line.spliced(*found.span(1), "t")
    return line
