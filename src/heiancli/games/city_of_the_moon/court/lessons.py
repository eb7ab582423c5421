"""What the prompt teaches a table that has not read the book, each the first time it matters."""

SETTING = (
    "It is the year 1001 in Heian-kyo, the Emperor's capital, where a well-timed poem can make a "
    "career. Each of you plays a lady of the court, and there is no game master. A lady has two "
    "Virtues: Miyabi, the elegance that others see, and Aware, her feeling for all that passes. "
    "She reaches her Destiny if its Virtue has risen from 2 to 10 when the third festival ends."
)
ART = (
    "Her Art is what she is admired for. It colours her scenes, and changes no numbers. Ladies who "
    "mean to be rivals should choose the same Art."
)
DESTINY = (
    "Her Destiny is what she wants from life. Each is won with one of the two Virtues. One "
    "of your own invention will do as well."
)
FOES = (
    "Every lady has a foe among the others: a rival in her Art, or a nemesis who wishes her ill. "
    "Everyone else is her companion. Three scenes won against a nemesis reach 10. Against a rival "
    "they reach only 8, so she would need other ladies to choose her for their scenes too."
)
CONNECTIONS = (
    "Connections are the other people in her life. In her scenes a creative one brings her 3 "
    "cards, and a destructive one brings 3 against her."
)
PARTY = (
    "At a Full Moon Party the ladies drink, admire the moon and make poems. It earns them wine, "
    "which they spend in scenes: each cup is one more card, for a lady or against her. First, "
    "each player says something about the place or the night."
)
ROUNDS = (
    "A party has one round more than it has players, and at least two kinds of game. Each kind "
    "that is played gives every lady 5 wine."
)
POEMS = (
    "The Moon Cards give a theme to write about and a motif to put in. A poem needs no rhyme or "
    "metre. Those that are written down go into the chronicle."
)
TOAST = (
    "A round ends with the toast, 'Kampei!' Each player chooses another whose verse she liked, "
    "and that poet gains 1 wine."
)
SCENES = (
    "Virtues rise in scenes. Each lady has one scene between festivals, and chooses who shares it. "
    "A foe opposes her, but the prize is greater."
)
STAKE = (
    "The stake is what she may win or lose here: one step toward her Destiny, such as the Emperor "
    "noticing her dance. The cards will decide it."
)
VIRTUE = (
    "The Virtue that she plays gives one card for each point, and is the one that a win raises. "
    "The other Virtue decides how happy her victory is: 5 or more makes it complete."
)
COUNTERS = (
    "Now tell the scene together, but leave the stake undecided. Anyone may spend wine or bring in "
    "a connection, and say how that helps or hinders her. Each counter becomes one card, and the "
    "side with more red cards wins. A line such as 'Sam brings in the Regent' plays a connection, "
    "and one that only names him does not. Put what your lady says in quotation marks."
)
SPECIAL = (
    "A special success comes when the opposition holds more face cards, win or lose. She learns "
    "something, and may move the Virtue that she did not play by 1. That Virtue decides how happy "
    "a victory is, so she lowers it only to make a sadder story."
)
GRADES = (
    "One Virtue takes her to her Destiny. The other decides how happy she is there: at 0 or 1 her "
    "victory is hollow, from 2 it is mixed, and from 5 it is complete."
)
FESTIVAL = (
    "When every lady has had her scene, the court meets at a festival. No Virtue moves there. "
    "Instead each lady may play one scene to change a connection, her own or another's."
)
LAST_FESTIVAL = (
    "This is the last festival, so a change can bring nobody nearer her Destiny. Attempt one for "
    "the sake of the story, or pass."
)
EPILOGUES = "The game is nearly over. Each player tells the rest of her lady's life."
