"""The journal as a tale, and as a published set of pages."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.driver import Driver

FROZEN = Path(__file__).parents[1] / "frozen"
EVENINGS = """
sheet set hayate age 40
night --title 'The Ferry'
say Rain falls.
risk hayate beauty w2 t12 vs goro cunning t4 --stake 'A passage by night' --say 'Gorō frowns.'
spend fact 'The boat leaks'
spend outcome 'He looks away' --note Bribed
night
risk tsubaki wisdom t11
night
"""


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL) is not None


@pytest.fixture
def game(heian):
    heian("batch - -c clan.yaml", stdin=EVENINGS)
    return Driver("clan.yaml")


def test_a_night_tells_who_faced_whom_and_for_what_then_the_outcome_then_the_facts(game):
    tale = game.answer("log --players --format markdown").out
    told = ["## The cast", "**Hayate**, Courtier", "## Night 1: The Ferry", "Rain falls."]
    told += ["Hayate faces Gorō, and wins the roll.", "A passage by night", "Gorō frowns."]
    assert in_order(tale, *told, "He looks away", "The boat leaks", "## Night 2", "wins the roll")
    assert not any(words in tale for words in ("Bribed", "Night 3"))
    assert "Set hayate" not in tale and "Set hayate" in game.text("log --tale --all")


@pytest.mark.parametrize(
    ("options", "numbers"),
    [("--night 1", "2 3 4 5 6"), ("--night last", "7 8"), ("--night 0", "1"), ("--since 8", "8 9")],
)
def test_last_time(game, options, numbers):
    assert game.text(f"log {options} --field n") == numbers


def test_a_recap_keeps_its_title_and_names_only_its_own_cast(game):
    tale = game.text("log --since 4 --last 4 --kind spend --tale")
    assert "Night 1: The Ferry" in tale and "Tsubaki" not in tale


def test_the_time_is_kept_as_fields(game):
    entry = game.answer("log --kind risk --json").lines[0]
    assert entry["time"] == {"year": 1, "season": "spring", "night": 1, "adventure": 0}
    assert (entry["given"]["virtue"], entry["result"]["victor"]) == ("beauty", 1)


def test_an_old_journal_has_nights_too(heian):
    old = Driver(FROZEN / "blood-and-honor-1.yaml")
    assert old.text("log --night 1 --field n").split() == [str(n) for n in range(25, 66)]
    tale = old.text("log --tale --players")
    assert in_order(tale, "Hayate faces Gorō", "Oda lantern", "Night 1", "The Ashes of the Ferry")
    assert "59" not in tale
    assert "--since" in heian("log --night 1 -c court.yaml", status=2).err


def test_an_old_court_has_its_linked_poem_whole_and_the_stake_before_the_result(heian):
    tale = Driver(FROZEN / "city-of-the-moon-1.yaml").answer("log --format markdown").out
    poem = "> The moon has not left yet, so why must you?\\\n> It stays for anyone."
    scene = ["A dance in the palace garden", "The Emperor sees her dance", "She "]
    assert in_order(tale, "## The ladies", poem, *scene, "(Jomi)")
    assert tale.count(poem) == 1
    assert "speaks a poem" not in tale and "counters" not in tale


def test_a_kept_epilogue_closes_the_tale_and_shows_on_the_sheet(heian):
    court = Driver("court.yaml")
    court("sheet set aoi epilogue 'She takes the veil.'")
    assert court.text("log --tale").endswith("She takes the veil.")
    page = court.answer("sheet show aoi --format html").out
    assert in_order(
        page, 'class="spare"', "For her", "counters that hinder her", "She takes the veil."
    )


def test_a_life_is_told_by_its_years(heian):
    tale = Driver(FROZEN / "mizuage-1.yaml").text("log --tale")
    told = ["The maiko's years", "At 14", "Kiku becomes a geisha", "The geisha's years", "The end"]
    assert in_order(tale, *told) and tale.count("The maiko's years") == 1
    assert "rerolls" not in tale


def files():
    return {page.name: page.read_text("utf-8") for page in Path("site").iterdir()}


def test_published_pages_link_to_one_another_and_to_nothing_else(game):
    game("sheet add Index --id ../index --npc")
    assert game("publish site --players")["pages"][0] == "index.html"
    pages = files()
    links = {
        name: set(map(unquote, re.findall(r'href="(.*?)"', html))) for name, html in pages.items()
    }
    assert len(pages) == 2 + 4 + 2 and links["index.html"] == set(pages)
    assert all("index.html" in each <= set(pages) for each in links.values())
    assert not any(re.search(r"src=|<script|url\(|Bribed", html) for html in pages.values())


def test_publish_removes_only_its_own_pages(game):
    assert "every note and secret" in game.text("publish site --narrator")
    Path("site/mine.html").write_text("mine")
    Path("site/copy.html").write_text(files()["samurai-goro.html"], "utf-8")
    game("sheet set goro secret true")
    assert game("publish site")["removed"] == ["samurai-goro.html"]
    pages = files()
    assert pages.pop("mine.html") == "mine" and pages.pop("copy.html")
    # Open narration is printed as it was typed.
    assert not any("Gorō" in html.replace("Gorō frowns.", "") for html in pages.values())


@pytest.mark.parametrize("folder", ["site", "clan.yaml"])
def test_publish_never_overwrites_a_file_of_the_users(game, folder):
    Path("site").mkdir()
    Path("site/index.html").write_text("mine")
    assert game.refused(f"publish {folder}", status=2) == "file-error"
    assert files() == {"index.html": "mine"}


def test_the_campaign_sheet_has_names_and_whole_width_tables(heian):
    page = Driver(FROZEN / "blood-and-honor-1.yaml").answer("sheet show --format html").out
    assert 'class="pair"' not in page and "<td>Takumi 1</td>" in page and "<td>goro" not in page


def test_allies_and_bare_numbers_are_told_as_what_they_are(heian):
    game = Driver("clan.yaml")
    game("risk hayate beauty with tsubaki beauty")
    game("risk 5 t20 vs 4 t12 --stake 'The gate'")
    told = ["Hayate and Tsubaki 椿 work together", "Someone faces another, and wins the roll."]
    assert in_order(game.text("log --tale"), *told, "At stake: The gate")


@pytest.mark.parametrize("fight", ["strike", "duel", "duel --friendly", "duel --title Dawn"])
def test_a_fight_that_nobody_wins_is_named_once(heian, fight):
    game = Driver("clan.yaml")
    game(f"{fight} 4 t8 Ken vs 3 t5")
    assert "someone, but nobody wins the roll." in game.text("log --tale")


def test_the_index_names_a_nameless_player_as_her_sheet_does(heian):
    heian("new mizuage --player sumi -c life.yaml")
    heian("publish site -c life.yaml")
    assert '<a href="players-sumi.html">Sumi</a>' in Path("site/index.html").read_text("utf-8")
