game: blood-and-honor
war_ranks:
  - {rank: 3}  # <- here
