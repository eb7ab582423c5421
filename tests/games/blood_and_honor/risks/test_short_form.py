"""A risk in one line: bare words, totals, and each side's own dice."""

import json
from pathlib import Path

import pytest

from heiancli.cli.suggestions import suggestions
from heiancli.games.blood_and_honor.risks.choices import Choices, Terms
from heiancli.games.blood_and_honor.risks.spelling import read, spelled

DESIGN = "risk hayate beauty fog honor w3 t19 vs goro cunning w1 r4"


def sides(result, *keys):
    return [tuple(side[key] for key in keys) for side in (result, *result["others"])]


def last_entry(play):
    return play("log --last 1")


def test_a_holdings_name_spends_only_that_holdings_wager(play):
    play("homebrew holding 'Noh Stage' --gives beauty-wagers")
    held = [{"kind": kind, "rank": 1} for kind in ("noh-stage", "dojo")]
    play.set("hashiba.provinces.mikawa.holdings", held)
    play("risk hay bea --open")
    assert "only for Prowess" in play.answer("claim hay dojo", status=2).err
    play("claim hay stage")
    play("wager hay 0")
    assert play("throw hay 12")["wagers_kept"] == 1
    assert play["hashiba.spent"] == {"beauty-wagers": 1}


def test_a_contested_risk_with_real_dice_takes_under_seventy_characters(play):
    assert len(f"heian {DESIGN}") <= 70
    result = play(DESIGN)
    assert sides(result, "dice", "wagers", "total", "wagers_kept") == [(11, 3, 19, 3), (2, 1, 4, 0)]
    assert play["hashiba.honor"] == 3


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("risk 7 w3 vs 6 w1", 'risk 7 --wagers 3 --against "6 --wagers 1"'),
        ("risk 7 -w 3 vs 6 -w 1", 'risk 7 --wagers 3 --against "6 --wagers 1"'),
        ("risk 7 vs 6 -w1 --against 5 vs 4", 'risk 7 --against "6 -w 1" --against 5 --against 4'),
        ("risk 7 --against=6 vs 5", "risk 7 --against 6 --against 5"),
        ("risk 6 w2 with 11 +2 -1 Kenshin", 'risk 6 -w 2 --with "11 --dice 1 --called Kenshin"'),
        ("risk hay bea fan cle", "risk hayate --virtue beauty --aspect fog --reputation clever"),
        ("risk tsu dog name fam", "risk tsubaki --aspect dog --name --family-name"),
        ("risk hay cruel giri vs GORŌ", "risk hayate --tag Cruel --giri --against goro"),
        ("risk hay cun hold=1", "risk hayate --virtue cunning --holding-wagers 1"),
        ("risk hay cun den", "risk hayate --virtue cunning --holding-wagers 1"),
        ("risk hay Gambling Den cun", "risk hayate --virtue cunning --holding-wagers 1"),
        ("risk hay gamb --virtue cun", "risk hayate --virtue cunning --holding-wagers 1"),
        ("strike hay dojo vs goro", "strike hayate --holding-wagers 1 --against goro"),
        ("risk 3 tag=dark free=2", "risk 3 --tag dark --free-wagers 2"),
        ("risk 3 --against 'goro cun w1'", 'risk 3 --against "goro --virtue cunning -w 1"'),
        ("strike tsu bow inj vs goro", "strike tsubaki --weapon bow --tag-injuries --against goro"),
        ("duel goro w1 vs tsu hon", 'duel goro -w 1 --against "tsubaki --honor"'),
        ("mass-murder 4 at=gor vs gor.troops vs gor",
         "mass-murder 4 --at goro --against goro.troops --against goro"),
    ],
)  # fmt: skip
def test_the_short_form_is_the_long_one(play, short, long):
    assert play.peek(f"{short} --seed 5") == play.peek(f"{long} --seed 5")
    assert play(f"odds {short}") == play(f"odds {long} --seed 5")


