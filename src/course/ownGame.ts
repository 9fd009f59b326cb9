/** Puts a student's answers to part one together as one game. */
import { parser } from '@lezer/javascript';
import { hasPassed, type Report } from './messages.ts';
import { type CodeStep, codeStep, type Files } from './steps.ts';
import type { Work } from './work.ts';

/** The step in which the student finishes each file that step 8 is given. */
const WRITTEN_IN = {
  'Cell.js': 'b2',
  'Model.js': 'b4',
  'View.js': 'b5',
  'Controller.js': 'b6',
  'ConsoleView.js': 'b7',
};

export interface OwnGame {
  /** The modules of step 8's program, with the student's own in place of the course's. */
  readonly game: Files;
  /** Those that step 9 adds. */
  readonly tests: Files;
  /** The steps that do not pass yet, for which the game has the course's code. */
  readonly unfinished: readonly string[];
}

export async function ownGame(
  { steps }: Work,
  check: (step: CodeStep, files: Files) => Promise<Report>,
): Promise<OwnGame> {
  const passes = async (id: string, files?: Files) =>
    files !== undefined && hasPassed(await check(codeStep(id), files));
  const undo = codeStep('b8');
  const testing = codeStep('b9');
  const game = { ...undo.given, 'trackUndo.js': steps.b8?.['trackUndo.js'] ?? undo.starter['trackUndo.js'] } as Record<
    string,
    string
  >;
  const unfinished: string[] = [];
  for (const [file, id] of Object.entries(WRITTEN_IN)) {
    if (await passes(id, steps[id])) game[file] = steps[id][file];
    else unfinished.push(id);
  }
  if (await passes('b3', steps.b3)) {
    const merged = withOwnMethods(game['Model.js'], steps.b3['Model.js']);
    if (await passes('b4', { 'Model.js': merged })) game['Model.js'] = merged;
  } else unfinished.push('b3');

  const tests = {
    'testing.js': testing.given['testing.js'],
    'tests.js': steps.b9?.['tests.js'] ?? testing.starter['tests.js'],
    'showTests.js': testing.given['main.js'],
  };
  return { game, tests, unfinished: unfinished.sort() };
}

/** Step 4 begins from the course's answer to step 3. This puts the student's back, in each method that step 4 left alone. */
function withOwnMethods(model: string, ownStep3: string): string {
  const courseMethods = methodsOf(codeStep('b3').solution['Model.js']);
  const presentMethods = methodsOf(model);
  let merged = model;
  for (const [name, text] of methodsOf(ownStep3)) {
    const present = presentMethods.get(name);
    if (present === undefined) merged = merged.replace(/^}/m, () => `\n  ${text}\n}`);
    else if (present === courseMethods.get(name)) merged = merged.replace(present, () => text);
  }
  return merged;
}

/** The text of each method, by its name. */
function methodsOf(source: string): Map<string, string> {
  const methods = new Map<string, string>();
  parser.parse(source).iterate({
    enter({ node, name: type, from, to }) {
      const name = node.getChild('PropertyDefinition') ?? node.getChild('PrivatePropertyDefinition');
      if (type === 'MethodDeclaration' && name) methods.set(source.slice(name.from, name.to), source.slice(from, to));
    },
  });
  return methods;
}
