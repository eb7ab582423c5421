"""Make a secret known."""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Annotated, Any

from typer import Argument, Option

from heiancli.campaign.moves.reveal import FACTS, REVEAL, Reveal, Secret
from heiancli.campaign.secrets.knowledge import Knowledge
from heiancli.campaign.secrets.known_entry import KnownEntry
from heiancli.campaign.secrets.revealing import prepared_in, secrets_of
from heiancli.campaign.session import Session
from heiancli.commandkit.command import command
from heiancli.commandkit.options import MOVE
from heiancli.commandkit.runner import Answer, Moved, Runner, answer
from heiancli.core.audience import Audience
from heiancli.core.errors import CallWarning, Forbidden, NotYourMove, WrongCall
from heiancli.core.names import COMMON_WORDS, abbreviated, both, matches, slug
from heiancli.core.parameters import Completer, Completions, LineSoFar
from heiancli.core.record import record
from heiancli.core.report import Block, Grid, Hints, Line, Section, View
from heiancli.core.results import Result
from heiancli.core.steps import Step
from heiancli.core.topic_search import stems

_LIST = Step("List the secrets", "reveal")


@record
class Secrets(Result):
    secrets: Annotated[Sequence[Secret], "With nothing named: each secret sheet, fact and entry."]
    prepared: Annotated[Sequence[Secret], "What stands behind the public faces of known sheets."]


def _offers(*kinds: str) -> Completer:
    def offers(typed: LineSoFar) -> Completions:
        secrets = secrets_of(typed.session) if typed.session else []
        return {str(secret.id): secret.text for secret in secrets if secret.kind in kinds}

    return Completer(offers)


@command(
    "reveal",
    MOVE - {"force"},
    "heian reveal -c clan.yaml",
    "heian reveal jubei --say 'The pedlar takes off his hat.' -c clan.yaml",
    "heian reveal poisoning -c clan.yaml",
    "heian reveal jubei --sheet -c clan.yaml",
    "heian reveal 42 -c clan.yaml",
)
def reveal(
    run: Runner,
    words: Annotated[
        list[str] | None,
        Argument(metavar="WHAT", help="A person, a clan, an entry's number, or words of a secret."),
        _offers("sheet", "entry"),
    ] = None,
    fact: Annotated[
        str | None,
        Option(metavar="N|WORDS", help="A fact, by its number or some of its words."),
        _offers("fact"),
    ] = None,
    entry: Annotated[
        int | None, Option(metavar="N", help="An entry of the journal."), _offers("entry")
    ] = None,
    sheet: Annotated[
        bool, Option("--sheet", help="Show the players this person's or clan's whole sheet.")
    ] = False,
) -> Answer[Moved[Secret] | Secrets]:
    """Make a secret person, clan, fact or entry known. With nothing named, list the secrets.

    An entry brings with it the people, facts and words that it added. `undo` hides it again.
    """
    if run.options.seat is not None:
        raise NotYourMove("'reveal' is the Narrator's command.")
    named = [(kind, str(word)) for kind, word in (("fact", fact), ("entry", entry)) if word]
    if words and words[0] in ("fact", "entry") and words[1:]:
        named.append((words[0], " ".join(words[1:])))
    elif words:
        named.append(("details" if sheet else "", " ".join(words)))
    if not named and fact is None and entry is None:
        return _listing(run.open())
    if len(named) != 1 or run.options.secret:
        raise WrongCall("Name one thing to reveal, and leave out --secret.", remedy=_LIST)
    session = run.open(write=True)
    action = _find(session, *named[0], by_start=not run.options.has_audience)
    following = _secret_entries_after(session, action)
    played = run.play(session, REVEAL(action))
    if following:
        message = f"What follows it is still secret: entry {both(map(str, following))}."
        run.warnings.append(CallWarning(message, _LIST))
    if _stays_hidden(session, action):
        message = "The players still won't see it, since it belongs with someone who is secret."
        run.warnings.append(CallWarning(message, _LIST))
    return run.made(played)


def _secret_entries_after(session: Session[Any], action: Reveal) -> list[int]:
    """A secret risk is several entries in a row, and each is revealed by itself."""
    if action.kind != "entry":
        return []
    secret = {each.id for each in secrets_of(session) if each.kind == "entry"}
    return list(takewhile(secret.__contains__, count(int(action.id) + 1)))


