"""Regular expressions for people whom a sentence speaks of, but who have no name or sheet."""

from heiancli.core.names import COUNT

# Any other noun, such as the letter that is stolen, would make a foolish opponent.
PEOPLE = (
    r"abbot|archer|assassin|bandit|boy|brigand|captain|clerk|cook|courier|courtier|crew|crowd|dog"
    r"|elder|envoy|farmer|gambler|geisha|girl|guard|herald|innkeeper|inspector|lookout|magistrate"
    r"|maid|merchant|messenger|mob|monk|ninja|nun|official|patrol|peasant|pirate|priest|prisoner"
    r"|retainer|rider|ronin|sailor|scout|sentr(?:y|ie)|servant|smuggler|soldier|spy|steward|thief"
    r"|bear|boar|boss|bouncer|carter|chief|child|doctor|driver|hunter|jailer|leader|porter|raider|smith"
    r"|[Dd]aimyo|[Ll]ord|[Ll]ady|ghost|demon|stranger|wolf|wolves|worker|wrestler|\w+guard"
    r"|runner|ashigaru|pedd?l[ae]r|intruder|attacker|fugitive"
    r"|collector|commander|deputy|officer|sergeant|trader|warden|witness"
    r"|thug|villager|widow|\w*keeper|\w*master|(?:[a-z]{3,}|wo)?m[ae]n"
)
# In "Goro's bodyguard lunges", Goro takes no part. "Aki's spy master ability" is her own.
OWNER = (
    rf"(?:(?:Lady|Lord) )?\w+'s(?= (?:(?:old|young|own|other|last|hired|{COUNT}) )?(?:{PEOPLE})s?\b"
    r"(?! (?:master|ability|dut(?:y|ies)|giri|bonus|benefit)))"
)
