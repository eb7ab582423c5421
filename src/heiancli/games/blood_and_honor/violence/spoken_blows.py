"""Blows that are typed as sentences: `Genzo takes a rank 3 injury`, `Aki kills Genzo`."""

import re
from collections.abc import Sequence

from heiancli.core.limits import POOL
from heiancli.core.names import (
    COUNT,
    abbreviated,
    afterthought,
    both,
    digits,
    fold,
    meant,
    plural,
    slug,
)
from heiancli.core.prompter import Maybe, Remark, Several, TypedLine, with_options
from heiancli.core.steps import Ask, Step
from heiancli.games.blood_and_honor.characters.players import EVERYBODY, named_in, present
from heiancli.games.blood_and_honor.characters.uses import office
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.fight_order import fighters, still_in
from heiancli.games.blood_and_honor.risks.open_risk import labels_of, opened, references
from heiancli.games.blood_and_honor.risks.risk_in_words import offer_to_roll
from heiancli.games.blood_and_honor.violence.outcomes import loser_first, threat
from heiancli.games.blood_and_honor.violence.shielded_line import (
    TAKES_ANOTHERS,
    tells_of_a_defence,
)
from heiancli.games.blood_and_honor.violence.steps import blows
from heiancli.games.blood_and_honor.violence.weapons import DEATH, WORST_INJURY

_RANK = rf"(?P<rank>{COUNT})"
_TAKES = r"(?P<who>.+?) (?:only |just |also )?(?:takes?|gets?|suffers?|has) (?:only )?(?:an? )?"
_NAME = r"(?:the )?(?P<who>\S+(?: \S+)??)"
_MORE = r"(?P<more>(?:[,;:]| (?:from|in|into|on|to|for|with|by|and|at|as|before|but)\b).*)?"
_INJURIES = tuple(
    re.compile(form + _MORE)
    for form in (
        rf"(?:injure|wound) {_NAME}(?: (?:at |for )?(?:rank )?{_RANK})?",
        rf"{_TAKES}(?:(?:rank|level)[ -])?{_RANK} (?:injury|wound)",
        rf"{_TAKES}(?:injury|wound),? (?:of |at )?(?:rank )?{_RANK}",
        rf"{_NAME} is (?:injured|wounded|hurt),? (?:at |for )?(?:rank )?{_RANK}",
        rf"(?:\S+ ){{1,3}}(?:wounds|injures) {_NAME},? (?:at |for )?rank {_RANK}",
        rf"give {_NAME} an? (?:rank[ -])?{_RANK} (?:injury|wound)",
    )
)
_WOUNDS = tuple(
    re.compile(form + _MORE)
    for form in (
        rf"{_NAME} is (?:\w+ly |just )?(?:injured|wounded)",
        rf"{_NAME} (?:takes|gets|suffers) an? (?:injury|wound)",
        rf"\S+(?: \S+)? (?:only |just )?(?:injures|wounds) {_NAME}",
        rf"(?:only |just )?(?:injure|wound) {_NAME}(?: instead)?",
    )
)
_DEATHS = tuple(
    re.compile(form + _MORE)
    for form in (
        rf"{_NAME} (?:dies|is dead|is killed|is slain|is cut down|falls dead|commits seppuku)",
        rf"(?:\S+ ){{0,2}}(?:kills?|slays|beheads|cuts down) {_NAME}",
        rf"(?:\S+ ){{1,2}}(?:cuts|strikes|runs) {_NAME} (?:down|through|dead)",
    )
)
_HITS = (
    re.compile(rf"{_NAME} (?:is hit|falls|goes down){_MORE}"),
    re.compile(rf"(?:\S+ ){{0,2}}hits? {_NAME}{_MORE}"),
)
_SURVIVES = re.compile(
    r"(?P<who>\w+)(?:(?:, who)? spends)? (?:(?:an?|1|one) )?honou?r(?: to (?:live|survive"
    r"|stay alive))?$"
)
_FLEES = re.compile(
    r"(?:the )?((?:\S+ ){1,3}?)(?P<first>\w+s (?:\S+ ){0,4}and )?"
    r"(?:flees|runs(?: away| off|$|(?= (?:for|from|into|to) (?!the f(?:ight|ray))))"
    r"|bolts|escapes|leaves the fight|surrenders|yields|gives up|begs)" + _MORE
)
_ALL_FLEE = re.compile(
    r"(?:(?:the|both|all|other|remaining|last|rest of|two|three|\d) )*"
    r"(?:others|rest|they|two|three|(?P<group>\w+))(?: all| both)? "
    r"(?:(?:flee|run away|run off|surrender|yield|scatter|give up)(?:,? .*)?|run"
    r"|(?:throw|lay) down their \w+)"
)
_LISTED_FLEE = re.compile(
    r"(\w+?)s? \d+(?:(?:,| and|, and) (?:\1 )?\d+)+ (?:flee|run(?: away| off)?|surrender)"
)
_SPARED_LESSON = "That blow could have killed, so an Injury in its place costs no wagers."
_DEEPENS = re.compile(r"\bwagers?\b.*\b(?:wound|injury|blow|rank|worse|deeper)\b")
_BREAKS = re.compile(r"\bbreaks (?:\S+ ){1,2}(?:sword|katana|blade)\b")
_PRONOUN = re.compile(
    r"^s?he(?= (?:is|dies|takes|falls)\b)"
    r"|(?P<verb>\b(?:kills?|hits?|wounds?|injures?|slays|beheads|cuts|runs)) (?:him|her)\b"
    r"|^(?=(?:kill|hit)$|(?:injure|wound) \d$)(?P<order>\w+)"
)
_DUEL = re.compile(
    r"(\S+(?: \S+)?) (?:challenges (.+) to|and (.+) (?:fight|have)) an? (?:\w+ )?duel\b.*"
)
_SPARES = re.compile(
    r"\b(?:spares|both miss|(?:neither|nobody|no one) is (?:hit|hurt)|stays h\w+ (?:hand|blade)"
    r"|misses|disarms|(?:nobody|no one) (?:gets hurt|dies)|no (?:injury|damage|harm|blood))\b"
)


