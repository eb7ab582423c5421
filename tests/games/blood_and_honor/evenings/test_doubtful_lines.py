"""What the prompt offers for a line that it can't read for sure, and what each answer does."""

import pytest

TOLD = "hay bea fog w3 t15|The gate opens"
CONTEST = "hay bea vs goro cun|1|0"
STRUCK = "hay w0 t14 strikes goro w0 t5"
MISSED = "hay w0 t8 strikes goro w0 t7"
GUARDED = "sheet set tsubaki giri yojimbo"
FIGHT = "mass-murder goro t20 vs 2 bandits of 3 dice"
FELLED = "mass-murder goro t20 vs 3 bandits of 3 dice|bandit 1|2|0|15|4"


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        (f"{TOLD}|he would like to cash two wagers in as glory|a", f"{TOLD}|glory"),
        (f"{TOLD}|he would like to cash two wagers in as glory|b", f"{TOLD}|done"),
        (f"{TOLD}|Two for glory, and the dog sleeps|y", f"{TOLD}|glory|The dog sleeps"),
        (
            f"{TOLD}|Hayate wagers two dice on the horse|s",
            f'{TOLD}|"Hayate wagers two dice on the horse',
        ),
        (f"{TOLD}|Hayate wagers two dice on the horse|n", TOLD),
        (
            f"{TOLD}|Tsubaki takes a rank 2 injury from the fall|a",
            f'{TOLD}|"Tsubaki takes a rank 2 injury from the fall|wound tsubaki 2',
        ),
        (f"{TOLD}|Tsubaki takes a rank 2 injury from the fall|b", f"{TOLD}|wound tsubaki 2"),
        ("That is going to cost Goro 2 honor, I fear|y", "honor lose goro 2"),
        ("honor glory goro 3|Goro loses 1 glory|y", "honor glory goro 2"),
        ("hay bea|Hayate is hampered, two dice fewer|y", "hay bea|-2"),
        ("hay bea|The wind rises in the pines|y", "hay bea|say The wind rises in the pines"),
        (
            "hay bea vs goro cun|Goro has the high ground so 2 dice, and Hayate uses fog|y",
            "hay bea vs goro cun|goro +2|hayate fog",
        ),
        (f"{FIGHT}|Goro hides and skips his turn|y", f"{FIGHT}|mass-murder pass"),
        (f"{FIGHT}|Goro strikes the other one|y|bandit 2", f"{FIGHT}|bandit 2"),
        (f"{STRUCK}|he misses|y", f"{STRUCK}|n"),
        (f"{STRUCK}|He drops like a stone|a", f"{STRUCK}|k"),
        (f"{STRUCK}|He drops like a stone|b|2", f"{STRUCK}|wound goro 2"),
        (f"{STRUCK}|He drops like a stone|c", f"{STRUCK}|n"),
        (
            f"{STRUCK}|Hayate spares him, Goro only takes a rank 3 injury|y",
            f"{STRUCK}|wound goro 3",
        ),
        (f"{STRUCK}|he only wounds him, a rank 2 cut on the arm|y", f"{STRUCK}|wound goro 2"),
        ("The lord gives the order. Goro dies.|y", "strike kill goro"),
        ("Goro is Terrified, tag him|a", "tag goro Terrified"),
        ("Goro is soaked, give him the tag Muddy|a", "tag goro Muddy"),
        (
            "tag goro Drunk|Goro sobers up, remove the drunk tag|y",
            "tag goro Drunk|untag goro Drunk",
        ),
        ("tag hay Muddy|hay cun|Hayate claims muddy|y", "tag hay Muddy|hay cun|+2"),
        ("hay strikes goro|Hayate has no sword in court|y", "hay strikes goro|hayate other"),
        (
            "Goro tries to climb the wall|y|strength|0",
            "goro strength: Goro tries to climb the wall|0",
        ),
        ("hay bea vs goro cun|Tsubaki backs him up|y", "hay bea vs goro cun|hayate +2"),
        ("Goro and Hayate are both Drugged|y", "tag goro Drugged|tag hayate Drugged"),
        ("tag goro Drunk|Goro isn't drunk any more|y", "tag goro Drunk|untag goro Drunk"),
        (
            "hay bea w0 t4|Hayate runs, and is now Shaken|y",
            'hay bea w0 t4|"Hayate runs, and is now Shaken|tag hay Shaken',
        ),
        ("Hayate pleads, beauty and two graves vs 3|y", "hay bea vs 3: Hayate pleads"),
        (
            "sheet set tsubaki giri yojimbo|Hayate takes a rank 3 wound but Tsubaki steps in|y",
            "sheet set tsubaki giri yojimbo|strike injure hayate 3 --taken-by tsubaki",
        ),
        (f"{TOLD}|one for glory|n", TOLD),
        (
            "npc Ren pro2|goro w1 t14 strikes ren w0 t4|Goro breaks Ren's sword and kills him|y|y",
            "npc Ren pro2|goro w1 t14 strikes ren w0 t4|spend break|spend hit ren",
        ),
        ("hay bea vs goro cun|no wagers, roll both|y", "hay bea vs goro cun|0|0||"),
        ("Goro tracks them. Wisdom, she rolled 6 and 5", "goro wis r6,5: Goro tracks them"),
        (
            "Hayate tries to steal it, cunning. He gets 2 extra dice because the guard sleeps",
            "hay cun +2: to steal it",
        ),
        (
            f"{FELLED}|k|Bandit 2 drops his spear and runs into the marsh",
            f"{FELLED}|k|bandit 2 flees",
        ),
        (
            "sheet set hay giri hatamoto|Hayate surveys the camp, Tsubaki helps|y|y",
            "sheet set hay giri hatamoto|Hayate surveys the camp|y|+2",
        ),
        (
            "goro bow w2 t14 strikes hay w0 t4|It takes him in the leg, both wagers to make "
            "it worse|y",
            "goro bow w2 t14 strikes hay w0 t4|spend hit hay --wagers 2",
        ),
        (
            "hay cun fog vs goro cun|Hayate claims none of us and giri|y",
            "hay cun none-of-us giri vs goro cun",
        ),
        (f"{FIGHT}|bandit 2, using honor", f"{FIGHT}|goro honor strikes bandit-2"),
        (
            "hay cou with tsu cou|the clan name fits here, for both of them|y",
            "hay cou with tsu cou|hay family-name|tsubaki family-name",
        ),
        (
            "hay cou family-name with tsu cou|Tsubaki too|y",
            "hay cou family-name with tsu cou|tsubaki family-name",
        ),
        (
            "Hayate and Goro trade poems, both roll wisdom|c",
            "hay wis vs goro wis: Hayate and Goro trade poems",
        ),
        ("Her boatman shoots an arrow at Hayate, 4 dice|a", "strike Boatman 4 bow vs hay"),
        (
            f"{FIGHT}|Goro shouts that help is coming, cunning vs bandit 1",
            f"{FIGHT}|risk goro cun vs 3 'called=Bandit 1' --open --stake 'Goro shouts that "
            f"help is coming'",
        ),
        (f"{CONTEST}|9 and 4", f"{CONTEST}|9|4"),
        (f"{CONTEST}|9 4", f"{CONTEST}|9|4"),
        ("honor glory goro 3|Goro loses a point of glory|y", "honor glory goro 2"),
        (
            "Hayate and Goro climb down, strength, +2 dice for the rope|b",
            "hay str +2 with goro str +2: Hayate and Goro climb down",
        ),
        (
            "Hayate writes a poem. Beauty, 1 wager, roll it for him",
            "hay bea w1 auto: Hayate writes a poem",
        ),
        ("Goro bolts for the boats and Hayate shoots him with his bow|y", "hay bow strikes goro"),
        (
            f"{GUARDED}|wound hay 3|Tsubaki steps in and takes the wound for him|y",
            f"{GUARDED}|strike injure hay 3 --taken-by tsubaki",
        ),
        (
            f"{GUARDED}|wound hay 3|Tsubaki uses her yojimbo ability|y",
            f"{GUARDED}|strike injure hay 3 --taken-by tsubaki",
        ),
        (
            f"{GUARDED}|goro w0 t14 strikes hay w0 t5|k|none|Tsubaki takes Hayate's injury|y",
            f"{GUARDED}|goro w0 t14 strikes hay w0 t5|spend hit hay --taken-by tsubaki",
        ),
        ("hay cun|he also uses his fog aspect and his duty as courtier", "hay cun|fog giri"),
        (
            "hay cun vs Ronin 4|the ronin is hurt so he only gets 2 dice|y",
            "hay cun vs Ronin 4|ronin -2",
        ),
        (
            "Hayate lies to the Daimyo, Cunning against his 5 dice",
            "hay cun vs Daimyo 5: Hayate lies to the Daimyo",
        ),
        ("Hayate examines the ox for clues, cunning", "hay cun: Hayate examines the ox for clues"),
        ("wound hay 3|oops, that was rank 2|y", "wound hay 2"),
        ("wound hay 3|sorry, it was Goro who was hurt|y", "wound goro 3"),
        ("honor gain hay 2|make that 1 honor|y", "honor gain hay 1"),
        ("honor glory hay 2|oops, 3 not 2|y", "honor glory hay 3"),
        ("hay bea|sorry, that should be Goro rolling|y", "goro bea"),
        ("hay bea|that should be wisdom, not beauty|y", "hay wis"),
        ("hay bea|oh wait, it's opposed, the guard has 3 dice|y", "hay bea vs Guard 3"),
        ("hay bea w1: to look|the stake is to find the key|y", "hay bea w1: to find the key"),
        ("hay bea vs goro cun|no wait it's against Tsubaki|y", "hay bea vs tsu"),
        ("hay bea fog w1 t14|I misread, it's 9|y", "hay bea fog w1 t9"),
        (f"{TOLD}|It is forged|no, make that: It is a copy|y", f"{TOLD}|It is a copy"),
        (f"{TOLD}|It is forged|sorry, it's a copy, not forged|y", f"{TOLD}|It is a copy"),
        (f"{TOLD}|It rains|actually that's not a fact, just colour|y", f"{TOLD}|say It rains"),
        ("npc Ren pro3|Ren's prowess should be 4", "npc Ren pro4"),
        ("Courage rolls all round", "everyone rolls courage"),
        ("Goro rolls to notice|y", "risk goro --open --stake 'Goro rolls to notice'"),
        (
            "Goro secretly searches the room, cunning, wager 1|a",
            "goro cun w1 secret: Goro searches the room",
        ),
        ("duel hay vs goro", "hay duels goro"),
        ("strike hay vs goro", "hay strikes goro"),
        (
            "Hayate and Goro force the door with Courage, 1 wager|b",
            "hay cou w1 with goro cou w1: Hayate and Goro force the door",
        ),
        (
            "Hayate and Goro play go, wisdom vs wisdom, no wagers",
            "hay wis w0 vs goro wis w0: Hayate and Goro play go",
        ),
        ("Hayate secretly follows the page, wisdom|b", "hay wis: Hayate follows the page"),
        ("Goro sings to Hayate. Both roll Courage|y", "goro cou vs hay cou: Goro sings to Hayate"),
        (
            "Hayate sneaks by, cunning, the guards have 4 dice",
            "hay cun vs Guards 4: Hayate sneaks by",
        ),
        ("Hayate pleads, beauty, plus 2 for the letter", "hay bea +2: Hayate pleads"),
        ("hay bea secret w1|make it public|y", "hay bea w1"),
        ("hay bea w2|wait, Hayate only wagers 1", "hay bea w2|wager hay 1"),
        ("Hayate challenges Oni to a duel|y|4", "duel hay vs Oni 4 --open"),
        ("wound hay 5|Hayate's rank 5 injury goes down to 4", "wound hay 5|heal hay 1"),
        (f"{FIGHT}|Their chief Oni comes out, 6 dice|y", f"{FIGHT}|mass-murder join Oni 6"),
        (
            f"{FIGHT}|mass-murder join Oni 6|Goro attacks Oni|a",
            f"{FIGHT}|mass-murder join Oni 6|mass-murder roll --open --ask --force",
        ),
        (
            "hay w0 t14 strikes Guard 2 w0 t4|Hayate knocks him out cold|a|2",
            "hay w0 t14 strikes Guard 2 w0 t4|spend hit guard --rank 2",
        ),
        (f"{MISSED}|Goro cuts Hayate's arm, rank 1|a", f"{MISSED}|wound hay 1"),
        (f"{MISSED}|Both take a rank 1 injury", f"{MISSED}|wound hay 1|wound goro 1"),
        (
            f"{MISSED}|Hayate takes a rank 2 and Goro a rank 1|a",
            f"{MISSED}|wound hay 2|wound goro 1",
        ),
        ("hay strikes goro|Goro has a spear|a", "hay strikes goro|goro other"),
        ("hay strikes goro|Goro was ready for him|y", "hay strikes goro|no surprise|y"),
        (
            "goro fights 2 bandits of 3 dice|the bandits have 4 dice|y",
            "goro fights 2 bandits of 3 dice|abandon|goro fights 2 bandits of 4 dice",
        ),
        (
            "goro, hay fight 2 bandits of 3 dice|nobody wagers, roll for everyone|y",
            "goro, hay fight 2 bandits of 3 dice|0|0||",
        ),
        ("hay cun|2, and use fog", "hay cun|fog|2"),
        ("hay bea|sorry, it's Cunning|y", "hay bea|abandon|hay cun"),
        (f"{TOLD}|glory with two, then a fact", f"{TOLD}|glory"),
        (f"{TOLD}|Tsubaki breaks down the door|a", f"{TOLD}|say Tsubaki breaks down the door"),
        (
            "Goro carries her out, Strength, +2 dice for desperation",
            "goro str +2: Goro carries her out",
        ),
        (
            "Goro sneers at Hayate, who rolls Courage",
            "hay cou",
        ),
        ("Goro's two guards attack Hayate, 3 dice each", "hay fights 2 guards of 3 dice"),
        (
            "Tsubaki uses her ability to say the abbot lies",
            "Tsubaki uses her ability: the abbot lies",
        ),
        ("new npc Oyuki, the innkeeper, cunning 3|b", "npc Oyuki cun3: the innkeeper"),
        ("add Oyuki, a maid with cunning 3|b", "npc Oyuki cun3: a maid"),
        ("add npc Oyuki the maid, cunning 3 beauty 2|b", "npc Oyuki cun3 bea2: the maid"),
        ("npc Jubei, a man with a scar, prowess 4|b", "npc Jubei pro4: a man with a scar"),
        ("npc Jubei, tall and quiet, prowess 4|b", "npc Jubei pro4: tall and quiet"),
        (
            "npc Oyuki the maid, cunning 3: a spy|a",
            "npc Oyuki cun3: a spy|sheet set oyuki known_as 'the maid'",
        ),
        ("npc Ren|Ren is a Hashiba, not a ronin|y", "npc Ren|sheet set ren clan hashiba"),
        ("Goro keeps watch, Wisdom, unopposed", "goro wis: Goro keeps watch"),
        ("Goro: cunning to pick the lock", "goro cun: to pick the lock"),
        ("hay bea|no wagers, 11", "hay bea|0|11"),
        ("hay cun|Hayate invokes Fog, the dead guard was his cousin", "hay cun|fog"),
        ("hay cun|Hayate invokes Fog, he spends an honor", "hay cun|fog honor"),
        (
            "hay duels goro|make it to the death|y",
            "hay duels goro|abandon|duel hay vs goro --open --to-the-death",
        ),
        (f"{TOLD}|both done", f"{TOLD}|done"),
        (f"{FIGHT}|bandit 2, and he spends an honor for 4 dice|y", f"{FIGHT}|bandit 2|goro honor"),
        (
            "hay w0 t14 strikes goro w0 t5|both are hit|y|none|none",
            "hay w0 t14 strikes goro w0 t5|spend hit hay --defence none|spend hit goro "
            "--defence none",
        ),
        (
            "Hayate spends honor to add a detail, the guard owes him money",
            "honor detail hay the guard owes him money",
        ),
        ("hay bea|he'll keep two dice and wager one", "hay bea|1"),
        ("hay bea|none, he needs every die|a", "hay bea|0"),
        ("hay bea|he rolled 11|y", "hay bea|0|11"),
        ("hay bea|Goro distracts the guard, so +2|a", "hay bea|+2"),
        ("hay bea|there's a guard, 3 dice|y", "hay bea|abandon|hay bea vs Guard 3"),
        ("hay bea|make this secret|y", "hay bea|abandon|risk hay bea --open --secret"),
        ("hay cun fog|actually Goro does it instead|y", "hay cun fog|abandon|goro cun"),
        ("hay bea w0|ten exactly|y", "hay bea w0|10"),
        ("hay bea w0|rolled 8, that's a fail|y", "hay bea w0|8"),
        ("hay bea vs goro cun|Hayate 2, the others none", "hay bea vs goro cun|2|0"),
        ("hay bea vs goro cun|1, nobody else wagers", "hay bea vs goro cun|1|0"),
        ("hay bea vs goro cun|he gets 2 extra dice|b", "hay bea vs goro cun|goro +2"),
        ("hay bea vs goro cun|Goro tags his limp|a", "hay bea vs goro cun|claim goro --tag limp"),
        (f"{TOLD}|he spends one to say the dog sleeps", f"{TOLD}|the dog sleeps"),
        (f"{TOLD}|one for a fact, two for glory", f"{TOLD}|glory"),
        (f"{TOLD}|he banks the rest as glory", f"{TOLD}|glory"),
        (f"{TOLD}|glory|last one for glory", f"{TOLD}|glory"),
        (
            "hay bea fog w3 t15|The gate opens. Fact: the dog sleeps|y",
            f"{TOLD}|fact the dog sleeps",
        ),
        ("Goro kicks the door in, strength, 1 wager", "goro str w1: Goro kicks the door in"),
        ("Goro's player rolls strength", "goro str"),
        (
            "Goro's servant lunges at Hayate from behind, 4 dice|a",
            "strike Servant 4 vs hay --open",
        ),
        ("A ninja drops from the roof onto Hayate, 4 dice|a", "strike Ninja 4 vs hay --open"),
        (
            "Goro and two of his men attack Hayate, the men have 3 dice",
            "goro and hay fight 2 men of 3 dice",
        ),
        (
            "npc Ren cun3|Hayate rolls beauty, and Ren rolls cunning|y",
            "npc Ren cun3|hay bea vs ren cun",
        ),
        ("npc Ren|Ren wisdom 3 vs Hayate beauty", "npc Ren|ren wis rank=3 vs hay bea"),
        (f"{FIGHT}|Bandit 2 hides behind the cart|b", f"{FIGHT}|bandit 2 flees"),
        (f"{FIGHT}|both bandits attack Goro", FIGHT),
        (
            "Hayate accuses Goro, beauty, and the letter gives him 2 dice. He defends with cunning",
            "hay bea +2 vs goro cun: Hayate accuses Goro",
        ),
        ("Hayate rolls beauty to sing, he gets his name die", "hay bea name: to sing"),
        ("Hayate rolls beauty to sing, wager 1, let the tool roll", "hay bea w1 auto: to sing"),
        (f"{TOLD}|that's all, he doesn't use the last one|y", f"{TOLD}|done"),
        (
            "hay duels goro|Goro has a good katana too|y",
            "hay duels goro|sheet set goro swords.katana quality=good",
        ),
        (
            "hay bea w0 t4|He shouts. The clan loses 1 honor.|y",
            'hay bea w0 t4|"He shouts. The clan loses 1 honor.|honor lose hashiba 1',
        ),
        (f"{FIGHT}|Goro hangs back and holds his ribs|y", f"{FIGHT}|mass-murder pass"),
        ("hay bea|Hayate wagers 2 with fog", "hay bea|fog|2"),
        (
            "hay bea vs goro cun|Goro wagers 1, Hayate wagers 3 and uses fog",
            "hay bea vs goro cun|fog|3|1",
        ),
        ("hay bea vs 3|Hayate 2, me 1", "hay bea vs 3|2|1"),
        ("hay bea vs 3|he wagers 2, I wager 1", "hay bea vs 3|2|1"),
        ("hay bea vs 3|he doesn't wager|y", "hay bea vs 3|0"),
        ("hay bea|Hayate gets 2 for the mask|y", "hay bea|+2"),
        ("hay bea|1|Hayate rolls for real: 6 5 1", "hay bea|1|6 5 1"),
        ("Duel: Hayate against Goro, to the death|y", "hay duels goro to-the-death"),
        (
            "The assassin lunges at Hayate from behind, 5 dice, and Goro gasps|a",
            "Assassin 5 strikes hay",
        ),
        (f"{CONTEST}|oops, Hayate wagers 0 and Goro wagers 1|9|4", "hay bea vs goro cun|0|1|9|4"),
        (f"{CONTEST}|Hayate wagers 0, Goro 1|9|4", "hay bea vs goro cun|0|1|9|4"),
        ("hay cun|no, it's Hayate's beauty against Goro's cunning|y", "hay bea vs goro cun"),
        ("hay bea|same bonus for Hayate|y|1", "hay bea|+1"),
        (
            f"{FELLED}|k|bandit 2 flees|the other bandit runs from the fire",
            f"{FELLED}|k|the others flee",
        ),
        (
            "Hayate plays go against Goro. Beauty vs his cunning",
            "hay bea vs goro cun: Hayate plays go",
        ),
        (f"{FELLED}|Goro kills him and spends both wagers on glory|y", f"{FELLED}|k|glory"),
        (f"{FELLED}|Goro kills him and the other two run|y", f"{FELLED}|k|the others flee"),
        (f"{FELLED}|k|that ends the fight", f"{FELLED}|k|mass-murder end"),
        (f"{FELLED}|k|Goro strikes again, bandit 2", f"{FELLED}|k|goro strikes bandit 2"),
        (f"{FIGHT}|A monk shows up, 4 dice|y", f"{FIGHT}|mass-murder join 4 called=Monk"),
        (
            "hay and goro fight 2 bandits of 3 dice|Hayate stays out of it|y",
            "goro fights 2 bandits of 3 dice",
        ),
        ("hay duels goro|Goro spends an honor and bids 3", "hay duels goro|goro honor|3"),
        ("The clan is down to 3 honor|y", "honor lose hashiba 1"),
        ("Everyone takes a rank 1 injury", "wound hay 1|wound tsubaki 1|wound goro 1"),
        (
            "hay w0 t12 strikes goro w0 t12|Both are hit|y|none|none",
            "hay w0 t12 strikes goro w0 t12|spend hit hay --defence none"
            "|spend hit goro --defence none",
        ),
        (
            "hay duels goro|Hayate invokes fog, and Goro has a fine sword|y|y",
            "hay duels goro|hayate fog|sheet set goro swords.katana quality=fine",
        ),
        (
            f"{STRUCK}|Goro dies and Hayate takes a rank 3 injury|y|none",
            f"{STRUCK}|k|none|wound hay 3",
        ),
        ("hay bea|he also gets a die for his name, swift", "hay bea|name"),
        ("hay bea|give Hayate a die for his name", "hay bea|name"),
        ("hay bea w0 t4|next|hay cun", "hay bea w0 t4|hay cun"),
        ("Hayate rolls beauty to sing, wager 1, roll for him", "hay bea w1 auto: to sing"),
        ("Everyone rolls courage against the ghosts", "hay cou: against the ghosts"),
        ("Everyone rolls wisdom vs 3 dice", "hay wis vs 3"),
        (
            "Hayate searches Goro's room, cunning, 1 wager",
            "hay cun w1: Hayate searches Goro's room",
        ),
        ("Hayate comforts Tsubaki, beauty, 1 wager", "hay bea w1: Hayate comforts Tsubaki"),
        (
            f"tag goro Drunk|{TOLD}|The water sobers Goro up|a",
            f"tag goro Drunk|{TOLD}|fact The water sobers Goro up|untag goro Drunk",
        ),
        (
            "hay bea fog w3 t15|The gate opens. He spends a wager: it rains|y",
            f"{TOLD}|fact it rains",
        ),
        (f"{TOLD}|1: it rains, 2: he sleeps", f"{TOLD}|it rains|he sleeps"),
        (f"{TOLD}|His first wager is that it rains", f"{TOLD}|it rains"),
        (f"{TOLD}|With his next wager, it rains", f"{TOLD}|it rains"),
        (f"{TOLD}|The rest become glory", f"{TOLD}|glory"),
        (f"{TOLD}|he can't think of anything|y", f"{TOLD}|done"),
        (f"{TOLD}|Tsubaki asks the abbot|a", f"{TOLD}|say Tsubaki asks the abbot"),
        (f"{TOLD}|(it is forged)|y", f"{TOLD}|note it is forged"),
        (
            "goro w0 t14 strikes hay w0 t5|Hayate spends honor to survive",
            "goro w0 t14 strikes hay w0 t5|k|honor",
        ),
        (
            "Goro asks where Hayate was. He lies, beauty vs cunning|b",
            "hay bea vs goro cun: Goro asks where Hayate was. He lies",
        ),
        ("Hayate recites it, beauty, 4 3 5 2", "hay bea r4,3,5,2: Hayate recites it"),
        ("Hayate rolls beauty to sing, no wagers, I roll for him", "hay bea w0: to sing"),
        ("Hayate rolls beauty to sing, he gets -1 die", "hay bea -1: to sing"),
        ("hay bea vs goro cun|1|I wager 0 for Goro", CONTEST),
        ("hay bea vs goro cun|Goro's not wagering|1", CONTEST),
        (f"{CONTEST}|he got 12 and I'll roll for Goro", f"{CONTEST}|12|"),
        ("Hayate, give me a beauty roll to calm them", "hay bea: to calm them"),
        ("Give me a Beauty roll, Hayate", "hay bea"),
        (
            "Hayate poisons the tea in secret, cunning|y|0|4",
            "hay cun secret: Hayate poisons the tea in secret|0|4",
        ),
        ("Tsubaki rolls cunning plus her spymaster giri", "tsu cun giri"),
        ("Goro takes 3 ranks of injury from the fire|y", "wound goro 3"),
        ("Goro gets the Wet tag|a", "tag goro Wet"),
        (
            f"{TOLD}|Tsubaki wants to break the door|a",
            f"{TOLD}|say Tsubaki wants to break the door",
        ),
        (
            "Goro and his three men (3 dice) fall on Hayate|y",
            "goro and hayate fight 3 men of 3 dice",
        ),
        ("+2|hay cun", "hay cun"),
        ("hay bea fgo w1|y", "hay bea fog w1"),
        ("Hayate has to roll beauty not to laugh", "hay bea: not to laugh"),
        (
            "Hayate lies, beauty and fog, the Daimyo has 5 dice",
            "hay bea fog vs Daimyo 5: Hayate lies",
        ),
        (
            "hay bea vs goro cun|Hayate and Goro both get 2 extra dice for the rain",
            "hay bea vs goro cun|hayate +2|goro +2",
        ),
        ("hay bea vs goro cun|give Goro 2 dice for the rope", "hay bea vs goro cun|goro +2"),
        ("hay bea|Hayate spends honor, and give him 2 dice for the map", "hay bea|hayate honor +2"),
        ("hay bea|he's using fog too", "hay bea|fog"),
        (
            "hay bea fog vs goro cun: to pass|actually Goro resists with courage|y",
            "hay bea fog vs goro cou: to pass",
        ),
        (
            "hay bea vs goro cun secret: to pass|hay bea vs goro cou|y|0|0|9|9",
            "hay bea vs goro cou secret: to pass|0|0|9|9",
        ),
        (
            "wound goro 5|hay bea w0 t12|It holds. Goro's injury goes down to 4|y",
            "wound goro 5|hay bea w0 t12|\"It holds. Goro's injury goes down to 4|heal goro 1",
        ),
        ("tag goro Drunk|Goro sobers up|y", "tag goro Drunk|untag goro Drunk"),
        ("Hayate gets 1 glory and Goro 2|b and c", "honor glory hay 1|honor glory goro 1"),
        ("Goro is Terrified, tag him|no, that's just story|hay cun", "hay cun"),
        ("hay bea w1 t99: to calm them|y|9", "hay bea w1 t9: to calm them"),
        ("hay bea w9 t9 vs 3|y|1|0", "hay bea vs 3|1|0"),
        ("Hayate rolls beauty with his dgo to calm them|y", "hay bea: to calm them"),
        ("hay bea|he keeps 3 dice and wagers the rest", "hay bea|all but 3"),
        ("hay bea|1|wait, he wants to wager 2", "hay bea|2"),
        ("hay bea|I'll compel his fog|y", "hay bea|compel hayate fog"),
        (
            "Hayate scares the guard with beauty, the guard has 3 dice and wagers 1",
            "hay bea vs Guard 3 w1: Hayate scares the guard",
        ),
        (
            "Hayate lies with beauty, Goro rolls cunning and wagers 1",
            "hay bea vs goro cun w1: Hayate lies",
        ),
        (
            "Hayate and Goro have a contest of Beauty|a",
            "hay bea vs goro bea: Hayate and Goro have a contest",
        ),
        ("Hayate gets 1 glory and Goro 2|a", "honor glory hay 1|honor glory goro 2"),
        (f"{TOLD}|First wager: it rains. Second: he sleeps", f"{TOLD}|fact it rains.|he sleeps"),
        (f"{FIGHT}|Goro strikes the nearest bandit", f"{FIGHT}|goro strikes bandit 1"),
        (f"{FIGHT}|Goro guards the door|y", f"{FIGHT}|mass-murder pass"),
        (f"hay w0 t14 strikes goro w0 t4|n|{STRUCK}", STRUCK),
        ("Hayate makes a secret cunning roll to steal it", "hay cun secret: to steal it"),
        ("Hayate, Tsubaki and Goro all roll wisdom|b", "hay wis with tsu wis with goro wis"),
        ("Goro punches Hayate|y", "goro other strikes hay"),
        ("Goro and Hayate spar with bokken|y", "goro duels hay friendly"),
        ("Goro rolls stealth|y|cunning|0|4", "goro cun w0 t4: Goro rolls stealth"),
        ("That costs them an honor|y", "honor lose hashiba 1"),
        (
            "Hayate rolls wisdom to recall it, using the clan name",
            "hay wis family-name: to recall it",
        ),
        ("hay bea|clan name applies", "hay bea|family-name"),
        ("hay bea|invoke one word can warm the winter", "hay bea|one-word"),
        ("hay bea|two wagers, and he uses fog", "hay bea|fog|2"),
        ("hay bea|plus one for the gift|y", "hay bea|+1"),
        ("hay bea|actually the clerk resists, 3 dice|y", "hay bea vs Clerk 3"),
        ("hay bea w0 t4|hay cun|no roll needed|y", "hay bea w0 t4|hay cun|abandon"),
        ("Hayate strikes Goro, no surprise", "hay strikes goro no-surprise"),
        (
            "Hayate rolls courage to stand, Goro is tagged Drunk|y",
            "hay cou: to stand|tag goro Drunk",
        ),
        (
            "Goro tries to see it, wisdom vs Hayate's cunning, he lies so fog applies|a",
            "goro wis vs hay cun fog: to see it",
        ),
        (
            "Hayate tells Goro that Tsubaki lies, beauty vs cunning|a",
            "hay bea vs goro cun: Hayate tells Goro that Tsubaki lies",
        ),
        (
            "Hayate tells Goro that Tsubaki lies, beauty vs cunning|b",
            "hay bea vs tsu cun: Hayate tells Goro that Tsubaki lies",
        ),
        (
            "Hayate and Goro trade poems, beauty contest|y",
            "hay bea vs goro bea: Hayate and Goro trade poems",
        ),
        (
            "Hayate jumps the ravine with beauty, 1 wager, he rolled 11",
            "hay bea w1 t11: Hayate jumps the ravine",
        ),
        ("hay bea vs goro cun|one for him, none for her|a", CONTEST),
        ("hay bea vs goro cun|none for him, one for her|b", CONTEST),
        (f"{CONTEST}|he got 14, she got 9|a", f"{CONTEST}|14|9"),
        (f"{CONTEST}|14, and roll Goro's", f"{CONTEST}|14|"),
        (f"{TOLD}|It rains, and the last two for glory|y", f"{TOLD}|It rains|glory"),
        (f"{TOLD}|Meanwhile, it rains|a", f"{TOLD}|say Meanwhile, it rains"),
        (f"{TOLD}|Meanwhile, it rains|b", f"{TOLD}|fact Meanwhile, it rains"),
        (f"{TOLD}|Goro is now Rattled|a", f"{TOLD}|fact Goro is now Rattled|tag goro Rattled"),
        (f"{TOLD}|Fact: it rains. Fact: he sleeps", f"{TOLD}|fact it rains.|fact he sleeps"),
        ("wound goro 5|lower Goro's injury to 4", "wound goro 5|heal goro 1"),
        ("Hayate accepts a compel on fog|y", "compel hayate fog"),
        (f"{TOLD}|that was a fact, not the outcome|y", "hay bea fog w3 t15|fact The gate opens"),
        (f"{TOLD}|It rains|oops, that was only story|y", f"{TOLD}|say It rains"),
        ("goro w0 t14 strikes hay w0 t5|k|he takes it", "goro w0 t14 strikes hay w0 t5|k|none"),
        (
            f"{TOLD}|He uses his wagers: It rains, and the dog sleeps|a",
            f"{TOLD}|It rains|the dog sleeps",
        ),
    ],
)
def test_the_meaning_that_is_chosen_is_the_one_that_is_played(after, said, plain):
    assert after(said) == after(plain)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (f"{CONTEST}|12|9|oh wait, Hayate had 14 not 12|y", f"{CONTEST}|14|9"),
        (f"{CONTEST}|12|9|oops, that was 6, not 9|y", f"{CONTEST}|12|6"),
        ("hay bea|2|4 5|sorry, that was a 6 not a 5|y", "hay bea|2|4 6"),
        ("hay bea|1|3 3 2|sorry, one of those was a 5, so 10|y", "hay bea|1|10"),
        (f"{CONTEST}|12|sorry, he rolled 14|y|9", f"{CONTEST}|14|9"),
        (f"{CONTEST}|12||oops, that was 8 not 12|y", f"{CONTEST}|8|"),
        (f"{CONTEST}|12|9|He wins|wait, Hayate rolled 6 6 5|y", f"{CONTEST}|6 6 5|9|He wins"),
        ("hay bea fog w1 t12: to calm them|wait, that was 9|y", "hay bea fog w1 t9: to calm them"),
        ("hay bea w1 t12 vs 3 w0 t11|wait, that was 9 not 12|y", "hay bea w1 t9 vs 3 w0 t11"),
    ],
)
def test_a_corrected_roll_ends_as_if_it_had_been_typed_rightly(after, wrong, right):
    assert after(wrong) == after(right)


