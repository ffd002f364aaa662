# The theme of a game of one's own cards: the common theme as it is.
format: 1
