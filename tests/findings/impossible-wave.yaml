game: blood-and-honor
clans:
  hashiba: {}
  oda: {}
wars:
  - between: [hashiba, oda]
    points: {hashiba: [3, 1], oda: [2]}  # <- here
