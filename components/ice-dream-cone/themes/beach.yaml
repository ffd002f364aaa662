format: 1
include: [../rulebook.yaml, ../casts/beach.yaml, ../faces/beach.yaml, ../covers/beach.yaml]
motifs:
  vanilla: {name: Vanilla, color: "#fff0bd", accent: "#f0a830", icon: wafer-rolls, texture: sprinkles}
  chocolate: {name: Chocolate, color: "#8d5636", accent: "#472414", icon: chocolate-square, texture: sauce}
  strawberry: {name: Strawberry, color: "#f77f9f", accent: "#d5234d", icon: berry, texture: fruit}
  mint: {name: Mint, color: "#86e2d0", accent: "#43291f", icon: mint-leaves, texture: chips}
  star: {name: Star, color: "#39a9f0", icon: star}
  heart: {name: Heart, color: "#e8334f", icon: heart}
  moon: {name: Moon, color: "#4b38a8", icon: moon}
  sun: {name: Sun, color: "#ffc020", icon: sun}
colors:
  waffle: "#eeb261"
  wrapper: "#f2596b"
  sky: "#8fdcf2"
  counter: "#fbe7b8"
  banner: "#12708f"
  points: "#ffd23f"
  refusal: "#d81f33"
  token: "#6f4bb8"
icons:
  scoop: scoop
  split-scoop: split-scoop
  burst: rays
  empty-spot: empty-spot
  points: seal
  apart: apart
  no-column: no-column
  mixed-base: mixed-base
  extra-cone: extra-cone
  steal: steal
  cheaper: cheaper
  just-one: just-one
  just-two: just-two
  rearrange: rearrange
  waiting: sand-timer
words:
  variant-round: round
  variant-square: square
  just-one: Just One
  just-two: Just Two
  just-some: Just {count}  # Just Two, when a house rule changes its number
  rearrange: Rearrange
texture: sand
back: {color: "#1c9bb8", icon: triple-cone, texture: waves}
