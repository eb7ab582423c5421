game: city-of-the-moon
characters:
  aoi: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
  ume: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
relationships:
  - {between: [aoi, ume], kind: rival}
  - {between: [ume, aoi], kind: nemesis}  # <- here
