"""The abilities of an office, as a Narrator says them: `Aki calls in a favor`, or `survey`."""

import re

from heiancli.core.names import abbreviated, possessive
from heiancli.core.prompter import Maybe, TypedLine, followed_by, step_in
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import named_in, present
from heiancli.games.blood_and_honor.characters.uses import all_left, office
from heiancli.games.blood_and_honor.evenings.abilities import ABILITIES
from heiancli.games.blood_and_honor.evenings.steps import own_moves
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.mentions import mentions
from heiancli.games.blood_and_honor.risks.rule_runs import rule_runs
from heiancli.games.blood_and_honor.risks.spoken_risk import any_risk
from heiancli.games.blood_and_honor.risks.usual_order import in_usual_order

_ABILITY = re.compile(
    r"(?P<who>\S+(?: \S+)??) "
    r"(?P<verb>uses|spends|calls in|states|declares|knows|has|hears|(?=overhears))"
    r"[^:]*?(?:(?:: *| to (?:say|state|declare)(?: that)? )(?P<text>.+))?"
)
_TERSE = re.compile(r"([a-z]\w+) (\w+)(?=: )")


def _name_first(world: World, words: re.Match[str]) -> tuple[str, str]:
    """`aki truth` and `truth aki` mean the same."""
    return (words[1], words[2]) if abbreviated(words[1], world.samurai) else (words[2], words[1])


def named_ability(world: World, line: TypedLine) -> Step | Maybe | None:
    """`aki truth: ...` is read before any risk, since her name may mean "Modest Truth"."""
    if not (terse := _TERSE.match(line.plain.lower())):
        return None
    name, ability = _name_first(world, terse)
    ids = abbreviated(name, world.samurai)
    if len(ids) != 1 or ability not in ABILITIES or ability not in all_left(world, ids[0]):
        return None
    line = line.spliced(0, terse.end(), f"{name} {ability}")
    # With no uses left, the rule says so.
    used_up = Step(ability, "night use", [*ids, ability, line.typed.partition(": ")[2]])
    return ability_line(world, line) or used_up


def ability_line(world: World, line: TypedLine) -> Step | Maybe | None:
    """`Aki uses her ability: The abbot lies`, or `Aki calls in a favor`."""
    if terse := _TERSE.match(line.plain):
        line = line.spliced(0, terse.end(), "{} uses {}".format(*_name_first(world, terse)))
    found = _ABILITY.fullmatch(line.plain)
    if not found or len(ids := abbreviated(found["who"], world.samurai)) != 1:
        return None
    # "Aki knows the truth" is story.
    if not found["text"] and found["verb"] in ("knows", "has", "hears"):
        return None
    own = [step for step in own_moves(world) if step.who == ids[0] and step.command == "night use"]
    head = line.plain[: found.start("text") if found["text"] else None].lower().replace("our", "or")
    named = [step for step in own if str(step.arguments[1]) in head]
    # An office's own ability is listed before its benefit.
    if not (step := next(iter(named or own if "abilit" in head else named), None)):
        return None
    if found["text"]:
        text = line.typed[found.start("text") :]
        step = _with_text(world, step, text)
        if found["verb"] in ("uses", "spends"):
            return step
    return Maybe(step, f"spend that use: {step.label}", f"`night use {ids[0]} {step.arguments[1]}`")


def _with_text(world: World, step: Step, text: str) -> Step:
    """A truth is about whoever it begins with. If it names someone later, that is asked."""
    named = named_in(world, text) if step.arguments[1] == "truth" else []
    subject = next(iter(named_in(world, text.split()[0])), None) if named else None
    asks = [ask for ask in step.asks if ask.option == "about" and named and not subject]
    return step._replace(arguments=[*step.arguments, text], options={"about": subject}, asks=asks)


def survey_line(world: World, line: TypedLine) -> Step | Maybe | None:
    """`survey`, or `Aki surveys the camp`, where Aki is a Hatamoto."""
    words = re.findall(r"\w+", line.plain.lower())
    if world.staged or not (words == ["survey"] or "surveys" in words or "to survey" in line.plain):
        return None
    officers = [id for id in present(world) if office(world.samurai[id]) == "hatamoto"]
    named = [id for id in officers if not words[1:] or [id] == abbreviated(words[0], world.samurai)]
    if len(named) != 1:
        return None
    if helps := re.search(r", (?:and )?(\w+ helps)\W*$", line.plain):
        found = survey_line(world, line.spliced(*helps.span()))
        survey = Maybe(found, "roll that survey") if isinstance(found, Step) else found
        return survey and followed_by(survey, helps[1])
    line = in_usual_order(line)
    said = mentions(world, line.plain)
    if any(each.sort == "vs" for each in said):
        return None
    amounts = [each.word for each in said if each.sort in ("amount", "code")]
    told = line.typed[: next((run[0].start for run in rule_runs(line.plain, said)), None)].strip()
    options = {"open": True, "survey": True, "stake": told if told.count(" ") > 1 else None}
    step = Step("Survey the scene", "risk", [*named, *amounts], options)
    offer = f"roll that as {possessive(world.name_of(named[0]))} survey"
    if any(each.sort == "virtue" and each.word[:3].lower() != "cun" for each in said):
        plain = step_in(any_risk(world, line))
        others = [Maybe(plain, "roll it as a plain risk")] if plain else []
        return Maybe(step, f"{offer}, which takes Cunning", others=others)
    is_plain = not words[1:] or (amounts and "surveys" in words)
    return step if is_plain else Maybe(step, offer, f"`{named[0]} survey`")
