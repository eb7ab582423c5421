"""Each short form of the prompt's guide does what its command does, and asks nothing more."""

import pytest

from tests.driver import Driver

TOLD = "hay bea fog w3 t15|The gate opens"
CONTEST = "hay bea vs goro cun"
STRUCK = "hay w0 t14 strikes goro w0 t5"
FIGHT = "mass-murder goro t20 vs 2 bandits of 3 dice"
STABBED = "assassin 4 knife w0 t14 strikes hay w0 t5|n"
GUARDED = "sheet set tsubaki giri yojimbo"
HABIT = "It rains.|It snows.|It thaws."
SLAIN = "npc Ren pro4|goro +4 w4 t14 strikes ren w2 t10|k|fact His sword is chipped"
BESTED = "npc Ren pro4|goro +4 w1 t14 strikes ren w2 t10|n|fact The court saw it"
KNIFED = f"{GUARDED}|goro knife +4 w2 t14 strikes hay w0 t5"
POOR = "sheet set hay aspects best-sword|npc Ren cun3|hay bea vs ren cun"
THUG = "goro w0 t14 strikes thug 3 w0 t5"
BRAWL = "mass-murder hay t6 vs 3 called=Thug t5|thug"
FOGGED = f"{BRAWL}|hay fog|0|0|6|4|n|hay"
UNFOGGED = f"{BRAWL}|0|0|6|4|n|hay"
SCABBARD = "sheet set tsubaki aspects best-sword"
BEATEN = "npc Ren pro2|goro w2 t14 strikes ren w0 t5"
KAEDE = "samurai Kaede karo wis cun bea cou pro lucky: Fair Judge|1 2"
NAMED = "sheet set hay meaning 'swift wind'"
MISTY = "sheet set hay meaning 'morning fog'"
KICK = "Hayate kicks the door in and wades through."
THREE = "goro cou +3 vs tsubaki pro vs hay bea|0|0|0"
SPEARED = (
    f"{GUARDED}|mass-murder 3 called=Thug other t18 vs goro t10 vs hay t1 vs tsubaki t5"
    "|hay|0|0|12|3|k|none"
)
CROWD = "mass-murder goro t20 vs 3 bandits of 3 dice|bandit 1 flees"
TWO_HONORS = "hay bea honor vs goro cun honor"
TIDE = "sheet set hashiba meaning 'tide watcher'"
MAID = "maid 3 knife w0 t9 strikes hay w0 t4|n"
RENS_KNIFE = "npc Ren pro3|ren knife w0 t9 strikes hay w0 t4|n"
DRUNK = "tag goro Drunk"
GUEST = f"{GUARDED}|npc Ren cun3"
AT_REN = "sheet set ren virtues.prowess 2|thug 4 knife w0 t14 strikes ren w0 t5"
STRUCK_AT = "mass-murder 3 called=Thug t18 vs hay t6 vs goro t5|hay|0|0|12|3|n"
YIELDED = "mass-murder goro t20 vs hay t3|hay|3|0|12|3|hay yields"
INLINE = "hay bea w1 t16 vs goro cun"
TRUTHFUL = "sheet set tsubaki meaning 'modest truth'"
FAVORED = "sheet set hay reputations 'Owed a Favor=1'"
TOLD_ONE = f"{TRUTHFUL}|night use tsubaki truth It rains."
JOINED = "mass-murder goro t20 vs hay t3 vs 3 called=Thug t5|ronin 4 joins|cancel"
ENVOY = "npc Ren cun3|sheet set ren known_as 'the Oda envoy'"


