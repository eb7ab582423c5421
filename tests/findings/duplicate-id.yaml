game: mizuage
players:
  sumi: {}
  Sumi: {}  # <- here
