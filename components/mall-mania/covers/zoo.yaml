# The animals crowd into the gate.
format: 1
faces:
  cover:
    layers:
      - rect: {fill: ["#ff9f43", "#ffd873", "#fff0b8", "#fff0b8"], ink: full}
      - image: {image: zoo.svg}
      - part: {name: subject, of: zoo-giraffe, center: [24, 51], size: 48}
      - part: {name: subject, of: zoo-macaw, center: [131, 33], size: 19}
      - part: {name: subject, of: zoo-elephant, center: [108, 56], size: 41}
      - part: {name: subject, of: zoo-zebra, center: [50, 59], size: 33}
      - part: {name: subject, of: zoo-flamingo, center: [134, 69], size: 31}
      - part: {name: subject, of: zoo-panda, center: [25, 81], size: 29}
      - part: {name: subject, of: zoo-lion, center: [77, 63], size: 50}
      - part: {name: subject, of: zoo-monkey, center: [49, 79], size: 25}
      - part: {name: subject, of: zoo-penguins, center: [104, 79], size: 23}
      - part: {name: subject, of: zoo-seal, center: [123, 87], size: 21}
      - image: {image: zoo-leaves.svg}
      - text: &title {
          text: "{theme.title}", center: [75, 15.4], size: [84, 19], font: display, font_size: 50pt, color: "#4a2a12",
          stroke: "#4a2a12", stroke_width: 1.5, align: center, valign: middle, line_height: 0.9, markup: false, ink: full}
      - text: {<<: *title, center: [75, 14.3], color: "#fffbea"}
      - text: {<<: *title, center: [75, 14.3], stroke: white, ink: low}
      - part: {name: facts, center: [75, 94], size: [62, 8.8], color: "#1f5c2c"}
