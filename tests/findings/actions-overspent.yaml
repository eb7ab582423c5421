game: blood-and-honor
clans:
  oda:
    provinces: {owari: {}}
    actions: [{did: train, paid: daimyo}, {did: train, paid: daimyo}]  # <- here
