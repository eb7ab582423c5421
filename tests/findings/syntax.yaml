game: mizuage
title: tea: green  # <- here
