# The rulebook’s text. A theme can reword or translate any of it.
# Each line of a phrase is a paragraph, and "- " starts a bullet.
format: 1
words:
  noun-tourist: tourist
  noun-tourists: tourists
  noun-a-tourist: a tourist
  noun-parlors: ice cream parlors
  noun-scene: It is the hottest day on the beach

  rules-tagline: Tall ice creams for very fussy {tourists}.
  rules-story: >-
    {Scene}, and the {tourists} are queuing up. You run rival {parlors}. Grab scoops, stack them into pyramids on your
    cones, drop the awkward ones on somebody else’s, and be the first to fill each order. When the last {tourist} has
    gone, the player with the **most points wins**.

  rules-contents-scoops: "**Plain scoops: {count}**"
  rules-contents-split: "**Split scoops: {count}**"
  rules-contents-cones: "**Cones: {count}.** {sizes}."
  rules-contents-size: "{count}\_of\_size\_{size}"
  rules-contents-tourists: "**{Tourists}: {count}**"
  rules-contents-tokens: "**Tokens: {count}**"
  rules-also-needed: >-
    Every scoop has a **flavour** with a menu number: {vanilla} (1), {chocolate} (2), {strawberry} (3) or {mint} (4).
    In its middle is a **symbol**: {star}, {heart}, {moon} or {sun}. **You also need** two bags.
  rules-assembly-text: >-
    Print the sheets at 100% (actual size), on card, or on paper that you glue to a cereal box. Cut out every piece, and
    the player aid, score track and markers on the last page. You build your ice creams flat on the table.

  rules-set-up-1: >-
    Shuffle the {tourists} and count as many as the chart shows into a face-down pile. Put the rest away. Deal {row} face
    up in a **row**. The one farthest from the pile is at the front.
  rules-set-up-2: >-
    Put all the scoops in one **bag** and the cones in the other. Always draw the first piece that you touch.
  rules-set-up-3: Draw {centre} scoops and lay them face up in the **centre**.
  rules-set-up-4: Everyone draws **one cone** and takes **one token of each kind**. Put spare tokens away.
  rules-set-up-5: >-
    Whoever last ate an ice cream starts, and play goes clockwise. In that order, put your **markers** on the score track
    at the starting points in the chart.
  rules-set-up-tourists: "{Tourists}"
  rules-set-up-points: Starting points

  rules-your-turn-text: "**Take** scoops, **place** them, **serve** if you can and wish to, and **refill** the centre if it is empty."
  rules-take: Take scoops
  rules-take-text: |
    Name **one flavour or one symbol**, and take **every** scoop in the centre that shows it. At least one of them must fit on a cone of yours, by the rules of step 2. You cannot pass.
    **Does nothing in the centre fit your cones,** or have you no cone? Then first draw a cone from the bag.
    **You may hold {most-cones} cones.** Whenever you get one too many, discard any one of them at once, along with its scoops.
  rules-take-example: "**{name}** takes these {count}."
  rules-place: Place them, one at a time
  rules-place-text: |
    The **first goes on a cone of your own.** The others go on anyone’s cones, in any order. You **must keep placing** while any of them fits anywhere. Return the leftovers to the centre.
    - **Layer by layer.** A cone’s number is how many scoops its bottom layer holds. Each layer above holds one fewer. Use any free spot in a layer, but fill that layer before you start the next.
    - **Each flavour stays in one group.** If its flavour is already on that cone, the new scoop must touch that flavour: beside, above or below.
    - **Matching symbols stop you.** You may place a scoop so that it touches one with the same symbol, but it is the last that you place this turn.
  rules-place-layers: The three layers of a size 3 cone.
  rules-place-fits: "The new, ringed scoop touches its flavour."
  rules-place-early: The bottom layer is not full yet.
  rules-place-parted: "{vanilla} would be in two groups."
  rules-place-clash: "{heart} touches {heart}: allowed, but now stop."
  rules-split: Split scoops
  rules-split-text: >-
    A split scoop counts as **one scoop of each of its flavours** when you take, serve and score. As you place it, choose
    which half faces left. Each half must join its own flavour’s group, if there is one. The left half touches the
    scoops to its left, above left and below left; the right half likewise. The two halves touch each other, and the
    symbol touches every neighbour.
  rules-split-fits: Each half rests on its own flavour.
  rules-split-parted: Turned round, neither half does.

  rules-tokens: Tokens
  rules-tokens-text: Each works **once a game**, on your own turn; then put it away. You may use several in one turn.
  rules-just-one-text: Stop placing at any time after your first scoop.
  rules-just-two-text: Of the scoops that you name, choose up to {just-two-scoops} and leave the rest.
  rules-rearrange-text: |
    On a cone of yours, keeping each flavour in one group, either:
    - before you take, swap two scoops, turning them as you like, or
    - discard a scoop and put this turn’s first in its place, or
    - put this turn’s first scoop on top of two others before their layer is full. The gaps below it are filled next.

  rules-serve: Serve {tourists}
  rules-serve-text: |
    An ice cream is ready when its **bottom layer is full and the second has at least one scoop** (a size 1 cone needs only its one scoop). You may serve it to any {tourist} in the row whose whole order it meets.
    Score it, discard the cone and its scoops beside their bags, keep the card and take its reward. Close up the row, and deal a new {tourist} to the back. You may then serve again with another cone.
  rules-card-wants: "**Wants.** The ice cream needs at least these scoops, in any position. Extra scoops are welcome."
  rules-card-refuses: >-
    **Conditions,** under the dotted line. It must have none of a crossed-out flavour, not even half a scoop. Any other
    sign here is a preference, which you must meet too.
  rules-card-cones: "**Cones.** It must be on one of the numbered sizes, not a faded one."
  rules-card-reward: "**Reward,** if there is one, for whoever serves this {tourist}."
  rules-card-points: "**Points** for serving."

  rules-preferences: Preferences
  rules-apart: Keep apart
  rules-apart-text: "The two flavours shown must not touch: here {vanilla} and {chocolate}."
  rules-no-column: Different top
  rules-no-column-text: No flavour is in both the bottom and the highest layer.
  rules-mixed-base: Mixed base
  rules-mixed-base-text: The bottom scoops must not all share a flavour.

  rules-rewards: Rewards
  rules-extra-cone: Extra cone
  rules-extra-cone-text: Draw a cone from the bag now.
  rules-steal: Steal
  rules-steal-text: >-
    Now move up to {steal-scoops} scoops, one by one, from the highest layer begun on a rival’s cone to yours. They must fit, and
    must not split a flavour’s group. Matching symbols do not stop you.
  rules-cheaper: Cheaper
  rules-cheaper-text: >-
    Once, now or later, serve an order with one wanted scoop missing. Then turn this card over. Use only one on an order.

  rules-scoring-text: "Move your marker on by the card’s points, plus these bonuses:"
  rules-bonus-triples: "**+{triple-points} for each flavour** with {triple-scoops} or more scoops."
  rules-bonus-sequence: >-
    **+{sequence-points}, once, for a run:** three touching scoops in a line, level or slanting, whose menu numbers go
    up or down, such as 1‑2‑3 or 4‑2‑1, none twice. A split counts as either number.
  rules-bonus-pairs: "**+{pair-points} for each pair** of touching scoops with the same symbol."
  rules-example-name: A regular
  rules-example-tourist: The {tourist}’s card
  rules-example-triples: Three {chocolate}, one of them split
  rules-example-sequence: The run 1‑2‑3
  rules-example-pairs: "One pair: {heart}"

  rules-refill: Refill the centre, if it is empty
  rules-refill-text: |
    - **Has nobody served** since the centre was last filled? Then the {tourist} at the front of the row gives up and leaves the game. Close up the row, and deal a new one to the back.
    - In any case, draw **{centre} new scoops** for the centre, and **everyone draws a cone**. Remember the limit of {most-cones}.
  rules-end-text: >-
    Once the pile is used up, the row gets shorter. The game ends when **the last {tourist} is served or leaves**.
    Unserved ice creams are worth nothing. Most points wins; a tie goes to whoever served more {tourists}, and then to
    the player later in turn order.
  rules-questions-text: |
    **A bag runs out?** Put its discards back in and keep drawing. {Tourists} never come back.
    **My last scoop fits only where I don’t want it?** You must place it, unless matching symbols or a token stopped you first.
    **A rival has spoilt my ice cream?** Save it for another {tourist}, use {rearrange}, or discard it when you next have a cone too many.

  rules-aid-1: "**Take** all of one flavour or symbol. No fit? Draw a cone."
  rules-aid-2: "**Place** all you can, your cone first. Matching symbols stop you."
  rules-aid-3: "**Serve:** full bottom layer, and one scoop above it."
  rules-aid-4: "**Refill** if empty: {centre} scoops, a cone each. Nobody served? The front {tourist} leaves."
  rules-aid-score: >-
    **Bonuses:** +{triple-points} a flavour with {triple-scoops} scoops, +{sequence-points} for a run, +{pair-points} a
    pair of symbols.
  rules-aid-apart: These two must not touch.
  rules-aid-no-column: No bottom flavour on top.
  rules-aid-mixed-base: No flavour fills the base.
  rules-aid-extra-cone: Draw a cone.
  rules-aid-steal: Steal up to {steal-scoops} top scoops.
  rules-aid-cheaper: Once, skip one wanted scoop.
  rules-aid-just-one: "**{just-one}:** stop placing."
  rules-aid-just-two: "**{just-two}:** take {just-two-scoops} at most."
  rules-aid-rearrange: "**{rearrange}:** swap, replace, go up."
  rules-track: Score track
  rules-track-text: Off the end? Carry on from 0, and add {lap} to your score.
  rules-markers: Markers
