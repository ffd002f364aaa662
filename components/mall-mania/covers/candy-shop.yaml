# A land of icing, under a wrapped sweet.
format: 1
faces:
  cover:
    layers:
      - rect: {fill: ["#2cc3bd", "#a8f0e2", "#fff6d8"], ink: full}
      - image: {image: candy-shop.svg}
      - part: {name: subject, of: sweet-gumballs, center: [37, 55], size: 28, rotate: -5}
      - part: {name: subject, of: sweet-soft-ice, center: [113, 55], size: 31, rotate: 7}
      - part: {name: subject, of: sweet-candyfloss, center: [15, 71], size: 29, rotate: -8}
      - part: {name: subject, of: sweet-chocolate-bar, center: [137, 73], size: 28, rotate: 6}
      - part: {name: subject, of: sweet-cupcake, center: [51, 71], size: 34, rotate: -6}
      - part: {name: subject, of: sweet-bunny, center: [102, 71], size: 34, rotate: 4}
      - part: {name: subject, of: sweet-gingerbread, center: [76, 63], size: 47, rotate: -7}
      - part: {name: subject, of: sweet-doughnuts, center: [29, 86], size: 21}
      - part: {name: subject, of: sweet-gateau, center: [121, 86], size: 21}
      - text: &title {
          text: "{theme.title}", center: [75, 18.9], size: [86, 21], rotate: -4, font: display, font_size: 48pt, color: "#7d1445",
          stroke: "#7d1445", stroke_width: 1.1, align: center, valign: middle, line_height: 0.9, markup: false, ink: full}
      - text: {<<: *title, center: [75, 18], color: "#ffffff"}
      - text: {<<: *title, center: [75, 18], stroke: white, ink: low}
      - part: {name: facts, center: [75, 94.3], size: [62, 8.8], color: "#4a1d3d"}
