// Makes the mutants of a step's solution: copies with one small change in the lines that a student has to write.
import { parseSync } from 'vite';

const OPERATORS = {
  '===': ['!=='],
  '!==': ['==='],
  '>': ['>=', '<'],
  '+': ['-'],
  '-': ['+'],
  '%': ['*'],
  '&&': ['||'],
  '||': ['&&'],
};
/** Each word in a list may be mistaken for any other in it. */
const CONFUSED_WORDS = [
  ['row', 'column'],
  ['rowCount', 'columnCount'],
  ['some', 'every'],
  ['push', 'unshift'],
  ['max', 'min'],
  ['openCell', 'toggleFlag'],
  ['chord', 'nextCellMark'],
  ['onLeftClick', 'onRightClick'],
  ['hasEnded', 'isWin', 'isGameOver'],
  ['current', 'best'],
  ['closed', 'flagged', 'opened'],
  ['playing', 'won', 'lost'],
  ['open', 'flag', 'start'],
];
const confusedWith = (word) => CONFUSED_WORDS.find((words) => words.includes(word))?.filter((each) => each !== word);

/** The texts that could stand in a node's place. */
function replacementsOf(node, textOf) {
  const { type, left, right, operator, value } = node;
  const withOtherOperators = () =>
    (OPERATORS[operator] ?? []).map((other) => `${textOf(left)} ${other} ${textOf(right)}`);
  switch (type) {
    case 'ExpressionStatement':
    case 'ReturnStatement':
      return [';'];
    case 'IfStatement':
      return ['true', 'false'].map((test) => textOf(node).replace(textOf(node.test), test));
    case 'ConditionalExpression':
      return [textOf(node.consequent), textOf(node.alternate)];
    case 'LogicalExpression':
      return [...withOtherOperators(), textOf(left), textOf(right)];
    case 'BinaryExpression':
      return [...withOtherOperators(), ...(operator.endsWith('==') ? ['true', 'false'] : [textOf(left)])];
    case 'UnaryExpression':
      return [textOf(node.argument)];
    case 'UpdateExpression':
      return [`${textOf(node.argument)}--`, `${textOf(node.argument)} = 1`];
    case 'ChainExpression':
      return [textOf(node).replace('?.', '.')];
    case 'Identifier':
      return confusedWith(node.name) ?? [];
    case 'Literal':
      if (typeof value === 'number') return [`${value + 1}`, `(${value - 1})`];
      return (confusedWith(value) ?? [value === '' ? 'x' : '']).map((other) => `'${other}'`);
    default:
      return [];
  }
}

function nodesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...(value.type ? [value] : []), ...Object.values(value).flatMap(nodesIn)];
}

/** Each mutant has the step's files, and a name: the step, and the line as it now reads. */
export function mutantsOf({ id, starter, solution }) {
  const mutants = new Map();
  for (const [file, source] of Object.entries(solution)) {
    const textOf = ({ start, end }) => source.slice(start, end);
    const lineAt = (text, offset) => text.split('\n')[text.slice(0, offset).split('\n').length - 1];
    const isWritten = ({ start }) => !starter[file].split('\n').includes(lineAt(source, start));
    for (const node of nodesIn(parseSync(file, source).program).filter(isWritten)) {
      for (const replacement of replacementsOf(node, textOf)) {
        const mutated = source.slice(0, node.start) + replacement + source.slice(node.end);
        const change =
          replacement === ';' ? `without ${textOf(node).split('\n')[0]}` : lineAt(mutated, node.start).trim();
        // A mutant that is not JavaScript would fail whatever the checks were.
        if (parseSync(file, mutated, { showSemanticErrors: true }).errors.length > 0) continue;
        mutants.set(mutated, { name: `${id}: ${change}`, files: { ...solution, [file]: mutated } });
      }
    }
  }
  return [...mutants.values()];
}
