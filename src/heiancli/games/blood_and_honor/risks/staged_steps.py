"""The steps of a risk that waits for claims, wagers and throws."""

from heiancli.core.names import both, plural, possessive
from heiancli.core.parts import hints
from heiancli.core.steps import Ask, Choice, Step
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES, Kind
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.model.staged import Entrant, StagedRisk
from heiancli.games.blood_and_honor.risks.contest import CONTESTS, DUELS, FIGHTS, TOP_RANK

ABANDON = Step("Abandon the risk", "abandon", key="a")
OPEN = Step(
    "Take a risk",
    "risk",
    options={"open": True},
    asks=[Ask("sides", "Who risks, with what, and against whom?", words=True, example="4 vs 3")],
    key="r",
)
_WAGER_LESSON = (
    "A wager is a die that you set aside and don't roll. Make ten with the rest, and each wager "
    "that you keep makes one more thing true."
)
_DICE_LESSON = "With real dice, give their total or every face."
_BOTH_LESSON = "One line can answer for both sides, such as `2 0` for wagers or `14 9` for rolls."
_NO_DICE_LESSON = "A weakness gives no dice. An Aspect or a point of Honor may still give some."
_BID_LESSON = (
    "In a duel the larger pool makes the one bid, and both set aside that many dice as wagers."
)


def virtue_ask(world: World | None, id: str | None, question: str) -> Ask:
    """Each Virtue is shown with its dice, if the sheet is known."""
    ranks = world.samurai[id].virtues if world and id and id in world.known_samurai else {}
    choices = []
    for virtue in VIRTUES:
        name, rank = virtue.title(), ranks.get(virtue)
        dice = plural(rank, "die", "dice") if isinstance(rank, int) else "weakness, no dice"
        choices.append(Choice(virtue, name if rank is None else f"{name}: {dice}", name=name))
    return Ask("virtue", question, kind="choice", option="virtue", choices=choices)


def is_sealed(kind: Kind) -> bool:
    """Helpers announce their wagers, and a duelist's bid must be heard to be matched."""
    return kind in (*CONTESTS, "initiative") and kind not in DUELS


def seen_wagers(staged: StagedRisk, entrant: Entrant) -> str:
    """What I Have No Designs has shown a side, if anything."""
    shown = (each for each in staged.sides if each.side in entrant.seen)
    return both(f"{each.name} wagers {entrant.seen[each.side]}" for each in shown)


def _cautions(staged: StagedRisk, entrant: Entrant) -> tuple[tuple[int, str], ...]:
    """The wagers that leave two dice or fewer to roll. Two dice make ten once in six throws."""
    if staged.kind == "initiative" or "meditate" in entrant.claims:
        return ()
    return tuple(
        (wagers, "seldom makes ten" if entrant.dice - wagers == 2 else "can't make ten")
        for wagers in range(max(0, entrant.dice - 2), entrant.most_wagers + 1)
    )


def wager_step(staged: StagedRisk, entrant: Entrant) -> Step:
    hidden = is_sealed(staged.kind)
    label = f"{entrant.name} {'bids' if staged.kind in DUELS else 'wagers'}"
    notes = "; ".join(filter(None, ["unseen" if hidden else "", seen_wagers(staged, entrant)]))
    ask = Ask(
        "wagers",
        f"{label} ({notes})" if notes else label,
        kind="number",
        min=0,
        max=entrant.most_wagers,
        default=0,
        hidden=hidden,
        help=Step("See the odds", "odds staged", [entrant.side]),
        teach=_BID_LESSON if staged.kind in DUELS else _WAGER_LESSON,
        cautions=_cautions(staged, entrant),
    )
    step = Step(label, "wager", arguments=[entrant.side], who=entrant.sheet, due=True, asks=[ask])
    return step._replace(teach=_BOTH_LESSON) if hidden and len(staged.sides) == 2 else step


def _throw_step(staged: StagedRisk, entrant: Entrant) -> Step:
    # The number of dice would give a sealed wager away.
    dice = (
        ""
        if is_sealed(staged.kind)
        else f" of {plural(entrant.dice - entrant.wagers, 'die', 'dice')}"
    )
    ask = Ask(
        "roll",
        f"{possessive(entrant.name)} roll{dice}",
        required=False,
        dice=True,
        pattern=r"r(oll)?|[rt]?\d[\d, ]*",
        example="roll",
        teach=_DICE_LESSON if entrant.dice else _NO_DICE_LESSON,
    )
    label = f"{entrant.name} throws"
    return Step(label, "throw", arguments=[entrant.side], who=entrant.sheet, due=True, asks=[ask])


def _count_step(world: World | None, staged: StagedRisk, entrant: Entrant) -> Step:
    """What a side must say before its pool is known."""
    step = Step("", "claim", arguments=[entrant.side], who=entrant.sheet, due=True)
    if entrant.lacks:
        virtue = f"{possessive(entrant.name)} {entrant.lacks.title()}"
        question = f"What is {virtue}? The sheet will keep it."
        rank = Ask("rank", question, kind="number", option="rank", min=0, max=TOP_RANK)
        return step._replace(label=f"Give {virtue} a rank", who=None, asks=[rank])
    if staged.kind in FIGHTS:
        label = f"{entrant.name} fights with no dice"
        return step._replace(label=label, arguments=[entrant.side, "prowess"])
    ask = virtue_ask(world, entrant.sheet, f"Which Virtue does {entrant.name} roll?")
    return step._replace(label=f"{entrant.name} chooses a Virtue", asks=[ask])


def waiting(staged: StagedRisk, world: World | None = None) -> list[Step]:
    """Pools come first, then wagers, then throws. Whoever may see the wagers makes the last.

    Given `world`, a choice of Virtues shows their ranks.
    """
    unbid = [each for each in staged.sides if not each.wagered]
    blind = [each for each in unbid if not each.sees]
    steps = (
        [_count_step(world, staged, each) for each in staged.sides if not each.counted]
        or [wager_step(staged, each) for each in blind or unbid]
        or [_throw_step(staged, each) for each in staged.sides if each.awaited]
        # A merge of two throws can leave only the sides that the tool throws for.
        or [Step("Roll the remaining dice", "throw", due=True)]
    )
    return [step._replace(direct=bool(step.asks)) for step in steps]


def narrators_wagers(staged: StagedRisk) -> list[Step]:
    """The Narrator's fighters wager nothing unless one of these is taken."""
    fighters = [each for each in staged.sides if each.auto and each.most_wagers and not each.thrown]
    if any(each.sees or each.thrown or not each.counted for each in staged.sides):
        return []
    several = len(fighters) > 1
    return [
        wager_step(staged, each)._replace(
            due=False,
            key="" if several else "w",
            group="One of the Narrator's fighters wagers" if several else "",
        )
        for each in fighters
    ]


WAITING = hints(lambda world: waiting(world.staged) if world.staged else [])
