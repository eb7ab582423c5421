game: blood-and-honor
clans:
  oda:
    provinces:
      owari: {holdings: [{kind: dojo, rank: 1}]}
    spent: {prowess-wagers: 2}  # <- here
