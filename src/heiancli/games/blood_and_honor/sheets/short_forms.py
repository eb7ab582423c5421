"""A correction to a sheet, as a Narrator says it: `change Mori's meibutsu to smoked eel`."""

import re

from heiancli.core.errors import WrongCall
from heiancli.core.names import (
    COMMON_WORDS,
    COUNT,
    abbreviated,
    both,
    digits,
    meant,
    possessive,
    slug,
)
from heiancli.core.prompter import OOPS, Maybe, Remark, Several, TypedLine, with_options
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES
from heiancli.games.blood_and_honor.characters.players import EVERYBODY, named_in, present
from heiancli.games.blood_and_honor.clans.officers import which_sheet
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.met_before import last_dice
from heiancli.games.blood_and_honor.risks.open_risk import opened
from heiancli.games.blood_and_honor.risks.shorthand import Said

_CHANGE = re.compile(
    r"(?:change|set|edit|correct|fix) (?:the )?(?P<who>\S+(?: \S+)??)(?:'s)? (?P<field>[\w.]+)"
    r"(?: to | *[:=] *| (?=\d+$))(?P<value>.+)",
    re.IGNORECASE,
)
_RENAME = re.compile(r"rename (?P<who>.+?) (?:to|as) (?P<value>.+)", re.IGNORECASE)
_EDIT = re.compile(r"(?:change|edit|correct|rename) (?P<who>\S+)", re.IGNORECASE)
_CONDITION = re.compile(
    r"(?:tag (?!remove )|(?=\S+ (?:is (?:now )?tagged|(?:gets|gains|has|takes) the tag)))"
    r"(?P<tagged>[^\s:]+):? (?:is (?:now )?tagged:? |\w+ the tag:? )?(?:as |with )?(?P<tag>.+)"
    r"|heal (?P<healed>\S+)(?: (?:by )?(?P<ranks>\d)(?: ranks?)?| (?P<all>fully|completely|all))?"
    r"|(?=lower|reduce|drop|bring|make|.* (?:goes down|drops|heals|is reduced|is down|falls) to)"
    r"(?:\w+ )?(?P<mends>\S+)'s (?:rank \d )?(?:injury|wound)(?:(?: \w+){0,2} to)? (?:an? |rank )*"
    r"(?P<to>\d)"
    rf"|(?P<heals>\S+?)(?:'s (?:injury|wound))? heals (?:by )?(?P<by>an?|{COUNT})(?: ranks?)?\.?",
    re.IGNORECASE,
)
_PUTS_A_TAG = re.compile(
    r"(?:put|add) (?:the|an?) (?:(.+) tag|tag (.+)) (?:on|to) (.+)", re.IGNORECASE
)
_TAGS_SOMEONE = re.compile(r"tag (?:him|her|them):? (?:as |with )?([A-Z].*|\w+)")
_TAGS_A_PLACE = re.compile(
    r"tag (?!add |remove )((?:the )?[a-z]+(?: [a-z]+)??):? (?:as )?([A-Z].*)"
)
_RANKED = rf"(?:{'|'.join(VIRTUES)})(?: is| of| should be)? \d"
_VIRTUES = re.compile(
    rf"(?P<who>\w+(?: \w+)??)(?:(?: also)? has|'s) "
    rf"(?P<ranks>{_RANKED}(?:,? (?:and )?{_RANKED})*)"
)
_SEVERAL = r"(\w+(?:, \w+)*(?:,? and |, )\w+)"
_TAG_SEVERAL = re.compile(rf"[Tt]ag {_SEVERAL}:? (?:as |with )?(.+)")
_HEAL_SEVERAL = re.compile(rf"[Hh]eal {_SEVERAL}(?: (\d))?")
_SHOULD_BE = re.compile(
    r"(?P<who>\S+(?: \S+)??)'s (?P<field>truth|name|meaning|meibutsu|crest|heraldry|notes?)"
    r" (?:should (?:be|say|read|have been):?|is:) (?P<value>.+)"
)
_MEANS = re.compile(
    rf"(?i)(?:{OOPS},? )*(?P<who>\S+(?: \S+)??)'s (?P<field>name means|meaning is) "
    rf"(?P<value>.+?)\.?"
)
_IS_NOW = re.compile(
    r"(?P<who>.+) (?P<verb>is|are) (?:(?:now|both|all) )*(?P<tag>[^\W\d]+)(?: now)?\.?"
)
_UNTAG = re.compile(r"(?:[Uu]ntag|[Tt]ag remove|remove|clear|drop|delete) ")
_RECOVERS = re.compile(
    r"\b(?:comes (?:to\W*$|round)|recovers\W*$|remove the tag\W*$|(?:shakes|sleeps|wears) "
    r"(?:it )?off"
    r"|is (?:cured|freed|untied)|sobers|sobered|(?:is|'s) sober|calms down|dries off|cleans up)"
    r"|(?P<wakes>\bwakes(?: up)?(?! (?:the|his|her|them|him|every)))"
)
_ASLEEP = re.compile(r"(?i)sleep|unconscious|drug|drunk|knocked|faint|stun|senseless")
_SERVES = re.compile(
    r"(?P<who>\S+(?: \S+)??) (?:is(?: of| with| from| one of)?|joins|serves|belongs to) "
    r"(?:the |an? )?"
    r"(?P<clan>\w+)(?: clan| samurai)?(?:,? not .*)?\.?"
)
_FIELDS = {"crest": "heraldry", "honour": "honor"}


