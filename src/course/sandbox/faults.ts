/** Stops code that runs for too long, and turns an error into a hint and a line of the student's files. */
import type { CodeLocation, Fault } from '../messages.ts';

const TIME_LIMIT_MS = 1500;
const TIMEOUT_MESSAGE = 'This code was still running after a second and a half, so it was stopped.';
const STACK_OVERFLOW = /call stack|too much recursion/i;
const HINTS_BY_MESSAGE: [RegExp, string][] = [
  [
    /stopped\.$/,
    'something repeats without end: a loop whose test stays true, or a listener that gives the model a command',
  ],
  [STACK_OVERFLOW, 'a function calls itself without end; it needs a case in which it returns at once'],
  [
    /\b(model|controller)\b.* not defined|find variable: (model|controller)/,
    'inside a method, it is a field of the object: put "this." before it, as the constructor does',
  ],
  [
    /listener is not a function|not of type 'Object'|not an object\.$/,
    'pass a function to be called later, () => …, and do not call it now',
  ],
];

// The default of ten stack frames may not reach the student's code.
Error.stackTraceLimit = 30;

let startedAt: number | undefined;
let lastPlace: CodeLocation | undefined;

/** compile.ts inserts a call to this in each of the student's loops and functions. */
export function checkTimeLimit(file: string, line: number): void {
  lastPlace = { file, line };
  if (startedAt === undefined) {
    startedAt = performance.now();
    // A timer cannot fire until the running code returns, so only uninterrupted running is timed.
    setTimeout(resetTimeLimit);
  } else if (performance.now() - startedAt > TIME_LIMIT_MS) throw new Error(TIMEOUT_MESSAGE);
}

export function resetTimeLimit(): void {
  startedAt = undefined;
}

export const isTimeout = ({ problem }: Fault): boolean => problem === TIMEOUT_MESSAGE;

export function faultOf(thrown: unknown): Fault {
  // Not `instanceof`: under jsdom, a stack overflow may throw Node's Error rather than the window's.
  const error: Error & { hint?: string; actual?: string; expected?: string; errors?: unknown[] } =
    'stack' in Object(thrown) ? (thrown as Error) : new Error(String(thrown));
  if (error.errors?.length) return faultOf(error.errors[0]);
  const { message, actual, expected } = error;
  // The view contract's errors have no `hint`: their message is "<hint>: expected …".
  if (expected !== undefined) return { hint: error.hint ?? message.split(': expected ')[0], expected, found: actual };
  const frames = [...(error.stack ?? '').matchAll(/\/starter\/([\w.]+):(\d+)/g)];
  // After a stack overflow the top frame may be any helper, but the last is the recursive function.
  const [, file, line] = frames.at(STACK_OVERFLOW.test(message) ? -1 : 0) ?? [];
  const hint = error.hint ?? HINTS_BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1];
  // Safari names no file in evaluated code, so there the place is the last loop or function entered.
  return { hint, problem: message, place: file ? { file, line: Number(line) } : lastPlace };
}
