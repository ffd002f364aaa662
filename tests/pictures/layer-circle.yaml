# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - circle: {at: [3, 5], size: 20, fill: tomato, stroke: navy, stroke_width: 1}
      - circle: {at: [15, 10], size: [22, 10], fill: teal, opacity: 50%}
components:
  - {kind: card, id: card, template: sample}
