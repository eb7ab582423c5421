format: 1
game: blood-and-honor
clans:
  oda:
    daimyo: cruel
    virtue: prowess
    aspects: [none-of-us, dig-two-graves, mountain, best-sword, fog]  # <- here
    provinces: {owari: {}}
