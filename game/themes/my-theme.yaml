# yaml-language-server: $schema=../schemas/theme.schema.json
# How the game looks and reads. Whatever you leave out comes from the theme that this one extends.
format: 1
extends: plain
# title: My Edition

# An icon is an emoji, a name from `punchboard icons WORD`, or an SVG, PNG or JPEG file beside this one.
# motifs:
#   fire: {name: Fire, color: "#e8553a", icon: fire}

colors:
  ink: "#2e2233"
  paper: "#fffaf0"

# Take the # off a line to use it. A font may also be a TTF or OTF file beside this one.
# fonts: {display: Luckiest Guy}
# back: {color: "#1d3557", icon: rocket}
