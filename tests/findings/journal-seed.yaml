game: mizuage
journal:
  - {"n": 1, "move": "sheet add", "chance": {"seed": "7", "drew": [6, 6, 6, 6, 6, 6]}}  # <- here
