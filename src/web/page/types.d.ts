// What the server sends, as the files in `web/` write it.

interface Start { lang: string; labels: Record<string, string>; languages: string[]; extensions: Record<string, string>; folder: string | null }

interface ListedProblem { handle: string; id: string; title: string; tier: string | null; tags: string[]; progress: "new" | "tried" | "solved" }
interface Choices { tags: string[]; tiers: string[]; skipped: string[]; isBare: boolean }
interface Found { problems: ListedProblem[]; total: number; solved: number; choices?: Choices }

type Prose = string | [tag: keyof HTMLElementTagNameMap, inner: Prose[]];
type Kind = "judge" | "run" | "find" | "why" | "fix" | "explain" | "sample";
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
  can: Partial<Record<Kind, boolean>>;
}

interface Submitted { id: number; at: number; handle: string | null; title: string; program: string; language: string; verdict: string; accepted: boolean; isOwn: boolean; time: string; memory: string; summary: string; source: string }
interface Draft { version: string; field: string; at: number; language: string; text: string }
interface OpenedFile { stamp: string; text?: string; language: string; problem: string | null }

/** A line of source, as texts with their colours. */
type Pieces = [text: string, colour: string][];
interface Program { text: string; language: string; file: string | null }
interface Own { reference: Program; spec: string; function: string | null }
interface Work { kind: Kind; handle?: string; own?: Own; program?: Program; input?: string; seconds?: number; verdict?: string }
interface Progress { job?: number; progress?: string; share?: number | null; soFar?: Done }
interface Done { report?: CaseReport | null; explanation?: Explanation | null; input?: string | null; lines?: number[]; fixed?: string | null; mayFix?: boolean; sample?: Sample | null }

/** A page's part of the address, and what ends all that it started. */
interface Visit { query: URLSearchParams; signal: AbortSignal }