def injury_line(world: World, line: TypedLine) -> Step | Several | Maybe | None:
    """An Injury of a given rank, for one person or for `Aki and Nao each`."""
    found = _first(_INJURIES, with_the_loser(world, line.plain.lower().rstrip(".! ")))
    if not found:
        return _injury_in_a_sentence(world, line)
    rank = [digits(found["rank"])] if found["rank"] else []
    # The move tells of the Injury itself, so only what the line adds is kept.
    more = line.typed.rstrip(".! ")[-len(found["more"]) :] if found["more"] else ""
    is_whole = re.match(r",? (?:and|but|as|before|with|by|at|into)\b", more)
    told = {"say": line.typed if more and is_whole else afterthought(more) or None}
    names = re.split(r",? and |, ", re.sub(r" (?:each|both|all)$", "", found["who"]))
    names = present(world) if names[0] in EVERYBODY else names
    if names[0] in ("both", "they") and world.risk:
        names = [id for id in opened(world).people if id in world.samurai] or names
    ids = [abbreviated(name, world.samurai) for name in names]
    blow = _open_blow(world, found["who"])
    if blow and blow.due and rank and any(_can_deepen(ask, int(rank[0])) for ask in blow.asks):
        # That Injury is the blow itself, which the striker's wagers pay for.
        return with_options(_deepened(blow, f"rank {rank[0]}"), **told)
    if ids and all(len(each) == 1 for each in ids):
        first, *rest = (Step("Give an Injury", "strike injure", [*id, *rank]) for id in ids)
        first = first._replace(options=told, teach=_guards_lesson(world, ids[0][0]))
        if blow and blow.due and _kills(world, blow):
            first = first._replace(teach=f"{_SPARED_LESSON} {first.teach}".strip())
        return Several([first, *rest]) if rest else _or_as_a_fact(world, line, first)
    # In `wound bandit 2`, the number is a part of the name.
    standing, named = _unsheeted(world), (slug(found["who"]), slug(" ".join([found["who"], *rank])))
    if (wounded := next((ref for ref in standing if ref in named), None)) is None:
        return _injury_in_a_sentence(world, line)
    return put_out(world, wounded, line)


def _guards_lesson(world: World, id: str) -> str:
    """An Injury that is given by hand asks about no defence."""
    clan = world.samurai[id].clan
    mates = (each for each in present(world) if each != id and world.samurai[each].clan == clan)
    guard = next((each for each in mates if office(world.samurai[each]) == "yojimbo"), None)
    how = f"`{slug(guard or '')} takes it for {slug(id)}`"
    return f"A Yojimbo may take an Injury just after it falls: {how}." if guard and clan else ""


