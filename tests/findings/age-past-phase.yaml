game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    age: 61  # <- here
