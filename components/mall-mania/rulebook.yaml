# The rulebook’s text. A theme can reword or translate any of it.
# Each line of a phrase is a paragraph, and "- " starts a bullet.
# A placeholder such as {keep} is filled by the game’s rules, here with rules-keep-yes or rules-keep-no.
format: 1
words:
  noun-mall: mall
  noun-shop: shop
  noun-shops: shops
  noun-a-shop: a shop

  rules-tile: "{count}\_tile"
  rules-tiles: "{count}\_tiles"
  rules-square: "{count}\_square"
  rules-squares: "{count}\_squares"
  rules-point: "{count}\_point"
  rules-points: "{count}\_points"

  box-players: "{seats}"
  box-age: 8+
  box-time: "{minutes} min"

  rules-tagline: Every tile is a piece of your {mall}, or the map for it.
  rules-story: >-
    Build your own {mall}, tile by tile, but only where your map allows. Out of room? Swap the map! The {mall} with the
    **most points wins**.
  rules-audience: "**Ages 8 and up.** We estimate {minutes} minutes."
  rules-contents-text: "**Tiles: {count}.**"
  rules-assembly-text: Print them at 100% on card. Cut round each tile, never between its squares.
  rules-also-needed: "**You also need** a bag, and a coin each. This book’s last two pages are optional."

  rules-map: Every tile is also a map
  rules-map-text: |
    One tile lies beside you as your **map**. Each of its squares has {cells} × {cells} little **cells**, and **one cell stands for one whole square on the table.** You build on the table, never on the map.
    On the tiles that you build with, ignore the stars, numbers and badges. Only the shape matters, and each square’s **type**:
  rules-new-types: "**New types** give no action, and otherwise play like the rest: {names}."
  rules-map-star: The **star** is where your start tile lies. Count from it to find any other cell.
  rules-map-number: A **number** scores at the end, if a tile covers its place.
  rules-map-zone: "{A-shop} fills four cells. Build on any of them to take the **action** on its badge."
  rules-map-edge: The map’s own **outline** is the boundary of your {mall}.
  rules-map-blocked: Darker cells with a rim of their own are **blocked**. They count as outside the map.
  rules-map-label: Your map
  rules-start-label: Start tile
  rules-map-pictured: >-
    **Picture the map on the table,** {cells} times as wide, with its star under your start tile. A cell two to the
    right of the star is the square two to the right of your start tile.

  rules-set-up-1: >-
    Everyone takes two random 1-square tiles. The first is your **map**: lay it beside you, {first-map}.
  rules-first-map-yes: turned as you like
  rules-first-map-no: with its pictures upright
  rules-set-up-2: >-
    The second is your **start tile**. Lay it in the middle of a clear space {room} cm across, with your coin on it. It
    never moves.
  rules-whole-bag: Mix all the other tiles in the **bag**.
  rules-set-up-3: Mix the other tiles, and count as many as the chart shows into the **bag**. Put the rest away.
  rules-set-up-4: Draw {market-tiles}, to lie face up as the **market**.
  rules-first-player: "**The youngest player starts,** and play goes clockwise. {count-rounds}"
  rules-count-rounds: Count the **rounds**, which are one turn each.
  rules-set-up-tiles: Tiles in the bag

  rules-your-turn-text: >-
    **Take one tile,** from the market or unseen from the bag. Whenever the market has a gap, refill it from the bag.
    Then **place** your tile, **swap maps** with it, or **discard** it.
  rules-place: Place it in your {mall}
  rules-place-text: |
    Turn the tile any way, face up, and line it up with your other squares. It must:
    - lie **wholly inside** your map,
    - {touch}
    Types need not match.
  rules-touch-yes: "**share an edge** with one of your tiles, and **not overlap** any."
  rules-touch-no: "**not overlap** any of your tiles. It need not touch them."
  rules-place-fits: Inside, and edge to edge.
  rules-place-outside: One square is outside.
  rules-place-corner: A corner is not enough.

  rules-actions: Did it reach {a-shop}?
  rules-actions-text: >-
    If the tile lands even partly on {a-shop} **of your map**, you may take its action now, even if you have used that
    {shop} before. {one-action} A tile that an action places or moves follows the placing rules, and {chain}.
  rules-every-action: If it reaches different actions, you may take each once, in any order.
  rules-one-action-yes: "You get **one action a turn**."
  rules-one-action-no: You get **up to {most-actions} actions a turn**, all different, in any order.
  rules-chain-yes: can earn another action
  rules-chain-no: earns no action
  rules-turn: Turn
  rules-turn-alone-text: "{A}. Turn your map any way round its star. Your tiles stay where they are."
  rules-turn-text: "{A}. Turn your map any way round its star. Then you may move any tile but your start tile."
  rules-move: Move
  rules-move-text: "{B}. Move one of your tiles, but not your start tile."
  rules-trade: Trade
  rules-trade-text: "{C}. Put one of your tiles (not your start tile) in the market, and place another from there."
  rules-extra: Extra
  rules-extra-text: "{D}. Place one more tile, taken from the market."
  rules-bank: Bank
  rules-bank-text: "{B}. Put any discard face down in your **score pile**. It is worth {bank-worth}."
  rules-salvage: Salvage
  rules-salvage-text: "{D}. Place a discard of up to {salvage-size}."

  rules-change: Or swap maps
  rules-change-text: |
    - {keep}
    - **The tile is your new map.** Turn it as you like, and leave it that way round. Its star stands for your start tile.
    - **Pay {price}:** discard them from your {mall}, never your start tile. If you cannot pay, you cannot swap.
    The rest stay, even if they are now apart or outside the map. You may build against any of them.
  rules-keep-yes: >-
    **Is every number of your old map covered,** before you pay? Then keep that map, face up, in your **score pile**. If
    not, discard it.
  rules-keep-no: "**Discard your old map.** Its numbers score nothing."
  rules-change-inside: "You may pay only with tiles **wholly inside the new map**."
  rules-swap-example: >-
    {keeping} You pay the {price} crossed out on the left. The new map has more room, but leaves {outside} squares outside.
  rules-swap-example-kept: "You keep the old map: {numbers} = **{kept}\_points**."
  rules-discard: Or discard it
  rules-discard-text: "Put it aside, face up. {free-discard}"
  rules-free-discard-yes: You may always do this, even if the tile would fit.
  rules-free-discard-no: You may do this only if the tile fits nowhere in your {mall}.

  rules-end-bag: >-
    The game ends after any turn if **the bag and the market are both empty,** or **every player, one after
    another, has just discarded the tile they took.**
  rules-end-rounds: The game ends **after round {turns}**. Its last turn begins with the bag empty.
  rules-end-early: >-
    From round {closing} on, it also ends as soon as **no market tile can be placed in anyone’s {mall}** at the start of a turn.
  rules-scoring-text: |
    Only squares **inside your last map** count. The highest total wins. A tie goes to whoever is {later-ties} in turn order.
    - **Squares:** {square-worth} each, your start tile included. A tile that is partly outside scores its squares inside.
    - **Numbers:** each number on your map whose place is covered.
    {score-groups}
    {score-kept}
    {score-banked}
  rules-later-ties-yes: later
  rules-later-ties-no: earlier
  rules-score-groups: >-
    - **Groups:** for each type, {group-worth} a square in your largest group of it, joined edge to edge. One square is a group.
  rules-score-kept: "- **Kept maps:** all the numbers on each."
  rules-score-banked: "- **Banked tiles:** {bank-worth} each."
  rules-example-inside: "**Squares,** but not the {outside} crossed ones."
  rules-example-numbers: "**Numbers:** {numbers}. The third is not covered."
  rules-example-groups: "**Groups,** outlined: {groups}."
  rules-example-first-map: "**Kept map,** from the swap above."
