"""A samurai's sheet, to play from."""

from collections.abc import Collection, Iterable

from heiancli.core.audience import is_public_face
from heiancli.core.figures import Track
from heiancli.core.names import matches, plural, with_full_stop
from heiancli.core.notes import lines_of, private_sections
from heiancli.core.report import (
    Block,
    Fields,
    Grid,
    Items,
    Section,
    Span,
    Text,
    View,
)
from heiancli.core.tale import credited
from heiancli.games.blood_and_honor.ageing.phases import owed_text
from heiancli.games.blood_and_honor.calendar import views
from heiancli.games.blood_and_honor.catalogues.blessings import BLESSINGS
from heiancli.games.blood_and_honor.catalogues.court import GIRI, USES, VIRTUES
from heiancli.games.blood_and_honor.characters import facts, gear, uses
from heiancli.games.blood_and_honor.characters import traits as lookup
from heiancli.games.blood_and_honor.characters.age import PHASE_ENDS
from heiancli.games.blood_and_honor.clans.troops import TROOP_NAMES, troop_rank
from heiancli.games.blood_and_honor.honor.glory import RANK_COST
from heiancli.games.blood_and_honor.model import Samurai, World
from heiancli.games.blood_and_honor.model.calendar import SEASONS
from heiancli.games.blood_and_honor.seasons.koku import BOOSTS
from heiancli.games.blood_and_honor.seasons.swords import describe
from heiancli.games.blood_and_honor.sheets.results import SamuraiSheet, Wielded


def filled(rows: Iterable[tuple[str, str]]) -> Fields:
    return Fields([(label, text) for label, text in rows if text])


def section(title: str, block: Fields | Items | Grid) -> list[Block]:
    """The section, unless it would be empty."""
    content = block.items if isinstance(block, Items) else block.rows
    return [Section(title, [block])] if content else []


def sentences(texts: Iterable[str]) -> str:
    return " ".join(map(with_full_stop, texts))


def known(world: World, id: str) -> list[str]:
    return [fact.text for fact in facts.known_of(world, id)]


def known_section(world: World, id: str, truths: Collection[str] = ()) -> list[Block]:
    """The facts about someone, less those that the sheet lists as truths."""
    found = [fact for fact in facts.known_of(world, id) if fact.text not in truths]
    texts = [credited(fact.text, "secret" if fact.secret else fact.by) for fact in found]
    return section("Known from play", Items(texts))


def office_name(samurai: Samurai) -> str:
    if samurai.giri is None:
        return ""
    return f"{GIRI[samurai.giri].name} ({GIRI[samurai.giri].title}), rank {samurai.giri_rank}"


def allegiance(world: World, samurai: Samurai) -> str:
    if samurai.clan in world.clans and samurai.clan:
        return world.clan_name(samurai.clan)
    return samurai.clan or ("ronin" if samurai.role == "samurai" else "")


def condition(samurai: Samurai) -> str:
    if samurai.dead:
        return "dead"
    return f"Injuries {', '.join(map(str, samurai.injuries))}" if samurai.injuries else ""


def outline(world: World, id: str) -> Fields:
    samurai = world.samurai[id]
    ranks = [f"{v.title()} {samurai.virtues[v]}" for v in VIRTUES if v in samurai.virtues]
    return filled(
        [
            ("Id", id),
            ("Known as", samurai.known_as),
            ("Meaning", samurai.meaning),
            ("Serves", "" if samurai.role == "samurai" else allegiance(world, samurai)),
            ("Virtues", ", ".join(ranks)),
            ("Aspects", ", ".join(samurai.aspects)),
            ("Advantage", samurai.advantage or ""),
            ("Reputation", ", ".join(samurai.reputations)),
            ("Truths", sentences(samurai.truths)),
            ("Private note", sentences(lines_of(samurai))),
            ("Secret", "until you reveal them" if samurai.secret else ""),
        ]
    )


