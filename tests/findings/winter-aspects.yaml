game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    phase: summer
    winter_aspects: [Bad Leg]  # <- here
