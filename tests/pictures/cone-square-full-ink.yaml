# run: export game.yaml --format pdf --variant square --ink full
game: ice-dream-cone
components:
  - {kind: cone, id: cone, size: 3}
