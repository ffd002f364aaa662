// The types that the scripts name in their comments. Only tsc reads this file.

type Side = "front" | "back";
type Pair = [string, string];
type Query = Record<string, string | number | boolean | null | undefined>; // a falsy value is left out

// An element whose children the page has made itself, and can count on.
type Built<E = HTMLElement> = E & { readonly firstChild: Built; readonly lastChild: Built };
type ById<Id> = Built<Id extends keyof Controls ? Controls[Id] : HTMLElement>;

// The elements, by id, that are more than an HTMLElement.
interface Controls extends Record<"find" | "size" | "magnify" | "wipe" | "reviewer", HTMLInputElement> {
  having: HTMLSelectElement;
  link: HTMLAnchorElement;
  "save-notes": HTMLButtonElement;
  "copy-notes": HTMLButtonElement;
}

interface Switch { name: string; options: string[][]; shown?: string; awaited?: string }
interface Problem { severity: string; message: string; where: string; excerpt: string; hint: string }
interface Pin { at: number[]; number?: number; isDone: boolean }

interface Picture {
  url: string; label: string; width: number; height: number;
  room?: number; tag?: string; mask?: string; overlay?: string | false; pins?: Pin[];
}

// As review/gallery.py writes it.
interface Design {
  id: string; title: string; kind: string; group: string; count: number; hasBack: boolean;
  width: number; height: number; size: string; fields: Pair[]; words: string;
}

// A design or a sheet in the gallery. Only a design has `fields`.
interface Entry extends Partial<Design> {
  key: string; id: string; section: string; facts: string; side?: Side; isOneCopy?: boolean;
  pictures: (side: Side, isZoomed: boolean) => Picture[];
  inEveryTheme?: false | ((side: Side) => Picture[]);
  warnings?: Problem[]; notes?: NotesOn | null; changes?: string[][]; marked?: ["span" | "ins" | "del", string][][]; cause?: string;
}

interface Note {
  id: string; date: string; isOwn?: boolean; by?: string; on?: string | null; piece?: string; title?: string; edition?: string;
  verdict?: string; look?: string; comment?: string; answers?: string; done?: boolean; side?: Side; at?: number[];
}
interface Thread { note: Note; said: Note[]; isDone: boolean; number?: number }
interface SortedNotes { threads: Map<Note["on"], Thread[]>; verdicts: Map<Note["on"], Note[]> }
interface NotesOn { threads: Thread[]; verdicts: (Note & { hasLapsed: boolean })[]; standing?: string; edition: string; open: number }
type NoteChange = (note: Note) => void | Promise<boolean>;
interface Notebook { all: Note[]; keep: NoteChange; drop: NoteChange; keepsDrafts: boolean; longest: number; draft: Note | null }

// As review/web_page.py writes them.
interface ReviewedDesign extends Design {
  status: string | null; sides: Side[]; anchor: { look: string } | null;
  faces: { tag: string; side: Side; vision: string; picture: number; outline: number; size: number[] }[];
}
interface Edition { theme: string; name: string; designs: ReviewedDesign[]; warnings: Problem[] }
interface Review {
  title: string; file: string; facts: string; credit: string; stamp: string; received: Note[]; longestNote: number;
  isComparison: boolean; guides: boolean; bleed: number; room: number; visions: string[]; editions: Edition[];
  outlines: Record<"trim" | "bleed" | "guides", string>[]; pictures: [url: string, dpi: number][];
}
