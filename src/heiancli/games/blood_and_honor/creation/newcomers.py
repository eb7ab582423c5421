"""The steps that add a person or a clan. Together they can set all that the commands can."""

from collections.abc import Iterator, Mapping

from heiancli.core.names import matches, slug
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.catalogues.court import (
    DAIMYOS,
    GIRI,
)
from heiancli.games.blood_and_honor.catalogues.rivals import RIVAL_OFFICERS, RIVALS
from heiancli.games.blood_and_honor.characters import traits
from heiancli.games.blood_and_honor.clans.shares import kinds
from heiancli.games.blood_and_honor.creation import questions as ask
from heiancli.games.blood_and_honor.model import World

_ADD_PERSON = "Add a person"
_ADD_CLAN = "Add a clan"
_BY_CHANCE = {"random": True}
_NAME = Ask(name="name", question="The name?")
_NOTE = ask.text("notes", "A private note?")
_ID = ask.text("id", "A short name to call them by in commands?")._replace(if_skipped="the name")
_RANKS = ask.text("virtues", "Which Virtues, at what ranks?")._replace(
    pattern=r"[a-z]+=[0-6w](, ?[a-z]+=[0-6w])*", example="prowess=4,cunning=2"
)

FOUND = Step(
    "Found a clan",
    "clan add",
    asks=[Ask(name="name", question="The clan's family name?")],
    teach="One line can do it all, such as: clan Mori kind wisdom fog laughter mountain dojo",
)
FOUND_BY_CHANCE = Step("Found a clan by chance", "clan add", options=_BY_CHANCE)


def _clan_in_full(world: World, narrators: bool) -> Step:
    """The Daimyo, the Virtue and the Aspects are asked for next, as they are of any clan."""
    officers = Ask(
        name="officers",
        question="How many officers are made by chance?",
        kind="number",
        required=False,
        option="officers",
        min=0,
        max=len(GIRI),
        if_skipped="none",
    )
    holdings = ask.maybe("holdings", "Its holdings?", ask.holdings(world, kinds(world)))
    asks = [
        *FOUND.asks,
        ask.text("daimyo_name", "The Daimyo's own name?"),
        ask.text("province", "Its province?"),
        holdings._replace(picks=0),
        ask.text("truth", "One true thing about it?"),
        officers,
        _NOTE,
        _ID,
    ]
    label = (
        "Found a rival clan yourself"
        if narrators
        else "Found a players' clan, with its holdings and history"
    )
    options = {"narrator": True} if narrators else {}
    return Step(label, "clan add", options=options, asks=asks, id=label)


def _rival(world: World) -> Step:
    free = {
        id: f"{rival.name}: {DAIMYOS[rival.daimyo].name}. {rival.fame}"
        for id, rival in RIVALS.items()
        if not matches(slug(rival.family), list(world.clans))
    }
    asks = [ask.maybe("rival", "Which Daimyo?", free, otherwise="one by chance")] if free else []
    options = {**_BY_CHANCE, "narrator": True, "officers": RIVAL_OFFICERS}
    teach = "One line can do it, such as: rival Takeda"
    return Step("Add a rival clan", "clan add", options=options, asks=asks, teach=teach)


def clans(world: World) -> list[Step]:
    in_full = _clan_in_full(world, narrators=False)
    if not world.clans:
        return [FOUND._replace(due=True), FOUND_BY_CHANCE._replace(due=True), in_full]
    steps = [_rival(world), _clan_in_full(world, narrators=True), in_full]
    return [step._replace(group=_ADD_CLAN) for step in steps]


def _narrators_people(world: World, clans: Mapping[str, str]) -> Iterator[Step]:
    npc, teach = {"npc": True}, "One line can do it, such as: npc Rokuro pro4 cun2: owes the abbot"
    yield Step("Add a minor character by chance", "sheet add", options={**npc, **_BY_CHANCE})
    asks = [_NAME, _RANKS, _NOTE]
    yield Step("Add a minor character", "sheet add", options=npc, asks=asks, teach=teach)
    aspects = ask.maybe("aspects", "Any Aspects?", ask.aspects(world, traits.all_aspects(world)))
    in_full = [
        *asks,
        *([ask.maybe("clan", "Of which clan?", clans)] if clans else []),
        ask.maybe("giri", "The office?", ask.offices()),
        aspects._replace(picks=0),
        ask.maybe("advantage", "An Advantage?", ask.advantages(world)),
        ask.text("known_as", "What do the players know them as, such as the ferryman?"),
        ask.text("reputation", "Known for what?"),
        ask.text("meaning", "What does the name mean?"),
        ask.text("truth", "One true thing?"),
        _ID,
    ]
    label = "Add a minor character in full"
    yield Step(label, "sheet add", options=npc, asks=in_full, id=label)
    yield Step("Add a secret character", "sheet add", options={**npc, "secret": True}, asks=asks)
    yield Step("Add a commoner", "sheet add", options={"yowamushi": True}, asks=[_NAME, _NOTE])


def people(world: World, begun: bool) -> list[Step]:
    """Adding the first samurai is due. Adding another is folded away once play has `begun`."""
    clans = {id: world.clan_name(id) for id, clan in world.clans.items() if not clan.fallen}
    clan = (
        [ask.pick("clan", "Of which clan?", clans)._replace(default=None)] if len(clans) > 1 else []
    )
    name = _NAME._replace(required=False, if_skipped="by chance")
    office = ask.maybe("giri", "The office?", ask.offices(), otherwise="by chance")
    teach = (
        "One line can do it all, such as: samurai Aki karo wis cun bea cou pro lucky: Fair Judge. "
        "The Virtues go best first, and a Reputation follows the colon."
    )
    samurai = [
        Step("Add a samurai", "sheet add", asks=[_NAME, *clan], teach=teach),
        Step("Add a samurai by chance", "sheet add", options=_BY_CHANCE, asks=[name, office]),
    ]
    ronin = Step("Add a ronin", "sheet add", options={"ronin": True}, asks=[_NAME])
    rest = [ronin, *_narrators_people(world, clans)]
    first, rest = ([], [*samurai, *rest]) if world.samurai else (samurai, rest)
    return [
        *(step._replace(due=True) for step in first),
        *(step._replace(group=_ADD_PERSON * (begun or step != samurai[0])) for step in rest),
    ]