def test_a_correction_that_the_dice_cannot_show_takes_nothing_back(after):
    assert after(f"{CONTEST}|12|9|oops, Hayate rolled 40|n") == after(f"{CONTEST}|12|9")


def test_a_secret_roll_stays_secret_when_it_is_corrected(after, play):
    after("hay bea w1 t12 secret: to bribe the abbot|wait, that was 9|y")
    assert "rolls 9" in play.text("log")
    assert "abbot" not in play.text("log --players") + play.text("status --players")


def test_a_roll_each_waits_for_the_outcome_of_the_one_before(after, heian):
    each = "0|4|She slips"
    after(f"Everyone rolls Wisdom to see him|{each}|{each}|{each}")
    rolls = [e for e in heian("log -c clan.yaml --json").lines if e["move"] == "risk"]
    assert [entry["about"] for entry in rolls] == [["hayate"], ["tsubaki"], ["goro"]]


def test_the_rolls_that_wait_are_dropped_when_the_table_moves_on(after):
    moved_on = after("Everyone rolls Wisdom|0|4|goro cun w0 t4|He slips")
    assert moved_on == after("hay wis|0|4|goro cun w0 t4|He slips")


def test_an_injury_that_a_yojimbo_takes_settles_the_blow(after, play):
    shielded = "Goro takes a rank 3 wound but Tsubaki steps in|y"
    sworn = "sheet set tsubaki giri yojimbo|sheet set goro clan hashiba"
    after(f"{sworn}|hay w0 t14 strikes goro w0 t6|{shielded}")
    assert "spend hit" not in play.text("next")


