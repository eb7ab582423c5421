format: 1
game: mizuage
players:
  sumi:
    age: 17  # <- here
    skills: {music: 6}
