# run: export game.yaml --format pdf --ink low
game: ice-dream-cone
components:
  - {kind: token, id: just-one, action: just-one}
  - {kind: token, id: just-two, action: just-two}
  - {kind: token, id: rearrange, action: rearrange}
