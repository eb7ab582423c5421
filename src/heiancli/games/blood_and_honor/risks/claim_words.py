"""The words by which a side claims dice."""

from collections.abc import Collection
from typing import NamedTuple

from heiancli.core.names import fold
from heiancli.games.blood_and_honor.catalogues.court import VIRTUES, WEAPONS, Kind
from heiancli.games.blood_and_honor.risks.contest import FIGHTS

# The fields of a side that a bare word turns on.
SWITCHES = (
    "honor", "name", "family_name", "giri", "tag_injuries", "social", "intimidate", "trust",
    "deadly", "sword", "horse", "charm", "meditate", "surveyed", "auto",
)  # fmt: skip
# Those that give dice only to some sheets, and cost nothing.
IDLE_SWITCHES = ("sword", "horse", "social", "intimidate", "trust", "deadly")
# A free wager from whichever holding helps the Virtue.
ANY_HOLDING = "holding-wagers=1"

_NAMES = {"tag_injuries": "injury or wound"}
_ANYONES = ("honor", "name", "family_name", "giri", "charm", "meditate", "auto")


class Claim(NamedTuple):
    """Something that a word may mean."""

    word: str
    # The field of Choices that it fills, and with what. A switch has no value.
    field: str
    value: str | None = None
    # A longer name, whose words find it too.
    name: str = ""
    # One that isn't open is still understood, so that the rule can say why not.
    open: bool = True
    # What a person's or a clan's name means. Its words claim that name, if they fit nothing else.
    meaning: str = ""


def means_troops(word: str) -> bool:
    """Of what follows the dot in `goro.troops`."""
    return bool(word) and any(n.startswith(fold(word)) for n in ("troops", "ashigaru", "guardsmen"))


def common_claims(kind: Kind, switches: Collection[str] = _ANYONES) -> list[Claim]:
    """Those that need no sheet. Only the `switches` named are open."""
    fight = kind in FIGHTS
    return [
        *(
            Claim(virtue, "virtue", virtue, open=not fight or virtue == "prowess")
            for virtue in VIRTUES
        ),
        *(
            Claim(key.replace("_", "-"), key, name=_NAMES.get(key, ""), open=key in switches)
            for key in SWITCHES
        ),
        *(Claim(weapon, "weapon", weapon) for weapon in WEAPONS if fight),
    ]
