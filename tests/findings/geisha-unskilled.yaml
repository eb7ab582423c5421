format: 1
game: mizuage
players:
  sumi:
    age: 20
    skills: {music: 4, dance: 4}  # <- here
