"""Groups, latecomers and remembered claims in a fight, and its steps at the prompt."""

import random

import pytest

from tests.walker import words_for


def names(result):
    return [side["name"] for side in (result, *result["others"])]


def dice(result):
    return [side["dice"] for side in (result, *result["others"])]


@pytest.mark.parametrize(
    ("group", "called"),
    [
        ("3 bandits of 4 dice", ["Bandit 1", "Bandit 2", "Bandit 3"]),
        ("two spearmen of 4", ["Spearman 1", "Spearman 2"]),
        ("2 ronin of 4 dice", ["Ronin 1", "Ronin 2"]),
        ("a mad monk of 4 dice", ["Mad monk"]),
        ("boss of 4 vs 2 bosses of 4", ["Boss", "Boss 2", "Boss 3"]),
    ],
)
def test_a_group_is_so_many_fighters(heian, group, called):
    result = heian(f"mass-murder {group} vs 1 --json").data
    assert (names(result)[:-1], dice(result)[:-1]) == (called, [4] * len(called))


@pytest.mark.parametrize("group", ["0 bandits of 4", "3 of 4", "101 bandits of 4", "2 men of 4 t9"])
def test_a_group_that_is_none(heian, group):
    heian(f"mass-murder 1 vs {group}", status=2)


@pytest.mark.parametrize("words", ["join 3 bandits", "join bandits", "goro vs 3 bandits"])
def test_a_group_with_no_dice_is_told_how_one_is_written(play, words):
    assert "3 bandits of 4 dice" in play.answer(f"mass-murder {words}", status=2).err


def test_one_with_no_sheet_is_written_alike_in_any_roll(play):
    assert names(play("strike goro vs a bandit of 4 dice")) == ["Gorō", "Bandit"]
    assert play.refused("duel goro vs 2 bandits of 4 dice") == "two-sides"


def test_the_status_names_who_has_joined_and_who_is_away(play):
    play("night --absent hayate")
    play("mass-murder join 2 monks of 3")
    status = play.text("status")
    assert "Away tonight: Hayate." in status
    assert "a fight: Monk 1 and Monk 2." in status


def test_friends_and_foes_roll_in_the_order_named(play):
    result = play("mass-murder 1 A vs 1 B with 1 C vs 1 D --rolled 1,2,3,4")
    assert [each["name"] for each in result["order"]] == ["D", "C", "B", "A"]


def test_bare_words_are_remembered_but_not_what_is_paid_for(play):
    assert dice(play("mass-murder goro mountain honor w2 t50 vs 2 bandits of 1 +1")) == [12, 2, 2]
    assert dice(play("mass-murder strike goro giri vs bandit")) == [5 + 3 + 3, 2]
    play("spend hit bandit-1")
    result = play("mass-murder strike bandit vs goro")
    assert (names(result), dice(result)) == (["Bandit 2", "Gorō"], [2, 11])
    assert dice(play.peek("mass-murder strike goro vs bandit --forget")) == [5, 1]
    play.edit("goro", barred=["mountain"])
    assert dice(play("mass-murder strike goro vs bandit")) == [8, 2]


@pytest.mark.parametrize(("option", "pool"), [("", 5), ("--remember", 8)])
def test_options_are_for_one_roll_unless_asked(play, option, pool):
    play(f"mass-murder goro --aspect mountain --against 0 {option}")
    assert play("mass-murder strike goro --against 2")["dice"] == pool


def test_fighters_join_and_the_tool_rolls_for_the_narrators(play):
    play.edit("oda", narrator=True)
    for each in ("tsubaki giri", "2 bandits of 2 dice", "goro", "bandit of 3"):
        fighters = play(f"mass-murder join {each}")["fighters"]
    assert fighters == ["tsubaki", "bandit-1", "bandit-2", "goro", "bandit-3"]
    assert play.refused("mass-murder join tsubaki", 2) == "same-side"
    play("mass-murder leave bandit-2")
    play("mass-murder roll --open")
    assert [step["argv"] for step in play.steps("wager") if step["due"]] == [["wager", "tsubaki"]]
    result = play("throw tsubaki -w 1 --total 36")
    assert (dice(result), result["due"], play["muster"]) == ([7, 2, 5, 3], ["tsubaki"], None)


def test_the_next_round_takes_those_who_stand_and_those_who_joined(play):
    play("mass-murder goro giri t40 vs 3 bandits of 1")
    play("mass-murder strike goro vs bandit-2")
    play("spend hit bandit-2")
    play("mass-murder join a bandit of 2")
    assert play.refused("mass-murder roll") == "strikes-left"
    play("mass-murder leave bandit-1")
    play("mass-murder pass")
    result = play("mass-murder roll")
    assert (names(result), dice(result)) == (["Gorō", "Bandit 3", "Bandit 4"], [8, 1, 2])
    assert play("mass-murder end")["fallen"] == ["Bandit 2"]


def test_troops_fight_on_when_their_commander_falls(play):
    play.edit("goro", giri_rank=2)
    play("mass-murder 6 Thug t36 vs goro.troops t20 vs goro t10")
    play("mass-murder strike thug vs goro")
    play("spend hit goro")
    assert play("mass-murder order")["due"] == ["goro.troops"]
    assert play("mass-murder strike goro.troops vs thug")["dice"] == 5 + 2
    assert play("spend hit goro.troops")["rank"] == 1
    assert play("mass-murder roll")["others"][0]["dice"] == 5 + 1
    assert play("mass-murder end")["fallen"] == ["Gorō"]
    assert play.refused("mass-murder goro.troops vs 1") == "no-troops"


