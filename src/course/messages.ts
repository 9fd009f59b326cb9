/** What the course and its sandbox send each other. It goes through postMessage, so all of it is plain data. */

export interface CodeLocation {
  /** The name of one of the step's files. */
  readonly file: string;
  readonly line: number;
}

/** Why a check failed, or why the code could not be run. */
export interface Fault {
  readonly hint?: string;
  /** The error's message, when there is no expected and found value to show. */
  readonly problem?: string;
  /** The board and the moves after which the student's code and the solution differ. */
  readonly game?: string;
  readonly expected?: string;
  readonly found?: string;
  /** What the student's code gave to console.log on the way. */
  readonly logged?: string;
  readonly place?: CodeLocation;
}

export interface Report {
  readonly checks: readonly { readonly name: string; readonly fault?: Fault }[];
  /** Why the checks could not be run. */
  readonly fault?: Fault;
}

export interface CompiledModule {
  readonly source: string;
  /** The source as CommonJS. */
  readonly code: string;
  /** For a student's file, the code with the calls that stop and trace it. */
  readonly instrumented?: string;
}

export interface CompiledStep {
  readonly folder: string;
  /** By path. */
  readonly modules: Readonly<Record<string, CompiledModule>>;
  /** The names of the files that the student can change. */
  readonly editable: readonly string[];
}

/** A line of the trace. Only a call in the student's files has a place. */
export interface TracedCall {
  readonly part: 'view' | 'controller' | 'model' | 'other';
  readonly text: string;
  readonly depth: number;
  readonly place?: CodeLocation;
}

export type SandboxRequest = { readonly check: CompiledStep } | { readonly run: CompiledStep };
export type SandboxReply =
  | { readonly report: Report }
  | { readonly trace: TracedCall[] }
  | { readonly fault: Fault }
  | { readonly logged: string };

export const countPassed = ({ checks }: Report): number => checks.filter((check) => !check.fault).length;

export const hasPassed = ({ checks, fault }: Report): boolean =>
  !fault && checks.length > 0 && checks.every((check) => !check.fault);

/** Only this one is explained, so that the student has one thing to fix at a time. */
export const firstFault = ({ checks, fault }: Report): Fault | undefined =>
  fault ?? checks.find((check) => check.fault)?.fault;

/** The name of the student's file at this path. The checks and the solution have none. */
export const studentFileAt = (path: string): string | undefined => path.split('/starter/')[1];

export const TIMEOUT_REPORT: Report = {
  checks: [],
  fault: { problem: 'The code did not finish in time. Look for something that never ends.' },
};
