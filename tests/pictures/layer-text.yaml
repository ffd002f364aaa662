# run: export game.yaml --format pdf
templates:
  sample:
    shape: {rect: [40, 30]}
    layers:
      - text: {text: Title, at: [3, 2], size: [34, 8], font: display, font_size: 16pt, color: gold, stroke: navy, align: center}
      - text: {text: "Pay :coin: to take **two** cards, or *one* tile.", at: [3, 11], size: [34, 16], align: right, valign: bottom}
components:
  - {kind: card, id: card, template: sample}
