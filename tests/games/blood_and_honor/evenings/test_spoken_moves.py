"""Lines that sound like story, but that a Narrator means as moves."""

from pathlib import Path

import pytest

from heiancli.games.blood_and_honor.risks.changed_risk import changed_risk
from heiancli.play.keyboards import typed_line
from tests.driver import Driver
from tests.play.test_reading import reader

TOLD = ["hay bea fog w3 t15", "The gate opens"]
BRAVE = "npc Jiro cou3|sheet set jiro reputations.Brave 1"
FIGHT = "mass-murder goro t20 vs 2 bandits of 3 dice"


@pytest.fixture
def typed(heian, play):
    def run(*lines):
        done = heian("play -c clan.yaml", stdin="\n".join([*lines, ""]))
        return " ".join((done.out + done.err).split())

    return run


def moves(heian):
    return [entry["move"] for entry in heian("log -c clan.yaml --json").lines]


@pytest.mark.parametrize("before", [[], TOLD[:1], TOLD])
@pytest.mark.parametrize("lead", ["Secret:", "say secret:", '"secret:', "secret,"])
def test_story_marked_secret_is_kept_from_the_players(typed, play, before, lead):
    typed(*before, f"{lead} Gull is watching from the rocks")
    assert "Gull is watching" in play.text("log")
    assert "Gull" not in play.text("log --players") + play.text("status --players")


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["Goro takes a rank 3 injury"], "strike injure"),
        ([*TOLD, "wound goro 3"], "strike injure"),
        ([FIGHT, "Bandit 1 flees"], "mass-murder leave"),
        ([FIGHT, "bandit 1 surrenders"], "mass-murder leave"),
        (["Hayate rolls Beauty to calm the crowd", "two", "t12"], "risk"),
        (["hay bea vs goro cun", "fog"], "claim"),
        (["hay bea vs goro cun", "Hayate claims fog"], "claim"),
        (["samurai Daigo pro cou str cun wis born to the blade: Iron Wall"], "sheet add"),
    ],
)
def test_a_sentence_is_read_as_its_move(typed, heian, lines, move):
    said = typed(*lines)
    assert moves(heian)[-1] == move, said


@pytest.mark.parametrize(
    "line",
    [
        "tomoe courage sword honor",
        "Goro wagers two dice on it",
        "hayate, goro cun: to follow the ruts in the dark",
        "Goro holds the door with Strength",
        "Hayate kills Goro.",
        "Goro is only wounded",
        "Hayate attacks Goro",
        "Goro fights 3 bandits",
        "wait, that was 11 not 9",
        "how much honor do we have",
        "end the night",
        "samurai Daigo hatamoto born to the blod",
    ],
)
def test_a_move_that_does_not_parse_is_not_story(typed, heian, line):
    typed(line)
    assert "say" not in moves(heian)


def test_a_new_roll_does_not_replace_a_staged_one(typed):
    assert "would replace the undecided risk" in typed("hay bea vs goro cun", "4 vs 3")


def test_a_reputation_of_two_words_is_claimed_once(typed, heian):
    made = "samurai Daigo pro cou str cun wis: Iron Wall"
    said = typed(made, "daigo duels goro", "Daigo iron wall")
    assert moves(heian)[-1] == "claim", said


def test_an_option_that_adds_nothing_gives_way_to_an_aspect(typed):
    made = "npc Tomoe cou3 best sword"
    said = typed(made, "tomoe courage sword w0 t12")
    assert "Best Sword" in said.rpartition("Courage")[2]


def test_a_claim_that_adds_nothing_says_so(typed):
    assert "gains nothing" in typed("goro cun trust w0 t12")


def test_one_entry_is_taken_out_by_its_number(typed, heian, play):
    typed("The tide turns.", "The moon sets.")
    number = len(moves(heian)) - 1
    assert f"undo entry {number}" in typed(f"delete {number}")
    assert f"edit {number}: NEW" in typed(f"edit {number}")
    typed(f"undo entry {number}")
    assert "tide" not in play.text("log")
    assert "moon sets" in play.text("log")


def test_a_name_before_a_fact_credits_it(typed, play):
    typed(*TOLD, "Hayate: The reef is bare")
    assert "The reef is bare" in play.text("log")
    assert "Hayate: The reef" not in play.text("log --tale")


def test_five_virtues_answer_the_ranking(typed):
    assert "Beauty W" in typed("samurai Aki karo", "pro cou str cun wis")


