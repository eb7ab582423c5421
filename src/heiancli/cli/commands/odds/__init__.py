"""Exact chances for a roll, a wager, a duel or a scene."""