@pytest.mark.parametrize(
    ("line", "status", "told"),
    [
        ("hayate c", 2, "could be courage or cunning"),
        ("hayate beauty mountain", 2, "Hayate has nothing to claim called 'mountain'"),
        ("hayate beauty cruel", 2, "nothing to claim called 'cruel'"),
        ("hayate cunning dojo", 2, "The Dojo gives wagers only for Prowess"),
        ("hayate dojo", 2, "The Dojo gives wagers only for Prowess"),
        ("hayate wisdom temple", 2, "no working Buddhist Temple"),
        ("hayate cunning vs goro cunning den", 2, "Gorō's clan has no working Gambling Den"),
        ("hayate beauty charm", 3, "carries no charm"),
        ("hayate beauty wisdom", 3, "one Virtue"),
        ("7 w1 --wagers 2", 2, "wagers twice"),
        ("7 gift=0", 2, "1 or more"),
        ("7 w99999999999", 2, "nine digits"),
        ("7 colour=red", 2, "no option 'colour'"),
        ("7 words=x", 2, "nothing to claim called 'x'"),
        ("7 vs", 2, "'vs' needs a side"),
        ("7 vs 6 with 5", 2, "not both"),
        ("4 w2 t13", 2, "from 2 to 12"),
        ("4 w2 t1", 2, "from 2 to 12"),
        ("4 w2 t7 r3,4", 2, "both a total and faces"),
        ("2 r3,7", 2, "'7' is not a face"),
        ("hay bea +1 vs goro cou --rolled 1,2,3,4", 2, "Hayate 5, Gorō 3"),
        ("hay bea +1 --against 'goro cou' --rolled 1,2,3,4,5,6,1,2,3", 2, "Hayate 5, Gorō 3"),
    ],
)
def test_a_refusal_names_its_cause(play, line, status, told):
    assert told in " ".join(play.answer(f"risk {line}", status=status).err.split())


def test_a_name_s_beginning_must_be_one_living_person_s(play):
    play("sheet add Haru --npc --beauty 2")
    assert play.refused("risk ha beauty", 2) == "ambiguous-name"
    play.edit("haru", dead=True)
    assert play("risk ha beauty")["who"] == "hayate"


@pytest.mark.parametrize(
    ("line", "faces", "totals"),
    [
        ('6 -w 2 --total 16 --against "4 -w 1 --rolled 5,5,3"', [[], [5, 5, 3]], [16, 13]),
        ("2 r6,5 vs 1 r4", [[6, 5], [4]], [11, 4]),
        ("2 --rolled 6,5 vs 1 --rolled 4", [[6, 5], [4]], [11, 4]),
        ("2 vs 1 --rolled 6,5,4", [[6, 5], [4]], [11, 4]),
        ("2 vs 3 t9 vs 1 --rolled 6,5,4", [[6, 5], [], [4]], [11, 9, 4]),
        ("3 t4 meditate vs 0 t0", [[], []], [10, 0]),
    ],
)
def test_each_side_has_its_own_dice(play, line, faces, totals):
    result = play(f"risk {line}")
    assert sides(result, "rolled", "total") == list(zip(faces, totals, strict=True))
    assert play.findings("--strict") == []


def test_the_tool_rolls_beside_real_dice_and_says_so(play):
    alone = play.peek("risk 4 --seed 8")["rolled"]
    assert "The tool rolled for Side 2." in play.text("risk 2 r6,5 vs 4 --seed 8")
    assert [side["rolled"] for side in play("spend")["risk"]["sides"]] == [[6, 5], alone]


@pytest.mark.parametrize(
    ("was", "forged"),
    [('"wagers": 3, "total": 19', '"wagers": 3, "total": 9'), ("[4]", "[9]"), ("19", "49")],
)
def test_a_forged_total_is_found(play, was, forged):
    play("risk 11 w3 t19 vs 2 w1 r4")
    state, _, journal = play.file.read_text("utf-8").partition("\njournal:")
    assert was in journal
    Path("forged.yaml").write_text(f"{state}\njournal:{journal.replace(was, forged)}", "utf-8")
    play.file = Path("forged.yaml")
    assert "journal-result" in play.findings()


def test_a_total_that_its_dice_cannot_make_is_an_error_in_the_file(play):
    play("risk 3 t12")
    play.set("risk.sides.0.total", 19)
    assert "impossible-risk" in play.findings()
    play.set("risk.sides.0.total", 12)


def test_lucky_rerolls_after_a_total(play):
    play.edit("goro", advantage="lucky")
    play("risk goro courage t8")
    assert play("reroll --rolled 1")["total"] == 8
    result = play("reroll --rolled 2")
    assert (result["total"], result["rolled"], result["privilege"]) == (9, [2], False)
    # The other two dice make 7, which 1 and 6 do.
    assert (play("reroll --rolled 5")["total"], play("spend")["risk"]["victor"]) == (13, 1)
    play("night")
    play("risk goro courage t14")
    assert play.refused("reroll") == "nothing-to-reroll"


