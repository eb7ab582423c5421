format: 1
game: mizuage
players:
  sumi:
    age: 14
    coins: -26  # <- here