def test_secret_story_is_said_to_be_hidden(typed):
    assert "hidden from the players" in typed("secret: Gull is watching from the rocks")
    assert "hidden from the players" not in typed("Gull flies over the rocks.")


@pytest.mark.parametrize(
    ("spoken", "short"),
    [
        (
            "goro strength to haul the cart, wagering 1, rolls 12",
            "goro str w1 t12: to haul the cart",
        ),
        ("Hayate tries to calm him with his Beauty, 2 wagers", "hay bea w2: to calm him"),
        (
            "Hayate tries to calm Goro with Beauty against his Cunning",
            "hay bea vs goro cun: to calm Goro",
        ),
        ("hay bea to charm him vs goro cun", "hay bea vs goro cun: to charm him"),
        ("Hayate uses beauty and fog against Goro's cunning", "hay bea fog vs goro cun"),
        ("roll cunning for goro", "goro cun"),
        ("hayate beauty fog cannot be dispelled", "hay bea fog"),
        (
            "hayate and goro cunning: to win 2 wagers off him",
            "hay cun with goro cun: to win 2 wagers off him",
        ),
        ("hay bea vs a guard with 3 dice", "hay bea vs Guard 3"),
        ("hay bea vs old guard|3", 'hay bea vs 3 called="Old guard"'),
        ("hay bea vs goro cun|hayate wagers 2, goro 1", "hay bea vs goro cun|2|1"),
        ("hay bea w1 vs goro cun w0|12 to 7", "hay bea w1 vs goro cun w0|12|7"),
        ("hay bea|add 2 dice|no wagers|he rolled 14", "hay bea|claim hay +2|0|14"),
        ("goro fights three bandits with 3 dice each", "goro fights 3 bandits of 3 dice"),
        ("Hashiba gains 1 honor", "honor gain hashiba 1"),
        ("Goro gains two glory", "honor glory goro 2"),
        ("Hayate spends an honor: The abbot lies", "honor detail hay The abbot lies"),
        ("compel hayate's fog", "honor compel hay fog"),
        (
            "hay bea fog w3 t15|It opens|Second wager: It creaks",
            "hay bea fog w3 t15|It opens|It creaks",
        ),
        (
            "hay bea fog w3 t15|It opens|Hayate takes glory",
            "hay bea fog w3 t15|It opens|spend glory",
        ),
        ("change Hashiba's crest to a black heron", "sheet set hashiba heraldry a black heron"),
        ("add an npc called Jiro, prowess 3, cunning 2", "npc Jiro pro3 cun2"),
        ("tag goro Drunk", "tag add Drunk --on goro"),
        ("heal goro 2", "night heal goro --by-hand 2"),
        ("Goro makes a strength roll", "goro str"),
        ("hayate beauty + fog + takumi", "hay bea fog giri"),
        ("hayate rolls against goro with beauty", "hay bea vs goro"),
        ("hayate strikes goro with a bow", "hay bow strikes goro"),
        ("hayate strikes goro with a club", "hay other strikes goro"),
        ("hay bea|0|roll it", "hay bea|0|"),
        ("hay bea|0|6 5 2 1 = 14", "hay bea|0|6 5 2 1"),
        ("hay bea fog w3 t15|It opens|no thanks", "hay bea fog w3 t15|It opens|spend done"),
        ("hay bea fog w3 t15|It opens|Hayate passes", "hay bea fog w3 t15|It opens|spend done"),
        ("ok, Goro rolls cunning", "goro cun"),
        ("hay bea vs goro cun|wait, he also uses his fog aspect", "hay bea vs goro cun|fog"),
        ("hay bea|he spends an honor for extra dice", "hay bea|claim hay honor"),
        ("hay bea vs Goro 4 dice", "hay bea vs 4 called=Gorō"),
        ("hay bea fog w3 t15|It opens|2 for glory", "hay bea fog w3 t15|It opens|spend glory 1"),
        ("Goro's injury goes down to 1", "night heal goro --by-hand 1"),
        (f"{FIGHT}|Goro attacks bandit 2", f"{FIGHT}|goro strikes bandit 2"),
        (f"{FIGHT}|Goro passes", f"{FIGHT}|mass-murder pass"),
        ("hay bea w3|actually make that 2 wagers", "hay bea w3|wager hay 2"),
        ("hay bea w3 vs goro cun w0|Goro wagers 1", "hay bea w3 vs goro cun w0|wager goro 1"),
        ("hay bea|Hayate claims family name", "hay bea|claim hay family-name"),
        ("hay bea|add the clan name, as befits them", "hay bea|claim hay family-name"),
        (
            "Hayate and Goro haggle, cunning vs cunning",
            "hay cun vs goro cun: Hayate and Goro haggle",
        ),
        ("Hayate sings, beauty, no wagers, 11", "hay bea w0 t11: Hayate sings"),
        ("Hayate and Goro each take a rank 1 injury", "wound hay 1|wound goro 1"),
        ("tag goro Drunk|remove the Drunk tag from Goro", "tag goro Drunk|tag remove Drunk"),
        ("tag goro Drunk|tag remove goro drunk", "tag goro Drunk|untag goro drunk"),
        ("set the season to winter", "sheet set . calendar.season winter"),
        (f"{FIGHT}|The other two bandits flee", f"{FIGHT}|bandit 1 flees|bandit 2 flees"),
        (
            "hay bea fog w4 t15|It opens|all the rest to glory",
            "hay bea fog w4 t15|It opens|2 glory",
        ),
        (
            "hay bea fog w3 t15|It opens|Hayate gets a glory",
            "hay bea fog w3 t15|It opens|honor glory hay 1",
        ),
        ("Hayate swaps the cups, cun vs Goro cun", "hay cun vs goro cun: Hayate swaps the cups"),
        ("Hayate glares, courage vs her courage|goro cou", "hay cou vs goro cou: Hayate glares"),
        ("Three thugs attack Goro and Hayate, 3 dice each", "3 thugs of 3 fight goro and hayate"),
        ("The thug only wounds Goro, rank 2", "wound goro 2"),
        ("Fight a friendly duel|Goro and Hayate|", "duel goro vs hayate --friendly --open"),
        ("Hayate writes a poem. Beauty, 2 wagers", "hay bea w2: Hayate writes a poem"),
        (
            "Goro runs. Hayate chases him, strength vs 2 dice",
            "hay str vs 2 called=Gorō: Hayate chases him",
        ),
        ("Hayate rolls beauty to sing, no wagers, he got 11", "hay bea w0 t11: to sing"),
        ("Hayate argues, Hayate beauty vs Goro cunning", "hay bea vs goro cun: Hayate argues"),
        (f"{FIGHT}|Goro strikes back at bandit 2", f"{FIGHT}|goro strikes bandit 2"),
        ("hay bea fog w3 t15|It opens|that's all for him", "hay bea fog w3 t15|It opens|done"),
        (
            "hay bea fog w3 t15|It opens|spend the other two on glory",
            "hay bea fog w3 t15|It opens|1 glory",
        ),
        (
            "Hayate and Goro argue, Hayate beauty vs Goro cunning",
            "hay bea vs goro cun: Hayate and Goro argue",
        ),
        ("Hayate lies using beauty, Goro rolls cunning", "hay bea vs goro cun: Hayate lies"),
        ("Goro and Hayate fight 3 thugs with 3 dice each", "goro, hay fight 3 thugs of 3"),
        (f"{FIGHT}|Goro swings at the second bandit", f"{FIGHT}|goro strikes bandit 2"),
        ("Hayate tries to see using beauty plus 2 bonus dice, wagering 1", "hay bea +2 w1: to see"),
        ("An assassin with 4 dice strikes at Goro", "4 Assassin strikes goro"),
        ("Hayate rolls beauty to lie, fog applies", "hay bea fog: to lie"),
        (
            "hay bea with tsu cun|Hayate uses none of us",
            "hay bea with tsu cun|claim hay none-of-us",
        ),
        ("gm note: he lies", "note he lies"),
        ("Four thugs burst in and attack Goro, 3 dice each", "4 thugs of 3 fight goro"),
        (
            "Hayate accuses Goro with Beauty and an honor point, he resists with Cunning",
            "hay bea honor vs goro cun: Hayate accuses Goro",
        ),
        (
            "hay bea fog w3 t15|It opens|he puts two wagers into glory for his name",
            "hay bea fog w3 t15|It opens|glory",
        ),
        (
            "Goro secretly tries to bribe him with cunning, 1 wager",
            "goro cun w1 secret: to bribe him",
        ),
        ("heal goro by 1", "heal goro"),
        (
            "hay bea fog w3 t15|It opens|the last wager: It creaks",
            "hay bea fog w3 t15|It opens|It creaks",
        ),
        (
            "Hayate sings, beauty vs Goro's cunning, he wagers 2 and he wagers 0",
            "hay bea w2 vs goro cun w0: Hayate sings",
        ),
        ("hay bea w0 vs 3 w0|Hayate 17, guard 9", "hay bea w0 vs 3 w0|17|9"),
        (f"{FIGHT}|Goro cuts at bandit 1, wagering 1", f"{FIGHT}|goro w1 strikes bandit-1"),
        (f"{FIGHT}|Bandit 2 runs off into the marsh", f"{FIGHT}|bandit 2 flees"),
        ("hay bea fog w3 t15|It opens|he'll take glory", "hay bea fog w3 t15|It opens|glory"),
        ("Hayate rolls beauty and his office", "hay bea giri"),
        ("Put the Terrified tag on Goro", "tag goro Terrified"),
        (
            "hay bea fog w3 t15|It opens|Hayate passes on the rest",
            "hay bea fog w3 t15|It opens|done",
        ),
        (
            "hay str vs goro str|Hayate claims Goro's injury",
            "hay str vs goro str|claim hay tag-injuries",
        ),
        (
            "hay bea fog w3 t15|It opens|Hayate saves the rest for glory",
            "hay bea fog w3 t15|It opens|1 glory",
        ),
        ("hay bea fog w3 t15|It opens|that's all he wants", "hay bea fog w3 t15|It opens|done"),
        (
            "hay bea vs tsu cun|Hayate invokes fog, and Tsubaki 椿 uses her name",
            "hay bea vs tsu cun|claim hay fog|claim tsu name",
        ),
        (
            "hay bea with tsu cun|everyone invokes none of us",
            "hay bea with tsu cun|claim hay none-of-us|claim tsu none-of-us",
        ),
        ("Goro's injury heals by one rank", "heal goro"),
        (
            "Hayate rolls wisdom to notice the poison, secretly",
            "hay wis secret: to notice the poison",
        ),
        ("Hayate rolls beauty to sing, Goro helps", "hay bea with goro bea: to sing"),
        ("Goro lies. Goro's cunning vs Hayate's beauty", "goro cun vs hay bea"),
        (
            f"{BRAVE}|Jiro stands, courage + his reputation, 0 wagers",
            f"{BRAVE}|jiro cou brave w0: Jiro stands",
        ),
        (
            f"{FIGHT}|Goro passes|goro|Bandit 1 claims injury|Bandit 2 claims injury",
            f"{FIGHT}|Goro passes|goro|claim bandit tag-injuries",
        ),
        (
            "Goro lies; Hayate tries to see it with Beauty against his Cunning",
            "hay bea vs goro cun: to see it",
        ),
        (
            "Goro tries to scare the man with Strength, the man resists with 2 dice",
            "goro str vs Man 2: to scare the man",
        ),
        (
            "Goro and Hayate search with Wisdom, 1 wager each",
            "goro wis w1 with hay wis w1: Goro and Hayate search",
        ),
        ("An archer with 4 dice shoots at Goro", "4 Archer bow strikes goro"),
        ("Hayate duels Goro with bokken", "hayate duels goro friendly"),
        ("hay bea w2 vs goro cun w0|4 5 vs 9", "hay bea w2 vs goro cun w0|4 5|9"),
        ("hay bea fog w3 t15|It opens|Hayate is done", "hay bea fog w3 t15|It opens|done"),
        ("hay bea fog w3 t15|It opens|that's enough facts", "hay bea fog w3 t15|It opens|done"),
        ("tag the teahouse On Fire", 'tag add "On Fire" --on "the teahouse"'),
        (
            "Goro stares down the bouncer with Courage, he has 3 dice",
            "goro cou vs Bouncer 3: Goro stares down the bouncer",
        ),
        ("hay bea|no wagers, rolled 11", "hay bea|0|11"),
        (f"{FIGHT}|Bandit 1 drops his club and runs", f"{FIGHT}|bandit 1 flees"),
        ("Three thugs with clubs attack Goro, 3 dice each", "3 thugs of 3 other fight goro"),
        (
            "Goro slips past a guard with 3 dice using cunning",
            "goro cun vs Guard 3: Goro slips past a guard",
        ),
        (
            "Goro accuses Hayate: his cunning against her beauty and fog",
            "goro cun vs hay bea fog: Goro accuses Hayate",
        ),
        (
            "Hayate charms him with beauty and spends an honor for dice",
            "hay bea honor: Hayate charms him",
        ),
        ("Hayate spends an honor for 4 extra dice and rolls beauty", "hay bea honor"),
        (
            "Hayate pleads with Goro, beauty vs cunning, wagering 2",
            "hay bea w2 vs goro cun: Hayate pleads with Goro",
        ),
        ("Hayate beauty to sing, he wagers two", "hay bea w2: to sing"),
        ("Have Goro roll courage", "goro cou"),
        ("Goro rolls wisdom for the ledger", "goro wis: for the ledger"),
        ("contested: Hayate beauty vs Goro cunning", "hay bea vs goro cun"),
        ("secretly roll Goro's wisdom", "goro wis secret"),
        ("Hayate and Goro roll wisdom together", "hay wis with goro wis"),
        ("Goro strikes a bandit with 3 dice", "goro strikes 3 Bandit"),
        (
            "The guard rolls 3 dice to see Goro, against his cunning",
            "3 Guard vs goro cun: to see Goro",
        ),
        ("Goro and Hayate are ambushed by 3 thugs with 4 dice", "goro, hay fight 3 thugs of 4"),
        ("hay bea vs goro cun|one each", "hay bea vs goro cun|1|1"),
        ("hay bea vs goro cun|nobody wagers", "hay bea vs goro cun|0|0"),
        ("hay bea vs goro cun|2 for Hayate, 1 for Goro", "hay bea vs goro cun|2|1"),
        ("hay bea vs goro cun|Hayate wagers 2, he wagers 1", "hay bea vs goro cun|2|1"),
        ("hay bea w1 vs goro cun w1|roll for both", "hay bea w1 vs goro cun w1||"),
        ("hay bea|he holds back two dice", "hay bea|2"),
        ("Add 2 honor to the pool", "honor gain hashiba 2"),
        ("Goro is now tagged Drunk", "tag goro Drunk"),
        ("npc Ren|Ren has prowess 4 and courage 3", "npc Ren pro4 cou3"),
        ("hay cun|use the gambling den too", "hay cun|claim hayate --holding-wagers 1"),
        (
            "hay cou w0 t5: to cross|He sinks|same for Goro",
            "hay cou w0 t5: to cross|He sinks|goro cou: to cross",
        ),
        (
            "Goro lies to Hayate: hayate wisdom vs goro cunning",
            "hay wis vs goro cun: Goro lies to Hayate",
        ),
        (
            "Goro fools the gate guards, cunning vs 4",
            "goro cun vs 4 called='Gate guards': Goro fools the gate guards",
        ),
        ("Goro steals the letter, cunning vs 4", "goro cun vs 4: Goro steals the letter"),
        ("Goro fools Jin with Cunning, Jin has 4 dice", "goro cun vs Jin 4: Goro fools Jin"),
        ("Goro fools Jin, cunning against Jin's wisdom|4", "goro cun vs Jin 4: Goro fools Jin"),
        (f"{FIGHT}|Hayate jumps into the fight", f"{FIGHT}|hayate joins"),
        (f"{FIGHT}|Goro strikes bandit 2, wagering 1", f"{FIGHT}|goro w1 strikes bandit 2"),
        ("Goro and Hayate each gain 1 glory", "honor glory goro|honor glory hayate"),
        ("Goro pulls, strength, give him 2 bonus dice for the bar", "goro str +2: Goro pulls"),
        ("Goro pleads. Beauty and his duty, against 4 dice", "goro bea giri vs 4: Goro pleads"),
        ("hay bea|Hayate invokes fog, he is lying", "hay bea|fog"),
        ("hay bea|all but one", "hay bea|3"),
        ("hay bea vs goro cun|0|0|Hayate 12, roll for Goro", "hay bea vs goro cun|0|0|12|"),
        (
            f"{FIGHT}|Bandit 1 flees|Goro cuts at the last bandit",
            f"{FIGHT}|Bandit 1 flees|bandit 2",
        ),
        (
            "hay w0 t14 strikes tsu w0 t5|Hayate kills her|none",
            "hay w0 t14 strikes tsu w0 t5|k|none",
        ),
        ("hay bea|he invokes fog and wagers 2", "hay bea|fog|2"),
        ("hay bea|1|wait, no wagers|12", "hay bea|0|12"),
        ("hay bea|Hayate gets +2 for the letter", "hay bea|+2"),
        ("hay bea|wait", "hay bea"),
        ("hay bea|2|snake eyes", "hay bea|2|1 1"),
        (
            "Hayate lies to Goro, beauty vs cunning, using his Fog",
            "hay bea fog vs goro cun: Hayate lies to Goro",
        ),
        (
            "Hayate pleads, beauty and the clan's name, vs 3",
            "hay bea family-name vs 3: Hayate pleads",
        ),
        (
            "npc Lady Kuroda Ume bea3|Lady Ume glares at Goro, her beauty against his cunning",
            "npc Lady Kuroda Ume bea3|ume bea vs goro cun: Lady Ume glares at Goro",
        ),
        (f"{FIGHT}|the fight is over", f"{FIGHT}|mass-murder end"),
        ("tag goro and hayate Drugged", "tag goro Drugged|tag hayate Drugged"),
        ("hay bea|no wagers, roll for him", "hay bea|0|"),
        (
            "Hayate glares at Goro, his beauty against his",
            "hay bea vs goro bea: Hayate glares at Goro",
        ),
        ("Three ronin burst in and attack Goro, 3 dice each", "3 ronin of 3 dice fight goro"),
        (f"{FIGHT}|bandit two", f"{FIGHT}|goro strikes bandit 2"),
    ],
)
def test_a_spoken_move_does_what_its_short_form_does(typed, heian, spoken, short):
    heian("sheet set . seed 7 -c clan.yaml")
    start, made = Path("clan.yaml").read_text(), []
    for lines in (spoken, short):
        Path("clan.yaml").write_text(start)
        said = typed(*lines.split("|"))
        assert Path("clan.yaml").read_text() != start, said
        made.append(Driver("clan.yaml").state)
    assert made[0] == made[1]


