templates:
  chit: {shape: [30, 40], layers: [text: {text: "{name}"}]}
components:
  - {kind: card, id: chit, template: chit, data: [name: Ant, name: Bee]}
  - {kind: card, id: joker, template: chit, fields: {name: Joker}, count: 2}