@pytest.mark.parametrize(
    ("short", "whole"),
    [
        ("honor +2 goro", "honor gain goro 2"),
        (f"{KAEDE}|Night born|y|Shy.", f'{KAEDE}|"Night born|Shy.'),
        (f"hay cou w0 t11|{KICK}", f"hay cou w0 t11|outcome {KICK}"),
        ("hay cun xyzzy vs goro wis: to lie|y", "hay cun vs goro wis: to lie"),
        ("hay cun den vs goro wis", "hay cun hol=1 vs goro wis"),
        ("hay cun vs 2 porters of 3 dice|y", "hay cun vs porters 3"),
        (f"{MISTY}|hay bea fog|a", f"{MISTY}|risk hay bea fog --open"),
        (f"{MISTY}|hay bea fog|b", f"{MISTY}|hay bea name"),
        (f"{STRUCK_AT}|again, same guy", f"{STRUCK_AT}|thug"),
        (f"{CONTEST}|2|1|swap|y", f"{CONTEST}|1|2"),
        (f"{SLAIN}|fact Ren has fired the ship.|a", f"{SLAIN}|spend fact Ren has fired the ship."),
        (f"{BESTED}|Ren swears revenge.|y", f"{BESTED}|fact Ren swears revenge."),
        (f"{CONTEST}|1|hay 2 goro 0", f"{CONTEST}|2|0"),
        (f"{CONTEST}|1|goro 0, hay 2", f"{CONTEST}|2|0"),
        (f"{CONTEST}|2|1|oops, other way round|y", f"{CONTEST}|1|2"),
        (f"{CONTEST}|2|1|oops, other way round: hay 1 goro 2|y", f"{CONTEST}|1|2"),
        ("hay, goro each courage|skip him", "goro courage"),
        (f"{TRUTHFUL}|tsubaki truth: It rains.", TOLD_ONE),
        (f"{TRUTHFUL}|Tsubaki truth: It rains.", TOLD_ONE),
        (f"{TOLD_ONE}|tsubaki truth: It snows.|n", TOLD_ONE),
        (f"{FAVORED}|hay favor: A horse.", f"{FAVORED}|night use hay favor A horse."),
        (f"{CONTEST}|w2 w1", f"{CONTEST}|2|1"),
        (f"{CONTEST}|2|1|t6 t4", f"{CONTEST}|2|1|6|4"),
        ("build rice farm|y", "season build rice-farm"),
        ("improve the dojo|y", "season improve dojo"),
        ("give hay a fine fan|y", "sheet set hay equipment.fan fine"),
        ("give hay old sword|y", "sheet set hay swords.old-sword quality=normal"),
        ("give hay a fine fan|y|give hay a fan", "sheet set hay equipment.fan fine"),
        ("give hay the tip of a sword|y", "sheet set hay equipment.tip-of-a-sword normal"),
        ("give hay a sword stand|y", "sheet set hay equipment.sword-stand normal"),
        ("tsubaki truth: Goro lies", "night use tsubaki truth Goro lies --about goro"),
        ("tsubaki truth: The boy fears Goro|", "night use tsubaki truth The boy fears Goro"),
        (
            "tsubaki truth: The boy fears Goro|goro",
            "night use tsubaki truth The boy fears Goro --about goro",
        ),
        (
            f"{DRUNK}|sheet set hay advantage quick|hay strikes goro fog quick drunk injuries|y",
            f"{DRUNK}|sheet set hay advantage quick|hay fog quick drunk injuries strikes goro",
        ),
        (f"{JOINED}|goro strikes hay", f"{JOINED}|strike goro vs hay --open"),
        (f"{JOINED}|hay beauty", f"{JOINED}|risk hay beauty --open"),
        (f"{JOINED}|goro strikes thu", f"{JOINED}|strike goro vs thug --open"),
        (f"{JOINED}|goro mountain strikes hay", f"{JOINED}|strike goro mountain vs hay --open"),
        ("Hay cun den", "hay cun hol=1"),
        ("hay cun|Den", "hay cun|claim hay hol=1"),
        ("hay cun den|not den", "hay cun"),
        ("hay cun dojo|y", "hay cun"),
        ("hay cun|dojo|1", "hay cun|1"),
        ("Hayate rolls Cunning with the dojo: to cheat|y", "hay cun: to cheat"),
        ("Hayate works", "say Hayate works"),
        ("hay cun den w1: to cheat", "hay cun hol=1 w1: to cheat"),
        (f"{BRAWL}|0|0|6|4|n|thug passes, he runs to bar the door|y", f"{BRAWL}|0|0|6|4|n|pass"),
        ("honor goro -1: lied", "honor lose goro 1"),
        ("honor +1", "honor gain hashiba 1"),
        ("goro +1 honor|a", "honor gain goro 1"),
        ("glory +2 goro", "honor glory goro 2"),
        (f"{TOLD}|glory +2 goro", f"{TOLD}|honor glory goro 2"),
        ("glory +1 goro, hay", "honor glory goro 1|honor glory hay 1"),
        ("hay injury 2", "strike injure hay 2"),
        (f"{TOLD}|injure hay 1: a cut", f"{TOLD}|strike injure hay 1"),
        ("hay detail: The abbot is my uncle", "honor detail hay The abbot is my uncle"),
        ("tsubaki truth: The well is dry", "night use tsubaki truth The well is dry"),
        ("hay bea w1 r5 4 2", "hay bea w1 r5,4,2"),
        ("hay bea w 1 t 11", "hay bea w1 t11"),
        ("hay, goro each courage: to stand", "hay courage: to stand"),
        ("hay, goro courage: to stand|a", "hay courage with goro courage: to stand"),
        ("hay, goro courage: to stand|b", "hay courage: to stand"),
        ("hay cou with goro cou|no, they each roll separately|y", "hay cou"),
        ("old guard 3 vs hay cun", 'risk 3 "called=Old guard" vs hay cun --open'),
        ("guard 3: to spot her", "risk 3 called=Guard --stake 'to spot her' --open"),
        ("goro strikes bandit 3", "strike goro vs 3 called=Bandit --open"),
        ("goro knife strikes hay", "strike goro other vs hay --open"),
        ("goro, hay vs 2 bandits 3", "goro and hay fight 2 bandits of 3 dice"),
        (f"{ENVOY}|hay bea vs envoy cun", f"{ENVOY}|hay bea vs ren cun"),
        (f"{CONTEST}|hay 2 goro 1", f"{CONTEST}|2|1"),
        (f"{CONTEST}|hay +2: high ground", f"{CONTEST}|claim hay +2"),
        (f"{CONTEST}|hay fog w2", f"{CONTEST}|claim hay fog|2"),
        (f"{CONTEST}|w1 t9", f"{CONTEST}|1|throw hay 9"),
        (f"{CONTEST}|secret|y", f"{CONTEST} secret"),
        ("hay bea|with goro cun|y", "hay bea with goro cun"),
        (f"{STRUCK}|miss: They both slip", f"{STRUCK}|spend miss"),
        (f"{STRUCK}|n: They both slip", f"{STRUCK}|spend miss"),
        (f"{FIGHT}|pass", f"{FIGHT}|mass-murder pass"),
        (f"{FIGHT}|goro w1 strikes bandit 2|0|9|4", f"{FIGHT}|bandit 2|1|0|9|4"),
        (f"{FIGHT}|bandit 2 w1|a|0|9|4", f"{FIGHT}|bandit 2|1|0|9|4"),
        (f"{FIGHT}|bandit 1|2|0|15|4|k|d", f"{FIGHT}|bandit 1|2|0|15|4|k|spend done"),
        ("honor +2 for the tax", "honor gain hashiba 2"),
        ("clan +2 honor: for the tax", "honor gain hashiba 2"),
        ("clan gains 2 honor for the tax", "honor gain hashiba 2"),
        ("injure hay 1|heal hay and goro", "injure hay 1|heal hay|heal goro"),
        ("kill goro", "strike kill goro"),
        ("Hayate cuts down Goro|b", "hay strikes goro"),
        ("archer shoots hay|4", "strike Archer 4 bow vs hay --open"),
        ("hay cou with goro cou|1|same", "hay cou with goro cou|1|1"),
        ("hay strikes goro|hay tags the ankle|a", "hay strikes goro|hay injuries"),
        (f"{STRUCK}|n|The roof burns.", f"{STRUCK}|n|say The roof burns."),
        (f"{CONTEST}|2|goro +2|1|12|9", f"{CONTEST} +2|2|1|12|9"),
        (f"{TOLD}|hay fact The dog sleeps", f"{TOLD}|The dog sleeps"),
        (
            "sheet set hay truths Duty|change Duty to She longs for home|y",
            "sheet set hay truths She longs for home",
        ),
        ("Hayate's meaning should be: Gale|y", "sheet set hay meaning Gale"),
        ("honor +1 hay, goro: for the plan", "honor gain hay 1|honor gain goro 1"),
        ("injure hay 1 twisted ankle", "strike injure hay 1"),
        ("tag hall On Fire", "tag add 'On Fire' --on hall"),
        ("hay bea w1 6 5 2", "hay bea w1 r6,5,2"),
        ("hay bea +2 (the gift): to bluff", "hay bea +2: to bluff"),
        ("hay strikes goro fog|y", "hay fog strikes goro"),
        ("fight: goro, hay vs 2 bandits of 3 spear", "goro, hay fight 2 bandits of 3 dice other"),
        (f"{CONTEST}|hay 2 with fog", f"{CONTEST}|hay fog|2"),
        (f"{CONTEST}|hay fog 2", f"{CONTEST}|hay fog|2"),
        (f"{FIGHT}|bandit|1|0|9|4", f"{FIGHT}|bandit 1|1|0|9|4"),
        (f"{FIGHT}|bandit 1 and 2 flee", f"{FIGHT}|bandit 1 flees|bandit 2 flees"),
        (f"{FIGHT}|2 more monks of 3 dice join", f"{FIGHT}|2 monks of 3 dice join"),
        (f"{STRUCK}|injure 2", f"{STRUCK}|strike injure goro 2"),
        (f"{STRUCK}|n They both slip", f"{STRUCK}|spend miss"),
        (f"{FIGHT}|bandit 1|2|0|15|4|k, glory|y", f"{FIGHT}|bandit 1|2|0|15|4|k|glory"),
        (f"{STABBED}|goro strikes assassin", f"{STABBED}|goro strikes assassin 4 other"),
        (f"{STABBED}|hay cun vs the assassin", f"{STABBED}|hay cun vs assassin 4"),
        (
            f"{STABBED}|scene Dawn|hay cun vs assassin|2",
            f"{STABBED}|scene Dawn|hay cun vs assassin 2",
        ),
        ("lookout 3 shoots hay with a bow", "lookout 3 bow strikes hay"),
        ("lookout 3 attacks hay", "lookout 3 strikes hay"),
        (
            f"{FIGHT}|bandit 1 flees|the other bandit|1|0|9|4",
            f"{FIGHT}|bandit 1 flees|bandit 2|1|0|9|4",
        ),
        ("sheet set hay meaning Gale|hay bea gale", "sheet set hay meaning Gale|hay bea name"),
        (f"{CONTEST}|give hay 2 more for the letter|y", f"{CONTEST}|hay +2"),
        (f"{CONTEST}|1|0|9|hay +2|y", f"{CONTEST}|1|0|hay +2"),
        ("hay duels goro, first blood only|b", "hay duels goro friendly"),
        ("hay cun vs 2 sentries 3|y", "hay cun vs sentries 3"),
        (
            f"{GUARDED}|injure hay 2|tsubaki takes it for hay",
            f"{GUARDED}|strike injure hay 2 --taken-by tsubaki",
        ),
        (
            f"{STABBED}|goro, hay fight assassin, 2 monks of 3 dice",
            f"{STABBED}|goro, hay fight assassin 4 other, 2 monks of 3 dice",
        ),
        ("goro, hay fight 2 monks of 3|sentry 3 joins|y", "goro, hay fight 2 monks of 3, sentry 3"),
        ("npc Ren|ren 3 knife strikes hay", "npc Ren|ren rank=3 other strikes hay"),
        ("assassin 4 with a knife strikes hay", "assassin 4 knife strikes hay"),
        ("npc Lord Oda cun3", "sheet add 'Lord Oda' --npc --clan oda --virtues cunning=3"),
        (f"{SLAIN}|g", f"{SLAIN}|spend pass|spend glory"),
        (f"{SLAIN}|fact It rains|b", f"{SLAIN}|spend pass|spend fact It rains"),
        (
            f"{KNIFED}|injure hay 2|tsubaki steps in front",
            f"{KNIFED}|spend hit hay --wagers 1 --defence tsubaki",
        ),
        (
            f"{FIGHT}|hay bea w0 t11: to be heard|They stop to listen.",
            f"{FIGHT}|hay bea w0 t11: to be heard|outcome They stop to listen.",
        ),
        ("goro, hay fight 2 monks of 3 dice with spears", "goro, hay fight 2 monks of 3 spear"),
        ("hay bea fog honor|no, not fog", "hay bea honor"),
        (
            "sheet set hay meaning Fog Lamp|hay bea|fog lamp",
            "sheet set hay meaning Fog Lamp|hay bea|claim hay name",
        ),
        (f"{CONTEST}|add her name, and 2 for the rope", f"{CONTEST}|claim hay name +2"),
        (f"{POOR}|hay tags his poor sword", f"{POOR}|claim hay poorly-equipped"),
        ("hay honor strikes goro no-surprise|no honor|y", "hay strikes goro no-surprise"),
        (f"{CONTEST}|her name and reputation, +1", f"{CONTEST}|claim hay name reputation +1"),
        ("goro strikes hay: with a knife|a", "goro other strikes hay: with a knife"),
        ("goro duels hay: with bokken|a", "goro duels hay friendly: with bokken"),
        ("hay bea: to slip in, secret|a", "hay bea secret: to slip in"),
        ("hay bea, 2 for the gift: to be heard", "hay bea +2: to be heard"),
        (f"{CONTEST}|two more for goro|a", f"{CONTEST}|goro +2"),
        (f"{CONTEST}|+1 for the seal, +2 for the letter", f"{CONTEST}|hay +1|hay +2"),
        (f"{INLINE}|0|7|oops, Hayate's was 13|y", "hay bea w1 t13 vs goro cun w0 t7"),
        (f"{INLINE}|0|oops, Hayate's was 13|y|7", "hay bea w1 t13 vs goro cun w0 t7"),
        (f"{FIGHT}|bandit 2 is knocked out", f"{FIGHT}|mass-murder leave bandit-2"),
        ("goro, hay fight 2 monks with spears, 3 dice each", "goro, hay fight 2 monks of 3 spear"),
        ("hay bea + fog + 2 for the gift vs goro cun", "hay bea fog +2 vs goro cun"),
        (
            f"{KNIFED}|injure hay 2|tsubaki jumps in front and takes it",
            f"{KNIFED}|injure hay 2|tsubaki",
        ),
        ("hay fights goro 2 bandits 3", "hay fights goro, 2 bandits of 3 dice"),
        (f"{FIGHT}|bandit 1|2|0|15|4|k|pass|b", f"{FIGHT}|bandit 1|2|0|15|4|k|spend done"),
        (f"{KNIFED}|rank 2, in the thigh|y|none", f"{KNIFED}|injure hay 2|none"),
        ("goro, hay fight 2 monks of 3 dice with knives", "goro, hay fight 2 monks of 3 knife"),
        ("hay bea with goro cou|hay fog, goro honor", "hay bea with goro cou|hay fog|goro honor"),
        (f"{KNIFED}|tsubaki takes it for hay|1", f"{KNIFED}|injure hay 2|tsubaki"),
        ("goro, hay fight 2 monks of 3 fists", "goro, hay fight 2 monks of 3 other"),
        ("goro strikes guard 3 from behind with his knife|a", "goro knife strikes guard 3"),
        ("hay beauty to calm him, +1 for offering her cloak", "hay bea +1: to calm him"),
        ("oops, Goro's name means fifth son|y", "sheet set goro meaning 'fifth son'"),
        (f"{THUG}|injure thug 2", f"{THUG}|spend hit thug --rank 2"),
        (f"{THUG}|Goro knocks him out.|a|3", f"{THUG}|spend hit thug --rank 3"),
        (f"{FOGGED}|not fog|0|0|9|4", f"{UNFOGGED}|0|0|9|4"),
        (f"{SCABBARD}|tsubaki cou sword|a", f"{SCABBARD}|tsubaki cou scabbard"),
        (f"{SCABBARD}|tsubaki cou sword|b|not katana", f"{SCABBARD}|tsubaki cou"),
        ("hay bea vs goro cun, +1 for the seal: to pass", "hay bea +1 vs goro cun: to pass"),
        ("hay bea +3 w4 t15|It opens.|g|g", "hay bea +3 w4 t15|It opens.|spend glory 2"),
        ("hay bea|honor|a", "hay bea|hay honor"),
        (f"{KNIFED}|k: It bites.|fact He runs.|0|none", f"{KNIFED}|k|0|none|fact He runs."),
        (f"{SLAIN}|fact Ren gasps a name.|a", f"{SLAIN}|spend fact Ren gasps a name. --by ren"),
        (
            f"{CONTEST} +3|0|2|6|18|He sees it.|She pales.|wait, Goro's was 16 not 18|y",
            f"{CONTEST} +3|0|2|6|16|He sees it.|She pales.",
        ),
        (
            f"{CONTEST} +3|0|2|6|18|He sees it.|wait, Goro's was 9 not 18|y",
            f"{CONTEST} +3|0|2|6|9",
        ),
        (
            f"{BEATEN}|goro breaks his sword and spares him|y",
            f"{BEATEN}|goro breaks his sword|spend miss",
        ),
        ("hay, goro each courage +1: to stand", "hay courage +1: to stand"),
        (f"{TOLD}|p", f"{TOLD}|d"),
        (f"{STRUCK}|goro surrenders|y", f"{STRUCK}|n"),
        (f"{CONTEST}|hay +2 goro +1", f"{CONTEST}|hay +2|goro +1"),
        (f"{CONTEST}|hay fog 2 goro 1", f"{CONTEST}|hay fog|2|1"),
        (f"{CONTEST}|0|0|14 and roll for him", f"{CONTEST}|0|0|14|"),
        (f"{CONTEST}|0|0|hay 14 goro roll", f"{CONTEST}|0|0|14|"),
        ("hay bea|-1 die, she is tired|y", "hay bea|hay -1"),
        ("hay cun|don't I get a wager for the gambling den?|y", "hay cun|claim hay hol=1"),
        (f"{TOLD}|He drinks at the Three Dice", f"{TOLD}|fact He drinks at the Three Dice"),
        (f"{TOLD}|thats all she wants", f"{TOLD}|d"),
        (f"{CONTEST}|no wagers|a", f"{CONTEST}|0|0"),
        (f"{CONTEST}|no wagers|b", f"{CONTEST}|0"),
        (f"{CONTEST}|1|no wagers", f"{CONTEST}|1|0"),
        (f"{THUG}|rename thug to Hachi|y", f"{THUG}|sheet add Hachi --npc --known-as 'the thug'"),
        ("hay bea vs tea master 3|hay 1 tea master 2", "hay bea vs tea master 3|1|2"),
        (f"{THUG}|n|hay stabs the thug with her knife", f"{THUG}|n|hay knife strikes thug 3"),
        ("hay lies to him, beauty vs his cunning: to shield Goro|n|n|hay bea", "hay bea"),
        ("hay taunts him, beauty w1: to rattle him", "hay bea w1: to rattle him"),
        (f"{FIGHT}|bandit 1 +1|a", f"{FIGHT}|goro +1 strikes bandit 1"),
        ("assassin 4 knife strikes hay, no surprise", "assassin 4 knife strikes hay no-surprise"),
        (f"{STABBED}|goro strikes assassin giri|a", f"{STABBED}|goro giri strikes assassin"),
        (f"{STABBED}|hay strikes back", f"{STABBED}|hay strikes assassin no-surprise"),
        (f"{STABBED}|assassin strikes again", f"{STABBED}|assassin strikes hay"),
        ("hay strikes thug 3 honor|a", "hay honor strikes thug 3"),
        ("hay strikes goro +2|a", "hay +2 strikes goro"),
        ("hay strikes goro +2|b", "strike hay vs goro +2 --open"),
        (
            f"{STABBED}|hayate tackles the assassin, courage|a",
            f"{STABBED}|hay cou vs assassin: Hayate tackles the assassin",
        ),
        ("hay str vs goro cun|let him use courage instead|a", "hay cou vs goro cun"),
        ("hay bea|actually Goro goes after him instead|y", "goro bea"),
        (f"{KAEDE}|She sells secrets.|y", f"{KAEDE}||She sells secrets."),
        (f"{SPEARED}|tsubaki takes it for her", f"{SPEARED}|tsubaki takes it for hay"),
        (
            "ninja 4 knife strikes hay, no surprise since she heard him",
            "ninja 4 knife strikes hay no-surprise: since she heard him",
        ),
        (f"{KNIFED}|k|0|no, she's too far away", f"{KNIFED}|k|0|none"),
        (f"{NAMED}|hay bea|she uses her name, swift wind", f"{NAMED}|hay bea|name"),
        (f"{THREE}|17 11 8", f"{THREE}|17|11|8"),
        (f"{SLAIN}|His sister swears revenge.|b", f"{SLAIN}|f|His sister swears revenge."),
        (f"{CROWD}|the second bandit", f"{CROWD}|bandit 2"),
        (f"{TOLD}|d|tag him Soaked|a", f"{TOLD}|d|tag hay Soaked"),
        (f"{HABIT}|goro is soaked|y", f"{HABIT}|tag goro Soaked"),
        ("hay cun gambling vs guard 3", "hay cun hol=1 vs guard 3"),
        (f"{CONTEST}|0|0|hay rolls, goro 8", f"{CONTEST}|0|0|throw goro 8|"),
        (f"{BEATEN}|break his sword", f"{BEATEN}|spend break"),
        ("hay duels goro|actually tsubaki fights instead of hayate|y", "tsubaki duels goro"),
        ("hay bea honor|actually she does not spend the honor|y", "hay bea"),
        (f"{TOLD}|that is all", f"{TOLD}|d"),
        (f"{HABIT}|{STABBED}|goro charges the assassin|y", f"{STABBED}|goro strikes Assassin 4"),
        (
            f"{FIGHT}|end fight|hay cun vs bandit 2",
            f"{FIGHT}|end fight|risk hay cun vs 3 'called=Bandit 2' --open",
        ),
        (f"{CROWD}|2|b", f"{CROWD}|bandit 2"),
        (f"{CROWD}|bandit 2|no, I meant bandit 3|y", f"{CROWD}|bandit 3"),
        (
            f"{GUARDED}|npc Ren|injure ren 2|tsubaki takes it for ren|n",
            f"{GUARDED}|npc Ren|injure ren 2",
        ),
        (f"{FIGHT}|goro strikes bandit 1 honor|a", f"{FIGHT}|goro honor strikes bandit 1"),
        ("hay cun|gambling", "hay cun|claim hay hol=1"),
        (f"{TWO_HONORS}|goro not honor", "hay bea honor vs goro cun"),
        (f"{TWO_HONORS}|not honor|b", "hay bea honor vs goro cun"),
        (f"{CONTEST}|0|0|roll for her, goro got 8", f"{CONTEST}|0|0|throw goro 8|"),
        (f"{FIGHT}|bandit 2, he wants him alive|y", f"{FIGHT}|bandit 2"),
        ("hay scares the guard, bea vs his 3 dice: to pass", "hay bea vs guard 3: to pass"),
        ("goro fights 2 thugs with 3 dice and spears", "goro fights 2 thugs of 3 dice spear"),
        ("Goro is beheaded on the beach.|y", "kill goro"),
        ("tag goro Poor|tag hay Wet|goro pays his debt, remove the tag|y", "tag hay Wet"),
        ("tag hay Drunk|hay bea|-1 die, she's drunk|y", "tag hay Drunk|hay bea|hay -1"),
        (
            f"{TIDE}|tsubaki cun with hay cun|hayate uses the clan name, tide watcher",
            f"{TIDE}|tsubaki cun with hay cun|claim hay family-name",
        ),
        (
            f"{CONTEST} +3|0|2|6|18|He sees it.|She pales.|She sways.|wait, Goro's was 16|y",
            f"{CONTEST} +3|0|2|6|16|He sees it.|She pales.|She sways.",
        ),
        (f"{MAID}|Hayate lunges at the maid|y", f"{MAID}|hay strikes maid 3 knife"),
        (f"{MAID}|goro strikes back", f"{MAID}|goro strikes maid 3 knife no-surprise"),
        (f"{RENS_KNIFE}|hay strikes ren", f"{RENS_KNIFE}|strike hay vs ren other --open"),
        (f"{RENS_KNIFE}|hay strikes ren katana", f"{RENS_KNIFE}|strike hay vs ren katana --open"),
        (
            f"{DRUNK}|hay cun vs goro cun, he is drunk: to ask|a",
            f"{DRUNK}|hay cun drunk vs goro cun: to ask",
        ),
        (
            f"{DRUNK}|pedlar 4 knife strikes goro, tagging drunk",
            f"{DRUNK}|pedlar 4 knife drunk strikes goro",
        ),
        (
            f"{DRUNK}|An ox smells Goro. The camp wakes.",
            f"{DRUNK}|say An ox smells Goro. The camp wakes.",
        ),
        (
            "tag goro Soaked Through|untag goro soaked",
            "tag goro Soaked Through|untag goro Soaked Through",
        ),
        (f"{FIGHT}|he hangs back|y", f"{FIGHT}|pass"),
        (f"{FIGHT}|bandit 1|bandit 1 surrenders", f"{FIGHT}|bandit 1|abandon|bandit 1 flees"),
        (f"{FIGHT}|bandit 1|end fight|y", f"{FIGHT}|bandit 1|abandon|mass-murder end"),
        (f"{FIGHT}|bandit 1|goro surprise|y", f"{FIGHT}|bandit 1|goro +2"),
        (f"{KAEDE}|kaede bea|she's karo so she gets the extra die", f"{KAEDE}|kaede bea|social"),
        ("tsubaki cun|tsubaki adds her spymaster dice", "tsubaki cun|giri"),
        ("goro climbs the wall, strength plus 2", "goro strength +2: Goro climbs the wall"),
        ("hay bea vs bandit 3|0|0|roll for the bandit, hay has 6", "hay bea vs bandit 3|0|0|6|"),
        (
            "tag goro Soaked|Goro hears it and wakes.",
            "tag goro Soaked|say Goro hears it and wakes.",
        ),
        (f"{THREE}|12 9|y", f"{THREE}|12|9"),
        (f"{CONTEST}|0|0|13 99|13|7", f"{CONTEST}|0|0|13|7"),
        ("npc Ren pro3|hay strikes ren fog|y", "npc Ren pro3|hay fog strikes ren"),
        (
            f"{CONTEST}|hay fog and name, goro gets +2 for the high ground",
            f"{CONTEST}|hay fog name|goro +2",
        ),
        (
            f"{GUEST}|injure ren 2|tsubaki takes it for ren|y",
            f"{GUEST}|strike injure ren 2 --taken-by tsubaki --force",
        ),
        (
            f"{GUEST}|{AT_REN}|Tsubaki leaps in front of Ren.|y",
            f"{GUEST}|{AT_REN}|spend hit ren --taken-by tsubaki --force",
        ),
        ("tag goro Soaked because he fell in", "tag goro Soaked"),
        ("injure hay 2 and tsubaki 1", "injure hay 2|injure tsubaki 1"),
        ("glory +2 hay, +1 goro: for the bridge", "glory +2 hay|glory +1 goro"),
        ("each courage except hay: to stand", "tsubaki courage: to stand"),
        ("hay, goro each courage|not hay", "goro courage"),
        (
            "hay, goro each courage|fog|not fog|0|3|It fails.",
            "hay courage|0|3|It fails.|goro courage",
        ),
        ("injure hay 2|heal hay fully", "injure hay 2|heal hay 2"),
        (
            "tag goro Tied up|hay cun vs goro cun|hay tied up",
            "tag goro Tied up|hay cun vs goro cun|hay tied-up",
        ),
        ("npc Ren cun3|hay cun vs ren|strength 2", "npc Ren cun3|hay cun vs ren|strength|2"),
        (f"{CONTEST}|actually she uses cunning to cut him off|y", "hay cun vs goro cun"),
        ("npc Ren|the daimyo orders ren executed|y", "npc Ren|kill ren"),
        (f"{KAEDE}|Night|a|Shy.", f'{KAEDE}|"Night|Shy.'),
        ("goro strikes hay|goro has a boat hook, not a katana", "goro strikes hay|goro other"),
        ("add a sake works to the clan|y", "clan finish hashiba --holding sake-works"),
        (f"{STRUCK_AT}|hay strikes back", f"{STRUCK_AT}|hay strikes thug"),
        ("hay courage, 3 dice for fog, to put it out|a", "hay courage fog: to put it out"),
        ("hay courage|3 dice for fog|a", "hay courage|fog"),
        ("hay cun|1, and he uses the den", "hay cun|gambling den|1"),
        (f"{YIELDED}|goro breaks his sword", f"{YIELDED}|spend break"),
        ("hay cou|hay gets 2 more because it is dry|y", "hay cou|+2"),
        ("hay cou|0|+2", "hay cou|0|hay +2"),
        ("hay str|+2", "hay str|hay +2"),
        ("goro stabs hay with the needle|y", "goro other strikes hay"),
        (f"{STRUCK_AT}|the one who hit her", f"{STRUCK_AT}|thug"),
        ("hay strikes goro with the clan name", "hay family-name strikes goro"),
        ("npc Ren str w", "npc Ren str=w"),
    ],
)
def test_a_short_form_does_what_its_command_does(after, short, whole):
    assert after(short) == after(whole)


