# Two floors of shops under a glass roof.
format: 1
faces:
  cover:
    layers:
      - rect: {fill: ["#58bdf2", "#d6f4ff", "#ffffff"], ink: full}
      - image: {image: mall.svg}
      - image: {image: mall-gowns, center: [15, 45], size: 24.5, color: A}
      - image: {image: mall-burgers, center: [41, 45], size: 24.5, color: B}
      - image: {image: mall-rocket, center: [109, 45], size: 24.5, color: D}
      - image: {image: mall-sunflowers, center: [135, 45], size: 24.5, color: C}
      - image: {image: mall-florist, center: [15, 73], size: 24.5, color: C}
      - image: {image: mall-dinosaur, center: [41, 73], size: 24.5, color: D}
      - image: {image: mall-shoes, center: [109, 73], size: 24.5, color: A}
      - image: {image: mall-pizza, center: [135, 73], size: 24.5, color: B}
      - part: {name: subject, of: visitor-balloon, center: [67, 50.5], size: 13}
      - part: {name: subject, of: visitor-granny, center: [82, 51.5], size: 11}
      - part: {name: subject, of: visitor-parcels, center: [75, 81.5], size: 15}
      - part: {name: subject, of: visitor-shopper, center: [35, 87.5], size: 21}
      - part: {name: subject, of: mall-emblem, center: [13, 85], size: 27, rotate: -7}
      - part: {name: subject, of: visitor-dog-walker, center: [116, 87.5], size: 21}
      - part: {name: subject, of: mall-teddy, center: [138, 86], size: 25, rotate: 6}
      - text: &title {
          text: "{theme.title}", center: [75, 19.2], size: [83, 17], font: display, font_size: 46pt, color: "#7d1445",
          stroke: "#7d1445", stroke_width: 1.1, align: center, valign: middle, line_height: 0.9, markup: false, ink: full}
      - text: {<<: *title, center: [75, 18.3], color: "#ffffff"}
      - text: {<<: *title, center: [75, 18.3], stroke: white, ink: low}
      - part: {name: facts, center: [75, 94], size: [62, 8.8], color: "#4a2d94"}
