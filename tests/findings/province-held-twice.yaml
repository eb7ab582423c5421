game: blood-and-honor
clans:
  hashiba:
    provinces: {owari: {}}
  oda:
    provinces: {owari: {}}  # <- here