def injury_of_any_rank(id: str, line: TypedLine) -> Step:
    if found := re.search(r"\brank (\d)\b", line.plain, re.IGNORECASE):
        return Step("Give an Injury", "strike injure", [id, found[1]], {"say": line.typed})
    ask = Ask("rank", "Of what rank?", kind="number", min=1, max=WORST_INJURY, default=1)
    return Step("Give an Injury", "strike injure", [id], {"say": line.typed}, asks=[ask])


def put_out(world: World, fighter: str, line: TypedLine) -> Maybe:
    """A fighter with no sheet has nowhere to keep an Injury."""
    name = _unsheeted(world).get(fighter, fighter)
    step = Step("Leave the fight", "mass-murder leave", [fighter], {"say": line.typed})
    offer = f"have {name} drop out of the fight, hurt (with no sheet, the story keeps the Injury)"
    return Maybe(step, offer, f"`mass-murder leave {fighter}`")


def _injury_in_a_sentence(world: World, line: TypedLine) -> Maybe | None:
    """`Aki is shot in the arm, rank 3 injury`, where nobody else is named."""
    found = re.search(r"\brank (\d) (?:injury|wound)\b", line.plain, re.IGNORECASE)
    ids: set[str | None] = {*named_in(world, line.plain)} if found else set()
    if found and any(step.due for step in blows(world)):
        now = opened(world)
        loser, victor = map(now.sheet, loser_first(now.rolled.victor))
        if _DEEPENS.search(line.plain):
            return None
        if ids <= {victor} and not re.search(
            r"\b(?:takes|gets|suffers|is) (?:an? |rank|\w+ed)", line.plain
        ):
            # In "Aki spares him and takes his hand", the Injury is the loser's.
            ids = {loser}
    if not found or len(ids) != 1 or not (id := ids.pop()):
        return None
    step = Step("Give an Injury", "strike injure", [id, found[1]], {"say": line.typed})
    offer = f"give {world.name_of(id)} a rank {found[1]} Injury"
    either = _or_as_a_fact(world, line, step)
    return (
        either
        if isinstance(either, Maybe)
        else Maybe(step, offer, f"`wound {slug(id)} {found[1]}`")
    )


def _or_as_a_fact(world: World, line: TypedLine, injury: Step) -> Step | Maybe:
    """An Injury that is told where a fact is asked for may be what that wager buys."""
    if not (line.question and line.question.step.command == "spend fact" and injury.options["say"]):
        return injury
    who, *rank = map(str, injury.arguments)
    given = f"give {world.name_of(who)} a rank {''.join(rank) or 1} Injury"
    fact = line.question.step._replace(arguments=[line.typed], asks=())
    then, free = Several([with_options(injury, say=None)]), Maybe(injury, f"{given}, for no wager")
    return Maybe(fact, f"spend the wager on that, and {given}", "a line for each", then, [free])


def flight_line(world: World, line: TypedLine) -> Step | Several | None:
    """`Bandit 1 flees`, or `The other bandits flee`."""
    text = line.plain.lower().rstrip(".! ")
    if line.question and line.question.step.command == "mass-murder strike":
        text = re.sub(r"^s?he\b", str(line.question.step.arguments[0]), text)
    if (world.mass_murder or world.muster) and (found := _FLEES.fullmatch(text)):
        is_bare = re.search(r"(?:flees|leaves the fight)$", text) and not found["first"]
        told = {"say": None if is_bare else line.typed}
        # "The last bandit" is the only one who still stands.
        name = slug(re.sub(r"^(?:last|other|remaining|wounded) ", "", found[1]))
        standing = [ref for ref in _unsheeted(world) if ref.startswith(name)]
        who = standing[0] if len(standing) == 1 else name
        called = _unsheeted(world).get(who) or both(map(world.name_of, named_in(world, who)))
        if called and (verb := re.search(r" (?:surrenders|yields|gives up)$", text)):
            # The move only says that he leaves the fight, which would read as an escape.
            told = {"say": line.typed if line.plain[0].isupper() else f"{called}{verb[0]}."}
        label = f"Take {called or who.title()} out of the fight"
        return Step(label, "mass-murder leave", [who], told)
    if world.mass_murder and (listed := _LISTED_FLEE.fullmatch(text)):
        refs = [f"{listed[1]}-{number}" for number in re.findall(r"\d+", text)]
        return Several([Step("Leave the fight", "mass-murder leave", [ref]) for ref in refs])
    if not (found := _ALL_FLEE.fullmatch(text)):
        return None
    # "Bandits" and "boatmen" begin as "Bandit 2" and "Boatman 1" do.
    group = slug(found["group"] or "")[:4]
    fleeing = [ref for ref in _unsheeted(world) if ref.startswith(group)]
    steps = [Step("Leave the fight", "mass-murder leave", [ref]) for ref in fleeing]
    return Several([steps[0]._replace(options={"say": line.typed}), *steps[1:]]) if steps else None


