format: 1
extends: beach
include: [../rulebook-nouns/monster-parlor.yaml, ../casts/monster-parlor.yaml, ../faces/monster-parlor.yaml, ../covers/monster-parlor.yaml]
title: I Scream Cone
motifs:
  vanilla: {name: Mummy Milk, color: "#f6f0dc", accent: "#8a7658", icon: little-spider, texture: stitches}
  chocolate: {name: Midnight Mud, color: "#6f4bb0", accent: "#ff9ec4", icon: eyeball, texture: worms}
  strawberry: {name: Vampire Berry, color: "#f0604d", accent: "#8f1022", icon: little-brain, texture: sauce}
  mint: {name: Swamp Slime, color: "#9fdc3c", accent: "#3f8a1c", icon: spotted-toadstool, texture: bubbles}
  star: {name: Ghost, color: "#8fd8f5", icon: little-ghost}
  heart: {name: Pumpkin, color: "#ee7418", icon: little-pumpkin}
  moon: {name: Bat, color: "#4b38a8", icon: little-bat}
  sun: {name: Bone, color: "#ffe98f", icon: little-bone}
colors:
  ink: "#211633"
  paper: "#fbf8ff"
  waffle: "#a98ad0"
  wrapper: "#f07f1e"
  sky: "#40357a"
  counter: "#d9cdee"
  banner: "#2a1c47"
  points: "#b4ec4a"
  token: "#c2530f"
icons: {scoop: slime, burst: web}
fonts: {display: Luckiest Guy, numbers: Lilita One}
texture: bats
back: {color: "#47307f", icon: fanged-cone, texture: bats}
