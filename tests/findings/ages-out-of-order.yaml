format: 1
game: mizuage
house_rules:
  geisha_ages: [16, 30, 20]  # <- here
players:
  sumi:
    age: 6
