# The rulebook’s text. A theme can reword or translate any of it.
# Each line of a phrase is a paragraph, and "- " starts a bullet.
format: 1
words:
  noun-mall: mall
  noun-shop: shop
  noun-shops: shops
  noun-a-shop: a shop

  rules-tagline: Every tile is a piece of your {mall}, or the map for it.
  rules-story: >-
    You each have one small plot and big plans. Tile by tile you build your own {mall}, but only where your map allows.
    When you run out of room, swap the map for a bigger one. Reach its numbers, keep like with like, and after {turns}
    turns each, the {mall} with the **most points wins**.

  rules-contents-text: "**Tiles: {count}.** Each square on them is one of four types: {A}, {B}, {C} or {D}."
  rules-contents-single: "**{count}** with 1\_square"
  rules-contents-size: "**{count}** with {size}\_squares"
  rules-also-needed: "**You also need** a bag, a pencil, and a coin for each player."
  rules-assembly-text: |
    - Print the sheets at 100% (actual size), on card, or on paper that you glue to a cereal box.
    - Cut around the outside of each tile. Never cut the pale lines between its squares.
    - The player aids and score pad are on the last page.

  rules-map: Every tile is also a map
  rules-map-text: >-
    One tile lies beside you as your **map**. Each of its squares is divided into {cells} × {cells} little **cells**, and
    **one cell stands for one whole square on the table.** Never build on the map tile itself. An L-shaped map gives you
    an L-shaped plot. On the tiles that you build with, only shape and type matter: ignore their stars and numbers.
  rules-map-star: The **star** is where your start tile lies. Count from it to find any other cell.
  rules-map-number: A **number** is points. Cover its place on the table with a tile to score it at the end.
  rules-map-zone: "{A-shop} fills four cells. Build on any of them to take the **action** on its badge."
  rules-map-label: Your map
  rules-start-label: Start tile
  rules-map-imagine: >-
    **Picture your map on the table,** {cells} times as wide, with its star under your start tile. This one lets you
    build 2 squares to the left, 1 to the right, 1 up and 2 down.
  rules-map-later: >-
    **Two turns later.** One tile covers the place of the {number}. The other reaches the {shop}, and earns its action.

  rules-set-up-1: >-
    Everyone takes two random 1-square tiles. The first is your **map**: lay it beside you, turned as you like.
  rules-set-up-2: >-
    The second is your **start tile**. Put a coin on it, in the middle of about {room} cm of clear table. It never moves.
  rules-set-up-3: >-
    Mix all the other tiles, and count as many as the chart shows into the **bag**. Put the rest away. Always draw the
    first tile that you touch.
  rules-set-up-4: Draw {market} tiles and lay them face up as the **market**.
  rules-set-up-5: >-
    Leave room for face-up **discards**, which everyone shares. The youngest player starts, and play goes clockwise.
  rules-set-up-tiles: Tiles in the bag

  rules-your-turn-text: >-
    **Take one tile,** either from the market (refill it from the bag at once) or unseen from the bag. Then do
    **one of three things** with it: place it, make it your map, or discard it.
  rules-place: Place it in your {mall}
  rules-place-text: |
    Turn the tile any way, face up, and line it up with your other squares. It must:
    - lie **wholly inside** your map,
    - **share an edge** with one of your tiles, and
    - **not overlap** any of them.
    Types need not match. If it lands on {a-shop} of your map, you may take that action now.
  rules-place-fits: Inside the map, and edge to edge.
  rules-place-outside: One square is outside the map.
  rules-place-corner: A corner is not enough.
  rules-change: Or make it your new map
  rules-change-text: |
    You may do this only if your {mall} has at least {cost} tiles besides the start tile.
    - **Is every number of your old map covered?** Then keep that map, face up, in your own **score pile**. If not, discard it.
    - **Pay {cost} tiles** of your choice from your {mall} to the discards, never your start tile.
    - **Lay the new map** beside you, turned as you like, and leave it that way round. Its star is your start tile. Any tiles now outside it stay where they are.
  rules-change-example: >-
    Both numbers are covered, so you keep the old map: {numbers} = **{kept} points**. Then you pay the {cost} crossed
    tiles. The new map has twice the room.
  rules-discard: Or discard it
  rules-discard-text: Put it with the discards. You may always do this, even if the tile would fit.

  rules-actions: The four actions
  rules-actions-text: >-
    When the tile that you took lands even partly on {a-shop} **of your map**, you may take the action on that {shop}’s
    badge. You get **one action a turn** at most: if you reach two {shops}, choose. You cannot save it for later, even if there is no discard to use it on.
    A tile that an action places or moves
    follows the usual placing rules, and earns no further action.
  rules-turn: Turn
  rules-turn-text: "**{A}.** Turn your map to face any way, or move one of your tiles to a new place, or both, in that order."
  rules-bank: Bank
  rules-bank-text: "**{B}.** Take any one discard and put it face down in your score pile. It is worth {bank-points}\_points."
  rules-trade: Trade
  rules-trade-text: >-
    **{C}.** Swap one of your placed tiles for a market tile, and place that anywhere it fits. Yours joins the market.
  rules-salvage: Salvage
  rules-salvage-text: "**{D}.** Take a discard of up to {salvage-squares} squares, and place it in your {mall}."

  rules-end-text: >-
    The game ends when someone takes a market tile and **the bag is empty**. Finish that turn: everyone
    has had {turns}. Is everyone stuck before then? Look in the bag. If no tile there or in the market can be placed in
    anyone’s {mall}, the game ends early.
  rules-scoring-text: |
    Only squares **inside your last map** count. The highest total wins. A tie goes to the later player.
    - **Squares:** 1 point each, your start tile included.
    - **Numbers:** every number of your map whose place is covered.
    - **Groups:** for each of the four types, 1 point a square in your largest group, joined edge to edge.
    - **Score pile:** all the numbers on each map that you kept, and {bank-points} points for each banked tile.
  rules-example-squares: "**Squares,** less the crossed one, which a new map left outside."
  rules-example-numbers: "**Numbers:** {numbers}, both covered."
  rules-example-groups: "**Groups,** outlined: {groups}."
  rules-example-kept: "**Score pile,** not shown: a kept map\_({finished}) and a banked tile\_({banked})."

  rules-questions-1: |
    **My {mall} falls apart when a tile leaves?** That is fine. You may build on from any part of it.
    **I reach the same {shop} again?** Each new tile on it earns the action again. Changing or turning your map earns no action.
  rules-questions-2: |
    **A tile is outside my map?** Those squares score nothing, but you may pay with it, move it, trade it or build against it.
    **I want to move or trade my start tile?** Never. Any other tile will do, even the one that you just placed.

  rules-aids: Player aids
  rules-aid-text: |
    **Take a tile** from the market or the bag. Then:
    - **Place it** inside your map, edge to edge, *or*
    - **Make it your map:** always pay {cost} tiles; keep the old map if all its numbers were covered, *or*
    - **Discard it.**
  rules-aid-turn: "**{turn}** your map, move a tile, or both."
  rules-aid-bank: "**{bank}** a discard for {bank-points} points."
  rules-aid-trade: "**{trade}** a placed tile for a market tile."
  rules-aid-salvage: "**{salvage}** a discard of up to {salvage-squares} squares."
  rules-aid-score: "**Score** squares + numbers + largest group of each type, all inside your map, + your score pile."
  rules-pad: Score pad for two games
  rules-pad-name: Name
  rules-pad-squares: Squares
  rules-pad-numbers: Numbers
  rules-pad-groups: Groups
  rules-pad-kept: Score pile
