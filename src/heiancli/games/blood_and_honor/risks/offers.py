"""What a samurai could claim now: the words of the short form, and what completion offers."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from heiancli.core.errors import WrongCall
from heiancli.core.names import matches, slug
from heiancli.core.parameters import Completions, LineSoFar
from heiancli.games.blood_and_honor.catalogues.aspects import ASPECTS
from heiancli.games.blood_and_honor.catalogues.blessings import BLESSINGS
from heiancli.games.blood_and_honor.catalogues.court import WEAPONS, Kind
from heiancli.games.blood_and_honor.characters import gear, traits, uses
from heiancli.games.blood_and_honor.characters.blessing_supply import can_invoke
from heiancli.games.blood_and_honor.clans import shares
from heiancli.games.blood_and_honor.clans.officers import which_samurai
from heiancli.games.blood_and_honor.honor.pool import clan_at_hand
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.claim_words import Claim, common_claims, means_troops
from heiancli.games.blood_and_honor.risks.contest import FIGHTS
from heiancli.games.blood_and_honor.risks.holding_words import holding_claims

_WITH_THE_ROLL = [key for key, blessing in BLESSINGS.items() if blessing.before_roll]


def identify(world: World, word: str) -> tuple[str, bool]:
    """The sheet that a word names, and whether it means that samurai's troops."""
    commander, dot, body = word.rpartition(".")
    troops = bool(dot) and means_troops(body)
    troops = troops and not matches(word, world.samurai)
    return which_samurai(world, commander if troops else word), troops


def predictions(world: World) -> list[tuple[str, str]]:
    """Every standing prediction, as (Onmyōji, text), in the order that numbers them."""
    return [(id, text) for id, samurai in world.samurai.items() for text in samurai.predictions]


def claims_of(world: World, id: str | None, kind: Kind, foes: Sequence[str]) -> list[Claim]:
    """`id` is None for troops, and for a side with no sheet."""
    tags = dict.fromkeys(tag for foe in foes for tag in traits.tags_of(world, foe))
    tags |= dict.fromkeys(tag.text for tag in world.tags)
    theirs = [Claim(slug(tag), "tag", tag) for tag in tags]
    wounded = ["tag_injuries"] if any(world.samurai[foe].injuries for foe in foes) else []
    if id is None:
        common = [c._replace(open=c.open or c.field in wounded) for c in common_claims(kind)]
        return [*common, *theirs]
    switches = [*_switches(world, id, kind), *wounded]
    common, lord = common_claims(kind, switches), traits.lord_of(world, id)
    # A Cruel Daimyo's dice for intimidating may be claimed as `cruel`, and a Karo's duty as `karo`.
    samurai = world.samurai[id]
    names = {"giri": samurai.giri or "", "family_name": f"clan name {samurai.clan or ''}".strip()}
    if lord and lord.dice_when and not matches(lord.name, tags):
        names[lord.dice_when] = lord.name
    common = [claim._replace(name=names.get(claim.field, claim.name)) for claim in common]
    clan = world.clans.get(samurai.clan or "")
    meant = {"name": samurai.meaning, "family_name": clan.meaning if clan else ""}
    common = [claim._replace(meaning=meant.get(claim.field, "")) for claim in common]
    return [*common, *_own(world, id, kind), *theirs]


def _switches(world: World, id: str, kind: Kind) -> list[str]:
    samurai, lord = world.samurai[id], traits.lord_of(world, id)
    clan, giri = clan_at_hand(samurai), uses.office(samurai)
    social = kind not in FIGHTS
    favoured = lord and lord.dice_when
    sword = gear.wielded(world, id)
    usable = {
        "honor": clan and world.clans[clan].honor,
        "name": True,
        "family_name": clan,
        "giri": giri,
        "social": social and giri == "karo",
        "intimidate": social and (favoured == "intimidate" or giri in ("karo", "kaishaku")),
        "trust": social and (favoured == "trust" or giri == "karo"),
        "deadly": favoured == "deadly",
        "sword": kind not in FIGHTS and sword and (sword.dice or sword.benefits.blade),
        "horse": clan and shares.horse_wagers(world, clan),
        "charm": samurai.charm,
        "meditate": samurai.meditation or (clan and shares.left(world, clan, "meditation")),
        "surveyed": clan and world.clans[clan].survey,
        "auto": True,
    }
    return [switch for switch, open in usable.items() if open]


