# Every layer and kind of placeholder, for the mutation tests to spoil.
title: Layers
theme: colors.yaml
templates:
  base:
    shape: {rect: [60, 80], radius: 3}
    safe: 2
    background: ["{tint}-pale", white]
    fields: {tint: sea, turn: 10}
  card:
    extends: base
    layers:
      - rect: {at: [0, 0], size: [100%, 12], radius: 2, fill: "{tint}", stroke: ink, stroke_width: 0.5, dash: 2}
      - circle: {center: [50%, 30], size: 14, fill: "{theme.colors.sea}", opacity: 50%}
      - line: {points: [[0, 40], [60, 42]], stroke: ink, stroke_width: 1, rotate: "{turn}"}
      - polygon: {points: [[5, 20], [15, 20], [10, 28]], radius: 1, fill: red, unless: cost}
      - border: {inset: 1, stroke: "{tint}-dark", stroke_width: 2}
      - text: {text: "**{name}** :{food}: {{x}}", at: [4, 3], size: [52, 8], font: display, font_size: 12pt,
               min_font_size: 8pt, line_height: 1.1, stroke: white, stroke_width: 0.3, balance: true}
      - icon: {icon: "{food}", at: [40, 20], size: 12, disc: white, rim: ink}
      - icons: {icon: [star, "{food}"], count: "{cost}", at: [4, 46], size: [50, 6], gap: 1, align: right}
      - image: {image: leaves, tile: 20, at: [0, 70], size: [60, 10], color: sea, ink: full}
      - group:
          if: {cost: 2}
          at: [4, 55]
          size: [20, 12]
          rotate: 5
          layers:
            - image: {image: fox, fit: fill, clip: hexagon}
            - text: {text: "{theme.words.motto}", font_size: 8pt, over: sea, valign: bottom}
    back: theme
  piece:
    shape: {polyomino: [XX, X.], unit: 15, radius: 1}
    back: {background: sea, layers: {border: {inset: 2, fill: white}}}
  wedge:
    shape: {polygon: [[0, 0], [30, 0], [10, 25]], radius: 1}
    back: theme
components:
  - kind: card
    id: c
    template: card
    data:
      - {id: one, name: Otter, food: fish, cost: 2, tint: teal}
      - {id: two, name: Hare, food: carrot, turn: 0}
  - {kind: card, id: p, template: piece, count: 2}
  - {kind: card, id: w, template: wedge}
