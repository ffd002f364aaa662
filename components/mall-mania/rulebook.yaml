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

  rules-tagline: Every tile is a piece of your {mall}, or the map for it.
  rules-story: >-
    You each have one small plot and big plans. Tile by tile you build your own {mall}, but only where your map allows,
    and every map soon runs out of room. Do you dare to swap it, and leave some of your tiles out of bounds? After
    {turns} turns each at most, the {mall} with the **most points wins**.
  rules-audience: "**Ages 8 and up.** A game takes about {minutes} minutes, which is an estimate."
  rules-plan: How to do well
  rules-plan-text: >-
    The next page explains maps. Here, pale squares are room to build, and dark tags are numbers that you have covered.
  rules-plan-1: "**Cover your map’s numbers.** {plan-keep}"
  rules-plan-keep-yes: Then you keep their points when you swap it. Plan on two or three swaps.
  rules-plan-keep-no: Only those of your last map will score.
  rules-plan-2: "**Swap for a map that suits what you have built.** Squares left outside it (crossed) score nothing."
  rules-plan-3: "**Fill your last map,** and keep like with like. Small tiles are the ones that fit at the end."

  rules-contents-text: "**Tiles: {count}.** Each square on them is one of four types: {A}, {B}, {C} or {D}."
  rules-contents-single: "**{count}** with 1\_square"
  rules-contents-size: "**{count}** with {size}\_squares"
  rules-also-needed: "**You also need** a bag, a pencil, and a coin for each player."
  rules-assembly-text: |
    - Print the sheets at 100% (actual size), on card, or on paper that you glue to a cereal box.
    - Cut along the thin outline of each tile. Never cut the pale lines between its squares.
    - The last two pages are optional: aids, a score pad and a grid to build on.

  rules-map: Every tile is also a map
  rules-map-text: >-
    One tile lies beside you as your **map**. Each of its squares is divided into {cells} × {cells} little **cells**, and
    **one cell stands for one whole square on the table.** Never build on the map tile itself. On the tiles that you build
    with, ignore the cells. Only the shape matters, and each square’s **type**, which its {shop} and its colour show:
  rules-map-star: The **star** is where your start tile lies. Count from it to find any other cell.
  rules-map-number: A **number** is points. Cover its place on the table with a tile to score it.
  rules-map-zone: "{A-shop} fills four cells. Build on any of them to take the **action** on its badge."
  rules-map-blocked: >-
    Darker cells inside a rim, even single ones, are **blocked**. They count as outside the map, so you cannot build
    there. Every other cell is open, whatever is drawn on it.
  rules-map-label: Your map
  rules-start-label: Start tile
  rules-map-imagine: >-
    **Picture your map on the table,** {cells} times as wide, with its star under your start tile. This one lets you
    build 2 squares to the left, 1 to the right, 1 up and 2 down.
  rules-map-later: >-
    **Two turns later.** One tile covers the place of the {number}. The other reaches the {shop}, and earns its action.

  rules-set-up-1: >-
    Everyone takes two random 1-square tiles. The first is your **map**: lay it beside you, {first-map}.
  rules-first-map-yes: turned as you like
  rules-first-map-no: with its pictures upright
  rules-set-up-2: >-
    The second is your **start tile**. Put a coin on it, in the middle of a clear space {room} × {room} cm. It never moves.
  rules-set-up-3: >-
    Mix all the other tiles, and count as many as the chart shows into the **bag**. Put the rest away. Always draw the
    first tile that you touch.
  rules-set-up-4: Draw {market-tiles} from the bag, to lie face up as the **market**.
  rules-set-up-5: |
    Leave room for the face-up **discards**, which everyone shares, and for your own **score pile**.
    **The youngest player starts,** and play goes clockwise. A **round** is one turn each. Tick each round off on the score pad as it begins.
  rules-set-up-tiles: Tiles in the bag
  rules-set-up-table: Table, in cm

  rules-your-turn-text: >-
    **Take one tile,** either from the market (refill it from the bag at once, if you can) or unseen from the bag. Then do
    **one of three things** with it: place it, make it your map, or discard it.
  rules-place: Place it in your {mall}
  rules-place-text: |
    Turn the tile any way, face up, and line it up with your other squares. It must:
    - lie **wholly inside** your map, on no blocked cell,
    - {touch}
    Types need not match.
  rules-touch-yes: "**share an edge** with one of your tiles, and **not overlap** any of them."
  rules-touch-no: "**not overlap** any of your tiles. It need not touch them."
  rules-place-fits: Inside the map, and edge to edge.
  rules-place-outside: One square is outside the map.
  rules-place-corner: A corner is not enough.

  rules-actions: Then take an action, if you reached one
  rules-actions-text: >-
    If the tile lands even partly on {a-shop} **of your map**, you may take the action on that {shop}’s badge, now or
    never. {one-action} A tile that an action places or moves follows the placing rules, and {chain}.
  rules-one-action-yes: "You get **one action a turn**: if you reach two {shops}, choose."
  rules-one-action-no: You get **up to {most-actions} actions a turn**, all different, in any order.
  rules-chain-yes: can earn one of those actions
  rules-chain-no: earns no action
  rules-turn: Turn
  rules-turn-text: "**{A}.** You may turn your map to face any way. Then you may move one of your tiles."
  rules-move: Move
  rules-move-text: "**{B}.** Move one of your tiles."
  rules-extra: Extra
  rules-extra-text: "**{D}.** Place one more tile, from the market."
  rules-bank: Bank
  rules-bank-text: "**{B}.** Take any one discard and put it face down in your score pile. It is worth {bank-worth}."
  rules-trade: Trade
  rules-trade-text: >-
    **{C}.** Take a tile out of your {mall}, and place a market tile anywhere it fits. Yours fills the gap in the market.
  rules-salvage: Salvage
  rules-salvage-text: "**{D}.** Take a discard of up to {salvage-size}, and place it in your {mall}."

  rules-change: "Or swap maps: make it your new map"
  rules-change-text: |
    - {keep}
    - **Lay the new map** beside you, turned as you like, and leave it that way round. It may be larger or smaller. Its star stands for your start tile. Any tiles now outside it stay where they are.
    - **Pay {price}** from your {mall} to the discards, never your start tile. If you cannot pay, you cannot swap.
  rules-keep-yes: >-
    **Is every number of your old map covered,** before you pay? Then keep that map, face up, in your score pile. If
    not, discard it: none of its numbers score.
  rules-keep-no: "**Discard your old map.** Its numbers score nothing."
  rules-change-inside: "- You may pay only with tiles that lie **wholly inside the new map**."
  rules-swap-example: >-
    {keeping} You pay the {price} outlined on the left. The new map has more room, but leaves {outside} of your squares
    outside (round crosses).
  rules-swap-example-kept: "You covered all the old map’s numbers, so you keep it: {numbers} = **{kept}\_points**."
  rules-discard: Or discard it
  rules-discard-text: Put it with the discards. {free-discard}
  rules-free-discard-yes: You may always do this, even if the tile would fit.
  rules-free-discard-no: You may do this only if the tile fits nowhere in your {mall}.

  rules-end-rounds: >-
    The game ends **after round {turns}**. If you lose count, watch the bag: the last turn of the game is the one that
    **begins with the bag empty**. That player takes from the market.
  rules-end-early: >-
    **Out of room.** From round {closing} on, check the market before each turn. If **none of its tiles can be placed in
    anyone’s {mall}**, the game ends at once, even in the middle of a round. Tiles in the bag do not count. Nobody gets a
    last swap, because a swap builds nothing: if you want more room, swap before everyone is stuck!
  rules-scoring-text: |
    Only squares **inside your last map** count. The highest total wins. A tie goes to whoever is {later-ties} in turn order.
    - **Squares:** {square-worth} each, your start tile included.
    - **Numbers:** every number of your map whose place is covered, even if others are not.
    {score-groups}
    - **Score pile:** {score-maps}{bank-worth} for each banked tile.
  rules-later-ties-yes: later
  rules-later-ties-no: earlier
  rules-score-groups: "- **Groups:** for each type, {group-worth} a square in your largest group of that type, joined edge to edge. One square alone is a group."
  rules-score-maps: "all the numbers on each map that you kept, and "
  rules-example-inside: "**Squares** inside the map. The {outside} crossed ones are outside."
  rules-example-numbers: "**Numbers:** {numbers}. The map’s third number is not covered."
  rules-example-groups: "**Groups,** outlined: {groups}."
  rules-example-pile: "**Score pile,** not shown: {maps}{count} banked tiles\_({banked})."
  rules-example-maps: "two kept maps\_({finished}) and "

  rules-questions-1: |
    **My {mall} falls apart when a tile leaves?** That is fine. You may build on from any part of it.
    **I reach the same {shop} again?** Each new tile on it earns the action again. Swapping or turning your map earns no action.
    **My new map is smaller?** That is allowed. Its numbers may be worth more, and those under your tiles count as covered at once.
    **I want to turn my map?** That takes the {turn} action. It turns round its star, and your tiles stay put, even outside it.
    **I am stuck, but the game is not over?** Swap your map, or take a tile and discard it.
  rules-questions-more: |
    **A tile is outside my map, or on a blocked cell?** Those squares score nothing and join no group, but the rest of the tile counts. You may move it, trade it or build against it. {pay-outside}
    **I want to move or trade my start tile?** Never. Any other tile will do, even the one that you just placed.
    **There is no discard to bank or salvage?** Then the action is lost. A map that was discarded is a discard like any other.
  rules-pay-outside-yes: You may also pay with it.
  rules-pay-outside-no: A later map may bring it back inside.
