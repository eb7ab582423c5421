"""Whole moves, played from browsers the size of a phone."""

import re

import pytest
from playwright.sync_api import expect

from heiancli.core.report import Grid
from heiancli.render.html import to_html
from tests.driver import Driver
from tests.play.terminal import Terminal

CONTEST = "risk hayate beauty vs tsubaki cunning --open"
MARKUP = "<img src=x onerror=alert(1)> & </textarea></script>"


@pytest.fixture
def clan(heian):
    return Driver("clan.yaml")


def form(page, label):
    """The form whose label has these words, unfolded as a player would unfold it."""
    found = page.locator("form").and_(page.get_by_label(re.compile(label))).first
    found.wait_for(state="attached")
    while not found.is_visible():
        found.locator("xpath=ancestor::details[not(@open)]/summary").first.tap()
    return found


def take(page, label, choose=(), write=()):
    """`choose` has the labels of choices, and `write` the text of each field in order."""
    found = form(page, label)
    for choice in choose:
        found.get_by_label(re.compile(choice)).first.check()
    for place, text in enumerate(write):
        found.get_by_role("textbox").nth(place).fill(text)
    with page.expect_response("**/tap") as answer:
        found.get_by_role("button").last.tap()
    assert answer.value.ok, answer.value.text()
    expect(page.get_by_role("main")).not_to_have_attribute("aria-busy", "true")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def latest(page):
    return page.locator("#latest")


def test_a_contested_risk_with_hidden_wagers_and_a_season_action(serve, phone, clan):
    server = serve("clan.yaml", "--real-dice")
    hayate, tsubaki = phone(server.seats["hayate"]), phone(server.seats["tsubaki"])
    table = phone(server.table)
    take(hayate, "risk against someone", choose=["Beauty", "Tsubaki"], write=["The last boat"])
    take(tsubaki, "chooses a Virtue", choose=["Cunning"])
    take(hayate, "claims more dice", choose=["personal name"])
    expect(table.get_by_text("Waiting for Hayate and Tsubaki")).to_be_visible()
    form(hayate, "Hayate wagers").get_by_role("button", name="See the odds").tap()
    expect(hayate.locator("#notice")).to_contain_text("%")
    expect(hayate.locator("#notice")).to_contain_text("Hayate, 5 dice")
    clan("claim hayate family-name")
    expect(hayate.locator("#notice")).to_contain_text("Hayate, 7 dice")
    clan("undo")
    expect(hayate.locator("#notice")).to_contain_text("Hayate, 5 dice")
    hayate.get_by_role("button", name="Close").tap()

    form(tsubaki, "椿 wagers").get_by_label("1", exact=True).check()
    take(hayate, "Hayate wagers", choose=["^3: seldom makes ten$"])
    for other in (tsubaki, table):
        expect(latest(other)).to_contain_text("Hayate's wager is sealed")
    # Her choice has outlived the update.
    take(tsubaki, "椿 wagers")
    assert [side["wagers"] for side in clan["staged.sides"]] == [3, 1]

    take(hayate, "Hayate throws", write=["6 6"])
    take(tsubaki, "椿 throws", write=["1 1 1 1"])
    table.set_viewport_size({"width": 1280, "height": 720})
    for page in (hayate, tsubaki, table):
        expect(page.locator("#glance").get_by_text("1, 1, 1, 1")).to_be_in_viewport(ratio=1)
    take(hayate, "spends a wager on a fact", write=[MARKUP])
    for page in (hayate, tsubaki, table):
        expect(latest(page)).to_contain_text(MARKUP)
    assert clan("log --last 1")["story"] == [MARKUP]
    assert table.locator("form, main img").count() == 0

    take(tsubaki, "builds or improves", choose=["Rice Farm to rank 2"])
    expect(latest(hayate)).to_contain_text("Rice Farm")


