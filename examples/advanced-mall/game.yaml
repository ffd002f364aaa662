# Mall Mania for players who know it: maps with blocked cells, 15 rounds, and a score pile.
format: 2
title: Advanced Mall Mania
game: mall-mania
sizes: {unit: 28}
include: [area-tiles.yaml]
rules:
  tiles-a-player: 15
  closing-rounds: 5
  free-discard: yes
  pay-outside: no
  keep-maps: yes
  advanced-actions: yes
  actions-a-turn: 1
  blocked-cells: yes
