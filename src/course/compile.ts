/**
 * Turns a step's files into modules for the sandbox. Each of the student's loops and functions gets a call that stops it
 * if it runs for too long, and each method one that writes the trace. No line is added, so line numbers stay true.
 */
import { parser } from '@lezer/javascript';
import { transform } from 'sucrase';
import type { Fault, Job } from './job.ts';
import { type CourseStep, type Files, projectFiles } from './steps.ts';

const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];
const FUNCTIONS = ['ArrowFunction', 'FunctionDeclaration', 'FunctionExpression', 'MethodDeclaration'];

const parse = (source: string) => parser.configure({ dialect: 'ts' }).parse(source);
const lineAt = (source: string, at: number): number => source.slice(0, at).split('\n').length;

export function compile(step: CourseStep, work: Files): Job | Fault {
  const modules: Record<string, Job['modules'][string]> = {};
  const toCommonJs = (text: string): string =>
    transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  for (const [path, source] of Object.entries(projectFiles(step, work))) {
    const file = path.split('/starter/')[1];
    try {
      // First as it is, so that a complaint is about the student's own text.
      const plain = toCommonJs(source);
      modules[path] = { source, code: file && file !== 'page.js' ? toCommonJs(watched(source, file)) : plain };
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      const hint =
        'this is not JavaScript yet: look for a missing or a spare bracket, quote or comma, here or just above';
      const line = Math.min(loc?.line ?? 1, lineOfUnclosedQuote(source));
      return { hint, problem: message.replace(/ \(\d+:\d+\)$/, ''), place: { file, line } };
    }
  }
  return { folder: step.folder, modules };
}

/** The editor's parser sees an unclosed quote on its own line, where the compiler reads on to the next quote. */
function lineOfUnclosedQuote(source: string): number {
  const cursor = parse(source).cursor();
  while (cursor.next()) {
    const isUnclosed = cursor.name === 'String' && source[cursor.from] !== source[cursor.to - 1];
    if (isUnclosed) return lineAt(source, cursor.from);
  }
  return Infinity;
}

function watched(source: string, file: string): string {
  const insertions: [at: number, text: string][] = [];
  let owner = '';
  const placeAt = (at: number): string => `${JSON.stringify(file)},${lineAt(source, at)}`;
  const closers: (typeof insertions)[] = [];

  parse(source).iterate({
    enter({ node, name, from }) {
      const nameOf = (type: string): string =>
        source.slice(node.getChild(type)?.from ?? 0, node.getChild(type)?.to ?? 0);
      const body = name === 'DoStatement' ? node.firstChild?.nextSibling : node.lastChild;
      const after: typeof insertions = [];
      const around = (start: number, before: string, end: number, closer: string): void => {
        insertions.push([start, before]);
        after.push([end, closer]);
      };
      closers.push(after);
      if (name === 'ClassDeclaration') owner = nameOf('VariableDefinition');
      if (!body || !(LOOPS.includes(name) || FUNCTIONS.includes(name))) return;
      const tick = `course.tick(${placeAt(from)})`;
      const method =
        name === 'MethodDeclaration' ? `${owner}.${nameOf('PropertyDefinition')}` : nameOf('VariableDefinition');
      // Questions and private helpers would bury the few calls that tell the story.
      const isTraced =
        name !== 'ArrowFunction' && !/(^|\.)(constructor|get\w+|\w+Of|wrap|)$/.test(method) && !node.getChild('get');
      if (LOOPS.includes(name)) around(body.from, `{${tick};`, body.to, '}');
      else if (body.name !== 'Block') name === 'ArrowFunction' && around(body.from, `(${tick},`, body.to, ')');
      else if (isTraced)
        around(
          body.from + 1,
          `${tick};course.enter(${placeAt(from)},"${method}",arguments);try{`,
          body.to - 1,
          '}finally{course.leave()}',
        );
      else insertions.push([body.from + 1, `${tick};`]);
    },
    leave: () => void insertions.push(...(closers.pop() ?? [])),
  });
  let done = 0;
  const pieces = insertions
    .sort(([a], [b]) => a - b)
    .map(([at, text]) => {
      const piece = source.slice(done, at) + text;
      done = at;
      return piece;
    });
  return pieces.join('') + source.slice(done);
}
