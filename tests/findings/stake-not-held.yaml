game: blood-and-honor
clans:
  hashiba: {}
  oda: {}
wars:
  - between: [hashiba, oda]
    stakes: {oda: owari}  # <- here
