"""Story that begins with `secret:` makes its move secret."""

import re
from collections.abc import Sequence

from heiancli.core.prompter import Reply

MARK = re.compile(
    r"(?:(?:in )?(?:secret(?:ly| fact| story)?|hidden) *[:：]|secret *[,-] "
    r"|[(\[]secret[)\]]:?)\s*(?=\S)",
    re.IGNORECASE,
)
_KEEP_IT = (
    r"(?:keep|make|mark) (?:that|this|it)(?: one| fact| roll)? "
    r"(?:(?:as |a )?secret|hidden|private|from the players)|(?:that's|this is) (?:a )?secret"
    r"|don't (?:tell|show) the players|(?:hidden|secret) from the players|not for the players"
    r"|(?:the )?players (?:don't|do not|shouldn't|mustn't) (?:know|see|hear)(?: that| this| it)?"
    r"(?: yet)?"
)
LATE_MARK = re.compile(
    rf"(?: [(\[](?:(?:in )?secret(?:ly)?|{_KEEP_IT})[)\]]"
    rf"|(?:(?<=[.!?])|[,;]| -)(?: but| and)? (?:{_KEEP_IT}))\.?$",
    re.IGNORECASE,
)


def as_story(text: str) -> Reply:
    found = MARK.match(text) or LATE_MARK.search(text)
    return (
        Reply(text[: found.start()] + text[found.end() :], {"secret": True})
        if found
        else Reply(text)
    )


def with_secret_option(words: Sequence[str], name: str) -> Sequence[str]:
    """The words of a call that ends in story, with any mark turned into --secret."""
    start = len(name.split())
    rest = [as_story(word).text for word in words[start:]]
    return words if rest == list(words[start:]) else [*words[:start], "--secret", *rest]
