from typing import Literal, NotRequired, TypedDict

import pytest

from mazeology.maze.work import Work
from tools import boundary
from tools.project import BuildError


class Card(TypedDict):
    at: tuple[float, float] | None
    face: NotRequired[Literal["up", 2]]


class Patience:
    def on_turn(self, cards: list[Card], twice: bool = False) -> None: ...
    def ask_picture(self) -> Work[bytes]: ...
    def view(self) -> dict[str, Card]: ...


def test_a_game_s_signatures_become_types():
    writer = boundary.Writer()
    assert writer.game(Patience) == "shared.Patience"
    card, game = (" ".join(text.split()) for text in writer.declarations["shared"].values())
    assert '"at": readonly [number, number] | null; "face"?: "up" | 2;' in card
    assert 'move: { do: "turn"; "cards": (Card)[]; "twice"?: boolean; };' in game
    assert "answer: Uint8Array<ArrayBuffer>" in game
    assert "view: Record<string, Card>;" in game


def test_a_file_that_differs_from_the_types_fails_the_check(tmp_path, monkeypatch):
    monkeypatch.setattr(boundary, "FOLDER", tmp_path)
    monkeypatch.setattr(boundary, "run", lambda *_, stdin: stdin)
    boundary.generate()
    boundary.generate(check=True)
    (tmp_path / "draw.ts").write_text("")
    with pytest.raises(BuildError, match=r"Stale.*draw\.ts"):
        boundary.generate(check=True)