def test_the_reason_for_honor_is_kept(typed, heian, play):
    typed("Goro gains 1 honor for shielding the innkeeper")
    assert moves(heian)[-1] == "honor gain"
    assert "(for shielding the innkeeper)" in play.text("log")


def test_the_story_tells_a_spoken_injury_once(typed, play):
    typed("Hayate takes a rank 1 injury, twisted ankle")
    told = play.text("log --tale")
    assert told.lower().count("takes a rank 1") == 1 and "(twisted ankle)" in told


def test_a_secret_is_no_answer_to_a_question_about_a_sheet(typed, play):
    typed("clan Mori kind wisdom", "fog dog mountain", "secret: The abbot lies", "eels", "", "")
    assert Driver("clan.yaml")["clans"]["mori"]["meibutsu"] == "eels"
    assert "The abbot lies" in play.text("log")
    assert "The abbot lies" not in play.text("log --players")


def test_questions_about_a_sheet_give_way_once_play_begins(typed):
    said = typed("clan Mori", "kind", "night", "The tide turns.", "Choose what the Mori clan is")
    assert "waits in the menu, with your answers so far" in said
    assert "Kept as story" in said
    assert "Prowess: weapons" in said.rpartition("Kept as story")[2]


@pytest.mark.parametrize(
    "line",
    [
        "ok",
        "yes please",
        "Sorry, he actually rolled 15",
        "Goro passes",
        "make that secret",
        "wound ronin 3 3",
        "never mind",
        "delete that",
        "everyone rolls courage",
        "secret he is lying",
        "same for Goro",
    ],
)
def test_words_to_the_tool_spend_no_wager(typed, heian, line):
    typed(*TOLD, line)
    assert not {"spend fact", "spend glory", "say"} & set(moves(heian))


