game: mizuage
---  # <- here
game: mizuage
