"""Regular expressions for a Virtue's name in a typed line."""

from heiancli.games.blood_and_honor.catalogues.court import VIRTUES

ANY_VIRTUE = "|".join(VIRTUES)
# Blows are rolled with Prowess, so a line with one of these is no strike.
NOT_PROWESS = "|".join(virtue for virtue in VIRTUES if virtue != "prowess")
