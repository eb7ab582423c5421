game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    giri: hatamoto
    koku_spent: 2  # <- here
