"""Lines that take back or reword what was played: `oops`, `edit 9`, `change Jiro to Jubei`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from heiancli.core.errors import WrongCall
from heiancli.core.prompter import OOPS, Doubt, Several, TypedLine
from heiancli.core.steps import Step
from heiancli.play.readings import Call, Guess, Reading

_UNDO = re.compile(
    r"(?:(?:wait|no|oh|sorry|ok|actually)\W+)*"
    r"(?:(?:wh?)?oo+ps\b|(?:take (?:that|it) back|(?:scratch|undo) (?:that|it))\b|undo\W*$"
    r"|(?:undo|delete|remove|erase|edit|change|fix) (?:that|(?:the )?last(?: \w+)?)(?:\W*$| to )"
    r"|(?:make|mark|keep) (?:that|it|the)(?: last)?(?: risk| roll| fact| one)? (?:a )?secret\W*$"
    r"|(?:that|the last)(?: \w+){0,2} (?:should (?:be|have been|stay)|was meant to be) "
    r"(?:a )?(?:secret|hidden|private|public)\b"
    r"|(?:the )?players (?:shouldn't|should not|mustn't|don't) (?:know|see|hear) (?:that|this)\W*$"
    r"|hide(?: that)?\W*$"
    r"|(?:go )?back\W*$)|(?:no|oh|sorry),? wait\b|wait,? no[,.!]"
)
# "Wait, that was 11 not 9". In a story, "Wait, that was my horse" has no number.
_CORRECTION = re.compile(
    r"(?:(?:wait|no|oh|actually|hang on|hold on|correction)\b\W+)+"
    r"(?:.*\b(?:meant|should (?:be|have)|wrong|mistake|typo|misread|rolled|make that)\b"
    r"|(?:that|it|the roll|the total)\b.*\d|.*\b(?:was|not) (?:an? )?\d)"
    r"|(?:that|it|the roll|the total) (?:was|should be|should have been) (?:an? )?\d"
    r"|.*\b(?:actually|really) (?:rolled|got|wagered) (?:an? )?\d|(?:i meant|my mistake|sorry,)"
    r"|i (?:misread|miscounted|mistyped)\b|make that (?:rank |an? )?\d(?: \w+)?\W*$"
    r"|(?:actually,? |no,? )?(?:that's|that is) (?:not|only|just) (?:a fact|the outcome|story"
    r"|colou?r)"
    r"|.*\bshould have (?:had|got|rolled|been)\b.*\b(?:wagers?|dice|die|facts?)\b"
    r"|(?:no,? )?(?:that was|those were|it was)\b.*\b(?:facts?|outcome|story)\W*$"
    r"|(?:no,? )?(?:that|the)(?: \w+){0,2} fact (?:was|is|should be) (?:the )?\w+'s\b"
)
# A sentence such as "No one knew what she meant" corrects nothing without a number.
_NO_CORRECTION = re.compile(
    r"no wagers?\b|(?!.*\d)no (?!(?:that|it|i|he|she|the|my|no|wait|sorry|actually|wrong)\b)"
)
_REWORDING = ("edit", "reword", "fix", "correct", "amend", "change")
_REMOVING = ("undo", "delete", "forget", "remove", "erase", "hide")
# `undo 9` is left out, since it takes back nine moves.
_ENTRY = re.compile(
    rf"(?!undo \d)(?P<verb>{'|'.join((*_REWORDING, *_REMOVING))}) (?:entry )?#?(?P<n>\d{{1,9}})"
    r"(?:\.?$|(?: *:| to(?: say| read)?:?)? +(?P<text>[^-\s].*))",
    re.IGNORECASE,
)
_RETYPED = re.compile(rf"(?i)(?:{OOPS},? )*(?:make that|change that to|I meant): *(?=\S)")
_REVEALS = re.compile(r"(?i)reveal (?:entry |entries )?\d+(?:(?:,? and |, ?| )\d+)+\.?")
_REPLACEMENTS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?:.*, )?(?-i:change|replace|correct|fix|rename) (?P<old>.+?) (?:to|with) (?P<new>.+)",
        r".*\b(?:should (?:be|say|read|have been)|I meant|make (?:that|it)|oops,?|sorry,|wait,)"
        r" (?P<new>.+?),? (?:not|instead of) (?P<old>.+)",
    )
]


def correcting_command(word: str) -> str | None:
    """The command that someone wants who asks about `edit` or `delete`."""
    return "amend" if word in _REWORDING else "undo" if word in _REMOVING else None


def may_correct(line: TypedLine) -> bool:
    """Whether the line begins as "no, that wasn't it" does. With a capital, someone may say it."""
    return bool(re.match(rf"{OOPS}[,!]", line.plain))


def wants_undo(text: str) -> bool:
    text = text.lower()
    return bool(_UNDO.match(text) or (_CORRECTION.match(text) and not _NO_CORRECTION.match(text)))


def about_an_entry(
    line: TypedLine, latest_first: Callable[[], Iterable[Mapping[str, Any]]]
) -> Reading | None:
    """`delete 9`, `edit 9: The gate is shut`, or `reveal 9 10 11`."""
    if _REVEALS.fullmatch(line.plain):
        # The last goes first, so that none warns that the next is still secret.
        numbers = sorted(re.findall(r"\d{1,9}", line.plain), key=int, reverse=True)
        return Several([Step("Reveal an entry", "reveal", [number]) for number in numbers])
    if not (found := _ENTRY.fullmatch(line.plain)):
        return None
    verb, number = found["verb"].lower(), found["n"]
    call, how = Call(["undo", "--entry", number]), f"`undo entry {number}`"
    if found["text"]:
        # "Fix 2 boats" may be story.
        is_sure = verb in _REWORDING and (
            verb == "amend" or ":" in line.plain[: found.start("text")]
        )
        if not is_sure:
            return None
        entry = next((each for each in latest_first() if each["n"] == int(number)), {})
        return _rewording(number, entry, line.typed[found.start("text") :])
    if verb == "undo":
        return call
    if verb in _REWORDING:
        raise WrongCall(f"To reword entry {number}, type: edit {number}: NEW WORDS")
    if verb == "hide":
        raise WrongCall(f"Take it out with {how}. Then tell it again, beginning with secret:")
    return Guess(call, f"take entry {number} out of the journal", how)


def _rewording(number: str, entry: Mapping[str, Any], text: str) -> Call:
    """A move such as a flight has no text but its narration."""
    from heiancli.campaign.journal.rewording import texts_of

    option = "--say" if entry.get("say") and not texts_of(dict(entry))[0] else "--text"
    return Call(["amend", number, f"{option}={text}"])


def retyped(
    line: TypedLine, latest_first: Callable[[], Iterable[Mapping[str, Any]]]
) -> Guess | None:
    """`no, make that: The gate is shut` rewords the whole of the last text."""
    found = _RETYPED.match(line.plain)
    if not (found and (entry := next(iter(latest_first()), None))):
        return None
    text = line.typed[found.end() :]
    call = _rewording(str(entry["n"]), entry, text)
    return Guess(call, f'reword entry {entry["n"]} as "{text}"', f"`edit {entry['n']}: WORDS`")


def replacement(line: TypedLine, latest_first: Iterable[Mapping[str, Any]]) -> Guess | Doubt | None:
    """Offers to put other words in the last text that has the old ones."""
    plain = line.plain.rstrip(".!")
    if not (found := next(filter(None, (form.fullmatch(plain) for form in _REPLACEMENTS)), None)):
        return None
    from heiancli.campaign.journal.rewording import texts_of

    old, new = (line.typed[slice(*found.span(part))].strip('"“”') for part in ("old", "new"))
    new = new if found.re is _REPLACEMENTS[0] else re.sub(r"^it(?:['’]s| is| was) ", "", new)
    # A number is more likely a wrong roll, which only an undo can mend.
    if old.isdecimal() or not (old and new):
        return None
    pattern = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)", re.IGNORECASE)
    for entry in latest_first:
        texts, stake = texts_of(dict(entry))
        for part, text in enumerate([*texts, entry.get("say", "")], 1):
            if not (at := pattern.search(text)):
                continue
            first = new[0].upper() if at.start() == 0 and text[0].isupper() else new[0]
            mended = (
                text[: at.start()] + first + new[1:] + new.join(pattern.split(text[at.end() :]))
            )
            which = [] if text == stake else ["--part", str(part)]
            words = [*which, f"--text={mended}"] if part <= len(texts) else [f"--say={mended}"]
            offer = f'reword entry {entry["n"]} as "{mended}"'
            return Guess(
                Call(["amend", str(entry["n"]), *words]), offer, f"`edit {entry['n']}: WORDS`"
            )
    is_order = found.re is _REPLACEMENTS[0] and ", " not in plain[: found.start("old")]
    return (
        Doubt(f"No story has '{old}'. Words on a sheet are changed with `sheet set`.")
        if is_order
        else None
    )
