# Balloon Post: a whole boxed game to make your own. Lengths are in mm from a piece's top left.
format: 1
title: Balloon Post
theme: my-theme
rulebook: rules.md
setup: setup.yaml

# Pieces of different stocks never share a sheet.
components:
  - {kind: card, id: board, template: board, stock: board}
  - {kind: card, id: letter, template: letter, stock: cards, data: letters.csv}
  - kind: card
    id: balloon
    template: balloon
    stock: craft card
    data:
      - {id: red, colour: "#e04b45", mark: heart}
      - {id: yellow, colour: "#f6b826", mark: sun}
      - {id: green, colour: "#2f9e63", mark: star}
      - {id: purple, colour: "#8459c4", mark: moon}
  - {kind: card, id: wind, template: wind, stock: craft card}
  - {kind: card, id: box, template: box, stock: craft card}

templates:
  board:
    shape: {rect: [360, 250]}
    split: true  # larger than the paper, so it is printed in parts
    background: ocean
    layers:
      - image: {image: waves, tile: 44, color: "#3478b8"}
      - repeat:  # its layers are drawn once for each letter of the map
          grid: hex
          step: 37
          center: [50%, 50%]
          map: ["   A ~ ~ ~ B ~",
                "  ~ ~ * ~ ~ ~ ~",
                " ~ ~ ~ ~ ~ * ~ C",
                "~ ~ * ~ P ~ * ~ ~",
                " F ~ * ~ ~ ~ ~ ~",
                "  ~ ~ ~ ~ * ~ ~",
                "   ~ E ~ ~ ~ D"]
          legend:
            "~": {water: sea, is-open: yes}
            "*": {water: squall, sight: storm}
            P: {water: shallows, sight: post-office}
            A: {water: shallows, island: iceberg}
            B: {water: shallows, island: castle}
            C: {water: shallows, island: lighthouse}
            D: {water: shallows, island: palms}
            E: {water: shallows, island: volcano}
            F: {water: shallows, island: windmill}
          layers:
            - hexagon: {size: 35.6, radius: 2.5, fill: "{water}"}
            - image: {if: is-open, image: ripples, size: 24, ink: full}
            - icon: {icon: "{sight}", size: 28}
            - group:
                if: island
                layers:
                  - icon: {icon: "{island}", center: [50%, 43%], size: 27}
                  - rect: {center: [50%, 74%], size: [33, 6.5], radius: 3, fill: "{island}", stroke: white}
                  - text: {text: "{theme.motifs.{island}.name}", center: [50%, 74%], size: [29, 5.5], font: display,
                           font_size: 11.5pt, over: "{island}", align: center, valign: middle}
      - text: {text: "{theme.title}", at: [8, 9], size: [52, 32], font: display, font_size: 40pt, line_height: 1,
               color: white}
      - icon: {icon: balloon, center: [330, 32], size: 48, rotate: 8}
      - rect: {at: [7, 211], size: [52, 32], radius: 3, fill: paper}
      - text: {text: "1. Roll the wind.\n2. Fly up to 2 spaces.\n3. Deliver letters.\n4. Draw up to 3.",
               at: [11, 213], size: [46, 28], font_size: 13pt, bold: true, color: ocean, valign: middle}
      # The wind rose: one arrow for each face of the die.
      - circle: {center: [330, 221], size: 46, fill: paper}
      - icon: {icon: gust, center: [330, 221], size: 10}
      - repeat:
          count: 6
          radius: 13
          size: 9
          center: [330, 221]
          rotate: 30
          layers:
            - group:
                rotate: "{angle}"
                layers: [{polygon: {points: [[0.6, 2.2], [4.5, -4], [8.4, 2.2]], fill: ocean}}]
            - circle: {fill: ocean}
            - text: {text: "{n}", rotate: -30, font: numbers, font_size: 17pt, color: white, align: center, valign: middle}

  letter:  # {island}, {points}, {favour} and {rule} are columns of letters.csv
    shape: poker
    background: {image: airmail}
    layers:
      - rect: {size: [55.5, 80.9], radius: 2, fill: paper}
      - image: {image: sky, at: [6, 6], size: [51.5, 50], fit: fill, focus: [50%, 100%], radius: 1.5, ink: full}
      - icon: {icon: "{island}", center: [50%, 33], size: 39}
      - icon: {icon: stamp, color: "{island}", at: [4.5, 4.5], size: [13, 15.5], rotate: -5}
      - text: {text: "{points}", at: [4.5, 4.5], size: [13, 15.5], rotate: -5, font: numbers, font_size: 24pt,
               over: "{island}", align: center, valign: middle}
      - rect: {center: [50%, 57], size: [51.5, 9], radius: 1.5, fill: "{island}"}
      - text: {text: "{theme.motifs.{island}.name}", center: [50%, 57], size: [48, 8], font: display, font_size: 16pt,
               over: "{island}", align: center, valign: middle}
      - icon: {icon: gust, center: [11.5, 73], size: 8.5}
      - stack:
          at: [18.5, 63.5]
          size: [39, 19]
          valign: middle
          layers:
            - text: {text: "{favour}", font: display, font_size: 12pt, color: ocean}
            - text: {text: "{rule}"}
    back: cover

  cover:  # the back of the cards, and the front of the box
    background: {image: sky}
    layers:
      - icon: {icon: balloon, center: [50%, 35%], size: [80%, 57%], rotate: 5}
      - rect: {center: [50%, 77%], size: [84%, 13], radius: 6.5, fill: paper, stroke: ink, stroke_width: 0.5}
      - text: {text: "{theme.title}", center: [50%, 77%], size: [76%, 11], font: display, font_size: 23pt, color: ocean,
               align: center, valign: middle}

  balloon:
    shape: {standee: [26, 36]}
    background: "{colour}"
    layers:
      - image: {image: sky, size: [23.5, 33.5], fit: fill, radius: 2, ink: full}
      - icon: {icon: balloon, color: "{colour}", size: [21, 29]}
      - icon: {icon: "{mark}", color: "{colour}", disc: white, rim: ink, center: [50%, 12], size: 8}

  wind:
    shape: {die: 18}  # with no layers, it gets pips
    background: ocean

  box:
    extends: cover
    shape: {tuckbox: {holds: letter}}  # as large as the deck needs
    panels:
      left: &side {background: ocean, layers: [{text: {text: "{theme.title}", rotate: 90, size: [80, 10], font: display,
                   font_size: 20pt, color: white, align: center, valign: middle}}]}
      right: *side
      top: &end {background: {image: airmail}}
      bottom: *end
      back:
        background: ocean
        layers:
          - icons: {icon: [lighthouse, volcano, windmill, palms, castle, iceberg], wrap: true, center: [50%, 28],
                    size: [58, 40], align: center}
          - text: {text: "Six islands are waiting for their letters, and the wind has other ideas.<br>**2 to 4 players**",
                   at: [7, 54], size: [52, 30], font_size: 12pt, paragraph_gap: 3, color: white, align: center, valign: middle}