def correction_line(world: World, line: TypedLine) -> Step | Maybe | Remark | None:
    forms = (form.fullmatch(line.plain) for form in (_CHANGE, _RENAME, _EDIT, _SHOULD_BE, _MEANS))
    if not (found := next(filter(None, forms), None)):
        return _another_truth(world, line)
    try:
        id = which_sheet(world, found["who"].removesuffix("'s"), "samurai or clan")
    except WrongCall:
        return _given_a_name(line, found) if found.re is _RENAME else _another_truth(world, line)
    if found.re is _EDIT:
        return Remark(f"Say what changes, as in: change {slug(id)} name to NEW NAME")
    field = found.groupdict().get("field", "name").lower()
    value = line.typed[slice(*found.span("value"))]
    if found.re is _MEANS:
        step = Step("Correct a sheet", "sheet set", [id, "meaning", value])
        return Maybe(step, f"put '{value}' on that sheet, as the name's meaning")
    if field == "truth" and not value.isdecimal():
        if id in world.samurai and world.samurai[id].truths[1:]:
            return Remark(f"{world.name_of(id)} has several truths. Type: change OLD WORDS to NEW")
        field = "truths"
    step = Step("Correct a sheet", "sheet set", [id, _FIELDS.get(field, field), value])
    return Maybe(step, f"put '{value}' on that sheet") if found.re is _SHOULD_BE else step


def _given_a_name(line: TypedLine, found: re.Match[str]) -> Maybe | None:
    """`rename ninja to Hachi`, of someone who has rolled with no sheet."""
    old, new = found["who"].lower().removeprefix("the "), line.typed[found.start("value") :]
    if last_dice(line, old) is None:
        return None
    step = Step("Add a person", "sheet add", [new], {"npc": True, "known_as": f"the {old}"})
    return Maybe(step, f"add {new} to your people, known as the {old}")


def _another_truth(world: World, line: TypedLine) -> Maybe | None:
    """`change OLD to NEW`, where OLD is the whole of one samurai's only truth."""
    found = re.fullmatch(r"change (.+?) to (.+)", line.plain)
    old = slug(found[1]) if found else ""
    ids = [id for id, each in world.samurai.items() if [*map(slug, each.truths)] == [old]]
    if not found or len(ids) != 1:
        return None
    new = line.typed[found.start(2) :]
    step = Step("Correct a sheet", "sheet set", [*ids, "truths", new])
    return Maybe(step, f"make {possessive(world.name_of(*ids))} truth '{new}'")


