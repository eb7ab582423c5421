"""How a line that a player typed reads in the chronicle.

A lady's own speech or action has her name first. Anything else is narration, and names nobody.
"""

import re

from heiancli.core.names import possessive, with_full_stop
from heiancli.games.city_of_the_moon.court.people import mid_sentence

_SPACED_BREAK = re.compile(r"[ \t]+/[ \t]*|(?<=[^\s/:])/[ \t]+|\s*／\s*")
# A slash between digits is a date or a fraction, and two together belong to a web address.
_ANY_BREAK = re.compile(r"[ \t]*(?:(?<![\d/])/(?!/)|／)[ \t]*")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」')
_PERSONAL = re.compile(r"\b(I|me|my|we|us|our|you|your)\b|[?!]$", re.IGNORECASE)
_YOU = re.compile(r"\byour?\b", re.IGNORECASE)
_MALE = re.compile(
    r"\b(?:he|him|his|emperor|regent|prince|lord|minister|chamberlain|captain|master|abbot|monk"
    r"|priest|father|uncle|brother)\b",
    re.IGNORECASE,
)
_FEMALE = re.compile(
    r"\b(?:lady|empress|dowager|princess|mistress|nurse|nun|maid|\w*mother|aunt|sister)\b(?!')",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"(\([^)]*\)) *(.+)", re.DOTALL)
