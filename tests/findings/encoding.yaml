game: mizuage
title: café  # <- here
