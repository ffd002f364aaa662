# A queue at the stand, and an ice cream as big as the sun.
format: 1
faces:
  cover:
    layers:
      - rect: {fill: ["#2fb4ee", "#a5e8fa", "#e6fbff", "#ffffff"], ink: full}
      - image: {image: beach.svg}
      - part: {name: portrait, of: tourist-09, center: [15, 65.5], size: [45.1, 41], rotate: -3, plain: true}
      - part: {name: portrait, of: tourist-18, center: [80, 66], size: [44, 40], rotate: 4, plain: true}
      - part: {name: portrait, of: tourist-07, center: [47, 61.5], size: [51.7, 47], plain: true}
      - image: {image: beach-stand.svg}
      - part: {name: ice-cream, of: mint-sun, center: [99, 51], size: 25, rotate: -8}
      - part: {name: ice-cream, of: chocolate-heart, center: [135, 51], size: 25, rotate: 8}
      - part: {name: ice-cream, of: chocolate-star, center: [117, 52], size: 25}
      - part: {name: ice-cream, of: mint-star, center: [108, 36.5], size: 25, rotate: -4}
      - part: {name: ice-cream, of: vanilla-heart, center: [126, 36.5], size: 25, rotate: 4}
      - part: {name: ice-cream, of: strawberry-moon, center: [117, 21.5], size: 25}
      - image: {image: cherries, center: [116, 8], size: 10, rotate: 12}
      - text: &title {
          text: "{theme.title}", center: [54, 22.9], size: [76, 35], rotate: -4, font: display, font_size: 57pt, color: "#c81f50",
          stroke: "#c81f50", stroke_width: 1.5, align: center, valign: middle, line_height: 0.9, markup: false, ink: full}
      - text: {<<: *title, center: [54, 21.5], color: "#ffffff"}
      - text: {<<: *title, center: [54, 21.5], stroke: white, ink: low}
      - part: {name: facts, center: [48, 94], size: [62, 8.8], color: "#12708f"}
