/** What passes between the course and its sandbox. All of it is plain data. */

export interface CodePlace {
  /** The name of one of the step's files. */
  readonly file: string;
  readonly line: number;
}

export interface Fault {
  readonly hint?: string;
  /** What went wrong, where there are no two values to compare. */
  readonly problem?: string;
  readonly expected?: string;
  readonly found?: string;
  readonly place?: CodePlace;
}

export interface Report {
  readonly checks: readonly { readonly name: string; readonly fault?: Fault }[];
  /** Why the checks could not be run. */
  readonly fault?: Fault;
}

export interface Job {
  readonly folder: string;
  /** CommonJS, and the text that it was made from, by path. */
  readonly modules: Readonly<Record<string, { readonly code: string; readonly source: string }>>;
}

/** A line of the trace. One in the real game's classes has no place. */
export interface TracedCall {
  readonly part: 'view' | 'controller' | 'model' | 'other';
  readonly text: string;
  readonly depth: number;
  readonly place?: CodePlace;
}

export type Order = { readonly check: Job } | { readonly run: Job };
export type News = { readonly report: Report } | { readonly trace: readonly TracedCall[] } | { readonly fault: Fault };

export const hasPassed = ({ checks, fault }: Report): boolean =>
  !fault && checks.length > 0 && checks.every((check) => !check.fault);

export const TOO_SLOW: Report = {
  checks: [],
  fault: { problem: 'The code did not finish in time. Look for something that never ends.' },
};
