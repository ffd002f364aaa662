# The people of an Italian piazza, and the pools that any other tourist is dealt from.
format: 1
cast:
  tourist-01:
    name: Little Luca
    portrait: {
      head: chubby, eyes: sparkle, brows: raised, nose: button, mouth: gap, hair: spiky, details: plaster,
      outfit: jersey, hand: palm, prop: football, backdrop: piazza, skin: "#eeb584", hair-color: "#6b4028",
      outfit-color: "#3592e6", trim: "#2f4b8f", sky: "#8fdcf2", tilt: -6, size: .95}
  tourist-02:
    name: Bambina Bea
    portrait: {
      head: chubby, eyes: dots, brows: soft, nose: small, mouth: lick, hair: pigtails, gear: balloon, outfit: bib,
      hand: palm, prop: teddy, backdrop: hills, skin: "#9c6240", hair-color: "#3a3042", hat-color: "#ff8fb8",
      outfit-color: "#ffd23f", trim: "#e8404f", sky: "#ffe9a0", tilt: 7, size: .96}
  tourist-03:
    name: Gino the Gondolier
    portrait: {
      head: jaw, eyes: shut, brows: thick, nose: long, mouth: sing, hair: short, hat: boater, gear: oar,
      outfit: gondolier, hand: wave, backdrop: canal, skin: "#eeb584", hair-color: "#3a3042",
      outfit-color: "#2f4b8f", trim: "#e8404f", sky: "#8fdcf2", tilt: -7, size: .97}
  tourist-04:
    name: Nonna Rosa
    portrait: {
      head: round, eyes: twinkle, brows: soft, nose: round, mouth: smile, hair: bun, glasses: round,
      details: [wrinkles, pearls], outfit: shawl, hand: palm, prop: spaghetti, backdrop: hills, skin: "#f9c9a3",
      hair-color: "#f6f4f8", outfit-color: "#8e5fd6", trim: "#ffd23f", sky: "#ffc4a0", tilt: 5, size: 1}
  tourist-05:
    name: Scooter Sofia
    portrait: {
      head: heart, eyes: wink, brows: arched, nose: pointed, mouth: lipstick, hair: long, hat: helmet,
      outfit: jacket, hand: fist, prop: sunflower, backdrop: arena, skin: "#d99c68", hair-color: "#6b4028",
      hat-color: "#7fe0c0", outfit-color: "#e8404f", trim: "#f6f4f8", sky: "#7cc4f7", tilt: -5, size: .98}
  tourist-06:
    name: Chef Peppino
    portrait: {
      head: pear, eyes: happy, brows: thick, nose: round, mouth: grin, hair: short, hat: chef, beard: handlebar,
      outfit: chef, hand: palm, prop: pizza, backdrop: piazza, skin: "#f9c9a3", hair-color: "#3a3042",
      outfit-color: "#f6f4f8", trim: "#e8404f", sky: "#ffe9a0", tilt: 4, size: .97}
  tourist-07:
    name: Diva Fortissima
    portrait: {
      head: chubby, eyes: closed, brows: arched, nose: broad, mouth: sing, hair: waves, hat: crown,
      details: pearls, outfit: gown, hand: fist, prop: rose, backdrop: stage, skin: "#bd7d4e",
      hair-color: "#3a3042", outfit-color: "#1fb5ad", trim: "#ffd23f", sky: "#ffe9a0", tilt: -8, size: 1}
  tourist-08:
    name: Pia the Painter
    portrait: {
      head: oval, eyes: up, brows: quizzical, nose: button, mouth: smirk, hair: bob, hat: beret, details: paint,
      outfit: smock, hand: palm, prop: palette, backdrop: bridge, skin: "#ffdcc2", hair-color: "#e8702a",
      hat-color: "#e8404f", outfit-color: "#bfe6f7", trim: "#2f4b8f", sky: "#ffe9a0", tilt: 6, size: 1}
  tourist-09:
    name: Maestro Presto
    portrait: {
      head: thin, eyes: shut, brows: bushy, nose: long, mouth: smirk, hair: wild, outfit: tuxedo, hand: fist,
      prop: baton, backdrop: stage, skin: "#f9c9a3", hair-color: "#f6f4f8", outfit-color: "#4a4360",
      trim: "#e8404f", sky: "#c9c2f7", tilt: -7, size: 1.02}
  tourist-10:
    name: Barista Idris
    portrait: {
      head: oval, eyes: dots, brows: thick, nose: broad, mouth: cheer, hair: locs, beard: goatee, outfit: apron,
      hand: palm, prop: espresso, backdrop: arches, skin: "#7d4c33", hair-color: "#3a3042",
      outfit-color: "#f6f4f8", trim: "#3fb56b", sky: "#8fdcf2", tilt: 4, size: 1.02}
  tourist-11:
    name: Contessa Zaffiro
    portrait: {
      head: thin, eyes: sleepy, brows: arched, nose: pointed, mouth: pout, hair: beehive, details: [pearls, mole],
      outfit: boa, hand: palm, prop: cat, backdrop: lemon-coast, skin: "#ffdcc2", hair-color: "#b9b9c6",
      outfit-color: "#2f4b8f", trim: "#c3a6f2", sky: "#ffb8c6", tilt: -4, size: .98}
  tourist-12:
    name: Centurion Max
    portrait: {
      head: jaw, eyes: sly, brows: stern, nose: broad, mouth: beam, hair: crop, hat: centurion, beard: stubble,
      outfit: armour, hand: palm, prop: camera, backdrop: arena, skin: "#d99c68", hair-color: "#6b4028",
      hat-color: "#e8404f", outfit-color: "#e8404f", trim: "#ffd23f", sky: "#8fdcf2", tilt: 3, size: 1}
  tourist-13:
    name: Arlecchino
    portrait: {
      head: heart, eyes: bright, brows: none, nose: pointed, mouth: laugh, hair: short, hat: jester,
      outfit: harlequin, hand: hold, prop: violin, backdrop: bridge, skin: "#eeb584", hair-color: "#9a5a2e",
      hat-color: "#e8404f", outfit-color: "#3fb56b", trim: "#ffd23f", sky: "#c9c2f7", tilt: -3, size: .95}
  tourist-14:
    name: Lemon Lina
    portrait: {
      head: round, eyes: happy, brows: soft, nose: button, mouth: laugh, hair: braids, hat: sun-hat,
      details: freckles, outfit: sundress, hand: palm, prop: lemons, backdrop: lemon-coast, skin: "#bd7d4e",
      hair-color: "#3a3042", hat-color: "#f5d488", outfit-color: "#3592e6", trim: "#ffd23f", sky: "#8fe6dc",
      tilt: -5, size: .97}
  tourist-15:
    name: Nonno Nino
    portrait: {
      head: square, eyes: twinkle, brows: bushy, nose: rosy, mouth: smile, hair: bald, hat: flat-cap,
      beard: walrus, outfit: waistcoat, hand: palm, prop: pigeon, backdrop: piazza, skin: "#eeb584",
      hair-color: "#f6f4f8", hat-color: "#cdb27a", outfit-color: "#3fb56b", trim: "#e8404f", sky: "#7cc4f7",
      tilt: 4, size: 1.03}
  tourist-16:
    name: Masked Mirella
    portrait: {
      head: heart, eyes: lashes, brows: none, nose: small, mouth: lipstick, hair: curls, hat: plumes,
      glasses: mask, outfit: gown, hand: fist, prop: fan, backdrop: canal, skin: "#d99c68", hair-color: "#3a3042",
      hat-color: "#e6479b", outfit-color: "#8e5fd6", trim: "#1fb5ad", sky: "#c9c2f7", tilt: -5, size: .97}
  tourist-17:
    name: Lost Lars
    portrait: {
      head: oval, eyes: wide, brows: worried, nose: sunscreen, mouth: wobbly, hair: surfer, hat: bucket,
      gear: backpack, outfit: t-shirt, hand: palm, prop: map, backdrop: leaning-tower, skin: "#ffdcc2",
      hair-color: "#f7cf5c", hat-color: "#3fb56b", outfit-color: "#ff9a3c", trim: "#e8404f", sky: "#8fdcf2",
      tilt: 7, size: .98}
  tourist-18:
    name: Guide Giulia
    portrait: {
      head: round, eyes: almond, brows: raised, nose: small, mouth: cheer, hair: ponytail, glasses: cat-eye,
      outfit: blazer, hand: fist, prop: flag, backdrop: dome, skin: "#eeb584", hair-color: "#3a3042",
      outfit-color: "#e8404f", trim: "#ffd23f", sky: "#7cc4f7", tilt: -4, size: 1.02}
  tourist-19:
    name: Mayor Magnifico
    portrait: {
      head: pear, eyes: sly, brows: raised, nose: round, mouth: beam, hair: slick, hat: top-hat, beard: pencil,
      outfit: sash, hand: thumbs-up, backdrop: piazza, skin: "#d99c68", hair-color: "#b9b9c6",
      hat-color: "#4a4360", outfit-color: "#2f4b8f", trim: "#e8404f", sky: "#8fe6dc", tilt: -3, size: .98}
  tourist-20:
    name: Professor Samira
    portrait: {
      head: heart, eyes: kind, brows: quizzical, nose: long, mouth: smile, hair: waves, hat: headscarf,
      glasses: square, outfit: pockets, hand: palm, prop: vase, backdrop: arena, skin: "#bd7d4e",
      hair-color: "#3a3042", hat-color: "#ff7a66", outfit-color: "#cdb27a", trim: "#1fb5ad", sky: "#ffe9a0",
      tilt: 4, size: 1}
  tourist-21:
    name: Romeo in Love
    portrait: {
      head: oval, eyes: smitten, brows: worried, nose: pointed, mouth: smile, hair: quiff, outfit: hoodie,
      hand: palm, prop: letter, backdrop: bridge, skin: "#9c6240", hair-color: "#3a3042", outfit-color: "#1fb5ad",
      trim: "#f6f4f8", sky: "#ffb8c6", tilt: 9, size: .98}
  tourist-22:
    name: Baker Berta
    portrait: {
      head: chubby, eyes: dots, brows: raised, nose: round, mouth: laugh, hair: curls, hat: kerchief,
      details: freckles, outfit: apron, hand: fist, prop: bread, backdrop: hills, skin: "#f9c9a3",
      hair-color: "#9a5a2e", hat-color: "#e8404f", outfit-color: "#ffd23f", trim: "#e8404f", sky: "#8fdcf2",
      tilt: -5, size: 1.02}
  tourist-23:
    name: Squeezebox Sal
    portrait: {
      head: round, eyes: wink, brows: thick, nose: broad, mouth: grin, hair: curls, hat: fedora, beard: moustache,
      outfit: stripes, hand: palm, prop: accordion, backdrop: canal, skin: "#9c6240", hair-color: "#b9b9c6",
      hat-color: "#a82f55", outfit-color: "#e8404f", trim: "#ffd23f", sky: "#ffc4a0", tilt: 6, size: 1}
  tourist-24:
    name: Fashionista Fabi
    portrait: {
      head: heart, eyes: dots, brows: arched, nose: small, mouth: smirk, hair: afro, glasses: shades,
      details: hoops, outfit: jacket, hand: palm, prop: handbag, backdrop: arches, skin: "#7d4c33",
      hair-color: "#3a3042", outfit-color: "#ffd23f", trim: "#e6479b", sky: "#ffb8c6", tilt: -5, size: .98}
  tourist-25:
    name: Old Leonardo
    portrait: {
      head: thin, eyes: bright, brows: bushy, nose: long, mouth: smile, hair: long, hat: beret, beard: long,
      outfit: smock, hand: fist, prop: quill, backdrop: dome, skin: "#f9c9a3", hair-color: "#f6f4f8",
      hat-color: "#a82f55", outfit-color: "#b9793f", trim: "#a82f55", sky: "#8fdcf2", tilt: 3, size: .98}
  tourist-26:
    name: Cyclist Carla
    portrait: {
      head: heart, eyes: bright, brows: stern, nose: button, mouth: tongue, hair: braids, hat: cap, outfit: medal,
      hand: palm, prop: trophy, backdrop: hills, skin: "#d99c68", hair-color: "#f7cf5c", hat-color: "#ff8fb8",
      outfit-color: "#ff8fb8", trim: "#3fb56b", sky: "#7cc4f7", tilt: -6, size: 1}
  tourist-27:
    name: Julius Freezer
    portrait: {
      head: square, eyes: sleepy, brows: quizzical, nose: long, mouth: grumpy, hair: crop, hat: laurel,
      outfit: toga, hand: palm, prop: grapes, backdrop: arches, skin: "#eeb584", hair-color: "#b9b9c6",
      outfit-color: "#8e5fd6", trim: "#ffd23f", sky: "#8fe6dc", tilt: -4, size: 1.04}
  tourist-28:
    name: Inspector Gusto
    portrait: {
      head: pear, eyes: sly, brows: quizzical, nose: round, mouth: lick, hair: bald, glasses: monocle,
      outfit: tuxedo, hand: fist, prop: magnifier, backdrop: leaning-tower, skin: "#bd7d4e",
      hair-color: "#3a3042", outfit-color: "#a82f55", trim: "#ffd23f", sky: "#ffc4a0", tilt: 5, size: 1.04}
pools:
  backdrop: [canal, bridge, hills, arches, dome, leaning-tower, lemon-coast, arena, piazza]
  outfit: [gondolier, blazer, cardigan, jacket, apron, smock, jersey, shawl, tuxedo, sundress]
  details: [none, none, none, freckles, mole, hoops]
  glasses: [none, none, none, none, none, round, square, shades, cat-eye]
  hat: [none, none, none, none, boater, beret, fedora, flat-cap, sun-hat, laurel]
  prop: [pizza, spaghetti, espresso, palette, lemons, grapes, cheese, football, accordion, pigeon, cat, cake]
  hat-color: ["#e8404f", "#a82f55", "#f5d488", "#2f4b8f", "#3fb56b"]
