extends: beach
words:
  noun-tourist: guest
  noun-scene: It is *very* hot
  rules-tagline: "Tall ices :star: for {tourists}."
  rules-contents-cones: "**Cones: {count}.** {sizes}."
  rules-assembly-text: |
    Print the sheets.
    - Cut them out.
  sheet-page: "{page} / {pages}"
