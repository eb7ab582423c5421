"""What the actions and the outcomes of every chapter share."""

from typing import Annotated, Any

from heiancli.core.parameters import PERSON, Completer, Completions, Input, LineSoFar
from heiancli.core.parts import Part
from heiancli.core.report import Quote


def _connections(typed: LineSoFar) -> Completions:
    """The active lady's that are still to be played, or with no scene open, anyone's."""
    # Imported late, so that a deal from bare numbers doesn't load the model.
    from heiancli.games.city_of_the_moon.court.people import absent_connections, everyone
    from heiancli.games.city_of_the_moon.model import Court

    if (court := typed.state(Court)) is None:
        return ()
    return absent_connections(court, court.scene) if court.scene else everyone(court)


def _anyone(typed: LineSoFar) -> Completions:
    from heiancli.games.city_of_the_moon.catalogues.names import PERSONAGES

    return dict.fromkeys(_connections(typed), "") | {id: p.name for id, p in PERSONAGES.items()}


CONNECTION = Completer(_connections)
# Someone at court, or a historical personage.
ANYONE = Completer(_anyone)

Who = Annotated[str, Input("An id or a name.", word="WHO", argument=True), PERSON]
First = Annotated[
    str | None, Input("Who plays the next scene, if you drew your own lots.", word="WHO"), PERSON
]


def the_lady(court: Any, action: Any) -> list[str]:
    """The `about` of a move whose action has a `who`."""
    return [action.who] if action.who else []


def narrated(text: str | None, speaker: str | None, name: str) -> list[Part]:
    """A line of story. The report shows it as the chronicle will tell it."""
    from heiancli.games.city_of_the_moon.court.voice import poem_in, voiced

    return [
        part._replace(shown=[Quote(poem_in(part.text)[1] or voiced(name, part.text))])
        for part in spoken(text, speaker, "narration")
    ]


def spoken(text: str | None, speaker: str | None, tag: str) -> list[Part]:
    """A player's words, if any were typed. The report doesn't repeat them."""
    if not (text and text.strip()):
        return []
    return [Part(text.strip(), "words", about=[speaker] if speaker else [], tag=tag, shown=())]