def test_the_tale_has_a_blow_before_the_death_that_it_causes(after, play):
    after(f"{STRUCK}|He drops like a stone|a|none")
    tale = play.text("log --tale")
    assert tale.index("He drops like a stone") < tale.index("Gorō dies")


def test_a_sheet_has_the_facts_that_call_its_person_by_the_short_name(after, play):
    after(f"npc Lady Ren cun3|{TOLD}|Ren has the key")
    assert "Ren has the key" in play.text("sheet show lady-ren")


@pytest.mark.parametrize(("answer", "move"), [("y", "spend fact"), ("s", "say")])
def test_a_sentence_after_the_blow_spends_a_wager_only_if_that_is_agreed(
    after, heian, answer, move
):
    after(f"hay w1 t11 strikes goro w0 t5|k|none|He takes his head with one stroke.|{answer}")
    assert heian("log -c clan.yaml --json").lines[-1]["move"] == move


@pytest.mark.parametrize(("answer", "dice"), [("a", 2), ("b", 0)])
def test_a_scene_that_is_named_just_after_a_survey_may_keep_it(after, answer, dice):
    state = after(
        f"sheet set hay giri hatamoto|Hayate surveys it, wagering 1|12|scene The camp|{answer}"
    )
    assert state["clans"]["hashiba"].get("survey", 0) == dice


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (
            "He has a club, so Goro takes a rank 2 injury|y",
            "He has a club, so Goro takes an injury",
        ),
        ("He calls out her name. The clan loses 1 honor.|y", "He calls out her name"),
        ("Goro bolts. Hayate throws a knife at him|y", "Goro bolts. Hayate throws a knife at him"),
        (
            "Goro sneaks up and stabs the sentry, he has 2 dice|y",
            "Goro sneaks up and stabs the sentry",
        ),
        ("tag goro Drunk|Goro has sobered up, remove the Drunk tag|y", "Goro has sobered up"),
        ("Goro is slashed across the ribs, rank 2 injury|y", "Goro is slashed across the ribs"),
        (
            "Goro and two bandits attack Hayate. The bandits have 3 dice each",
            "Goro and two bandits attack Hayate",
        ),
    ],
)
def test_the_narration_of_a_move_has_no_talk_of_ranks_or_dice(after, heian, lines, told):
    after(lines)
    assert heian("log -c clan.yaml --json").lines[-1]["say"] == told


