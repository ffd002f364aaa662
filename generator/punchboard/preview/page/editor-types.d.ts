// What preview/layers/listing.py answers, and what the editor's scripts share. Only tsc reads this file.

type Rect = [x: number, y: number, width: number, height: number];
type Typed = string | string[];

// `box` is turned by `angle` about its middle, and the matrix `to` then takes it onto the piece. `room` is what it lies in.
interface Spot { box: Rect; angle: number; to: number[]; room: Rect }

// A layer, or with no `parent`, a whole side. `elsewhere` names a piece that draws it, if the open one does not.
// `picture` is the setting that a dropped picture goes to, if it takes one.
interface LayerRow {
  key: string; parent: string | null; form: string; where: string; isBlank: boolean; values: Record<string, Typed>;
  spots: Spot[]; elsewhere: string | null; fixedBy: string; isResizable: boolean; picture: string;
}

interface LayerControl { name: string; label: string; kind: string; options: string[]; isRequired: boolean; isCommon: boolean }

interface Listing {
  design: string; safe: number; rows: LayerRow[]; forms: Record<string, LayerControl[]>;
  types: Record<string, string[]>; fields: Record<string, string>; colors: Pair[][];
}

// What the editor has open. `address` is the piece's, such as "proofs/3/pieces/0", and `layer` is the selected one.
// `also` has the neighbours that were added to it with Shift, which move with it.
interface Opened { state: State; piece: Piece; side: Side; address: string; listing: Listing | null; layer: LayerRow | null; also: LayerRow[] }

type Field = HTMLElement & { show: (value: Typed) => void };

interface Controls extends Record<"no-copies" | "editor-design" | "editor-piece", HTMLSelectElement>, Record<"edit" | "layer-add" | "editor-previous" | "editor-next", HTMLButtonElement> {
  "editor-zoom": HTMLInputElement;
  "editor-shared": HTMLDialogElement;
}
