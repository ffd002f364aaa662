# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - icons: {icon: coin, count: 3, at: [3, 3], size: [26, 7], gap: 1}
      - icons: {icon: [fire, fire, droplet], at: [30, 3], size: [7, 24], disc: wheat}
components:
  - {kind: card, id: card, template: sample}