@pytest.mark.parametrize(
    "move",
    [
        f"{STRUCK}|n",
        f"{STRUCK}|miss",
        f"{STRUCK}|injure goro 2",
        f"{FIGHT}|bandit 1 flees",
        f"{FIGHT}|bandit 1|2|0|15|4|k",
        "honor +1 goro",
    ],
)
def test_only_the_words_after_the_colon_are_story(after, play, move):
    after(f"{move}: Steel rings, and the crows rise.")
    assert "| Steel rings, and the crows rise." in play.text("log --all")


def test_a_short_forms_own_words_are_no_story(after, play):
    after("everyone fights 3 bandits of 3 dice")
    assert "everyone" not in play.text("log --all")


def test_a_line_in_lower_case_is_no_narration_once_story_has_capitals(after, play):
    after(f"{HABIT}|{FIGHT}|bandit 1 runs away")
    told = play.text("log --tale")
    assert "bandit 1 runs away" not in told and "Bandit 1 runs away." in told


@pytest.mark.parametrize("said", ["reveal the ledger|y", "reveal the theft|b"])
def test_one_answer_reveals_a_secret_risk_and_nothing_else(after, play, said):
    first = "secret: hay bea fog vs goro cun: to steal the ledger|1|0|15|3|She has it|It is forged"
    after(f"{first}|d|secret: hay cun w0 t11: to hide|Nobody sees her|{said}")
    known = play.text("log --all --players")
    assert "She has it" in known and "It is forged" in known and "to steal" in known
    assert "to hide" not in known and "Nobody sees her" not in known


