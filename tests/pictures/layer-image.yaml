# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - image: {image: dots, color: teal, tile: 15}
      - image: {image: sunrise, at: [2, 6], size: 17, clip: hexagon}
      - image: {image: sunrise, at: [21, 9], size: [17, 11], fit: fill, radius: 2}
components:
  - {kind: card, id: card, template: sample}
