"""The example that plays two clans of Blood & Honor through ten years and a war."""

import re
import subprocess
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "examples" / "blood-and-honor-ten-years.sh"


def test_the_script_ends_in_a_conquest(heian):
    subprocess.run(["sh", SCRIPT, "ten.yaml"], check=True, capture_output=True)
    season = heian("season -c ten.yaml --json").data
    assert (season["year"], season["season"]) == (11, "spring")
    assert {id: clan["daimyo_rank"] for id, clan in season["clans"].items()} == {
        "hashiba": 2,
        "oda": 0,
    }
    journal = yaml.load(Path("ten.yaml").read_text("utf-8"), yaml.CSafeLoader)["journal"]
    assert not [entry for entry in journal if entry["move"] == "sheet set" or "forced" in entry]


def test_check_passes_after_every_move(heian):
    script = SCRIPT.read_text("utf-8")
    heian(re.search(r'^heian (new .*) "\$file"', script, re.M)[1] + " ten.yaml")
    lines = re.search(r"<<'GAME'\n(.*)\nGAME", script, re.S)[1].splitlines()
    moves = [line for line in lines if line and not line.startswith("#")]
    assert moves.count("season end") == 40
    for line in moves:
        heian(f"{line} -c ten.yaml")
        heian("check --strict ten.yaml")
