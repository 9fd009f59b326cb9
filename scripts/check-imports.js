// Holds every import in a source folder, of types too, to the table in layers.js.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath, parseSync } from 'vite';
import { LAYERS, NOT_FOR_VIEWS, PUBLIC } from './layers.js';

const [root = 'src'] = process.argv.slice(2);
const files = readdirSync(root, { recursive: true })
  .map(normalizePath)
  .filter((file) => file.endsWith('.ts'));
const covers = (entry, path) => path === entry || path.startsWith(`${entry}/`) || path.startsWith(`${entry}:`);

/** Each name that a file imports or passes on, with the file or package that it is from. A whole module is `*`. */
function importsOf(file) {
  const code = readFileSync(`${root}/${file}`, 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(file, code).module;
  const found = [
    ...staticImports.flatMap(({ moduleRequest, entries }) =>
      (entries.length > 0 ? entries : [{}]).map((entry) => ({ ...entry, moduleRequest })),
    ),
    ...staticExports.flatMap(({ entries }) => entries.map((entry) => ({ ...entry, isPassedOn: true }))),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      moduleRequest: { value: code.slice(start + 1, end - 1) },
    })),
  ];
  return found
    .filter(({ moduleRequest }) => moduleRequest)
    .map(({ moduleRequest: { value }, importName, isPassedOn }) => {
      const from = value.startsWith('.') ? posix.join(posix.dirname(file), value.split('?')[0]) : value;
      return { from, name: importName?.name ?? '*', isPassedOn };
    });
}

const entries = files.filter((file) => /^(library\/|(solver\/)?index\.ts)/.test(file));
const exported = entries.flatMap(importsOf).filter(({ isPassedOn }) => isPassedOn);

function complaintsAbout(file) {
  const [layer] = Object.keys(LAYERS)
    .filter((row) => covers(row, file))
    .sort((a, b) => b.length - a.length);
  if (!layer) return [`${file} is in no layer.`];
  const isView = LAYERS[layer].includes(PUBLIC);
  return importsOf(file).flatMap(({ from, name }) => {
    if (isView && NOT_FOR_VIEWS.test(name)) return `${file} may not import ${name}: a view works through the session.`;
    if ([layer, ...LAYERS[layer]].some((entry) => covers(entry, from))) return [];
    if (isView && exported.some((each) => each.from === from && each.name === name)) return [];
    return `${file} may not import ${name} from ${from}: ${layer} stands on ${LAYERS[layer].join(', ') || 'nothing'}.`;
  });
}

const complaints = new Set(files.flatMap(complaintsAbout));
if (complaints.size > 0) {
  console.error([...complaints, 'The rules are in scripts/layers.js.'].join('\n'));
  process.exitCode = 1;
}
