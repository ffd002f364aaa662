# run: export game.yaml --format pdf --ink full
game: ice-dream-cone
components:
  - {kind: scoop, id: plain, flavour: mint, symbol: sun}
  - {kind: scoop, id: split, flavour: [chocolate, strawberry], symbol: moon}
