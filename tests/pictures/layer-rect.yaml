# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - rect: {at: [3, 3], size: [15, 24], fill: [gold, tomato], radius: 3}
      - rect: {center: [29, 15], size: 12, fill: none, stroke: navy, stroke_width: 0.8, rotate: 20}
components:
  - {kind: card, id: card, template: sample}