@pytest.mark.parametrize(
    "line",
    [
        "Hayate takes courage",
        "Goro needs strength",
        "Goro has an old injury",
        "Goro loses the wager",
        "No boat comes",
    ],
)
def test_a_sentence_with_a_word_of_the_rules_may_still_be_a_fact(typed, heian, line):
    typed(*TOLD, line)
    assert moves(heian)[-1] == "spend fact"


@pytest.mark.parametrize(
    "mark", [" (secret)", ". Keep that one secret", ", but keep it from the players."]
)
def test_story_may_be_marked_secret_at_its_end(typed, play, mark):
    typed(f"Gull is watching{mark}")
    assert "Gull" in play.text("log") and "Gull" not in play.text("log --players")


@pytest.mark.parametrize("line", ["kill", "He dies in the mud."])
def test_a_killing_after_a_strike_is_offered_as_its_blow(typed, heian, line):
    assert "so that Gorō dies" in typed("hayate w0 t14 strikes goro w0 t5", line)
    assert moves(heian)[-1] == "strike"


@pytest.mark.parametrize(
    "stake",
    [
        " to row against the current",
        " to die with honor",
        ": life, honor",
        ": to hold against Goro",
    ],
)
def test_a_stake_names_no_opponent_and_claims_nothing(typed, stake):
    assert f"At stake: {stake.lstrip(': ')}. Pools: Hayate 4 dice." in typed(f"hay bea{stake}")


