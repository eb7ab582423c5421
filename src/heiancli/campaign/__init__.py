"""Loads, validates, edits, journals and saves campaign files. Knows no game's rules."""
