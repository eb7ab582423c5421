game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    schools: {fire: 1}
    studies: {fire: 2}  # <- here
