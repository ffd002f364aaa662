# A small boxed game, with each kind of piece in as few lines as it takes.
format: 1
title: Harbour
rulebook: rules.md

components:
  - kind: card
    id: cargo
    template: cargo
    stock: cards
    data: cargo.csv
    columns: {count: How many, name: Card Title}
    where: {set: base}
    replace: {"%n": "\n", "[G]": ":coin:"}
  - {kind: card, id: board, template: board, stock: board}
  - {kind: card, id: captain, template: captain, stock: board, count: 4}
  - {kind: card, id: wind, template: wind, stock: cards}
  - {kind: card, id: deck-box, template: deck-box, stock: cards}

templates:
  cargo:
    shape: poker
    background: seashell
    styles: {key: {color: firebrick, bold: true}}
    keywords: {Fragile: key}
    layers:
      - text: {text: "{name|upper}", at: [5, 5], size: [53, 8], font: display, font_size: 14pt}
      - icon: {icon: "{name}", center: [50%, 30], size: 28}
      - icon: {if: {value: ">2"}, icon: star, at: [51, 15], size: 8}
      - stack:
          at: [5, 48]
          size: [53, 36]
          gap: 2
          layers:
            - text: {text: "{rule}"}
            - text: {text: "{flavour}", italic: true, font_size: 8pt}
    back: theme
  board:
    shape: {rect: [500, 380]}
    split: true
    background: lightblue
    layers:
      - repeat:
          count: 60
          columns: 10
          path: snake
          at: [25, 55]
          step: [45, 45]
          layers:
            - circle: {at: [0, 0], size: 40, fill: white, stroke: navy}
            - text: {text: "{n}", at: [0, 0], size: 40, font_size: 28pt, align: center, valign: middle}
  captain:
    shape: {standee: [25, 40]}
    background: gold
    layers: [{icon: {icon: anchor, size: 18}}]
  wind:
    shape: {die: 20}
    background: white
  deck-box:
    shape: {tuckbox: {holds: cargo}}
    background: navy
    layers: [{text: {text: "{theme.title}", color: white, font: display, font_size: 24pt, align: center, valign: middle}}]
