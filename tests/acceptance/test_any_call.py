"""Seeded random calls of every command: each ends cleanly, and none spoils the campaign."""

import random
import re
from pathlib import Path

import pytest
import yaml

from heiancli.cli.routes import AREAS, all_commands
from heiancli.games import load_game

TESTS = Path(__file__).parents[1]
FILES = sorted([*(TESTS / "samples").glob("*.yaml"), *(TESTS / "frozen").glob("*.yaml")])
AREA = {"blood-and-honor": "Blood & Honor", "city-of-the-moon": "City of the Moon"}
# These are slow, or read and write other files.
LEFT_OUT = re.compile(r"batch|check|merge|new|schema|simulate|mizuage (play|solve|advise|review)")
NOT_DRAWN = {"campaign", "report_to", "json", "format", "field", "dry_run", "from_", "seed"}
ODD = ["0", "-1", "1", "2", "3", "7", "600", "", " ", "椿", "x=y", "1,2", "99999999999", "."]


class Caller:
    """Makes up calls from a command's own parameters and the campaign's own words."""

    def __init__(self, rng, content):
        self.rng = rng
        state = yaml.load(content.partition(b"\njournal:")[0], yaml.CSafeLoader)
        game = load_game(state["game"])
        self.people = list(state[game.rosters[0]])
        self.words = {name: list(slugs) for name, slugs in game.catalogues().items()}
        self.words["clan"] = list(state.get("clans", ["none"]))
        names = [*AREAS[AREA.get(game.id, "Mizuage")].split(), "sheet", "status", "odds", "log"]
        self.commands = [
            command
            for command in all_commands()
            if command.name.split()[0] in names and not LEFT_OUT.match(command.name)
        ]

    def value(self, parameter):
        rng, metavar = self.rng, (parameter.metavar or "").strip('"[].')
        if rng.random() < 0.06:
            return rng.choice(ODD)
        if parameter.type.name.startswith("int") or metavar == "N":
            return str(rng.choice([1, 1, 2, 3]))
        if "|" in metavar:
            return rng.choice(metavar.split("|"))
        known = self.words.get(parameter.name) or self.words.get(metavar.lower())
        if known:
            return rng.choice(known)
        person = rng.choice(self.people)
        if "=" in metavar:
            return f"{person}={rng.choice([1, 2, *self.people])}"
        return person if rng.random() < 0.85 else rng.choice(rng.choice([*self.words.values()]))

    def call(self):
        rng = self.rng
        command = rng.choice(self.commands)
        words = command.name.split()
        options = []
        for parameter in command.typer.params:
            if parameter.param_type_name == "argument":
                if parameter.required or rng.random() < 0.5:
                    words.append(self.value(parameter))
            elif parameter.name not in NOT_DRAWN:
                options.append(parameter)
        for option in options:
            usual = option.name in ("against", "supporting", "force") and rng.random() < 0.5
            if option.required or usual or rng.random() < min(0.25, 1.2 / len(options)):
                words += [option.opts[0], *([] if option.is_flag else [self.value(option)])]
        if command.name == "mizuage auto":
            words += ["--policy", "random"]
        return words + ["--seed", str(rng.random())] * ("seed" in command.shared)


def play(heian, start, seed, calls):
    """The campaign after so many calls."""
    rng, content = random.Random(seed), start
    caller = Caller(rng, content)
    for _ in range(calls):
        words = [*caller.call(), "-c", "-", *rng.choice([[], ["--json"]])]
        answer = heian(words, stdin=content, status=None)
        assert answer.status in (0, 2, 3), f"{words}: {answer.err}"
        if answer.status == 0 and b"\njournal:" in answer.raw:
            content = answer.raw
        elif answer.status:
            assert (answer.out, bool(answer.err)) == ("", True), words
    return content


def entries(content):
    return content.count(b'\n  - {"n"')


def undo_to(heian, content, start):
    """Checks the campaign, undoes it to the start, and gives the number of moves."""
    assert "audit-" not in heian("check - --audit", stdin=content).out
    made = entries(content) - entries(start)
    undone = heian(f"undo {made} -c -", stdin=content).raw if made else content
    assert yaml.load(undone, yaml.CSafeLoader) == yaml.load(start, yaml.CSafeLoader)
    return made


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_any_calls_end_cleanly_pass_check_and_can_be_undone(heian, path):
    start = path.read_bytes()
    assert sum(undo_to(heian, play(heian, start, seed, 60), start) for seed in range(3)) > 5


def merges(heian, path, seed):
    start = path.read_bytes()
    ours, theirs = (play(heian, start, f"{side}{seed}", 3 + seed % 6 * 3) for side in "ab")
    Path("ours").write_bytes(ours)
    Path("theirs").write_bytes(theirs)
    answer = heian(["merge", path, "ours", "theirs", "--json"], status=None)
    merged = Path("ours").read_bytes()
    if answer.status:
        assert (answer.code, merged) == ("merge-conflict", ours)
        return False
    assert undo_to(heian, merged, ours) == entries(theirs) - entries(start)
    return True


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_any_two_branches_merge_into_a_valid_file_or_conflict(heian, path):
    assert sum(merges(heian, path, seed) for seed in range(6))
