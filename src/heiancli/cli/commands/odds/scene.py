from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.cli.commands._scene import BarePools, SceneOptions
from heiancli.cli.commands.odds._shared import Exact, show_odds
from heiancli.core.move import Table
from heiancli.games.city_of_the_moon.odds import odds_view


@command(
    "odds scene",
    READ,
    "heian odds scene --player 5 --opposition 4",
    "heian odds scene -c court.yaml --active aoi --supporting ume --wine 2",
)
def odds_scene(call: Call, pools: BarePools, scene: SceneOptions, exact: Exact = False) -> None:
    """The chance of winning a scene's stake, and what one more counter would change.

    On a campaign it takes the options of `deal`, and adds them to the open scene if there is one.
    """
    if (sizes := pools.sizes(call, scene)) is not None:
        show_odds(call, exact, lambda figures: odds_view(*sizes, figures))
        return
    from heiancli.games.city_of_the_moon.game import GAME
    from heiancli.games.city_of_the_moon.scene_odds import scene_odds

    table = Table(call.chance(), force=True)
    with call.session(GAME) as session:
        court = session.state
        show_odds(call, exact, lambda figures: scene_odds(court, scene.staging(), table, figures))
