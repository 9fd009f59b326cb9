/** A student's game as a folder that runs from disk. */
import { parser } from '@lezer/javascript';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { OwnGame } from './ownGame.ts';
import { type Files, lessonFilesIn } from './steps.ts';

const GAME_SCRIPTS = ['page', 'Cell', 'Model', 'View', 'Controller', 'ConsoleView', 'trackUndo', 'main'];
const TEST_SCRIPTS = ['Cell', 'Model', 'testing', 'tests', 'showTests'];

export function gameFolder({ game, tests }: OwnGame): Files {
  const modules = Object.entries({ ...game, ...tests });
  const scripts = modules.map(([name, source]) => {
    const otherNames = modules.flatMap(([other, text]) => (other === name ? [] : readModule(text).declared));
    return [name, toScript(source, otherNames)];
  });
  return {
    ...lessonFilesIn('lessons/take-it-home'),
    'index.html': pageOf('My Minesweeper', GAME_SCRIPTS),
    'tests.html': pageOf('My tests', TEST_SCRIPTS),
    ...Object.fromEntries(scripts),
  };
}

export async function zipFolder(folder: string, files: Files): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { level: 0, useWebWorkers: false });
  for (const [name, text] of Object.entries(files)) await zip.add(`${folder}/${name}`, new TextReader(text));
  return zip.close();
}

function pageOf(title: string, scripts: string[]): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="style.css">
  </head>
  <body>
    <h1>${title}</h1>
    <!-- A page that is opened from disk cannot use import. These files see one another's names. List a new one here. -->
${scripts.map((name) => `    <script src="${name}.js"></script>`).join('\n')}
  </body>
</html>
`;
}

/** Scripts share their names, so one that declares a name which another also has is put in a block. */
function toScript(source: string, otherNames: string[]): string {
  const { code, declared, exported } = readModule(source);
  if (!declared.some((name) => otherNames.includes(name))) return `'use strict';\n\n${code}\n`;
  const comment = '// These braces keep the names in this file apart from those in the others.';
  return `'use strict';\n\n${comment}\n{\n${code}\n\nObject.assign(window, { ${exported.join(', ')} });\n}\n`;
}

/** A module's code without `import` and `export`, and the names at its top level. */
function readModule(source: string): { code: string; declared: string[]; exported: string[] } {
  const textOf = ({ from, to }: { from: number; to: number }): string => source.slice(from, to);
  const declared: string[] = [];
  const exported: string[] = [];
  let code = source;
  for (let node = parser.parse(source).topNode.lastChild; node; node = node.prevSibling) {
    const isExport = node.name === 'ExportDeclaration';
    const statement = (isExport && node.firstChild?.nextSibling) || node;
    const isDropped = ['ImportDeclaration', 'ExportGroup'].includes(statement.name);
    const names = isDropped ? [] : statement.getChildren('VariableDefinition').map(textOf);
    declared.push(...names);
    if (isExport) exported.push(...names, ...statement.getChildren('VariableName').map(textOf));
    code = code.slice(0, node.from) + code.slice(isDropped ? node.to : statement.from);
  }
  return { code: code.trim(), declared, exported };
}
