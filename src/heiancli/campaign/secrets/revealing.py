"""Finds all that is still secret, each as the action that would reveal it."""

from collections.abc import Iterator, Sequence
from typing import Any

from heiancli.campaign.journal.search import Entry, as_known, changed_sheets
from heiancli.campaign.moves.reveal import FACTS, Reveal
from heiancli.campaign.secrets.marks import marks_in
from heiancli.campaign.session import Session
from heiancli.core.audience import Audience
from heiancli.core.changes import ABSENT, Change, Path, strings_in, value_at
from heiancli.core.parts import parts_of, summary_of
from heiancli.core.shapes import Word


def secrets_of(session: Session[Any]) -> list[Reveal]:
    data = session.data
    found = [
        Reveal("sheet", id, sheet.get("name") or id, records=((roster, id),))
        for roster in session.game.rosters
        for id, sheet in data.get(roster, {}).items()
        if sheet.get("secret")
    ]
    found += [
        Reveal("fact", index + 1, fact["text"], facts=(fact["text"],))
        for index, fact in enumerate(data.get(FACTS, ()))
        if fact.get("secret")
    ]
    journal = as_known(list(session.entries()))
    openers = _entries_that_began(data, journal)
    for entry in journal:
        if entry.get("secret") or entry.get("unseen"):
            opened = [(name,) for name, n in openers.items() if n == entry["n"]]
            found.append(_entry(session, entry, opened))
    return found


def prepared_in(session: Session[Any]) -> Iterator[Reveal]:
    """Each sheet that shows the players only its face, and each text behind that face."""
    game, shape = session.game, session.loaded.shape
    visibility = game.visibility(session.state, Audience())
    told = {fact["text"] for fact in session.data.get(FACTS, ()) if not fact.get("secret")}
    told |= _told_in_the_story(session)
    for roster in game.rosters:
        for id, sheet in session.data.get(roster, {}).items():
            at = (roster, id)
            if id not in visibility.strangers or sheet.get("secret") or sheet.get("revealed"):
                continue
            if shape.at((*at, "revealed")):
                yield Reveal("details", id, sheet.get("name") or id, records=(at,))
            for path, text in strings_in(sheet, at):
                field, word = shape.at(path[:3]), shape.at(path)
                is_text = isinstance(word, Word) and not (word.spec.of or word.spec.ref)
                behind = field and not field.spec.secret and visibility.knows(path[:3]) is False
                if (
                    is_text
                    and behind
                    and len(path) < 5
                    and text not in {*told, *sheet.get("said", ())}
                ):
                    yield Reveal("words", id, text, records=(at,))


def _told_in_the_story(session: Session[Any]) -> set[str]:
    """What open moves have put on sheets in front of everyone, such as a Tag."""
    return {
        text
        for entry in session.entries()
        if not (entry.get("secret") or entry.get("unseen"))
        if any(part.role == "story" and part.known_to == "all" for part in parts_of(entry))
        for _, text in strings_in(entry.get("result", {}))
    }


def _entry(session: Session[Any], entry: Entry, opened: Sequence[Path]) -> Reveal:
    rosters = session.game.rosters
    added = changed_sheets(entry, rosters) if entry.get("secret") else ()
    sheets = [(roster, id) for roster, id, sheet in added if isinstance(sheet, dict)]
    changes = list(map(Change.from_data, entry.get("changes", ())))
    made = [mark for at, _, after in changes for mark in marks_in(after, at, rosters)]
    # Later moves may have changed a secret item, as when a holding is improved.
    standing = list(marks_in(session.data, (), rosters))
    for index, mark in enumerate(made):
        here = [each for each in standing if each.at == mark.at]
        made[index] = (
            here[0] if mark not in here and len(here) == 1 and not _is_gone(session, mark) else mark
        )
    return Reveal(
        kind="entry",
        id=entry["n"],
        text=summary_of(parts_of(entry)),
        entry_id=entry.get("id", ""),
        story=tuple(entry.get("story", ())),
        records=(*opened, *sheets),
        facts=tuple(
            f["text"] for f in session.data.get(FACTS, ()) if f["text"] in entry.get("story", ())
        ),
        marks=tuple(
            {"at": list(m.at)} | ({} if m.item is ABSENT else {"item": m.item}) for m in made
        ),
    )


def _is_gone(session: Session[Any], mark: Any) -> bool:
    """A text is never changed by a move, so another mark in its list is another secret."""
    return not isinstance(mark.item, dict) or value_at(session.data, mark.at) is ABSENT


def _entries_that_began(data: dict[str, Any], journal: Sequence[Entry]) -> dict[str, int]:
    """For each secret thing in progress, such as a risk, the number of the entry that began it."""
    openers = {}
    for name, value in data.items():
        if not (isinstance(value, dict) and value.get("secret") is True):
            continue
        for entry in reversed(journal):
            places = [c["at"] for c in entry.get("changes", ()) if c["at"][0] == name]
            # One roll that replaces another is journaled as changes to that one's fields.
            if [name] in places or [name, "secret"] in places or (places and "chance" in entry):
                openers[name] = entry["n"]
                break
    return openers