def test_a_side_left_with_no_dice_is_told_why(play):
    warned = play.answer("risk hayate --against goro --aspect fog").err
    assert "Gorō has no dice" in warned and "belong to Hayate" in warned
    assert play.answer("risk hayate beauty vs goro beauty").err == ""


def test_the_journal_keeps_the_kind_the_victor_the_sources_and_the_stake(play):
    assert play(f"{DESIGN} --stake 'to cross the river'")["stake"] == "to cross the river"
    entry = last_entry(play)
    assert (entry["result"]["kind"], entry["result"]["victor"]) == ("contested", 1)
    assert sides(entry["given"], "who", "virtue") == [("hayate", "beauty"), ("goro", "cunning")]
    sources = [(each["source"], each["dice"]) for each in entry["given"]["sources"]]
    assert sources == [("virtue", 4), ("aspect", 3), ("honor", 4)]
    assert entry["story"] == [entry["given"]["stake"]] == ["to cross the river"]


@pytest.mark.parametrize("move", ["strike", "duel", "mass-murder"])
def test_every_kind_of_roll_takes_a_stake(play, move):
    play(f"{move} goro vs tsubaki --stake with")
    assert last_entry(play)["story"] == ["with"]


def test_an_officer_s_total_counts_in_war_and_in_espionage(play):
    # Cunning 5, Giri Rank 1 and a spy's 3 dice.
    mission = "season spy surviving oda --roll 'tsu dog w2 t{}'"
    assert play.refused(mission.format(61), 2) == "wrong-dice"
    result = play(mission.format(31))
    assert (result["dice"], result["wagers"], result["total"]) == (12, 2, 31)
    play("war declare hashiba oda --force")
    made = play("war calculate --roll 'goro pro w1 t23'")["calculations"]
    assert (23, []) in [(roll["total"], roll["rolled"]) for each in made for roll in each["rolls"]]


@pytest.mark.parametrize(
    ("line", "offered", "withheld"),
    [
        ("hayate", "beauty fog one-word honor giri clever-negotiator vs", "mountain charm cruel"),
        ("hayate beauty vs", "goro tsubaki", "beauty"),
        ("hayate beauty vs goro", "mountain non-traditionalist intimidate", "fog"),
        ("goro --aspect", "mountain dig-two-graves none-of-us", "fog best-sword"),
        ("hayate --tag", "cruel", "fog"),
        ("hayate --blessing", "", "no-limbs"),
    ],
)
def test_completion_offers_what_this_samurai_can_claim(heian, line, offered, withheld):
    found = set(suggestions(["risk", "-c", "clan.yaml", *line.split()], ""))
    assert found >= set(offered.split()) and not found & set(withheld.split())


def test_in_a_fight_it_offers_weapons_and_no_other_virtue(heian):
    found = suggestions(["strike", "-c", "clan.yaml", "tsubaki"], "")
    assert "bow" in found and "cunning" not in found


@pytest.mark.parametrize(
    "said",
    [
        Choices("a", wagers=0, dice=-2, honor=1, tag=("a=b", "no"), giri=True, called="no"),
        Terms(surprise=False, friendly=True, title="A = B", toward=("x", "y")),
    ],
)
def test_what_is_spelled_for_the_file_is_read_back(said):
    blank = Choices("a") if isinstance(said, Choices) else Terms()
    assert read(blank, json.loads(json.dumps(spelled(said)))) == said


@pytest.mark.parametrize("word", ["be", "by", "a", "the", "f", "survey"])
def test_a_stray_word_claims_nothing(play, word):
    answer = play.answer(f"odds risk hayate courage {word} --json", status=None)
    assert answer.status or answer.data == play("odds risk hayate courage")


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("risk goro cun survey", "risk goro cun --survey"),
        ("risk hay cun vs 4 secret stake=life", "risk hay cun vs 4 --secret --stake life"),
        ("duel goro vs tsu friendly title=Bout", "duel goro vs tsu --friendly --title Bout"),
        ("strike goro no-surprise vs tsu", "strike goro vs tsu --no-surprise"),
    ],
)  # fmt: skip
def test_a_roll_s_own_options_need_no_dashes(play, short, long):
    assert play.peek(f"{short} --seed 5") == play.peek(f"{long} --seed 5")


def test_an_abbreviation_works_in_every_command(play):
    play("sheet set hay giri oni --force")
    assert play["hayate.giri"] == "oniwaban"
    assert play("sheet add Aki --clan has --giri kar")["giri"] == "karo"
