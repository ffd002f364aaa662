# Monsters rise round an ice cream under the full moon.
format: 1
faces:
  cover:
    layers:
      - rect: {fill: ["#22154a", "#5f3c9e", "#c265b4", "#c265b4"], ink: full}
      - image: {image: monster-parlor.svg}
      - part: {name: portrait, of: tourist-01, center: [36, 52.5], size: [34.1, 31], rotate: -8, plain: true}
      - part: {name: portrait, of: tourist-03, center: [112, 54], size: [33, 30], rotate: 8, plain: true}
      - image: {image: monster-parlor-stones.svg}
      - part: {name: portrait, of: tourist-05, center: [18, 70.5], size: [42.9, 39], rotate: -4, plain: true}
      - part: {name: portrait, of: tourist-12, center: [133, 70.5], size: [45.1, 41], rotate: 4, plain: true}
      - part: {name: portrait, of: tourist-02, center: [43, 74.5], size: [38.5, 35], rotate: -5, plain: true}
      - part: {name: portrait, of: tourist-07, center: [108, 74.5], size: [38.5, 35], rotate: 5, plain: true}
      - image: {image: monster-parlor-front.svg}
      - part: {name: ice-cream, of: mint-heart, center: [60, 63.5], size: 21, rotate: -8}
      - part: {name: ice-cream, of: chocolate-star, center: [90, 63.5], size: 21, rotate: 8}
      - part: {name: ice-cream, of: mint-moon, center: [75, 64], size: 21}
      - part: {name: ice-cream, of: strawberry-sun, center: [67.5, 51], size: 21, rotate: -6}
      - part: {name: ice-cream, of: strawberry-star, center: [82.5, 51], size: 21, rotate: 6}
      - part: {name: ice-cream, of: vanilla-heart, center: [75, 38.5], size: 21}
      - text: &title {
          text: "{theme.title}", center: [76, 19.8], size: [104, 20], rotate: -3, font: display, font_size: 54pt, color: "#140c28",
          stroke: "#140c28", stroke_width: 1.5, align: center, valign: middle, line_height: 0.9, markup: false, ink: full}
      - text: {<<: *title, center: [76, 18.5], color: "#ff8a24"}
      - text: {<<: *title, center: [76, 18.5], stroke: white, ink: low}
      - part: {name: facts, center: [32, 95], size: [52, 8.8], color: "#47307f"}
