game: blood-and-honor
calendar: {season: monsoon}  # <- here
