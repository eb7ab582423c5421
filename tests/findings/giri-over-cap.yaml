game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    giri: hatamoto
    giri_rank: 6  # <- here
