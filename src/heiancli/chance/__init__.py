"""Sources of chance, dice notation, cards and distributions."""
