"""Every number in Ice Dream Cone's rules. The engine plays by them and the rulebook prints them."""

PLAYERS = range(2, 6)
TOURISTS_A_PLAYER = 5
ROW_LENGTH = 4
CENTRE_SCOOPS = 10
MOST_CONES = 3
LEAST_LAYERS = 2  # to serve: a full bottom layer and a scoop on top, unless the cone holds only one
STARTING_POINTS = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3), 5: (0, 1, 3, 3, 3)}  # by players, then by seat

TOKENS = ("just-one", "just-two", "rearrange")  # a player gets one of each
JUST_TWO_SCOOPS = 2
STEAL_SCOOPS = 2

TRIPLE_SCOOPS = 3  # of one flavour, or more
TRIPLE_POINTS = 1  # for each such flavour
SEQUENCE_POINTS = 2  # once, for three flavours in a line that rise or fall in menu order; a flavour may be skipped
PAIR_POINTS = 1  # for each touching pair of equal symbols
