# Friendly monsters, and the pools that any other tourist is dealt from.
format: 1
cast:
  tourist-01:
    name: Little Boo
    portrait: {
      head: ghost, eyes: hollow, brows: none, nose: none, mouth: oh, hair: none, hat: bow, outfit: none,
      hand: palm, prop: candle, backdrop: graveyard, skin: "#f6f4f8", hat-color: "#ff8fb8", sky: "#4d5cb5",
      tilt: 5, size: 1}
  tourist-02:
    name: Gloop
    portrait: {
      head: slime, eyes: odd, brows: none, nose: none, mouth: lick, hair: none, outfit: none, hand: fist,
      prop: lollipop, backdrop: laboratory, skin: "#8fdc5a", sky: "#6f56b8", tilt: -3, size: 1}
  tourist-03:
    name: Batty Betty
    portrait: {
      head: bat, eyes: sparkle, brows: none, nose: pig, mouth: fangs, hair: tuft, gear: bat-wings, outfit: fur,
      hand: palm, prop: juice, backdrop: cave, skin: "#c3a6f2", hair-color: "#e6479b", trim: "#8e5fd6",
      sky: "#2f8088", tilt: 7, size: .94}
  tourist-04:
    name: Jack O'Lantern
    portrait: {
      head: pumpkin, eyes: carved, brows: none, nose: none, mouth: carved, hair: none, outfit: rags, hand: palm,
      prop: lantern, backdrop: pumpkin-patch, skin: "#ff9a3c", outfit-color: "#3fb56b", trim: "#ffd23f",
      sky: "#6f56b8", tilt: -6, size: 1}
  tourist-05:
    name: Count Spatula
    portrait: {
      head: pointy-ears, eyes: sly, brows: arched, nose: pointed, mouth: fangs, hair: slick, outfit: cape,
      hand: fist, prop: spoon, backdrop: castle, skin: "#e6def5", hair-color: "#3a3042", outfit-color: "#4a4360",
      trim: "#e8404f", sky: "#3f74b5", tilt: -4, size: 1.02}
  tourist-06:
    name: Iris the Cyclops
    portrait: {
      head: round, eyes: cyclops, brows: none, nose: none, mouth: gap, hair: puffs, outfit: dungarees, hand: fist,
      prop: magnifier, backdrop: peaks, skin: "#ff7a66", hair-color: "#8e5fd6", outfit-color: "#2f4b8f",
      trim: "#1fb5ad", sky: "#3f74b5", tilt: 6, size: 1}
  tourist-07:
    name: Mummy Marvin
    portrait: {
      head: mummy, eyes: odd, brows: none, nose: none, mouth: smile, hair: none, outfit: bandages, hand: palm,
      prop: toilet-roll, backdrop: pyramids, skin: "#f7f0dc", hat-color: "#1fb5ad", sky: "#4d5cb5", tilt: -6,
      size: 1.03}
  tourist-08:
    name: Yeti Freddy
    portrait: {
      head: furry, eyes: dots, brows: thick, nose: snout, mouth: tusks, hair: none, hat: bobble, outfit: fur,
      hand: palm, prop: snowman, backdrop: peaks, skin: "#bfe6f7", hair-color: "#f6f4f8", hat-color: "#e8404f",
      outfit-color: "#f6f4f8", trim: "#ffd23f", sky: "#2f8088", tilt: 4, size: .98}
  tourist-09:
    name: Witch Hazel
    portrait: {
      head: heart, eyes: lashes, brows: arched, nose: pointed, mouth: gap, hair: waves, hat: witch, gear: broom,
      outfit: robe, hand: palm, prop: frog, backdrop: forest, skin: "#9cc47a", hair-color: "#e8702a",
      hat-color: "#8e5fd6", outfit-color: "#4a4360", trim: "#ffd23f", sky: "#3f74b5", tilt: -5, size: .95}
  tourist-10:
    name: Frankie Bolts
    portrait: {
      head: block, eyes: sleepy, brows: thick, nose: broad, mouth: stitched, hair: flat-top,
      details: [stitches, bolts], outfit: jacket, hand: palm, prop: battery, backdrop: laboratory,
      skin: "#7fe0c0", hair-color: "#3a3042", outfit-color: "#b9793f", trim: "#8e5fd6", sky: "#4d5cb5", tilt: 3,
      size: 1}
  tourist-11:
    name: Howlin' Wolfgang
    portrait: {
      head: wolf, eyes: cat, brows: bushy, nose: snout, mouth: muzzle, hair: none, outfit: hawaiian, hand: hold,
      prop: ukulele, backdrop: forest, skin: "#b5825a", hair-color: "#6b4028", outfit-color: "#1fb5ad",
      trim: "#ffd23f", sky: "#6f56b8", tilt: -7, size: .98}
  tourist-12:
    name: Mr. Bones
    portrait: {
      head: skull, eyes: hollow, brows: none, nose: none, mouth: bony, hair: none, hat: top-hat, outfit: bones,
      hand: fist, prop: toothbrush, backdrop: graveyard, skin: "#f7f0dc", hat-color: "#a82f55",
      outfit-color: "#4a4360", trim: "#e8404f", sky: "#2f8088", tilt: 6, size: .97}
  tourist-13:
    name: Lagoon Gill
    portrait: {
      head: fish, eyes: wide, brows: none, nose: nostrils, mouth: oh, hair: none, outfit: belly, hand: palm,
      prop: duck, backdrop: swamp, skin: "#1fb5ad", trim: "#ff9a3c", sky: "#96509e", tilt: -4, size: 1}
  tourist-14:
    name: Toasty the Dragon
    portrait: {
      head: dragon, eyes: happy, brows: none, nose: nostrils, mouth: fang-grin, hair: none, gear: tail,
      outfit: belly, hand: fist, prop: marshmallow, backdrop: cave, skin: "#3fb56b", trim: "#ffd23f",
      sky: "#b85a7c", tilt: 5, size: 1}
  tourist-15:
    name: Madame Medusa
    portrait: {
      head: heart, eyes: lashes, brows: arched, nose: small, mouth: lipstick, hair: snakes, glasses: cat-eye,
      outfit: toga, hand: fist, prop: mirror, backdrop: castle, skin: "#ffd23f", hair-color: "#3fb56b",
      outfit-color: "#e6479b", trim: "#e6479b", sky: "#4d5cb5", tilt: -4, size: .95}
  tourist-16:
    name: Zorp
    portrait: {
      head: bulb, eyes: three, brows: none, nose: none, mouth: cheer, hair: none, hat: antennae,
      outfit: spacesuit, hand: palm, prop: saucer, backdrop: space, skin: "#a5d94a", hat-color: "#ff8fb8",
      outfit-color: "#e6479b", trim: "#ff9a3c", sky: "#6f56b8", tilt: 6, size: .96}
  tourist-17:
    name: Zombie Zack
    portrait: {
      head: thin, eyes: odd, brows: worried, nose: nostrils, mouth: tongue, hair: spiky, details: plaster,
      outfit: rags, hand: palm, prop: potion, backdrop: graveyard, skin: "#9cc47a", hair-color: "#4a4360",
      outfit-color: "#3592e6", trim: "#ff9a3c", sky: "#96509e", tilt: -5, size: .95}
  tourist-18:
    name: Impy
    portrait: {
      head: pointy-ears, eyes: wink, brows: stern, nose: button, mouth: fang-grin, hair: flames, gear: tail,
      outfit: vest, hand: palm, prop: cactus, backdrop: cave, skin: "#ff7a66", hair-color: "#ff9a3c",
      outfit-color: "#4a4360", trim: "#ffd23f", sky: "#4d5cb5", tilt: -7, size: .98}
  tourist-19:
    name: Clank
    portrait: {
      head: robot, eyes: lamps, brows: none, nose: none, mouth: bony, hair: none, outfit: machine, hand: palm,
      prop: cocoa, backdrop: laboratory, skin: "#b8c4d6", outfit-color: "#1fb5ad", trim: "#ff9a3c",
      sky: "#b85a7c", tilt: -4, size: 1}
  tourist-20:
    name: Octavia
    portrait: {
      head: bulb, eyes: lashes, brows: raised, nose: none, mouth: laugh, hair: none, hat: crown, details: spots,
      outfit: tentacles, hand: tentacle, prop: cake, backdrop: swamp, skin: "#ff8fb8", hat-color: "#ffd23f",
      sky: "#2f8088", tilt: 5, size: 1}
  tourist-21:
    name: Peepers
    portrait: {
      head: blob, eyes: stalks, brows: none, nose: none, mouth: one-tooth, hair: none, details: spots,
      outfit: stripes, hand: palm, prop: snail, backdrop: space, skin: "#ffd23f", outfit-color: "#8e5fd6",
      sky: "#3f74b5", tilt: -3, size: 1}
  tourist-22:
    name: Bridget the Troll
    portrait: {
      head: pear, eyes: twinkle, brows: bushy, nose: round, mouth: tusks, hair: braids, hat: horned-helmet,
      outfit: shawl, hand: fist, prop: bone, backdrop: forest, skin: "#5cc8e8", hair-color: "#e8702a",
      outfit-color: "#3fb56b", trim: "#ffd23f", sky: "#b85a7c", tilt: 4, size: .98}
  tourist-23:
    name: Lucky Whiskers
    portrait: {
      head: cat, eyes: cat, brows: none, nose: snout, mouth: muzzle, hair: none, details: whiskers,
      outfit: sailor, hand: palm, prop: fishbowl, backdrop: pumpkin-patch, skin: "#b9b9c6",
      outfit-color: "#1fb5ad", trim: "#e8404f", sky: "#96509e", tilt: 7, size: 1.02}
  tourist-24:
    name: Bride of Frankie
    portrait: {
      head: oval, eyes: wide, brows: arched, nose: small, mouth: pout, hair: tower, details: stitches,
      outfit: gown, hand: fist, prop: rose, backdrop: castle, skin: "#bfe6f7", hair-color: "#3a3042",
      outfit-color: "#f6f4f8", trim: "#e8404f", sky: "#96509e", tilt: -4, size: .98}
  tourist-25:
    name: Old Man Oak
    portrait: {
      head: stump, eyes: sleepy, brows: bushy, nose: long, mouth: smile, hair: none, beard: long, outfit: none,
      hand: palm, prop: spider, backdrop: swamp, skin: "#b9793f", hair-color: "#3fb56b", sky: "#4d5cb5", tilt: 0,
      size: 1}
  tourist-26:
    name: Toadstool Tilly
    portrait: {
      head: chubby, eyes: sparkle, brows: none, nose: button, mouth: buck, hair: bob, hat: toadstool,
      gear: fairy-wings, details: freckles, outfit: sundress, hand: fist, prop: wand, backdrop: forest,
      skin: "#f7f0dc", hair-color: "#1fb5ad", hat-color: "#e8404f", outfit-color: "#a5d94a", trim: "#bfe6f7",
      sky: "#96509e", tilt: -7, size: .95}
  tourist-27:
    name: Under-Bed Ned
    portrait: {
      head: blob, eyes: many, brows: none, nose: none, mouth: grin, hair: none, hat: nightcap, outfit: bather,
      hand: claw, prop: teddy, backdrop: pumpkin-patch, skin: "#e6479b", hat-color: "#3592e6",
      outfit-color: "#3592e6", trim: "#f6f4f8", sky: "#2f8088", tilt: 5, size: .98}
  tourist-28:
    name: Big Chomp
    portrait: {
      head: pear, eyes: wide, brows: stern, nose: none, mouth: jaws, hair: none, hat: ram-horns, outfit: bib,
      hand: claw, prop: pumpkin, backdrop: peaks, skin: "#5cc8e8", hair-color: "#2f4b8f", hat-color: "#f5d488",
      outfit-color: "#ff9a3c", trim: "#e8404f", sky: "#6f56b8", tilt: -5, size: 1.08}
