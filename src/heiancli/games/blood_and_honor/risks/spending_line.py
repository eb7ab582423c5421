"""What is typed after a roll, without the word `spend`: `glory`, `done`, `fact It rains`."""

import re

from heiancli.core.errors import WrongCall
from heiancli.core.names import (
    COMMON_WORDS,
    COUNT,
    NUMBER_WORDS,
    possessive,
    slug,
    word_set,
)
from heiancli.core.prompter import Maybe, Remark, Several, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.contest import WAGERS_FOR_GLORY
from heiancli.games.blood_and_honor.risks.fight_order import due
from heiancli.games.blood_and_honor.risks.open_risk import Open, opened
from heiancli.games.blood_and_honor.risks.steps import DONE, PASS, after_roll, is_slain
from heiancli.games.blood_and_honor.risks.story_after_roll import outcome_due

# "Fact is, he lied" is a sentence.
_TEXT = re.compile(
    r"(?:(?:add|new)(?: an?)? )?(fact|outcome)(?:(?: \d)? *: *| +(?!is\b|of\b))(?=\S)",
    re.IGNORECASE,
)
_NEXT_FACT = re.compile(
    r"(?<=[.;,]) (?:and )?(?:(?:fact|wager)(?: \d)?|(?:second|third|last)(?: fact| wager)?): *",
    re.IGNORECASE,
)
_NAME_AND_FACT = re.compile(r"(\w+(?: \d)?) fact:? +(?=\S)")
_NUMBERED = re.compile(r"(?:^|[,;]? )\d[:.)] ")
# "Second wager: ...", or "Aki spends a wager: ...".
_ON_A_FACT = re.compile(
    r"(?:s?he )?(?:spends?|uses) (?:one|1|another)(?: to (?:say|add)(?: that)? |: *)(?=\S)|"
    r"(?:(?:s?he|(?P<who>\S+(?: \S+)?))(?: spends| uses|'s) |spends? |with |for )?"
    r"(?:(?:an?|the|one|1|her|his|another|first|second|third|next|last) )*"
    rf"(?:(?:wager|fact)(?: {COUNT})?(?: on a fact)?(?: *: *| is that |(?<=wager), )"
    r"|wager (?:on (?!glory)|to (?:say|add)(?: that)? |so that ))(?=\S)",
    re.IGNORECASE,
)
# A line about Glory has only these words, a number and the name of whoever buys it.
_ABOUT_GLORY = word_set(
    "glory take takes buy buys spend spends turn turns convert converts put puts use uses wager "
    "wagers for on as to into go goes the rest both all them last remaining a point of her his "
    "he she i will just other others with facts saves keeps ll too also same become becomes "
    "left leftover bank banks cash cashes in trade trades"
)
_KEEPS = re.compile(
    r"(.+?) (?:keeps|saves|passes on|leaves) (?:the rest|(?:the|his|her) (?:other|last)(?: one)?"
    r"|(?:the|his|her) (?:\w+ )?wagers?)|(.+) is done"
)
_LETS_GO = re.compile(
    r"\b(?:keep|save|let|leave|hold|drop|forfeit|skip|waste|bank)s? (?:on to )?(?:the|his|her|my) "
    r"(?:(?:last|other|remaining) (?:one|two|wagers?)\b|wagers?\b|rest(?! of (?!\w+ wagers))\b)"
    r"|(?:n't|not|nothing)(?: \w+){0,3} (?:spend|add|use|need|think of)"
    r"(?: any\w*| more| else| it| them| the rest| the (?:last|other)(?: \w+)?)*$"
    r"|^that's (?:all|it),"
)
_FOR_A_FACT = re.compile(
    rf"^{COUNT} (?:for|on|as) (?:an? )?facts?,? (?:and )?(?=.*glory)|(?<=glory),? "
    rf"(?:and )?{COUNT} (?:for|on|as) (?:an? )?facts?$"
)
_LETTERS = {"d": "done", "g": "glory", "p": "pass"}
_THEN_A_FACT = re.compile(r"(?<=\w),? (?:and then|then|and) (?:an?|one) fact$")
_ENOUGH = re.compile(
    r"(?:(?:i'm|we're|all|both|they're) )?done|(?:nobody|no one) spends(?: any(?: ?more"
    r"|thing)?)?|no more(?: facts| wagers)?|no facts?|no outcome|none|nothing|no|end|enough"
    r"|stop|finish(?:ed)?|that's (?:all|it|enough)(?: facts)?"
    r"|(?:let's )?mov(?:e|ing) on(?: to the next \w+)?"
    r"|no,? thanks|nope"
    r"|nothing (?:else|more)"
    r"|(?:never ?mind,? )?(?:(?:s?he|i'll|we'll) )?(?:keep|save|leave|skip|drop)s? (?:it|them"
    r"|the rest"
    r"|the wagers?)(?: unspent)?|continue"
)


