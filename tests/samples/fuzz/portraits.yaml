game: ice-dream-cone
sizes: {scoop: 30, card: 60, cone_heights: [40, 50, 60, 70]}
components:
  - {kind: cone, id: cone, size: 2}
  - {kind: tourist, id: owl, name: Owl, wants: mint, portrait: {icon: owl, sky: teal}}
  - kind: tourist
    id: kid
    name: Kid
    wants: {mint: 2}
    portrait: {head: chubby, eyes: dots, hair: pigtails, gear: balloon, details: [plaster], hat: none,
               prop: teddy, backdrop: hills, skin: "#9c6240", tilt: 5}
