"""Blows that are typed as sentences: `Aki kills Genzo`, or `Aki spares him`."""

import re
from collections.abc import Sequence

from heiancli.core.limits import POOL
from heiancli.core.names import (
    afterthought,
    meant,
    slug,
)
from heiancli.core.prompter import Maybe, Remark, Several, TypedLine, with_options
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import named_in
from heiancli.games.blood_and_honor.characters.uses import office
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.contest import BLOWS
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.violence.blow_words import (
    BREAKS,
    DEEPENS,
    MORE,
    NAME,
    deepened,
    first_match,
    injury_of_any_rank,
    kills,
    living,
    open_blow,
    put_out,
    unsheeted,
    with_the_loser,
)
from heiancli.games.blood_and_honor.violence.shielded_line import (
    TAKES_ANOTHERS,
    TAKES_IT_FOR,
    guards_in,
    tells_of_a_defence,
)
from heiancli.games.blood_and_honor.violence.steps import blows
from heiancli.games.blood_and_honor.violence.sword_breaking import break_steps

_WOUNDS = tuple(
    re.compile(form + MORE)
    for form in (
        rf"{NAME} is (?:\w+ly |just )?(?:injured|wounded)",
        rf"{NAME} (?:takes|gets|suffers) an? (?:injury|wound)",
        rf"\S+(?: \S+)? (?:only |just )?(?:injures|wounds) {NAME}",
        rf"(?:only |just )?(?:injure|wound) {NAME}(?: instead)?",
    )
)
_DEATHS = tuple(
    re.compile(form + MORE)
    for form in (
        rf"{NAME} (?:dies|is dead|is killed|is slain|is cut down|is beheaded|is executed"
        rf"|falls dead|commits seppuku)",
        rf"(?:\S+ ){{1,3}}(?:orders|has) {NAME} (?:executed|beheaded|put to death)",
        rf"(?:\S+ ){{0,2}}(?:kills?|slays|beheads|cuts down) {NAME}",
        rf"(?:\S+ ){{1,2}}(?:cuts|strikes|runs) {NAME} (?:down|through|dead)",
    )
)
_HITS = (
    re.compile(rf"{NAME} (?:is hit|falls|goes down){MORE}"),
    re.compile(rf"(?:\S+ ){{0,2}}hits? {NAME}{MORE}"),
)
_SURVIVES = re.compile(
    r"(?P<who>\w+)(?:(?:, who)? spends)? (?:(?:an?|1|one) )?honou?r(?: to (?:live|survive"
    r"|stay alive))?$"
)
_DUEL = re.compile(
    r"(\S+(?: \S+)?) (?:challenges (.+) to|and (.+) (?:fight|have)) an? (?:\w+ )?duel\b.*"
)
_ONLY_BREAKS = re.compile(rf"(?:\w+ )?{BREAKS.pattern}")
_SPARES = re.compile(
    r"\b(?:spares|both miss|(?:neither|nobody|no one) is (?:hit|hurt)|stays h\w+ (?:hand|blade)"
    r"|misses|disarms|surrenders|yields|flees|runs (?:off|away)|(?:nobody|no one) (?:gets hurt"
    r"|dies)|no (?:injury|damage|harm|blood))\b"
)


