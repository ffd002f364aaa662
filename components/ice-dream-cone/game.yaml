format: 2
title: Ice Dream Cone
game: ice-dream-cone
sizes: {scoop: 30, card: 60, cone_heights: [40, 50, 60, 70]}
setup: setup.yaml
include: [tourists.yaml, cones.yaml, scoops.yaml, tokens.yaml]
