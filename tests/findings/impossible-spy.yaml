game: blood-and-honor
clans:
  oda:
    spies:
      - {kind: captured, clan: oda}  # <- here