def test_a_surrender_is_told_as_one(after, play):
    after(f"{HABIT}|{FIGHT}|bandit 1 surrenders")
    assert "Bandit 1 surrenders" in play.text("log --tale")


def test_a_new_scene_waits_until_a_narrated_blow_has_landed(after, play):
    after("hay knife +3 w2 t11 strikes goro w0 t5|k: One tap, and he is down.|scene Dawn|1|none")
    log = play.text("log --all")
    assert log.index("One tap, and he is down.") < log.index("Dawn")


@pytest.mark.parametrize(
    ("line", "kept", "is_story"),
    [
        ("hay twists her ankle, rank 1 injury|y", "twists her ankle", True),
        ("glory +3 goro|goro loses 2 glory for spilling blood|y", "for spilling blood", False),
        ("goro commits seppuku|y", "commits seppuku", True),
        ("hay bea|hay fog, she is her cousin", "she is her cousin", False),
        (
            f"{FIGHT}|bandit 1|0|0|20|4|he just knocks him out, he wants a witness|a",
            "knocks him out",
            True,
        ),
        ("hay bea|hay uses the orders for 2 more dice|y", "uses the orders", False),
        ("injure hay 1: to injure her pride", "to injure her pride", True),
        ("hay bea +2 for the letter: to be heard", "+2 for the letter", False),
    ],
)
def test_words_that_a_move_has_no_place_for_are_kept(after, play, line, kept, is_story):
    after(f"{HABIT}|{line}")
    assert kept in play.text("log --all")
    assert (kept in play.text("log --tale --players")) == is_story