def _identity(world: World, id: str) -> Fields:
    samurai, lord = world.samurai[id], lookup.lord_of(world, id)
    clan = world.clans.get(samurai.clan or "")
    family = f", '{clan.meaning}': 2 dice when that fits" if clan and clan.meaning else ""
    return filled(
        [
            ("Name", f"'{samurai.meaning}': 1 die when that fits" if samurai.meaning else ""),
            ("Known as", samurai.known_as),
            ("Office", "Daimyo" if samurai.daimyo else ""),
            ("Role", "" if samurai.role == "samurai" else samurai.role),
            ("Clan", allegiance(world, samurai) + family),
            ("Daimyo", f"{lord.name}. {lord.boon}" if lord else ""),
            (
                "Honor",
                f"{clan.honor} in the pool: a point buys 4 dice"
                if clan and not is_public_face(clan)
                else "",
            ),
            ("Tags", ", ".join(lookup.tags_of(world, id))),
            ("Health", condition(samurai) or "unhurt"),
        ]
    )


def _giri(samurai: Samurai) -> Fields:
    if samurai.giri is None:
        return Fields([])
    giri = GIRI[samurai.giri]
    duty = f"{office_name(samurai)}: 3 dice in its duties"
    return Fields([("Office", duty), ("Ability", giri.ability), ("Benefit", giri.benefit)])


def _aspects(world: World, id: str) -> Items:
    items: list[Text] = []
    for slug, aspect in lookup.aspects_of(world, id).items():
        text = f" ({slug})."
        if slug in world.samurai[id].barred:
            text += " Barred this season."
        if aspect.invoke:
            text += f" Invoke for {aspect.invoke}."
        if aspect.compel:
            text += f" Compel: {aspect.compel}."
        items.append([Span(aspect.name, "strong"), text])
    return Items(items)


def _advantages(world: World, id: str) -> Fields:
    samurai = world.samurai[id]
    held = [(each.name, each.text or "-") for each in lookup.advantages_of(world, id).values()]
    ancestor = BLESSINGS[samurai.ancestor] if samurai.ancestor else None
    blessing = f"{samurai.ancestor}: {ancestor.text}" if ancestor else ""
    return filled([*held, ("Oath", samurai.oath), ("Ancestor", blessing)])


def _glory(samurai: Samurai) -> Fields:
    rows = [("Points", f"{samurai.glory}; {RANK_COST} buy a rank")]
    for name, rank in samurai.reputations.items():
        mending = [samurai.tainted[key] for key in matches(name, samurai.tainted)]
        taint = f", tainted ({mending[0]} of {RANK_COST} repaired)" if mending else ""
        rows.append((name, f"rank {rank}{taint}"))
    return Fields(rows if samurai.role == "samurai" or rows[1:] or samurai.glory else [])


def in_hand(world: World, id: str) -> list[tuple[str, str]]:
    """What a samurai has to spend, in words."""
    samurai = world.samurai[id]
    rows = []
    for use, left in uses.all_left(world, id).items():
        name, most = USES[use].name, uses.allowance(world, id, use)
        rows.append((name[0].upper() + name[1:], f"{left} of {most} {uses.when(use)}"))
    if uses.office(samurai) == "karo":
        rows.append(("Staff", f"rank {samurai.giri_rank + samurai.boost}"))
    if samurai.charm:
        rows.append(("Charm", samurai.charm))
    rows += [("Blessing", f"{slug}: {BLESSINGS[slug].text}") for slug in samurai.blessings]
    rows += [("Prediction", text) for text in samurai.predictions]
    return rows + [
        ("Weak point", f"{world.called(key)}: {n} free") for key, n in samurai.weak_points.items()
    ]


