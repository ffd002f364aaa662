# yaml-language-server: $schema=schemas/game.schema.json
# Lengths are in mm from a card's top left, and {name} is a column of the table.
format: 2
theme: my-theme
title: Game

components:
  - kind: card
    id: card
    template: card
    data: t.csv

templates:
  card:
    shape: poker
    background: "#28618f"
    back: theme
    layers:
      - text: {text: "{name}", at: [3.5, 3], size: [56.5, 11], font: display, font_size: 16pt, color: white, line_height: 1, align: center, valign: middle}
      - rect: {at: [3.5, 15.5], size: [56.5, 69.9], radius: 2, fill: paper}
      # These follow one another, and shrink together to fit.
      - stack:
          at: [5.7, 17.3]
          size: [52.1, 66.3]
          gap: 1.5
          valign: middle
          layers:
            - text: {text: "{text}", font_size: 13pt, align: center, balance: true}
            - text: {text: "**Notes:** {notes}", if: notes, font_size: 11pt, align: center, balance: true}