def spending_line(world: World, line: TypedLine) -> Step | Several | Maybe | Remark | None:
    """The slain can buy no Glory, but a fact in their turn may be their last words."""
    found = _spending(world, line)
    if not (world.risk and isinstance(found, Step)) or found.options.get("by") or found.asks:
        return found
    now = opened(world)
    is_living_next = now.turn is not None and is_slain(now, now.turn) and _passing(now) is PASS
    if now.turn is None or not is_living_next or found.command not in ("spend fact", "spend glory"):
        return found
    if found.command == "spend glory":
        return Several([PASS, found])
    name = now.labels[now.turn]
    living = Maybe(PASS, f"have {name} pass, and spend the next side's", then=Several([found]))
    return Maybe(found, f"spend a wager of {possessive(name)} on that", others=[living])


def _spending(world: World, line: TypedLine) -> Step | Several | Maybe | Remark | None:
    if found := _TEXT.match(line.plain):
        text = line.typed[found.end() :]
        if (facts := _NEXT_FACT.split(text))[1:] and found[1].lower() == "fact":
            return Several([Step("Tell the fact", "spend fact", [each]) for each in facts])
        return Step(f"Tell the {found[1]}", f"spend {found[1].lower()}", arguments=[text])
    # A scene may be called Glory.
    if world.risk is None or (line.question and not line.question.step.command.startswith("spend")):
        return None
    if re.match(r"1[:.)] ", line.plain) and (facts := _NUMBERED.split(line.typed)[1:])[1:]:
        return Several([Step("Tell the fact", "spend fact", [each]) for each in facts])
    if (found := _NAME_AND_FACT.match(line.plain)) and _side_called(
        opened(world), found[1]
    ) is not None:
        line = line.spliced(0, found.end(), f"{found[1]}'s fact: ")
    if found := _ON_A_FACT.match(line.plain):
        by = {"by": found["who"] and slug(found["who"])}
        facts = _NEXT_FACT.split(line.typed[found.end() :])
        steps = [Step("Tell the fact", "spend fact", [each], options=by) for each in facts]
        return Several(steps) if steps[1:] else steps[0]
    word = re.sub(r"^that(?:s| is) ", "that's ", line.plain.lower().rstrip(".! "))
    # A letter means the same when its step is not in the menu, and the rules then say why not.
    word = _LETTERS.get(word, word)
    listed = {step.command: step for step in reversed(after_roll(opened(world)))}
    # The prompt asks for a fact in any case, so "one for a fact" needs no move.
    word = _THEN_A_FACT.sub("", _FOR_A_FACT.sub("", word))
    if word == "glory" and "spend glory" not in listed and (other := _glory_out_of_turn(world)):
        return other
    if glory := _glory(world, word, listed.get("spend glory")):
        if re.search(r"\b(?:one|1|a)(?: wager)? (?:for|into|on|as|to) glory", word):
            if "spend glory" not in listed:
                return Remark(f"A point of Glory takes {WAGERS_FOR_GLORY} wagers. One buys a fact.")
            return Maybe(glory, f"spend {WAGERS_FOR_GLORY} wagers, which 1 Glory takes", "`glory`")
        return glory
    if found := re.fullmatch(r"(\w+) and (\w+) (?:both |each )?(\w+ .*glory)", word):
        each = [_glory(world, f"{name} {found[3]}", None) for name in found.groups()[:2]]
        if each[0] and each[1]:
            return Several([each[0], each[1]])
    now, (who, _, verb) = opened(world), word.rpartition(" ")
    # In a fight, one who passes gives up a strike.
    passes_a_wager = verb == "passes" and "spend fact" in listed and not world.mass_murder
    passer = _side_called(now, who) if passes_a_wager else None
    if word in ("pass", "skip") and world.mass_murder and not line.question and due(world):
        # It may mean the next strike, so the fight's own reader takes it.
        return None
    if word in ("pass", "i pass", "skip") or (passer is not None and passer == now.turn):
        return _passing(now)
    keeper = _side_called(now, found[1] or found[2]) if (found := _KEEPS.fullmatch(word)) else None
    if keeper is not None and keeper == now.turn and outcome_due(world) is None:
        return _passing(now)
    if re.fullmatch(
        r"that's (?:all|it) (?:(?:for|from) \w+(?: wagers?)?|(?:s?he|i) \w+)|s?he(?: is|'s) done",
        word,
    ):
        return _passing(now)
    if re.search(r"\b(?:gives|lends|shares|hands) (?:\w+ ){1,3}wagers?\b", word):
        return Remark("Wagers can't be handed on. Each side spends its own, on facts or Glory.")
    if word == "done" and now.risk.done:
        return Remark("That risk is over already.")
    if word in ("fact", "outcome"):
        return listed.get(f"spend {word}")
    if word in ("miss", "nobody", "no one"):
        return Step("Nobody is hit", "spend miss")
    if "spend fact" in listed and _LETS_GO.search(word):
        return Maybe(_passing(now), "leave those wagers unspent", "`pass`")
    return _enough(now, word, line, listed.get("spend fact")) if _ENOUGH.fullmatch(word) else None


