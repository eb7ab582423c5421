game: mizuage
title: !!python/str One  # <- here