def test_a_fact_about_a_ladys_family_is_not_about_her(after, play):
    after(f"npc Lady Mizuno|{TOLD}|The Mizuno pay.|Mizuno lies.")
    sheet = play.text("sheet show lady-mizuno")
    assert "Mizuno lies" in sheet and "Mizuno pay" not in sheet


def test_no_fight_begins_without_someone_who_was_listed(after):
    assert "staged" not in after("It rains.|goro, hay fight monk, 2 ronin of 3 dice|n")


def test_a_key_is_no_story_when_its_step_has_closed(after, play):
    after("goro +3 w3 t14 strikes hay w0 t5|spend break|n: He stops his blade.")
    assert "| He stops his blade." in play.text("log --all")


@pytest.mark.parametrize("line", ["injure hay 2 secret", "honor -1 hay, secretly: for the bribe"])
def test_a_short_form_that_ends_in_secret_is_hidden(after, play, line):
    after(line)
    assert "Hayate" in play("reveal")["secrets"][-1]["text"]
    assert "Hayate" not in play.text("log --players")


def test_a_flight_keeps_its_words_and_they_can_be_mended_in_the_fight(after, play):
    fled = f"{FIGHT}|bandit 2 runs for the boats and bandit 1 surrenders|y"
    after(fled)
    assert "runs for the boats" in play.text("log --tale")
    after(f"{FIGHT}|bandit 2 surrenders|change surrenders to kneels|y")
    assert "Bandit 2 kneels" in play.text("log --tale")
    # The seed is entry 1, and the fight's order is entry 2.
    after(f"{FIGHT}|bandit 2 surrenders|edit 3: He bows.")
    assert "He bows." in play.text("log --tale")


