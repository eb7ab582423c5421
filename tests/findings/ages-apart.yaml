format: 1
game: mizuage
players:
  sumi:
    age: 6
  kiku:
    age: 9  # <- here