def _unsheeted(world: World) -> dict[str, str]:
    """The names of the fighters with no sheet who still stand, by their references."""
    if world.mass_murder is None:
        return {}
    everyone = fighters(world)
    names, labels = references(everyone), labels_of(world, everyone)
    return {names[at]: labels[at] for at in still_in(world) if everyone[at].who is None}


def spoken_blow(world: World, line: TypedLine) -> Step | Maybe | Remark | None:
    text = with_the_loser(world, line.plain.lower().rstrip(".! "))
    # The sentence is kept as narration too, if it tells more than the move does.
    told = {"say": line.typed if line.plain.count(" ") > 2 else None}
    steps = blows(world)
    pending = [step for step in steps if step.due and step.key == "k" and step.asks]
    if pending and tells_of_a_defence(world, line):
        return _shielded(with_options(pending[0], **told), named_in(world, line.plain))
    if (found := _first((*_DEATHS, *_HITS), text)) and (blow := _open_blow(world, found["who"])):
        # The label says what the blow does, which may not be what the sentence says.
        step = with_options(blow, **told)
        # "In one stroke" only says how. Other words after it may take it back.
        is_whole = re.fullmatch(
            r"(?: (?:in|with) (?:one|a single|his|her) [a-z]+)?", found["more"] or ""
        )
        is_plain = found.re in _DEATHS and is_whole and " " in line.plain
        # The question about a defence shows what the blow would do.
        is_asked = found.re is _HITS[0] and not found["more"] and blow.asks
        if is_asked or (blow.due and is_plain and _kills(world, blow)):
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
        and not (_BREAKS.search(text) or re.search("(?<!no )injury", text))
    ):
        return Maybe(with_options(misses[0], **told), "let nobody be hit", "n")
    if pending and _DEEPENS.search(text):
        # What comes before "she spends both wagers" tells of the blow.
        spending = re.search(r"[,.;] (?:and )?(?:\w+ )?(?:spends|puts|uses|wagers?)\b", line.plain)
        say = line.typed[: spending.start()] if spending else None
        return with_options(_deepened(pending[0], text), say=say)
    if TAKES_ANOTHERS.search(text) and any(each.injuries for each in world.samurai.values()):
        return Remark(
            "A Yojimbo takes an Injury as it is given. Take it back with `undo`, "
            "and type a line such as: goro takes the rank 3 injury for aki"
        )
    breaking = [step for step in steps if step.command == "spend break"]
    if breaking and _BREAKS.search(text):
        step = with_options(breaking[0], **told)
        return Maybe(step, f"take the step '{step.label}'", "`spend break`")
    is_order = " spends " in text or text.count(" ") == 1
    if is_order and (found := _SURVIVES.search(text)) and (blow := _open_blow(world, found["who"])):
        return blow._replace(options={"defence": "honor"}, asks=())
    if (found := _first(_DEATHS, text)) and (id := _living(world, found["who"])):
        step = Step("Record a death", "strike kill", [id], told)
        if text == f"kill {found['who']}" and line.plain[0].islower():
            return with_options(step, say=None)
        dead = Maybe(step, f"record that {world.name_of(id)} is dead", f"`strike kill {slug(id)}`")
        killers = [each for each in named_in(world, line.plain) if each != id]
        rolled = Step("Strike", "strike", [*killers[:1], "vs", id], {"open": True})
        may_roll = killers and not (world.staged or world.mass_murder)
        return dead._replace(others=[offer_to_roll(world, rolled)]) if may_roll else dead
    if (found := _first(_WOUNDS, text)) and (id := _living(world, found["who"])):
        step = with_options(injury_of_any_rank(id, line), **told)
        what = "an Injury" if step.asks else f"a rank {step.arguments[1]} Injury"
        return Maybe(step, f"give {world.name_of(id)} {what}", f"`wound {slug(id)} RANK`")
    if found and (ref := slug(found["who"])) in _unsheeted(world):
        return put_out(world, ref, line)
    is_free = line.question is None or line.question.step.command.startswith("spend")
    duel = _duel(world, text) if is_free else None
    return duel and with_options(duel, say=line.typed)


