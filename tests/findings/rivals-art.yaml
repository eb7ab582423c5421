game: city-of-the-moon
characters:
  aoi: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
  ume: {art: music, destiny: empress, connections: {Father: creative, Kukin: destructive}}
relationships:
  - {between: [aoi, ume], kind: rival}  # <- here
