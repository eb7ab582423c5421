"""Tracks the board at this prompt: which pieces are held, and whether Enter may take a step."""

from heiancli.core.board import Board
from heiancli.core.errors import WrongCall
from heiancli.play.open_campaign import Position


class BoardState:
    def __init__(self) -> None:
        # None in a game that has no board.
        self.board: Board | None = None
        self._held: frozenset[str] = frozenset()
        self._last_entry = 0
        # The last person whose turn it was, and whether she has yet to use a key.
        self._player = ""
        self._awaits_player = False

    def update(self, now: Position) -> None:
        board = now.prompter.board(now.state, self._held, now.seat)
        held, new_turn = self._held, (board and board.turn) != (self.board and self.board.turn)
        if board and (new_turn or now.last_entry != self._last_entry):
            kept = now.prompter.left_held(now.state, now.entry, now.seat)
            afresh = new_turn or now.last_entry < self._last_entry
            held = kept if kept is not None else frozenset() if afresh else held
        if held != self._held:
            board = now.prompter.board(now.state, held, now.seat)
        self.board, self._held, self._last_entry = board, held, now.last_entry
        if board and board.player and board.player != self._player:
            self._player, self._awaits_player = board.player, bool(self._player)

    def toggle(self, keys: str) -> None:
        allowed = self.board.toggles if self.board else ""
        if wrong := [key for key in keys if key not in allowed]:
            raise WrongCall(f"{wrong[0]} holds nothing now. Steps go by their letters.")
        for key in keys:
            self._held ^= {key}

    def key_used(self) -> None:
        self._awaits_player = False

    @property
    def instead_of_enter(self) -> str:
        """Why Enter takes no step now. Empty if it takes one."""
        if self.board is None:
            return ""
        if self._awaits_player and self.board.player:
            # The last player may press Enter once too often.
            return f"It is now {self._player}'s turn. She begins with a letter, not Enter."
        return self.board.instead_of_enter
