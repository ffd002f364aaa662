format: 1
extends: beach
include: [../rulebook-nouns/sushi.yaml, ../casts/sushi.yaml, ../faces/sushi.yaml, ../covers/sushi.yaml]
title: Maki Mountain
motifs:
  vanilla: {name: Egg, color: "#ffd23c", picture: sushi-egg}
  chocolate: {name: Cucumber, color: "#35b87f", picture: sushi-roll}
  strawberry: {name: Salmon, color: "#ff7b47", picture: sushi-salmon}
  mint: {name: Plum, color: "#8cc6f8", picture: sushi-rice-ball}
  star: {name: Blossom, color: "#ff9cc4", icon: little-blossom}
  heart: {name: Fan, color: "#e0322d", icon: little-fan}
  moon: {name: Koi, color: "#2456b8", icon: little-fish}
  sun: {name: Moon, color: "#9b6cf0", icon: moon}
colors:
  ink: "#231f33"
  paper: "#fffdf6"
  waffle: "#dfa45c"
  wrapper: "#cf3a2e"
  sky: "#ffe3c2"
  counter: "#c4e4f5"
  banner: "#233a73"
  points: "#d9382c"
  token: "#2f7a5c"
icons:
  cone: sushi-boat
  cone-1: sushi-boat-1
  cone-2: sushi-boat-2
  cone-3: sushi-boat-3
  cone-4: sushi-boat-4
  burst: rippling-water
  points: sushi-lantern
  steal: sushi-steal
  cheaper: sushi-cheaper
  just-one: sushi-just-one
  just-two: sushi-just-two
  rearrange: sushi-rearrange
fonts: {display: Lilita One, numbers: Lilita One}
texture: ripples
back: {color: "#27468c", icon: sushi-emblem, texture: ripples}
