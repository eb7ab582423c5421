format: 1
game: mizuage
players:
  sumi:
    age: 8
    carried: [music, dance, conversation]  # <- here
