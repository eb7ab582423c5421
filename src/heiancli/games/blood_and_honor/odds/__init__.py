"""Exact odds of risks, hidden wagers and duels, by the same rules that judge the dice."""
