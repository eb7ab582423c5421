format: 999  # <- here
game: mizuage
