# run: export game.yaml --format pdf --ink low
game: ice-dream-cone
components:
  - {kind: cone, id: cone, size: 2}
