# run: export game.yaml --format pdf
templates:
  sample:
    shape: {hexagon: 30}
    layers:
      - border: {stroke: teal, stroke_width: 4}
      - border: {inset: 5, stroke: navy, stroke_width: 0.6, dash: 1.5}
components:
  - {kind: card, id: card, template: sample}
