"""Blessings, charms and predictions."""
