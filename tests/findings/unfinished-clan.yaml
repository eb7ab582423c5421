format: 1
game: blood-and-honor
clans:
  oda:  # <- here
    virtue: prowess
    aspects: [none-of-us, dig-two-graves, mountain, best-sword]
    provinces: {owari: {}}
