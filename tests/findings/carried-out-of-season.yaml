format: 1
game: mizuage
players:
  sumi:
    age: 8
    carried: [music]  # <- here
    dice: [music, music, dance, service, expense]
