format: 1
game: blood-and-honor
samurai:
  goro:
    giri: hatamoto  # <- here
    virtues: {beauty: W, courage: 3, cunning: 2, prowess: 5, strength: 3, wisdom: 2}
    aspects: [none-of-us, dig-two-graves, mountain]
    advantage: large
    reputations: {Bold: 1}
