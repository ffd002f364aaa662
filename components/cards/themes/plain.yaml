# The theme of a game of one's own cards.
format: 1
include: [../../common/theme.yaml]
back: {color: "#3b4a8c", icon: 🎲}
