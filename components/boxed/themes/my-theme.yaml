# How the game looks and reads.
format: 1

# A motif's key is also a colour and an icon, in the game file and as :key: in the rulebook.
motifs:
  lighthouse: {name: Beacon Rock, color: "#cc3636", icon: ../art/lighthouse.svg}
  volcano: {name: Mount Grumble, color: "#5f3a30", icon: ../art/volcano.svg}
  windmill: {name: Miller's Holm, color: "#f6c53d", icon: ../art/windmill.svg}
  palms: {name: Coconut Cay, color: "#5cc98a", icon: ../art/palms.svg}
  castle: {name: Castle Skerry, color: "#8459c4", icon: ../art/castle.svg}
  iceberg: {name: Penguin Point, color: "#17467f", icon: ../art/iceberg.svg}

colors:
  ink: "#22304a"
  paper: "#fffaf0"
  sea: "#5cbfe2"
  shallows: "#d4f1f9"
  squall: "#47587c"
  ocean: "#1f5f9e"

icon_folders: [../art]
fonts: {display: Lilita One}
back: {color: "#1f5f9e", icon: ../art/balloon.svg, texture: waves}
