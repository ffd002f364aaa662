# The families that a theme's `fonts` can name. `file` is inside `package`, or else in this folder.
format: 1
families:
  Baloo 2: {package: fontpkg_baloo_2, file: "files/Baloo2[wght].ttf"}
  Lilita One: {package: fontpkg_lilita_one, file: files/LilitaOne-Regular.ttf}
  Luckiest Guy: {package: fontpkg_luckiest_guy, file: files/LuckiestGuy-Regular.ttf}
  Oleo Script: {package: fontpkg_oleo_script, file: files/OleoScript-Regular.ttf, bold: files/OleoScript-Bold.ttf}
  Source Sans 3:
    package: fontpkg_source_sans_3
    file: "files/SourceSans3[wght].ttf"
    italic: "files/SourceSans3-Italic[wght].ttf"

# Tried last, for any character that a theme's fonts lack.
fallback: [Source Sans 3]

# Suits, stars, arrows, ticks, dice and the like, for a machine with no fonts of its own. This is DejaVu Sans.
symbols: {package: ziafont, file: fonts/DejaVuSans.ttf}
