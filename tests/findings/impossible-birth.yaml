game: blood-and-honor
calendar: {year: 3, season: spring}
children:
  ume:
    born: {year: 5, season: spring}  # <- here
