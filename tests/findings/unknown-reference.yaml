game: blood-and-honor
samurai:
  goro:
    clan: oda  # <- here
