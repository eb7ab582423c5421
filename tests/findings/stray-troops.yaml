game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    giri: takumi
    troops: {lost: 1}  # <- here
