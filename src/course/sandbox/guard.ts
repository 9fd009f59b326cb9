/** Stops code that runs for too long, and says where in the student's files an error came from. */
import type { CodePlace, Fault } from '../job.ts';

const LIMIT_MS = 1500;
const ENDLESS = 'This code was still running after a second and a half, so it was stopped.';
const RECURSION = /call stack|too much recursion/i;
const COMMON_SLIPS: [RegExp, string][] = [
  [
    /stopped\.$/,
    'something repeats without end: a loop whose test stays true, or a listener that gives the model a command',
  ],
  [RECURSION, 'a function calls itself without end; it needs a case in which it returns at once'],
  [
    /\b(model|controller)\b.* not defined|find variable: (model|controller)/,
    'inside a method, it is a field of the object: put "this." before it, as the constructor does',
  ],
  [
    /listener is not a function|not of type 'Object'|not an object\.$/,
    'pass a function to be called later, () => …, and do not call it now',
  ],
];

// The usual ten frames may all be in helpers.
Error.stackTraceLimit = 30;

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
  // Not `instanceof`: in Node, the stack can run out in code that has an Error class of its own.
  const error: Error & { hint?: string; actual?: string; expected?: string; errors?: unknown[] } =
    'stack' in Object(thrown) ? (thrown as Error) : new Error(String(thrown));
  if (error.errors?.length) return faultOf(error.errors[0]);
  const { message, actual, expected } = error;
  // The view contract puts its hint in front of its own words.
  if (expected !== undefined) return { hint: error.hint ?? message.split(': expected ')[0], expected, found: actual };
  const frames = [...(error.stack ?? '').matchAll(/\/starter\/([\w.]+):(\d+)/g)];
  // The stack may run out in any helper. The function that calls itself fills the rest of it.
  const [, file, line] = frames.at(RECURSION.test(message) ? -1 : 0) ?? [];
  const hint = error.hint ?? COMMON_SLIPS.find(([slip]) => slip.test(message))?.[1];
  // Safari names no file in evaluated code, so there the last loop or function to begin has to do.
  return { hint, problem: message, place: file ? { file, line: Number(line) } : last };
}
