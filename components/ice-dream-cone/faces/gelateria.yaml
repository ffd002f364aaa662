# A shop front: the tourist in an arch under the awning, and their order on the menu.
format: 1
faces:
  tourist:
    layers:
      - part: {name: portrait, at: [27.3, 11], size: [30, 35]}
      - image: {image: arched-wall, at: [-4, -4], size: [68, 51]}
      - rect: {at: [2.2, 11.8], size: [23.4, 32.9], radius: 1.4, fill: wrapper, stroke: ink, stroke_width: 0.2}
      - rect: {at: [2.9, 12.5], size: [22, 31.5], radius: 0.8, fill: white, ink: full}
      - part: {name: order, at: [2.5, 11.9], size: [22.8, 32.6], plain: true}
      - image: {image: shop-awning, at: [-4, -4], size: [68, 16]}
      - rect: {center: [30, 4.8], size: [42, 6.4], radius: 3.2, fill: wrapper, stroke: ink, stroke_width: 0.2}
      - rect: {center: [30, 4.8], size: [41, 5.4], radius: 2.7, stroke: points, stroke_width: 0.22, ink: full}
      - text: {
          text: "{name}", center: [30, 4.8], size: [38, 5], font: display, font_size: 12pt, color: paper,
          over: wrapper, align: center, valign: middle, line_height: 1, markup: false}
      - part: {name: counter, at: [0, 46], color: wrapper-pale}
      - rect: {at: [0, 45.4], size: [60, 1.9], fill: wrapper, stroke: ink, stroke_width: 0.3, ink: full}
      - line: {points: [[0, 46], [60, 46]], stroke_width: 0.2, ink: low}
      - part: {name: points, center: [7.7, 53.1], size: 10.2}
      - part: {name: reward, center: [19.3, 53.1], size: [10.2, 9]}
      - part: {name: cones, at: [26.4, 48.7], size: [30.95, 9.4], color: wrapper-pale}
    back:
      layers:
        - part: pattern
        - circle: {size: 47, fill: paper, stroke: points, stroke_width: 1.2}
        - circle: {size: 43.6, stroke: wrapper, stroke_width: 0.6, dash: 0.9, ink: full}
        - circle: {size: 26, center: [30, 33], fill: sky-pale, ink: full}
        - part: {name: emblem, center: [30, 33.5], size: 22, plain: true}
        - text: {
            text: "{theme.title}", size: 40, arc: 16.8, font: display, font_size: 19pt, color: banner, over: paper,
            markup: false}
  token:
    layers:
      - part: {name: burst, color: wrapper, if: {action: just-one}}
      - part: {name: burst, color: banner, if: {action: just-two}}
      - part: {name: burst, color: token, unless: {action: [just-one, just-two]}}
      - circle: {size: 25.6, fill: paper, stroke: ink, stroke_width: 0.2}
      - circle: {size: 23.8, stroke: wrapper, stroke_width: 0.3, dash: 0.6, ink: full}
      - part: {name: action, center: [15, 11.7], size: [15.4, 12.4]}
      - text: {
          text: "{name}", center: [15, 20.6], size: [18, 5], font: display, font_size: 11pt, color: banner,
          over: paper, align: center, valign: middle, line_height: 1, markup: false}
