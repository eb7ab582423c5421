game: city-of-the-moon
characters:
  aoi: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
  ume: {art: dance, destiny: empress, connections: {Father: creative, Kukin: destructive}}
relationships:
  - {between: [aoi, ume], kind: rival}
turn: 2
scene:
  active: aoi
  supporting: ume
  hands: [{by: aoi, side: player, cards: [KH, 2S]}, {by: ume, side: opposition, cards: [KH, 3S]}]  # <- here
