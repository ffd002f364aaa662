# run: export game.yaml --format pdf --side both --ink low
templates:
  sample:
    shape: {rect: [40, 50], radius: 3}
    background: wheat
    back: theme
    layers:
      - rect: {at: [0, 0], size: [100%, 10], fill: teal}
      - text: {text: "{name}", at: [3, 2], size: [34, 7], font: display, font_size: 13pt, over: teal, align: center}
      - icon: {icon: owl, center: [50%, 24], size: 20}
      - icons: {icon: coin, count: "{cost}", at: [4, 38], size: [32, 8], align: center}
components:
  - {kind: card, id: card, template: sample, fields: {name: Owl, cost: 3}}