def test_an_offer_calls_a_fighter_by_his_number(after, capsys):
    after(f"{FIGHT}|goro strikes bandit 2 +1|a")
    assert "at Bandit 2 (+1 dice)" in capsys.readouterr().out


def test_a_piped_short_form_is_not_asked_whose_its_claim_is(heian):
    heian("play -c clan.yaml", stdin="hay strikes goro +2 no-surprise\n")
    # Hayate has Prowess 1. Goro has 5, and the 2 dice follow his name.
    assert [side["dice"] for side in Driver("clan.yaml").state["staged"]["sides"]] == [1, 7]


def test_a_wish_beside_a_blow_is_kept_out_of_the_story_but_not_lost(after, play):
    after(f"{HABIT}|{THUG}|goro knocks him out, wants him alive|a|2")
    story = play.text("log --tale --players")
    assert "knocks him out" in story
    assert "alive" not in story and "wants him alive" in play.text("log --all")


def test_a_line_of_several_moves_saves_all_of_them_or_none(after):
    won = "hay bea fog w1 t15|The gate opens"
    assert after(f"{won}|fact It rains. second: It snows.") == after(won)


def test_a_claim_that_is_taken_back_at_once_leaves_no_abandoned_risk(after, play):
    assert after("hay bea|fog|not fog") == after("hay bea")
    after("hay bea|fog|not fog")
    assert "abandoned" not in play.text("log --all")


def test_a_new_samurai_is_finished_before_an_older_ones_questions_come_back(after):
    aki = "samurai Aki yojimbo pro str cou wis cun: Wall"
    made = after(f"{KAEDE}|{aki}|dojo||large|1 2||Aki is tall.||Kaede is shy.")["samurai"]
    assert (made["aki"]["advantage"], made["aki"]["truths"]) == ("large", ["Aki is tall."])
    assert made["kaede"]["truths"] == ["Kaede is shy."]
