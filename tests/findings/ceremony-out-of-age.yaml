format: 1
game: mizuage
players:
  sumi:
    age: 12
    skills: {music: 5}
    stage: ceremony  # <- here