pools:
  backdrop: [castle, graveyard, forest, swamp, laboratory, peaks, pumpkin-patch, cave]
  gear: [none, none, none, bat-wings, tail]
  outfit: [cape, fur, belly, rags, robe, stripes, bones, tentacles]
  head: [pointy-ears, furry, wolf, fish, dragon, bulb, blob, bat, block]
  details: [none, none, spots, stitches]
  eyes: [cyclops, three, many, odd, cat, hollow, wide]
  brows: [none]
  nose: [none]
  mouth: [fangs, fang-grin, tusks, jaws, one-tooth, stitched]
  hair: [none]
  glasses: [none]
  hat: [none, none, none, horns, antennae, unicorn, party, bow]
  hand: [palm, claw, tentacle]
  prop: [spider, candle, lantern, frog, pumpkin, crystal-ball, potion, snail, teddy]
  skin: ["#8fdc5a", "#c3a6f2", "#ff7a66", "#7fe0c0", "#5cc8e8", "#ffd23f", "#ff8fb8", "#ff9a3c"]
  hair-color: ["#8e5fd6", "#3fb56b", "#3a3042"]
  hat-color: ["#e6479b", "#ffd23f", "#1fb5ad"]
  outfit-color: ["#4a4360", "#8e5fd6", "#a82f55", "#1fb5ad"]
  trim: ["#ffd23f", "#e8404f", "#ff9a3c"]
  sky: ["#6f56b8", "#4d5cb5", "#2f8088", "#96509e", "#3f74b5"]