@pytest.mark.parametrize(
    ("lines", "offer"),
    [
        (["hay bea vs goro cun", "he also gets something as takumi"], "claim giri for Hayate"),
        (["tsu w1 t14 duels hay", "", "n", "He bows", "Hayate owes him now"], "spend a wager of"),
        (
            ["hay bea vs goro cun", "goro is lying so give him 2 extra dice"],
            "give Gorō 2 more dice",
        ),
        (["It's only a club, Goro takes a rank 2 injury to the ribs"], "give Gorō a rank 2 Injury"),
        (
            ["Hayate lies, using Beauty, and Goro tries to see through it with Cunning"],
            "roll Hayate's Beauty against Gorō's Cunning",
        ),
        (
            [FIGHT, "Goro swings his club at Bandit 2"],
            "roll a strike by Gorō (no katana) at Bandit 2",
        ),
        (
            ["Tsubaki states a truth: Goro lies"],
            "spend that use: Tsubaki 椿 knows a truth",
        ),
        (
            ["Hayate challenges Goro to a duel to the death"],
            "roll a duel to the death, Hayate against Gorō",
        ),
        ([*TOLD, "he keeps the last one for later"], "leave those wagers unspent"),
        ([*TOLD, "no, that wasn't the outcome"], "take back Hayate's outcome"),
        (
            ["Goro lies, and Hayate sees it with Beauty against his Cunning"],
            "roll Hayate's Beauty against Gorō's Cunning",
        ),
        (["Hayate strikes Goro as honest"], "roll a strike by"),
        (["hayate w0 t14 strikes goro w0 t5", "He stays his hand"], "let nobody be hit"),
        (
            ["hayate w0 t14 strikes goro w0 t5", "Hayate spares him, a rank 4 injury"],
            "give Gorō a rank 4 Injury",
        ),
        (["npc Sayo cun3", "say cun vs goro cun"], "take that as a move"),
        (["Goro stabs at Hayate, who bars the door"], "roll a strike by"),
        (["Goro shoots the rider with his bow"], "roll a strike by Gorō (bow) at Rider"),
        (["All three fight the fire with Courage"], "roll one risk"),
        (["hay bea none-of-us with tsu cun", "Tsubaki too"], "claim none-of-us for Tsubaki"),
        (["4 w1 t14 vs hay bea w2 t11", "It opens", "no more"], "leave everyone's wagers unspent"),
        (
            [*TOLD, "Hayate challenges Goro to a duel"],
            "roll a duel with live steel, Hayate against Gorō",
        ),
        (
            ["5 other w2 t14 strikes goro w0 t5", "He puts both wagers into the wound"],
            "land that blow, as a rank 3 Injury",
        ),
        (
            ["Hayate dices with Goro, cunning vs cunning, Tsubaki helps"],
            "roll Hayate's Cunning (+2 dice) against Gorō",
        ),
        (
            [FIGHT, "Goro throws himself on the second bandit"],
            "roll a strike by Gorō at Bandit 2",
        ),
        (["That night Hayate writes to Goro with Beauty"], "roll Hayate's Beauty unopposed"),
        ([*TOLD, "why is our honor still 4?"], "see where the game stands"),
        ([FIGHT, "Goro holds back"], "let the next strike go by"),
        (
            ["5 other w2 t14 strikes goro w0 t5", "Goro takes a rank 3 injury"],
            "land that blow, as a rank 3 Injury",
        ),
        (
            ["Goro strikes the lookout by surprise, he has 2 dice"],
            "roll a strike by Gorō at Lookout (2 dice",
        ),
        (["Goro is shot in the arm, rank 3 injury"], "give Gorō a rank 3 Injury"),
        (["hay bea vs goro cun", "Goro has 3 dice from his men"], "give Gorō 3 more dice"),
        (["Hayate and Goro both roll wisdom"], "roll a risk each for Hayate"),
        (
            ["Hayate and Goro have a drinking contest, both courage"],
            "roll Hayate's Courage against Gorō's Courage",
        ),
        (["Goro runs. Hayate follows with beauty"], "roll Hayate's Beauty unopposed"),
        (["hay bea w0 t12", "wait, Hayate's was 16"], "make Hayate's roll 16"),
    ],
)
def test_a_likely_move_is_offered_by_name(typed, lines, offer):
    assert f"To {offer}" in typed(*lines)


