"""One line at the prompt that makes a person or a clan, such as `npc Rokuro pro4: owes the abbot`.

A line is a keyword, a name, then any choices in any order, each of which may be abbreviated.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

from heiancli.core.errors import WrongCall
from heiancli.core.names import COMMON_WORDS, abbreviated, choose, either, fold, matches, nearest
from heiancli.core.prompter import Doubt, Maybe, TypedLine, with_options
from heiancli.core.steps import Step, Value
from heiancli.games.blood_and_honor.catalogues.advantages import ADVANTAGES
from heiancli.games.blood_and_honor.catalogues.court import DAIMYOS, GIRI, GIRI_TITLES, VIRTUES
from heiancli.games.blood_and_honor.catalogues.rivals import RIVAL_OFFICERS, RIVALS
from heiancli.games.blood_and_honor.characters.traits import all_aspects
from heiancli.games.blood_and_honor.characters.unnamed import PEOPLE
from heiancli.games.blood_and_honor.clans.shares import kinds
from heiancli.games.blood_and_honor.model import World

# What a word could be, by the option that takes it.
Catalogues: TypeAlias = Mapping[str, Collection[str]]
Chosen: TypeAlias = dict[str, list[str]]

# The option that takes what follows the colon.
_AFTER_COLON = {"npc": "notes", "samurai": "reputation", "rival": "notes", "clan": "truth"}
_SWITCH = "switch"
_LONGEST_NAME = 12
# As in `npc Sayo of the Kuroda clan`.
_LINKING_WORDS = ("of", "the", "from", "and", "a", "an", "with", "clan", "who", "has")
# pro4, or pro=W for the weakness.
_RANK = re.compile(r"([a-z]{2,})(?:=?(\d+)|=(w))", re.IGNORECASE)
_SPACED_RANK = re.compile(
    rf"\b(?:(?P<virtue>{'|'.join(f'{each[:3]}(?:{each[3:]})?' for each in VIRTUES)}) (?P<rank>\d|w)"
    r"|(?P<dice>\d) dice)\b",
    re.IGNORECASE,
)
# As in `npc Oyuki, the innkeeper, cunning 3`.
_DESCRIBED = re.compile(
    r"(?i:npc) (?:[^,:=]+?,|[A-Z]\w*(?: [A-Z]\w*)*) (?P<about>(?:the|an?|his|her|our) [^,:=]+?)"
    r"(?:(?: with| who has)? \w+(?:=|\d).*|[,:].*)?"
)
# In `npc Jubei, ronin with a burned hand, prowess 4`, the words with no rank describe him.
_CLAUSE = re.compile(r", ([^,=\d]+ [^,=\d]+)(?=,|$)")
# As in `add Jinbei, a ronin with prowess 4`.
_ADD = re.compile(r"(?:[Aa]dd|new|create) (?=[A-Z]\w+(?: [A-Z]\w+)?(?:,|:| the | with |.*\d|$))")
_ORDER = re.compile(
    r"(?:(?:add|new|create|make)(?: an?)?(?: new)? |(?=npc))(npc|samurai|rival|clan)(?: clan)?:? "
    r"(?:called |named |an? |the )?(?=\S)",
    re.IGNORECASE,
)


class _Ambiguous(WrongCall):
    def __init__(self, word: str, meanings: Sequence[tuple[str, str]]) -> None:
        super().__init__(f"'{word}' could be {either(id for _, id in meanings)}.", "ambiguous-name")
        self.word, self.meanings = word, meanings


def set_up_line(world: World, line: TypedLine) -> Step | Maybe | Doubt | None:
    line = _tidied(line)
    if found := _DESCRIBED.fullmatch(line.plain):
        return _described(world, line, *found.span("about"))
    return _made(world, line)


def _described(world: World, line: TypedLine, start: int, end: int) -> Step | Maybe | Doubt | None:
    """`npc Jiro the steward` is for all to hear, but `npc Jiro the poisoner` is not."""
    about = line.typed[start:end]
    bare = line.spliced(start - 1, end, " ronin" * ("ronin" in about))
    if not isinstance(step := _made(world, bare), Step):
        return step
    notes = ", ".join(filter(None, [str(step.options.get("notes") or ""), about]))
    name = step.arguments[0]
    private = Maybe(
        with_options(step, notes=notes),
        f"add {name}, with '{about}' as your private note",
        f"`npc {name}: {about}`",
    )
    offer = f"add {name}, whom the players know as '{about}'"
    return Maybe(with_options(step, known_as=about), offer, others=[private])


def _made(world: World, line: TypedLine) -> Step | Maybe | Doubt | None:
    head = line.plain.partition(":")[0]
    # The words of a name are kept as they were typed.
    found = list(re.finditer(r"[^\s,]+", head.rstrip(". ")))
    keyword, *words = [each[0] for each in found] or [""]
    if (keyword := keyword.lower()) not in _AFTER_COLON or not words:
        return None
    is_person = keyword in ("npc", "samurai")
    catalogues = _for_person(world) if is_person else _for_clan(world)
    count = _name_length(words, catalogues, keyword == "npc")
    name = line.typed[found[1].start() : found[count].end()].strip('"“”')
    historical = keyword == "rival" and count == 1 and _historical(name)
    is_named = not name[:1].islower() or keyword == "npc" or bool(historical)
    in_story = line.question is not None and line.question.ask.wants_story
    rest = _whole_names(words[count:], catalogues)
    # In "Samurai of old were cunning." no name follows the keyword.
    small_words = COMMON_WORDS - {*_LINKING_WORDS, "to"}
    is_prose = words[0] in COMMON_WORDS or (words[0].islower() and not small_words.isdisjoint(rest))
    has_choice = not is_prose and any(_is_choice(word, catalogues) for word in rest)
    try:
        chosen = _read(rest, catalogues, _taught(world, words) if is_person else ())
    except WrongCall as error:
        is_sentence = keyword != "npc" and not COMMON_WORDS.isdisjoint(words)
        if (is_sentence or not is_named) and not has_choice:
            return None
        if keyword == "npc" and (clause := _CLAUSE.search(head)):
            return _described(world, line, *clause.span(1))
        if not isinstance(error, _Ambiguous):
            raise
        at = rest.index(error.word)
        before = [line.typed[: found[count].end()], *rest[:at]]
        after = " ".join(rest[at + 1 :]) + line.typed[len(head) :]
        rewordings = [
            (f"Does '{error.word}' mean {id}?", " ".join([*before, f"{option}={id}", after]))
            for option, id in error.meanings
        ]
        return Doubt(error.message, rewordings)
    if not is_named and (len(words) < 3 or words[0] in COMMON_WORDS or keyword == "clan"):
        return Doubt(f"To make a new {keyword}, give the name a capital.") if has_choice else None
    if in_story and keyword != "npc" and not (is_named and chosen):
        return Doubt(f"That could make a new {keyword} called {name}. If so, begin it with /.")
    name, text = name[:1].upper() + name[1:], line.typed[len(head) + 1 :].strip()
    options: dict[str, Value] = {_AFTER_COLON[keyword]: text or None}
    options |= dict.fromkeys(chosen.pop(_SWITCH, ()), True)
    if is_person:
        # A family name is the clan's name, as in Kuroda Genba.
        if count > 1 and not chosen["clan"] and "ronin" not in options:
            chosen["clan"] = [id for word in words[:count] for id in matches(word, world.clans)][:1]
        options |= _person_options(chosen) | {"npc": keyword == "npc"}
        return Step(f"Add {name}", "sheet add", arguments=[name], options=options)
    if keyword == "rival":
        options |= {"narrator": True, "random": True, "officers": RIVAL_OFFICERS}
        options["rival"] = historical or None
    options |= _clan_options(chosen)
    arguments = [] if historical else [name]
    return Step(f"Found the {name} clan", "clan add", arguments=arguments, options=options)


def _tidied(line: TypedLine) -> TypedLine:
    """`add an npc called Jiro, prowess 3` is `npc Jiro prowess=3`. `3 dice` ranks every Virtue."""
    if found := _ORDER.match(line.plain):
        line = line.spliced(0, found.end(), f"{found[1]} ")
    elif (found := _ADD.match(line.plain)) and not re.search(r"(?i)hono|glory|tag", line.plain):
        line = line.spliced(0, found.end(), "npc ")
    if line.plain.lower().startswith(("npc ", "samurai ")):
        while found := _SPACED_RANK.search(line.plain.partition(":")[0]):
            virtues = [found["virtue"]] if found["virtue"] else VIRTUES
            ranks = (f"{virtue}={found['rank'] or found['dice']}" for virtue in virtues)
            line = line.spliced(*found.span(), " ".join(ranks))
    return line


def _for_person(world: World) -> Catalogues:
    return {
        "virtue": VIRTUES,
        "giri": {**GIRI, **dict.fromkeys(GIRI_TITLES)},
        "clan": world.clans,
        "aspects": all_aspects(world),
        "advantage": {**ADVANTAGES, **world.advantages},
        _SWITCH: ("ronin", "yowamushi", "random", "secret"),
    }


def _for_clan(world: World) -> Catalogues:
    return {
        "virtue": VIRTUES,
        "daimyo": DAIMYOS,
        "aspects": all_aspects(world),
        "holdings": kinds(world),
        _SWITCH: ("random", "secret"),
    }


def _taught(world: World, words: Sequence[str]) -> Collection[str]:
    """The Aspects of the clan that the line names, or else of the first."""
    named = [id for word in words[1:] for id in abbreviated(word, world.clans)]
    return next((world.clans[id].aspects for id in (*named, *world.clans)), ())


def _name_length(words: Sequence[str], catalogues: Catalogues, may_be_plain: bool) -> int:
    """A name runs on while its words have capitals and spell no choice: `Lady Shiko`.

    If `may_be_plain`, one that begins in lower case runs on in lower case: `old ferryman`.
    """
    is_plain = may_be_plain and words[0].islower()
    for at, word in enumerate(words[1:], 1):
        find = abbreviated if is_plain else matches
        is_choice = (
            "=" in word or _RANK.fullmatch(word) or any(find(word, c) for c in catalogues.values())
        )
        # Lord Mori is of that clan, but "Lord" alone is no name.
        is_surname = at == 1 and word[0].isupper() and re.fullmatch(PEOPLE, words[0].lower())
        if (is_choice and not (is_surname and matches(word, catalogues.get("clan", ())))) or not (
            word[0].isupper() or (is_plain and at < 3)
        ):
            return at
    return len(words)


def _is_choice(word: str, catalogues: Catalogues) -> bool:
    rank = _RANK.fullmatch(word)
    is_virtue = (rank[1] if rank else word).lower() in (virtue[:3] for virtue in VIRTUES)
    return is_virtue or any(matches(word, entries) for entries in catalogues.values())


def _whole_names(words: Sequence[str], catalogues: Catalogues) -> list[str]:
    """Joins the words of a longer name, or of a part of one, such as `born to the blade`."""
    if not words:
        return []
    for length in range(min(len(words), _LONGEST_NAME), 1, -1):
        joined = "-".join(words[:length])
        if "=" in joined or words[length - 1].lower() in _LINKING_WORDS:
            continue
        if any(abbreviated(joined, entries) for entries in catalogues.values()):
            return [joined, *_whole_names(words[length:], catalogues)]
    return [words[0], *_whole_names(words[1:], catalogues)]


def _historical(name: str) -> str:
    return next((id for id, each in RIVALS.items() if fold(name) in (id, fold(each.family))), "")


def _read(words: Sequence[str], catalogues: Catalogues, taught: Collection[str]) -> Chosen:
    chosen: Chosen = defaultdict(list)
    for word in words:
        field, equals, value = word.partition("=")
        if word.lower() in _LINKING_WORDS:
            continue
        if (rank := _RANK.fullmatch(word)) and abbreviated(rank[1], VIRTUES):
            virtue = choose(rank[1], VIRTUES, "Virtue")
            chosen["virtues"].append(f"{virtue}={rank[2] or 'W'}")
        elif equals:
            chosen[field.lower()].append(value)
        else:
            option, id = _meaning(word, catalogues, taught)
            chosen[option].append(id)
    return chosen


def _meaning(word: str, catalogues: Catalogues, taught: Collection[str]) -> tuple[str, str]:
    """A Virtue comes first, as it does in a risk, then a whole id, then an abbreviation."""
    if len(word) > 2 and (virtues := abbreviated(word, VIRTUES)):
        return "virtue", virtues[0]
    whole, begun = (
        [(option, id) for option, entries in catalogues.items() for id in find(word, entries)]
        for find in (matches, abbreviated)
    )
    found = whole or [(o, id) for o, id in begun if o != "aspects" or id in taught] or begun
    found = list(
        dict.fromkeys((o, GIRI_TITLES.get(id, id) if o == "giri" else id) for o, id in found)
    )
    if len(found) == 1 and (whole or word.lower() not in COMMON_WORDS - {"one"}):
        return found[0]
    if found[1:]:
        raise _Ambiguous(word, found)
    near = nearest(word, [id for entries in catalogues.values() for id in entries])
    hint = f"The closest is '{near}'." if near else "Put your own words after a colon."
    raise WrongCall(f"'{word}' is nothing that can be chosen. {hint}", "unknown-name")


def _as_options(chosen: Chosen) -> dict[str, Value]:
    """A repeated option is passed on as it is, and the command refuses it if it takes one value."""
    return {option: tuple(values) for option, values in chosen.items() if values}


def _person_options(chosen: Chosen) -> dict[str, Value]:
    """Virtues with no number are a ranking, and the one that is left out is the weakness."""
    if ranked := chosen.pop("virtue", []):
        ranked += [virtue for virtue in VIRTUES if virtue not in ranked] if len(ranked) == 5 else []
        if sorted(ranked) != sorted(VIRTUES):
            raise WrongCall("Name five Virtues, best first, or give each a rank, as in pro4.")
        chosen["ranking"] = [",".join(ranked)]
    return _as_options(chosen)


def _clan_options(chosen: Chosen) -> dict[str, Value]:
    """Cunning is a Virtue and a kind of Daimyo. Beside another Virtue, it is the Daimyo."""
    if len(chosen["virtue"]) > 1 and "cunning" in chosen["virtue"] and not chosen["daimyo"]:
        chosen["virtue"].remove("cunning")
        chosen["daimyo"].append("cunning")
    return _as_options(chosen)
