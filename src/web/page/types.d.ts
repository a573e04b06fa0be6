// What the server sends, as the files in `web/` write it.

interface Start { lang: string; labels: Record<string, string>; languages: string[]; extensions: Record<string, string>; folder: string | null; firstCollection: string }

interface ListedProblem { handle: string; id: string; title: string; tier: string | null; tags: string[]; progress: "new" | "tried" | "solved"; readiness: string | null }
interface NamedProblem { handle: string; key: string; title: string }
interface Choices { tags: string[]; tiers: string[]; skipped: string[]; isBare: boolean }
interface Found { problems: ListedProblem[]; total: number; solved: number; isSurveying: boolean; choices?: Choices }

type Prose = string | [tag: string, inner: Prose[], attributes?: Attributes];
type Kind = "judge" | "run" | "find" | "why" | "fix" | "explain" | "sample" | "prepare";
interface Sample { titles: [string, string]; input: string; output: string | null }
interface ShownProblem {
  id: string;
  key: string;
  title: string;
  limits: string;
  tier: string | null;
  tags: string[];
  prose: Prose[] | null;
  examples: Sample[];
  refused: string | null;
  notes: string[];
  description: string | null;
  draft: DraftedDescription | null;
  isFunction: boolean;
  mayKeep: boolean;
  hasKept: boolean;
  lacksReference: boolean;
  can: Partial<Record<Kind, boolean>>;
}

interface Submitted { id: number; at: number; handle: string | null; title: string; program: string; language: string; verdict: string; accepted: boolean; isOwn: boolean; time: string; memory: string; summary: string; source: string }
interface Draft { version: string; field: string; at: number; language: string; text: string }
interface OpenedFile { stamp: string; text?: string; language: string; problem: NamedProblem | null }

/** A line of source, as texts with their colours. */
type Pieces = [text: string, colour: string][];
interface Program { text: string; language: string; file: string | null }
interface Own { reference: Program; spec: string; statement: string; function: string | null }
interface Work { kind: Kind; handle?: string; own?: Own; program?: Program; input?: string; seconds?: number; verdict?: string }
interface Progress { job?: number; progress?: string; share?: number | null; soFar?: Done }
interface Done {
  lang?: string;
  /** The same in the other language. */
  other?: Done | null;
  report?: CaseReport | null;
  explanation?: Explanation | null;
  input?: string | null;
  lines?: number[];
  fixed?: string | null;
  mayFix?: boolean;
  ranOut?: boolean;
  isCompiled?: boolean;
  sample?: Sample | null;
  sentences?: string[];
  group?: GroupTable | null;
  file?: string | null;
}

interface DraftedDescription { spec: string; isFunction: boolean; doubts: { sentence: string; reason: string }[]; remarks: string[] }
interface ShownCollection { name: string; source: string; gives: string; fault: string | null }
interface StudyList { sections: { heading: string; problems: ListedProblem[] }[]; solved: number; total: number; next: NamedProblem | null; isSurveying: boolean }
interface Mistake { id: number; at: number; handle: string | null; title: string; kind: string; input: string | null; source: string; language: string; isSolved: boolean }
interface Review { mistakes: Mistake[]; more: boolean; kinds: { key: string; name: string; problems: number }[] }

// What the page's own files share.

type Editor = Awaited<ReturnType<typeof editor>>;
type Desk = Awaited<ReturnType<typeof desk>>;
/** A job on a program, as far as it has come. `searched` is a search that found nothing after `done`, and `opened` counts hints. */
interface Outcome { kind: Kind; program: Program; round: number; done?: Done; searched?: Done; fault?: unknown; opened: number; isFinished: boolean }
interface Opened { title: string; page: HTMLElement; focus: HTMLElement | null; onShown?: () => void }
/** A page's part of the address, and what ends all that it started. */
interface Visit { query: URLSearchParams; signal: AbortSignal }