def test_an_injury_by_hand_settles_the_blow(typed, play):
    typed("hayate w0 t14 strikes goro w0 t5", "wound goro 3")
    assert "spend hit" not in play.text("next")


def test_everyone_at_the_table_gains_glory(typed):
    before = Driver("clan.yaml")["samurai"]
    typed("everyone gains 1 glory")
    after = Driver("clan.yaml")["samurai"]
    assert [after[id]["glory"] - before[id].get("glory", 0) for id in ("hayate", "tsubaki")] == [
        1,
        1,
    ]


@pytest.mark.parametrize("line", ["pass", "that's all for him"])
def test_the_winner_s_pass_leaves_the_loser_s_wagers(typed, heian, line):
    typed("4 w1 t14 vs hay bea w2 t11", "It opens", line)
    assert moves(heian)[-1] == "spend pass"


def test_an_outcome_leaves_the_blow_to_be_decided(typed, play):
    said = typed("hayate w0 t14 strikes goro w0 t5", '"He cuts the man in half')
    assert "Nobody has been hit yet" in said
    assert "spend hit goro" in play.text("next").partition("Open")[0]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Goro helps him", "hayate beauty fog with Goro beauty"),
        ("against a guard with 3 dice", "hayate beauty fog vs 3 called=Guard"),
        ("Goro resists with cunning", "hayate beauty fog vs Goro cunning"),
        ("actually make it wisdom", "hayate wisdom fog"),
    ],
)
def test_a_waiting_risk_is_changed_and_keeps_its_claims(typed, line, words):
    typed("hay bea fog: to lie")
    step = changed_risk(reader("clan.yaml").state, typed_line(line)).step
    assert " ".join(step.arguments).replace("aspect=", "") == words
    assert step.options["stake"] == "to lie"