def spoken_blow(world: World, line: TypedLine) -> Step | Maybe | Remark | None:
    text = with_the_loser(world, line.plain.lower().rstrip(".! "))
    # The sentence is kept as narration too, if it tells more than the move does.
    told = {"say": line.typed if line.plain.count(" ") > 2 else None}
    steps = blows(world)
    due = [step for step in steps if step.due and step.key == "k"]
    pending = [step for step in due if step.asks]
    if (pending and tells_of_a_defence(world, line)) or (due and guards_in(world, line)):
        shielded = _shielded(world, with_options(due[0], **told), named_in(world, line.plain))
        is_an_order = "defence" in shielded.step.options and TAKES_IT_FOR.fullmatch(line.plain)
        return with_options(shielded.step, say=None) if is_an_order else shielded
    if (found := first_match((*_DEATHS, *_HITS), text)) and (
        blow := open_blow(world, found["who"])
    ):
        # The label says what the blow does, which may not be what the sentence says.
        step = with_options(blow, **told)
        # "In one stroke" only says how. Other words after it may take it back.
        is_whole = re.fullmatch(
            r"(?: (?:in|with) (?:one|a single|his|her) [a-z]+)?", found["more"] or ""
        )
        is_plain = found.re in _DEATHS and is_whole and " " in line.plain
        # The question about a defence shows what the blow would do.
        is_asked = found.re is _HITS[0] and not found["more"] and blow.asks
        if is_asked or (blow.due and is_plain and kills(world, blow)):
            return with_options(step, say=None) if is_asked else step
        return Maybe(
            step, f"land that blow, so that {blow.label}", f"`spend hit {blow.arguments[0]}`"
        )
    misses = [step for step in steps if step.command == "spend miss"]
    if re.fullmatch(r"(?:neither|nobody|no one) is hit", text) and not misses:
        landed = world.risk and any(side.struck for side in world.risk.sides)
        if not landed and any(step.command == "spend hit" for step in steps):
            return Step("Nobody is hit", "spend miss")
        return Remark(
            "That blow has landed. `undo` takes it back." if landed else "No blow is due."
        )
    if (
        misses
        and _SPARES.search(text)
        and not (BREAKS.search(text) or re.search("(?<!no )injury", text))
    ):
        return Maybe(with_options(misses[0], **told), "let nobody be hit", "n")
    is_unhit = (
        world.risk and world.risk.kind in BLOWS and not any(s.struck for s in world.risk.sides)
    )
    is_keyed = line.plain.startswith("n: ")
    if is_unhit and not misses and (is_keyed or (" spares " in text and not line.question)):
        # The menu no longer asks who is hit, such as after a broken sword.
        words = line.typed[3 * is_keyed :].strip()
        if any(step.command == "spend hit" for step in steps):
            return Step("Nobody is hit", "spend miss", options={"say": words})
        return Step("Narrate", "say", [words])
    has_ranks = pending and any(ask.name == "wagers" for ask in pending[0].asks)
    if has_ranks and (ranked := re.match(r"rank \d\b", text)):
        told = {"say": afterthought(line.typed[ranked.end() :]) or None}
        return with_options(deepened(pending[0], text), **told)
    if pending and DEEPENS.search(text):
        # What comes before "she spends both wagers" tells of the blow.
        spending = re.search(r"[,.;] (?:and )?(?:\w+ )?(?:spends|puts|uses|wagers?)\b", line.plain)
        say = line.typed[: spending.start()] if spending else None
        return with_options(deepened(pending[0], text), say=say)
    if TAKES_ANOTHERS.search(text) and any(each.injuries for each in world.samurai.values()):
        return Remark(
            "A Yojimbo takes an Injury as it is given. Take it back with `undo`, "
            "and type a line such as: goro takes the rank 3 injury for aki"
        )
    # The menu drops this step once the loser has yielded, but the rule still allows it.
    breaking = (
        break_steps(opened(world))
        if world.risk and len(world.risk.sides) == 2 and not world.risk.done
        else []
    )
    if breaking and BREAKS.search(text):
        if line.plain.islower() and not breaking[1:] and _ONLY_BREAKS.fullmatch(text):
            return breaking[0]
        step = with_options(breaking[0], **told)
        offer = Maybe(step, f"take the step '{step.label}'", "`spend break`")
        if misses and _SPARES.search(text):
            return offer._replace(offer=f"{offer.offer}, and hit nobody", then=Several(misses))
        return offer
    is_order = " spends " in text or text.count(" ") == 1
    if is_order and (found := _SURVIVES.search(text)) and (blow := open_blow(world, found["who"])):
        return blow._replace(options={"defence": "honor"}, asks=())
    if (found := first_match(_DEATHS, text)) and (id := living(world, found["who"])):
        step = Step("Record a death", "strike kill", [id], told)
        if own := re.search(r" (?:commits seppuku|is beheaded|is executed)$", text):
            # The move says only that they die, which would lose how.
            step = with_options(step, say=step.options["say"] or f"{world.name_of(id)}{own[0]}.")
        if text == f"kill {found['who']}" and not line.plain.istitle():
            # With two capitals, someone in the story may be giving that order.
            return with_options(step, say=None)
        dead = Maybe(step, f"record that {world.name_of(id)} is dead", f"`strike kill {slug(id)}`")
        killers = [each for each in named_in(world, line.plain) if each != id]
        rolled = Step("Strike", "strike", [*killers[:1], "vs", id], {"open": True})
        may_roll = killers and not (world.staged or world.mass_murder)
        return dead._replace(others=[offer_to_roll(world, rolled)]) if may_roll else dead
    if found and line.is_order and (gone := meant(found["who"], world.samurai)) and not gone[1:]:
        return Remark(f"{world.name_of(gone[0])} is dead already.")
    if (found := first_match(_WOUNDS, text)) and (id := living(world, found["who"])):
        step = with_options(injury_of_any_rank(id, line), **told)
        what = "an Injury" if step.asks else f"a rank {step.arguments[1]} Injury"
        return Maybe(step, f"give {world.name_of(id)} {what}", f"`wound {slug(id)} RANK`")
    if found and (ref := slug(found["who"])) in unsheeted(world):
        return put_out(world, ref, line)
    is_free = line.question is None or line.question.step.command.startswith("spend")
    duel = _duel(world, text) if is_free else None
    return duel and with_options(duel, say=line.typed)


def _shielded(world: World, blow: Step, named: Sequence[str]) -> Maybe:
    """The blow, with a Yojimbo who is named as its defence."""
    choice = Maybe(blow, "choose the defence against that blow", "k")
    defences = [each for ask in blow.asks if ask.name == "defence" for each in ask.choices]
    if not (guard := next((each for each in defences if each.value in named), None)):
        outside = [id for id in named if office(world.samurai[id]) == "yojimbo"]
        if (
            defences
            or not outside
            or outside[0] in opened(world).people
            or not living(world, str(blow.arguments[0]))
        ):
            return choice if defences else Maybe(blow, f"land that blow, so that {blow.label}", "k")
        offer = (
            f"have {world.name_of(outside[0])} take that blow, lessened, though not for a clanmate"
        )
        return Maybe(with_options(blow, taken_by=outside[0], force=True), offer)
    asks = [ask for ask in blow.asks if ask.name != "defence"]
    step = with_options(blow, defence=guard.value)._replace(asks=asks)
    return Maybe(step, f"land that blow, so that {guard.label}", "k")


def _duel(world: World, text: str) -> Maybe | None:
    if not (found := _DUEL.fullmatch(text)):
        return None
    one, other = (living(world, name) for name in (found[1], found[2] or found[3]))
    if not one or not (other or re.fullmatch(r"(?:the )?\w+", name := found[2] or found[3])):
        return None
    terms = {"friendly": "friendly duel" in text, "to_the_death": "to the death" in text}
    step = Step("Fight a duel", "duel", [one, "vs", other or ""], options={"open": True, **terms})
    if not other:
        name = name.removeprefix("the ").capitalize()
        ask = Ask("dice", f"{name} has no sheet. How many dice?", kind="number", min=0, max=POOL)
        step = step._replace(arguments=[one, "vs", name], asks=[ask])
    return offer_to_roll(world, step)
