game: blood-and-honor
clans:
  oda: {}
samurai:
  goro:
    clan: oda
    virtues: {courage: 2}
    schools: {fire: 3}  # <- here
