// What only the packed file can show: its types in a bare project, its stylesheet once bundled, and its docs.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { marked } from 'marked';
import { createServer, preview } from 'vite';
import { beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/browser.js';
import { run } from './run.ts';

const project = join(inject('scratch'), 'bare');
const library = join(project, 'node_modules/minesweeper-mvc');
const read = (file) => readFileSync(file, 'utf8');
const write = (name, text) => writeFileSync(join(project, name), text);
const entries = Object.keys(JSON.parse(read('package.json')).exports).map((path) => `minesweeper-mvc${path.slice(1)}`);

beforeAll(() => {
  mkdirSync(project);
  write('package.json', '{ "type": "module" }');
  run(project, 'npm', ['install', '--prefer-offline', '--no-audit', inject('tarball')]);
});

// One at a time, since an entry that brings in the DOM's types would hide that another forgets to.
it.each(entries)('%s compiles alone, with no DOM lib, no skipLibCheck and no types of a bundler', (entry) => {
  write('entry.ts', `import '${entry}';`);
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--lib', 'es2022'];
  expect(run(project, resolve('node_modules/.bin/tsc'), [...options, 'entry.ts'])).toBe('');
});

it('the page of docs/views.md looks the same after a default vite build as it does under vite', async () => {
  for (const [, code, name] of read('docs/views.md').matchAll(/```ts\n(\/\/ (\w+\.ts)\n.*?)```/gs)) write(name, code);
  write('index.html', '<script type="module" src="page.ts"></script>');
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());

  async function lookAt(server) {
    onTestFinished(() => server.close());
    const page = await browser.newPage();
    await page.addInitScript(() => {
      Math.random = () => 0.3;
    });
    await page.goto(server.resolvedUrls.local[0]);
    const cells = page.getByRole('gridcell');
    await cells.first().click({ button: 'right' });
    await cells.last().click();
    const colour = await cells.first().evaluate((cell) => getComputedStyle(cell).backgroundColor);
    return { colour, picture: (await page.screenshot({ animations: 'disabled' })).toString('base64') };
  }

  run(project, resolve('node_modules/.bin/vite'), ['build']);
  const address = { host: '127.0.0.1', port: 0 };
  const config = { root: project, configFile: false, logLevel: 'error', server: address, preview: address };
  const served = await lookAt(await (await createServer(config)).listen());
  const built = await lookAt(await preview(config));
  expect(served.colour).toMatch(/^rgb\(/);
  expect(built.colour).toBe(served.colour);
  expect(built.picture === served.picture, 'the screenshots are the same').toBe(true);
});

/** The files that a page's relative links and pictures name. */
function targetsOf(page) {
  return [...marked(read(page)).matchAll(/<(?:a|img) [^>]*?(?:href|src)="(?!\w+:)([^"#]+)/g)].map(([, path]) =>
    join(dirname(page), decodeURI(path)),
  );
}

it('has every file that its README leads to, directly or through other pages', () => {
  // A loop over a Set also visits what is added on the way.
  const reached = new Set([join(library, 'README.md')]);
  for (const file of reached) {
    if (!existsSync(file)) continue;
    const page = statSync(file).isDirectory() ? join(file, 'README.md') : file;
    if (!page.endsWith('.md') || !existsSync(page)) continue;
    for (const target of targetsOf(page)) reached.add(target);
  }
  expect([...reached].filter((file) => !existsSync(file)).map((file) => relative(library, file))).toEqual([]);
  expect(reached).toContain(join(library, 'docs/game.png'));
});

it('leaves out what running the examples and the lessons writes', () => {
  const packed = run('.', 'tar', ['-tzf', inject('tarball')]).split('\n');
  expect(packed).toContain('package/examples/react/package.json');
  expect(packed.filter((file) => file.includes('left-over') || file.includes('.generated'))).toEqual([]);
});
