game: city-of-the-moon
characters:
  aoi: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
  ume: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
  nami: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}  # <- here
relationships:
  - {between: [aoi, ume], kind: rival}
