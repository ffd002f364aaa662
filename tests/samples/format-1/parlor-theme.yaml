format: 1
extends: gelateria
motifs:
  mint: {name: Kiwi, color: "#7ab648", accent: black, icon: kiwi fruit, texture: chips}
colors: {banner: navy}
texture: waves
words: {just-one: Stop}
cast:
  first:
    name: Queen Quince
    portrait: {head: chubby, hat: crown, hair: none, prop: 🍐, backdrop: piazza, skin: "#eeb584", hair-color: brown}
