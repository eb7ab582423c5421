game: city-of-the-moon
characters:
  aoi: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
  ume: {art: dance, destiny: empress, connections: {Father: creative}}  # <- here
relationships:
  - {between: [aoi, ume], kind: rival}
