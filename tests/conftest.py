"""Fixtures for calling the command and for campaign files."""

import io
import json
import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from heiancli.cli.main import run

TESTS = Path(__file__).parent

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@dataclass
class Answer:
    status: int
    raw: bytes
    err: str

    @property
    def out(self):
        return self.raw.decode()

    @property
    def data(self):
        return json.loads(self.raw)

    @property
    def lines(self):
        return [json.loads(line) for line in self.raw.splitlines()]

    @property
    def code(self):
        """The error's code, from a call made with --json."""
        return json.loads(self.err)["error"]["code"]


def call(line, *, stdin=b"", status=0):
    """Runs `heian LINE` in this process, and asserts its exit status unless that is None."""
    streams = sys.stdin, sys.stdout, sys.stderr
    piped = stdin.encode() if isinstance(stdin, str) else stdin
    sys.stdin, sys.stdout, sys.stderr = swapped = [
        io.TextIOWrapper(io.BytesIO(content), "utf-8", "backslashreplace", write_through=True)
        for content in (piped, b"", b"")
    ]
    try:
        ended = run(shlex.split(line) if isinstance(line, str) else [str(word) for word in line])
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
    answer = Answer(ended, swapped[1].buffer.getvalue(), swapped[2].buffer.getvalue().decode())
    assert status is None or ended == status, f"heian {line}\n{answer.raw.decode()}{answer.err}"
    return answer


@pytest.fixture(scope="session")
def cache_folder(tmp_path_factory):
    """One cache for all workers, so that a game is solved once."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, cache_folder):
    monkeypatch.delenv("HEIAN_CAMPAIGN", raising=False)
    monkeypatch.setenv("HEIAN_DEBUG", "1")
    monkeypatch.setenv("HEIAN_CACHE", str(cache_folder))
    # Subprocesses find the installed command beside this Python.
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.fixture
def heian(tmp_path, monkeypatch):
    """`call`, in a fresh folder that holds clan.yaml, court.yaml and geisha.yaml."""
    shutil.copytree(TESTS / "samples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return call
