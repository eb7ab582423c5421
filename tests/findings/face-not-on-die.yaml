format: 1
game: mizuage
house_rules:
  faces: [music, dance, conversation, expense]
players:
  sumi:
    age: 8
    carried: [service]  # <- here
