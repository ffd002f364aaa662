# A crane lowers a tile into the town at dusk.
format: 1
faces:
  cover:
    layers:
      - rect: {fill: ["#1d2a5c", "#5a4a9c", "#f58a6b", "#ffd08a", "#ffd08a"], ink: full}
      - image: {image: city.svg}
      - part: {name: subject, of: city-big-wheel, center: [15, 55.3], size: 32}
      - part: {name: subject, of: city-towers, center: [88, 49.3], size: 44}
      - part: {name: subject, of: city-hotel, center: [64, 56.3], size: 30}
      - part: {name: subject, of: city-terrace, center: [39, 58.8], size: [27, 25]}
      - part: {name: subject, of: city-bank, center: [116, 59.3], size: [26, 24]}
      - part: {name: subject, of: city-fire-station, center: [138, 60.3], size: [24, 22]}
      - part: {name: piece, of: domino-01, center: [113.5, 28], size: [28, 14], rotate: -8}
      - part: {name: subject, of: city-liner, center: [23, 83], size: [38, 29]}
      - part: {name: subject, of: city-yacht, center: [113, 84], size: 24}
      - part: {name: subject, of: city-tug, center: [136, 88], size: [22, 19]}
      - text: &title {
          text: "{theme.title}", center: [47, 18.5], size: [84, 26], rotate: -5, font: display, font_size: 54pt, color: "#141a36",
          stroke: "#141a36", stroke_width: 1.6, align: center, valign: middle, line_height: 0.9, markup: false, ink: full}
      - text: {<<: *title, center: [47, 17], color: "#ffd23f"}
      - text: {<<: *title, center: [47, 17], stroke: white, ink: low}
      - part: {name: facts, center: [73, 94], size: [56, 8.8], color: "#1d2a5c"}
