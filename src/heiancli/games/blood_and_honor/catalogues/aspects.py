"""The seventeen Aspects."""

from typing import NamedTuple

NONE_OF_US = "none-of-us"


class Aspect(NamedTuple):
    name: str
    invoke: str
    compel: str


ASPECTS = {
    NONE_OF_US: Aspect(
        "None of Us Is as Great as All of Us",
        "helping a clanmate toward a goal you share",
        "you join the common effort, whatever it may cost you",
    ),
    "merry-companion": Aspect(
        "A Merry Companion Is as Good as a Horse",
        "easing a touchy moment with a joke",
        "you speak out of place and make trouble",
    ),
    "married-women": Aspect(
        "All Married Women Are Not Wives",
        "seduction",
        "another's charms work on you too",
    ),
    "best-sword": Aspect(
        "The Best Sword Stays in the Scabbard",
        "cowing others by threatening force",
        "you never draw first",
    ),
    "deer-hunter": Aspect(
        "The Deer Hunter Pays No Mind to the Hares",
        "the hunt, and living off the wild",
        "court manners are beyond you",
    ),
    "dig-two-graves": Aspect(
        "Dig Two Graves",
        "facing a matter of vengeance head on",
        "once slighted, you judge in haste and hear no reason",
    ),
    "even-a-thief": Aspect(
        "Even a Thief Must Learn His Trade",
        "handicraft",
        "you deal kindly with peasants and merchants",
    ),
    "first-the-man": Aspect(
        "First the Man Takes a Drink",
        "anything done drunk",
        "in drink there is nothing you won't say or do",
    ),
    "fog": Aspect(
        "Fog Cannot Be Dispelled by a Fan",
        "lying",
        "you can't pass up a chance to lie",
    ),
    "if-my-dog": Aspect(
        "If My Dog Knew My Plans",
        "getting or guarding a secret",
        "you pry, however far it leads you",
    ),
    "if-one-man": Aspect(
        "If One Man Praises You",
        "a public deed that does the clan credit",
        "you boast, and need every eye on you",
    ),
    "laughter": Aspect(
        "Laughter Is the Fool's Hiccup",
        "holding to a decision under pressure",
        "art of every kind is lost on you",
    ),
    "one-word": Aspect(
        "One Word Can Warm the Winter",
        "oratory and performance",
        "you talk when nobody asked",
    ),
    "ten-men": Aspect(
        "Ten Men, Ten Colors",
        "showing someone that you feel for their cause",
        "real need always moves you",
    ),
    "mountain": Aspect(
        "The Mountain Never Falls",
        "enduring pain or hardship",
        "you are coarse, and heedless of manners",
    ),
    "nail-and-hammer": Aspect(
        "Nail and Hammer",
        "etiquette and procedure",
        "only the proper way will do",
    ),
    "waiting-for-luck": Aspect(
        "Waiting for Luck Is Waiting for Death",
        "a rash act on the spur of the moment",
        "you leap before you look",
    ),
}
