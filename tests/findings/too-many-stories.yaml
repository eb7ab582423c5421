game: blood-and-honor
stories: 4  # <- here