def _shielded(blow: Step, named: Sequence[str]) -> Maybe:
    """The blow, with a Yojimbo who is named as its defence."""
    choice = Maybe(blow, "choose the defence against that blow", "k")
    defences = [each for ask in blow.asks if ask.name == "defence" for each in ask.choices]
    if not (guard := next((each for each in defences if each.value in named), None)):
        return choice
    asks = [ask for ask in blow.asks if ask.name != "defence"]
    step = with_options(blow, defence=guard.value)._replace(asks=asks)
    return Maybe(step, f"land that blow, so that {guard.label}", "k")


def _kills(world: World, blow: Step) -> bool:
    """Whether it is the victor's blow at the loser, and a deadly one."""
    now = opened(world)
    return blow.key == "k" and threat(now, now.find(str(blow.arguments[0]))).least == DEATH


def _can_deepen(ask: Ask, rank: int) -> bool:
    return ask.name == "wagers" and 0 < rank - 1 <= (ask.max or 0)


def _deepened(blow: Step, text: str) -> Maybe:
    """`He puts both wagers into the wound`, or `a wager makes it rank 2`."""
    rank, count = re.search(r"\brank (\d)", text), re.search(rf"\b(both|an?|{COUNT}) wager", text)
    asks = [ask for ask in blow.asks if ask.name != "wagers"]
    if not (rank or count) or asks == list(blow.asks):
        return Maybe(blow, f"land that blow, so that {blow.label}", "k")
    said = count[1].replace("both", "2") if count else ""
    wagers = int(rank[1]) - 1 if rank else int(digits(said))
    step = with_options(blow, wagers=wagers)._replace(asks=asks)
    return Maybe(
        step, f"land that blow, as a rank {wagers + 1} Injury, for {plural(wagers, 'wager')}", "k"
    )


def with_the_loser(world: World, text: str) -> str:
    """Just after an exchange of blows, `kill him` and `he dies` mean whoever lost it."""
    if not any(step.due for step in blows(world)) or (now := opened(world)).rolled.victor is None:
        return text
    loser = now.labels[loser_first(now.rolled.victor)[0]].lower()
    return _PRONOUN.sub(
        lambda found: f"{found['verb'] or found['order'] or ''} {loser}".strip(), text, count=1
    )


def _first(forms: tuple[re.Pattern[str], ...], text: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(text) for form in forms)), None)


def _living(world: World, name: str) -> str | None:
    ids = meant(name, world.samurai)
    return ids[0] if len(ids) == 1 and not world.samurai[ids[0]].dead else None


def _open_blow(world: World, name: str) -> Step | None:
    """The blow that the last roll lets fall on someone of this name."""
    steps = {step.arguments[0]: step for step in blows(world) if step.command == "spend hit"}
    if not steps:
        return None
    now, id = opened(world), _living(world, name)
    sides = zip(now.references, now.labels, strict=True)
    return next(
        (steps.get(ref) for ref, label in sides if ref == id or fold(label) == fold(name)), None
    )


def _duel(world: World, text: str) -> Maybe | None:
    if not (found := _DUEL.fullmatch(text)):
        return None
    one, other = (_living(world, name) for name in (found[1], found[2] or found[3]))
    if not one or not (other or re.fullmatch(r"(?:the )?\w+", name := found[2] or found[3])):
        return None
    terms = {"friendly": "friendly duel" in text, "to_the_death": "to the death" in text}
    step = Step("Fight a duel", "duel", [one, "vs", other or ""], options={"open": True, **terms})
    if not other:
        name = name.removeprefix("the ").capitalize()
        ask = Ask("dice", f"{name} has no sheet. How many dice?", kind="number", min=0, max=POOL)
        step = step._replace(arguments=[one, "vs", name], asks=[ask])
    return offer_to_roll(world, step)
