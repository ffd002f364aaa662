# The text of the rulebook's optional pages. A clause such as {aid-keep} is printed only if the game has that rule.
format: 1
words:
  rules-aid-text: |
    **Take a tile.** Then:
    - **place** it inside your map{aid-touch}, *or*
    - **swap maps:** {aid-keep}pay {price}{aid-inside}, *or*
    - **discard**{aid-no-fit}.
  rules-aid-touch: ", touching"
  rules-aid-keep: "keep the old map if all its numbers are covered; "
  rules-aid-inside: " wholly inside the new map"
  rules-aid-no-fit: " if it fits nowhere"
  rules-aid-turn: "**{turn}** your map{aid-turn-moves}."
  rules-aid-turn-moves: ", move a tile, or both"
  rules-aid-move: "**{move}** a tile."
  rules-aid-trade: "**{trade}** with the market."
  rules-aid-extra: "**{extra}** market tile."
  rules-aid-bank: "**{bank}** a discard for {bank-worth}."
  rules-aid-salvage: "**{salvage}** a discard of up to {salvage-size}."
  rules-aid-score: "**Score** squares, numbers{aid-groups} inside your map{aid-pile}. {aid-early}"
  rules-aid-groups: ", largest groups"
  rules-aid-pile: ", and your score pile"
  rules-aid-early: "**From round {closing},** the game ends if no market tile fits anyone."

  rules-pad: Score pad
  rules-pad-rounds: Rounds
  rules-pad-name: Name
  rules-pad-squares: Squares
  rules-pad-numbers: Numbers
  rules-pad-groups: Groups
  rules-pad-kept: Score pile

  rules-grid: Optional grid
  rules-grid-text: >-
    Print one each, at 100%. Start on the star. Count from the stripes. Your map has pale ones too, through its star.
    Your {mall} may outgrow this page.
