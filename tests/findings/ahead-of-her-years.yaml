format: 1
game: mizuage
players:
  sumi:
    age: 7
    skills: {music: 5}  # <- here
