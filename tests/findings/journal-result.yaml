game: blood-and-honor
journal:
  - {"n": 1, "move": "risk", "given": {"dice": 2, "wagers": 0}, "chance": {"drew": [3, 4]}, "result": {"total": 12}}  # <- here
