/** Stops code that runs for too long, and turns an error into a hint and a line of the student's files. */
import type { CodeLocation, Fault } from '../messages.ts';

/** Counting passes, rather than time, gives the same mark on a slow machine as on a fast one. */
const MAX_PASSES = 2_000_000;
/** For an endless loop in which each pass is slow. */
const TIME_LIMIT_MS = 4000;
const MAX_TEXT_LENGTH = 1000;
const TIMEOUT_MESSAGE = 'This code ran for too long, so it was stopped.';
const STACK_OVERFLOW = /call stack|too much recursion/i;
const HINTS_BY_MESSAGE: [RegExp, string][] = [
  [
    /stopped\.$/,
    'something repeats without end: a loop whose test stays true, or a listener that gives the model a command',
  ],
  [STACK_OVERFLOW, 'a function calls itself without end; it needs a case in which it returns at once'],
  [
    /is not defined|find variable|undeclared variable/,
    'this name is unknown here: it may be misspelt; a text needs quotes, and a field or method of the object needs "this." before it',
  ],
  [
    /listener is not a function|not of type 'Object'|not an object\.$/,
    'pass a function to be called later, () => …, and do not call it now',
  ],
  [
    /is not a function/,
    'only a function takes (): look for a misspelt name, a field that is read without (), or an index past the end',
  ],
  [
    /properties of (undefined|null)|(undefined|null) is not an object|is (undefined|null)$/,
    'what stands before a dot has no value: look for a misspelt field, a spare "this.", arguments in the wrong order, or a case in which there is nothing',
  ],
  [/is not iterable/, 'for … of needs an array, and this is something else: console.log shows what'],
  [/without .new.|with 'new'/, 'to make an object of a class, write new before its name'],
  [/is not a constructor/, 'the file must export a class of this name; Reset brings back the one that it began with'],
  [/before initialization/, 'a name can be used only below the const or let that declares it'],
  [/constant variable|assignment to const|readonly property/, 'a const keeps its first value: declare it with let'],
];

/** The compiler turns an imported `Cell` into `(0, _Celljs.Cell)`, which the student never wrote. */
const COMPILED_IMPORT = /\(0 ?, _\w+\.(\w+)\)/g;

// The default of ten stack frames may not reach the student's code.
Error.stackTraceLimit = 30;

let passCount = 0;
let startedAt = 0;
let lastPlace: CodeLocation | undefined;
let editableFiles: readonly string[] = [];

export function setEditableFiles(files: readonly string[]): void {
  editableFiles = files;
}

/** compile.ts inserts a call to this in each of the student's loops and functions. */
export function checkTimeLimit(file: string, line: number): void {
  lastPlace = { file, line };
  if (passCount === 0) {
    startedAt = performance.now();
    // A timer cannot fire until the running code returns, so only uninterrupted running counts.
    setTimeout(resetTimeLimit);
  }
  passCount++;
  // Reading the clock takes longer than most passes do.
  const isLate = passCount % 100 === 0 && performance.now() - startedAt > TIME_LIMIT_MS;
  if (isLate) passCount = MAX_PASSES;
  if (passCount >= MAX_PASSES) throw new Error(TIMEOUT_MESSAGE);
}

export function resetTimeLimit(): void {
  passCount = 0;
}

export const isTimeout = ({ problem }: Fault): boolean => problem === TIMEOUT_MESSAGE;

/** What lessons/checking.js and the view contract add to an error. */
type CheckError = Error & { hint?: string; game?: string; actual?: string; expected?: string; errors?: unknown[] };

export function faultOf(thrown: unknown): Fault {
  const error: CheckError = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (error.errors?.length) return { ...faultOf(error.errors[0]), game: shorten(error.game) };
  const problem = String(error.message).slice(0, MAX_TEXT_LENGTH).replace(COMPILED_IMPORT, '$1');
  const game = shorten(error.game);
  if (error.expected !== undefined) {
    // The view contract's errors have no `hint`: their message is "<hint>: expected …".
    const hint = shorten(error.hint) ?? problem.split(': expected ')[0];
    return { hint, game, expected: shorten(error.expected), found: shorten(error.actual) };
  }
  // testing.js throws when a student's test fails, and the line to show is that test's.
  const frames = [...String(error.stack).matchAll(/\/starter\/(?!testing\.js)([\w.]+):(\d+)/g)];
  // An error in a locked file comes of how the student's own line called it.
  const ownFrames = frames.filter(([, name]) => editableFiles.includes(name));
  const suspects = ownFrames.length > 0 ? ownFrames : frames;
  // After a stack overflow the top frame may be any helper, but the last is the recursive function.
  const [, file, line] = suspects.at(STACK_OVERFLOW.test(problem) ? -1 : 0) ?? [];
  const hint = shorten(error.hint) ?? HINTS_BY_MESSAGE.find(([pattern]) => pattern.test(problem))?.[1];
  // Safari names no file in such scripts, so there the place is the last loop or function entered.
  return { hint, problem, game, place: file ? { file, line: Number(line) } : lastPlace };
}

/** A student's code may throw anything, and a report holds only short text. */
function shorten(value: unknown): string | undefined {
  return value === undefined ? undefined : String(value).slice(0, MAX_TEXT_LENGTH);
}
