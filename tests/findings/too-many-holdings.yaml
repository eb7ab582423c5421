game: blood-and-honor
clans:
  oda:
    provinces:
      owari:
        holdings:
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: rice-farm}
          - {kind: dojo}  # <- here
