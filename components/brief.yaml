# The words of `punchboard brief`. A picture is described by its name, or else by the first and last of its keys in a theme.
format: 1
opening:
  - >-
    This game has **{count} pictures.** Any that you leave out print as they do today, so you can send them a few at a time.
  - >-
    **Paint over the guides,** which are in the folder "guides" and have exactly the pixels that are asked for. Hide the guide, and
    save your picture in sRGB under the file name that is given here. Larger is welcome if the proportions are the same. Use PNG where
    a clear background is wanted. Elsewhere JPEG will do.
  - >-
    **On a guide,** pale blue is what players see, and whatever lies on it is printed over your picture. The solid pink line is where the piece
    is cut. Paint on through the pink bleed beyond it, and keep what matters inside the dotted green line. Grey is never seen.
  - >-
    **The game can also be printed in black and white,** which keeps only a picture's lines and edges. So give things dark outlines.
about:
  motifs.picture: "{name}"
  motifs.texture: "{name}: a faint pattern on its colour."
  back-emblem: The emblem on the backs of the pieces and on the box.
  back-pattern: A quiet pattern, laid over the box and the backs. Most of those are {color}.
  cover: The painting on the lid of the box. Its middle is also on the rulebook.
ice-dream-cone:
  motifs.picture: "{name}, whose colour is {color}. It lies on a pale tint of a {flavour}'s colour, and must be known at a glance when it is very small."
  cast.picture: "{name}: a portrait, with its background."
  cone: "One {cone}, as a small object on its own. It stands under each order, and on any {cone} piece that you leave unpainted."
  whole-piece: "{name}: the whole piece, under its number. It holds that many {scoops} side by side, so paint a place for each."
  burst: "The background of {scoops}, {cones} and tokens. Today's takes each piece's colour, and yours will be the same on all."
  empty-spot: "An empty place, where {a-scoop} will go."
  points: A pale seal. The points are printed on it.
  waiting: "The timer, which marks the {tourist} who leaves next."
  apart: "A sign between two {flavours}, which must not touch."
  no-column: "A sign for an order whose top layer shares no {flavour} with its bottom layer. It keeps its greys in black and white."
  mixed-base: "A sign for an order whose bottom layer is not all one {flavour}. It keeps its greys in black and white."
  extra-cone: "A reward: one more {cone}."
  steal: "A reward: take {scoops} from another player."
  cheaper: "A reward: serve an order with {a-scoop} missing."
  just-one: "A token: stop placing {scoops} when you like."
  just-two: "A token: take only two {scoops}."
  rearrange: "A token: move your {scoops} about."
  counter-pattern: A faint pattern, laid over the colour of the counter.
mall-mania:
  motifs.picture: "{name}: one of the types of tile. It may fill its square. Let its colour, {color}, lead."
  motifs.small: "{name}: what stands on one blocked cell."
  motifs.large: "{name}: what stands on a square of four blocked cells."
  star: The start of a map. It lies on a dark disc.
  number: A pale disc. A dark number is printed on it.
  turn: "An action: turn your map. A white sign, on a dark disc."
  move: "An action: move a tile. A white sign, on a dark disc."
  trade: "An action: trade with the market. A white sign, on a dark disc."
  extra: "An action: place one more tile. A white sign, on a dark disc."
  salvage: "An action: take back a discard. A white sign, on a dark disc."