def test_a_poem_and_a_court_scene(serve, phone, heian):
    heian(
        "new city-of-the-moon --random --seed 3 --player Aoi --player Ume --player Nami -c c.yaml"
    )
    court, server = Driver("c.yaml"), serve("c.yaml")
    pages = {id: phone(link) for id, link in server.seats.items()}

    def play_what_is_due(text):
        step = next(each for each in court("next")["steps"] if each["due"] and each["who"])
        page, label = pages[step["who"]], re.escape(step["label"])
        take(page, label, write=[text] * form(page, label).get_by_role("textbox").count())

    for page in pages.values():
        expect(page.locator("#glance").get_by_text("It is the year 1001")).to_be_in_viewport()
        expect(page.get_by_text("Add to the story")).to_have_count(1)
    table = phone(server.table)
    table.set_viewport_size({"width": 1000, "height": 740})
    assert table.locator("#table .table").first.evaluate("e => e.scrollWidth <= e.clientWidth")
    table.close()
    take(pages["aoi"], "Lonely Moon")
    play_what_is_due(poem := "The moon stays late\nfor anyone at all\nI ask for more")
    assert poem in court("log --last 1")["story"]
    expect(latest(pages["nami"])).to_contain_text("for anyone at all")

    court("undo 2")
    court("party record")
    active = court["order"][0]
    for number in range(20):
        play_what_is_due(f"The lamp gutters, {number}.")
        if (entry := court("log --last 1"))["move"] == "resolve-scene":
            break
    assert entry["move"] == "resolve-scene" and active in entry["about"]
    for page in pages.values():
        expect(latest(page)).to_contain_text(re.compile("(wins|loses) the stake"))
    assert "The lamp gutters, 1." in court.answer("log --tale").out
    assert court.findings("--audit --ignore audit-seed") == []


def test_a_mizuage_turn_with_the_computer_at_the_table(serve, phone, heian):
    heian("new mizuage --player Sumi --player Kiku --seed 7 -c game.yaml")
    game = Driver("game.yaml")
    game("sheet add Hana computer=true")
    for id in ("sumi", "kiku", "hana"):
        # Late in life, the computer has little to work out.
        game.edit(id, age=55, coins=5, skills={"music": 6, "dance": 6, "conversation": 6})
    server = serve("game.yaml")
    assert list(server.seats) == ["sumi", "kiku"]
    sumi, kiku = map(phone, server.seats.values())
    take(sumi, "Roll the dice")
    rolled = game["sumi.dice"]
    expect(sumi.locator("#board .track li")).to_have_text(rolled)
    expect(latest(kiku)).to_contain_text("Sumi rolls")
    slot = next(slot for slot, face in enumerate(rolled, 1) if face != "expense")
    take(sumi, "Reroll some dice", choose=[f"die {slot}"])
    kept = [
        (old, new)
        for n, (old, new) in enumerate(zip(rolled, game["sumi.dice"], strict=True), 1)
        if n != slot
    ]
    assert all(old == new for old, new in kept)
    take(sumi, "train nothing")
    expect(sumi.get_by_text("Waiting for Kiku and Hana.")).to_be_visible()
    take(kiku, "Roll the dice")
    take(kiku, "train nothing")
    expect(sumi.locator("header")).to_contain_text("Age 60")
    assert [game[f"{id}.age"] for id in ("sumi", "kiku", "hana")] == [60, 60, 60]


def test_typing_outlives_updates_and_a_restart(serve, phone, clan):
    server = serve("clan.yaml")
    page = phone(server.seats["hayate"])
    field = form(page, "Add to the story").get_by_role("textbox")
    expect(form(page, "Add to the story")).to_be_in_viewport(ratio=1)
    field.press_sequentially("The ferry ")
    clan(CONTEST)
    expect(page.get_by_role("heading", name="Your move")).to_be_attached()
    page.keyboard.type("is ")
    server.stop()
    expect(page.get_by_role("status")).to_contain_text("Not connected")
    clan("say 'Night falls'")
    serve("clan.yaml")
    expect(latest(page)).to_contain_text("Night falls")
    expect(page.get_by_role("status")).to_be_empty()
    page.keyboard.type("late.")
    expect(field).to_be_in_viewport()
    take(page, "Add to the story")
    assert clan("log --last 1")["story"] == ["The ferry is late."]
    expect(form(page, "Add to the story").get_by_role("textbox")).to_have_value("")