def test_story_after_a_fight_is_no_outcome_of_its_last_strike(after, heian):
    after(f"{FELLED}|Bandit 1 surrenders|mass-murder end|The abbot steps out of the smoke.")
    assert heian("log -c clan.yaml --json").lines[-1]["move"] == "say"


def test_a_sentence_that_puts_someone_out_of_a_fight_is_kept(after, play):
    after(f"{FELLED}|k|Goro knocks the sword from his hand and Bandit 2 surrenders|y")
    assert "knocks the sword" in play.text("log --tale")


@pytest.mark.parametrize(
    "again",
    ["hay cun", "hay cun: to trick him", "hay cun vs goro: to trick him", "hay strikes goro"],
)
def test_a_risk_that_replaces_a_secret_one_is_secret(after, again):
    assert after(f"hay bea secret: to lie|{again}|y")["staged"]["secret"]


def test_someone_elses_risk_after_a_secret_one_is_public(after):
    assert "secret" not in after("hay bea secret: to lie|goro cun: to look|y")["staged"]


@pytest.mark.parametrize("said", ["that last one should be secret", "keep that secret"])
def test_story_is_hidden_afterwards_and_spends_no_more(after, play, said):
    assert after(f"{TOLD}|The abbot is a spy|{said}|y") == after(
        f"{TOLD}|secret: The abbot is a spy"
    )
    after(f"{TOLD}|The abbot is a spy|{said}|y")
    assert "spy" not in play.text("log --all --players")
    assert "spy" in play.text("log --all")


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("no reroll", "reroll hay no"),
        ("he lets it stand", "reroll hay no"),
        ("lucky: the 1 becomes a 5", "reroll hay 5"),
        ("he rerolls both and gets 4 and 6", "reroll hay 4|reroll hay 6"),
        ("reroll both ones|y|4|6", "reroll hay 4|reroll hay 6"),
    ],
)
def test_a_reroll_is_made_or_declined_as_it_is_said(after, said, plain):
    rolled = "sheet set hay advantage lucky|hay bea w1 r1,1,3"
    assert after(f"{rolled}|{said}") == after(f"{rolled}|{plain}")


