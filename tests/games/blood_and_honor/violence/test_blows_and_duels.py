"""Strikes, duels and blows. Tsubaki has Prowess 3 and a good katana; Gorō has Prowess 5."""

import pytest


def fight(play, weapon="katana", wagers=0):
    """Gorō beats Tsubaki, and keeps his wagers."""
    return play(
        f"strike goro --weapon {weapon} --dice {wagers - 5} -w {wagers} "
        '--against "tsubaki -w 3" --rolled 6,6,1'
    )


def test_the_books_strike(heian):
    result = heian('strike 4 -w 2 --against "8 -w 3" --rolled 6,4,3,1,5,5,2,2,1 --json').data
    ben = result["others"][0]
    assert (result["dice"], result["total"], result["wagers_kept"]) == (6, 14, 1)
    assert (ben["total"], ben["privilege"], ben["wagers_kept"]) == (15, True, 3)
    assert [blow["effect"] for blow in result["outcomes"]] == ["death", "death"]


def test_surprise(play):
    assert play.peek("strike goro --against tsubaki")["dice"] == 7
    assert play.peek("strike goro --against tsubaki --no-surprise")["dice"] == 5
    play.edit("oda", daimyo="dangerous")
    assert play.peek("strike goro --against tsubaki")["dice"] == 9


@pytest.mark.parametrize("move", ["strike", "duel"])
def test_nobody_joins_in(play, move):
    assert play.refused(f"{move} 5 --against 4 --with 3") == "two-sides"
    assert play.refused(f"{move} 5 --against 4 --against 3") == "two-sides"
    assert play.refused(f"{move} goro.troops --against 4") == "no-troops"
    assert play.refused(f"{move} goro --virtue beauty --against 4") == "wrong-virtue"
    assert play.refused(f"{move} 5", 2) == "wrong-call"


def test_a_roll_kills_nobody_until_the_victor_chooses(play):
    fight(play, wagers=2)
    assert "dead" not in play["tsubaki"]
    assert play.refused("spend hit tsubaki -w 1") == "lethal-blow"
    assert play("spend hit tsubaki")["war_rank"]["to"] == 4
    assert play("spend hit goro")["effect"] == "death"
    assert play("spend glory --by goro")["glory"] == 1
    assert play.refused("risk goro") == "dead"


def test_the_narrator_may_rule_that_a_katana_only_injures(play):
    fight(play, wagers=2)
    assert play.refused("spend hit tsubaki --rank 2 -w 1", 2) == "wrong-call"
    assert play("spend hit tsubaki --rank 2")["rank"] == 2
    assert play["tsubaki.injuries"] == [2] and "dead" not in play["tsubaki"]


def test_honor_turns_death_into_a_rank_five_injury(play):
    fight(play)
    play("spend hit tsubaki --honor")
    assert (play["tsubaki.injuries"], play["hashiba.honor"]) == ([5], 3)
    assert play.refused("spend hit tsubaki") == "already-struck"


@pytest.mark.parametrize("weapon", ["bow", "other"])
@pytest.mark.parametrize(
    ("wagers", "effect", "rank"), [(0, "injury", 1), (4, "injury", 5), (5, "death", None)]
)
def test_other_weapons_injure(play, weapon, wagers, effect, rank):
    fight(play, weapon, 7)
    assert play.refused("spend hit tsubaki -w 6") == "over-prowess"
    result = play(f"spend hit tsubaki -w {wagers}")
    assert (result["effect"], result["rank"]) == (effect, rank)
    assert play("spend")["risk"]["sides"][0]["wagers_left"] == 7 - wagers


@pytest.mark.parametrize(("weapon", "effect"), [("bow", "death"), ("katana", "injury")])
def test_archers_eye(play, weapon, effect):
    play.edit("goro", advantage="archers-eye")
    assert fight(play, weapon)["outcomes"][0]["effect"] == effect
    assert play("spend hit tsubaki")["effect"] == effect


def test_nothing_turns_a_bullet(play):
    fight(play, "firearm")
    for defence in ("--honor", "--troops", "--sumo", "--taken-by hayate"):
        assert play.refused(f"spend hit tsubaki {defence}") == "firearm"
    assert play("spend hit tsubaki")["effect"] == "death"


