format: 1
game: mizuage
players:
  sumi:
    age: 30
    skills: {music: 9}
    stage: ended  # <- here
