format: 1
include: [../../common/theme.yaml]
motifs:
  A: {name: Fashion, color: "#ee5f7f", icon: [👗, 👠, 👒, 👜, 👕, 🕶️], texture: terrazzo}
  B: {name: Food Court, color: "#ffc233", icon: [🍔, 🍕, 🍩, 🌮, 🥤, 🥨], texture: terrazzo}
  C: {name: Garden, color: "#5fd3b0", icon: [🌷, 🪴, 🌻, 🌵, 💐, 🌳], texture: terrazzo}
  D: {name: Toys, color: "#4f7fe8", icon: [🧸, 🎮, 🪁, 🚂, 🤖, 🛹], texture: terrazzo}
frame: awning
colors:
  start: "#2e2233"
  star: "#ffd84a"
icons: {turn: turn, trade: trade, salvage: salvage, star: star}
words:
  bank-badge: "+{points}"
back: {color: "#5b3f9e", icon: 🛍️, texture: terrazzo}
