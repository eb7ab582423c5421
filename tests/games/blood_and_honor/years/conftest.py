"""The sample campaign, with whatever a test writes into it."""

from pathlib import Path

import pytest
import yaml


class Realm:
    """Paths are dotted, and may begin with the id of a clan or a samurai."""

    def __init__(self, heian):
        self.heian = heian
        self.file = Path("clan.yaml")

    def _find(self, data, path):
        keys = path.split(".")
        keys[:0] = [roster for roster in ("clans", "samurai") if keys[0] in data[roster]]
        return [int(key) if key.isdecimal() else key for key in keys]

    def _load(self):
        return yaml.load(self.file.read_text("utf-8"), yaml.CSafeLoader)

    def set(self, path, value):
        node = data = self._load()
        *parents, last = self._find(data, path)
        for key in parents:
            node = node[key] if isinstance(key, int) else node.setdefault(key, {})
        node[last] = value
        data.pop("journal", None)
        self.file.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False), "utf-8")

    def edit(self, id, **fields):
        for key, value in fields.items():
            self.set(f"{id}.{key}", value)

    def hold(self, clan="hashiba", **ranks):
        """Replaces the holdings of a clan's province."""
        holdings = [{"kind": kind.replace("_", "-"), "rank": rank} for kind, rank in ranks.items()]
        province = "mikawa" if clan == "hashiba" else "owari"
        self.set(f"{clan}.provinces.{province}.holdings", holdings)

    def add(self, id, clan, giri, rank=1, **virtues):
        self.set(f"samurai.{id}", {"clan": clan, "giri": giri, "giri_rank": rank})
        self.edit(id, role="npc", virtues=virtues)

    def __getitem__(self, path):
        node = self._load()
        for key in self._find(node, path):
            node = node[key] if isinstance(node, list) else node.get(key) if node else None
        return node

    def holdings(self, clan="hashiba"):
        provinces = self[f"{clan}.provinces"].values()
        return [(h["kind"], h["rank"]) for land in provinces for h in land["holdings"]]

    def __call__(self, line):
        return self.heian(f"{line} -c clan.yaml --json").data

    def text(self, line):
        return " ".join(self.heian(f"{line} -c clan.yaml").out.split())

    def refusal(self, line, status=3):
        before = self.file.read_bytes()
        code = self.heian(f"{line} -c clan.yaml --json", status=status).code
        assert self.file.read_bytes() == before
        return code

    def findings(self):
        return [
            f["rule"] for f in self.heian("check clan.yaml --json", status=None).data["findings"]
        ]

    def domain(self, clan="hashiba"):
        return self("season")["clans"][clan]

    def budget(self, clan="hashiba"):
        return {a["who"] or a["source"]: a["left"] for a in self.domain(clan)["actions"]}


@pytest.fixture
def realm(heian):
    return Realm(heian)
