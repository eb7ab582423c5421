game: blood-and-honor
clans:
  hashiba: {}
  oda: {}
wars:
  - between: [hashiba, oda]
    points: {hashiba: [1, 1, 0, 0, 0, 0, 0], oda: [1, 1, 0, 0, 0, 0, 0]}
    orders:
      oda: {holdings: {dojo: 3}}  # <- here
