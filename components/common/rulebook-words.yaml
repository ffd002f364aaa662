# Rulebook phrases that every game uses.
format: 1
words:
  box-players: ""
  box-age: ""
  box-time: ""

  rules-title: "{title}: the rules"
  rules-footer: "{title} · page {page} of {pages}"
  rules-players: "{players} players"
  rules-player-count: Players
  rules-partial-deck: >-
    **This deck is too small to play on its own.** Mix it into a full one. The pictures here may show pieces that it
    does not have.
  rules-contents: Contents
  rules-assembly: Making the game
  rules-set-up: Setting up
  rules-your-turn: Your turn
  rules-end: The end
  rules-scoring: Scoring
  rules-total: Total
  rules-questions: What if...?
  rules-aid: At a glance
  rules-cut-out: Print this page once more, on card if you can, and cut the copy along the dashed lines.
