# Wildwood: a starter to make your own. Lengths are in mm from a piece's top left, and {name} is a table's column.
format: 1
title: Wildwood

components:
  - {kind: card, id: creature, template: creature, data: creatures.csv}
  - kind: card
    id: habitat
    template: tile
    count: 3
    data:
      - {id: forest, name: Forest, colour: "#3f9d63", food: chestnut}
      - {id: river, name: River, colour: "#3b9bd0", food: fish}
      - {id: meadow, name: Meadow, colour: "#f0b429", food: carrot}
      - {id: crag, name: Crag, colour: "#8b6fd0", food: blueberries}

templates:
  creature:
    shape: poker
    background: "{colour}-dark"
    layers:
      - image: {image: "art/{habitat}.svg", color: "{colour}", at: [0, 0], size: [100%, 57], fit: fill, ink: full}
      - icon: {icon: "{picture}", center: [50%, 33], size: [37, 30]}
      - icons: {icon: "{food}", count: "{cost}", at: [3.5, 3.5], size: [8.5, 37], gap: 0.6,
                disc: white, rim: "{colour}-deep"}
      - group:
          if: points
          at: [46.5, 3.5]
          size: 13.5
          layers:
            - icon: {icon: seal, color: "#f7cf5a"}
            - text: {text: "{points}", font: numbers, font_size: 21pt, align: center, valign: middle}
      - rect: {at: [3.5, 56], size: [56.5, 29.4], radius: 3, fill: paper}
      - rect: {center: [50%, 56], size: [47, 9], radius: 4.5, fill: "{colour}-deep"}
      - text: {text: "{name}", center: [50%, 56], size: [42, 7], font: display, font_size: 15pt, color: white,
               align: center, valign: middle}
      - text: {text: "{rule}", at: [7, 62], size: [49.5, 14.5], font_size: 10.5pt, balance: true,
               align: center, valign: middle}
      - line: {if: flavour, points: [[26, 77.5], [37.5, 77.5]], stroke: "{colour}"}
      - text: {text: "{flavour}", at: [6, 78.5], size: [51.5, 5.5], font_size: 8pt, italic: true,
               color: "{colour}-deep", align: center, valign: middle}
    back:
      extends: undergrowth
      layers:
        - icon: {icon: fox, disc: paper, rim: "#f7cf5a", center: [50%, 37], size: 38}
        - rect: {center: [50%, 59], size: [49, 12], radius: 6, fill: "#f7cf5a"}
        - text: {text: "{theme.title}", center: [50%, 59], size: [43, 10], font: display, font_size: 23pt,
                 color: "#1f4a45", align: center, valign: middle}

  tile:
    shape: {hexagon: 40}
    background: "{colour}-deep"
    layers:
      - image: {image: "art/{id}.svg", color: "{colour}", size: 86%, clip: shape, ink: full}
      - icon: {icon: "{food}", disc: white, rim: "{colour}-deep", center: [50%, 43%], size: 17}
      - rect: {center: [50%, 69%], size: [22, 6], radius: 3, fill: "{colour}-deep"}
      - text: {text: "{name}", center: [50%, 69%], size: [19, 5], font: display, font_size: 11pt, color: white,
               align: center, valign: middle}
    back:
      extends: undergrowth
      layers:
        - icon: {icon: fox, disc: paper, rim: "#f7cf5a", size: 22}

  # Both backs start from this. It has no border, so a printer's offset does not show.
  undergrowth:
    background: "#1f4a45"
    layers:
      - image: {image: leaves, tile: 30, color: "#2f6b5e"}