def test_a_blood_oath_holds_until_it_ends(play):
    play.edit("tsubaki", advantage="blood-oath")
    fight(play, "firearm")
    assert play("spend hit tsubaki")["rank"] == 5
    assert play.refused("strike kill tsubaki --oath-ended --honor") == "oath-ended"
    assert play("strike kill tsubaki --oath-ended")["effect"] == "death"


def test_a_yojimbo_takes_the_blow_lessened(play):
    assert play.refused("strike injure tsubaki 3 --taken-by hayate") == "not-entitled"
    play.edit("hayate", giri="yojimbo", giri_rank=2)
    assert play.refused("strike injure goro 3 --taken-by hayate") == "not-entitled"
    for harm in ("injure tsubaki 3", "injure tsubaki 2", "kill tsubaki"):
        play(f"strike {harm} --taken-by hayate")
    assert play["hayate.injuries"] == [1, 4]
    assert "injuries" not in play["tsubaki"]


def test_troops_take_a_blow_and_lose_a_rank(play):
    play.edit("goro", giri_rank=3)
    play.edit("hayate", giri="yojimbo")
    assert play("strike kill goro --troops")["rank"] == 2
    assert play("strike injure tsubaki 4 --troops")["rank"] == 0
    assert play.refused("strike injure tsubaki 4 --troops") == "no-troops"
    play("duel goro --against 3")
    assert play.refused("spend hit goro --troops") == "no-troops"


def test_ashigaru_shield_only_their_general(play):
    play.edit("hayate", giri="hatamoto")
    assert play.refused("strike injure tsubaki --troops") == "no-troops"


def test_sumo_training(play):
    play.build("hashiba", ("sumo-school", 1))
    fight(play)
    assert play.refused("spend hit tsubaki --sumo") == "lethal-blow"
    fight(play, "other", 3)
    assert play("spend hit tsubaki -w 3 --sumo")["effect"] == "none"
    assert play.refused("strike injure hayate --sumo") == "share-spent"


@pytest.mark.parametrize(
    ("quality", "cost"), [("normal", 1), ("good", 2), ("fine", 3), ("exquisite", 4)]
)
def test_breaking_a_sword(play, quality, cost):
    play.edit("hashiba", daimyo="kind")
    play.edit("tsubaki", swords={"katana": {"quality": quality}})
    dice = ",1" * (cost + 2)
    for wagers in (cost - 1, cost):
        play(f"strike {wagers} -w {wagers} --against tsubaki --rolled 6,6{dice}")
        if wagers < cost:
            assert play.refused("spend break") == "no-wagers"
    assert play("spend break")["wagers"] == cost
    after = play.peek("strike tsubaki --against 1")
    assert {blow["hit"]: blow["effect"] for blow in after["outcomes"]}["2"] == "injury"


def test_a_sword_that_made_ten_holds(play):
    play("strike 2 -w 2 --against 2 --rolled 6,6,5,5")
    assert play.refused("spend break") == "made-ten"


def test_yowamushi(play):
    play("sheet add Porter --yowamushi")
    assert play.refused("strike yowamushi hayate") == "over-prowess"
    assert play.refused("strike yowamushi tsubaki --count 4") == "over-prowess"
    assert play.refused("strike yowamushi tsubaki goro") == "not-yowamushi"
    assert play("strike yowamushi tsubaki porter --count 3")["killed"] == 3
    assert play["porter.dead"]


def test_healing(play):
    assert play.refused("night heal goro") == "not-entitled"
    play.edit("goro", advantage="fast-healer")
    play.edit("hayate", injuries=[4])
    assert play("night heal goro")["injuries"] == [1, 1]
    assert play("night heal goro --injury 1")["injuries"] == [1]
    assert play("night heal hayate --by-hand 3")["injuries"] == [1]
    assert play.refused("night heal goro --injury 3") == "no-injuries"


