/** Compiles a step's files to CommonJS modules for the sandbox. */
import { parser } from '@lezer/javascript';
import { transform } from 'sucrase';
import { type CompiledModule, type CompiledStep, type Fault, studentFileAt } from './messages.ts';
import { type CodeStep, type Files, projectFiles } from './steps.ts';
import { syntaxFault } from './syntaxFault.ts';

const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];
const FUNCTIONS = ['ArrowFunction', 'FunctionDeclaration', 'FunctionExpression', 'MethodDeclaration'];
/** These are not the game, so their calls belong in no trace. */
const UNTRACED_FILES = ['page.js', 'testing.js'];
/** Constructors, queries and nameless functions are left out of the trace, which they would make too long to read. */
const UNTRACED_NAME = /(^|\.)(constructor|get\w+|\w+Of|wrap|)$/;

const parse = (source: string) => parser.configure({ dialect: 'ts' }).parse(source);
const lineAt = (source: string, offset: number): number => source.slice(0, offset).split('\n').length;
const toCommonJs = (source: string): string =>
  transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;

/** Returns a fault for the first syntax error. Sucrase lets some through, and the sandbox finds those. */
export function compile(step: CodeStep, edits: Files): CompiledStep | Fault {
  const modules: Record<string, CompiledModule> = {};
  for (const [path, source] of Object.entries(projectFiles(step, edits))) {
    const file = studentFileAt(path);
    try {
      // The unchanged source is compiled first, so that a syntax error is about what the student wrote.
      const code = toCommonJs(source);
      const isTraced = file && !UNTRACED_FILES.includes(file);
      modules[path] = { source, code, instrumented: isTraced ? toCommonJs(instrument(source, file)) : undefined };
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      const line = Math.min(loc?.line ?? 1, lineOfUnclosedQuote(source));
      return syntaxFault(message.replace(/ \(\d+:\d+\)$/, ''), { file: file ?? path, line }, source);
    }
  }
  return { folder: step.folder, modules, editable: Object.keys(step.starter) };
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
      const timeCheck = `__hooks.checkTimeLimit(${place})`;
      const isArrow = type === 'ArrowFunction';
      const isMethod = type === 'MethodDeclaration';
      const name = isMethod ? `${className}.${childText('PropertyDefinition')}` : childText('VariableDefinition');
      if (LOOPS.includes(type)) wrap(body.from, `{${timeCheck};`, body.to, '}');
      else if (body.name === 'Block') {
        insertions.push({ offset: body.from + 1, text: `${timeCheck};` });
        if (isArrow || UNTRACED_NAME.test(name) || node.getChild('get')) return;
        wrap(
          body.from + 1,
          `__hooks.enter(${place},"${name}",arguments);try{`,
          body.to - 1,
          '}finally{__hooks.leave()}',
        );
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
