# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - icon: {icon: owl, at: [2, 6], size: 18}
      - icon: {icon: star, at: [22, 7], size: 16, color: gold, disc: teal, rim: navy}
components:
  - {kind: card, id: card, template: sample}
