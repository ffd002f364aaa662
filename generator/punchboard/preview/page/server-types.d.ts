// The answers of preview/routes.py. Only tsc reads this file.

interface Controls extends Record<"pdf" | "png" | "svg", HTMLButtonElement> {}

interface Piece extends Design { folded: number[] | null; numbers: [column: string, value: number][] }
type Bar<D> = [label: string, designs: D[]];
interface Setting { name: string; help: string; value: string; options: Pair[] }

interface Proof {
  name: string; url: string; title: string; edition: string; theme: string; variant: string; ink: string;
  hasRulebook: boolean; faultyBacks: boolean; guideRoom: number; pieces: Piece[];
}

interface State {
  revision: string; file: string; broken: boolean; problems: Problem[]; proof: Proof | null; opened: string | null;
  themes: string[]; variants: string[]; notes: Note[]; longestNote: number;
  form: Setting[]; faultySettings: string[]; canPrint: boolean; hasCutFiles: boolean; command: string;
}

interface PrintedPage { label: string; section: string; width: number; height: number; size?: string }
interface Printout { pages?: PrintedPage[]; summary?: string; problems?: Problem[] }
interface Warnings { problems?: Problem[]; pieces?: [string, Problem[]][]; looks?: Record<string, string> }