def _belongings(world: World, id: str) -> Fields:
    samurai, swords = world.samurai[id], gear.all_swords(world, id)
    things = {"Koku": str(samurai.koku or "")}
    if samurai.giri and samurai.boost:
        things["Bought"] = plural(samurai.boost, *BOOSTS[samurai.giri])
    if samurai.giri in TROOP_NAMES:
        things[TROOP_NAMES[samurai.giri]] = f"rank {troop_rank(samurai)}"
    if samurai.giri == "karo":
        things["Staff"] = f"rank {samurai.giri_rank + samurai.boost}"
    listed = [f"{gear.item_quality(world, samurai, item)} {item}" for item in samurai.equipment]
    issued = gear.issued_quality(world, samurai)
    things["Equipment"] = ", ".join([*listed, f"{'the rest' if listed else 'all'} {issued}"])
    rows = [*things.items(), *((name.title(), describe(sword)) for name, sword in swords.items())]
    for school, virtue in gear.SCHOOL_VIRTUES.items():
        rank, paid = samurai.schools.get(school, 0), samurai.studies.get(school, 0)
        if rank or paid:
            dice = plural(gear.school_dice(samurai, school), "die", "dice")
            toward = f"; {paid} of {rank + 1} actions toward the next" if paid else ""
            text = f"rank {rank}: {dice} in a duel, up to {virtue.title()}{toward}"
            rows.append((f"{school.title()} school", text))
    return filled(rows)


def _years(world: World, id: str) -> Section:
    samurai = world.samurai[id]
    life = {
        "Age Points": f"{samurai.age} of {PHASE_ENDS}",
        "Winter Aspects": "; ".join(samurai.winter_aspects),
        "Contacts": "; ".join(samurai.contacts),
        "Meditation": plural(samurai.meditation, "point") if samurai.meditation else "",
        "Warrior's quest": samurai.quest or "",
        "Heir": views.heir_text(world, id),
        "To choose": owed_text(samurai),
    }
    phase = Track("Phase of life", SEASONS, SEASONS.index(samurai.phase))
    return Section("Years", [phase, filled(life.items())])


def sheet(world: World, id: str) -> View[SamuraiSheet]:
    samurai, drawn = world.samurai[id], gear.wielded(world, id)
    ranks: list[Text | int] = [str(samurai.virtues.get(virtue, "-")) for virtue in VIRTUES]
    title = "Virtues (W is the weakness: no dice)" if "W" in ranks else "Virtues"
    blocks = [
        _identity(world, id),
        *section(title, Grid([v.title() for v in VIRTUES], [ranks] if samurai.virtues else [])),
        *section("Truths", Items(samurai.truths)),
        *known_section(world, id, samurai.truths),
        *section("Giri", _giri(samurai)),
        *section("Aspects (3 dice, one a risk)", _aspects(world, id)),
        *section("Advantage", _advantages(world, id)),
        *section("Glory (1 die for each rank that fits)", _glory(samurai)),
        *section("In hand", Fields(in_hand(world, id))),
        *section("Arms and belongings", _belongings(world, id)),
        _years(world, id),
        *private_sections(samurai),
    ]
    result = SamuraiSheet(
        all_tags=lookup.tags_of(world, id),
        glory_rank=sum(samurai.reputations.values()),
        uses_left=uses.all_left(world, id),
        troop_rank=troop_rank(samurai),
        wielded=Wielded(name=drawn.id, quality=drawn.quality, dice=drawn.dice) if drawn else None,
        known=known(world, id),
    )
    return View(result, [Section(world.name_of(id), blocks)])


def listing(world: World, ids: Iterable[str] | None = None) -> Grid:
    people = {id: world.samurai[id] for id in (world.samurai if ids is None else ids)}
    return Grid(
        ["Id", "Name", "Clan", "Giri", "Condition"],
        [
            [id, s.name or id, allegiance(world, s), post(s), _standing(s)]
            for id, s in people.items()
        ],
    )


def _standing(samurai: Samurai) -> str:
    health = condition(samurai) or ("unknown" if is_public_face(samurai) else "")
    return ", ".join(filter(None, (health, "secret" if samurai.secret else "")))


def cast(world: World, ids: Iterable[str] | None = None) -> Grid:
    """The listing as a page shows it, by name alone."""
    header, rows = listing(world, ids)
    return Grid(header[1:], [row[1:] for row in rows])


def post(samurai: Samurai) -> str:
    if samurai.daimyo:
        return "Daimyo"
    if samurai.giri is None:
        return {"samurai": "", "npc": "NPC", "yowamushi": "Yowamushi"}[samurai.role]
    name = GIRI[samurai.giri].name
    return name if is_public_face(samurai) else f"{name} {samurai.giri_rank}"
