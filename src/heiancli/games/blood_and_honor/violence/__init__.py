"""Strikes, duels, mass murder and wounds."""
