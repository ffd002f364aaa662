# How `punchboard vtt` lays the table. Positions are in mm from its top left.
format: 1
players: [2, 4]
drawn_for: {unit: 28}
seats: [[462, 0], [846, 0], [846, 838], [462, 838]]
places:
  singles: {pieces: area-tile, up_to: unit, snap: yes}
  box: {pieces: area-tile, snap: yes}

  bag: {kind: bag, label: Bag, at: [736, 170]}
  market: {kind: row, label: Market, count: market-size, at: [462, 308], size: [616, 156], zoom: 1.3}
  discards: {kind: area, label: Discards, at: [462, 486], size: [616, 90]}

  mall: {kind: area, grid: yes, size: [420, 420], each: [[28, 0], [1092, 0], [1092, 448], [28, 448]]}
  map: {kind: pile, label: Map, zoom: 1.95, each: [[462, 52], [846, 52], [846, 598], [462, 598]]}
  coin: {kind: marker, zoom: 0.25, each: [[225, 197], [1289, 197], [1289, 645], [225, 645]]}
start:
  - {from: singles, to: map, count: 1}
  - {from: singles, to: mall, count: 1}
  - {from: singles, to: box}
  - {from: box, to: bag, per_player: tiles-a-player, count: [market-size, -1]}  # all, unless the rules set a number
  - {from: bag, to: market}
buttons:
  - {label: Refill, at: [717, 254], steps: {from: bag, to: market}}
