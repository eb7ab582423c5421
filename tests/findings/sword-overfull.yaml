game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    swords:
      katana: {quality: good, blade: 1, handle: 1}  # <- here
