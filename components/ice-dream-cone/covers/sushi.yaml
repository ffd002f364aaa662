# Guests share a boat with a mountain of sushi.
format: 1
faces:
  cover:
    layers:
      - rect: {fill: ["#f7b98a", "#ffc999", "#ffe9c4", "#ffe9c4"], ink: full}
      - image: {image: sushi.svg}
      - part: {name: portrait, of: tourist-12, center: [26, 61.5], size: [42.9, 39], rotate: -3, plain: true}
      - part: {name: portrait, of: tourist-05, center: [127, 61], size: [44, 40], rotate: 3, plain: true}
      - part: {name: subject, of: sushi-rice-ball, center: [75, 36.5], size: 18, rotate: -4}
      - part: {name: subject, of: sushi-roll, center: [67.5, 49], size: 16.5, rotate: -6}
      - part: {name: subject, of: sushi-roll, center: [82.5, 49.3], size: 16.5, rotate: 6}
      - part: {name: subject, of: sushi-egg, center: [60.5, 60.6], size: 15, rotate: -4}
      - part: {name: subject, of: sushi-salmon, center: [90, 61.4], size: 18.5, rotate: 4}
      - part: {name: subject, of: sushi-roll, center: [75, 61], size: 17}
      - part: {name: subject, of: sushi-salmon, center: [68, 73.8], size: 19}
      - part: {name: subject, of: sushi-egg, center: [83.5, 73.2], size: 15.5}
      - part: {name: subject, of: sushi-roll, center: [52.5, 72.8], size: 17}
      - part: {name: subject, of: sushi-roll, center: [98, 72.8], size: 17}
      - image: {image: sushi-boat.svg}
      - text: &title {
          text: "{theme.title}", center: [75, 11.5], size: [108, 17], font: display, font_size: 48pt, color: "#111d40",
          stroke: "#111d40", stroke_width: 0.8, align: center, valign: middle, line_height: 0.9, markup: false, ink: full}
      - text: {<<: *title, center: [75, 10.6], color: "#fff6e0"}
      - text: {<<: *title, center: [75, 10.6], stroke: white, ink: low}
      - part: {name: facts, center: [75, 93.5], size: [62, 8.8], color: "#233a73"}
