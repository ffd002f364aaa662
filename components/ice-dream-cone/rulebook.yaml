# The rulebook’s text. A theme can reword or translate any of it.
# Each line of a phrase is a paragraph, and "- " starts a bullet.
# A rule with choices has a phrase for each: {new-cone} stands for the "rules-new-cone-..." that the game plays by.
format: 1
words:
  noun-tourist: tourist
  noun-tourists: tourists
  noun-a-tourist: a tourist
  noun-scoop: scoop
  noun-scoops: scoops
  noun-a-scoop: a scoop
  noun-cone: cone
  noun-cones: cones
  noun-a-cone: a cone
  noun-flavour: flavour
  noun-flavours: flavours
  noun-a-flavour: a flavour
  noun-ice-cream: ice cream
  noun-ice-creams: ice creams
  noun-a-ice-cream: an ice cream
  noun-parlors: "{ice-cream} parlours"
  noun-scene: It is the hottest day on the beach

  box-players: "{seats}"
  box-age: 8+
  box-time: "{minutes} min"

  rules-tagline: Tall {ice-creams} for very fussy {tourists}.
  rules-story: >-
    {Scene}, and the {tourists} are queuing up. You run rival {parlors}. Grab {scoops}, stack them into pyramids on your
    {cones}, drop the awkward ones on somebody else’s, and be the first to fill each order. When the last {tourist} has
    gone, the player with the **most points wins**. **For ages 8 and up.**

  rules-contents-scoops: "**Plain {scoops}: {count}**"
  rules-contents-split: "**Split {scoops}: {count}**"
  rules-contents-cones: "**{Cones}: {count}.** {sizes}."
  rules-contents-size: "{count}\_of\_size\_{size}"
  rules-contents-tourists: "**{Tourists}: {count}**"
  rules-contents-tokens: "**Tokens: {count}**"
  rules-also-needed: >-
    Every {scoop} has **{a-flavour}** with its own number: {vanilla} (1), {chocolate} (2), {strawberry} (3) or {mint} (4).
    It also has **a symbol**: {star}, {heart}, {moon} or {sun}. **You also need** a bag and a cloth.
  rules-new-flavours: "**More {flavours}:** {names}."
  rules-new-symbols: "**More symbols:** {names}."
  rules-assembly-text: >-
    Print the sheets at 100% (actual size), on card, or on paper that you glue to a cereal box. Cut out every piece, along
    its outline or the marks in the margin, and the aids and markers on the last page. You build your {ice-creams} flat on the table.
  rules-assembly-square: >-
    **The square edition is the quick one to cut:** every cut is straight, and its {cones} are cards that can be shuffled
    face down. Its files have “square” in their names. Print on both sides only if the foot of the sheet says “flip”.
  rules-first-game: Your first game
  rules-first-game-text: >-
    Put the **tokens** and the two-{flavour} **split {scoops}** away, and score **no bonuses**. The cards still give their
    points and rewards. Next time, play with everything.

  rules-set-up-1: >-
    Shuffle the {tourists} and count as many as the chart shows into a face-down pile. Put the rest away. Deal {row} face
    up in a **row**. The one farthest from the pile is at the front: put the **timer** marker on it.
  rules-set-up-2: >-
    Put the {scoops} in the **bag**. Mix the {cones} into a **pile**, and hide it under the cloth. To **draw {a-cone},** look
    away and slide out the top one, without feeling for a size.
  rules-set-up-3: Draw {centre} {scoops} and lay them face up in the **centre**.
  rules-set-up-4: Everyone takes an **aid** and draws {starting-cones}. {starting-tokens}
  rules-set-up-cone: "**one {cone}**"
  rules-set-up-cones: "**{count} {cones}**"
  rules-set-up-tokens: "Everyone also takes these **tokens:** {names}."
  rules-set-up-5: >-
    Whoever last had {a-ice-cream} starts, and play goes clockwise. In that order, put your **markers** on the score track
    (the page after the rules) at the chart’s starting points.
  rules-set-up-tourists: "{Tourists}"
  rules-set-up-points: Starting points
  rules-set-up-minutes: Minutes (estimate)
  rules-set-up-table: Table, in cm

  rules-your-turn-text: "**Take** {scoops}, **place** them, **serve** if you can and wish to, and **refill** the centre if it is empty."
  rules-take: Take {scoops}
  rules-take-text: |
    {new-cone} **Your {cone} limit is {most-cones}.** At the limit, discard {a-cone} of yours, with its {scoops}, *before* you draw.
    Name **one {flavour} or one symbol**, and take **every** {scoop} in the centre that shows it. At least one must **fit** {a-cone} of yours: that is, step 2 lets you place it there. You cannot pass.
  rules-new-cone-if-none-empty: >-
    **If you have no empty {cone},** you may first draw one. You must, if no {scoop} in the centre fits your {cones}.
  rules-new-cone-if-nothing-fits: "**Does nothing in the centre fit your {cones},** or have you no {cone}? Then first draw one."
  rules-take-example: "**{name}** takes these {count}."
  rules-place: Place them, one at a time
  rules-place-text: |
    {first-scoop} You **must keep placing** while any of them fits anywhere. Return the leftovers to the centre.
    - **Layer by layer.** {A-cone}’s number is how many {scoops} its bottom layer holds. Each layer above holds one fewer. Use any free spot in a layer, but fill that layer before you start the next.
    - **Each {flavour} stays in one group.** If its {flavour} is already on that {cone}, the new {scoop} must touch that {flavour}: beside, above or below.
    - **Matching symbols stop you.** You may place {a-scoop} so that it touches one with the same symbol, but it is the last that you place this turn.
  rules-first-scoop-own-cone: The **first goes on {a-cone} of your own.** The others go on anyone’s {cones}, in any order.
  rules-first-scoop-any-cone: They go on anyone’s {cones}, in any order, but **at least one must go on {a-cone} of your own.**
  rules-place-layers: Layers 1, 2 and 3 of a size 3 {cone}.
  rules-place-fits: "The new, ringed {scoop} touches its {flavour}."
  rules-place-early: The bottom layer is not full yet.
  rules-place-parted: "{vanilla} would be in two groups."
  rules-place-clash: "{heart} touches {heart}: allowed, but now stop."
  rules-split: Split {scoops}
  rules-split-text: >-
    A split {scoop} counts as **one {scoop} of each of its {flavours}** when you take, serve and score, but fills one spot. As
    you place it, choose which half faces left. Each half must join its own {flavour}’s group, if there is one. The left
    half touches the {scoops} to its left, above left and below left; the right half likewise. Between two split {scoops},
    only the facing halves touch. {A-scoop}’s own halves touch each other, and its symbol touches every neighbour.
  rules-split-fits: Each half rests on its own {flavour}.
  rules-split-parted: Turned round, neither half does.
  rules-no-splits: Put the split {scoops} away.

  rules-serve: Serve {tourists}
  rules-serve-text: |
    {A-ice-cream} of yours is **ready** when {ready} You may serve it to any {tourist} in the row whose whole order it meets (see the next page), or keep building.
    Score it, and keep the card. Discard the {cone} beside its pile, and the {scoops} beside the bag. {timer-off} {new-tourist} Then take your card’s reward. {servings}
  rules-ready: "{layers}, or it has no room left. That takes **{scoops} {noun-scoops}** on {a-cone} of size {sizes}."
  rules-ready-bottom: its **bottom layer is full**
  rules-ready-layers: its **lowest {count} layers are full**
  rules-ready-begun: "{full} and **layer {count} is begun**"
  rules-ready-list: "{first} or {last}"
  rules-new-tourist-back: Close up the row, and deal a new {tourist} to the back.
  rules-new-tourist-gap: Deal a new {tourist} into the gap.
  rules-timer-off: "**Take the timer off the row,** whichever card it is on."
  rules-servings-any: You may then serve again with another {cone}.
  rules-servings-most: "Your limit of servings in one turn is **{count}**."
  rules-refill: Refill the centre, if it is empty
  rules-refill-text: |
    - {tourist-leaves} {new-tourist}
    - In any case, put the timer on the front {tourist}, and draw **{centre} new {scoops}** for the centre.
    - Then **everyone draws {a-cone}**, you first and then clockwise. {full-parlor}
  rules-tourist-leaves-if-nobody-served: >-
    **Is the timer still on the row?** Then nobody has served since the centre was filled, and the front {tourist} gives
    up and leaves the game.
  rules-tourist-leaves-every-refill: The **front {tourist} gives up** and leaves the game.
  rules-full-parlor-may-pass: A player at the limit either discards one first, or goes without.
  rules-full-parlor-must-draw: A player at the limit must discard one first.

  rules-orders: Orders
  rules-card-wants: "**Wants.** {wants}"
  rules-wants-at-least: The {ice-cream} needs at least these {scoops}, in any position. Extra {scoops} are welcome.
  rules-wants-exactly: The {ice-cream} needs exactly this many of these {flavours}, in any position. Other {flavours} are welcome.
  rules-card-numbers: The number on {a-scoop} is its {flavour}, not how many.
  rules-card-refuses: >-
    **Conditions,** after the dotted line. It must have none of a crossed-out {flavour}, not even half {a-scoop}. Any other
    sign here is a preference, which you must meet too.
  rules-card-cones: "**{Cones}.** It must be on one of the numbered sizes, not a faded one."
  rules-card-reward: "**Reward,** if there is one, for whoever serves this {tourist}."
  rules-card-points: "**Points** for serving."

  rules-preferences: Preferences
  rules-apart: Keep apart
  rules-apart-text: "The two {flavours} shown must not touch: here {vanilla} and {chocolate}."
  rules-no-column: Different top
  rules-no-column-text: >-
    No {flavour} of the bottom layer is in the highest layer that has any {scoop}, full or not. It takes two layers or more.
  rules-mixed-base: Mixed base
  rules-mixed-base-text: No one {flavour} is in every {scoop} of the bottom layer.

  rules-rewards: Rewards
  rules-extra-cone: Extra {cone}
  rules-extra-cone-text: "{extra-cone}"
  rules-extra-cone-chosen: Choose {a-cone} of any size from the pile or the discards. Then mix the pile.
  rules-extra-cone-drawn: Draw {a-cone} from the pile.
  rules-steal: Steal
  rules-steal-text: >-
    If you have no {cone} left, draw one. You may now move up to {steal-scoops} {steal-from} to your {cones}, one by one. Take
    each from the highest occupied layer of its {cone}, without breaking a group. It must fit, but matching symbols do not
    stop you.
  rules-steal-from-any-rivals: "{scoops}, from one rival or several,"
  rules-steal-from-one-rival: of one rival’s {scoops}
  rules-cheaper: Cheaper
  rules-cheaper-text: >-
    Once, {cheaper-lasts}, serve a ready {ice-cream} that lacks {cheaper-scoops}, for full points. Turn this card over
    once it is used or lost. You cannot use two at once.
  rules-cheaper-lasts-next-turn: in this round only (until your next turn ends)
  rules-cheaper-lasts-until-used: now or later
  rules-cheaper-scoop: one wanted {scoop}
  rules-cheaper-scoops: up to {count} wanted {scoops}

  rules-scoring-text: "Move your marker on by the card’s points, plus these bonuses:"
  rules-scoring-plain: Move your marker on by the card’s points.
  rules-bonus-triples: "**+{triple-points} for each {flavour}** with {triple-scoops} or more {scoops}."
  rules-bonus-sequence: >-
    **+{sequence-points}, once, for a run:** three touching {scoops} in a line, level or slanting, whose {flavour} numbers go
    up or down, {runs}. A split {scoop} counts as either number.
  rules-runs-skipping: such as 1‑2‑3 or 4‑2‑1, but not 1‑2‑2
  rules-runs-strict: one at a time, such as 1‑2‑3 or 4‑3‑2
  rules-bonus-pairs: "**+{pair-points} for each pair** of touching {scoops} with the same symbol. {A-scoop} can be in several."
  rules-bonus-layers: "**+{layer-points} for a third layer,** and as much again for a fourth. One {scoop} in it is enough."
  rules-example-name: A regular
  rules-example-tourist: The {tourist}’s card
  rules-example-triples: Three {chocolate}
  rules-example-sequence: The run 1‑2‑3
  rules-example-pairs: "One pair: {heart}"
  rules-example-layers: A third layer

  rules-tokens: Tokens
  rules-tokens-text: "Use them in your own turn, several if you like. {tokens-return}"
  rules-tokens-return-never: Each works **once a game**; then put it away.
  rules-tokens-return-on-serving: Turn a used one over. **Whenever you serve,** turn yours face up again.
  rules-just-one-text: >-
    Once {a-scoop} is on your own {cone}, stop placing when you like, unless matching symbols have already stopped you.
    {just-one-extra}
  rules-just-one-extra: >-
    Return the leftovers, if you have any. You may then add **just one more** {scoop} from the centre to {a-cone} of yours,
    if it fits.
  rules-just-two-text: In step 1, choose up to {just-two-scoops} of the {scoops} that you name, and leave the rest.
  rules-rearrange-text: |
    Do one of these on {a-cone} of yours. Each {flavour} must end up in one group.
    - Before you take, swap two {scoops}, turned as you like.
    - Replace {a-scoop} with the first that you place this turn, and discard the old one.
    - Put your first {scoop} on top of two others before their layer is full. That layer must be filled next, and this {scoop} does not make up for the gap when you serve.
    {A-scoop} placed like this **counts as fitting**, so you need not draw {a-cone}. You never have to use the token.

  rules-end-text: >-
    Once the {tourist} pile is used up, the row gets shorter. The game ends at once when **the last {tourist} is served
    or leaves**. Unserved {ice-creams} are worth nothing. Most points wins; a tie goes to whoever served more {tourists},
    and then to the player {last-tie}.
  rules-last-tie-later-seat: later in turn order
  rules-last-tie-earlier-seat: earlier in turn order
  rules-questions-text: |
    **The bag or the {cone} pile runs out?** Mix its discards back in and keep drawing; if there are none, go without. {Tourists} never come back.
    **I don’t like the {cone} that I drew?** You keep it. You draw only once in step 1, and any discard comes first.
    **My last {scoop} fits only where I don’t want it?** You must place it, unless matching symbols or a token stopped you first.
    **A rival has spoilt my {ice-cream}?** Save it for another {tourist}, or discard it when you next draw at the limit.
  rules-variants: Variants
  rules-variant-just-one: >-
    **One for luck.** When you use {just-one}, return your leftovers. You may then add any one {scoop} from the centre to a
    {cone} of yours, if it fits.
  rules-variant-cheaper: "**Rain check.** A Cheaper reward keeps until you use it."

  rules-aid-1: "**Take** all of one {flavour} or symbol. {aid-new-cone}"
  rules-aid-new-cone-if-none-empty: No empty {cone}? You may draw one first (limit {most-cones}).
  rules-aid-new-cone-if-nothing-fits: No fit? Draw {a-cone} first (limit {most-cones}).
  rules-aid-2: "**Place** all you can, {aid-first-scoop}. Matching symbols stop you."
  rules-aid-first-scoop-own-cone: the first on yours
  rules-aid-first-scoop-any-cone: some on yours
  rules-aid-stacking: "**Fill each layer** before you start the next. On {a-cone}, keep **each {flavour} in one group**."
  rules-aid-3: "**Serve** with {ready-scoops} {scoops} or more on {a-cone} of size {cone-sizes}. {aid-timer-off}"
  rules-aid-timer-off: Take the timer off.
  rules-aid-4: "**Refill** if empty. Timer on? That {tourist} leaves. Then: timer on the front, {centre} {scoops}, {a-cone} each."
  rules-aid-score: "**Bonuses:** {bonuses}."
  rules-aid-triples: +{triple-points} per {flavour} with {triple-scoops} or more
  rules-aid-sequence: +{sequence-points} once for a run
  rules-aid-pairs: +{pair-points} per touching pair of symbols
  rules-aid-layers: +{layer-points} per layer above the second
  rules-aid-apart: These two must not touch.
  rules-aid-no-column: No bottom {flavour} on top.
  rules-aid-mixed-base: No {flavour} fills the base.
  rules-aid-extra-cone: "{aid-extra-cone}"
  rules-aid-extra-cone-chosen: Choose {a-cone}.
  rules-aid-extra-cone-drawn: Draw {a-cone}.
  rules-aid-steal: Steal top {scoops}, up to {steal-scoops}.
  rules-aid-cheaper: Skip {cheaper-scoops}{aid-cheaper-lasts}.
  rules-aid-cheaper-lasts-next-turn: " this round"
  rules-aid-cheaper-lasts-until-used: ", once"
  rules-aid-just-one: Stop placing{aid-just-one-extra}.
  rules-aid-just-one-extra: ; add any one
  rules-aid-just-two: Take {just-two-scoops} at most.
  rules-aid-rearrange: Swap, replace or go up early.
  rules-track: Score track
  rules-track-text: Off the end? Carry on from 0, and add {lap} to your score.
  rules-markers: Markers
  rules-timer: Timer