def _enough(now: Open, word: str, line: TypedLine, fact: Step | None) -> Step | Maybe:
    """`done` ends the risk. Any other word for it may speak for only the one who was asked."""
    asked = line.question.step.command if line.question else ""
    if word in ("no", "none", "nothing", "no outcome") and asked == "spend outcome" and fact:
        return fact
    left = [f"{name} {now.left(at)}" for at, name in enumerate(now.labels) if now.left(at)]
    if word == "done" or not left[1:]:
        return DONE
    offer = f"leave everyone's wagers unspent ({', '.join(left)})"
    return Maybe(DONE, offer, "`done`, or `pass` to let the next side spend")


def _passing(now: Open) -> Step:
    """A pass ends the risk only if nobody else has a wager to spend."""
    others = (index for index in range(len(now.sides)) if index != now.turn)
    return PASS if now.turn is not None and any(map(now.left, others)) else DONE


def _side_called(now: Open, name: str) -> int | None:
    if name in ("he", "she"):
        return now.turn
    try:
        return None if name in COMMON_WORDS or name.isdecimal() else now.find(slug(name))
    except WrongCall:
        return None


def _glory_out_of_turn(world: World) -> Maybe | None:
    """The side whose turn it is can't buy Glory, so the word is meant for the one that can."""
    now = opened(world)
    able = [
        at for at in range(len(now.sides)) if now.sheet(at) and now.left(at) >= WAGERS_FOR_GLORY
    ]
    if len(able) != 1 or now.risk.done or now.turn is None or not now.sheet(now.turn):
        return None
    if is_slain(now, now.turn):
        return None
    step = Step("Buy Glory", "spend glory", [1], {"by": now.references[able[0]], "force": True})
    return Maybe(
        step, f"have {now.labels[able[0]]} turn {WAGERS_FOR_GLORY} wagers into Glory, out of turn"
    )


def _glory(world: World, text: str, listed: Step | None) -> Step | None:
    """`glory`, `2 glory` for two points, or `Aki turns 2 wagers into Glory` for one."""
    # Glory is toward no Reputation until ten points are spent.
    text = re.sub(r"(?<=into glory) for .*", "", text)
    words = [NUMBER_WORDS.get(word, word) for word in re.findall(r"\w+", text)]
    name = " ".join(w for w in words if w not in _ABOUT_GLORY and not w.isdecimal())
    now = opened(world)
    buyer = _side_called(now, name) if name else None
    if "glory" not in words or (name and buyer is None):
        return None
    if buyer is None and now.turn is not None and not now.sheet(now.turn):
        # Only someone with a sheet can hold Glory.
        able = [at for at in range(len(now.sides)) if now.sheet(at) and now.left(at)]
        buyer = able[0] if len(able) == 1 else None
    step = listed or Step("Turn wagers into Glory", "spend glory")
    if buyer is not None:
        step = step._replace(options={"by": now.references[buyer]})
    if found := re.search(r"(\d+) glory|glory (\d+)$", said := " ".join(words)):
        points = int(found[1] or found[2])
    elif found := re.search(r"\d+", said):
        points = max(1, int(found[0]) // WAGERS_FOR_GLORY)
    elif {"all", "rest", "both"} & set(words) and (turn := now.turn) is not None:
        points = max(1, now.left(turn if buyer is None else buyer) // WAGERS_FOR_GLORY)
    else:
        points = 1
    return step._replace(arguments=[points])
