game: blood-and-honor
clans:
  hashiba: {}
  oda: {}
war_ranks:
  - {between: [hashiba, oda], rank: 3}
  - {between: [oda, hashiba], rank: 5}  # <- here
