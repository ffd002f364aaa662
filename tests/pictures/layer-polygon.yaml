# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - polygon: {points: [[0, 0], [20, 0], [0, 20]], fill: [gold, orange]}
      - polygon: {points: [[14, 26], [36, 26], [30, 5]], fill: teal, stroke: navy, radius: 2}
components:
  - {kind: card, id: card, template: sample}
