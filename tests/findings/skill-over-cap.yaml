format: 1
game: mizuage
players:
  sumi:
    age: 30
    skills: {music: 16}  # <- here