def test_the_players_see_what_someone_is_known_as_only_if_that_is_chosen(after, play):
    after(
        "npc Oyuki the maid|a|npc Jubei the poisoner|b|oyuki cun rank=3 vs jubei cun rank=3|0|0||"
    )
    assert "Oyuki, the maid" in play.text("log --tale --players")
    assert "the maid" in play.text("sheet show oyuki --players")
    assert "the maid" in play.text("sheet show oyuki")
    assert "poisoner" not in play.text("log --tale --players") + play.text(
        "sheet show jubei --players"
    )


def test_a_fact_is_given_to_the_side_whose_it_was(after, play):
    spent = "hay bea fog w2 t20 vs goro pro w2 t12|He yields|The gate is open|The key is lost"
    state = after(f"{spent}|oops, the key fact was Hayate's|y")
    assert [side.get("spent", 0) for side in state["risk"]["sides"]] == [2, 0]
    assert "The key is lost. (Hayate)" in play.text("log --tale")


def test_a_line_with_no_capital_is_asked_about_once_story_has_had_them(after, play):
    story = "The rain falls.|The gate is shut.|Nobody comes."
    after(f"{story}|what have we got so far|n")
    assert "so far" not in play.text("log")
    after(f"{story}|the dog barks at nothing|y|and so does the other dog")
    assert "the other dog" in play.text("log")