# Someone who is not a lady speaks, as in: the abbot: "Go."
_SAID_BY = re.compile(r"((?:[Tt]he )?[A-Z][\w'-]*(?: [A-Z][\w'-]*){0,2}|[Tt]he \w+): *(.+)")
_SAYS = re.compile(r"s?he \w+s\b")
_SHE = re.compile(r"(?:she|(?P<her>her)(?= \w))\b", re.IGNORECASE)
# A "her" counts only if a "she" follows it in the sentence.
_LATER_SHE = re.compile(
    r"""(?P<lead>\w[^"“「.!?]*? )(?P<pronoun>she|her(?=[^"“.!?]* she ))\b(?!')"""
)
_LATER_HE = re.compile(r"""(?P<lead>\w[^"“「.!?]*? )(?P<pronoun>he)\b(?!')""")
_AFTER_AN_OBJECT = re.compile(r"[,;:]| (?:an?|the|and|to|that|what|with|in|on|so|as|just|\w+ly)\b")
_OPENER = re.compile(
    r"\w+(?:ly|ing|ed)|An?|The|At|From|In|On|By|With|Without|For|Then|Now|Too|Still|When|While|As"
    r"|After|Before|Behind|Under|Through|Once|Later|And|But|So|Alone|Again|Instead|Over|To"
)
# A first word that ends in "s" may be a verb or a plural: "bows low", but "clouds gather". It is
# taken for a verb if an object follows it, or if it is a common one and no other verb follows.
_ACTION = re.compile(
    r"""(?:\w+ly\ )?(?:
        (?!as\b|is\b|was\b|perhaps\b|sometimes\b|always\b|towards\b|besides\b)
        [a-z]*[^\Wsiu]s\ (?:an?|the|her|him|his|them|it|herself|another|nothing)\b
      | (?:accuse|admit|agree|announce|appear|beg|borrow|bribe|bring|carrie|compose|decide|declare
        |deliver|denie|explain|find|follow|forget|get|give|ha|hear|hold|insist|invite|keep|know
        |lend|let|make|mention|notice|offer|open|perform|persuade|pour|praise|pretend|recite|refuse
        |remember|remind|reveal|say|see|seem|send|show|spread|steal|suggest|swear|take|tell|threaten
        |throw|warn|wear|write)s\b(?!\ (?:of|are|were)\b)
      | (?:answer|arrive|ask|begin|blush|bow|come|crie|dance|enter|faint|frown|glance|goe|hesitate
        |hide|hum|kneel|laugh|lean|leave|listen|look|murmur|nod|pause|pick|play|point|pretend|put
        |reache|read|recite|replie|rise|run|say|shrug|sigh|sing|sit|slip|smile|speak|stand|stare
        |step|take|tell|trie|turn|wait|walk|watche|weep|whisper|write)s
        (?:$|[,.:]|\ (?:["“]|(?:\w+ly|about|again|and|aside|at|away|back|down|for|forward|in|into
        |low|off|on|out|over|that|to|up|with)\b))
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def as_verse(text: str) -> str:
    """`a / b / c` is a poem of three lines, and so is `a/b/c`. A lone `and/or` is left alone."""
    several = len(_ANY_BREAK.findall(text)) > 1 and not _SPACED_BREAK.search(text)
    return (_ANY_BREAK if several else _SPACED_BREAK).sub("\n", text)


def poem_in(text: str) -> tuple[str, str]:
    """The words that lead up to a poem in a line of story, and the poem. Both empty if none."""
    if "\n" in text or (verse := as_verse(text)).count("\n") < 2:
        return "", ""
    lead, colon, _ = verse.partition("\n")[0].partition(": ")
    return (lead, verse.removeprefix(lead + colon)) if colon else ("", verse)


def sentence(text: str) -> str:
    return with_full_stop(text[:1].upper() + text[1:])


def voiced(name: str, text: str) -> str:
    """The line as a sentence. `name` is the lady whose player typed it, if that is known."""
    if (said := _SAID_BY.fullmatch(text)) and _QUOTED.fullmatch(said[2]):
        name, text = sentence(said[1]).removesuffix("."), said[2]
    if not name:
        return sentence(text)
    if aside := _ASIDE.fullmatch(text):
        return f"{name} {aside[1]}: {sentence(aside[2])}"
    if begins_with_verb(text):
        return with_full_stop(f"{name} {text[0].lower()}{text[1:]}")
    if _QUOTED.fullmatch(text):
        return f"{name} {'asks' if text[-2] == '?' else 'says'}, {_closed(text)}"
    if is_speech(text) and not _QUOTED.search(text):
        # "I bow low" may be something that she says, or something that she does.
        is_deed = begins_with_verb(re.sub(r"^I (\w+)", r"\1s", text)) and not _YOU.search(text)
        verb = {"?": "asks", "!": "exclaims"}.get(text[-1], "" if is_deed else "says")
        lead = f"{name} {verb}" if verb else f"In {name}'s words"
        return f'{lead}, "{sentence(text)}"'
    if is_speech(text):
        return f"{name}: {sentence(text)}"
    quote = _QUOTED.match(text)
    rest = text[quote.end() :].lstrip() if quote else ""
    if quote and (rest.startswith(("She ", "Her ", "and "))):
        return f"{voiced(name, quote[0])} {sentence(rest.removeprefix('and '))}"
    if quote and is_about_her(rest):
        return with_full_stop(f"{quote[0]} {with_name(name, rest)}")
    return (
        with_full_stop(with_name(name, text))
        if is_about_her(text)
        else sentence(with_name(name, text))
    )


def _closed(quotation: str) -> str:
    """With a capital and a full stop inside its marks."""
    return quotation[0] + sentence(quotation[1:-1]) + quotation[-1]


def is_speech(text: str) -> bool:
    """Whether the whole line is what someone says, with or without quotation marks."""
    unquoted = _QUOTED.sub("", text).strip(" .")
    # In "A note arrives: write to me", only the note speaks.
    return not unquoted or bool(_PERSONAL.search(unquoted.partition(": ")[0]))


def is_first_person(text: str) -> bool:
    return bool(re.search(r"\b(?:I|[Mm]y|me)\b", _QUOTED.sub("", text).partition(": ")[0]))


def with_name(name: str, text: str) -> str:
    """Puts the name in place of a leading "she" or "her", or of the "she" in "At last she goes"."""
    if not name:
        return text
    if found := _SHE.match(text):
        return name + ("'s" if found["her"] else "") + text[3:]
    return _named_later(name, text, _LATER_SHE, like=_FEMALE, unlike=_MALE)


def _named_later(
    name: str, text: str, pronoun: re.Pattern[str], like: re.Pattern[str], unlike: re.Pattern[str]
) -> str:
    """Puts the name for the first pronoun, unless someone before it may be who is meant."""
    if not (found := pronoun.match(text)) or like.search(lead := found["lead"]):
        return text
    first, *rest = re.findall(r"[\w'’]+", unlike.sub("someone", lead))
    if not (first.islower() or _OPENER.fullmatch(first)) or any(w[0].isupper() for w in rest):
        return text
    after = text[found.end() :]
    if found["pronoun"] == "her" and not _AFTER_AN_OBJECT.match(after):
        # In "With her last breath she sings", the name goes best in place of "she".
        return lead + "her" + after.replace(" she ", f" {name} ", 1)
    return lead + name + after


def done_by(person: str, text: str) -> str:
    """What a connection does, with that person's name in place of "he", "she" or no subject."""
    if quote := _QUOTED.match(text):
        told = text[quote.end() :].lstrip()
        return f"{quote[0]} {done_by(mid_sentence(person), told)}" if _SAYS.match(told) else text
    first, _, rest = text.partition(" ")
    if first.lower() == "his" and rest and not _FEMALE.search(person):
        return f"{possessive(person)} {rest}"
    is_verb = first.islower() and first.endswith("s") and first not in ("his", "this", "as")
    if begins_with_verb(text) or is_verb:
        return f"{person} {text[0].lower()}{text[1:]}"
    # In "she bows to him", she is the lady.
    is_hers = first.lower() == "she" and (
        _FEMALE.search(person) or not _MALE.search(f"{person} {rest}")
    )
    if rest and (first.lower() == "he" or is_hers):
        return f"{person} {rest}"
    if _FEMALE.search(person):
        return _named_later(mid_sentence(person), text, _LATER_SHE, like=_FEMALE, unlike=_MALE)
    return _named_later(mid_sentence(person), text, _LATER_HE, like=_MALE, unlike=_FEMALE)


def begins_with_verb(text: str) -> bool:
    return bool(_ACTION.match(text))


def is_about_her(text: str) -> bool:
    """Whether the line begins with "she" or "her"."""
    return bool(_SHE.match(text))
