"""Draws the README's pictures from the real program. `make pictures` runs it."""

import contextlib
import html
import subprocess
import tempfile
from itertools import groupby

from tests.docs.transcripts import ROOT
from tests.driver import call
from tests.play.terminal import Terminal
from tests.serve.served import Server

FOLDER = ROOT / "docs" / "pictures"

# The seed settles the ages, which are all that is rolled here.
_CAMPAIGN = """\
clan add Hashiba --daimyo kind --virtue cunning --aspects fog,if-my-dog,one-word \
    --holdings dojo,rice-farm --province Mikawa --meaning gentlemen --meibutsu 'green tea' \
    --heraldry 'a gourd, gold on red'
sheet add Hayate --giri takumi --ranking beauty,cunning,wisdom,courage,strength,prowess \
    --aspects fog,one-word --advantage quick --reputation Negotiator --meaning 'swift wind' --seed 1
sheet add Goro --giri hatamoto --ranking prowess,strength,courage,cunning,wisdom,beauty \
    --aspects if-my-dog,one-word --advantage large --reputation 'Steady Hand' --seed 2
sheet add Rokuro --npc --virtues cunning=3 --seed 3
night --title 'The Ferry'
"""
_RISK = "hay bea fog honor vs rok cun: whether Rokuro believes the lie"
_ANSWERS = (
    ("Hayate wagers", "3"),
    ("Rokuro wagers", "0"),
    ("Hayate's roll", "27"),
    ("Rokuro's roll", "9"),
    ("What happens?", "Rokuro believes every word"),
)

# Text without coloured fringes compresses far better.
_SMALLER_FILES = ["--disable-lcd-text"]

_CELL_WIDTH, _LINE_HEIGHT, _MARGIN = 8.4, 19, 16
_PAPER, _INK = "#1d1f27", "#d8d5cc"
_COLOURS = {"red": "#f08c82", "green": "#9ccf8f", "brown": "#e5c07b", "cyan": "#7fcfd4"}


def make_campaign():
    call("new blood-and-honor --empty --title 'The Ferry' -c ferry.yaml")
    call("batch - -c ferry.yaml", stdin=_CAMPAIGN)


def prompt_picture():
    """A risk played on a terminal, as SVG. It is the same text every time."""
    with Terminal("play ferry.yaml") as terminal:
        terminal.answer("> ", _RISK)
        for question, answer in _ANSWERS:
            terminal.answer(question, answer)
        terminal.asks("3 wagers left")
        screen = terminal.screen
        terminal.wait(lambda: screen.buffer[23][0].reverse and "Honor" in screen.display[23])
        first = next(y for y, line in enumerate(screen.display) if line.startswith(f"> {_RISK}"))
        rows = [y for y in range(first, 24) if screen.display[y].strip()]
        return _svg([[screen.buffer[y][x] for x in range(80)] for y in rows])


def _svg(rows):
    width, height = round(80 * _CELL_WIDTH) + 2 * _MARGIN, len(rows) * _LINE_HEIGHT + 2 * _MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" '
            'xml:space="preserve" style="white-space: pre">',
            f'<rect width="100%" height="100%" rx="8" fill="{_PAPER}"/>',
            *(line for y, row in enumerate(rows) for line in _row(row, _MARGIN + y * _LINE_HEIGHT)),
            "</svg>\n",
        ]
    )


def _row(cells, top):
    if cells[0].reverse:
        size = f'width="{80 * _CELL_WIDTH:g}" height="{_LINE_HEIGHT}"'
        yield f'<rect x="{_MARGIN}" y="{top}" {size} fill="{_INK}"/>'
    spans = ""
    shown = cells[: len("".join(cell.data for cell in cells).rstrip())]
    for (colour, bold, reverse), run in groupby(shown, lambda c: (c.fg, c.bold, c.reverse)):
        fill = _PAPER if reverse else _COLOURS.get(colour, _INK)
        weight = ' font-weight="bold"' if bold else ""
        text = html.escape("".join(cell.data for cell in run), quote=False)
        spans += f'<tspan fill="{fill}"{weight}>{text}</tspan>'
    yield f'<text x="{_MARGIN}" y="{top + 14}">{spans}</text>'


def draw_pages():
    """Photographs a seat's page on a phone, and a sheet as it prints."""
    from playwright.sync_api import sync_playwright

    call("spend done -c ferry.yaml")
    call(["say", "Only one of them can carry the silver across.", "-c", "ferry.yaml"])
    call("risk hayate beauty fog vs goro cunning --open --stake 'who rides ahead' -c ferry.yaml")
    sheet = call("sheet show hayate --players --format html -c ferry.yaml").out
    finder = ["sh", ROOT / "tests/serve/chromium.sh", "--no-install"]
    chromium = subprocess.run(finder, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()
    server = Server("ferry.yaml")
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium, args=_SMALLER_FILES)
            phone = browser.new_page(viewport={"width": 360, "height": 780})
            phone.goto(server.seats["hayate"])
            phone.get_by_role("heading", name="Your move").wait_for()
            phone.screenshot(path=FOLDER / "seat.png")
            paper = browser.new_page(viewport={"width": 700, "height": 780})
            paper.emulate_media(media="print")
            paper.set_content(sheet)
            # A printer adds the margins of the page.
            paper.add_style_tag(content="html { padding: 24px }")
            paper.screenshot(path=FOLDER / "sheet.png", full_page=True)
    finally:
        server.stop()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        make_campaign()
        (FOLDER / "prompt.svg").write_text(prompt_picture(), "utf-8", newline="\n")
        draw_pages()
