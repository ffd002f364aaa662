# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - group:
          at: [8, 7]
          size: [24, 16]
          rotate: 15
          layers:
            - rect: {fill: gold}
            - circle: {center: [25%, 50%], size: 8, fill: tomato}
            - text: {text: "7", at: [50%, 0], size: [50%, 100%], font_size: 20pt, align: center, valign: middle}
components:
  - {kind: card, id: card, template: sample}
