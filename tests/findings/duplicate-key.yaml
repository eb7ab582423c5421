game: mizuage
title: One
title: Two  # <- here
