format: 1
templates:
  chit: {shape: [30, 40], background: "{id}", layers: [rect: {size: 10, stroke: black}]}
components: [{kind: card, id: chit, template: chit, data: [id: red, id: blue]}]
