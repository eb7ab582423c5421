game: mizuage
players:
  sumi:
    coins: lots  # <- here