def test_words_are_handed_back_if_their_step_closes_and_a_replaced_link_ends(serve, phone, clan):
    clan("risk hayate beauty w2 t12")
    page = phone(serve("clan.yaml").seats["hayate"])
    form(page, "spends a wager on a fact").get_by_role("textbox").fill("The rope is frayed")
    clan("undo")
    expect(page.locator("#notice")).to_contain_text("The rope is frayed")
    clan("serve --new-key hayate")
    expect(page.get_by_role("main")).to_have_text(re.compile("^This link no longer works"))


def test_a_double_tap_makes_one_move(serve, phone, heian):
    page, game = phone(serve("geisha.yaml").seats["sumi"], patient=True), Driver("geisha.yaml")
    # The second tap comes just as the answer to the first puts another button under the finger.
    page.evaluate("""() => new MutationObserver(() => {
        if (!document.querySelector("[aria-busy]")) {
            document.querySelectorAll("#due form > button").forEach((button) => button.click());
            const summary = document.querySelector("#page summary");
            summary.scrollIntoView({ block: "center", behavior: "instant" });
            const { x, y } = summary.getBoundingClientRect();
            window.tappedAgain = !document.elementFromPoint(x + 9, y + 9).closest("section");
        }
    }).observe(document.querySelector("main"), { attributeFilter: ["aria-busy"] })""")
    taps = []
    page.on("request", lambda request: request.url.endswith("/tap") and taps.append(request))
    form(page, "Roll the dice").get_by_role("button").dblclick()
    expect(latest(page)).to_contain_text("Sumi rolls")
    expect(page.locator("#due button").first).to_be_enabled()
    assert page.evaluate("window.tappedAgain") and len(taps) == 1
    assert [entry["move"] for entry in game.answer("log --json").lines] == ["mizuage roll"]


def test_a_wager_by_keyboard_reaches_a_screen_reader_and_the_narrator_s_prompt(serve, phone, clan):
    page = phone(serve("clan.yaml").seats["hayate"])
    with Terminal("play -c clan.yaml") as narrator:
        narrator.answer("> ", "hay bea vs goro cun")
        narrator.asks("Hayate wagers")
        expect(page.get_by_role("log")).to_contain_text("Your move")
        expect(page.get_by_role("button", name="Confirm: Hayate wagers")).to_be_enabled()
        # The first two stops are the claims, which stand above the wager.
        for key in ("Tab", "Tab", "Tab", "Tab", "Space", "ArrowRight", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        expect(page.get_by_role("log")).to_contain_text("Hayate's wager is sealed")
        expect(page.locator("#turn-heading")).to_be_focused()
        assert clan["staged.sides.0.wagers"] == 2
        narrator.sees("Hayate's wager is sealed")
        narrator.answer("Gorō wagers", "1")
        expect(latest(page)).to_contain_text("Gorō's wager is sealed")
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    unnamed = r"- (button|textbox|radio|checkbox|spinbutton|link|heading)\b(?! \")"
    assert not re.search(unnamed, page.locator("body").aria_snapshot())
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_chores_are_folded_an_open_form_stays_put_and_one_aspect_is_ticked(serve, phone, clan):
    page = phone(serve("clan.yaml").seats["hayate"])
    expect(page.get_by_text("The season: building")).to_be_visible()
    expect(page.locator("summary", has_text="builds or improves")).to_be_hidden()
    clan(CONTEST)
    claims = form(page, "claims more dice")
    claims.evaluate("form => form.scrollIntoView()")
    top = claims.bounding_box()["y"]
    clan("wager tsubaki 1")
    expect(page.locator("#glance")).to_contain_text("has wagered")
    assert claims.bounding_box()["y"] == pytest.approx(top, abs=2)
    aspects = claims.get_by_role("radio", name="Aspect:")
    aspects.first.check()
    aspects.last.check()
    expect(aspects.first).not_to_be_checked()
    take(page, "claims more dice", choose=["The personal name"])
    assert clan["staged.sides.0.dice"] == 4 + 3 + 1


def test_a_wide_table_puts_each_label_above_its_value(browser):
    header = ["Side", "Played by", "Counters", "From wine", "Cards in the hand"]
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.set_content(to_html([Grid(header, [["For Kiku", "Sei", 3, 3, 6]])]))
    cell = page.locator("td").nth(2)
    label = cell.evaluate("td => getComputedStyle(td, '::before').content")
    assert label == '"Counters"' and cell.bounding_box()["height"] > 32
    page.close()
