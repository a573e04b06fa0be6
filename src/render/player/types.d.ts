// The page's data, as data.rs, and scene.rs and story.rs in explain, write it.

type Mark = "plain" | "faded" | "current" | "good" | "bad" | "first" | "second";
type Cell = [text: string, mark: Mark];

interface CellsPanel { kind: "cells"; title: string; rows: [string, Cell[]][]; tight: boolean }
interface PilesPanel { kind: "piles"; title: string; piles: [Cell, number][] }
interface PegsPanel { kind: "pegs"; title: string; pegs: number[][]; moved: number | null }
interface StackPanel { kind: "stack"; title: string; frames: string[] }
interface TablePanel { kind: "table"; title: string; head: string[]; rows: [string[], Mark][] }
interface FigurePanel { kind: "figure"; title: string; figure: number; shown: number; current: number | null; path: number[] }
interface ChartPanel { kind: "chart"; title: string; series: [string, number[]][] }
/** A value, whether it has just changed, and the step that set it. */
type Slot = [text: string, changed: 0 | 1, setAt: number | null];
interface Variable { name: string; form: "single" | "row" | "grid" | "map"; rows: Slot[][]; keys: string[] }
interface Rounds { title: string; boards: { title: string; variables: Variable[] }[] }
interface VariablesPanel { kind: "variables"; title: string; variables: Variable[] }
interface OutputPanel { kind: "output"; title: string; right: string; wrong: string }
type Panel = VariablesPanel | OutputPanel | CellsPanel | PilesPanel | PegsPanel | StackPanel | TablePanel | FigurePanel | ChartPanel;

interface TreeNode { parent: number | null; label: string; fate: [step: number, mark: Mark] | null }
interface PlotPoint { x: number; y: number; label: string; from: number | null; mark: Mark }
interface Tree { kind: "tree"; nodes: TreeNode[]; deep: boolean }
interface Plot { kind: "plot"; points: PlotPoint[]; axes: [string, string]; labelled: boolean }

/** A picture that stays on the page, and is brought up to date for each step. */
interface View<P> { root: Element; update(panel: P, step: number): void }

interface Explanation {
  method: string;
  about: string;
  input: string;
  code: string[];
  steps: { line: number; text: string; panels: Panel[] }[];
  figures: (Tree | Plot)[];
  questions: { title: string; paragraphs: string[]; panel: Panel | null }[];
  notes: string[];
  /** If the code is a real program: the step that first prints a wrong token, and the coarse view. */
  own?: { firstWrong: number | null; rounds: Rounds | null };
}

interface Listing {
  title: string;
  first: number;
  lines: [before: string, marked: string, after: string][];
  marked: number | null;
  more: number;
}

interface Tables { sides: [title: string, cells: string[][]][]; rows: number[]; columns: number[]; wrong: [row: number, column: number] }
interface Hint { title: string; lines: { line: number; code: string | null; reasons: string[] }[]; diff: string[]; sentences: string[]; tables: Tables | null }
/** How many hints are open at first, and who hears how many are, with the lines that they name. */
interface Hinting { opened?: number; onOpen?: (count: number, lines: number[]) => void }

interface CaseReport { findings: Hint[]; verdict: string; accepted: boolean; program: string; sentences: string[]; summary: string[]; details: string[]; hints: string[]; texts: Listing[]; extras: Listing[] }

interface GroupEntry { file: string; mark: string; isAccepted: boolean; remark: string; report: CaseReport | null }
interface GroupTable { members: string[]; problems: string[]; cells: GroupEntry[][][]; tally: string; notes: string[] }

interface PageData { title: string; group: GroupTable | null; labels: Record<string, string>; explanation: Explanation | null; report: CaseReport | null }

/** `signal` ends a player that is taken off the page. */
interface Playing { followsReport: boolean; start?: number; onStep?: (step: number) => void; signal?: AbortSignal }
