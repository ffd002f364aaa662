# How `punchboard vtt` lays the table. Positions are in mm from its top left.
format: 1
players: [2, 4]
places:
  board: {kind: loose, pieces: board, at: [0, 0]}
  balloons: {kind: loose, pieces: balloon, at: [153, 88], size: [58, 76]}
  wind: {kind: loose, pieces: wind, at: [490, 24]}
  letters: {kind: deck, label: Letters, pieces: letter, at: [368, 7], zoom: 0.6}
  discards: {kind: pile, label: Discards, at: [422, 7], zoom: 0.6}
  delivered:
    kind: row
    label: "Delivered by player {player}"
    takes: letters
    count: 10
    size: [150, 34]
    zoom: 0.36
    each: [[368, 86], [368, 129], [368, 172], [368, 215]]
start:
  - {from: letters, to: hand, count: 3}
buttons:
  - {label: Shuffle in, at: [422, 65], steps: {from: discards, to: letters}}