def test_a_strike_in_a_fight_halves_the_losers_wagers_and_may_repeat_its_foe(play):
    play("mass-murder 9 A w2 t30 vs 9 B t9")
    for line in ("a w3 t10 vs b t20", "b w3 t9 vs a t20", "a w3 t20 vs b t10"):
        kept = play(f"mass-murder strike {line}")["wagers_kept"]
        assert kept == {"t10": 2, "t9": 0, "t20": 3}[line.split()[2]]


def test_a_yojimbo_may_take_a_duelists_blow(play):
    play.edit("hayate", giri="yojimbo")
    play("duel goro vs tsubaki")
    assert play("spend hit tsubaki --defence hayate")["rank"] == 5


def test_a_general_chooses_whose_troops_shield_him(play):
    play.edit("tsubaki", giri="hatamoto")
    play.edit("hayate", giri="yojimbo")
    assert play.peek("strike injure tsubaki 3 --troops")["who"] == "tsubaki"
    assert play.peek("strike injure tsubaki 3 --shielded-by hayate")["who"] == "hayate"
    assert play.refused("strike injure tsubaki 3 --shielded-by goro") == "no-troops"


def test_a_blow_offers_its_defences_and_asks_nothing_if_there_are_none(play):
    play("strike 3 Thug t20 vs goro t10")
    goro, thug, miss = play.steps()[:3]
    assert [choice["value"] for choice in goro["asks"][0]["choices"]] == ["honor", "troops", "none"]
    assert (thug["argv"], thug["asks"]) == (["spend", "hit", "thug"], [])
    assert play.refused("spend hit goro --defence sumo") == "no-defence"
    play(" ".join(miss["argv"]))
    assert not play.steps("spend hit")
    assert play.refused("spend hit goro") == "already-told"


@pytest.mark.parametrize(("wagers", "honor"), [(4, 2), (5, 1)])
def test_honor_as_a_defence_is_spent_only_on_a_death(play, wagers, honor):
    play("strike 6 other w5 t18 vs goro t5")
    assert play(f"spend hit goro -w {wagers} --defence honor")["rank"] == 5
    assert play["oda.honor"] == honor


def test_enter_never_lands_a_second_blow(play):
    play("strike 3 Thug t20 vs 3 Monk t10")
    play("spend hit monk")
    assert play.steps()[0]["argv"][:2] == ["spend", "outcome"]
    assert not play.steps("spend hit")
    assert "Thug dies" in play.text("spend hit thug")


def test_a_secret_fight_stays_secret_in_its_next_round(play):
    play("mass-murder goro vs 3 Ninja --secret")
    for line in ("pass", "pass", "roll"):
        play(f"mass-murder {line}")
    assert "Ninja" not in play.text("log --players") + play.text("status --players")


def test_a_defender_claims_on_seeing_the_pools(play):
    play("strike tsubaki vs goro --open")
    play("wager tsubaki 2")
    assert [side["wagered"] for side in play("claim goro honor")["sides"]] == [False, False]
    play("throw tsubaki -w 0")
    assert play.refused("claim goro giri") == "too-late"
    assert (dice(play("throw goro -w 0")), play["oda.honor"]) == ([6, 9], 1)


def test_a_brawl_at_the_prompt(play):
    lines = [
        *("m", "tsubaki giri", "2 bandits of 1 dice", ""),  # who fights
        *("1", "30"),  # her wager and her roll for the order
        *("1", "", "", "30", "", "k"),  # at the first bandit, who dies
        *("", "", "", "", "30", "k"),  # the other strikes her, and dies
        "",  # the fight ends
    ]
    out = play.answer("play", stdin="\n".join(lines) + "\n").out
    assert "Bandit 1 and Bandit 2 fell" in " ".join(out.split())
    assert play["mass_murder"] is None


@pytest.mark.parametrize("seed", range(3))
def test_no_step_of_a_fight_is_refused(play, heian, seed):
    play.set("seed", seed)
    play.build("hashiba", ("shinto-shrine", 3), ("sumo-school", 1))
    play.edit("hayate", giri="yojimbo", giri_rank=2, blessings=["no-castle", "no-sword"])
    play.edit("tsubaki", advantage="lucky", blessings=["no-armor", "no-designs", "no-limbs"])
    play("mass-murder join tsubaki fog vs hayate with hayate.troops vs goro other vs goro.troops")
    chance, own = random.Random(seed), ("mass-murder", "spend", "bless", "claim", "wager", "throw")
    for _ in range(60):
        steps = [s for s in play.steps() if s["argv"][0] in own and s["argv"][-1] != "end"]
        if not steps:
            break
        step = steps[0] if chance.random() < 0.5 else chance.choice(steps)
        heian([*words_for(step, chance), "-c", "clan.yaml", "--json"])


def test_a_fighter_is_offered_honor_with_the_wager(play):
    play("mass-murder tsubaki t20 vs a monk of 3 t5")
    out = play.answer("play", stdin="\nh\n0\n\n48\n\n").out
    assert out.count("Tsubaki 椿 spends 1 Honor") == 1
    # Prowess 3, a good katana, and Honor's 4.
    assert "Tsubaki 椿 8 dice" in out
    assert play["hashiba.honor"] == 3


def test_honor_is_offered_only_from_a_pool_that_holds_some(play):
    play.edit("oda", honor=0)
    play("strike goro vs tsubaki --open")
    offered = [step["argv"] for step in play.steps("claim") if "honor" in step["argv"]]
    assert offered == [["claim", "tsubaki", "honor"]]


def test_no_blow_is_offered_once_the_fight_is_over(play):
    play("mass-murder tsubaki t24 vs goro t5")
    play("mass-murder strike tsubaki t24 vs goro t5")
    assert play.steps("spend hit")
    play("mass-murder end")
    assert not play.steps("spend hit")
