game: city-of-the-moon
characters:
  aoi: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
  ume: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
relationships:
  - {between: [aoi, ume], kind: rival}
turn: 12
festivals: [jomi, goto, tango, shinko]  # <- here