@pytest.mark.parametrize(
    ("line", "wagers", "glory"),
    [
        # The book's ten dice against four, and against six.
        ("10 -w 4 --against 4 --rolled 2,2,2,2,2,2", [4, 4], [0, 4]),
        ("10 -w 1 --against 4 --rolled 2,2,2,2,2,2,2,2,2,4,3,3", [1, 1], [1, 1]),
        ("10 -w 6 --against 6 --rolled 3,3,3,3", [6, 6], [0, 6]),
        ('2 --against "5 -w 3" --rolled 6,6', [2, 3], [3, 0]),
        ('3 -w 1 --free-wagers 2 --against "3 -w 1" --rolled 6,6,1,1', [1, 1], [0, 1]),
    ],
)
def test_duel_wagers_and_glory(play, line, wagers, glory):
    result = play(f"duel {line}")
    sides = [result, *result["others"]]
    assert [side["wagers"] for side in sides] == wagers
    assert [side["glory"] for side in sides] == glory


def test_duel_wagers_must_match(play):
    assert play.refused('duel 6 -w 2 --against "6 -w 3"') == "unmatched-wagers"
    assert play.refused("duel 6 -w 7 --against 4") == "too-many-wagers"


def test_a_duel_leaves_glory_and_a_reputation(play):
    for _ in range(2):
        play('duel goro -w 2 --against tsubaki --title "The Rocks" --rolled 6,6,6,5,5')
    for id in ("goro", "tsubaki"):
        assert play[id]["glory"] == 4
        assert list(play[id]["reputations"].items())[1:] == [
            ("The Rocks", 1),
            ("The Rocks (2)", 1),
        ]


def test_duels_move_the_war_rank(play):
    play.edit("goro", giri_rank=3)
    assert play("duel goro --against tsubaki --friendly")["war_rank"]["to"] == 2
    assert play("spend hit goro")["effect"] == "injury"
    play("duel goro --against tsubaki")
    assert play("spend hit goro")["war_rank"]["to"] == 5


def test_sword_schools_count_only_in_a_duel(play):
    play.edit("goro", schools={"fire": 2})
    play.edit("tsubaki", schools={"wind": 1})
    play.edit("house_rules", school_edges={"wind": "fire"})
    result = play.peek("duel goro --against tsubaki")
    assert (result["dice"], result["others"][0]["dice"]) == (5 + 2, 3 + 1 + 1 + 2)
    assert play.peek("strike goro --against tsubaki --no-surprise")["dice"] == 5


@pytest.mark.parametrize(
    ("advantage", "weapon", "offered"),
    [
        ("perceptive", "katana", ("death", None, None, ["--honor"])),
        ("perceptive", "other", ("injury", 1, 6, ["--honor", "--sumo"])),
        ("blood-oath", "katana", ("injury", 5, 5, [])),
        ("blood-oath", "other", ("injury", 1, 5, ["--sumo"])),
    ],
)
def test_the_blow_on_offer_is_the_one_that_lands(play, advantage, weapon, offered):
    play.edit("tsubaki", advantage=advantage)
    play.build("hashiba", ("sumo-school", 1))
    line = f"strike goro --weapon {weapon} -w 5 --against 'tsubaki -w 4' --rolled 6,6"
    blow = play(line)["outcomes"][0]
    assert (blow["effect"], blow["least_rank"], blow["most_rank"], blow["defences"]) == offered
    landed = play.peek("spend hit tsubaki")
    assert (landed["effect"], landed["rank"]) == offered[:2]
    for defence in blow["defences"]:
        play.peek(f"spend hit tsubaki {defence} --wagers {5 * (weapon == 'other')}")


def test_a_yojimbo_shields_nobody_from_his_own_blow(play):
    play.edit("hayate", giri="yojimbo")
    blow = play("strike hayate --against tsubaki --rolled 6,6,6,1,1,1,1")["outcomes"][0]
    assert (blow["hit"], blow["defences"]) == ("tsubaki", ["--honor"])
    assert play.refused("spend hit tsubaki --taken-by hayate") == "not-entitled"
    assert play.refused("spend hit tsubaki --troops") == "no-troops"


def test_a_clan_loses_its_daimyo_when_that_samurai_dies(play):
    play("clan daimyo hashiba ambitious --officer tsubaki")
    play("strike kill tsubaki")
    assert play["hashiba.daimyo_dead"]
