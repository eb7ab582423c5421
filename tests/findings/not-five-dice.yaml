format: 1
game: mizuage
players:
  sumi:
    age: 8
    dice: [music, music, dance]  # <- here
