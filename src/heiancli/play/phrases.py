"""Finds the choice, number or step that someone asks for in their own words.

`the flute one`, `2 wagers` and `let's do follow the leader` each hold a few words that tell, and
several that don't.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from heiancli.core.names import COUNT, NUMBER_WORDS, ORDINALS, digits, slug, word_set
from heiancli.core.steps import Ask, Choice, Step
from heiancli.core.topic_search import stems

# A word that may come before any line and adds nothing, as in "ok, goro rolls courage".
LEAD_WORD = r"(?:ok(?:ay)?|so|well|right|alright|now|yes|yeah|please|um|hey|oh|ah|sorry|wait)\b"
_LEAD = re.compile(
    rf"(?:(?:{LEAD_WORD}|no(?=,))\W*)*"
    r"(?P<request>(?:let'?s|let us|(?:i|we)(?:'d| would)? (?:want|like|need) to|(?:i|we)'ll"
    r"|(?:i|we) will|(?:can|shall) (?:i|we)|(?:it's |it is )?time (?:to|for)|that's) )?"
)
_FILLER = frozenset(
    stems(
        "one ones her his him she he they them we me us our this that please just now then think "
        "guess mean meant want like would will choose pick take go play use list option "
        "too each also we're still"
    )
) | word_set("a an the i it is and of to on in for with do my")
_DENIAL = re.compile(r"\b(?:not|never|without|except|but|neither|nor)\b|n't\b")
_SYNONYMS = {"start": "begin"}
_ABOUT_DICE = word_set(
    "roll rolls rolled got gets total totals makes it's that's was only fails failed succeeds just"
)
_ALL = ("all", "everything", "max", "maximum")
_FACES = ("ones", "twos", "threes", "fours", "fives", "sixes")
_THROWS = {"snake eyes": "1 1", "boxcars": "6 6"} | {
    f"(?:{count}) {name}": " ".join([str(face)] * times)
    for face, name in enumerate(_FACES, 1)
    for times, count in ((2, "double|two|a pair of"), (3, "triple|three"))
}
_BY_THE_TOOL = re.compile(
    r"(?:you |just |(?:let )?(?:the )?(?:tool|computer) )?"
    r"rolls?(?: it| them| the dice)?(?: for (?!both|everyone|all|init)\w+)?|auto|you do it"
)
# At "At whom?", `for Aki` and `Aki too` hardly ask to strike her.
_BESIDE = re.compile(r"(?i)^(?:for|with) | (?:too|also|first)$")
_MOST_WORDS = 7


class Meant(NamedTuple):
    choice: Choice
    # False if the line has other words too, which may change its sense.
    sure: bool


def _telling_words(text: str) -> set[str]:
    lead = _LEAD.match(text := text.lower())
    words = stems(text[lead.end() if lead else 0 :])
    return {_SYNONYMS.get(word, word) for word in words if word not in _FILLER}


def _may_say_more(choice: Choice, ask: Ask, text: str) -> bool:
    """`Aki takes it for her` has only filler besides her name, but it may be a move of hers."""
    if _BESIDE.search(text):
        return True
    found, label = re.match(r"(\w+)(?: \d+)? (\w+s)\b", text.lower()), choice.label.lower()
    is_named = found and slug(label).startswith(slug(found[1]))
    return bool(found and is_named and found[2] not in f"{ask.question.lower()} {label}")


def choice_meant(ask: Ask, text: str) -> Meant | None:
    """The one choice that holds every word of the line that any choice holds."""
    words, choices = _telling_words(text), ask.choices
    # The words of `thug 1 +1` are all in one choice, but the line says more than that.
    is_signed = re.search(r"(?<!\S)[+-]\d", text)
    if _DENIAL.search(text.lower()) or len(words) > _MOST_WORDS or is_signed:
        return None
    place = next((n for n, word in enumerate(ORDINALS) if word in words), None)
    own = [set(stems(f"{each.value} {each.label} {each.name}")) for each in choices]
    known = words & set[str]().union(*own)
    found = [each for each, has in zip(choices, own, strict=True) if known <= has]
    if len(found) == 1 and re.match(rf"{re.escape(found[0].label)} \w+s .* at ", text):
        # In "Aki swings at Goro", she is not what is chosen.
        return None
    # "Aki strikes Goro" answers "Aki strikes. At whom?", but "Goro strikes Aki" does not.
    names = set(stems(" ".join(re.findall(r"\b[A-Z]\w+", ask.question)))) - set(stems(text)[:1])
    unknown = words - known - (set(stems(ask.question)) - names)
    if len(found) != 1 and len(own_word := [c for c in choices if {*stems(c.value)} <= words]) == 1:
        # "Aki steps in" means the choice that is Aki herself, and not Aki's Guardsmen.
        return Meant(own_word[0], sure=False)
    if len(found) == 1 and _may_say_more(found[0], ask, text):
        return Meant(found[0], sure=False)
    numbered = [c for c in found if place is not None and c.label.endswith(f" {place + 1}")]
    if len(numbered) == 1 and numbered != found[place or 0 :][:1]:
        # "The second one" may be Bandit 2, though he is the first who still stands.
        return Meant(numbered[0], sure=False)
    if place is not None and ORDINALS[place] not in known:
        # "The second boatman" counts only the boatmen.
        found, unknown = found[place : place + 1], unknown - {ORDINALS[place]}
    elif not known or all(word.isdecimal() for word in known):
        return None
    return Meant(found[0], sure=not unknown) if len(found) == 1 else None


def number_meant(ask: Ask, text: str) -> str:
    """The number in `two wagers`, `w2` or `all of it`. Any other line is returned as it is."""
    text = text.lower()
    if found := re.fullmatch(r"([a-z]) ?(\d+)", text):
        return found[2] if re.search(rf"\b{found[1]}", ask.name) else text
    if ask.hidden and text == f"no {ask.name}":
        # Where several sides are asked in turn, that may speak for them all.
        return text
    if (found := re.search(rf"\ball but ({COUNT})\b", text)) and ask.max is not None:
        return str(ask.max - int(digits(found[1])[:9]))
    # These are fewer than a choice may have around it, since None of Us is an Aspect, and not 0.
    spare = set(stems(f"{ask.question} he she we them me please just will want dice die cups"))
    spare |= word_set("i it a to for") | set(
        stems("i'll he'll she'll let's hold back set aside bet bid goes go only")
    )
    text = re.sub(r"\bplays? it safe\b", "0", text.removesuffix(" this time"))
    text = re.sub(r"\b(all) (?:of|in)\b", r"\1", text)
    numbers = {**NUMBER_WORDS, "no": "0", "nothing": "0"}
    numbers |= dict.fromkeys(() if ask.max is None else _ALL, str(ask.max))
    numbers |= {"both": "2"} if ask.max == 2 and " " not in text else {}
    words = [numbers.get(word, word) for word in re.findall(r"[-+]?[\w']+|\S", text)]
    rest = [w for w in words if w.lstrip("+-").isdecimal() or not spare.issuperset(stems(w))]
    return rest[0] if len(rest) == 1 else text


def number_among(ask: Ask, text: str) -> str | None:
    """The one number in a sentence, if it would answer the question."""
    numbers = [digits(word) for word in re.findall(rf"(?<![\w+-]){COUNT}\b", text.lower())]
    if ask.kind != "number" or ask.hidden or len(numbers) != 1 or len(numbers[0]) > 9:
        return None
    number = int(numbers[0])
    return numbers[0] if (ask.min or 0) <= number <= (ask.max or number) else None


def dice_meant(text: str) -> str:
    """The numbers in `she rolled 14` or `4+5+3`. Any other line is returned as it is."""
    if _BY_THE_TOOL.fullmatch(text.lower()):
        return "roll"
    if re.match(r"\D*\+ ?\d", text):
        # A plus that follows no number gives more dice, and is no total.
        return text
    for name, meant in _THROWS.items():
        text = re.sub(rf"(?i)\b{name}\b", meant, text)
    faces = re.sub(r"(\d)(?: ?= ?|,? (?:for|makes|is|so) )\d+$", r"\1", text.lower())
    words = [NUMBER_WORDS.get(word, word) for word in re.findall(r"[\w']+|[^\s+,]", faces)]
    # "14 to 9" gives two totals.
    rest = [word for word in words if word not in (_FILLER - {"to"}) | _ABOUT_DICE]
    is_two_sides = {"he", "she"} <= set(words)
    return " ".join(rest) if rest and all(map(str.isdecimal, rest)) and not is_two_sides else text


def dice_among(text: str) -> str | None:
    """The one total or run of faces in a sentence. It is `roll` if it only speaks of rolling."""
    said = " ".join(NUMBER_WORDS.get(word, word) for word in re.findall(r"[\w'+-]+", text.lower()))
    if re.search(
        r"[+-]\d|\d (?:\w+ )?(?:dice|die|wagers?|honou?r|glory)\b|(?:wagers?|rank) \d", said
    ):
        return None
    runs = re.findall(r"\b\d+(?: \d\b)*", re.sub(r"(?<=\d) (?:and )?(?:an? )?(?=\d)", " ", said))
    if not runs and re.search(r"^(?:\S+ ){0,2}roll\b", said) and said.count(" ") < 4:
        return "roll"
    return runs[0] if len(runs) == 1 else None


def is_request(text: str) -> bool:
    """Whether the line begins as a host's does, with such words as `let's` or `ok`."""
    return bool((lead := _LEAD.match(text.lower())) and lead[0])


def steps_named(text: str, steps: Sequence[Step]) -> list[Step]:
    """The steps whose labels hold every word of a short line, such as `end scene`."""
    words = _telling_words(text)
    if len(text.split()) > _MOST_WORDS + 3 * is_request(text) or not words:
        return []
    if re.match(r"(?:he|she|they|it)\b", text, re.IGNORECASE):
        return []

    def is_named(step: Step) -> bool:
        label = f"{step.label} {step.called}"
        # A name alone is story, so one of the words must be in lower case in the label.
        common = " ".join(word for word in label.split() if word.islower())
        plain = is_request(text) or (common and not words.isdisjoint(stems(common)))
        return words <= set(stems(label)) and bool(plain)

    found = list(filter(is_named, steps))
    # What follows a colon or a bracket only explains the step.
    named = [s for s in found if words <= set(stems(f"{re.split('[:(]', s.label)[0]} {s.called}"))]
    return named or (found if is_request(text) else [])


def asks_for(text: str, help: Step) -> bool:
    """Whether a line at a question wants its help, as `what are her odds with 2?` does."""
    if re.search(r"\bbest \w+\?$|\bhow many should\b", text):
        return True
    return bool(steps_named(text, [help])) or stems(help.label)[-1] in stems(text)


def is_an_order(text: str, step: Step) -> bool:
    """Whether a line that names this step can hardly be story, as `deal the cards` can't."""
    first = text.split()[0]
    begins = _telling_words(first) <= set(stems(f"{step.label.split()[0]} {step.called}"))
    is_verb = first.lower() not in _FILLER and (begins or f" {first.lower()} " in step.label)
    # "That's it for tonight" shares only its last word with "Someone is away tonight".
    words, head = _telling_words(text), set(stems(f"{step.label.split()[0]} {step.called}"))
    is_asked_for = is_request(text) and (len(words) > 1 or words <= head)
    return is_asked_for or (is_verb and " " in text)
