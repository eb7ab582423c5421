format: 1
game: blood-and-honor
mass_murder:
  fighters:
    - {dice: 4, target: 3}  # <- here
    - {dice: 5}
