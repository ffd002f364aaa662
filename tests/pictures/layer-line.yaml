# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - line: {points: [[4, 18], [14, 4], [24, 18], [36, 4]], stroke: tomato, stroke_width: 1.2}
      - line: {points: [[4, 80%], [36, 80%]], stroke: navy, stroke_width: 0.6, dash: 2}
components:
  - {kind: card, id: card, template: sample}
