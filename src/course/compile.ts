/** Compiles a step's files to CommonJS modules for the sandbox. */
import { parser } from '@lezer/javascript';
import { transform } from 'sucrase';
import type { CompiledStep, Fault } from './messages.ts';
import { type CourseStep, type Files, projectFiles } from './steps.ts';

const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];
const FUNCTIONS = ['ArrowFunction', 'FunctionDeclaration', 'FunctionExpression', 'MethodDeclaration'];
/** Constructors, queries and nameless functions are left out of the trace, which they would make too long to read. */
const UNTRACED_NAME = /(^|\.)(constructor|get\w+|\w+Of|wrap|)$/;
const SYNTAX_HINT =
  'this is not JavaScript yet: look for a missing or a spare bracket, quote or comma, here or just above';

const parse = (source: string) => parser.configure({ dialect: 'ts' }).parse(source);
const lineAt = (source: string, offset: number): number => source.slice(0, offset).split('\n').length;
const toCommonJs = (source: string): string =>
  transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;

/** Returns a fault for the first syntax error. */
export function compile(step: CourseStep, edits: Files): CompiledStep | Fault {
  const modules: Record<string, { code: string; source: string }> = {};
  for (const [path, source] of Object.entries(projectFiles(step, edits))) {
    const file = path.split('/starter/')[1];
    try {
      // The unchanged source is compiled first, so that a syntax error is about what the student wrote.
      let code = toCommonJs(source);
      // page.js only lays out the page, so its calls do not belong in the trace.
      if (file && file !== 'page.js') code = toCommonJs(instrument(source, file));
      modules[path] = { source, code };
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      const line = Math.min(loc?.line ?? 1, lineOfUnclosedQuote(source));
      return { hint: SYNTAX_HINT, problem: message.replace(/ \(\d+:\d+\)$/, ''), place: { file, line } };
    }
  }
  return { folder: step.folder, modules };
}

/** Sucrase reports an unclosed quote at the next quote, which may be lines later. Lezer finds the right line. */
function lineOfUnclosedQuote(source: string): number {
  const cursor = parse(source).cursor();
  while (cursor.next()) {
    const isUnclosed = cursor.name === 'String' && source[cursor.from] !== source[cursor.to - 1];
    if (isUnclosed) return lineAt(source, cursor.from);
  }
  return Infinity;
}

/**
 * Makes each loop and function check the time limit, and each named function report to the trace. It adds no line, so
 * the line numbers in error messages stay right.
 */
function instrument(source: string, file: string): string {
  const insertions: { offset: number; text: string }[] = [];
  /** The closing text of each node being visited. It is inserted on leaving, so that inner bodies close first. */
  const closings: (typeof insertions)[] = [];
  let className = '';
  function wrap(start: number, before: string, end: number, after: string): void {
    insertions.push({ offset: start, text: before });
    closings.at(-1)?.push({ offset: end, text: after });
  }

  parse(source).iterate({
    enter({ node, name: type, from }) {
      function childText(childType: string): string {
        const child = node.getChild(childType);
        return child ? source.slice(child.from, child.to) : '';
      }
      closings.push([]);
      if (type === 'ClassDeclaration') className = childText('VariableDefinition');
      const body = type === 'DoStatement' ? node.firstChild?.nextSibling : node.lastChild;
      if (!body || !(LOOPS.includes(type) || FUNCTIONS.includes(type))) return;

      const place = `${JSON.stringify(file)},${lineAt(source, from)}`;
      const timeCheck = `course.checkTimeLimit(${place})`;
      const isArrow = type === 'ArrowFunction';
      const isMethod = type === 'MethodDeclaration';
      const name = isMethod ? `${className}.${childText('PropertyDefinition')}` : childText('VariableDefinition');
      if (LOOPS.includes(type)) wrap(body.from, `{${timeCheck};`, body.to, '}');
      else if (body.name === 'Block') {
        insertions.push({ offset: body.from + 1, text: `${timeCheck};` });
        if (isArrow || UNTRACED_NAME.test(name) || node.getChild('get')) return;
        wrap(body.from + 1, `course.enter(${place},"${name}",arguments);try{`, body.to - 1, '}finally{course.leave()}');
      } else if (isArrow) wrap(body.from, `(${timeCheck},`, body.to, ')');
    },
    leave: () => insertions.push(...(closings.pop() ?? [])),
  });
  let result = '';
  let copiedTo = 0;
  for (const { offset, text } of insertions.sort((a, b) => a.offset - b.offset)) {
    result += source.slice(copiedTo, offset) + text;
    copiedTo = offset;
  }
  return result + source.slice(copiedTo);
}
