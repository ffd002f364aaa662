# The sushi bar's regulars, and the pools that any other guest is dealt from.
format: 1
cast:
  tourist-01:
    name: Pip Squeak
    portrait: {
      head: mouse, eyes: sparkle, brows: none, nose: none, mouth: buck, hair: none, outfit: kimono, hand: palm,
      prop: paper-crane, backdrop: blossoms, skin: "#c9c6d8", outfit-color: "#ff8fb8", trim: "#ffd23f",
      sky: "#bfe6f7", tilt: -4, size: 1}
  tourist-02:
    name: Little Hop
    portrait: {
      head: frog, eyes: bright, brows: none, nose: none, mouth: laugh, hair: none, hat: leaf, outfit: bib,
      hand: wave, backdrop: bamboo, skin: "#8fd85c", hat-color: "#e8404f", outfit-color: "#ffd23f", trim: "#e8404f",
      sky: "#e8f7c8", tilt: 3, size: 1}
  tourist-03:
    name: Mochi
    portrait: {
      head: rabbit, eyes: sparkle, brows: none, nose: none, mouth: smile, hair: none, outfit: kimono, hand: fist,
      prop: pinwheel, backdrop: snow-peak, skin: "#fbf5ee", outfit-color: "#e8556d", trim: "#ffd23f",
      sky: "#ffd9c2", tilt: -6, size: 1}
  tourist-04:
    name: Waddles
    portrait: {
      head: penguin, eyes: bright, brows: none, nose: none, mouth: none, hair: none, hat: sailor, outfit: tuxedo,
      hand: palm, prop: tea, backdrop: red-gate, skin: "#4a5578", hat-color: "#ffffff", outfit-color: "#e8404f",
      trim: "#ffd23f", sky: "#ffe3b8", tilt: -3, size: 1}
  tourist-05:
    name: Madame Fox
    portrait: {
      head: fox, eyes: lashes, brows: none, nose: none, mouth: smirk, hair: none, hat: flower, outfit: kimono,
      hand: fist, prop: fan, backdrop: lanterns, skin: "#f58a3c", hat-color: "#ffffff", outfit-color: "#7a4fc0",
      trim: "#ffd23f", sky: "#4d5cb5", tilt: 6, size: 1}
  tourist-06:
    name: Lucky
    portrait: {
      head: cat, eyes: happy, brows: none, nose: snout, mouth: muzzle, hair: none, details: whiskers, outfit: happi,
      hand: wave, backdrop: pagoda, skin: "#fff6ea", outfit-color: "#e8404f", trim: "#f7c65a", sky: "#bfe6f7",
      tilt: 0, size: 1}
  tourist-07:
    name: Truffles
    portrait: {
      head: pig, eyes: squeeze, brows: none, nose: none, mouth: lick, hair: none, outfit: bib, hand: fist,
      prop: chopsticks, backdrop: blossoms, skin: "#ffb6bd", outfit-color: "#5cc8e8", trim: "#ffffff",
      sky: "#fff0b8", tilt: 5, size: 1}
  tourist-08:
    name: Professor Hoot
    portrait: {
      head: owl, eyes: wide, brows: none, nose: none, mouth: none, hair: none, glasses: round, outfit: waistcoat,
      hand: palm, prop: books, backdrop: lanterns, skin: "#a07a58", outfit-color: "#3a8f86", trim: "#ffd23f",
      sky: "#5a4a9c", tilt: -4, size: 1}
  tourist-09:
    name: Bandit
    portrait: {
      head: raccoon, eyes: sly, brows: none, nose: none, mouth: smirk, hair: none, hat: leaf, outfit: happi,
      hand: palm, prop: soy-sauce, backdrop: bamboo, skin: "#b08a68", hat-color: "#e8404f", outfit-color: "#3a4a8c",
      trim: "#e8404f", sky: "#fff0b8", tilt: 3, size: 1}
  tourist-10:
    name: Cheeky Chai
    portrait: {
      head: monkey, eyes: wink, brows: none, nose: none, mouth: grin, hair: none, outfit: happi, hand: fist,
      prop: chopsticks, backdrop: snow-peak, skin: "#a9744a", outfit-color: "#ffb02e", trim: "#3a4a8c",
      sky: "#bfe6f7", tilt: -6, size: 1}
  tourist-11:
    name: Captain Otter
    portrait: {
      head: otter, eyes: kind, brows: none, nose: none, mouth: smile, hair: none, hat: captain, outfit: sailor,
      hand: palm, prop: shell, backdrop: red-gate, skin: "#96694a", hat-color: "#ffffff", outfit-color: "#2f4b8f",
      trim: "#ffd23f", sky: "#c8ecf7", tilt: -3, size: 1}
  tourist-12:
    name: Big Bao
    portrait: {
      head: panda, eyes: bright, brows: none, nose: none, mouth: laugh, hair: none, hat: headband, outfit: happi,
      hand: fist, prop: chopsticks, backdrop: bamboo, skin: "#fffdf8", hat-color: "#e8404f",
      outfit-color: "#e8404f", trim: "#233a73", sky: "#d9f2c0", tilt: 6, size: 1}
  tourist-13:
    name: Biscuit
    portrait: {
      head: dog, eyes: bright, brows: none, nose: none, mouth: tongue, hair: none, outfit: hoodie, hand: palm,
      prop: tea, backdrop: pagoda, skin: "#e5a65a", outfit-color: "#3f9a6c", trim: "#ffd23f", sky: "#ffd9c2",
      tilt: 0, size: 1}
  tourist-14:
    name: Miss Maple
    portrait: {
      head: deer, eyes: lashes, brows: none, nose: none, mouth: smile, hair: none, outfit: kimono, hand: palm,
      prop: bonsai, backdrop: snow-peak, skin: "#d39a5c", outfit-color: "#e8643c", trim: "#ffe9a8", sky: "#e3d9ff",
      tilt: 5, size: 1}
  tourist-15:
    name: Master Moss
    portrait: {
      head: frog, eyes: sleepy, brows: none, nose: none, mouth: smile, hair: none, hat: sun-hat, outfit: kimono,
      hand: palm, prop: teapot, backdrop: red-gate, skin: "#5fae7a", hat-color: "#f3d68a", outfit-color: "#5a5470",
      trim: "#f7c65a", sky: "#ffd0b0", tilt: -4, size: 1}
  tourist-16:
    name: Inky
    portrait: {
      head: bulb, eyes: bright, brows: none, nose: none, mouth: oh, hair: none, hat: headband, outfit: tentacles,
      hand: tentacle, prop: soy-sauce, backdrop: reef, skin: "#ff7f8f", hat-color: "#e8404f",
      outfit-color: "#ff7f8f", trim: "#ffd23f", sky: "#6fc6ea", tilt: 3, size: 1}
  tourist-17:
    name: Stripes
    portrait: {
      head: tiger, eyes: twinkle, brows: none, nose: none, mouth: fang-grin, hair: none, hat: headband,
      outfit: happi, hand: thumbs-up, backdrop: lanterns, skin: "#ffa53c", hat-color: "#e8404f",
      outfit-color: "#2f8fe0", trim: "#ffffff", sky: "#3f4a9c", tilt: -6, size: 1}
  tourist-18:
    name: Grandma Plum
    portrait: {
      head: rabbit, eyes: kind, brows: none, nose: none, mouth: smile, hair: none, glasses: half-moon,
      outfit: shawl, hand: palm, prop: teapot, backdrop: blossoms, skin: "#cfc8d8", outfit-color: "#a8508f",
      trim: "#ffe9a8", sky: "#d9f2e6", tilt: -3, size: 1}
  tourist-19:
    name: Honey
    portrait: {
      head: bear, eyes: dots, brows: none, nose: none, mouth: lick, hair: none, hat: cap-back, outfit: dungarees,
      hand: fist, prop: chopsticks, backdrop: pagoda, skin: "#c98a4a", hat-color: "#e8404f",
      outfit-color: "#3f74b5", trim: "#ffd23f", sky: "#fff0b8", tilt: 6, size: 1}
  tourist-20:
    name: Duchess Koi
    portrait: {
      head: fish, eyes: lashes, brows: none, nose: none, mouth: pout, hair: none, hat: crown, outfit: boa,
      hand: palm, prop: mirror, backdrop: reef, skin: "#ff9a5c", hat-color: "#ffd23f", outfit-color: "#ffffff",
      trim: "#ffd23f", sky: "#7fd0e8", tilt: 0, size: 1}
  tourist-21:
    name: Midnight
    portrait: {
      head: cat, eyes: cat, brows: none, nose: snout, mouth: muzzle, hair: none, hat: beret, details: whiskers,
      outfit: stripes, hand: palm, prop: fishbowl, backdrop: lanterns, skin: "#77708f", hat-color: "#e8404f",
      outfit-color: "#d9508f", trim: "#ffd23f", sky: "#35407f", tilt: 5, size: 1}
  tourist-22:
    name: Postman Pan
    portrait: {
      head: raccoon, eyes: bright, brows: none, nose: none, mouth: beam, hair: none, hat: cap, outfit: uniform,
      hand: palm, prop: letter, backdrop: snow-peak, skin: "#d9793c", hat-color: "#2f6fb5", outfit-color: "#2f6fb5",
      trim: "#ffd23f", sky: "#c8ecf7", tilt: -4, size: 1}
  tourist-23:
    name: Sumo Sam
    portrait: {
      head: pig, eyes: shut, brows: none, nose: none, mouth: grumpy, hair: none, hat: headband, outfit: kimono,
      hand: palm, prop: trophy, backdrop: red-gate, skin: "#e9a58f", hat-color: "#e8404f", outfit-color: "#3a4a8c",
      trim: "#ffffff", sky: "#ffe3b8", tilt: 3, size: 1}
  tourist-24:
    name: Snowy
    portrait: {
      head: fox, eyes: sparkle, brows: none, nose: none, mouth: laugh, hair: none, hat: bobble, outfit: scarf,
      hand: palm, prop: snowman, backdrop: snow-peak, skin: "#dfe6f5", hat-color: "#e8404f",
      outfit-color: "#4fa6d8", trim: "#e8404f", sky: "#a9c4f0", tilt: -6, size: 1}
  tourist-25:
    name: Old Bruin
    portrait: {
      head: bear, eyes: sleepy, brows: none, nose: none, mouth: smirk, hair: none, hat: flat-cap, outfit: happi,
      hand: palm, prop: bonsai, backdrop: bamboo, skin: "#8a6a58", hat-color: "#6b7a5a", outfit-color: "#c9563c",
      trim: "#ffe9a8", sky: "#fff3d0", tilt: -3, size: 1}
  tourist-26:
    name: Mayor Marmot
    portrait: {
      head: otter, eyes: twinkle, brows: none, nose: none, mouth: buck, hair: none, hat: top-hat, glasses: monocle,
      outfit: tuxedo, hand: palm, prop: tea, backdrop: pagoda, skin: "#c29a62", hat-color: "#4a4360",
      outfit-color: "#5a5470", trim: "#e8404f", sky: "#d0e8ff", tilt: 6, size: 1}
  tourist-27:
    name: Lady Lotus
    portrait: {
      head: panda, eyes: lashes, brows: none, nose: none, mouth: laugh, hair: none, hat: garland, outfit: kimono,
      hand: palm, prop: paper-crane, backdrop: blossoms, skin: "#fffdf8", hat-color: "#ff8fb8",
      outfit-color: "#1fa5a0", trim: "#ff8fb8", sky: "#ffe0ea", tilt: 0, size: 1}
  tourist-28:
    name: The Jade Dragon
    portrait: {
      head: dragon, eyes: sly, brows: none, nose: nostrils, mouth: fang-grin, hair: none, outfit: kimono,
      hand: fist, prop: paper-lantern, backdrop: lanterns, skin: "#4fc49a", outfit-color: "#c9302c",
      trim: "#f7c65a", sky: "#6a3f8f", tilt: 5, size: 1}
pools:
  backdrop: [snow-peak, bamboo, blossoms, lanterns, pagoda, red-gate]
  gear: [none]
  outfit: [kimono, happi]
  head: [fox, raccoon, rabbit, bear, mouse, monkey, dog, tiger, otter, deer]
  details: [none]
  eyes: [dots, happy, bright, sparkle, wink, kind]
  brows: [none]
  nose: [none]
  mouth: [smile, laugh, smirk, lick, beam]
  hair: [none]
  beard: [none]
  glasses: [none]
  hat: [none, none, headband, leaf]
  hand: [palm]
  prop: [tea, teapot, soy-sauce, bonsai, paper-crane]
  skin: ["#f58a3c", "#b08a68", "#e5a65a", "#c9c6d8", "#a9713f"]
  hat-color: ["#e8404f", "#2f6fb5"]
  outfit-color: ["#e8556d", "#3a4a8c", "#3f9a6c", "#7a4fc0"]
  trim: ["#ffd23f", "#ffffff"]
  sky: ["#bfe6f7", "#ffd9c2", "#fff0b8", "#e3d9ff"]
