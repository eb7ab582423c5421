game: mizuage
title: Three
journal:
  - {"n": 1, "move": "sheet set", "changes": [{"at": ["title"], "to": "One"}]}
  - {"n": 2, "move": "sheet set", "changes": [{"at": ["title"], "from": "Two", "to": "Three"}]}  # <- here