def _listing(session: Session[Any]) -> Answer[Secrets]:
    hidden = secrets_of(session)
    secrets, prepared = (
        [Secret(kind=each.kind, id=each.id, text=each.text) for each in found]
        for found in (hidden, prepared_in(session))
    )
    rows = [(each.kind, str(each.id), " ".join(_texts(session, each))) for each in hidden]
    report: list[Block] = [Grid(["Secret", "Id", ""], rows) if rows else Line("Nothing is secret.")]
    if hidden:
        report.append(Hints([Step("To make one known", "reveal", ["WORDS"])]))
    if behind := [(str(each.id), each.text) for each in prepared if each.kind == "words"]:
        report.append(Section("Prepared, and not yet shown", [Grid((), behind)]))
    return answer(View(Secrets(secrets=secrets, prepared=prepared), report))


def _find(session: Session[Any], kind: str, word: str, by_start: bool) -> Reveal:
    """A person or a clan before a fact, a fact before prepared words, and those before an entry."""
    order = ["sheet", "details", "fact", "words", "entry"]
    secrets = sorted(
        [*secrets_of(session), *prepared_in(session)], key=lambda s: order.index(s.kind)
    )
    sheets = {
        id: s for name in session.game.rosters for id, s in session.data.get(name, {}).items()
    }
    ids: Sequence[str | int] = []
    if kind in ("", "details"):
        ids = (abbreviated if by_start else matches)(word, sheets)
    if ids:
        kind = kind or "sheet"
    elif word.isdecimal() and len(word) < 12:
        kind, ids = kind or "entry", [int(word)]
    if ids:
        found = [secret for secret in secrets if secret.kind == kind and secret.id in ids]
        if not found and _exists(session, kind, ids[0]):
            raise _not_secret(kind, ids[0], secrets)
    else:
        kinds = [kind] if kind else ["sheet", "fact", "words", "entry"]
        found = [each for each in secrets if each.kind in kinds and _says(session, each, word)]
        found = [each for each in found if each.kind == found[0].kind]
    if not found:
        what = "sheet" if kind == "details" else kind or "at all"
        near = _nearest(secrets, word)
        raise WrongCall(f"No secret {what} matches '{word}'.", "unknown-name", [*near, _LIST])
    if found[1:]:
        some = ", ".join(
            f"'{s.text}'" if s.kind == "words" else f"{s.kind} {s.id}" for s in found[:10]
        )
        raise WrongCall(f"'{word}' could be {some}. Name one.", "ambiguous-name", _LIST)
    return found[0]


def _nearest(secrets: Sequence[Reveal], words: str) -> list[Step]:
    """Those with another form of the words. They are only suggested, as a slip would be a leak."""
    sought = set(stems(words)) - COMMON_WORDS
    near = (s for s in secrets if s.kind in ("fact", "entry") and sought <= set(stems(s.text)))
    steps = [Step(f"For '{s.text}'", "reveal", options={s.kind: s.id}) for s in near]
    return steps[:3] if sought else []


def _not_secret(kind: str, id: str | int, secrets: Sequence[Reveal]) -> Forbidden:
    kinds = {secret.kind for secret in secrets if secret.id == id}
    if kind == "sheet" and "details" in kinds:
        whole = Step("Show them the whole sheet", "reveal", [id], options={"sheet": True})
        return Forbidden(f"The players know of '{id}' already.", "not-secret", [whole, _LIST])
    if kind == "details" and "sheet" in kinds:
        first = Step("Bring them into the story first", "reveal", [id])
        return Forbidden(f"The players don't know of '{id}' yet.", "still-secret", first)
    if kind == "entry" and "fact" in kinds:
        fact = Step("Reveal the fact with that number", "reveal", options={"fact": id})
        return Forbidden(f"Entry {id} is no secret.", "not-secret", [fact, _LIST])
    what = f"{kind.title()} {id}" if isinstance(id, int) else f"'{id}'"
    return Forbidden(f"{what} is no secret.", "not-secret", _LIST)


def _exists(session: Session[Any], kind: str, id: str | int) -> bool:
    if kind == "entry":
        return any(entry["n"] == id for entry in session.latest_first())
    return kind != "fact" or 0 < int(id) <= len(session.data.get(FACTS, ()))


def _texts(session: Session[Any], secret: Reveal) -> list[str]:
    texts = [secret.text, *secret.story]
    if secret.kind == "entry":
        texts.append(session.journal[session.journal.index_of(int(secret.id))].get("say", ""))
    return list(dict.fromkeys(filter(None, texts)))


def _says(session: Session[Any], secret: Reveal, words: str) -> bool:
    text = slug(" ".join(_texts(session, secret)))
    return bool(slug(words)) and all(word in text for word in slug(words).split("-"))


def _stays_hidden(session: Session[Any], action: Reveal) -> bool:
    known = Knowledge(session, Audience())
    if action.kind == "entry":
        entry = next(each for each in session.latest_first() if each["n"] == action.id)
        return not KnownEntry(known, entry).own_parts
    return action.kind == "sheet" and action.id in known.secret
