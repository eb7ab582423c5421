format: 1
game: blood-and-honor
clans:
  oda:
    daimyo: cruel
    virtue: prowess
    aspects: [none-of-us, dig-two-graves, mountain, best-sword]
    provinces: {owari: {}}
samurai:
  goro:
    clan: oda
    giri: hatamoto
    virtues: {beauty: W, courage: 3, cunning: 2, prowess: 5, strength: 3, wisdom: 2}
    aspects: [none-of-us, dig-two-graves, mountain, fog, laughter, one-word]  # <- here
    advantage: large
    reputations: {Bold: 1}
