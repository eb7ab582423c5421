game: mizuage
players:
	sumi: {}  # <- here
