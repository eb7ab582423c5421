game: mizuage
title: Two  # <- here
journal:
  - {"n": 1, "move": "sheet set", "changes": [{"at": ["title"], "to": "One"}]}
