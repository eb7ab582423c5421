"""The exact chance of winning a solo game by best play, worked backwards a year at a time."""
