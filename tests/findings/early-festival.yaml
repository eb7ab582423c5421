game: city-of-the-moon
characters:
  aoi: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
  ume: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
relationships:
  - {between: [aoi, ume], kind: rival}
turn: 3
had_turn: [aoi]
festival: {name: jomi}  # <- here
