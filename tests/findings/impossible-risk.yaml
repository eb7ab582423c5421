format: 1
game: blood-and-honor
risk:
  kind: duel  # <- here
  sides:
    - {faces: [6, 5]}