def virtues_line(world: World, line: TypedLine) -> Several | None:
    """`Ren has prowess 4 and courage 3`, or `Ren's prowess is 4`."""
    found = _VIRTUES.fullmatch(line.plain.lower().rstrip("."))
    if not found or len(ids := meant(found["who"], world.samurai)) != 1:
        return None
    ranks = re.findall(rf"({'|'.join(VIRTUES)})\D*(\d)", found["ranks"])
    return Several([Step("Set", "sheet set", [*ids, f"virtues.{v}", rank]) for v, rank in ranks])


def clan_line(world: World, line: TypedLine) -> Maybe | None:
    """`Ren is a Mori, not a ronin` may be only story, or it may put her sheet right."""
    found = None if line.question else _SERVES.fullmatch(line.plain)
    ids, clans = (
        (named_in(world, found["who"]), meant(found["clan"], world.clans)) if found else ((), ())
    )
    if len(ids) != 1 or len(clans) != 1 or world.samurai[ids[0]].clan == clans[0]:
        return None
    offer = f"make {world.name_of(*ids)} one of the {world.clan_name(*clans)}"
    return Maybe(Step("Set it", "sheet set", [*ids, "clan", *clans]), offer)


def condition_line(world: World, line: TypedLine) -> Step | Several | Maybe | None:
    """`tag goro Drunk` puts a Tag on someone. `heal goro 2` takes ranks off an Injury."""
    if found := _TAGS_SOMEONE.fullmatch(line.plain):
        return _tag_whom(world, line.typed[found.start(1) :])
    if (found := _TAG_SEVERAL.fullmatch(line.plain)) and (ids := _each_of(world, found[1])):
        return Several([_tagging(id, line.typed[found.start(2) :]) for id in ids])
    if (found := _HEAL_SEVERAL.fullmatch(line.plain)) and (ids := _each_of(world, found[1])):
        return Several([_healing(id, int(found[2] or 1)) for id in ids])
    hurt = [id for id in present(world) if world.samurai[id].injuries]
    if hurt and line.plain.lower() in (f"heal {word}" for word in EVERYBODY):
        return Several([_healing(id, 1) for id in hurt])
    if found := _PUTS_A_TAG.fullmatch(line.plain.rstrip(".")):
        tag = line.typed[slice(*found.span(1 if found[1] else 2))]
        return Step("Tag", "tag add", [tag.strip('"“”')], options={"on": found[3]})
    if (place := _TAGS_A_PLACE.fullmatch(line.plain)) and not _is_someone(world, place[1]):
        return Step("Tag", "tag add", [line.typed[place.start(2) :]], options={"on": place[1]})
    found = _CONDITION.fullmatch(line.plain)
    name = found and (found["tagged"] or found["healed"] or found["heals"] or found["mends"])
    if not found or not name or len(ids := abbreviated(name, world.samurai)) != 1:
        return None
    if found["tagged"]:
        return _tagging(ids[0], line.typed[found.start("tag") :])
    ranks = int(digits((found["ranks"] or found["by"] or "1").lower()))
    if found["all"] and (injuries := world.samurai[ids[0]].injuries):
        return Several([_healing(ids[0], rank) for rank in sorted(injuries, reverse=True)])
    if found["to"]:
        ranks = max(world.samurai[ids[0]].injuries, default=0) - int(found["to"])
    return _healing(ids[0], ranks)


def _tag_whom(world: World, tag: str) -> Maybe:
    """`him` is no place or thing. Those who rolled last are the likeliest."""
    rolled = opened(world).people if world.risk else []
    ids = [id for id in dict.fromkeys([*rolled, *present(world)]) if id in world.samurai]
    if not ids:
        raise WrongCall("Say who has the Tag, as in: tag goro Drunk")
    first, *others = (
        Maybe(_tagging(id, tag), f"put the Tag '{tag}' on {world.name_of(id)}", "their name")
        for id in ids
    )
    return first._replace(others=others)


def _is_someone(world: World, words: str) -> bool:
    """A name with a typo in it must not become a place."""
    said = Said(world, (), "contested")
    first = words.split()[0]
    return first != "the" and (said.is_side(first) or said.is_misspelt_name(first))


def _each_of(world: World, listed: str) -> list[str]:
    """The people in `aki, nao and goro`. It is empty if any name is unclear."""
    found = [abbreviated(name, world.samurai) for name in re.split(r",? and |, ", listed)]
    return [ids[0] for ids in found] if all(len(ids) == 1 for ids in found) else []


