"""Deal the cards of a scene, or open one and add counters as it is told."""

from heiancli.cli.call import Call
from heiancli.cli.command import CARDS, MOVE, SEED, command
from heiancli.cli.commands._scene import (
    AceOption,
    BarePools,
    Lots,
    SceneOptions,
    refuse_ace,
    rule_bare,
)
from heiancli.games.city_of_the_moon.rulings import quick_deal


@command(
    "deal",
    MOVE | CARDS,
    "heian deal --player 5 --opposition 4",
    "heian deal -c court.yaml --supporting ume --wine 2 --stake 'A dance'",
)
def deal(call: Call, pools: BarePools, scene: SceneOptions, ace: AceOption = None) -> None:
    """Deal a scene's cards, from bare numbers or from the sheets.

    On a campaign it deals the open scene, or opens one and deals it. The scene stays open until
    resolve-scene. --cards takes the player pool and then the opposition, as `deal open` lists them.
    """
    if (sizes := pools.sizes(call, scene)) is not None:
        rule_bare(call, ace, lambda rank, table: quick_deal(*sizes, rank, table))
        return
    from heiancli.games.city_of_the_moon import scene_moves
    from heiancli.games.city_of_the_moon.game import GAME

    refuse_ace(ace)
    call.move(GAME, lambda court, table: scene_moves.deal(court, scene.staging(), table))


@command("deal open", MOVE | SEED, "heian deal open -c court.yaml --supporting ume --lots")
def open_scene(call: Call, scene: SceneOptions, lots: Lots = False) -> None:
    """Open a scene without dealing, so that counters can come in as it is told."""
    from heiancli.games.city_of_the_moon import scene_moves
    from heiancli.games.city_of_the_moon.game import GAME

    call.move(GAME, lambda court, table: scene_moves.begin(court, scene.staging(), lots, table))


@command(
    "deal add",
    MOVE | SEED,
    "heian deal add -c court.yaml --wine nami=2",
    "heian deal add -c court.yaml --connection kaede=Kukin",
)
def add(call: Call, scene: SceneOptions, lots: Lots = False) -> None:
    """Bring wine or a connection into the open scene, or settle its stake and Virtues."""
    from heiancli.games.city_of_the_moon import scene_moves
    from heiancli.games.city_of_the_moon.game import GAME

    call.move(GAME, lambda court, table: scene_moves.add(court, scene.staging(), lots, table))
