# run: build game.yaml --paper 120x120mm --backs long-edge -o output/sheets.pdf
# dpi: 75
title: Sample
templates:
  sample:
    shape: {polyomino: [XX, X.], unit: 20}
    background: gold
    back: {background: skyblue, layers: [{text: {text: "{id}", font_size: 20pt}}]}
    layers:
      - text: {text: "{id}", font_size: 20pt}
components:
  - {kind: card, id: corner, template: sample, data: [{id: F, count: 2}, {id: R}]}
