/** Stops code that runs for too long, and says where in the student's files an error came from. */
import type { CodePlace, Fault } from '../job.ts';

const LIMIT_MS = 1500;
const ENDLESS = 'This code was still running after a second and a half, so it was stopped.';
const COMMON_SLIPS: [RegExp, string][] = [
  [
    /stopped\.$/,
    'a loop needs something that ends it; and a listener that gives the model a command is called again for that',
  ],
  [
    /call stack|too much recursion/i,
    'a function calls itself without end; it needs a case in which it returns at once',
  ],
  [
    /\b(model|controller)\b.* not defined|find variable: (model|controller)/,
    'inside a method, it is a field of the object: put "this." before it, as the constructor does',
  ],
  [
    /listener is not a function|not of type 'Object'|not an object\.$/,
    'pass a function to be called later, () => …, and do not call it now',
  ],
];

let startedAt: number | undefined;
let last: CodePlace | undefined;

/** Called at each turn of the student's loops, and at each call of their functions. */
export function tick(file: string, line: number): void {
  last = { file, line };
  if (startedAt === undefined) {
    startedAt = performance.now();
    // A timer runs only when the code has let go.
    setTimeout(restartGuard);
  } else if (performance.now() - startedAt > LIMIT_MS) throw new Error(ENDLESS);
}

export function restartGuard(): void {
  startedAt = undefined;
}

export const isEndless = ({ problem }: Fault): boolean => problem === ENDLESS;

export function faultOf(thrown: unknown): Fault {
  const error: Error & { hint?: string; actual?: string; expected?: string; errors?: unknown[] } =
    thrown instanceof Error ? thrown : new Error(String(thrown));
  if (error.errors?.length) return faultOf(error.errors[0]);
  const { message, actual, expected } = error;
  // The view contract puts its hint in front of its own words.
  if (expected !== undefined) return { hint: error.hint ?? message.split(': expected ')[0], expected, found: actual };
  const [, file, line] = /\/starter\/([\w.]+):(\d+)/.exec(error.stack ?? '') ?? [];
  const hint = error.hint ?? COMMON_SLIPS.find(([slip]) => slip.test(message))?.[1];
  // Safari names no file in evaluated code, so there the last loop or function to begin has to do.
  return { hint, problem: message, place: file ? { file, line: Number(line) } : last };
}
