format: 1
extends: mall
include: [../rulebook-nouns/candy-shop.yaml]
title: Candy Craze
motifs:
  A: {name: Lollies, color: "#ff6fae", icon: [🍭, 🍬, 🍡], texture: stripes}
  B: {name: Cakes, color: "#ffe14d", icon: [🍰, 🧁, 🎂, 🥧], texture: hearts}
  C: {name: Chocolates, color: "#9a5a35", icon: [🍫, 🍪, 🍩, 🧇], texture: swirls}
  D: {name: Ices, color: "#8a7cf8", icon: [🍦, 🍧, 🍨], texture: sweets}
frame: jar
colors: {ink: "#4a1d3d", paper: "#fff8fb", start: "#4a1d3d", star: "#fff3a8"}
fonts: {display: Oleo Script}
back: {color: "#1fa5a0", icon: 🍬, texture: stripes}