def _healing(id: str, ranks: int) -> Step:
    return Step("Heal an Injury", "night heal", [id], options={"by_hand": ranks})


def _tagging(id: str, tag: str) -> Step:
    """What follows `because` or a colon says why, and is no part of the Tag."""
    name, *why = re.split(r",? (?=(?:because|since|after) \w+ )|: ", tag, maxsplit=1)
    return Step("Put a Tag on someone", "tag add", [name], {"on": id, "note": "".join(why) or None})


def likely_tag(world: World, line: TypedLine) -> Maybe | None:
    """`Goro is drunk now` at the `>` line, or with a capital, `He runs, and is now Shaken`."""
    if not (found := _IS_NOW.fullmatch(line.typed)) or (
        line.question and line.question.step.command not in ("spend outcome", "spend fact")
    ):
        return None
    tag, ids = found["tag"], named_in(world, found["who"])
    is_marked = tag[0].isupper() and not (meant(tag, world.samurai) or meant(tag, world.clans))
    is_said = line.is_order or re.search(r"\bnow\b", line.plain)
    is_new = not line.question and is_said and found["who"].count(" ") < 3
    if not (ids and (is_marked or is_new)):
        return None
    ids = ids if found["verb"] == "are" else ids[:1]
    first, *rest = (_tagging(id, tag.capitalize()) for id in ids)
    offer = f"put the Tag '{tag.capitalize()}' on {both(map(world.name_of, ids))}"
    told = with_options(first, say=line.typed if line.plain.count(" ") > 6 else None)
    return Maybe(told, offer, then=Several(rest))


def untag_line(world: World, line: TypedLine) -> Step | Maybe | Remark | None:
    """`untag goro drunk`, `remove the Drunk tag from Goro`, or `Goro is no longer drunk`."""
    words = f"-{slug(line.plain)}-"
    is_order = bool(_UNTAG.match(line.plain))
    # In "The ox smells Goro. The camp wakes", it is not Goro who does.
    clauses = re.split(r"[.;!] ", line.plain)
    recovers = any(
        _RECOVERS.search(each)
        and (named_in(world, each) or re.match(r"(?i)s?he |(?:so )?remove ", each))
        for each in clauses
    )
    if not (is_order or recovers or re.search(r"-(?:no-longer|any-?more|any-longer)-", words)):
        return None
    ids = {id for word in words.split("-") for id in meant(word, world.samurai)}
    worn = [(text, id) for id in ids or world.samurai for text in world.samurai[id].tags]
    if (how := _RECOVERS.search(line.plain)) and how["wakes"] and not is_order:
        worn = [tag for tag in worn if _ASLEEP.search(tag[0])]
    if recovers and ids and worn and not is_order:
        first, *rest = (
            Maybe(
                Step("Take a Tag off", "tag remove", [text], {"on": id, "say": line.typed}),
                f"take the Tag '{text}' off {world.name_of(id)}",
            )
            for text, id in worn
        )
        return first._replace(others=rest)
    everywhere = [*worn, *((tag.text, None) for tag in world.tags if not ids)]
    named = [tag for tag in everywhere if f"-{slug(tag[0])}-" in words]
    if not named and words.startswith("-untag-"):
        last = words.split("-")[-2]
        named = [tag for tag in everywhere if last in {*slug(tag[0]).split("-")} - COMMON_WORDS]
    if len(named) != 1:
        is_about_a_tag = re.search(r"^-remove-[^-]+-from-|-(?:un)?tag-", words)
        if is_order and is_about_a_tag and not named and len(ids) == 1 and "-injur" not in words:
            name, tags = world.name_of(*ids), both(text for text, _ in worn)
            return Remark(f"{name} has no such Tag" + (f", only {tags}." if tags else "."))
        return None
    [(text, id)] = named
    step = Step("Take a Tag off", "tag remove", [text], options={"on": id})
    return step if is_order else Maybe(step, f"take off the Tag '{text}'", f"`untag {text}`")
