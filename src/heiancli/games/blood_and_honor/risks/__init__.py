"""Risks: gathering dice, rolling them, and what is done with the wagers."""
