"""Read a scene's cards: who wins, who narrates, and what changes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from typer import Option

from heiancli.chance.cards import check_deal, parse_cards
from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands._scene import AceOption, one_of, refuse_ace, rule_bare
from heiancli.cli.streams import read_text
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.limits import check_pool
from heiancli.games.city_of_the_moon.catalogue import KINDS, SIDES
from heiancli.games.city_of_the_moon.rulings import quick_ruling

Pools = list[list[str]]


@dataclass(eq=False, repr=False)
class Afterwards:
    special: Annotated[
        str | None,
        Option(metavar="raise|lower|leave", help="The use of a special success. Default: raise."),
    ] = None
    lower: Annotated[
        str | None,
        Option(metavar="miyabi|aware|none", help="What a winning nemesis lowers."),
    ] = None
    decline: Annotated[
        list[str] | None, Option(metavar="WHO", help="A lady who passes up her gain.")
    ] = None
    follow_up: Annotated[
        str | None, Option(metavar="TEXT", help="The follow-up scene of a special success.")
    ] = None


@command(
    "resolve-scene",
    MOVE,
    "heian resolve-scene --player-cards 'KH 3S' --opposition-cards 4D",
    "heian deal --player 5 --opposition 4 --json | heian resolve-scene --from -",
    "heian resolve-scene -c court.yaml --special leave",
)
def resolve_scene(
    call: Call,
    choices: Afterwards,
    scene_type: Annotated[
        str | None, Option("--type", metavar="|".join(KINDS), help="The scene's type.")
    ] = None,
    player_cards: Annotated[str | None, Option(metavar='"KH 10S"', help="Her cards.")] = None,
    opposition_cards: Annotated[
        str | None, Option(metavar='"4D JC"', help="The cards against her.")
    ] = None,
    source: Annotated[
        str | None,
        Option("--from", metavar="FILE", help="The result of deal --json, or - to pipe it in."),
    ] = None,
    ace: AceOption = None,
) -> None:
    """Read a scene's cards: who wins, who narrates, and what changes.

    On a campaign it applies the open scene's outcome, with the choices that the cards call for.
    Cards given with --type, or without -c itself, are a quick ruling, which changes no sheet.
    """
    typed = (player_cards, opposition_cards)
    if source is not None and typed != (None, None):
        raise WrongCall("--from brings its own cards. Give it or the cards, not both.")
    dealt = {} if source is None else _read_deal(call, source)
    pools = _pools(call, typed if source is None else (dealt["player"], dealt["opposition"]))
    # A deal made on a campaign names its ladies, and belongs to that campaign's open scene.
    own_deal = "active" in dealt and call.has_campaign
    real_deck = source is None and scene_type is None and call.names_campaign
    if pools is None or own_deal or real_deck:
        refuse_ace(ace)
        _resolve_open(call, pools, scene_type, choices, may_deal=source is None)
        return
    for name, value in vars(choices).items():
        if value is not None:
            raise WrongCall(
                f"--{name.replace('_', '-')} changes a sheet, and a quick ruling changes none. "
                "Leave it out, or resolve a campaign's open scene with -c FILE."
            )
    word = scene_type or dealt.get("type")
    kind = None if word is None else one_of(str(word), KINDS, "type of scene")
    player, opposition = pools
    ace = ace or (str(dealt["ace"]) if "ace" in dealt else None)
    rule_bare(call, ace, lambda rank, table: quick_ruling(player, opposition, kind, rank))


def _read_deal(call: Call, source: str) -> Mapping[str, Any]:
    if source == "-" and call.campaign == "-":
        raise WrongCall("--from - and -c - can't both read standard input. Leave out --from.")
    try:
        dealt = json.loads(read_text(source, "--from"))
        if all(isinstance(dealt[side], list) for side in SIDES):
            return {**dealt, **{side: " ".join(dealt[side]) for side in SIDES}}
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise WrongCall(
        "--from needs one JSON object with the lists 'player' and 'opposition'. Give it the "
        "output of 'heian deal --json'.",
        "wrong-cards",
    )


def _pools(call: Call, texts: tuple[str | None, str | None]) -> Pools | None:
    if texts == (None, None) and call.has_campaign:
        return None
    if None in texts:
        raise WrongCall(
            'Give both --player-cards and --opposition-cards ("" for none), or --from, or a '
            "campaign with -c FILE."
        )
    pools = [parse_cards(text or "") for text in texts]
    for pool in pools:
        check_pool(len(pool), "cards")
    check_deal(pools[0] + pools[1])
    return pools


def _resolve_open(
    call: Call, pools: Pools | None, word: str | None, after: Afterwards, may_deal: bool
) -> None:
    from heiancli.games.city_of_the_moon import scene_moves
    from heiancli.games.city_of_the_moon.court import relation
    from heiancli.games.city_of_the_moon.game import GAME
    from heiancli.games.city_of_the_moon.outcomes import Choices
    from heiancli.games.city_of_the_moon.pools import pool_cards, pool_size
    from heiancli.games.city_of_the_moon.scenes import Staging, open_scene

    choices = Choices(after.special or "raise", after.lower, after.decline or ())
    with call.session(GAME, write=True) as session:
        court, scene = session.state, open_scene(session.state)
        kind = relation(court, scene.active, scene.supporting)
        if word is not None and one_of(word, KINDS, "type of scene") != kind:
            message = f"The open scene is a {kind} scene. Leave --type out."
            raise Forbidden(message, "wrong-relationship")
        if pools is not None and scene.hands is None and may_deal:
            sizes = [pool_size(court, scene, side) for side in SIDES]
            if sizes != list(map(len, pools)):
                message = "The pools hold {} and {} counters. Give a card for each.".format(*sizes)
                raise WrongCall(message, "wrong-cards")
            call.cards = " ".join(pools[0] + pools[1])
            call.play(session, lambda state, table: scene_moves.deal(state, Staging(), table))
            call.cards = None
        elif pools is not None and pools != [pool_cards(scene, side) for side in SIDES]:
            raise WrongCall("These are not the open scene's cards. Leave them out.", "wrong-cards")
        played = call.play(
            session, lambda state, table: scene_moves.resolve(state, choices, after.follow_up)
        )
        call.save(session, [call.view_of(played)])
