format: 1
game: mizuage
house_rules: {rolls: 3}
players:
  sumi:
    dice: [music, music, dance, service, expense]
    rolls: 4  # <- here
