# Regulars in the arches of the shop, behind the tubs.
format: 1
faces:
  cover:
    layers:
      - image: {image: gelateria.svg}
      - part: {name: portrait, of: tourist-03, center: [26, 54], size: [50.6, 46], plain: true}
      - part: {name: portrait, of: tourist-07, center: [75, 53], size: [52.8, 48], plain: true}
      - part: {name: portrait, of: tourist-12, center: [124, 54], size: [50.6, 46], plain: true}
      - image: {image: gelateria-front.svg}
      - image: {image: lemon-slice, center: [29, 72], size: 9}
      - image: {image: cherries, center: [64, 72], size: 9, rotate: 8}
      - image: {image: pistachios, center: [100, 72], size: 9}
      - image: {image: hazelnut, center: [137, 72], size: 9, rotate: 10}
      - text: &title {
          text: "{theme.title}", center: [75, 15.5], size: [88, 19], font: display, font_size: 46pt, color: "#14336e",
          stroke: "#14336e", stroke_width: 0.6, align: center, valign: middle, line_height: 0.9, markup: false, ink: full}
      - text: {<<: *title, center: [75, 14.8], color: "#fffaee"}
      - text: {<<: *title, center: [75, 14.8], stroke: white, ink: low}
      - part: {name: facts, center: [75, 94], size: [62, 8.8], color: "#9e2b25"}
