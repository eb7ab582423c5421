game: chess  # <- here
