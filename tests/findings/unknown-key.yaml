game: mizuage
titel: One  # <- here
