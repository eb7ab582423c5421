"""What follows an exchange of blows."""

from typing import Annotated

from typer import Argument, Option

from heiancli.commandkit.command import command
from heiancli.commandkit.options import MOVE
from heiancli.commandkit.runner import Made, Runner
from heiancli.core.parameters import in_state
from heiancli.core.results import Result
from heiancli.games.blood_and_honor.game import GAME
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.spending import SIDE
from heiancli.games.blood_and_honor.violence import hits, sword_breaking
from heiancli.games.blood_and_honor.violence.results import BlowLanded
from heiancli.games.blood_and_honor.violence.weapons import WORST_INJURY, Defence

_DEFENCES = ("honor", "sumo", "troops", "none")


@command(
    "spend hit",
    MOVE,
    "heian spend hit goro --honor -c clan.yaml",
    "heian spend hit goro --wagers 2 -c clan.yaml",
)
def hit(
    run: Runner,
    who: Annotated[str, Argument(metavar="WHO", help="The side struck, by name or number."), SIDE],
    defences: Defence,
    wagers: Annotated[
        int,
        Option(
            "--wagers",
            "-w",
            min=0,
            metavar="N",
            help="Wagers to spend. Each adds a rank of Injury.",
        ),
    ] = 0,
    defence: Annotated[
        str | None,
        Option(
            metavar="WORD",
            help="One that the roll listed: honor (spent only on a death), sumo, troops, "
            "a Yojimbo's id, or none.",
        ),
        in_state(
            World,
            lambda w: [*_DEFENCES, *(id for id, s in w.samurai.items() if s.giri == "yojimbo")],
            _DEFENCES,
        ),
    ] = None,
    rank: Annotated[
        int | None,
        Option(
            min=1,
            max=WORST_INJURY,
            metavar="N",
            help="The Narrator's ruling: an Injury of this rank, whatever the weapon.",
        ),
    ] = None,
) -> Made[BlowLanded]:
    """Land the blow that the victor chose, after a strike or a duel.

    A katana or a firearm kills. Any other weapon gives a rank 1 Injury, which wagers deepen, up
    to the striker's Prowess. If both are struck, hit each.
    """
    return run.move(GAME, hits.HIT(hits.Hit(who, wagers, defences, defence, rank)))


@command("spend miss", MOVE, "heian spend miss -c clan.yaml")
def miss(run: Runner) -> Made[Result]:
    """Say that nobody is hit, after a strike or a duel."""
    return run.move(GAME, hits.MISS(hits.Miss()))


@command("spend break", MOVE, "heian spend break goro -c clan.yaml")
def break_sword(run: Runner, action: sword_breaking.Break) -> Made[sword_breaking.SwordBroken]:
    """Break the sword of an opponent who rolled under ten: 1 to 4 wagers, by its quality."""
    return run.move(GAME, sword_breaking.BREAK(action))
