"""A newcomer's mistakes are answered with something to type."""

import os
import re
import shlex
from pathlib import Path

import pytest

from heiancli.cli import guesses, routes
from tests.play.terminal import Terminal


def offered(answer):
    return re.findall(r"^  -c (.*?)  \(", answer.err, re.M)


def test_a_command_with_no_campaign_names_those_in_the_folder_last_played_first(heian):
    for age, name in enumerate(["court.yaml", "geisha.yaml", "clan.yaml"]):
        os.utime(name, (1000 - age, 1000 - age))
    Path("other.yaml").write_text("name: Not a campaign\n")
    Path("broken.json").write_text("{")
    assert offered(heian("status", status=2)) == ["court.yaml", "geisha.yaml", "clan.yaml"]
    assert heian("status --json", status=2).code == "no-campaign"


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("risk hayate courage", "clan.yaml"),
        ("odds risk hayate courage", "clan.yaml"),
        ("season", "clan.yaml"),
        ("festival begin", "court.yaml"),
        ("mizuage roll", "geisha.yaml"),
        ("mizuage roll -c giesha.yaml", "geisha.yaml"),
        ("mizuage advise -c giesha.yaml", "geisha.yaml"),
    ],
)
def test_a_game_s_command_names_only_that_game_s_campaigns(heian, line, file):
    assert offered(heian(line, status=2)) == [file]


def test_an_offered_file_can_be_pasted_into_a_shell(heian):
    heian(["new", "mizuage", "--title", "Two\nlines", "-c", "Sumi's life; 2.yaml"])
    os.remove("geisha.yaml")
    answer = heian("mizuage roll", status=2)
    assert [shlex.split(file) for file in offered(answer)] == [["Sumi's life; 2.yaml"]]
    assert "(Two lines, Mizuage)" in answer.err


def test_a_long_list_is_cut_short(heian):
    for number in range(10):
        Path(f"{number}.yaml").write_text("game: mizuage\n")
    answer = heian("status", status=2)
    assert (len(offered(answer)), answer.err.endswith("and 5 more\n")) == (8, True)


def test_a_folder_with_none_leads_to_the_prompt(heian):
    os.remove("geisha.yaml")
    assert heian("mizuage roll", status=2).err.endswith(
        "This folder has no campaign of Mizuage. Make one from menus: heian play\n"
    )


@pytest.mark.parametrize(
    "content",
    [
        b"game: mizuage\r\ntitle: 'First Snow\r\n",
        b"format: 99\ngame: mizuage\n",
        b'{\n  "game": "mizuage",\n  "title": [\n',
    ],
)
def test_a_campaign_that_cannot_be_read_is_still_offered(heian, content):
    Path("geisha.yaml").write_bytes(content)
    Path("other.yaml").write_bytes(b"game: chess\nmoves: [\n")
    answer = heian("mizuage roll", status=2)
    assert offered(answer) == ["geisha.yaml"]
    assert "(Mizuage, but it can't be read)" in answer.err
    assert "other.yaml" not in heian("status", status=2).err


def test_a_seat_is_not_told_the_names_of_files(heian):
    assert "clan.yaml" not in heian("status --seat hayate", status=2).err


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("init", "heian new GAME -c FILE"),
        ("create mizuage", "heian new GAME -c FILE"),
        ("Start", "heian play"),
        ("history", "heian log"),
        ("validate clan.yaml", "heian check FILE"),
        ("3d6", "heian roll 3d6"),
        ("'my clan.yaml'", "heian play 'my clan.yaml'"),
        ("blood-and-honor", "heian new blood-and-honor -c FILE"),
        ("moon", "heian new city-of-the-moon -c FILE"),
        ("advise", "'mizuage advise'"),
        ("poem", "'party poem'"),
        ("stauts", "'status'"),
        ("sheet create Aoi", "'add'"),
        ("sheet delete aoi", "'remove'"),
        ("sheet ls", "'list'"),
        ("festival start", "'begin'"),
        ("war start", "'declare'"),
        ("season next", "'end'"),
        ("sheet shwo", "'show'"),
    ],
)
def test_a_guess_at_a_name_suggests_the_right_command(heian, line, advice):
    assert advice in heian(line, status=2).err


def test_every_guess_is_no_command_and_leads_to_one(heian):
    for words, lines in guesses._COMMANDS.items():
        assert set(words.split()).isdisjoint(routes.top_names())
        for line in lines:
            called = line.partition(": heian ")[2].split()
            assert called[0].startswith("--") or routes.route(called)


def test_the_help_begins_with_a_few_commands_that_work(heian):
    first = heian("--help").out.split("\n\n")[1]
    lines = re.findall(r"^  heian (.*?)  ", first, re.M)
    assert first.startswith("Start here:") and lines[0] == "play" and len(lines) <= 6
    for line in lines:
        heian(line.replace("WORD", "wager").replace("FILE", "clan.yaml"))


@pytest.mark.parametrize(
    ("options", "advice"),
    [("-c 'a b.yaml'", "heian play -c 'a b.yaml'"), ("", "To save it, add -c FILE.")],
)
def test_new_tells_a_terminal_what_comes_next(heian, options, advice):
    with Terminal(f"new mizuage {options}") as terminal:
        terminal.sees(advice)
    assert heian("new mizuage -c piped.yaml").err == ""
