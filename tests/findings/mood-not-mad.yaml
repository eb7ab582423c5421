game: blood-and-honor
clans:
  oda:
    daimyo: cruel
    mood: kind  # <- here