def test_a_roll_that_the_players_are_not_to_be_told_of_is_secret(after):
    assert after("Hayate slips it in the cup, cunning, don't tell the players|y")["staged"][
        "secret"
    ]


@pytest.mark.parametrize(
    "said", ["Ren forged it, but the players don't know that", "GM only, Ren forged it|y"]
)
def test_story_that_speaks_of_the_players_is_kept_from_them(after, play, said):
    after(f"{TOLD}|{said}")
    assert "forged" in play.text("log")
    assert "forged" not in play.text("log --players")


def test_a_rolls_command_with_an_option_rolls_at_once(after):
    assert "staged" not in after("duel hay vs goro --seed 1")


def test_the_entries_of_a_secret_risk_are_revealed_in_one_line(after, heian, play):
    after("hay bea fog secret w1 t15|The gate opens|The dog sleeps")
    *_, roll, outcome, fact = (entry["n"] for entry in heian("log -c clan.yaml --json").lines)
    warning = f"still secret: entry {outcome} and {fact}"
    assert warning in heian(f"reveal {roll} --dry-run -c clan.yaml").err
    after(
        f"hay bea fog secret w1 t15|The gate opens|The dog sleeps|reveal {roll} {outcome}, {fact}"
    )
    assert "The dog sleeps" in play.text("log --tale --players")


