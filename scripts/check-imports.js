// Holds every import in a source folder, of types too, to the table in layers.js.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath, parseSync } from 'vite';
import { FEATURE_VIEW, LAYERS, NOT_FOR_VIEWS, VIEWS } from './layers.js';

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
    ...staticExports.flatMap(({ entries }) => entries),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      moduleRequest: { value: code.slice(start + 1, end - 1) },
    })),
  ];
  return found
    .filter(({ moduleRequest }) => moduleRequest)
    .map(({ moduleRequest: { value }, importName }) => {
      const from = value.startsWith('.') ? posix.join(posix.dirname(file), value.split('?')[0]) : value;
      return { from, name: importName?.name ?? '*' };
    });
}

/** A path as the table knows it: a feature's view counts as `features/browser` or `features/terminal`. */
const tablePath = (path) => path.replace(FEATURE_VIEW, 'features/$1');

function layerOf(path) {
  const rows = Object.keys(LAYERS).filter((row) => covers(row, tablePath(path)));
  return rows.sort((a, b) => b.length - a.length)[0];
}

function complaintsAbout(file) {
  const layer = layerOf(file);
  if (!layer) return [`${file} is in no layer.`];
  const allowed = [layer, ...LAYERS[layer]];
  return importsOf(file).flatMap(({ from, name }) => {
    if (VIEWS.test(tablePath(file)) && NOT_FOR_VIEWS.test(name))
      return `${file} may not import ${name}: a view works through the session.`;
    const isPackage = !layerOf(from);
    if (allowed.some((entry) => (isPackage ? covers(entry, from) : entry === layerOf(from) || entry === from)))
      return [];
    return `${file} may not import ${name} from ${from}: ${layer} stands on ${LAYERS[layer].join(', ') || 'nothing'}.`;
  });
}

/** One feature may stand on another, but never two on each other, or neither could be removed. */
function featureCycles() {
  const featureOf = (path) => path.match(/^features\/(\w+)\//)?.[1];
  const links = files
    .filter(featureOf)
    .flatMap((file) => importsOf(file).map(({ from }) => ({ file, user: featureOf(file), used: featureOf(from) })))
    .filter(({ user, used }) => used && used !== user);
  return links.flatMap(({ file, user, used }) => {
    const reached = new Set([used]);
    for (const feature of reached) for (const link of links) if (link.user === feature) reached.add(link.used);
    return reached.has(user) ? `${file} may not import from ${used}, which stands on ${user}.` : [];
  });
}

const complaints = new Set([...files.flatMap(complaintsAbout), ...featureCycles()]);
if (complaints.size > 0) {
  console.error([...complaints, 'The rules are in scripts/layers.js.'].join('\n'));
  process.exitCode = 1;
}
