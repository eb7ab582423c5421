game: blood-and-honor
clans:
  hashiba: {}
  oda: {}
war_ranks:
  - {between: [hashiba, oda], rank: 3}
wars:
  - {between: [hashiba, oda]}  # <- here
