game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    pregnancy: {father: goro}  # <- here
