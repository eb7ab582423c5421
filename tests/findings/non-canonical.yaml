game: blood-and-honor
calendar: {season: Fall}  # <- here
