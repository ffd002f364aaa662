format: 1
include: [../rulebook.yaml]
motifs:
  A: {name: Fashion, color: "#dc3570", icon: [👗, 👠, 👒, 👛, 👕, 🎀], texture: terrazzo}
  B: {name: Food Court, color: "#ffcf1f", icon: [🍔, 🍕, 🍩, 🌮, 🍟, 🧋], texture: dots}
  C: {name: Garden, color: "#5fdcba", icon: [🪴, 🌻, 🌵, 💐, 🌳, 🍄], texture: leaves}
  D: {name: Toys, color: "#4a7bee", icon: [🧸, 🚀, 🪁, 🚂, 🤖, 🎮], texture: stars}
frame: awning
colors:
  start: "#2e2233"
  star: "#ffd84a"
icons: {turn: turn, trade: trade, salvage: salvage, star: star}
words:
  bank-badge: "+{points}"
back: {color: "#6a48b8", icon: shopping-bags, texture: terrazzo}
