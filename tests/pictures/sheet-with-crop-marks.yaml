# run: build game.yaml --paper 120x100mm -o output/sheets.pdf
title: Sample
templates:
  sample:
    shape: {rect: [40, 30]}
    background: gold
    layers:
      - text: {text: "{id}", font_size: 20pt, align: center, valign: middle}
components:
  - {kind: card, id: card, template: sample, data: [{id: F, count: 3}, {id: R}]}
