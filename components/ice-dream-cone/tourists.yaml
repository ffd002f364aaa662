# Points are left to the game's formula.
format: 1
components:
  - kind: tourist
    id: tourist-01
    name: Sandcastle Sam
    portrait: {
      head: chubby, eyes: sparkle, brows: raised, nose: button, mouth: gap, hair: curls, outfit: dungarees,
      hand: palm, prop: sandcastle, backdrop: shore, skin: "#9c6240", hair-color: "#3a3042",
      outfit-color: "#e8404f", trim: "#ffd23f", sky: "#8fdcf2", tilt: -6, size: .96}
    wants: {vanilla: 1}
    refuses: chocolate
    cones: [1, 2]
    reward: extra-cone
  - kind: tourist
    id: tourist-02
    name: Baby Bo
    portrait: {
      head: chubby, eyes: dots, brows: soft, nose: small, mouth: dummy, hair: tuft, outfit: bib, hand: fist,
      prop: pinwheel, backdrop: parasols, skin: "#f9c9a3", hair-color: "#e8702a", outfit-color: "#c3a6f2",
      trim: "#1fb5ad", sky: "#ffe9a0", tilt: 7, size: 1.04}
    wants: {chocolate: 1}
    refuses: strawberry
    cones: [1, 2]
    reward: extra-cone
  - kind: tourist
    id: tourist-03
    name: Flamingo Flo
    portrait: {
      head: round, eyes: happy, brows: raised, nose: button, mouth: laugh, hair: pigtails, gear: flamingo,
      outfit: swimsuit, hand: wave, backdrop: palms, skin: "#eeb584", hair-color: "#3a3042",
      outfit-color: "#1fb5ad", trim: "#ffd23f", sky: "#8fe6dc", tilt: -7, size: .95}
    wants: {strawberry: 1}
    refuses: mint
    cones: [1, 2]
    reward: extra-cone
  - kind: tourist
    id: tourist-04
    name: Finn the Shark
    portrait: {
      head: round, eyes: wide, brows: none, nose: button, mouth: buck, hair: short, hat: shark, details: freckles,
      outfit: t-shirt, hand: palm, prop: fishbowl, backdrop: surf, skin: "#ffdcc2", hair-color: "#e8702a",
      hat-color: "#3592e6", outfit-color: "#ffd23f", trim: "#e8404f", sky: "#ffc4a0", tilt: 4, size: .98}
    wants: {mint: 1}
    refuses: vanilla
    cones: [1, 2]
    reward: extra-cone
  - kind: tourist
    id: tourist-05
    name: Surfer Kai
    portrait: {
      head: jaw, eyes: sleepy, brows: thick, nose: round, mouth: beam, hair: surfer, gear: surfboard,
      outfit: wetsuit, hand: thumbs-up, backdrop: surf, skin: "#d99c68", hair-color: "#f7cf5c",
      outfit-color: "#1fb5ad", trim: "#ff9a3c", sky: "#8fdcf2", tilt: 5, size: 1}
    wants: {vanilla: 1, chocolate: 1}
    refuses: strawberry
    cones: [1, 2, 3]
    reward: cheaper
  - kind: tourist
    id: tourist-06
    name: Granny Splash
    portrait: {
      head: pear, eyes: twinkle, brows: raised, nose: round, mouth: lipstick, hair: curls, hat: swim-cap,
      details: [wrinkles, pearls], outfit: swimsuit, hand: palm, prop: duck, backdrop: huts, skin: "#ffdcc2",
      hair-color: "#f6f4f8", hat-color: "#e6479b", outfit-color: "#8e5fd6", trim: "#ffd23f", sky: "#8fe6dc",
      tilt: -5, size: 1}
    wants: {chocolate: 1, strawberry: 1}
    refuses: mint
    cones: [1, 2, 3]
    reward: cheaper
  - kind: tourist
    id: tourist-07
    name: Lifeguard Lola
    portrait: {
      head: heart, eyes: lashes, brows: soft, nose: sunscreen, mouth: grin, hair: ponytail, hat: visor,
      outfit: lifeguard, hand: palm, prop: lifebuoy, backdrop: shore, skin: "#bd7d4e", hair-color: "#3a3042",
      hat-color: "#e8404f", outfit-color: "#e8404f", trim: "#ffd23f", sky: "#ffe9a0", tilt: 3, size: 1.02}
    wants: {strawberry: 1, mint: 1}
    refuses: vanilla
    cones: [1, 2, 3]
    reward: cheaper
  - kind: tourist
    id: tourist-08
    name: Snapshot Sid
    portrait: {
      head: oval, eyes: wink, brows: raised, nose: long, mouth: grin, hair: short, hat: bucket, beard: moustache,
      details: hearing-aid, outfit: camera, hand: peace, backdrop: lighthouse, skin: "#eeb584",
      hair-color: "#6b4028", hat-color: "#a5d94a", outfit-color: "#ff9a3c", trim: "#f6f4f8", sky: "#7cc4f7",
      tilt: -6, size: 1}
    wants: {mint: 1, vanilla: 1}
    refuses: chocolate
    cones: [1, 2, 3]
    reward: cheaper
  - kind: tourist
    id: tourist-09
    name: Captain Barnacle
    portrait: {
      head: square, eyes: twinkle, brows: bushy, nose: rosy, mouth: smile, hair: bald, hat: captain, beard: full,
      outfit: uniform, hand: fist, prop: telescope, backdrop: lighthouse, skin: "#f9c9a3", hair-color: "#f6f4f8",
      hat-color: "#2f4b8f", outfit-color: "#2f4b8f", trim: "#ffd23f", sky: "#ffc4a0", tilt: 3, size: 1.02}
    wants: {vanilla: 2}
    refuses: chocolate
    cones: [2, 3]
    reward: steal
  - kind: tourist
    id: tourist-10
    name: DJ Nova
    portrait: {
      head: round, eyes: closed, brows: arched, nose: button, mouth: cheer, hair: afro, hat: headphones,
      details: hoops, outfit: jacket, hand: palm, prop: boombox, backdrop: sunset, skin: "#7d4c33",
      hair-color: "#3a3042", hat-color: "#ffd23f", outfit-color: "#e6479b", trim: "#1fb5ad", sky: "#ffb8c6",
      tilt: -7, size: .98}
    wants: {chocolate: 2}
    refuses: strawberry
    cones: [2, 3]
    reward: steal
  - kind: tourist
    id: tourist-11
    name: Sunburnt Bert
    portrait: {
      head: pear, eyes: wide, brows: worried, nose: rosy, mouth: wobbly, hair: bald, details: [sunburn, sweat],
      outfit: vest, hand: palm, prop: sun-cream, backdrop: parasols, skin: "#ffdcc2", hair-color: "#9a5a2e",
      outfit-color: "#f6f4f8", trim: "#3592e6", sky: "#8fdcf2", tilt: 4, size: 1.06}
    wants: {strawberry: 2}
    refuses: mint
    cones: [2, 3]
    reward: steal
  - kind: tourist
    id: tourist-12
    name: Pirate Pip
    portrait: {
      head: heart, eyes: bright, brows: stern, nose: button, mouth: cheer, hair: braids, hat: pirate,
      glasses: patch, outfit: stripes, hand: palm, prop: parrot, backdrop: island, skin: "#d99c68",
      hair-color: "#9a5a2e", outfit-color: "#e8404f", trim: "#e8404f", sky: "#8fe6dc", tilt: 6, size: .97}
    wants: {mint: 2}
    refuses: vanilla
    cones: [2, 3]
    reward: steal
  - kind: tourist
    id: tourist-13
    name: Snorkel Noor
    portrait: {
      head: oval, eyes: wide, brows: raised, nose: small, mouth: oh, hair: bob, glasses: snorkel, outfit: wetsuit,
      hand: palm, prop: octopus, backdrop: reef, skin: "#d99c68", hair-color: "#3a3042", outfit-color: "#8e5fd6",
      trim: "#ffd23f", sky: "#7cc4f7", tilt: -4, size: 1}
    wants: {vanilla: 2, chocolate: 1}
    cones: [2, 3]
    preference: no-column
  - kind: tourist
    id: tourist-14
    name: Professor Shell
    portrait: {
      head: thin, eyes: dots, brows: bushy, nose: long, mouth: smile, hair: wild, hat: safari, glasses: round,
      outfit: pockets, hand: palm, prop: shell, backdrop: palms, skin: "#9c6240", hair-color: "#f6f4f8",
      hat-color: "#cdb27a", outfit-color: "#cdb27a", trim: "#e8404f", sky: "#ffe9a0", tilt: 5, size: .98}
    wants: {chocolate: 2, strawberry: 1}
    cones: [2, 3]
    preference: no-column
  - kind: tourist
    id: tourist-15
    name: Skater Zee
    portrait: {
      head: heart, eyes: sly, brows: quizzical, nose: pointed, mouth: tongue, hair: long, hat: cap-back,
      outfit: hoodie, hand: hold, prop: skateboard, backdrop: pier, skin: "#f9c9a3", hair-color: "#1fb5ad",
      hat-color: "#8e5fd6", outfit-color: "#ffd23f", trim: "#8e5fd6", sky: "#ffb8c6", tilt: -5, size: 1}
    wants: {strawberry: 2, mint: 1}
    cones: [2, 3]
    preference: no-column
  - kind: tourist
    id: tourist-16
    name: Mighty Mo
    portrait: {
      head: jaw, eyes: dots, brows: thick, nose: round, mouth: smile, hair: none, beard: handlebar,
      outfit: bather, hand: palm, prop: dumbbell, backdrop: huts, skin: "#eeb584", hair-color: "#3a3042",
      outfit-color: "#e8404f", trim: "#f6f4f8", sky: "#8fdcf2", tilt: 0, size: 1.08}
    wants: {mint: 2, vanilla: 1}
    cones: [2, 3]
    preference: no-column
  - kind: tourist
    id: tourist-17
    name: Bookworm Amira
    portrait: {
      head: oval, eyes: lashes, brows: soft, nose: small, mouth: smile, hair: long, hat: headscarf,
      glasses: round, outfit: cardigan, hand: palm, prop: books, backdrop: shore, skin: "#d99c68",
      hair-color: "#3a3042", hat-color: "#1fb5ad", outfit-color: "#ff7a66", trim: "#ffd23f", sky: "#ffc4a0",
      tilt: -4, size: 1}
    wants: {vanilla: 1, chocolate: 1, strawberry: 1}
    cones: [3, 4]
    preference: {apart: [vanilla, chocolate]}
  - kind: tourist
    id: tourist-18
    name: Ukulele Lani
    portrait: {
      head: round, eyes: happy, brows: soft, nose: broad, mouth: grin, hair: waves, hat: flower, outfit: lei,
      hand: hold, prop: ukulele, backdrop: sunset, skin: "#bd7d4e", hair-color: "#3a3042", hat-color: "#e8404f",
      outfit-color: "#3fb56b", trim: "#ffd23f", sky: "#c9c2f7", tilt: 7, size: 1.02}
    wants: {chocolate: 1, strawberry: 1, mint: 1}
    cones: [3, 4]
    preference: {apart: [chocolate, strawberry]}
  - kind: tourist
    id: tourist-19
    name: Unlucky Gus
    portrait: {
      head: thin, eyes: up, brows: worried, nose: long, mouth: grumpy, hair: bald, gear: gull, beard: stubble,
      outfit: towel, hand: palm, prop: chips, backdrop: pier, skin: "#f9c9a3", hair-color: "#b9b9c6",
      outfit-color: "#3fb56b", trim: "#f6f4f8", sky: "#8fdcf2", tilt: 0, size: .98}
    wants: {strawberry: 1, mint: 1, vanilla: 1}
    cones: [3, 4]
    preference: {apart: [strawberry, mint]}
  - kind: tourist
    id: tourist-20
    name: Starlet Stella
    portrait: {
      head: heart, eyes: lashes, brows: arched, nose: pointed, mouth: pout, hair: beehive, glasses: hearts,
      details: [mole, pearls], outfit: boa, hand: palm, prop: poodle, backdrop: palms, skin: "#ffdcc2",
      hair-color: "#f7cf5c", outfit-color: "#8e5fd6", trim: "#ff8fb8", sky: "#8fe6dc", tilt: -5, size: .97}
    wants: {mint: 1, vanilla: 1, chocolate: 1}
    cones: [3, 4]
    preference: {apart: [mint, vanilla]}
  - kind: tourist
    id: tourist-21
    name: Holiday Hank
    portrait: {
      head: pear, eyes: happy, brows: thick, nose: round, mouth: laugh, hair: short, hat: fedora,
      outfit: hawaiian, hand: palm, prop: pineapple, backdrop: island, skin: "#9c6240", hair-color: "#b9b9c6",
      hat-color: "#f5d488", outfit-color: "#e8404f", trim: "#ffd23f", sky: "#8fdcf2", tilt: -5, size: 1.02}
    wants: {vanilla: 3, chocolate: 1}
    refuses: strawberry
    cones: [3, 4]
  - kind: tourist
    id: tourist-22
    name: Kite-Flyer Kiran
    portrait: {
      head: oval, eyes: bright, brows: thick, nose: round, mouth: grin, hair: bun, hat: turban, beard: full,
      outfit: t-shirt, hand: fist, prop: kite, backdrop: lighthouse, skin: "#bd7d4e", hair-color: "#3a3042",
      hat-color: "#ff9a3c", outfit-color: "#3592e6", trim: "#f6f4f8", sky: "#8fe6dc", tilt: 4, size: 1}
    wants: {chocolate: 3, strawberry: 1}
    refuses: mint
    cones: [3, 4]
  - kind: tourist
    id: tourist-23
    name: Champion Chen
    portrait: {
      head: round, eyes: almond, brows: soft, nose: button, mouth: grin, hair: crop, hat: racing-cap,
      outfit: medal, hand: palm, prop: trophy, backdrop: huts, skin: "#eeb584", hair-color: "#3a3042",
      hat-color: "#e8404f", outfit-color: "#3592e6", trim: "#e8404f", sky: "#ffe9a0", tilt: -3, size: 1.03}
    wants: {strawberry: 3, mint: 1}
    refuses: vanilla
    cones: [3, 4]
  - kind: tourist
    id: tourist-24
    name: Sunny Simone
    portrait: {
      head: heart, eyes: kind, brows: arched, nose: button, mouth: smile, hair: curls, hat: head-wrap,
      details: hoops, outfit: sundress, hand: palm, prop: beach-ball, backdrop: parasols, skin: "#7d4c33",
      hair-color: "#3a3042", hat-color: "#e6479b", outfit-color: "#3fb56b", trim: "#ffd23f", sky: "#7cc4f7",
      tilt: 5, size: 1}
    wants: {mint: 3, vanilla: 1}
    refuses: chocolate
    cones: [3, 4]
  - kind: tourist
    id: tourist-25
    name: Chilly Willa
    portrait: {
      head: round, eyes: squeeze, brows: worried, nose: rosy, mouth: wobbly, hair: braids, hat: bobble,
      outfit: scarf, hand: palm, prop: cocoa, backdrop: shore, skin: "#ffdcc2", hair-color: "#f7cf5c",
      hat-color: "#e8404f", outfit-color: "#1fb5ad", trim: "#ff9a3c", sky: "#c9c2f7", tilt: -4, size: 1}
    wants: {vanilla: 2, chocolate: 2}
    refuses: mint
    cones: [3, 4]
    preference: mixed-base
  - kind: tourist
    id: tourist-26
    name: Old Salt Otis
    portrait: {
      head: square, eyes: twinkle, brows: bushy, nose: broad, mouth: smile, hair: crop, hat: bucket,
      beard: walrus, gear: fishing-rod, outfit: stripes, hand: palm, prop: crab, backdrop: pier, skin: "#7d4c33",
      hair-color: "#f6f4f8", hat-color: "#ffd23f", outfit-color: "#2f4b8f", trim: "#ff9a3c", sky: "#ffc4a0",
      tilt: 4, size: 1.02}
    wants: {chocolate: 2, strawberry: 2}
    refuses: vanilla
    cones: [3, 4]
    preference: mixed-base
  - kind: tourist
    id: tourist-27
    name: Lady Fanfare
    portrait: {
      head: thin, eyes: closed, brows: arched, nose: pointed, mouth: pout, hair: curls, hat: sun-hat,
      details: pearls, outfit: cardigan, hand: fist, prop: fan, backdrop: sunset, skin: "#f9c9a3",
      hair-color: "#c3a6f2", hat-color: "#f6f4f8", outfit-color: "#a82f55", trim: "#ff8fb8", sky: "#ffc4a0",
      tilt: -6, size: .98}
    wants: {strawberry: 2, mint: 2}
    refuses: chocolate
    cones: [3, 4]
    preference: mixed-base
  - kind: tourist
    id: tourist-28
    name: The Big Spoon
    portrait: {
      head: pear, eyes: sparkle, brows: raised, nose: button, mouth: lick, hair: quiff, glasses: square,
      outfit: blazer, hand: fist, prop: spoon, backdrop: reef, skin: "#d99c68", hair-color: "#e8702a",
      outfit-color: "#8e5fd6", trim: "#ffd23f", sky: "#8fe6dc", tilt: 5, size: 1}
    wants: {mint: 2, vanilla: 2}
    refuses: strawberry
    cones: [3, 4]
    preference: mixed-base
