"""Dice notation: text, tree, result and formatter, and the exact odds of the same tree."""
