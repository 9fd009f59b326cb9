import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { normalizePath, parseSync } from 'vite';

const SUFFIX = '?methods';

/** A vite plugin. `import methods from './File.ts?methods'` gives the text of each method and function, by name. */
export function methodSources() {
  let root;
  return {
    name: 'method-sources',
    enforce: 'pre',
    configResolved(config) {
      root = config.root;
    },
    load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const path = id.slice(0, -SUFFIX.length);
      this.addWatchFile(path);
      const methods = methodsIn(normalizePath(relative(root, path)), readFileSync(path, 'utf8'));
      return `export default ${JSON.stringify(methods)};`;
    },
  };
}

function methodsIn(file, code) {
  const { program, comments } = parseSync(file, code);
  const lines = code.split(/\r?\n/);
  const lineAt = (offset) => code.slice(0, offset).split('\n').length;

  function sourceOf({ start, end }) {
    const comment = comments.find((above) => above.end <= start && code.slice(above.end, start).trim() === '');
    const line = lineAt(comment?.type === 'Block' ? comment.start : start);
    const methodLines = lines.slice(line - 1, lineAt(end));
    const indent = methodLines[0].search(/\S/);
    return { file, line, lines: methodLines.map((text) => text.slice(indent)) };
  }

  return Object.fromEntries(program.body.flatMap(namedDeclarations).map(([name, node]) => [name, sourceOf(node)]));
}

function namedDeclarations(statement) {
  const declared = statement.declaration ?? statement;
  if (declared.type === 'FunctionDeclaration') return [[declared.id.name, statement]];
  if (declared.type === 'VariableDeclaration') return [[declared.declarations[0].id.name, statement]];
  if (declared.type !== 'ClassDeclaration') return [];
  const methods = declared.body.body.filter(({ type }) => type === 'MethodDefinition');
  return methods.map((method) => [`${method.key.type === 'PrivateIdentifier' ? '#' : ''}${method.key.name}`, method]);
}
