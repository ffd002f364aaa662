# run: export game.yaml --format pdf --ink full
game: ice-dream-cone
components:
  - {kind: tourist, id: ada, name: Ada, wants: {vanilla: 2, mint: 1}, refuses: chocolate, cones: [2, 3],
     preference: no-column, reward: steal}