def test_a_truth_that_was_told_openly_is_not_listed_as_prepared(after, play):
    after("npc Ren|Tsubaki uses her ability: Ren owes money")
    assert "owes money" not in play.text("reveal")


def test_a_tag_is_listed_as_prepared_only_if_it_was_put_on_in_secret(after, play):
    after("npc Ren|tag ren Drunk|secret: tag ren Poisoned")
    listed = [each["text"] for each in play("reveal")["prepared"]]
    assert "Drunk" not in listed and "Poisoned" in listed


def test_bare_dice_tag_injuries_in_a_risk_that_is_physical_for_the_injured(after):
    # Goro has Injuries of ranks 1 and 2, and each rank gives a die.
    staged = after("goro pro vs Sentry 3|the sentry tags his ankle|a")["staged"]
    assert staged["sides"][1]["dice"] == 3 + 1 + 2


def test_a_secret_facts_number_is_told_from_an_entrys(after, heian):
    after("say It rains|hay bea fog secret w1 t15|The gate opens|The dog sleeps")
    assert "reveal --fact 2" in heian("reveal 2 -c clan.yaml", status=None).err


def test_an_offer_at_a_hidden_wager_shows_no_wager(after, capsys):
    after("hay bea fog vs goro cun|Hayate 3, roll for everyone|n")
    offer = next(line for line in capsys.readouterr().out.splitlines() if "Do you want" in line)
    assert "3" not in offer


def test_an_office_is_chosen_by_its_title_in_one_word(after, capsys):
    after("sheet add Aki --clan hashiba|spymaster")
    assert "= Oniwaban (Spy Master)" in capsys.readouterr().out


def test_a_secret_fight_that_is_listed_again_is_secret(after):
    first = "secret: goro fights 2 bandits of 3 dice"
    assert after(f"{first}|goro and hay fight 2 bandits of 4 dice|y")["staged"]["secret"]


def test_a_secret_is_only_suggested_for_another_form_of_its_words(after, heian):
    after("hay bea fog secret w1 t15|The flask is poisoned")
    assert "reveal --fact 1" in heian("reveal the poisoning -c clan.yaml", status=2).err


@pytest.mark.parametrize("told", ["He doesn't trust his luck", "He lets the insult stand"])
def test_story_about_luck_declines_no_reroll(after, play, told):
    after(f"sheet set hay advantage lucky|hay bea w1 r1,1,3|{told}")
    assert told in play.text("log --tale")
