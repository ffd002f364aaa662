format: 1
extends: mall
include: [../rulebook-nouns/city.yaml]
title: Boom Town
motifs:
  A: {name: Homes, color: "#e0552f", icon: [🏠, 🏘️, 🏫, 🏡], texture: bricks}
  B: {name: Downtown, color: "#b9b4cc", icon: [🏦, 🏬, 🏨, 🚕, 🚋], texture: terrazzo}
  C: {name: Parks, color: "#b5dd45", icon: [⛲, 🎡, 🌳, 🎠, 🎪], texture: grass}
  D: {name: Harbour, color: "#1483d0", icon: [⛵, 🚢, ⚓], texture: waves, frame: water}
frame: block
colors: {ink: "#1d2438", paper: "#fbfcff", start: "#1d2438"}
fonts: {display: Lilita One}
back: {color: "#2c4470", icon: 🚕, texture: bricks}
