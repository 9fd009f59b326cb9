import type { CodeLocation, Fault } from './messages.ts';

const HINTS_BY_MESSAGE: [RegExp, string][] = [
  [/already been declared|redeclaration|twice/, 'a name is declared once: to change it, leave out the const or let'],
  [/left[- ]hand side|Left side/, 'one = gives a value, and === compares two'],
  [
    /private (field|name)|identifier '#/i,
    'a name with # needs "this." before it, and is spelt as the class declares it',
  ],
  [/break|continue/, 'break and continue belong in a loop; to leave a function, write return'],
];
const GENERAL_HINT =
  'this is not JavaScript yet: look for a missing or a spare bracket, quote or comma, here or just above';
const CURLY_QUOTE_HINT = "curly quotes, as a word processor writes them, are not JavaScript: type ' in their place";

/** Explains a syntax error, whether the compiler found it or the browser did. */
export function syntaxFault(problem: string, place: CodeLocation, source: string): Fault {
  const code = source.split('\n')[place.line - 1]?.split('//')[0] ?? '';
  if (/[‘’“”„]/.test(code)) return { hint: CURLY_QUOTE_HINT, problem, place };
  return { hint: HINTS_BY_MESSAGE.find(([pattern]) => pattern.test(problem))?.[1] ?? GENERAL_HINT, problem, place };
}