def _own(world: World, id: str, kind: Kind) -> Iterator[Claim]:
    samurai, swords = world.samurai[id], gear.carried(world, id)
    for key, aspect in traits.aspects_of(world, id).items():
        yield Claim(
            word=key, field="aspect", value=key, name=aspect.name, open=key not in samurai.barred
        )
    lent = [sword.benefits.reputation for sword in swords.values() if sword.benefits.reputation]
    for name in dict.fromkeys([*samurai.reputations, *lent]):
        yield Claim(
            slug(name),
            "reputation",
            name,
            name="reputation",
            open=not matches(name, samurai.tainted),
        )
    for key, advantage in traits.advantages_of(world, id).items():
        yield Claim(
            word=key, field="advantage", value=key, name=advantage.name, open=bool(advantage.dice)
        )
    for thing in dict.fromkeys([*samurai.equipment, *swords]):
        if kind not in FIGHTS or thing not in WEAPONS:
            helps = gear.DICE[gear.item_quality(world, samurai, thing)]
            special = thing in swords and thing != gear.KATANA
            yield Claim(slug(thing), "gear", thing, open=bool(helps or special))
    for number, (seer, text) in enumerate(predictions(world), 1):
        kin = world.samurai[seer].clan == clan_at_hand(samurai)
        yield Claim(
            word=f"prediction-{number}", field="prediction", value=str(number), name=text, open=kin
        )
    for target in samurai.weak_points:
        if target not in world.samurai:
            yield Claim(slug(target), "weak_point", target)
    for blessing in _WITH_THE_ROLL:
        yield Claim(blessing, "blessing", blessing, open=can_invoke(world, id, blessing))


def offers_for(field: str, typed: LineSoFar) -> Completions:
    """What may be typed for a field of the side that is being written."""
    world = typed.state(World)
    alive = {id: s.name for id, s in world.samurai.items() if not s.dead} if world else {}
    joints = [at for at, word in enumerate(typed.arguments) if word in ("vs", "with")]
    side = typed.arguments[joints[-1] + 1 :] if joints else typed.arguments
    if field == "who" or (field == "words" and not side):
        return alive
    fight = not {"strike", "duel", "mass-murder"}.isdisjoint(typed.command.split())
    kind: Kind = "strike" if fight else "contested"
    claims = [
        *common_claims(kind),
        *(Claim(key, "aspect", key, aspect.name) for key, aspect in ASPECTS.items()),
        *(Claim(key, "blessing", key, BLESSINGS[key].name) for key in _WITH_THE_ROLL),
    ]
    if field == "words":
        claims = common_claims(kind)
    if world is not None and side:
        with suppress(WrongCall):
            id = identify(world, side[0])[0]
            # The opponent may be yet to be typed, so anyone's Tags are offered until one is.
            named = _named(world, typed, joints)
            foes = [foe for foe in named if foe != id] or (list(alive) if field == "tag" else [])
            claims = claims_of(world, id, kind, [foe for foe in foes if foe != id])
            claims += holding_claims(world, id) if field == "words" else []
    if field == "words":
        open = {c.word: c.name or c.field.replace("_", " ") for c in claims if c.open}
        return open | {"vs": "an opponent", "with": "a helper"}
    own = [claim for claim in claims if claim.open and claim.field == field]
    return {claim.word if field == "tag" else str(claim.value): claim.name for claim in own}


def _named(world: World, typed: LineSoFar, joints: Sequence[int]) -> list[str]:
    words = [*typed.arguments[:1], *(w for at in joints for w in typed.arguments[at + 1 : at + 2])]
    words += [word for text in typed.options.get("against", ()) for word in text.split()[:1]]
    found = []
    for word in words:
        with suppress(WrongCall):
            found.append(identify(world, word)[0])
    return found
