from pathlib import Path

import pytest
import yaml

FILE = Path("clan.yaml")


class Narrator:
    """Plays on the sample campaign, where Hashiba is Clever with 4 Honor and Oda Cruel with 2."""

    def __init__(self, heian):
        self.heian = heian

    def __call__(self, line):
        return self.heian(f"{line} -c clan.yaml --json").data

    def text(self, line):
        return " ".join(self.heian(f"{line} -c clan.yaml").out.split())

    def peek(self, line):
        """The result of a move that isn't saved."""
        return self(f"{line} --dry-run")

    def refused(self, line, status=3):
        before = FILE.read_bytes()
        code = self.heian(f"{line} -c clan.yaml --json", status=status).code
        assert FILE.read_bytes() == before
        return code

    @property
    def state(self):
        return yaml.load(FILE.read_text("utf-8").partition("\njournal:")[0], yaml.CSafeLoader)

    def sheet(self, id):
        return self.state["samurai"][id]

    def honor(self, clan):
        return self.state["clans"][clan].get("honor", 0)

    def edit(self, **changes):
        """Changes the file by hand: a key is a samurai, a clan or a top-level key."""
        state = self.state
        for key, fields in changes.items():
            owner = state["samurai"].get(key) or state["clans"].get(key)
            if owner is None:
                state[key] = fields
            else:
                owner.update(fields)
        self._write(state)

    def build(self, clan, *holdings):
        state = self.state
        province = next(iter(state["clans"][clan]["provinces"].values()))
        province["holdings"] += [{"kind": kind, "rank": rank} for kind, rank in holdings]
        self._write(state)

    def _write(self, state):
        _, marker, journal = FILE.read_text("utf-8").partition("\njournal:")
        text = yaml.dump(state, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
        FILE.write_text(text + marker.lstrip() + journal, "utf-8")


@pytest.fixture
def play(heian):
    """Whatever a test plays must leave a file with no error, and a journal that verifies."""
    yield Narrator(heian)
    heian("check clan.yaml")