def test_the_odds_of_a_spoken_risk_roll_nothing(typed, heian):
    before = moves(heian)
    assert "Hayate, 4 dice" in typed("what are the odds of Hayate rolling beauty?")
    assert moves(heian) == before


def test_a_side_with_no_sheet_is_credited_with_its_fact(typed):
    lines = ["hay bea w1 t15 vs Bouncer 4 w3 t6", "It opens", "Bouncer: his shout warns them"]
    assert "Hayate spends a wager on a fact" not in typed(*lines).rpartition("Bouncer: his")[2]


def test_glory_for_everyone_keeps_its_reason(typed, play):
    typed("Everyone gains 1 glory for recovering the ledger")
    assert "for recovering the ledger" in play.text("log")


def test_the_honor_for_a_tagged_injury_is_explained(typed):
    assert "A tagged Injury earns" in typed("4 tag-injuries w0 t9 strikes goro w0 t5")


def test_a_secret_feeling_is_only_story(typed, heian):
    typed("Goro secretly loves the abbot's niece.")
    assert moves(heian)[-1] == "say"


def test_a_new_roll_says_that_it_leaves_a_blow_behind(typed):
    assert "Nobody was hit in the last" in typed("hayate w0 t14 strikes goro w0 t5", "hay bea")


@pytest.mark.parametrize("word", ["holdings", "koku", "show the holdings", "Officers"])
def test_a_part_of_the_clans_sheet_shows_that_sheet(typed, word):
    said = typed(word)
    assert "Gambling Den" in said and "family name?" not in said


def test_a_gift_is_offered_with_the_quality_that_it_will_have(typed):
    assert "a Clever Daimyo makes good" in typed("give hay a fan")
    assert "Clever" not in typed("give goro a fan")


def test_a_sheet_shows_equipment_at_the_quality_that_a_risk_counts(play):
    play("sheet set hay equipment.fan normal")
    assert play.peek("risk hay bea fan")["dice"] == 4 + 1
    assert "good fan" in play.text("sheet show hay")
