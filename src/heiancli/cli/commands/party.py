"""Hold a Full Moon Party, and make the court ready for the first."""

from typing import Annotated

from typer import Argument, Option

from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, SEED, command
from heiancli.cli.commands._scene import First
from heiancli.core.names import either
from heiancli.games.city_of_the_moon import creation, party_moves
from heiancli.games.city_of_the_moon.catalogue import BONDS, KINDS, POETRY_GAMES
from heiancli.games.city_of_the_moon.game import GAME

Who = Annotated[str, Argument(metavar="WHO", help="An id or a name.")]


@command("party round", MOVE | SEED, "heian party round lonely-moon -c court.yaml")
def play_round(
    call: Call,
    poetry_game: Annotated[
        str | None,
        Argument(metavar="[GAME]", help=f"{either(POETRY_GAMES)}. Default: the least played."),
    ] = None,
    theme: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Choose a theme. May be repeated.")
    ] = None,
    motif: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Choose a motif. May be repeated.")
    ] = None,
) -> None:
    """Draw the Moon Cards for a round of poetry. The first round opens the party."""
    themes, motifs = theme or (), motif or ()
    call.move(
        GAME, lambda court, table: party_moves.play_round(court, poetry_game, themes, motifs, table)
    )


@command("party poem", MOVE, "heian party poem aoi 'The moon, too, is late.' -c court.yaml")
def poem(
    call: Call, who: Who, text: Annotated[str, Argument(metavar="TEXT", help="Her words.")]
) -> None:
    """Keep a poem, or a line of one, in the chronicle."""
    call.move(GAME, lambda court, table: party_moves.poem(court, who, text))


@command("party toast", MOVE | SEED, "heian party toast aoi=ume ume=nami --random -c court.yaml")
def toast(
    call: Call,
    awards: Annotated[
        list[str] | None, Argument(metavar="[GIVER=POET]...", help="Whose poem each player liked.")
    ] = None,
    random: Annotated[bool, Option("--random", help="Draw the awards not given.")] = False,
    first: First = None,
) -> None:
    """End a round: each player awards 1 wine to another. The last toast ends the party."""
    words = awards or ()
    call.move(GAME, lambda court, table: party_moves.toast(court, words, random, first, table))


@command(
    "party record",
    MOVE | SEED,
    "heian party record -c court.yaml",
    "heian party record aoi=7 ume=3 nami=5 kaede=5 --games 3 -c court.yaml",
)
def record(
    call: Call,
    cups: Annotated[
        list[str] | None,
        Argument(metavar="[WHO=N]...", help="The toasts each received. Default: even shares."),
    ] = None,
    games: Annotated[
        int | None, Option(metavar="2|3", help="How many kinds of game were played. Default: 2.")
    ] = None,
    poem: Annotated[
        list[str] | None, Option(metavar="WHO=TEXT", help="Keep a poem. May be repeated.")
    ] = None,
    first: First = None,
) -> None:
    """Record in one move a party that was played aloud, or the rest of one."""
    words, poems = cups or (), poem or ()
    call.move(
        GAME, lambda court, table: party_moves.record(court, games, words, poems, first, table)
    )


@command("party prepare", MOVE | SEED, "heian party prepare -c court.yaml")
def prepare(call: Call) -> None:
    """Draw whatever the ladies still lack: Arts, Destinies, foes and connections."""
    call.move(GAME, creation.prepare)


@command("party relate", MOVE, "heian party relate aoi nemesis ume -c court.yaml")
def relate(
    call: Call,
    who: Who,
    relationship: Annotated[str, Argument(metavar="KIND", help=f"{either(KINDS)}.")],
    other: Annotated[str, Argument(metavar="OTHER", help="The other lady.")],
) -> None:
    """Make two ladies rivals, nemeses or companions. It holds both ways."""
    call.move(GAME, lambda court, table: creation.relate(court, who, relationship, other, table))


@command("party connect", MOVE, "heian party connect aoi destructive Kukin --by ume -c court.yaml")
def connect(
    call: Call,
    who: Who,
    bond: Annotated[str, Argument(metavar="KIND", help=f"{either(BONDS)}.")],
    person: Annotated[str, Argument(metavar="PERSON", help="The connection's name.")],
    by: Annotated[str | None, Option(metavar="WHO", help="Whose player names it.")] = None,
) -> None:
    """Name a starting connection: the creative by her own player, the other by her foe's."""
    call.move(GAME, lambda court, table: creation.connect(court, who, bond, person, by, table))
