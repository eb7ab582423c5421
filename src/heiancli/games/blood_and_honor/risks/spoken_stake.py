"""What is at stake in a spoken risk, once the words that are said to the rules are taken out."""

import re
from collections.abc import Sequence

from heiancli.core.names import COMMON_WORDS, word_set
from heiancli.core.prompter import TypedLine
from heiancli.games.blood_and_honor.risks.mentions import Mention
from heiancli.games.blood_and_honor.risks.spoken_sides import Side

_SMALL = COMMON_WORDS | word_set("he's she's also too gets just now again")
TRIES = re.compile(r"(?:\S+ ){1,2}(?:tries|attempts) (?=to )")


def stake_of(line: TypedLine, runs: Sequence[Sequence[Mention]], first: Side) -> str:
    """What is left of the line without the words that are said to the rules."""
    for run in reversed(runs):
        is_inside = (
            line.plain[run[0].start - 1 : run[0].start] + line.plain[run[-1].end :][:1] == "  "
        )
        line = line.spliced(run[0].start - is_inside, run[-1].end)
    if found := TRIES.match(line.plain):
        line = line.spliced(*found.span())
    text = re.sub(r"^[\s,:;.)-]+|[\s,;(-]+$|,? (?:both|together|who)$", "", line.typed)
    if first.who and first.who.sort == "stranger" and text.lower().endswith(first.who.word.lower()):
        return ""
    # In "to scare the boatman, the boatman has 2 dice", he need be named only once.
    text = re.sub(r"\b(\w+) ?, (?:the|an?) \1$", r"\1", text)
    text = re.sub(r" (?=[,:]|\. )", "", text)
    # What is left of "..., and he is using his Giri" is no part of the stake.
    if (last := re.search(r"(?:^|, )([^,]*)$", text)) and _SMALL.issuperset(
        last[1].lower().split()
    ):
        text = text[: last.start()]
    if not first.who:
        return text
    name = re.escape(first.who.word)
    if first.who.sort == "person" and re.match(rf"{name} \w", text):
        # The line began with a name in lower case, as short forms do.
        text = text[0].upper() + text[1:]
    text = re.sub(rf"(?i)^(?:the|an?) {name} (?=to )|(?<=[.!?]) {name}$", "", text)
    return text.replace("and", first.who.word, text.startswith("and "))
