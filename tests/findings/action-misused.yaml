game: blood-and-honor
clans:
  oda:
    actions:
      - {did: build, paid: dojo}  # <- here
