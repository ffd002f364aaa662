# How `punchboard vtt` lays the table. Positions are in mm from its top left.
format: 1
players: [2, 5]
drawn_for: {scoop: 30}
seats: [[0, 398], [372, 398], [744, 398], [744, 0], [0, 0]]
scores: starting-points
places:
  box: {pieces: tourist}
  just-one: {pieces: just-one}
  just-two: {pieces: just-two}
  rearrange: {pieces: rearrange}

  bag: {kind: bag, label: Bag, pieces: scoop, turn: 180, at: [376, 16]}
  used-scoops: {kind: pile, label: Used, at: [456, 16], zoom: 1.4}
  cones: {kind: bag, label: "{noun-cones}", pieces: cone, at: [376, 116]}
  used-cones: {kind: pile, label: Used, at: [456, 116], zoom: 0.6}
  served: {kind: pile, label: Gone, takes: tourists, at: [650, 16]}

  tourists: {kind: deck, label: "{noun-tourists}", at: [506, 282]}
  row: {kind: row, label: Front of the row, count: row-length, at: [0, 262], size: [496, 125], zoom: 1.9}
  timer: {kind: marker, label: Timer, at: [2, 268], zoom: 0.9}
  centre: {kind: row, label: Centre, count: centre-scoops, at: [606, 290], size: [496, 53], zoom: 1.48}

  parlor: {kind: area, size: [360, 205], each: [[0, 438], [372, 438], [744, 438], [744, 40], [0, 40]]}
  tokens: {kind: row, count: 3, each: [[256, 396], [628, 396], [1000, 396], [1000, 0], [256, 0]]}
start:
  - {from: box, to: tourists, per_player: tourists-a-player}
  - {from: tourists, to: row}
  - {from: bag, to: centre}
  - {from: cones, to: parlor, count: starting-cones}
  - {from: just-one, to: tokens, count: 1}
  - {from: just-two, to: tokens, count: 1}
  - {from: rearrange, to: tokens, count: 1}
buttons:
  - {label: Refill, at: [606, 354], steps: [{from: bag, to: centre}, {from: tourists, to: row}]}
  - {label: Fill the row, at: [506, 354], steps: {from: tourists, to: row}}
  - {label: Mix in, at: [456, 70], steps: {from: used-scoops, to: bag}}
  - {label: Mix in, at: [456, 168], steps: {from: used-cones, to: cones}}
