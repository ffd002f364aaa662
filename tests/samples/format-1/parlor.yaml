format: 1
title: Sample Parlor
game: ice-dream-cone
theme: parlor-theme.yaml
sizes: {scoop: 32, card: 64, cone_heights: [42, 52, 62, 72]}
templates:
  reference:
    shape: poker
    background: ivory
    layers:
      - text: {at: [6, 6], size: [51, 20], text: "{title}", font: display, font_size: 14pt, align: center}
      - icon: {at: [20, 30], size: [24, 24], icon: "{picture}"}
components:
  - {kind: scoop, id: swirl, flavour: [strawberry, mint], symbol: heart, count: 3}
  - {kind: cone, id: wide, size: 3}
  - {kind: token, id: stop, action: just-one}
  - kind: tourist
    id: first
    name: Renamed by the theme
    wants: {chocolate: 2, vanilla: 1}
    refuses: [strawberry]
    cones: [2, 3]
    preference: {apart: [chocolate, vanilla]}
    reward: steal
    points: 11
  - {kind: tourist, id: second, name: Night Owl, portrait: owl, wants: [mint], preference: mixed-base}
  - {kind: card, id: aid, template: reference, data: parlor-cards.csv}
