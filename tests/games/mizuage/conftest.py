import pytest
import yaml


@pytest.fixture
def seat(heian, tmp_path, monkeypatch):
    """Writes game.yaml and makes it the campaign: one mat for Sumi, or `players`."""

    def write(house=None, players=None, skills=(0, 0, 0), dice="", **mat):
        mat["skills"] = dict(zip(("music", "dance", "conversation"), skills, strict=True))
        faces = {face[0]: face for face in (*mat["skills"], "service", "expense")}
        if dice:
            mat["dice"] = [faces[letter] for letter in dice]
        game = {"format": 1, "game": "mizuage", "seed": 1, "house_rules": house or {}}
        path = tmp_path / "game.yaml"
        path.write_text(
            yaml.safe_dump({**game, "players": players or {"sumi": mat}}, sort_keys=False)
        )
        monkeypatch.setenv("HEIAN_CAMPAIGN", str(path))
        return path

    return write
